package format

import (
	"errors"
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file has the properties of mlir/IR/Properties.td and mlir/IR/EnumAttr.td.

func seesPhrase(phrase ir.Phrase) func(ir.AsmParser) bool {
	return func(p ir.AsmParser) bool { return p.Sees(phrase) }
}

func seesEither(a, b string) func(ir.AsmParser) bool {
	return func(p ir.AsmParser) bool { return p.Peek() == a || p.Peek() == b }
}

// IntProperty returns an IntProp, which is held as a signless integer of its width.
func IntProperty(c *ir.Context, t Integer) *ir.Property {
	held := c.IntType(t.Width)
	return &ir.Property{
		Zero: c.IntAttr(held, 0),
		Convert: func(a ir.Attribute) (ir.Attribute, error) {
			n, ok := a.(*ir.IntegerAttr)
			if !ok {
				return nil, errors.New("expected IntegerAttr for key `value`")
			}
			typed, _ := n.Type.(*ir.IntegerType)
			unsigned := typed != nil && typed.Signedness == ir.Unsigned || t.Unsigned && n.Value.Width() < t.Width
			return resize(c, n, t.Width, !unsigned)
		},
		Sees:  seesPhrase(ir.AnInteger),
		Parse: func(p ir.AsmParser) ir.Attribute { return c.IntAttr(held, t.parse(p)) },
		Print: func(p ir.AsmPrinter, a ir.Attribute) { t.print(p, number.Int(a.(*ir.IntegerAttr).Value)) },
	}
}

// resize gives n another width. Unlike MLIR, it refuses to drop bits that matter.
func resize(c *ir.Context, n *ir.IntegerAttr, width int, signed bool) (ir.Attribute, error) {
	given := number.Int(n.Value)
	value, needed := given.ZExt(width), given.ActiveBits()
	if signed && given.IsNegative() {
		value, needed = given.SExt(max(width, given.Width())).Trunc(width), given.SignificantBits()
	}
	if needed > width {
		return nil, fmt.Errorf("%s does not fit in %d bits", n, width)
	}
	return c.IntegerAttr(c.IntType(width), ir.Int(value)), nil
}

func isBool(a ir.Attribute) bool {
	n, ok := a.(*ir.IntegerAttr)
	return ok && ir.IsSignless(n.Type, 1)
}

// BoolProperty returns BoolProp.
func BoolProperty(c *ir.Context) *ir.Property {
	property := IntProperty(c, Integer{Width: 1, Unsigned: true})
	property.Convert = func(a ir.Attribute) (ir.Attribute, error) {
		if !isBool(a) {
			return nil, errors.New("expected BoolAttr for key `value`")
		}
		return a, nil
	}
	property.Print = ir.AsmPrinter.Attribute
	return property
}

// StringProperty returns StringProp.
func StringProperty(c *ir.Context) *ir.Property {
	return &ir.Property{
		Zero: c.StringAttr(""),
		Convert: func(a ir.Attribute) (ir.Attribute, error) {
			text, ok := a.(*ir.StringAttr)
			if !ok {
				return nil, errors.New("expected string property to come from string attribute")
			}
			return c.StringAttr(text.Value), nil
		},
		Sees:  seesPhrase(ir.AString),
		Parse: func(p ir.AsmParser) ir.Attribute { return c.StringAttr(p.Quoted()) },
		Print: func(p ir.AsmPrinter, a ir.Attribute) { p.Quoted(a.(*ir.StringAttr).Value) },
	}
}

// UnitProperty returns UnitProp, which is held as unit or false.
func UnitProperty(c *ir.Context) *ir.Property {
	var set, unset ir.Attribute = c.UnitAttr(), c.BoolAttr(false)
	return &ir.Property{
		Zero: unset,
		Convert: func(a ir.Attribute) (ir.Attribute, error) {
			switch {
			case a == unset:
				return unset, nil
			case a == set || isBool(a):
				return set, nil
			}
			return nil, errors.New("expected UnitAttr or BoolAttr for a unit property")
		},
		Sees: seesEither("unit", "unit_absent"),
		Parse: func(p ir.AsmParser) ir.Attribute {
			if p.Accept("unit") {
				return set
			}
			if !p.Accept("unit_absent") {
				p.Failf(p.Here(), "expected 'unit' or 'unit_absent'")
			}
			return unset
		},
		Print: func(p ir.AsmPrinter, a ir.Attribute) {
			if p.Text("unit"); a == unset {
				p.Text("_absent")
			}
		},
	}
}

// An EnumProperty describes EnumProp and the classes that derive from it.
type EnumProperty struct {
	Value    Param         // of an enum kind
	Class    string        // in C++
	Mnemonic string        // if not empty, the syntax is mnemonic<value>
	Form     *ir.EntityDef // if not nil, an attribute that may stand for the value
	HoldForm bool          // that attribute holds it, rather than an integer
}

// Property returns the property that e describes.
func (e EnumProperty) Property(c *ir.Context) *ir.Property {
	width := e.Value.Enum.Width
	hold := func(n ir.Attribute) ir.Attribute {
		if e.HoldForm {
			return c.DialectAttr(e.Form, nil, n)
		}
		return n
	}
	property := &ir.Property{
		Zero: hold(c.IntAttr(c.IntType(width), 0)),
		Convert: func(a ir.Attribute) (ir.Attribute, error) {
			if form, ok := a.(*ir.DialectAttr); ok && form.Def == e.Form {
				a = form.Params[0]
			}
			n, ok := a.(*ir.IntegerAttr)
			if !ok {
				return nil, fmt.Errorf("expected IntegerAttr storage for %s", e.Class)
			}
			a, err := resize(c, n, width, false)
			if err != nil {
				return nil, err
			}
			return hold(a), nil
		},
		Sees:  e.Value.sees,
		Parse: func(p ir.AsmParser) ir.Attribute { return hold(e.Value.parseOne(p)) },
		Print: e.Value.print,
	}
	if e.Mnemonic == "" {
		return property
	}
	parse := property.Parse
	property.Sees = func(p ir.AsmParser) bool { return p.Peek() == e.Mnemonic }
	property.Parse = func(p ir.AsmParser) ir.Attribute {
		p.Expect(e.Mnemonic)
		return parseAngled(p, parse)
	}
	property.Print = func(p ir.AsmPrinter, a ir.Attribute) { printAngled(p, e.Mnemonic, e.Value.print, a) }
	return property
}

func parseAngled(p ir.AsmParser, parse func(ir.AsmParser) ir.Attribute) ir.Attribute {
	p.Expect("<")
	a := parse(p)
	p.Expect(">")
	return a
}

func printAngled(p ir.AsmPrinter, keyword string, print func(ir.AsmPrinter, ir.Attribute), a ir.Attribute) {
	p.Text(keyword)
	p.Text("<")
	print(p, a)
	p.Text(">")
}

// Elements returns what an array or optional property holds.
func Elements(c *ir.Context, a ir.Attribute) []ir.Attribute {
	dense, ok := a.(*ir.DenseArrayAttr)
	if !ok {
		return a.(*ir.ArrayAttr).Elems
	}
	elems := make([]ir.Attribute, dense.Len())
	for i := range elems {
		elems[i] = c.IntAttr(dense.Elem, dense.Int64(i))
	}
	return elems
}

// ArrayProperty returns an ArrayProp, which is held as an array.
func ArrayProperty(c *ir.Context, elem *ir.Property) *ir.Property {
	return &ir.Property{
		Zero: c.ArrayAttr(),
		Convert: func(a ir.Attribute) (_ ir.Attribute, err error) {
			array, ok := a.(*ir.ArrayAttr)
			if !ok {
				return nil, errors.New("expected array attribute")
			}
			elems := make([]ir.Attribute, len(array.Elems))
			for i := range elems {
				if elems[i], err = elem.Convert(array.Elems[i]); err != nil {
					return nil, err
				}
			}
			return c.ArrayAttr(elems...), nil
		},
		Sees: func(p ir.AsmParser) bool { return p.Peek() == "[" },
		Parse: func(p ir.AsmParser) ir.Attribute {
			return c.ArrayAttr(Delimited(p, "[]", func() ir.Attribute { return elem.Parse(p) })...)
		},
		Print: func(p ir.AsmPrinter, a ir.Attribute) {
			p.Text("[")
			PrintList(p, Elements(c, a), func(each ir.Attribute) { elem.Print(p, each) })
			p.Text("]")
		},
	}
}

// IntArrayProperty returns an IntArrayProp, which is held as a dense array.
func IntArrayProperty(c *ir.Context, t Integer) *ir.Property {
	property := ArrayProperty(c, IntProperty(c, t))
	property.Zero = c.IntArrayAttr(t.Width)
	property.Convert = func(a ir.Attribute) (ir.Attribute, error) {
		if dense, ok := a.(*ir.DenseArrayAttr); !ok || !ir.IsSignless(dense.Elem, t.Width) {
			return nil, fmt.Errorf("expected DenseI%dArrayAttr for key `value`", t.Width)
		}
		return a, nil
	}
	property.Parse = func(p ir.AsmParser) ir.Attribute {
		return c.IntArrayAttr(t.Width, Delimited(p, "[]", func() int64 { return t.parse(p) })...)
	}
	return property
}

// OptionalProperty returns an OptionalProp, which is held as an array of at most
// one element. It is spelled none, or some<value>, or if bare, as the value alone.
func OptionalProperty(c *ir.Context, elem *ir.Property, bare bool) *ir.Property {
	array := ArrayProperty(c, elem)
	return &ir.Property{
		Zero: array.Zero,
		Convert: func(a ir.Attribute) (ir.Attribute, error) {
			if list, ok := a.(*ir.ArrayAttr); !ok {
				return nil, errors.New("expected optional properties to materialize as arrays")
			} else if len(list.Elems) > 1 {
				return nil, errors.New("expected optional properties to become 0- or 1-element arrays")
			}
			return array.Convert(a)
		},
		Sees: func(p ir.AsmParser) bool {
			return p.Peek() == "none" || bare && elem.Sees(p) || !bare && p.Peek() == "some"
		},
		Parse: func(p ir.AsmParser) ir.Attribute {
			switch {
			case p.Accept("none"):
				return array.Zero
			case bare:
				return c.ArrayAttr(elem.Parse(p))
			case !p.Accept("some"):
				p.Failf(p.Here(), "expected 'none' or 'some<prop>'")
			}
			return c.ArrayAttr(parseAngled(p, elem.Parse))
		},
		Print: func(p ir.AsmPrinter, a ir.Attribute) {
			switch elems := Elements(c, a); {
			case len(elems) == 0:
				p.Text("none")
			case bare:
				elem.Print(p, elems[0])
			default:
				printAngled(p, "some", elem.Print, elems[0])
			}
		},
	}
}
