package constraint

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Attr is shorthand for tables.
type Attr = ir.AttrConstraint

// NewAttr returns the attributes of kind T that allows accepts. allows may be nil.
func NewAttr[T ir.Attribute](record, summary string, allows func(T) bool) Attr {
	return Attr{Record: record, Summary: summary, Class: func(a ir.Attribute) bool { return ir.Is[T](a) }, Allows: func(a ir.Attribute) bool {
		typed, ok := a.(T)
		return ok && (allows == nil || allows(typed))
	}}
}

// Confined returns the attributes of base, which are of kind T, that allows
// accepts. The summary, such as "whose value is non-negative", follows that of base.
func Confined[T ir.Attribute](base Attr, summary string, allows func(T) bool) Attr {
	inBase := base.Allows
	base.Summary += " " + summary
	base.Allows = func(a ir.Attribute) bool { return inBase(a) && allows(a.(T)) }
	return base
}

func styled(a Attr, style ir.AttrStyle, t ir.Type) Attr {
	a.Style, a.Type = style, t
	return a
}

// AnyAttr returns all attributes.
func AnyAttr() Attr { return NewAttr[ir.Attribute]("AnyAttr", "any attribute", nil) }

// TypedAttr returns the attributes that have a type.
func TypedAttr() Attr {
	return NewAttr("TypedAttrInterface", "TypedAttr instance", func(a ir.Attribute) bool { return ir.TypeOf(a) != nil })
}

// UnitAttr returns unit.
func UnitAttr() Attr {
	return styled(NewAttr[*ir.UnitAttr]("UnitAttr", "unit attribute", nil), ir.UnitStyle, nil)
}

func integerAttr(record, summary string, t ir.Type) Attr {
	return styled(NewAttr(record, summary, func(a *ir.IntegerAttr) bool { return a.Type == t }), ir.PlainStyle, t)
}

// BoolAttr returns true and false.
func BoolAttr(c *ir.Context) Attr { return integerAttr("BoolAttr", "bool attribute", c.I1()) }

// IntAttr returns the constants of the signless integer type of a width.
func IntAttr(c *ir.Context, width int) Attr {
	return integerAttr(fmt.Sprint("I", width, "Attr"), fmt.Sprint(width, "-bit signless integer attribute"), c.IntType(width))
}

// IndexAttr returns the constants of type index.
func IndexAttr(c *ir.Context) Attr { return integerAttr("IndexAttr", "index attribute", c.IndexType()) }

// NonNegative confines a constraint on integers.
func NonNegative(base Attr) Attr {
	return Confined(base, "whose value is non-negative", func(a *ir.IntegerAttr) bool { return !a.Value.IsNegative() })
}

// AlignmentAttr returns the powers of two.
func AlignmentAttr(c *ir.Context) Attr {
	return Confined(IntAttr(c, 64), "whose value is positive and whose value is a power of two > 0", func(a *ir.IntegerAttr) bool {
		return !a.Value.IsNegative() && number.Int(a.Value).IsPowerOfTwo()
	})
}

// StrAttr returns the strings.
func StrAttr(c *ir.Context) Attr {
	return styled(NewAttr[*ir.StringAttr]("StrAttr", "string attribute", nil), ir.PlainStyle, c.NoneType())
}

// SymbolNameAttr returns the strings, written as @name.
func SymbolNameAttr(c *ir.Context) Attr {
	return styled(NewAttr[*ir.StringAttr]("SymbolNameAttr", "string attribute", nil), ir.SymbolNameStyle, c.NoneType())
}

// SymbolRefAttr returns the references to symbols.
func SymbolRefAttr() Attr {
	return NewAttr[*ir.SymbolRefAttr]("SymbolRefAttr", "symbol reference attribute", nil)
}

// FlatSymbolRefAttr returns the references that are one name long.
func FlatSymbolRefAttr() Attr {
	return NewAttr("FlatSymbolRefAttr", "flat symbol reference attribute", func(a *ir.SymbolRefAttr) bool { return len(a.Path) == 1 })
}

// TypeAttr returns the types, as attributes.
func TypeAttr() Attr {
	return styled(NewAttr[*ir.TypeAttr]("TypeAttr", "any type attribute", nil), ir.TypeStyle, nil)
}

// TypeAttrOf returns the types of of, as attributes.
func TypeAttrOf(of Type) Attr {
	allows := func(a *ir.TypeAttr) bool { return of.Allows(a.Value) }
	return styled(NewAttr("TypeAttr", "type attribute of "+of.Summary, allows), ir.TypeStyle, nil)
}

// AffineMapAttr returns the affine maps.
func AffineMapAttr() Attr {
	return NewAttr[*ir.AffineMapAttr]("AffineMapAttr", "AffineMap attribute", nil)
}

// ArrayAttr returns the arrays.
func ArrayAttr() Attr { return NewAttr[*ir.ArrayAttr]("ArrayAttr", "array attribute", nil) }

// ArrayOf returns the arrays whose elements are all in elem.
func ArrayOf(record, summary string, elem Attr) Attr {
	return NewAttr(record, summary, func(a *ir.ArrayAttr) bool {
		for _, e := range a.Elems {
			if !elem.Allows(e) {
				return false
			}
		}
		return true
	})
}

// DictionaryAttr returns the dictionaries.
func DictionaryAttr() Attr {
	return NewAttr[*ir.DictionaryAttr]("DictionaryAttr", "dictionary of named attribute values", nil)
}

// I32ElementsAttr returns the dense constants of i32, in any shape.
func I32ElementsAttr() Attr {
	return NewAttr("I32ElementsAttr", "32-bit signless integer elements attribute", func(a *ir.DenseAttr) bool {
		return ir.IsSignless(ir.ElementType(a.Type), 32)
	})
}

// DenseArrayAttr returns the dense arrays of signless integers of a width.
func DenseArrayAttr(c *ir.Context, width int) Attr {
	elem, record := c.IntType(width), fmt.Sprint("DenseI", width, "ArrayAttr")
	if width == 1 {
		record = "DenseBoolArrayAttr"
	}
	allows := func(a *ir.DenseArrayAttr) bool { return a.Elem == elem }
	return styled(NewAttr(record, fmt.Sprint("i", width, " dense array attribute"), allows), ir.DenseArrayStyle, elem)
}

// IntEnumAttr returns the bare integers that are cases of an enum.
func IntEnumAttr(c *ir.Context, record, summary string, enum *ir.Enum) Attr {
	t := c.IntType(enum.Width)
	attr := NewAttr(record, summary, func(a *ir.IntegerAttr) bool {
		_, ok := enum.Spell(a.Value.Uint64())
		return ok && a.Type == t
	})
	attr.Type, attr.Enum = t, enum
	return attr
}

// DefinedAttr returns the attributes that def defines.
func DefinedAttr(def *ir.EntityDef, summary string) Attr {
	attr := NewAttr(def.Record, summary, func(a *ir.DialectAttr) bool { return a.Def.Name == def.Name })
	attr.Def, attr.Enum = def, def.Enum
	return attr
}

// StrArrayAttr returns the arrays of strings.
func StrArrayAttr(c *ir.Context) Attr {
	return ArrayOf("StrArrayAttr", "string array attribute", StrAttr(c))
}

// TypeArrayAttr returns the arrays of types.
func TypeArrayAttr() Attr { return ArrayOf("TypeArrayAttr", "type array attribute", TypeAttr()) }

// DictArrayAttr returns the arrays of dictionaries.
func DictArrayAttr() Attr {
	return ArrayOf("DictArrayAttr", "Array of dictionary attributes", DictionaryAttr())
}
