package object

import (
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A Class is a C++ type. The nil *Class is the unknown one, which admits everything.
type Class struct {
	Name     string
	Elem     *Class // of a range, an iterator or an optional
	Optional bool   // a std::optional<Elem>, which is true even if it holds 0

	bases []*Class
	// is tests an object that is not null. It is nil for a class that is only converted to.
	is func(Object) bool
	// from makes an instance from another object, where C++ needs no cast. It may be nil.
	from func(r *Run, o Object) (Object, bool)
	// zero is what T() gives.
	zero Object

	op                string   // the name of the op that it stands for
	enum              *ir.Enum // that it stands for
	declaredInterface bool     // its instances may be ops, types or attributes

	members func() *members
}

// members are what a class has besides what it inherits.
type members struct {
	methods   map[string][]*Func
	statics   map[string][]*Func // constructors have the name "new"
	constants map[string]Object
}

// define gives c members, which fill adds on first use.
func (c *Class) define(fill func(*members)) *Class {
	c.members = sync.OnceValue(func() *members {
		m := &members{map[string][]*Func{}, map[string][]*Func{}, map[string]Object{}}
		fill(m)
		return m
	})
	return c
}

// lineage yields c and all that it derives from, nearest first.
func (c *Class) lineage(yield func(*Class) bool) { c.ascend(yield) }

func (c *Class) ascend(yield func(*Class) bool) bool {
	if c == nil {
		return true
	}
	return yield(c) && !slices.ContainsFunc(c.bases, func(base *Class) bool { return !base.ascend(yield) })
}

func (c *Class) derivesFrom(base *Class) bool {
	return !c.ascend(func(each *Class) bool { return each != base })
}

// Methods returns the overloads of a method, the most derived first.
func (c *Class) Methods(name string) []*Func {
	return c.inherited(func(m *members) []*Func { return m.methods[name] })
}

// Statics returns the overloads of a static function.
func (c *Class) Statics(name string) []*Func {
	return c.inherited(func(m *members) []*Func { return m.statics[name] })
}

// Constructors returns the ways to make a c, other than by conversion.
func (c *Class) Constructors() []*Func {
	if c.members == nil {
		return nil
	}
	return c.members().statics["new"]
}

func (c *Class) inherited(pick func(*members) []*Func) (all []*Func) {
	for each := range c.lineage {
		if each.members == nil {
			continue
		}
		if own := pick(each.members()); all == nil {
			all = slices.Clip(own)
		} else {
			all = append(all, own...)
		}
	}
	return all
}

// Constant returns an enum case or a static constant.
func (c *Class) Constant(name string) (Object, bool) {
	for each := range c.lineage {
		if each.members != nil {
			if o, ok := each.members().constants[name]; ok {
				return o, true
			}
		}
	}
	return nil, false
}

// MethodNames returns the names of all methods, in order.
func (c *Class) MethodNames() (names []string) {
	for each := range c.lineage {
		if each.members != nil {
			for name := range each.members().methods {
				if name[0] != '$' {
					names = append(names, name)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// IsOp reports whether c is the class of one op.
func (c *Class) IsOp() bool { return c != nil && c.op != "" }

// IsList reports whether T{a, b} lists the elements of a c.
func (c *Class) IsList() bool { return c.derivesFrom(Builtin("ArrayRef")) }

// Has reports whether o is an instance of c.
func (c *Class) Has(o Object) bool { return o != nil && (c == nil || c.is != nil && c.is(o)) }

// Certain returns c, which may be nil, less the benefit of the doubt: a verifier takes
// the types and attributes of unknown dialects to have any interface, but a pattern must not.
func (c *Class) Certain() *Class {
	if c == nil || !c.declaredInterface {
		return c
	}
	certain := *c
	certain.is = func(o Object) bool { return c.is(o) && !is[*ir.OpaqueType](o) && !is[*ir.OpaqueAttr](o) }
	return &certain
}

// admits reports whether o is an instance of any of the classes.
func (cs Classes) admits(o Object) bool {
	return slices.ContainsFunc(cs, func(c *Class) bool { return c.Has(o) })
}

// TryConvert converts o, which is not null, as C++ would without a cast.
func (r *Run) TryConvert(o Object, c *Class) (Object, bool) {
	if c.Has(o) {
		return o, true
	}
	if c == nil || c.from == nil {
		return nil, false
	}
	return c.from(r, o)
}

// Convert is TryConvert for an object that must convert. Null and {} give what T() does.
func (r *Run) Convert(o Object, c *Class) Object {
	if c == nil {
		return o
	}
	if o == nil {
		return c.zero
	}
	converted, ok := r.TryConvert(o, c)
	if ok {
		return converted
	}
	if l, isList := o.(*List); isList && l.Len == 0 {
		return c.zero
	}
	Failf("cannot convert %s to %s", Describe(o), c.Name)
	return nil
}

// Construct evaluates T(args...).
func (r *Run) Construct(c *Class, args []Object) Object {
	switch constructors := c.Constructors(); {
	case len(args) == 0 && len(Arity(constructors, 0)) == 0:
		return c.zero
	case len(args) == 1 && (args[0] == nil || c.Has(args[0]) || len(Arity(constructors, 1)) == 0):
		return r.Convert(args[0], c)
	case len(constructors) == 0:
		Failf("%s has no constructor of %d arguments", c.Name, len(args))
	}
	return r.Convert(r.Call(c.Constructors(), args), c)
}
