package ods

import (
	"cmp"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
)

// unwrap returns the constraint in an Arg<> or Res<>, or else r itself.
func unwrap(r *tablegen.Record) *tablegen.Record {
	if r.IsA("OpVariable") {
		return r.Def("constraint")
	}
	return r
}

func trimmed(r *tablegen.Record, field string) string { return strings.TrimSpace(r.Text(field)) }

// Summary returns what errors call a constraint: its summary, or else its name.
func Summary(constraint *tablegen.Record) string {
	constraint = unwrap(constraint)
	if !constraint.IsSet("summary") {
		return constraint.Name
	}
	return constraint.Text("summary")
}

func dialectOf(op *tablegen.Record) string { return op.Def("opDialect").Text("name") }

// OpName returns the full name of an Op record, such as "arith.addi".
func OpName(op *tablegen.Record) string {
	if dialect := dialectOf(op); dialect != "" {
		return dialect + "." + op.Text("opName")
	}
	return op.Text("opName")
}

// opClass returns the C++ class of an Op record, such as "::mlir::arith::AddIOp".
func opClass(op *tablegen.Record) string { return qualify(op.Text("cppNamespace"), className(op.Name)) }

// className drops the prefix from the name of an op's record.
func className(record string) string {
	if prefix, rest, _ := strings.Cut(record, "_"); prefix != "" && rest != "" {
		return rest
	}
	return record
}

func qualify(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "::" + name
}

// builderCall returns the C++ expression, in terms of $_builder, that builds
// the only type of a constraint, or "" if it has none.
func builderCall(constraint *tablegen.Record) string {
	if constraint = unwrap(constraint); constraint.IsA("Variadic") || constraint.IsA("Optional") {
		constraint = constraint.Def("baseType")
	}
	return trimmed(constraint, "builderCall")
}

// An Attr reads a record of class Attr.
type Attr struct{ *tablegen.Record }

// StorageType returns the C++ class of the attribute, such as "::mlir::IntegerAttr".
func (a Attr) StorageType() string {
	return cmp.Or(trimmed(a.Record, "storageType"), "::mlir::Attribute")
}

// returnType returns the C++ type that an op's accessor gives, such as "uint32_t".
func (a Attr) returnType() string { return trimmed(a.Record, "returnType") }

// convertFromStorage returns the C++ that takes $_self from the storage type to the return type.
func (a Attr) convertFromStorage() string { return trimmed(a.Record, "convertFromStorage") }

// ConstBuilder returns the C++ that builds the attribute from $0, or "" if there is none.
func (a Attr) ConstBuilder() string { return trimmed(a.Record, "constBuilderCall") }

// Default returns the C++ of the default value, which is the $0 of ConstBuilder, or "".
func (a Attr) Default() string { return trimmed(a.Record, "defaultValue") }

// Optional reports whether an op may lack the attribute.
func (a Attr) Optional() bool { return a.Bool("isOptional") }

// Base returns the attribute inside all wrappers such as OptionalAttr, or else a itself.
func (a Attr) Base() Attr {
	for a.Def("baseAttr") != nil {
		a.Record = a.Def("baseAttr")
	}
	return a
}
