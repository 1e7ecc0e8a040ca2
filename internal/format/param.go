package format

import (
	"math/bits"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/number"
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

	Type ir.Type       // of an IntParam, i64 if nil; of the elements of a DenseArrayParam
	Enum *ir.Enum      // of an EnumParam or BareEnumParam
	Def  *ir.EntityDef // if not nil, the definition of a TypeParam or AttrParam, which syntax need not name
}

// ParamKind says how a parameter is spelled and held.
type ParamKind uint8

// The kinds of parameters.
const (
	AttrParam       ParamKind = iota // any attribute
	TypeParam                        // held as a TypeAttr
	IntParam                         // -7, held as an IntegerAttr
	BoolParam                        // true
	FloatParam                       // 1.5, held as a FloatAttr of f64
	StringParam                      // "text"
	DenseArrayParam                  // [1, 2], held as a DenseArrayAttr
	EnumParam                        // ODS's EnumParameter: a|b, held as an IntegerAttr
	BareEnumParam                    // a plain C++ enum: as EnumParam, but "a|b" is quoted
)

func (d *Param) omissible() bool { return d.Optional || d.Default != nil }

// sees reports whether the parameter can start at the next token.
func (d *Param) sees(p ir.AsmParser) bool {
	if d.Def != nil && p.Peek() == "<" {
		return true
	}
	switch d.Kind {
	case TypeParam:
		return p.Sees(ir.AType)
	case IntParam, BoolParam:
		return p.Sees(ir.AnInteger)
	case StringParam:
		return p.Sees(ir.AString)
	case EnumParam, BareEnumParam:
		_, ok := d.Enum.Lookup(p.Peek())
		return ok || p.Sees(ir.AString)
	}
	return p.Sees(ir.AnAttribute)
}

func (d *Param) parse(p ir.AsmParser) ir.Attribute {
	if !d.Array {
		return d.parseOne(p)
	}
	var elems []ir.Attribute
	if d.sees(p) { // an empty list is printed as nothing
		elems = List(p, func() ir.Attribute { return d.parseOne(p) })
	} else if d.Optional {
		return nil
	}
	return p.Context().ArrayAttr(elems...)
}

func (d *Param) parseOne(p ir.AsmParser) ir.Attribute {
	switch c := p.Context(); {
	case d.Kind == TypeParam && d.Def != nil:
		return c.TypeAttr(p.StrippedType(d.Def))
	case d.Kind == TypeParam:
		return c.TypeAttr(p.Type())
	case d.Kind == IntParam:
		return d.parseInt(p)
	case d.Kind == BoolParam:
		return c.BoolAttr(p.Int() != 0)
	case d.Kind == FloatParam:
		return c.RoundedFloatAttr(c.FloatType(number.F64), p.Float())
	case d.Kind == StringParam:
		return c.StringAttr(p.Quoted())
	case d.Kind == DenseArrayParam && p.Peek() == "[":
		return p.DenseArray(d.Type)
	case d.Kind == EnumParam || d.Kind == BareEnumParam:
		return c.IntAttr(c.IntType(d.Enum.Width), int64(parseEnum(p, d.Enum, d.Kind == EnumParam)))
	case d.Def != nil:
		return p.StrippedAttr(d.Def, nil)
	}
	return p.Attribute(nil)
}

func (d *Param) parseInt(p ir.AsmParser) ir.Attribute {
	at, t := p.Here(), d.Type
	if t == nil {
		t = p.Context().IntType(64)
	}
	v := p.Int()
	width, _ := ir.BitWidth(t)
	if width < 64 && (v >= 1<<width || v < -1<<(width-1)) {
		p.Failf(at, "integer value too large")
	}
	return p.Context().IntAttr(t, v)
}

func (d *Param) print(p ir.AsmPrinter, a ir.Attribute) {
	if d.Array {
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
		if d.Def != nil {
			p.Stripped(e)
		} else if t, ok := e.(ir.Type); ok {
			p.Type(t)
		} else {
			p.Attribute(a)
		}
	case DenseArrayParam:
		p.Stripped(a)
	case EnumParam, BareEnumParam:
		value, _ := ir.EnumValue(a)
		text, _ := d.Enum.Spell(value)
		if d.Kind == BareEnumParam && (!isKeyword(text) || d.Enum.Separator != "" && bits.OnesCount64(value) > 1) {
			text = strconv.Quote(text)
		}
		p.Text(text)
	default:
		p.Untyped(a)
	}
}
