package instance

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A class is the values and attributes that must have one type.
type class struct {
	parent *class
	fixed  ir.Type
	allows []func(ir.Type) bool
	// shapedLike, if not nil, says that it is i1 or has i1 for its elements, and is shaped only if this is.
	shapedLike *class
}

// A derivation gives a class its type from that of another.
type derivation struct {
	from, to *class
	derive   func(ir.Type) ir.Type
}

func (s *Sketch) newClass(fixed ir.Type) *class {
	s.classes = append(s.classes, &class{fixed: fixed})
	return s.classes[len(s.classes)-1]
}

func (c *class) find() *class {
	for c.parent != nil {
		c = c.parent
	}
	return c
}

// join makes two classes one. If they cannot be, no instance will be valid or match.
func (c *class) join(other *class) {
	if c, other = c.find(), other.find(); c != other {
		other.parent, c.fixed = c, cmp.Or(c.fixed, other.fixed)
		c.allows, c.shapedLike = append(c.allows, other.allows...), cmp.Or(c.shapedLike, other.shapedLike)
	}
}

func (c *class) admits(t ir.Type) bool {
	return !slices.ContainsFunc(c.allows, func(allows func(ir.Type) bool) bool { return !allows(t) })
}

// relateTypes adds what the definition of o declares of its types. The verifier checks the rest.
func (s *Sketch) relateTypes(o *op) {
	def := o.name.Def()
	if def == nil {
		return
	}
	named := map[string]*class{}
	constrain := func(groups []ir.Group, values []*value) {
		for i := 0; i < len(values) && (len(groups) == len(values) || len(groups) == 1); i++ {
			group, c := groups[min(i, len(groups)-1)], values[i].class.find()
			if named[group.Name], c.fixed = c, cmp.Or(c.fixed, group.Type.Exact); group.Type.Allows != nil {
				c.allows = append(c.allows, group.Type.Allows)
			}
			if group.Type.Record == "BoolLike" && o.name.Has(ir.Elementwise) && len(o.results) > 0 && o.results[0].class.find() != c {
				c.shapedLike = o.results[0].class
			}
		}
	}
	constrain(def.Operands, o.operands)
	constrain(def.Results, o.results)
	classOf := func(name string) *class {
		if i := slices.IndexFunc(o.attrs, func(a namedSlot) bool { return a.name == name }); i >= 0 {
			if a := o.attrs[i]; a.class == nil {
				a.class = s.newClass(ir.TypeOf(a.fixed))
			}
			return o.attrs[i].class
		}
		return named[name]
	}

	all := slices.Concat(o.operands, o.results)
	for i, v := range all {
		if o.name.Has(ir.SameOperandsAndResultType) || o.name.Has(ir.SameTypeOperands) && i < len(o.operands) {
			all[0].class.join(v.class)
		}
	}
	for _, r := range def.Rules {
		var first *class
		for _, name := range r.Same {
			if c := classOf(name); c != nil {
				first = cmp.Or(first, c)
				first.join(c)
			}
		}
		if r.Derive != nil && classOf(r.From) != nil && classOf(r.To) != nil {
			s.derived = append(s.derived, derivation{classOf(r.From), classOf(r.To), r.Derive})
		}
	}
}

// An assignment has the type of each class that is its own representative.
type assignment map[*class]ir.Type

func (a assignment) of(c *class) ir.Type { return a[c.find()] }

// complete adds the types that are fixed or derived.
func (s *Sketch) complete(a assignment) assignment {
	for _, c := range s.classes {
		if c.parent == nil && c.fixed != nil {
			a[c] = c.fixed
		}
	}
	for size := -1; size != len(a); {
		size = len(a)
		for _, d := range s.derived {
			if from := a.of(d.from); from != nil && a.of(d.to) == nil {
				if t := d.derive(from); t != nil {
					a[d.to.find()] = t
				}
			}
		}
	}
	return a
}

// openClasses returns those whose types must be chosen, for all others to follow.
func (s *Sketch) openClasses() (open []*class) {
	a := s.complete(assignment{})
	for _, derivedToo := range [...]bool{false, true} {
		for _, c := range s.classes {
			isDerived := slices.ContainsFunc(s.derived, func(d derivation) bool { return d.to.find() == c })
			if c.parent == nil && a[c] == nil && (derivedToo || !isDerived) {
				open, a[c] = append(open, c), s.context.I1()
				s.complete(a)
			}
		}
	}
	return open
}
