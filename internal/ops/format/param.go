package format

import (
	"errors"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Param describes one parameter of a dialect's type or attribute.
type Param struct {
	Name  string
	Kind  ParamKind
	Array bool // a list of that kind, held as an ArrayAttr

	// A parameter that is Optional or has a Default is left out of the text
	// when it has that value. An optional one with no default is then nil.
	Optional bool
	Default  ir.Attribute

	Int  Integer  // of an IntParam, or of a BoolParam that is printed as a number
	Type ir.Type  // of the elements of a DenseArrayParam
	Enum *ir.Enum // of an enum
	// EnumName is what errors call the enum: its class for an EnumParam, and else its summary.
	EnumName string
	Def      *ir.EntityDef // if not nil, the definition of a TypeParam or AttrParam, which syntax need not name
	// Unbracketed says that the syntax of Def may start with other than "<".
	Unbracketed bool

	// Parse and Print are the syntax of a ForeignParam, even if that is a list.
	Parse func(ir.AsmParser) ir.Attribute
	Print func(ir.AsmPrinter, ir.Attribute)
	// Failure, if not empty, is a further error that follows any in the parameter.
	Failure string

	qualified bool // it is printed with the name of its dialect
}

// ParamKind says how a parameter is spelled and held.
type ParamKind uint8

// The kinds of parameters.
const (
	AttrParam       ParamKind = iota // any attribute
	TypeParam                        // held as a TypeAttr
	IntParam                         // -7, held as an IntegerAttr of i64
	BoolParam                        // true
	FloatParam                       // 1.5, held as a FloatAttr of f64
	StringParam                      // "text"
	AffineMapParam                   // (d0) -> (d0), held as an AffineMapAttr
	DenseArrayParam                  // [1, 2], held as a DenseArrayAttr
	ForeignParam                     // has hooks

	// Enums are held as an IntegerAttr.
	EnumParam     // EnumParameter of an EnumAttrInfo: a|b
	BareEnumParam // a plain C++ enum: as EnumParam, but "a|b" is quoted
	FlagsParam    // a plain C++ enum of bits that are never quoted
)

func (d *Param) omissible() bool { return d.Optional || d.Default != nil }

// sees reports whether the parameter can start at the next token.
func (d *Param) sees(p ir.AsmParser) bool {
	if next := p.Peek(); d.Def != nil && (next == "<" || d.Unbracketed && !strings.Contains(">)]},", next)) {
		return true
	}
	switch d.Kind {
	case ForeignParam:
		return !strings.Contains(">)]},", p.Peek())
	case TypeParam:
		return p.Sees(ir.AType)
	case IntParam, BoolParam:
		return p.Sees(ir.AnInteger)
	case StringParam:
		return p.Sees(ir.AString)
	case AffineMapParam:
		return p.Peek() == "("
	case EnumParam, BareEnumParam, FlagsParam:
		_, ok := d.Enum.Lookup(p.Peek())
		return ok || d.Kind != FlagsParam && p.Sees(ir.AString)
	}
	return p.Sees(ir.AnAttribute) || slices.Contains([]string{"array", "strided", "distinct"}, p.Peek())
}

// parse reads the parameter. A list also reads the comma after it, if one follows
// and then what ends reports, which may be nil.
func (d *Param) parse(p ir.AsmParser, ends func() bool) (value ir.Attribute, readComma bool) {
	if d.Failure == "" {
		return d.parseAll(p, ends)
	}
	parser := p.(asm.ForeignParser)
	if err := parser.Try(func() { value, readComma = d.parseAll(p, ends) }); err != nil {
		parser.Abandon(errors.Join(err, parser.Errorf(p.Here(), "%s", d.Failure)))
	}
	return value, readComma
}

func (d *Param) parseAll(p ir.AsmParser, ends func() bool) (value ir.Attribute, readComma bool) {
	if d.Kind == ForeignParam {
		return d.Parse(p), false
	} else if !d.Array {
		return d.parseOne(p), false
	}
	var elems []ir.Attribute
	for more := d.Optional || d.sees(p); more && !readComma; { // an empty list is printed as nothing
		elems = append(elems, d.parseOne(p))
		more = p.Accept(",")
		readComma = more && ends != nil && ends()
	}
	return p.Context().ArrayAttr(elems...), readComma
}

func (d *Param) parseOne(p ir.AsmParser) ir.Attribute {
	switch c := p.Context(); {
	case d.Kind == TypeParam && d.Def != nil:
		return c.TypeAttr(p.StrippedType(d.Def))
	case d.Kind == TypeParam:
		return c.TypeAttr(p.Type())
	case d.Kind == IntParam:
		return c.IntAttr(c.IntType(64), d.Int.parse(p))
	case d.Kind == BoolParam:
		return c.BoolAttr(Integer{Width: 1, Unsigned: true}.parse(p) != 0)
	case d.Kind == FloatParam:
		return c.RoundedFloatAttr(c.FloatType(number.F64), p.Float())
	case d.Kind == StringParam:
		return c.StringAttr(p.Quoted())
	case d.Kind == AffineMapParam:
		return p.AffineMap()
	case d.Kind == DenseArrayParam && p.Peek() == "[":
		return ParseDenseArray(p, d.Type)
	case d.Enum != nil:
		return c.IntAttr(c.IntType(d.Enum.Width), int64(d.parseEnum(p)))
	case d.Def != nil:
		return p.StrippedAttr(d.Def, nil)
	}
	return p.Attribute(nil)
}

func (d *Param) print(p ir.AsmPrinter, a ir.Attribute) {
	if d.Kind == ForeignParam {
		d.Print(p, a)
	} else if d.Array {
		PrintList(p, a.(*ir.ArrayAttr).Elems, func(elem ir.Attribute) { d.printOne(p, elem) })
	} else {
		d.printOne(p, a)
	}
}

func (d *Param) printOne(p ir.AsmPrinter, a ir.Attribute) {
	switch d.Kind {
	case AttrParam, TypeParam:
		var e ir.Entity = a
		if t, ok := a.(*ir.TypeAttr); ok && d.Kind == TypeParam {
			e = t.Value
		}
		if d.Def != nil && !d.qualified && !needsType(a) {
			p.Stripped(e)
		} else if t, ok := e.(ir.Type); ok {
			p.Type(t)
		} else {
			p.Attribute(a)
		}
	case DenseArrayParam:
		if d.qualified {
			p.Attribute(a)
		} else {
			p.Stripped(a)
		}
	case EnumParam, BareEnumParam, FlagsParam:
		d.printEnum(p, a)
	case AffineMapParam:
		p.AffineMap(a.(*ir.AffineMapAttr))
	default:
		if d.Int.Width > 0 {
			d.Int.print(p, number.Int(a.(*ir.IntegerAttr).Value))
		} else {
			p.Untyped(a)
		}
	}
}

// needsType reports whether a is a dialect's attribute that would read back as another without its ": type".
func needsType(a ir.Attribute) bool {
	defined, ok := a.(*ir.DialectAttr)
	if !ok || defined.Type == nil || len(defined.Def.Params) < len(defined.Params) { // kept text sees to its own type
		return false
	}
	if defined.Def.OwnType == nil {
		return !ir.Is[*ir.NoneType](defined.Type)
	}
	implied, _ := defined.Def.OwnType(nil)
	return implied != defined.Type
}
