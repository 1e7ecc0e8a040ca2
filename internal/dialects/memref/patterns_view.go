package memref

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Most patterns on views move what constants and casts tell into the view's type.
// That can bring out a contradiction, in code that need never run.
const contradiction = "it moves into the op what constants and casts tell, though that makes the op invalid"

// newView inserts the one op that build creates to stand for op, and returns its result.
// If it is invalid or cannot be cast to op's type, it is dropped, and the result is nil.
func newView(r *ir.Rewriter, op *ir.Operation, build func() *ir.Value) *ir.Value {
	point := r.Point
	r.Point = ir.InsertPoint{}
	v := build()
	r.Point = point

	view, from, to := v.DefiningOp(), typeOf(v), typeOf(op.Result(0))
	if !constraint.HasValidSizes(from) || !verify.IsSound(view) || !CanCast(from, to) {
		view.SetOperands()
		r.Deviate(op, contradiction)
		return nil
	}
	r.Insert(view)
	return v
}

// refine replaces op with a cast of a newView, and reports whether there is one.
func refine(r *ir.Rewriter, op *ir.Operation, build func() *ir.Value) bool {
	v := newView(r, op, build)
	if v != nil {
		r.ReplaceWithNew(op, Cast, []*ir.Value{v})
	}
	return v != nil
}

// reslice is refine for a subview or a reinterpret_cast.
func reslice(r *ir.Rewriter, op *ir.Operation, t *ir.MemRefType, source *ir.Value, s shaped.Slice) bool {
	return refine(r, op, func() *ir.Value { return r.Create(s.State(op.Name(), op.Location(), t, source)).Result(0) })
}

// replaceWithWhole replaces a view that shows all of source as it is.
func replaceWithWhole(r *ir.Rewriter, op *ir.Operation, source *ir.Value) bool {
	if source.Type() != op.Result(0).Type() {
		source = newView(r, op, func() *ir.Value { return NewCast(r, op.Location(), op.Result(0).Type(), source) })
	}
	if source != nil {
		r.Replace(op, source)
	}
	return source != nil
}

func setSource(r *ir.Rewriter, op *ir.Operation, source *ir.Value) {
	r.Modify(op, func() { op.SetOperand(0, source) })
}

// uncast returns the source of a cast that only erases information, if op's first operand is one, or nil.
func uncast(op *ir.Operation) *ir.Value {
	if cast := op.Operand(0).DefiningOp(); isErasingCast(cast) && cast.Operand(0) != op.Operand(0) {
		return cast.Operand(0)
	}
	return nil
}

func subviewPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "OpWithOffsetSizesAndStridesConstantArgumentFolder", Rewrite: subviewOfConstants},
		ir.Pattern{Name: "SubViewOpMemRefCastFolder", Rewrite: subviewOfCast},
		ir.Pattern{Name: "TrivialSubViewOpFolder", Rewrite: subviewOfAll},
	)
}

// subview(x)[%c1] -> cast(subview(x)[1])
func subviewOfConstants(r *ir.Rewriter, op *ir.Operation) bool {
	source, result := ends(op)
	s, changed := shaped.SliceOf(op).FoldConstants(shaped.AnyConstant)
	if !changed || !s.Fits(source.Dims) || slices.Contains(s.Strides.Static, 0) || HasForeignLayout(source, result) {
		return false
	}
	l, _ := layoutOf(source)
	kept, ok := keptDims(op, l)
	if !ok {
		r.Deviate(op, "it cannot tell from the strides of the source which dimensions the op drops, and goes on with any")
		kept, _ = keptDims(op, l.slice(shaped.SliceOf(op)))
	}
	return reslice(r, op, subviewType(r.Context(), source, s, kept), op.Operand(0), s)
}

// subview(cast(x)) -> cast(subview(x)), once its constants are static
func subviewOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	source, s := uncast(op), shaped.SliceOf(op)
	if source == nil || s.HasConstantOperand() || HasForeignLayout(typeOf(op.Result(0))) {
		return false
	}
	l, _ := layoutOf(typeOf(op.Operand(0)))
	kept, ok := keptDims(op, l)
	if ok && slices.Contains(s.Strides.Static, 0) {
		r.Deviate(op, "it crashes on a stride of 0")
	}
	return ok && reslice(r, op, subviewType(r.Context(), typeOf(source), s, kept), source, s)
}

// subview(x) -> cast(x), if it is all of x
func subviewOfAll(r *ir.Rewriter, op *ir.Operation) bool {
	source, result := ends(op)
	return source.Rank() == result.Rank() && shaped.SliceOf(op).Covers(&source.Shape) && replaceWithWhole(r, op, op.Operand(0))
}

// keptDims returns the dimensions of its source that a subview keeps, going by the
// strides of l. MLIR takes the source's, which need not tell if the subview takes steps.
func keptDims(op *ir.Operation, l layout) (kept []int64, ok bool) {
	reduced, _ := layoutOf(typeOf(op.Result(0)))
	return l.kept(reduced, shaped.SliceOf(op).Sizes.Static)
}

// viewedDims is the hook interfaces.Subslice.Kept.
func viewedDims(op *ir.Operation) (kept []int64, ok bool) {
	if l, strided := layoutOf(typeOf(op.Operand(0))); strided {
		return keptDims(op, l.slice(shaped.SliceOf(op)))
	}
	return nil, false
}

// subviewType returns the type of a slice of source, of which some dimensions are kept.
func subviewType(c *ir.Context, source *ir.MemRefType, s shaped.Slice, kept []int64) *ir.MemRefType {
	l, _ := layoutOf(source)
	return l.slice(s).pick(kept).apply(c, source, shaped.Pick(s.Sizes.Static, kept))
}

func reinterpretCastPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ReinterpretCastOpExtractStridedMetadataFolder", Rewrite: reinterpretBase},
		ir.Pattern{Name: "ReinterpretCastOpConstantFolder", Rewrite: reinterpretConstants},
	)
}

// reinterpret_cast(extract_strided_metadata(x)) -> reinterpret_cast(x), or cast(x) if it puts x together again
func reinterpretBase(r *ir.Rewriter, op *ir.Operation) bool {
	metadata := op.Operand(0).DefinedBy(ExtractStridedMetadata)
	if metadata == nil || metadata.Operand(0) == op.Operand(0) {
		return false
	}
	source, s := metadata.Operand(0), shaped.SliceOf(op)
	parts := make([]shaped.Index, metadata.NumResults()-1)
	for i, n := range staticMetadata(typeOf(source)) {
		if parts[i].Static = n; n == ir.Dynamic {
			parts[i] = shaped.Index{Value: metadata.Result(1 + i)}
		}
	}
	if slices.EqualFunc(parts, slices.Concat(s.Offsets.Entries(), s.Sizes.Entries(), s.Strides.Entries()), shaped.Index.Same) {
		return replaceWithWhole(r, op, source)
	}
	setSource(r, op, source)
	return true
}

// reinterpret_cast(x) to sizes: [%c4] -> cast(reinterpret_cast(x) to sizes: [4])
func reinterpretConstants(r *ir.Rewriter, op *ir.Operation) bool {
	s, changed := shaped.SliceOf(op), false
	for _, list := range []*shaped.List{&s.Offsets, &s.Sizes, &s.Strides} {
		if folded, ok := list.FoldConstants(shaped.AnyConstant); ok {
			*list, changed = folded, true
		}
	}
	if !changed {
		return false
	}
	l := layout{s.Offsets.Static[0], s.Strides.Static}
	return reslice(r, op, l.apply(r.Context(), typeOf(op.Result(0)), s.Sizes.Static), op.Operand(0), s)
}

func reshapes() shaped.Reshapes {
	return shaped.Reshapes{Expand: ExpandShape, Collapse: CollapseShape, Cast: Cast}
}

func expandPatterns() []ir.Pattern {
	return reshapes().ExpandPatterns(ir.Pattern{Name: "ExpandShapeOpMemRefCastFolder", Rewrite: expandOfCast})
}

func collapsePatterns() []ir.Pattern {
	return reshapes().CollapsePatterns(ir.Pattern{Name: "CollapseShapeOpMemRefCastFolder", Rewrite: collapseOfCast})
}

// expand_shape(cast(x)) -> cast(expand_shape(x)), if each static size of x is split into constants
func expandOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	source := uncast(op)
	if source == nil {
		return false
	}
	sizes, _ := shaped.OutputShape(op).FoldConstants(shaped.AnyConstant)
	groups := shaped.Reassociation(op)
	equallyStatic := func(a, b int64) bool { return (a == ir.Dynamic) == (b == ir.Dynamic) }
	if !slices.EqualFunc(typeOf(source).Dims, groups.Collapse(sizes.Static), equallyStatic) {
		return false
	}
	t := expandedType(r.Context(), typeOf(source), groups, sizes.Static)
	if t == op.Result(0).Type() {
		setSource(r, op, source)
		return true
	}
	return refine(r, op, func() *ir.Value { return reshapes().NewExpand(r, op.Location(), t, source, groups, sizes) })
}

// collapse_shape(cast(x)) -> cast(collapse_shape(x))
func collapseOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	source := uncast(op)
	if source == nil {
		return false
	}
	mixesZeroAndDynamic := func(group []int64) bool {
		sizes := shaped.Pick(typeOf(source).Dims, group)
		return slices.Contains(sizes, 0) && slices.Contains(sizes, ir.Dynamic)
	}
	groups := shaped.Reassociation(op)
	t := collapsedType(r.Context(), typeOf(source), groups)
	switch {
	case t == nil:
		r.Deviate(op, contradiction)
		return false
	case slices.ContainsFunc(groups, mixesZeroAndDynamic):
		r.Deviate(op, "it collapses a dynamic size and a 0 to a static 0, which is invalid")
	}
	if t == op.Result(0).Type() {
		setSource(r, op, source)
		return true
	}
	return refine(r, op, func() *ir.Value { return reshapes().NewCollapse(r, op.Location(), t, source, groups) })
}

func viewPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ViewOpShapeFolder", Rewrite: viewOfConstants},
		ir.Pattern{Name: "ViewOpMemrefCastFolder", Rewrite: viewOfCast},
	)
}

// view(x)[shift][%c4] -> cast(view(x)[shift][])
func viewOfConstants(r *ir.Rewriter, op *ir.Operation) bool {
	t, given := typeOf(op.Result(0)), op.Group("sizes")
	entries := shaped.List{Static: t.Dims, Values: given}.Entries()
	for i, size := range entries {
		if size.Value != nil && size.Value.DefinedBy(arith.Constant) != nil {
			entries[i] = shaped.IndexOf(size.Value)
		}
	}
	sizes := shaped.ListOf(entries)
	return len(sizes.Values) < len(given) && refine(r, op, func() *ir.Value {
		return rewrite.Value(r, View, op.Location(), resized(r.Context(), t, sizes.Static), append(op.Operands()[:2], sizes.Values...))
	})
}

// view(cast(x)) -> view(x)
func viewOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	cast := op.Operand(0).DefinedBy(Cast)
	if cast == nil || cast.Operand(0) == op.Operand(0) {
		return false
	}
	v := newView(r, op, func() *ir.Value {
		return rewrite.Value(r, View, op.Location(), op.Result(0).Type(), append(cast.Operands(), op.Operands()[1:]...))
	})
	if v != nil {
		r.Replace(op, v)
	}
	return v != nil
}
