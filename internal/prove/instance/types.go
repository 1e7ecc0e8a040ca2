package instance

import (
	"cmp"
	"context"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/ir"
)

const (
	maxAssignments = 4000 // of one shape
	maxDistinct    = 4    // types among the open classes
	maxHintedWidth = 128
)

// elements returns the scalar types to try: the usual ones, and those near what the rule spells.
func (s *Sketch) elements() (all []ir.Type) {
	c, widths := s.context, []int{1, 2, 3, 4, 8, 16, 32, 64}
	for _, t := range s.spelledTypes() {
		switch t := ir.ElementType(t).(type) {
		case *ir.IntegerType:
			all, widths = append(all, t), append(widths, t.Width-1, t.Width+1, 2*t.Width)
		case *ir.FloatType:
			all, widths = append(all, t), append(widths, t.Format.Precision(), t.Format.Precision()+1, t.Format.Precision()+2)
		}
	}
	for _, n := range s.spelledIntegers() {
		if len(s.measured) > 0 && n.ActiveBits() <= 8 {
			widths = append(widths, int(n.Uint64())-1, int(n.Uint64()), int(n.Uint64())+1)
		}
	}
	for _, width := range widths {
		if 0 < width && width <= maxHintedWidth {
			all = append(all, c.IntType(width))
		}
	}
	for _, f := range [...]number.Format{number.F8E5M2, number.F16, number.BF16, number.F32, number.F64, number.F8E4M3FN, number.F4E2M1FN} {
		all = append(all, c.FloatType(f))
	}
	return sample.Distinct(append(all, c.IndexType()))
}

// spelledTypes returns the types that the rule or its ops fix.
func (s *Sketch) spelledTypes() (types []ir.Type) {
	for _, c := range s.classes {
		if c.fixed != nil {
			types = append(types, c.fixed)
		}
	}
	for _, a := range s.literals {
		if a, ok := a.(*ir.TypeAttr); ok {
			types = append(types, a.Value)
		}
	}
	return types
}

func (s *Sketch) spelledIntegers() (integers []number.Int) {
	for _, a := range s.literals {
		if a, ok := a.(*ir.IntegerAttr); ok {
			integers = append(integers, number.Int(a.Value))
		}
	}
	return integers
}

// shapes returns a type of each shape to try. Ops work on each element apart, so small ones will do.
func (s *Sketch) shapes() (shapes []ir.Type) {
	c := s.context
	for _, t := range s.spelledTypes() {
		if ir.ShapeOf(t) != nil {
			shapes = append(shapes, c.WithElement(t, c.I1()))
		}
	}
	tensor := func(dims ...int64) ir.Type { return c.TensorType(ir.Shape{Dims: dims, Elem: c.I1()}, nil) }
	return sample.Distinct(append(shapes, c.VectorType([]int64{2}, c.I1(), nil), tensor(2), tensor(ir.Dynamic)))
}

// Typings returns the valid ways to give the sketch types that are to be tried, the
// smallest first. isAll reports whether the rule admits no others.
func (s *Sketch) Typings(ctx context.Context) (typings []*Typing, isAll bool) {
	open, elements := s.openClasses(), s.elements()
	seen := map[ir.Type]bool{}
	add := func(types []ir.Type) {
		a, key := assignment{}, s.context.TupleType(types...)
		for i, c := range open {
			a[c] = types[i]
		}
		if !seen[key] && ctx.Err() == nil {
			seen[key] = true
			if t := s.newTyping(s.complete(a)); t != nil && t.isValid() {
				typings = append(typings, t)
			}
		}
	}
	for _, types := range combinations(open, elements, func(t ir.Type) ir.Type { return t }) {
		add(types)
	}
	if len(typings) > 0 { // the scalars have tried each width
		spelled := s.spelledTypes()
		elements = slices.DeleteFunc(elements, func(t ir.Type) bool {
			return !slices.Contains([]string{"i1", "i4", "i32", "index", "f16", "f32"}, t.String()) &&
				!slices.ContainsFunc(spelled, func(other ir.Type) bool { return ir.ElementType(other) == t })
		})
	}
	for _, shape := range s.shapes() {
		for _, types := range combinations(open, elements, func(t ir.Type) ir.Type { return s.context.WithElement(shape, t) }) {
			add(types)
			for i, t := range types { // one condition may choose between whole vectors
				if t == shape {
					add(slices.Concat(types[:i], []ir.Type{s.context.I1()}, types[i+1:]))
				}
			}
		}
	}
	slices.SortStableFunc(typings, func(a, b *Typing) int { return cmp.Compare(a.size, b.size) })
	return typings, !slices.ContainsFunc(open, func(c *class) bool { return !s.isCondition(c) })
}

// isCondition reports whether c can only be i1, as the condition that selects between scalars.
func (s *Sketch) isCondition(c *class) bool {
	if c.shapedLike == nil {
		return false
	}
	t := s.complete(assignment{}).of(c.shapedLike)
	return t != nil && ir.ShapeOf(t) == nil
}

// combinations returns a type for each class, with as many distinct ones as there is room for.
func combinations(classes []*class, elements []ir.Type, shape func(ir.Type) ir.Type) (all [][]ir.Type) {
	options := make([][]ir.Type, len(classes))
	for i, c := range classes {
		for _, element := range elements {
			if t := shape(element); c.admits(t) {
				options[i] = append(options[i], t)
			}
		}
		if options[i] == nil {
			return nil
		}
	}
	var extend func(chosen, distinct []ir.Type, room int)
	steps := 0 // which bounds dead ends too
	isFull := func() bool { return len(all) > maxAssignments || steps > 100*maxAssignments }
	extend = func(chosen, distinct []ir.Type, room int) {
		if len(chosen) == len(classes) {
			all = append(all, slices.Clone(chosen))
			return
		}
		steps++
		next := options[len(chosen)]
		for _, t := range next {
			switch {
			case isFull():
			case len(next) == 1 || slices.Contains(distinct, t):
				extend(append(chosen, t), distinct, room)
			case len(distinct) < room:
				extend(append(chosen, t), append(distinct, t), room)
			}
		}
	}
	var fewer [][]ir.Type
	for room := 1; room <= maxDistinct; room++ {
		all, steps = nil, 0
		if extend(nil, nil, room); isFull() && fewer != nil {
			return fewer
		}
		fewer = all
	}
	return all
}

// Size orders types as counterexamples should come: narrow before wide, usual floats
// before those that lack an infinity, and scalars before shaped types.
func Size(t ir.Type) int {
	size, _ := ir.BitWidth(ir.ElementType(t))
	switch element := ir.ElementType(t).(type) {
	case *ir.IndexType:
		size++
	case *ir.FloatType:
		if !element.Format.HasInf() {
			size += 1 << 10
		}
	}
	if ir.ShapeOf(t) != nil {
		size += 1 << 14
	}
	return size
}
