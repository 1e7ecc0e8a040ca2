package shaped

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// SliceFormat spells [offsets] [sizes] [strides], right after an operand.
const SliceFormat = " `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)" +
	" custom<DynamicIndexList>($strides, $static_strides) "

// Sliced completes def with offsets, sizes and strides, after its other operands.
func Sliced(c *ir.Context, def ir.OpDef) *ir.OpDef {
	for _, name := range []string{"offsets", "sizes", "strides"} {
		def.Operands = append(def.Operands, constraint.Variadic(name, constraint.Index(c)))
		def.Attrs = append(def.Attrs, constraint.Required("static_"+name, constraint.DenseArrayAttr(c, 64)))
	}
	def.Traits |= ir.AttrSizedOperands
	if !interfaces.OffsetSizeAndStride.In(def.Interfaces) {
		def.Interfaces = append(slices.Clip(def.Interfaces), interfaces.OffsetSizeAndStride)
	}
	def.Directives = []ir.Directive{format.DynamicIndexList()}
	return &def
}

// A Slice picks evenly spaced elements along each dimension.
type Slice struct{ Offsets, Sizes, Strides List }

// SliceOf returns the slice of an op that Sliced defined.
func SliceOf(op *ir.Operation) Slice {
	return Slice{
		Offsets: List{Ints(op, "static_offsets"), op.Group("offsets")},
		Sizes:   List{Ints(op, "static_sizes"), op.Group("sizes")},
		Strides: List{Ints(op, "static_strides"), op.Group("strides")},
	}
}

// State describes an op that Sliced defined, with one result if t is not nil.
// Each of its other operands is a group of its own.
func (s Slice) State(name *ir.OpName, loc ir.Location, t ir.Type, others ...*ir.Value) *ir.OpState {
	state := &ir.OpState{Name: name, Loc: loc}
	if t != nil {
		state.Types = []ir.Type{t}
	}
	state.AddGroups(append(slices.Collect(slices.Chunk(others, 1)), s.Offsets.Values, s.Sizes.Values, s.Strides.Values)...)
	state.Set("static_offsets", s.Offsets.Attr(name.Context()))
	state.Set("static_sizes", s.Sizes.Attr(name.Context()))
	state.Set("static_strides", s.Strides.Attr(name.Context()))
	return state
}

// Equal reports whether two slices are written alike.
func (s Slice) Equal(t Slice) bool {
	return s.Offsets.Equal(t.Offsets) && s.Sizes.Equal(t.Sizes) && s.Strides.Equal(t.Strides)
}

// IsPrefix reports whether s starts at the origin and skips nothing.
func (s Slice) IsPrefix() bool { return s.Offsets.AllAre(0) && s.Strides.AllAre(1) }

// Covers reports whether s is known to be all of a shape.
func (s Slice) Covers(shape *ir.Shape) bool {
	return shape.IsStatic() && s.IsPrefix() && slices.Equal(s.Sizes.Constants(), shape.Dims)
}

// Verify checks that s has so many offsets, and a size and a stride for each of rank dimensions.
func (s Slice) Verify(op *ir.Operation, offsets, rank int) error {
	type part struct {
		List
		name string
		want int
	}
	offset, size, stride := part{s.Offsets, "offset", offsets}, part{s.Sizes, "size", rank}, part{s.Strides, "stride", rank}
	for _, p := range []part{size, stride, offset} {
		if dynamic := NumDynamic(p.Static); len(p.Values) != dynamic {
			return op.PlainErrorf("expected the number of '%ss' to match the number of dynamic entries in 'static_%[1]ss' (%d vs %d)",
				p.name, len(p.Values), dynamic)
		}
	}
	const unequal = "expected mixed %ss rank to match mixed %ss rank (%d vs %d) so the rank of the result type is well-formed."
	if single := offsets == 1 && len(offset.Static) == 1; !single && len(offset.Static) != len(size.Static) {
		return op.PlainErrorf(unequal, offset.name, size.name, len(offset.Static), len(size.Static))
	}
	if len(size.Static) != len(stride.Static) {
		return op.PlainErrorf(unequal, size.name, stride.name, len(size.Static), len(stride.Static))
	}
	for _, p := range []part{offset, size, stride} {
		if err := format.VerifyIndexList(op, p.name, p.want, p.Values, p.Static); err != nil {
			return err
		}
	}
	for _, p := range []part{offset, size} {
		for _, n := range p.Static {
			if n < 0 && n != ir.Dynamic {
				return op.PlainErrorf("expected %ss to be non-negative, but got %d", p.name, n)
			}
		}
	}
	return nil
}

// VerifyBounds checks that what is static of s lies within dims.
func (s Slice) VerifyBounds(op *ir.Operation, dims []int64) error {
	if fault := s.overrun(dims); fault != "" {
		return op.PlainErrorf("%s", fault)
	}
	return nil
}

// Fits reports whether what is static of s lies within dims.
func (s Slice) Fits(dims []int64) bool { return s.overrun(dims) == "" }

// overrun says how s leaves dims, or returns "".
func (s Slice) overrun(dims []int64) string {
	for i, dim := range dims {
		offset, size, stride := s.Offsets.Static[i], s.Sizes.Static[i], s.Strides.Static[i]
		switch last := offset + (size-1)*stride; {
		case dim == ir.Dynamic || offset == ir.Dynamic:
		case offset >= dim:
			return fmt.Sprintf("offset %d is out-of-bounds: %d >= %d", i, offset, dim)
		case size != ir.Dynamic && stride != ir.Dynamic && last >= dim:
			return fmt.Sprintf("slice along dimension %d runs out-of-bounds: %d >= %d", i, last, dim)
		}
	}
	return ""
}

// FoldConstants makes constant operands static: offsets and sizes that are not negative, and
// the strides that accepts takes. As in MLIR, it stops after the first list that changes.
func (s Slice) FoldConstants(accepts func(stride int64) bool) (_ Slice, changed bool) {
	if s.Offsets, changed = s.Offsets.FoldConstants(NonNegative); changed {
		return s, true
	}
	if s.Sizes, changed = s.Sizes.FoldConstants(NonNegative); changed {
		return s, true
	}
	s.Strides, changed = s.Strides.FoldConstants(accepts)
	return s, changed
}

// HasConstantOperand reports whether an offset, size or stride is a constant that is not yet static.
func (s Slice) HasConstantOperand() bool {
	return slices.ContainsFunc(slices.Concat(s.Offsets.Values, s.Sizes.Values, s.Strides.Values),
		func(v *ir.Value) bool { return v.DefinedBy(arith.Constant) != nil })
}
