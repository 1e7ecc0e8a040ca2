package ods

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// propertyClasses lists MLIR's classes of properties, each before those that it derives from.
func propertyClasses() []string {
	return []string{
		"DefaultValuedProp", "ConfinedProp", "OptionalProp", "IntArrayProp", "ArrayProp",
		"NamedEnumPropWithAttrForm", "NamedEnumProp", "EnumPropWithAttrForm", "EnumProp", "IntProp", "Property",
	}
}

// propertyClassOf returns the first of those that r derives from, and whether r is one of MLIR's own defs.
func propertyClassOf(r *tablegen.Record) (class string, isStock bool) {
	classes := propertyClasses()
	return classes[slices.IndexFunc(classes, r.IsA)], isStandard(r) && !r.Anonymous
}

// A propertyKind is what is known of a record of class Property.
type propertyKind struct {
	ir.Property                   // zero, if its conversion is C++
	held        ir.AttrConstraint // how accessors and patterns see its attribute

	// object returns the C++ value that an attribute holds, and attribute does the reverse.
	object    func(ir.Attribute) native.Object
	attribute func(native.Object) (ir.Attribute, error)
	// allows checks the predicates on a converted attribute.
	allows func(ir.Attribute) bool
	// guarded says that the property has a parser that may find nothing.
	guarded bool
	// nullable says that its object may be null, and nested that a part of it may,
	// which no object can express.
	nullable, nested bool
}

// A PropertyValue goes between a property's C++ value and the attribute that holds it.
type PropertyValue struct {
	Object    func(ir.Attribute) native.Object
	Attribute func(native.Object) (ir.Attribute, error)
}

// PropertyValue returns false if only C++ knows the value of a property of op.
func (l *Loader) PropertyValue(op *Op, name string) (PropertyValue, bool) {
	loaded := l.ops[op.Name]
	if loaded == nil || loaded.built == nil {
		return PropertyValue{}, false
	}
	value, ok := loaded.built().values[name]
	return value, ok
}

// property holds a property as the attribute that stands for it in generic form.
func (b *opBuilder) property(name string, r *tablegen.Record) ir.AttrDef {
	kind := b.propertyKind(name, r)
	if kind.Convert == nil {
		b.unchecked(func(op *ir.Operation) bool { return op.Attr(name) != nil }, "takes any attribute for the property '%s', whose conversion is C++", name)
		keep := func(a ir.Attribute) (ir.Attribute, error) { return a, nil }
		return ir.AttrDef{Name: name, Constraint: constraint.AnyAttr(), Optional: true, Property: &ir.Property{Convert: keep}}
	}
	if !kind.nested {
		b.values[name] = PropertyValue{kind.object, kind.attribute}
	}
	def := ir.AttrDef{Name: name, Constraint: kind.held, Property: &kind.Property}
	def.Constraint.Summary, def.Constraint.Class = Summary(r), nil
	def.Constraint.Allows = func(a ir.Attribute) bool {
		held, _ := kind.Convert(a)
		return held == a && kind.allows(a)
	}
	if text := trimmed(r, "defaultValue"); text != "" {
		object, err := b.eval(text, b.op.dialect.name)
		if text == "{}" {
			def.Default, err = kind.Zero, nil
		} else if err == nil {
			def.Default, err = kind.attribute(object)
		}
		if def.Optional = err != nil; def.Optional {
			b.unchecked(lacking(name), "has no default for '%s': %v", name, err)
		}
	}
	return def
}

func (b *opBuilder) propertyKind(name string, r *tablegen.Record) (kind propertyKind) {
	class, isStock := propertyClassOf(r)
	argument := func(class, parameter string) *tablegen.Record {
		def, _ := r.Argument(class, parameter).(*tablegen.Record)
		return def
	}
	overrides := func(fields ...string) bool {
		return !isStock && slices.ContainsFunc(fields, func(field string) bool { return r.Overrides(class, field) })
	}

	// The predicates of a wrapper's element are checked on the element itself.
	var pred *tablegen.Record
	switch class {
	case "DefaultValuedProp":
		kind = b.propertyKind(name, r.Def("baseProperty"))
	case "ConfinedProp":
		kind, pred = b.propertyKind(name, r.Def("baseProperty")), argument(class, "pred")
	case "OptionalProp":
		elem := argument(class, "p")
		delegates := r.Argument(class, "canDelegateParsing").String() != "0" && trimmed(elem, "defaultValue") == ""
		kind = b.optionalProperty(b.propertyKind(name, elem), delegates)
	case "IntArrayProp", "ArrayProp":
		elem := argument("ArrayProp", "elem")
		kind = b.arrayProperty(b.propertyKind(name, elem), elem, class == "IntArrayProp")
	case "IntProp", "Property":
		kind, pred = b.scalarProperty(r), r.Def("predicate")
		kind.guarded = isStock || class == "IntProp"
	default:
		kind = b.enumProperty(r)
	}
	if kind.Convert == nil || overrides("convertToAttribute", "convertFromAttribute", "storageType") {
		return propertyKind{}
	}
	if overrides("parser", "optionalParser", "printer") {
		kind.Sees, kind.Parse, kind.Print = nil, nil, nil
	}
	if pred != nil && pred.Name != "TruePred" {
		inBase, object := kind.allows, kind.object
		check := b.newCheck(r, func() predicate { return predicateOf(pred) },
			native.Snippet{Params: self(r.Text("interfaceType")), Def: r.Name, Dialect: b.op.dialect.name})
		b.uses = append(b.uses, use{check, "'" + name + "' being " + Summary(r)})
		kind.allows = func(a ir.Attribute) bool { return inBase(a) && check.passes(object(a)) }
	}
	return kind
}

// storing returns the function that holds a C++ value of a type in a property.
func (b *opBuilder) storing(cppType string, convert func(ir.Attribute) (ir.Attribute, error)) func(native.Object) (ir.Attribute, error) {
	return func(o native.Object) (ir.Attribute, error) {
		a, err := b.env.Store(cppType, o)
		if err != nil {
			return nil, err
		}
		if a == nil {
			return nil, fmt.Errorf("null is no %s", cppType)
		}
		return convert(a)
	}
}

func (b *opBuilder) scalarProperty(r *tablegen.Record) (kind propertyKind) {
	c, storage := b.ctx, localName(r.Text("storageType"))
	switch integer, isInteger := integerType(storage); {
	case r.Name == "UnitProp" || r.Name == "UnitProperty":
		kind.Property, kind.held = *format.UnitProperty(c), constraint.UnitAttr()
		kind.object = func(a ir.Attribute) native.Object { return ir.Is[*ir.UnitAttr](a) }
	case storage == "bool":
		kind.Property, kind.held = *format.BoolProperty(c), constraint.BoolAttr(c)
		kind.object = func(a ir.Attribute) native.Object { return a == c.BoolAttr(true) }
	case isInteger:
		kind.Property, kind.held = *format.IntProperty(c, integer), constraint.IntAttr(c, integer.Width)
		kind.object = func(a ir.Attribute) native.Object {
			switch n := number.Int(a.(*ir.IntegerAttr).Value); {
			case !integer.Unsigned:
				return n.Int64()
			case integer.Width < 64:
				return int64(n.Uint64())
			default:
				return n.Uint64()
			}
		}
	case storage == "std::string":
		kind.Property, kind.held = *format.StringProperty(c), constraint.StrAttr(c)
		kind.object = func(a ir.Attribute) native.Object { return a.(*ir.StringAttr).Value }
	default:
		return kind
	}
	kind.attribute, kind.allows = b.storing(storage, kind.Convert), func(ir.Attribute) bool { return true }
	return kind
}

func (b *opBuilder) enumProperty(r *tablegen.Record) propertyKind {
	info := r.Def("enum")
	e := format.EnumProperty{Class: enumClass(info), Mnemonic: r.Text("mnemonic"), HoldForm: r.Bool("storeInCustomAttribute")}
	setEnum(&e.Value, info)
	held := constraint.IntEnumAttr(b.ctx, "", "", e.Value.Enum)
	// An attribute that is no entity of its own is an integer already.
	if form := b.classes.find(Attr{r.Def("attrForm")}.StorageType(), b.op.dialect.name); form != nil && form.def.Enum != nil {
		if e.Form = form.def; e.HoldForm {
			held = constraint.DefinedAttr(form.def, "")
		}
	} else if form != nil && e.HoldForm {
		return propertyKind{}
	} else {
		e.HoldForm = false
	}
	value := func(a ir.Attribute) uint64 {
		n, _ := ir.EnumValue(a)
		return n
	}
	property := e.Property(b.ctx)
	return propertyKind{
		Property: *property, held: held, guarded: true,
		object:    func(a ir.Attribute) native.Object { return int64(value(a)) },
		attribute: b.storing(e.Class, property.Convert),
		allows: func(a ir.Attribute) bool {
			_, ok := e.Value.Enum.Spell(value(a))
			return ok
		},
	}
}

// wrapping returns the kind of a property that holds elements of another.
func (b *opBuilder) wrapping(elem propertyKind, property *ir.Property) propertyKind {
	if elem.Parse == nil {
		property.Sees, property.Parse, property.Print = nil, nil, nil
	}
	return propertyKind{Property: *property, held: constraint.AnyAttr(), guarded: true, nested: elem.nullable || elem.nested, allows: func(a ir.Attribute) bool {
		return !slices.ContainsFunc(format.Elements(b.ctx, a), func(each ir.Attribute) bool { return !elem.allows(each) })
	}}
}

func (b *opBuilder) optionalProperty(elem propertyKind, delegates bool) propertyKind {
	if elem.Convert == nil {
		return elem
	}
	kind := b.wrapping(elem, format.OptionalProperty(b.ctx, &elem.Property, delegates && elem.guarded))
	kind.nullable = true
	kind.object = func(a ir.Attribute) native.Object {
		if elems := format.Elements(b.ctx, a); len(elems) > 0 {
			return elem.object(elems[0])
		}
		return nil
	}
	kind.attribute = func(o native.Object) (ir.Attribute, error) {
		if o == nil {
			return b.ctx.ArrayAttr(), nil
		}
		a, err := elem.attribute(o)
		if err != nil {
			return nil, err
		}
		return b.ctx.ArrayAttr(a), nil
	}
	return kind
}

func (b *opBuilder) arrayProperty(elem propertyKind, record *tablegen.Record, dense bool) propertyKind {
	integer, isInteger := integerType(localName(record.Text("storageType")))
	if elem.Convert == nil || dense && !isInteger {
		return propertyKind{}
	}
	array := format.ArrayProperty(b.ctx, &elem.Property)
	convert := array.Convert
	if dense {
		array = format.IntArrayProperty(b.ctx, integer)
		convert = func(a ir.Attribute) (ir.Attribute, error) {
			var values []int64
			for _, each := range format.Elements(b.ctx, a) {
				values = append(values, each.(*ir.IntegerAttr).Int64())
			}
			return b.ctx.IntArrayAttr(integer.Width, values...), nil
		}
	}
	kind := b.wrapping(elem, array)
	kind.attribute = b.storing("::llvm::ArrayRef<"+record.Text("storageType")+">", convert)
	kind.object = func(a ir.Attribute) native.Object {
		var objects []native.Object
		for _, each := range format.Elements(b.ctx, a) {
			objects = append(objects, elem.object(each))
		}
		return object.ListOf(objects)
	}
	return kind
}
