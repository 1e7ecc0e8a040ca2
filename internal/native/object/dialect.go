package object

import (
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// declareContents gives C++ names to what a dialect defines.
func (l *Library) declareContents(d *ir.Dialect, namespace []string) {
	qualified := func(name string) string { return strings.Join(append(slices.Clip(namespace), name), "::") }
	for _, def := range d.Ops {
		l.DeclareOp(qualified(def.Record[strings.IndexByte(def.Record, '_')+1:]), def.Name)
		for _, attr := range def.Attrs {
			if enum := attr.Constraint.Enum; enum != nil && attr.Constraint.Def == nil {
				l.DeclareEnum(qualified(enum.Name), d.Name, enum, qualified(enum.Name+"Attr"))
			}
		}
	}
	for i, def := range slices.Concat(d.Types, d.Attrs) {
		if def.Class != "" {
			l.DeclareEntity(Entity{Class: qualified(def.Class), Dialect: d.Name, Def: func() *ir.EntityDef { return def }}, i >= len(d.Types))
		}
		if def.Enum != nil {
			l.DeclareEnum(qualified(def.Enum.Name), d.Name, def.Enum, "")
		}
	}
	if d.Name == arith.Name {
		l.declareConstantOps(namespace)
	}
}

// accessor returns the name that ODS gives an accessor: getTrueValue for true_value.
func accessor(verb, name string) string {
	out := []byte(verb)
	for i := 0; i < len(name); i++ {
		isLower := func(at int) bool { return at < len(name) && 'a' <= name[at] && name[at] <= 'z' }
		switch {
		case i == 0 && isLower(0):
			out = append(out, name[0]-'a'+'A')
		case i > 0 && name[i] == '_' && isLower(i+1):
			i++
			out = append(out, name[i]-'a'+'A')
		default:
			out = append(out, name[i])
		}
	}
	return string(out)
}

// An Entity describes the C++ class of a dialect's type or attribute.
type Entity struct {
	Class   string // "::mlir::toy::RingAttr"
	Dialect string
	// Def is called on first use. It must return the definition that the context has, or will have.
	Def func() *ir.EntityDef
	// Params has the C++ type of each parameter: "::llvm::ArrayRef<int64_t>".
	Params []string
	// InfersContext says that get also takes the parameters alone.
	InfersContext bool
	// Verbatim marks one whose syntax needs C++, so that it holds only its text, as a TextAttr.
	Verbatim bool
}

// DeclareEntity names the class of a type, or of an attribute.
func (l *Library) DeclareEntity(e Entity, isAttr bool) {
	l.declareAs(e.Class, e.Dialect, func(name string) *Class { return l.entityClass(name, e, isAttr) })
}

func (l *Library) classOfEntity(def *ir.EntityDef, isAttr bool) *Class {
	if c, ok := l.byDef.Load(def); ok {
		return c.(*Class)
	}
	dialect, _, _ := strings.Cut(def.Name, ".")
	c := l.entityClass(def.Name, Entity{Dialect: dialect, Def: func() *ir.EntityDef { return def }}, isAttr)
	if own := l.declared([]string{def.Class}, dialect); len(own) == 1 && own[0].dialect == dialect {
		c = own[0].class
	}
	l.byDef.Store(def, c)
	return c
}

// partsOf returns the definition and parameters of a dialect's type or attribute, or nil.
func partsOf(o Object) (*ir.EntityDef, []ir.Attribute) {
	switch o := o.(type) {
	case *ir.DialectType:
		return o.Def, o.Params
	case *ir.DialectAttr:
		return o.Def, o.Params
	}
	return nil, nil
}

func (l *Library) entityClass(name string, e Entity, isAttr bool) *Class {
	definition := sync.OnceValue(e.Def)
	c := &Class{Name: name, bases: []*Class{Builtin("Type")}}
	if isAttr {
		c.bases[0] = Builtin("TypedAttr")
	}
	c.is = func(o Object) bool {
		def, _ := partsOf(o)
		// The dialect is compared first, so that asking does not load it.
		return def != nil && is[ir.Attribute](o) == isAttr && strings.HasPrefix(def.Name, e.Dialect) && def.Name == definition().Name
	}
	return c.define(func(m *members) {
		def := definition()
		if def == nil {
			return
		}
		build := func(params ...ir.Attribute) Object {
			if !isAttr {
				return l.Context.DialectType(def, params...)
			}
			if def.Typed {
				Failf("%s has a type, so only its own C++ could build one", name)
			}
			return l.Context.DialectAttr(def, nil, params...)
		}
		if e.Verbatim {
			m.add(builtins(), c, row{"static fromText(StringRef)", with1(func(r *Run, text string) Object {
				// In this spelling the text need not be in brackets of its own.
				whole := strings.Replace(def.Name, ".", "<", 1) + text + ">"
				if isAttr {
					return readText(l.Context, "#"+whole, (*parser.Parser).Attribute)
				}
				return readText(l.Context, "!"+whole, (*parser.Parser).Type)
			})})
			m.add(builtins(), c, row{"getText() StringRef", fn1(func(o Object) string {
				if _, params := partsOf(o); len(params) > 0 {
					return asm.WrittenOut(params[0])
				}
				return ""
			})})
			return
		}
		get := &Func{Name: "get", Signature: "get(MLIRContext, " + strings.Join(def.Params, ", ") + ")", owner: c, result: c}
		get.params = []param{{class: Builtin("MLIRContext")}}
		classes := make([]*Class, len(def.Params))
		for i, name := range def.Params {
			if def.Enum != nil {
				classes[i] = enumClass(def.Enum.Name, def.Enum)
			} else if i < len(e.Params) {
				classes[i] = l.ParseType(e.Params[i], e.Dialect)
			}
			m.method(c, accessor("get", name), classes[i], func(_ *Run, a []Object) Object {
				_, params := partsOf(a[0])
				return l.Load(params[i], classes[i])
			})
			get.params = append(get.params, param{nil, true})
		}
		get.required = len(get.params)
		get.body = func(r *Run, a []Object) Object {
			params := make([]ir.Attribute, len(classes))
			for i := range params {
				params[i] = r.Store(a[i+1], classes[i])
			}
			return build(params...)
		}
		m.statics["get"] = []*Func{get}
		if e.InfersContext {
			short := *get
			short.params, short.required = get.params[1:], get.required-1
			short.body = func(r *Run, a []Object) Object { return get.body(r, append([]Object{nil}, a...)) }
			m.statics["get"] = append(m.statics["get"], &short)
		}
	})
}

// readText makes a type or attribute from text, so that the symbols and types in
// that are known for what they are.
func readText[E ir.Entity](c *ir.Context, text string, read func(*parser.Parser, string) (E, error)) E {
	e, err := read(parser.New(c, parser.Options{AllowUnregistered: true}), text)
	if err != nil {
		Failf("cannot read %s: %s", text, source.Diagnostics(err)[0].Message)
	}
	walk := parts.Walk{Wanted: parts.HoldsNamed, Visit: func(part ir.Entity) bool {
		if ir.Is[*ir.DistinctAttr](part) || ir.Is[*ir.DenseResourceAttr](part) {
			Failf("cannot make %s from text, which does not tell which distinct attribute or resource it means", text)
		}
		return true
	}}
	walk.Entity(e)
	return e
}

// Load returns what a stored parameter or element is in C++, where it has class c.
func (l *Library) Load(a ir.Attribute, c *Class) Object {
	if c != nil && c.Optional {
		c = c.Elem
	}
	var o Object
	switch t, isType := a.(*ir.TypeAttr); {
	case a == nil && c.IsList():
		return c.zero
	case a == nil:
		return nil
	case isType && (c == nil || !c.Has(a)):
		return t.Value
	case c.Has(a):
		return a
	}
	r := Run{Library: l}
	switch a := a.(type) {
	case *ir.IntegerAttr:
		if o = a.Int64(); c.Name == "APInt" {
			o = number.Int(a.Value)
		} else if c.enum != nil {
			o = a.Value.Uint64()
		}
	case *ir.FloatAttr:
		if o = number.Float(a.Value); c.Name != "APFloat" {
			o = a.Value.Float64()
		}
	case *ir.ArrayAttr:
		return &List{len(a.Elems), func(i int) Object { return l.Load(a.Elems[i], c.Elem) }}
	case *ir.SymbolRefAttr:
		o = a.Leaf()
	default:
		if value, ok := ir.EnumValue(a); ok {
			o = value
		} else {
			o = a
		}
	}
	return r.Convert(o, c)
}

// Store is the inverse of Load.
func (r *Run) Store(o Object, c *Class) ir.Attribute {
	if c != nil && c.Optional {
		c = c.Elem
	}
	if o == nil {
		return nil
	}
	switch o := r.Convert(o, c).(type) {
	case nil:
		return nil
	case ir.Attribute:
		return o
	case ir.Type:
		return typeAttr(r, o)
	case string:
		return stringAttr(r, o)
	case bool:
		return r.Context.BoolAttr(o)
	case int32, uint32, int64, uint64:
		width := 64
		if c != nil && c.enum != nil {
			width = c.enum.Width
		}
		return integerAttr(r, r.Context.IntType(width), o)
	case float32, float64:
		return floatAttr(r, r.Context.FloatType(number.F64), o)
	case number.Int:
		return integerAttr(r, r.Context.IntType(o.Width()), o)
	case number.Float:
		return r.Context.FloatAttr(ir.Float(o))
	case *List:
		var elem *Class
		if c != nil {
			elem = c.Elem
		}
		return arrayAttr(r, As[[]ir.Attribute](r.mapList(o, func(e Object) Object { return nonNull[ir.Attribute](r.Store(e, elem)) })))
	}
	Failf("%s cannot be held in an attribute", Describe(o))
	return nil
}

func enumClass(name string, enum *ir.Enum) *Class {
	c := &Class{Name: name, enum: enum, is: is[int64], zero: int64(0)}
	c.from = func(_ *Run, o Object) (Object, bool) {
		if n, ok := o.(number.Int); ok { // what getValue gives for an attribute of no known class
			return int64(n.Uint64()), true
		}
		if !isInteger(o) {
			return nil, false
		}
		return bitsOf(o), true
	}
	return c.define(func(m *members) {
		for _, each := range enum.Cases {
			m.constants[each.Symbol] = int64(each.Value)
		}
		m.add(builtins(), c, row{"static stringify(any) StringRef", with1(func(r *Run, value Object) string {
			text, _ := enum.Spell(uint64(bitsOf(r.Convert(value, c))))
			return text
		})})
		m.add(builtins(), c, row{"static symbolize(StringRef) optional<int64_t>", fn1(func(keyword string) Object {
			if value, ok := enum.Lookup(keyword); ok {
				return int64(value)
			}
			return nil
		})})
	})
}

// DeclareEnum names an enum and, unless intAttr is empty, the class of the IntegerAttrs that hold it.
func (l *Library) DeclareEnum(class, dialect string, enum *ir.Enum, intAttr string) {
	l.declareAs(class, dialect, func(name string) *Class { return enumClass(name, enum) })
	l.declareAs(intAttr, dialect, func(name string) *Class { return intEnumAttrClass(name, enum) })
}

func intEnumAttrClass(name string, enum *ir.Enum) *Class {
	values := enumClass(enum.Name, enum)
	c := &Class{Name: name, bases: []*Class{Builtin("IntegerAttr")}, is: where(func(a *ir.IntegerAttr) bool {
		_, ok := enum.Spell(a.Value.Uint64())
		return ok && ir.IsSignless(a.Type, enum.Width)
	})}
	return c.define(func(m *members) {
		m.method(c, "getValue", values, with1(func(r *Run, a ir.Attribute) Object { return r.Load(a, values) }))
		m.add(builtins(), c, row{"static get(MLIRContext, any)", tail(with1(func(r *Run, value Object) ir.Attribute { return r.Store(value, values) }))})
		m.statics["get"][0].result = c
	})
}

// DeclareInterface names an interface or trait, which is had by the definitions that
// list it and, unless implied is nil, by the ops that implied picks out.
func (l *Library) DeclareInterface(class string, implied func(*ir.OpDef) bool) {
	declared := interfaces.Declare(class)
	l.declareAs(class, "", func(name string) *Class {
		return &Class{Name: name, declaredInterface: true, is: func(o Object) bool {
			switch o := o.(type) {
			case *ir.Operation:
				return declared.In(o.Interfaces()) || implied != nil && o.Def() != nil && implied(o.Def())
			case ir.Entity:
				return constraint.MayImplement(o, declared)
			}
			return false
		}}
	})
}
