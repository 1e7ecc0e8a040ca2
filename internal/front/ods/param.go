package ods

import (
	"cmp"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A param is one parameter of an entity.
type param struct {
	format.Param
	cppType string
	class   string           // cppType, without any std::optional or list round it
	record  *tablegen.Record // nil if the parameter is only a C++ type
	known   bool             // its Kind is the syntax that it has in MLIR
}

// entities returns the types or attributes that the value of a parameter holds.
func (p param) entities(value ir.Attribute) (entities []ir.Entity) {
	elems := []ir.Attribute{value}
	if p.Array {
		elems = value.(*ir.ArrayAttr).Elems
	}
	for _, elem := range elems {
		if t, ok := elem.(*ir.TypeAttr); ok && p.Kind == format.TypeParam {
			entities = append(entities, t.Value)
		} else {
			entities = append(entities, elem)
		}
	}
	return entities
}

// constraint returns the parameter's record if that has a predicate, or else nil.
func (p param) constraint() *tablegen.Record {
	if p.record.IsA("Constraint") {
		return p.record
	}
	return nil
}

// paramChecks returns, for each parameter that holds types or attributes, the check of its class.
func (l *Loader) paramChecks(params []param, dialect string) []*check {
	checks := make([]*check, len(params))
	for i, p := range params {
		class := "Attribute"
		if p.Kind == format.TypeParam {
			class = "Type"
		}
		switch {
		case p.Kind != format.TypeParam && p.Kind != format.AttrParam:
		case p.constraint() != nil && !p.Array:
			checks[i] = l.checkOf(p.record, class, dialect)
		default:
			checks[i] = l.classCheck(p.class, class, dialect)
		}
	}
	return checks
}

func (l *Loader) param(name string, arg tablegen.Value, dialect string) param {
	p := param{Param: format.Param{Name: name}}
	switch arg := arg.(type) {
	case tablegen.String:
		p.cppType = strings.TrimSpace(arg.Text)
	case *tablegen.Record:
		p.record, p.cppType = arg, cmp.Or(trimmed(arg, "cppType"), trimmed(arg, "storageType"))
	}
	class, isOptional := templateArgument(localName(p.cppType), "std::optional")
	class, p.Array = templateArgument(class, "ArrayRef", "SmallVector", "std::vector")
	p.Optional = trimmed(p.record, "defaultValue") != ""
	p.class, p.known = class, l.classify(&p.Param, class, dialect)
	if p.Kind == format.BoolParam && isOptional {
		p.Int = format.Integer{Width: 1, Unsigned: true}
	}
	switch r := p.record; {
	case r.IsA("EnumParameter"):
		p.known = p.known && !r.Overrides("EnumParameter", "parser") && !r.Overrides("EnumParameter", "printer")
		if r.IsSet("parser") {
			p.Kind, p.EnumName = format.EnumParam, p.cppType
		}
	case r.IsSet("parser"), r.IsSet("printer") && (!r.IsA("StringRefParameter") || r.Overrides("StringRefParameter", "printer")):
		p.known = false
	}
	p.known = p.known && (p.Enum != nil || p.Kind != format.EnumParam)
	return p
}

// classify finds the syntax of a C++ type, and reports whether it has one.
func (l *Loader) classify(p *format.Param, class, dialect string) bool {
	integer, isInteger := integerType(class)
	e, enum, iface := l.classes.find(class, dialect), l.enums.find(class, dialect), l.interfaces.find(class, dialect)
	switch {
	case class == "bool":
		p.Kind = format.BoolParam
	case isInteger:
		p.Kind, p.Int = format.IntParam, integer
	case class == "float" || class == "double":
		p.Kind = format.FloatParam
	case class == "StringRef" || class == "std::string":
		p.Kind = format.StringParam
	case class == "AffineMap":
		p.Kind = format.AffineMapParam
	case l.denseElement(class) != nil:
		p.Kind, p.Type = format.DenseArrayParam, l.denseElement(class)
	case e != nil:
		if e.record.IsA("TypeDef") {
			p.Kind = format.TypeParam
		}
		if e.strippable() {
			p.Def, p.Unbracketed = e.def, e.record.IsSet("assemblyFormat") && !strings.HasPrefix(strings.TrimLeft(e.record.Text("assemblyFormat"), "( \t\n"), "`<`")
		}
		if p.Unbracketed { // nothing would show where its text ends, if that is merely kept
			l.define(e)
			return !e.verbatim
		}
	case enum != nil:
		setEnum(p, enum)
	case isWordOf(builtinTypes, class) || iface.IsA("TypeInterface"):
		p.Kind = format.TypeParam
	default:
		return isWordOf(builtinAttrs, class) || iface.IsA("AttrInterface")
	}
	return true
}

// paramDefault returns the default of a parameter, or nil if it is null, empty or beyond us.
func (l *Loader) paramDefault(p param, dialect string) ir.Attribute {
	if !p.Optional {
		return nil
	}
	value, _ := l.stored(p.cppType, trimmed(p.record, "defaultValue"), dialect)
	if list, ok := value.(*ir.ArrayAttr); ok && p.Array && len(list.Elems) == 0 {
		return nil
	}
	return value
}
