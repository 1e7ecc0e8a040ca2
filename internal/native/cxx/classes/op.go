package classes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Op describes the class of an op.
type Op struct {
	Arguments  []Part // operands and attributes, in the order of ODS
	Results    []Part
	Regions    []ir.RegionDef
	Successors []ir.SuccessorDef
	Traits     ir.Trait // of which those about segments count
	Interfaces []string
	// NativeTraits are templates, each of which is a base if something declares it.
	NativeTraits []string
	// InfersByRules marks an op that has no inferReturnTypes in C++, and so gets one from its definition.
	InfersByRules bool

	Builders            []Builder
	SkipDefaultBuilders bool
	// Declarations go into the class, and Definitions after it.
	Declarations, Definitions string

	isBuiltin bool
	own       []string // see [writer]
}

// A Part is a group of operands or of results, or an attribute.
type Part struct {
	Name     string
	Arity    ir.Arity
	Type     string // the C++ class of the types of a group; may be ""
	Segments string // the attribute that divides a variadic of variadics
	Attr     *Attr  // nil for a group
}

// An Attr says how an attribute appears in C++.
type Attr struct {
	Storage, Return string // its class, and the type of its value
	// Convert takes $_self from the one to the other, and Build, which may be "", takes $0 back.
	Convert, Build string
	Default        string // may be ""
	Optional       bool
	// Inner is the attribute that an optional one wraps, or nil.
	Inner *Attr
}

// PartMethod returns the method that gives what an op's predicates call $name.
func PartMethod(name string) string { return "pdl_" + name }

func (w *writer) op(name string, op Op) {
	w.own, w.isBuiltin, w.deferred = op.own, op.isBuiltin, map[string][]func(){}
	w.open(w.opBases(op), op.Interfaces)
	w.adaptorNames()
	w.printf("::mlir::Operation *getOperation() const { return ::pdl::as<::mlir::Operation *>(*this); }")
	w.method("template <template <class> class Trait> static bool", "hasTrait", "() { return ::mlir::OperationName(getOperationName(), nullptr).hasTrait<Trait>(); }")
	w.printf("explicit %s(::mlir::Operation *op) { ::pdl::alias<::mlir::Operation *>(*this) = op; }", w.class)
	w.printf("static ::llvm::StringRef getOperationName() { return %s; }", scan.Quote(name))
	w.printf("static bool classof(::mlir::Operation *op) { return op->is_(%s); }", scan.Quote(name))
	if op.isBuiltin {
		w.printf("static void getCanonicalizationPatterns(::mlir::RewritePatternSet &set, ::mlir::MLIRContext *) { set.add<::pdl::Canonical>(getOperationName()); }")
	}
	operands := op.operands()
	w.groups(operands, "Operand")
	w.groups(op.Results, "Result")
	w.counted(op)
	var attrNames []string
	for _, p := range op.Arguments {
		if p.Attr != nil {
			w.attr(p.Name, *p.Attr)
			attrNames = append(attrNames, scan.Quote(p.Name))
		}
	}
	w.method("static ::llvm::ArrayRef<::llvm::StringRef>", "getAttributeNames", "() { return {%s}; }", strings.Join(attrNames, ", "))
	for i, r := range op.Regions {
		w.nth(r.Name, r.Variadic, "::mlir::Region &", "::llvm::MutableArrayRef<::mlir::Region>", "getRegions", i)
	}
	for i, s := range op.Successors {
		w.nth(s.Name, s.Variadic, "::mlir::Block *", "::mlir::SuccessorRange", "getSuccessors", i)
	}
	w.builders(op)
	w.member("Properties", func() { w.properties(op) })
	w.method("Properties &", "getProperties", "() { return *new Properties(getOperation()); }")
	w.close(op.Declarations, op.Definitions)
}

// opBases returns the bases of an op's class, but for its interfaces.
func (w *writer) opBases(op Op) string {
	bases := []string{"::mlir::OpState"}
	if op.Traits&ir.SingleBlock != 0 {
		bases = append(bases, "::pdl::SingleBlock<"+w.class+">")
	}
	if op.InfersByRules {
		bases = append(bases, "::pdl::InfersByRules<"+w.class+">")
	}
	for _, trait := range op.NativeTraits {
		if w.known(trait+"<::mlir::OpState>", "") != "" {
			bases = append(bases, trait+"<"+w.class+">")
		}
	}
	return strings.Join(bases, ", public ")
}

// part writes the accessor of a named part.
func (w *writer) part(result, name, value string) {
	if name != "" {
		w.method(result, Accessor("get", name), "() { return %s; }", value)
		w.method(result, PartMethod(name), "() { return %s; }", value)
	}
}

func (w *writer) valueType(p Part) string {
	return "::mlir::TypedValue<" + w.known(p.Type, "::mlir::Type") + ">"
}

// groups writes the accessors of the operands or the results.
func (w *writer) groups(groups []Part, kind string) {
	isFixed := true // so far
	for i, p := range groups {
		all, single := fmt.Sprintf("getODS%ss(%d)", kind, i), w.valueType(p)
		span := fmt.Sprintf("getOperation()->groupStart_(false, %d), getOperation()->groupSize_(false, %[1]d)", i)
		switch isFixed = isFixed && p.Arity == ir.One; {
		case isFixed:
			w.part(single, p.Name, fmt.Sprintf("::pdl::as<%s>(getOperation()->get%s(%d))", single, kind, i))
		case p.Segments != "":
			w.part("::mlir::OperandRangeRange", p.Name, fmt.Sprintf("::mlir::OperandRangeRange(%s, getOperation()->getAttr(%s))", all, scan.Quote(p.Segments)))
		case p.Arity == ir.Variadic:
			w.part("::mlir::"+kind+"Range", p.Name, all)
		default:
			w.part(single, p.Name, fmt.Sprintf("%s.empty() ? %s() : ::pdl::as<%[2]s>(%[1]s[0])", all, single))
		}
		if kind == "Result" || p.Name == "" {
			continue
		}
		if name := Accessor("get", p.Name) + "Mutable"; p.Arity == ir.One {
			w.method("::mlir::OpOperand &", name, "() { return getOperation()->getOpOperand(getOperation()->groupStart_(false, %d)); }", i)
		} else {
			w.method("::mlir::MutableOperandRange", name, "() { return {getOperation(), %s, %d}; }", span, i)
		}
	}
}

// methodNames returns those that some members of a class declare.
func methodNames(declarations string) (names []string) {
	for _, decl := range syntax.File(scan.Tokens(source.NewFile("<members>", "struct S {"+declarations+"\n};"))) {
		if class, ok := decl.(*syntax.Class); ok {
			for _, member := range class.Members() {
				if f, ok := member.(*syntax.Func); ok {
					names = append(names, f.Name.Last().Text)
				}
			}
		}
	}
	return names
}

// counted writes what an op has from the traits that count its operands and results.
func (w *writer) counted(op Op) {
	operands, results := op.operands(), op.Results
	isOne := func(groups []Part) bool { return len(groups) == 1 && groups[0].Arity == ir.One }
	taken := slices.Clone(w.own)
	defer func() { w.own = taken }()
	w.own = append(w.own, methodNames(op.Declarations)...) // which hide those of a trait
	for _, p := range slices.Concat(op.Arguments, results) {
		w.own = append(w.own, Accessor("get", p.Name))
	}
	for _, r := range op.Regions {
		w.own = append(w.own, Accessor("get", r.Name))
	}
	for _, name := range []string{"getNumOperands", "getOperands", "getOperandTypes", "getNumResults", "getResults", "getResultTypes", "getNumRegions", "getRegions"} {
		w.method("auto", name, "() { return getOperation()->%s(); }", name)
	}
	w.method("::mlir::Value", "getOperand", "(unsigned i) { return getOperation()->getOperand(i); }")
	w.method("::mlir::OpResult", "getResult", "(unsigned i) { return getOperation()->getResult(i); }")
	w.method("void", "setOperand", "(unsigned i, ::mlir::Value v) { getOperation()->setOperand(i, v); }")
	w.method("::mlir::Region &", "getRegion", "(unsigned i = 0) { return getOperation()->getRegion(i); }")
	for _, name := range []string{"operand_begin", "operand_end", "operand_type_begin", "operand_type_end", "result_begin", "result_end", "result_type_begin", "result_type_end", "getNumSuccessors"} {
		w.method("auto", name, "() { return getOperation()->%s(); }", name)
	}
	for _, name := range []string{"clone", "cloneWithoutRegions"} {
		w.method(w.class, name, "() { return %s(getOperation()->%s()); }", w.class, name)
	}
	w.method("void", "setOperands", "(::mlir::ValueRange values) { getOperation()->setOperands(values); }")
	if isOne(operands) {
		w.method("::mlir::Value", "getOperand", "() { return getOperation()->getOperand(0); }")
		w.method("void", "setOperand", "(::mlir::Value v) { getOperation()->setOperand(0, v); }")
	}
	if isOne(results) {
		value := w.valueType(results[0])
		w.method(value, "getResult", "() { return ::pdl::as<%s>(getOperation()->getResult(0)); }", value)
		w.method("auto", "getType", "() { return ::pdl::as<%s>(getOperation()->getResult(0)).getType(); }", value)
		w.method("void", "replaceAllUsesWith", "(::mlir::Value v) { getOperation()->getResult(0).replaceAllUsesWith(v); }")
		w.printf("operator %s() const { return ::pdl::as<%[1]s>(getOperation()->getResult(0)); }", value)
	} else {
		w.method("::mlir::Type", "getType", "(unsigned i) { return getOperation()->getResult(i).getType(); }")
	}
}

func (w *writer) nth(name string, variadic bool, one, many, all string, i int) {
	if variadic {
		w.part(many, name, fmt.Sprintf("getOperation()->%s().drop_front(%d)", all, i))
	} else {
		w.part(one, name, fmt.Sprintf("getOperation()->%s()[%d]", all, i))
	}
}

// storage returns the class of the attribute, as far as that is known.
func (w *writer) storage(a Attr) string { return w.known(a.Storage, "::mlir::Attribute") }

// attrGetters writes the accessors of an attribute. The code stored gives the attribute itself, and
// effective that from which its value comes.
func (w *writer) attrGetters(name string, a Attr, stored, effective string) {
	get, storage := Accessor("get", name), w.storage(a)
	w.method(storage, get+"Attr", "() { return ::pdl::as<%s>(%s); }", storage, stored)
	result, value := cmp.Or(a.Return, storage), strings.ReplaceAll(cmp.Or(a.Convert, "$_self"), "$_self", "attr")
	if storage != a.Storage {
		result, value = storage, "attr"
	}
	w.method(result, get, "() { %s attr = ::pdl::as<%[1]s>(%s); return %s; }", storage, effective, withBuilder(value))
}

func (w *writer) attr(name string, a Attr) {
	get, set, quoted, storage := Accessor("get", name), Accessor("set", name), scan.Quote(name), w.storage(a)
	stored := "getOperation()->getAttr(" + quoted + ")"
	w.attrGetters(name, a, stored, "getOperation()->attrOrDefault_("+quoted+")")
	w.method(storage, PartMethod(name), "() { return ::pdl::as<%s>(%s); }", storage, stored)
	w.method("void", set+"Attr", "(%s attr) { getOperation()->putAttr_(%s, attr); }", storage, quoted)
	if in := a.Inner; in != nil && in.Build != "" && in.Return != in.Storage {
		w.method("void", set, "(::std::optional<%s> value) { getOperation()->putAttr_(%s, value ? ::mlir::Attribute(%s) : ::mlir::Attribute()); }",
			in.Return, quoted, withBuilder(strings.ReplaceAll(in.Build, "$0", "(*value)")))
	} else if a.Build != "" {
		w.method("void", set, "(%s value) { getOperation()->putAttr_(%s, %s); }", a.Return, quoted, withBuilder(strings.ReplaceAll(a.Build, "$0", "value")))
	}
	w.method("::mlir::Attribute", Accessor("remove", name)+"Attr", "() { return getOperation()->removeAttr(%s); }", quoted)
	for _, params := range []string{"", "::mlir::OperationName"} {
		w.method("static ::mlir::StringAttr", get+"AttrName", "(%s) { return ::mlir::StringAttr::get(nullptr, %s); }", params, quoted)
	}
}

// withBuilder gives the C++ of an attribute's record a builder.
func withBuilder(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "$_builder", "::pdl::rewriter()"), "$_ctxt", "::pdl::context()")
}
