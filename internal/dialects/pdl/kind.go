package pdl

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Kind is one of the dialect's types: what a value in a pattern stands for.
type Kind uint8

// The kinds. Ranges come in the order of their elements, and there are none of regions or blocks.
const (
	Attribute Kind = iota
	Operation
	Type
	Value
	AttributeRange
	OperationRange
	TypeRange
	ValueRange
	Region
	Block

	NumKinds = iota
)

// The names of the dialect's types. Most are those of the ops that define their values.
const (
	attributeTypeName = AttributeOp
	operationTypeName = OperationOp
	typeTypeName      = TypeOp
	valueTypeName     = "pdl.value"
	rangeTypeName     = RangeOp
	regionTypeName    = "pdl.region"
	blockTypeName     = "pdl.block"
)

// IsRange reports whether k stands for a list.
func (k Kind) IsRange() bool { return AttributeRange <= k && k <= ValueRange }

// IsBody reports whether k is Region or Block, which MLIR 22 lacks.
func (k Kind) IsBody() bool { return k >= Region }

// Element returns the kind of the elements of a range, and any other kind itself.
func (k Kind) Element() Kind {
	if k.IsRange() {
		return k - AttributeRange
	}
	return k
}

// Range returns the range of k, or k itself if it has none.
func (k Kind) Range() Kind {
	if k < AttributeRange {
		return k + AttributeRange
	}
	return k
}

// String returns the kind as its type is spelled: "!pdl.range<value>".
func (k Kind) String() string {
	if k.IsRange() {
		return "!" + rangeTypeName + "<" + k.mnemonic() + ">"
	}
	return "!pdl." + k.mnemonic()
}

func (k Kind) mnemonic() string {
	return [...]string{"attribute", "operation", "type", "value", Region: "region", Block: "block"}[k.Element()]
}

// Type returns the type of kind k.
func (k Kind) Type(c *ir.Context) ir.Type { return k.typeOf(c, c.Dialect(Name).Types) }

// typeOf is Type, given the result of typeDefs.
func (k Kind) typeOf(c *ir.Context, defs []*ir.EntityDef) ir.Type {
	switch {
	case k.IsRange():
		return c.DialectType(defs[AttributeRange], c.TypeAttr(k.Element().typeOf(c, defs)))
	case k.IsBody():
		return c.DialectType(defs[k-Region+AttributeRange+1])
	}
	return c.DialectType(defs[k])
}

// KindOf returns the kind of a type. ok is false if it is of another dialect.
func KindOf(t ir.Type) (k Kind, ok bool) {
	defined, ok := t.(*ir.DialectType)
	if !ok {
		return 0, false
	}
	switch defined.Def.Name {
	case attributeTypeName:
		return Attribute, true
	case operationTypeName:
		return Operation, true
	case typeTypeName:
		return Type, true
	case valueTypeName:
		return Value, true
	case rangeTypeName:
		k, ok = KindOf(defined.Params[0].(*ir.TypeAttr).Value)
		return k.Range(), ok
	case regionTypeName:
		return Region, true
	case blockTypeName:
		return Block, true
	}
	return 0, false
}

// KindOfValue returns the kind of a value that is known to have one.
func KindOfValue(v *ir.Value) Kind {
	k, _ := KindOf(v.Type())
	return k
}

// Types holds the type of each kind, for those who need them often.
type Types [NumKinds]ir.Type

// TypesIn returns the types of a context.
func TypesIn(c *ir.Context) *Types { return typesOf(c, c.Dialect(Name).Types) }

func typesOf(c *ir.Context, defs []*ir.EntityDef) *Types {
	var types Types
	for k := range Kind(NumKinds) {
		types[k] = k.typeOf(c, defs)
	}
	return &types
}

// typeDefs returns the definition of each kind of element, then that of ranges, and then those of regions and blocks.
func typeDefs() []*ir.EntityDef {
	return []*ir.EntityDef{
		{Name: attributeTypeName, Record: "PDL_Attribute", Class: "AttributeType"},
		{Name: operationTypeName, Record: "PDL_Operation", Class: "OperationType"},
		{Name: typeTypeName, Record: "PDL_Type", Class: "TypeType"},
		{Name: valueTypeName, Record: "PDL_Value", Class: "ValueType"},
		{
			Name: rangeTypeName, Record: "PDL_Range", Class: "RangeType", Params: []string{"elementType"},
			Parse: parseRangeElement, Print: printRangeElement,
		},
		{Name: regionTypeName, Record: "PDL_Region", Class: "RegionType"},
		{Name: blockTypeName, Record: "PDL_Block", Class: "BlockType"},
	}
}

func (k Kind) summary() string {
	if k.IsRange() {
		return "range of " + k.Element().summary() + " values"
	}
	return [...]string{
		"PDL handle to an `mlir::Attribute`", "PDL handle to an `mlir::Operation *`",
		"PDL handle to an `mlir::Type`", "PDL handle for an `mlir::Value`",
		Region: "PDL handle to an `mlir::Region *`", Block: "PDL handle to an `mlir::Block *`",
	}[k]
}

func (t *Types) among(record, summary string, kinds ...Kind) constraint.Type {
	allowed := make([]*ir.DialectType, len(kinds)) // pointers compare faster than interfaces
	for i, k := range kinds {
		allowed[i] = t[k].(*ir.DialectType)
	}
	return constraint.NewType(record, summary, func(u ir.Type) bool {
		defined, _ := u.(*ir.DialectType)
		return slices.Contains(allowed, defined)
	})
}

// Exactly returns the constraint that allows one kind.
func (t *Types) Exactly(k Kind) constraint.Type {
	record := ""
	if !k.IsRange() {
		record = t[k].(*ir.DialectType).Def.Record
	}
	return constraint.Exactly(record, k.summary(), t[k])
}

// OneOrRange returns the constraint that allows a kind and its range.
func (t *Types) OneOrRange(k Kind) constraint.Type {
	return t.among("", "single element or range of "+k.summary(), k, k.Range())
}

// OneOf returns the constraint that allows some kinds.
func (t *Types) OneOf(kinds ...Kind) constraint.Type {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.String()
	}
	return t.among("", strings.Join(names, " or "), kinds...)
}

// Any returns the constraint that allows every kind.
func (t *Types) Any() constraint.Type {
	return constraint.NewType("PDL_AnyType", "pdl type", func(u ir.Type) bool { return slices.Contains(t[:], u) })
}

// AnyRange returns the constraint that allows every range.
func (t *Types) AnyRange() constraint.Type {
	return t.among("", "range of pdl type values", AttributeRange, OperationRange, TypeRange, ValueRange)
}

// BuildableRange returns the constraint that allows the ranges that a rewrite can build.
func (t *Types) BuildableRange() constraint.Type {
	return t.among("", "range of "+Type.summary()+" or "+Value.summary()+" values", TypeRange, ValueRange)
}
