package shaped

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Reshapes names a dialect's expand_shape, collapse_shape and cast.
type Reshapes struct{ Expand, Collapse, Cast string }

// ExpandPatterns returns the patterns that join an expand_shape with the reshape before it, and then own.
func (d Reshapes) ExpandPatterns(own ...ir.Pattern) []ir.Pattern {
	return rewrite.Patterns(append([]ir.Pattern{
		{Name: "ComposeReassociativeReshapeOps", Rewrite: d.expandOfExpand},
		{Name: "ComposeExpandOfCollapseOp", Rewrite: d.expandOfCollapse},
	}, own...)...)
}

// CollapsePatterns is ExpandPatterns for a collapse_shape.
func (d Reshapes) CollapsePatterns(own ...ir.Pattern) []ir.Pattern {
	return rewrite.Patterns(append([]ir.Pattern{
		{Name: "ComposeReassociativeReshapeOps", Rewrite: d.collapseOfCollapse},
		{Name: "ComposeCollapseOfExpandOp", Rewrite: d.collapseOfExpand},
	}, own...)...)
}

// NewExpand inserts an expand_shape to the given sizes.
func (d Reshapes) NewExpand(r *ir.Rewriter, loc ir.Location, t ir.Type, source *ir.Value, groups Groups, sizes List) *ir.Value {
	return rewrite.Value(r, d.Expand, loc, t, append([]*ir.Value{source}, sizes.Values...),
		groups.Attr(r.Context()), ir.NamedAttr{Name: StaticOutputShape, Value: sizes.Attr(r.Context())})
}

// NewCollapse inserts a collapse_shape.
func (d Reshapes) NewCollapse(r *ir.Rewriter, loc ir.Location, t ir.Type, source *ir.Value, groups Groups) *ir.Value {
	return rewrite.Value(r, d.Collapse, loc, t, []*ir.Value{source}, groups.Attr(r.Context()))
}

// OutputShape returns the sizes that an expand_shape was given.
func OutputShape(op *ir.Operation) List {
	return List{Static: Ints(op, StaticOutputShape), Values: op.Group("output_shape")}
}

// A chain is two reshapes in a row.
type chain struct {
	inner, outer *ir.Operation
	source       *ir.Value
	from, to     *ir.Shape
}

// chainOf returns the chain of a reshape of the given name and op, if none of their types has a layout.
func chainOf(name string, op *ir.Operation) (c chain, ok bool) {
	inner := op.Operand(0).DefinedBy(name)
	if inner == nil || inner == op || hasLayout(inner.Operand(0)) || hasLayout(op.Operand(0)) || hasLayout(op.Result(0)) {
		return c, false
	}
	return chain{inner, op, inner.Operand(0), Of(inner.Operand(0)), Of(op.Result(0))}, true
}

func hasLayout(v *ir.Value) bool {
	t, ok := v.Type().(*ir.MemRefType)
	return ok && !IsIdentityLayout(t.Layout)
}

// expandInstead replaces a chain with one expand_shape.
func (d Reshapes) expandInstead(r *ir.Rewriter, c chain, groups Groups, sizes List) {
	r.Replace(c.outer, d.NewExpand(r, c.outer.Location(), c.outer.Result(0).Type(), c.source, groups, sizes))
}

// collapseInstead replaces a chain with one collapse_shape.
func (d Reshapes) collapseInstead(r *ir.Rewriter, c chain, groups Groups) {
	r.Replace(c.outer, d.NewCollapse(r, c.outer.Location(), c.outer.Result(0).Type(), c.source, groups))
}

// expand(expand(x)) -> expand(x)
func (d Reshapes) expandOfExpand(r *ir.Rewriter, op *ir.Operation) bool {
	c, ok := chainOf(d.Expand, op)
	if !ok || c.from.Rank() == Of(op.Operand(0)).Rank() {
		return false
	}
	d.expandInstead(r, c, Reassociation(op).then(Reassociation(c.inner)), OutputShape(op))
	return true
}

// collapse(collapse(x)) -> collapse(x)
func (d Reshapes) collapseOfCollapse(r *ir.Rewriter, op *ir.Operation) bool {
	c, ok := chainOf(d.Collapse, op)
	if !ok || c.to.Rank() == Of(op.Operand(0)).Rank() {
		return false
	}
	d.collapseInstead(r, c, Reassociation(c.inner).then(Reassociation(op)))
	return true
}

// collapse(expand(x)) -> collapse(x), expand(x) or cast(x), if the groups of one divide those of the other
func (d Reshapes) collapseOfExpand(r *ir.Rewriter, op *ir.Operation) bool {
	c, ok := chainOf(d.Expand, op)
	if !ok || c.source.Type() == op.Result(0).Type() || Reassociation(c.inner).HasEmpty() {
		return false
	}
	fine, coarse := Reassociation(op), Reassociation(c.inner)
	if c.from.Rank() > c.to.Rank() {
		fine, coarse = coarse, fine
	}
	switch groups, ok := fine.until(coarse); {
	case !ok:
		return false
	case c.from.Rank() > c.to.Rank():
		d.collapseInstead(r, c, groups)
	case c.from.Rank() == c.to.Rank():
		r.ReplaceWithNew(op, d.Cast, []*ir.Value{c.source})
	default:
		given := OutputShape(c.inner).Entries()
		sizes := make([]Index, len(fine))
		for i, group := range fine {
			sizes[i] = product(r, op.Location(), Pick(given, group))
		}
		d.expandInstead(r, c, groups, ListOf(sizes))
	}
	return true
}

// product multiplies the factors that are not constant, and then that by the rest.
func product(r *ir.Rewriter, loc ir.Location, factors []Index) Index {
	result, scale := Index{}, int64(1)
	times := func(v *ir.Value) {
		if result.Value != nil {
			v = rewrite.Value(r, arith.MulI, loc, v.Type(), []*ir.Value{result.Value, v})
		}
		result.Value = v
	}
	for _, factor := range factors {
		if n := factor.Constant(); n != ir.Dynamic {
			scale *= n
		} else {
			times(factor.Value)
		}
	}
	if result.Value == nil {
		return Index{Static: scale}
	}
	if scale != 1 {
		times(Index{Static: scale}.Materialize(r, loc))
	}
	return result
}

// expand(collapse(x)) -> collapse(x) or expand(x), if the sizes at one end collapse to those at the other
func (d Reshapes) expandOfCollapse(r *ir.Rewriter, op *ir.Operation) bool {
	c, ok := chainOf(d.Collapse, op)
	if !ok || c.from.Rank() == c.to.Rank() || Reassociation(op).HasEmpty() {
		return false
	}
	high, low := grouped{c.from.Dims, Reassociation(c.inner)}, grouped{c.to.Dims, Reassociation(op)}
	if c.from.Rank() < c.to.Rank() {
		high, low = low, high
	}
	switch groups, ok := high.collapseTo(low); {
	case !ok:
		return false
	case slices.ContainsFunc(low.groups, func(group []int64) bool { return hidesSize(Pick(low.dims, group)) }):
		r.Deviate(op, "it joins two reshapes, though beside a size of 0 a dynamic size may come back as another")
		return false
	case c.from.Rank() > c.to.Rank():
		d.collapseInstead(r, c, groups)
	default:
		d.expandInstead(r, c, groups, OutputShape(op))
	}
	return true
}

// grouped is a shape, with the groups that collapse it to some other.
type grouped struct {
	dims   []int64
	groups Groups
}

// collapseTo returns the groups that collapse g to low, which has the same collapsed shape.
func (g grouped) collapseTo(low grouped) (groups Groups, ok bool) {
	if len(g.groups) == 0 {
		return inferGroups(g.dims, low.dims)
	}
	for i, group := range g.groups {
		from, to := Pick(g.dims, group), Pick(low.dims, low.groups[i])
		parts, ok := inferGroups(from, to)
		switch {
		case NumDynamic(from) > 1 && NumDynamic(to) > 1: // their product does not give them away
			return nil, false
		case slices.Equal(from, to):
			groups = slices.AppendSeq(groups, slices.Chunk(group, 1))
		case !ok:
			return nil, false
		}
		for _, part := range parts {
			groups = append(groups, Pick(group, part))
		}
	}
	return groups, true
}
