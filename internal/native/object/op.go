package object

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// DeclareOp names the class of an op.
func (l *Library) DeclareOp(class, name string) {
	dialect, _, _ := strings.Cut(name, ".")
	l.declareAs(class, dialect, func(class string) *Class { return l.opClass(class, name) })
}

func (l *Library) classOfOp(name *ir.OpName) *Class {
	c, ok := l.byDef.Load(name)
	if !ok {
		c, _ = l.byDef.LoadOrStore(name, l.opClass(name.String(), name.String()))
	}
	return c.(*Class)
}

func (l *Library) opClass(class, name string) *Class {
	c := &Class{Name: class, op: name, bases: []*Class{Builtin("Operation")}, is: where(func(op *ir.Operation) bool { return op.Is(name) })}
	return c.define(func(m *members) {
		m.add(builtins(), c, row{"static getOperationName() StringRef", constant(name)})
		if def := l.Context.OpName(name).Def(); def != nil {
			l.addAccessors(m, c, def)
			l.addCreate(m, c, def)
		}
	})
}

// Part returns the accessor of what an op's predicates call $name.
func (c *Class) Part(name string) []*Func { return c.Methods("$" + name) }

func (l *Library) addAccessors(m *members, c *Class, def *ir.OpDef) {
	part := func(name string, result *Class, get func(*ir.Operation) Object) {
		if name != "" {
			m.method(c, accessor("get", name), result, fn1(get))
			m.method(c, "$"+name, result, fn1(get))
		}
	}
	for _, group := range slices.Concat(def.Operands, def.Results) {
		if group.Arity == ir.Variadic {
			part(group.Name, Builtin("ValueRange"), func(op *ir.Operation) Object { return ListOf(op.Group(group.Name)) })
		} else {
			part(group.Name, Builtin("Value"), func(op *ir.Operation) Object { return Of(op.Named(group.Name)) })
		}
	}
	nth := func(name string, i int, variadic bool, elem *Class, all func(*ir.Operation) *List) {
		if variadic {
			part(name, ListClass(elem), func(op *ir.Operation) Object { return all(op).slice(i, all(op).Len-i) })
		} else {
			part(name, elem, func(op *ir.Operation) Object { return all(op).index(i) })
		}
	}
	for i, region := range def.Regions {
		nth(region.Name, i, region.Variadic, Builtin("Region"), func(op *ir.Operation) *List { return ListOf(op.Regions()) })
	}
	for i, successor := range def.Successors {
		nth(successor.Name, i, successor.Variadic, Builtin("Block"), successors)
	}
	for _, attr := range def.Attrs {
		kind := l.kindOf(attr.Constraint, def)
		get := fn1(func(op *ir.Operation) ir.Attribute { return op.Attr(attr.Name) })
		m.method(c, "$"+attr.Name, kind.storage, get)
		m.method(c, accessor("get", attr.Name)+"Attr", kind.storage, get)
		result := kind.value
		if attr.Optional && attr.Default == nil && attr.Constraint.Style != ir.UnitStyle {
			result = Builtin("optional").Of(result)
		}
		m.method(c, accessor("get", attr.Name), result, fn1(func(op *ir.Operation) Object {
			a := op.Attr(attr.Name)
			if a == nil {
				a = attr.Default
			}
			if attr.Constraint.Style == ir.UnitStyle {
				return ir.Is[*ir.UnitAttr](a)
			}
			if a == nil {
				return nil
			}
			return kind.read(a)
		}))
		m.add(builtins(), c, row{"mutating " + accessor("set", attr.Name) + "Attr(Attribute?)", with2(func(r *Run, op *ir.Operation, a ir.Attribute) Object {
			return setAttr(r, op, attr.Name, a)
		})})
	}
}

// An AttrKind says how the attributes of an ODS constraint appear in C++.
type AttrKind struct {
	Storage, Return string // their C++ types
	// Read and Build, which may be nil, go from the one to the other and back.
	Read  func(ir.Attribute) Object
	Build func(Object) ir.Attribute
}

// DeclareAttrKind describes the attributes of the constraint that has a record's name.
func (l *Library) DeclareAttrKind(record string, kind AttrKind) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.attrKinds[record] = &kind
}

// An attrKind is an AttrKind with its classes found.
type attrKind struct {
	storage, value *Class
	read           func(ir.Attribute) Object
	build          func(*Run, Object) ir.Attribute
}

// kindOf returns the kind that was declared for a constraint of an op, or else that which MLIR's constraints of its style have.
func (l *Library) kindOf(c ir.AttrConstraint, op *ir.OpDef) attrKind {
	k := l.usualKind(c)
	k.read = func(a ir.Attribute) Object { return a }
	if k.value != nil {
		k.read = func(a ir.Attribute) Object { return l.Load(a, k.value) }
	}
	if k.value == Builtin("unsigned") || k.value == Builtin("uint64_t") {
		k.read = func(a ir.Attribute) Object { // zero-extended
			r := Run{Library: l}
			return r.Convert(r.Convert(a, Builtin("IntegerAttr")).(*ir.IntegerAttr).Value.Uint64(), k.value)
		}
	}
	l.mu.Lock()
	declared := l.attrKinds[c.Record]
	l.mu.Unlock()
	if declared == nil {
		return k
	}
	home, _, _ := strings.Cut(op.Name, ".")
	own := attrKind{l.ParseType(declared.Storage, home), l.ParseType(declared.Return, home), k.read, k.build}
	if own.value != nil && own.value.Optional {
		own.value = own.value.Elem
	}
	if declared.Read != nil {
		own.read = declared.Read
	}
	if declared.Build != nil {
		own.build = func(_ *Run, o Object) ir.Attribute { return declared.Build(o) }
	}
	return own
}

func (l *Library) usualKind(c ir.AttrConstraint) attrKind {
	kind := func(storage, value string, build func(*Run, Object) ir.Attribute) attrKind {
		return attrKind{storage: Builtin(storage), value: Builtin(value), build: build}
	}
	stored := func(class *Class) func(*Run, Object) ir.Attribute {
		return func(r *Run, o Object) ir.Attribute { return r.Store(o, class) }
	}
	number := func(r *Run, o Object) ir.Attribute { return r.numberAttr(c.Type, o) }
	width, _ := ir.BitWidth(c.Type)
	switch {
	case c.Def != nil && c.Def.Enum != nil:
		values := enumClass(c.Def.Enum.Name, c.Def.Enum)
		return attrKind{storage: l.classOfEntity(c.Def, true), value: values, build: func(r *Run, o Object) ir.Attribute {
			return r.Context.DialectAttr(c.Def, nil, r.Store(o, values))
		}}
	case c.Def != nil:
		return attrKind{storage: l.classOfEntity(c.Def, true), value: l.classOfEntity(c.Def, true)}
	case c.Enum != nil:
		values := enumClass(c.Enum.Name, c.Enum)
		return attrKind{storage: intEnumAttrClass(c.Enum.Name+"Attr", c.Enum), value: values, build: stored(values)}
	case c.Style == ir.UnitStyle:
		return kind("UnitAttr", "bool", func(r *Run, o Object) ir.Attribute {
			if !Truth(o) {
				return nil
			}
			return r.Context.UnitAttr()
		})
	case c.Style == ir.TypeStyle:
		return kind("TypeAttr", "Type", stored(Builtin("Type")))
	case c.Style == ir.DenseArrayStyle:
		storage := Builtin("Dense" + kindName(c.Type) + "ArrayAttr")
		if storage == nil {
			break
		}
		list := ListClass(storage.Elem)
		return attrKind{storage: storage, value: list, build: func(r *Run, o Object) ir.Attribute { return r.denseArray(c.Type, r.Convert(o, list).(*List)) }}
	case c.Style == ir.SymbolNameStyle || ir.Is[*ir.NoneType](c.Type):
		return kind("StringAttr", "StringRef", stored(Builtin("StringRef")))
	case c.Record == "FlatSymbolRefAttr":
		return kind(c.Record, "StringRef", func(r *Run, o Object) ir.Attribute { return symbolRef(r, r.Convert(o, Builtin("StringRef")).(string)) })
	case ir.Is[*ir.FloatType](c.Type):
		return kind("FloatAttr", "APFloat", number)
	case ir.IsSignless(c.Type, 1):
		return kind("BoolAttr", "bool", number)
	case ir.Is[*ir.IndexType](c.Type):
		return kind("IntegerAttr", "APInt", number)
	case ir.Is[*ir.IntegerType](c.Type):
		value := "int64_t"
		if width <= 32 {
			value = "int32_t"
		}
		if !hasSignedness(ir.Signed)(c.Type, nil) {
			value = "u" + value
		}
		return kind("IntegerAttr", value, number)
	}
	return attrKind{storage: Builtin("Attribute")}
}
