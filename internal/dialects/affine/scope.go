package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A scope is the region of an op with the trait AffineScope. Its symbols are the values
// that stay the same throughout it. Its dimensions may depend on affine loops too.
type scope struct {
	region *ir.Region // nil outside of any
	// lenient allows that an unregistered op may be a scope, a constant or pure.
	lenient       bool
	symbols, dims answers
}

// answers remembers a property of values, so that shared and cyclic definitions are followed once.
type answers struct {
	asked int
	known map[*ir.Value]bool
}

func (a *answers) get(v *ir.Value, compute func() bool) bool {
	const few = 8 // which most ops ask, and which are not worth a map
	if a.asked++; a.asked <= few {
		return compute()
	}
	if answer, ok := a.known[v]; ok {
		return answer
	}
	if a.known == nil {
		a.known = map[*ir.Value]bool{}
	}
	a.known[v] = false
	a.known[v] = compute()
	return a.known[v]
}

// scopeOf returns the nearest scope around op.
func scopeOf(op *ir.Operation) *scope { return &scope{region: regionAround(op, (*ir.Operation).Has)} }

// verifyingScope is scopeOf for verifiers, which refuse only what is surely wrong.
func verifyingScope(op *ir.Operation) *scope {
	return &scope{region: regionAround(op, (*ir.Operation).MayHave), lenient: true}
}

func regionAround(op *ir.Operation, has func(*ir.Operation, ir.Trait) bool) *ir.Region {
	for ; op.Parent() != nil; op = op.Parent() {
		if has(op.Parent(), ir.AffineScope) {
			return op.ParentRegion()
		}
	}
	return nil
}

// isDim reports whether v is a dimension where it is defined.
func isDim(v *ir.Value) bool { return homeOf(v).isDim(v) }

// isSymbol reports whether v is a symbol where it is defined.
func isSymbol(v *ir.Value) bool { return homeOf(v).isSymbol(v) }

func homeOf(v *ir.Value) *scope {
	switch {
	case isTopLevel(v):
		return &scope{region: v.Region()}
	case v.DefiningOp() != nil:
		return scopeOf(v.DefiningOp())
	}
	return &scope{}
}

func isTopLevel(v *ir.Value) bool {
	parent := v.Block().Parent()
	return parent != nil && parent.Has(ir.AffineScope)
}

func (s *scope) isSymbol(v *ir.Value) bool {
	op := v.DefiningOp()
	switch {
	case shaped.IsNotIndex(v):
		return false
	case s.isAtOrAbove(v):
		return true
	case op == nil:
		return false
	case v.Constant() != nil, s.lenient && op.Def() == nil:
		return true
	}
	return s.symbols.get(v, func() bool {
		return op.IsPure() && shaped.All(op.Operands(), s.isSymbol) || isSize(op) && s.isFixedSize(op)
	})
}

func (s *scope) isDim(v *ir.Value) bool {
	op := v.DefiningOp()
	switch {
	case shaped.IsNotIndex(v):
		return false
	case op == nil:
		return loopOf(v) != nil || v.Block().Parent().Is(ParallelOp) || s.isSymbol(v)
	case s.isSymbol(v):
		return true
	}
	return (op.Is(ApplyOp) || op.Is(DelinearizeOp) || op.Is(LinearizeOp)) &&
		s.dims.get(v, func() bool { return shaped.All(op.Operands(), s.isDim) })
}

// isAtOrAbove reports whether v is defined right in the scope's region, or in one around it.
func (s *scope) isAtOrAbove(v *ir.Value) bool {
	for r := s.region; r != nil; r = r.ParentRegion() {
		if r == v.Region() {
			return true
		}
		if r.Parent().Has(ir.IsolatedFromAbove) {
			break
		}
	}
	return false
}

// isSize reports whether op takes a shaped value and a number, and gives that size of it.
func isSize(op *ir.Operation) bool {
	return interfaces.ShapedDim.In(op.Interfaces()) && op.NumOperands() == 2
}

// isFixedSize reports whether the size that op gives is that of a top-level value,
// or one that a new buffer or view has as a constant or a symbol.
func (s *scope) isFixedSize(op *ir.Operation) bool {
	source, i := op.Operand(0), shaped.Constant(op.Operand(1))
	if isTopLevel(source) || s.lenient && source.Block().Parent().MayHave(ir.AffineScope) {
		return true
	}
	maker := source.DefiningOp()
	for maker.Is(memref.Cast) && !shaped.Of(maker.Operand(0)).Unranked && isOrdered(maker) {
		maker = maker.Operand(0).DefiningOp()
	}
	var sizes []*ir.Value
	switch {
	case maker.Is(memref.Alloc):
		sizes = maker.Group("dynamicSizes")
	case maker.Is(memref.View), maker.Is(memref.Subview):
		sizes = maker.Group("sizes")
	default:
		return false
	}
	dims := shaped.Of(maker.Result(0)).Dims
	if i < 0 || i >= int64(len(dims)) {
		return false
	}
	k := shaped.NumDynamic(dims[:i])
	return dims[i] != ir.Dynamic || k < len(sizes) && s.isSymbol(sizes[k])
}

// isOrdered reports whether op follows the ops that it uses, as it need not in a graph.
// A cycle has an op that does not, so a walk over ordered ops ends.
func isOrdered(op *ir.Operation) bool {
	return !op.ParentRegion().IsGraph() || !slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool {
		producer := v.DefiningOp()
		return producer != nil && producer.Block() == op.Block() && !producer.IsBefore(op)
	})
}

// loopOf returns the affine.for whose induction variable v is, or nil.
func loopOf(v *ir.Value) *ir.Operation {
	if parent := v.Block().Parent(); v.DefiningOp() == nil && v.Index() == 0 && parent.Is(ForOp) {
		return parent
	}
	return nil
}

// hasDimAsSymbol reports whether a symbol of a changes with an affine loop, which affine.apply forbids.
func hasDimAsSymbol(at *ir.Operation, a affinemap.Applied) bool {
	lenient, strict := verifyingScope(at), scopeOf(at)
	return slices.ContainsFunc(a.Symbols(), func(v *ir.Value) bool { return !lenient.isSymbol(v) && strict.isDim(v) })
}

// verifyCount checks that a has an operand for each input.
func verifyCount(op *ir.Operation, a affinemap.Applied) error {
	if len(a.Operands) != numInputs(a.Map) {
		return op.Errorf("operand count and affine map dimension and symbol count must match")
	}
	return nil
}

// verifyOperands checks that the operands of each map are fit to be its dimensions and symbols.
func verifyOperands(op *ir.Operation, maps ...affinemap.Applied) error {
	s := verifyingScope(op)
	for _, a := range maps {
		if err := verifyCount(op, a); err != nil {
			return err
		}
		if !shaped.All(a.Dims(), s.isDim) {
			return op.Errorf("operand cannot be used as a dimension id")
		}
		if !shaped.All(a.Symbols(), s.isSymbol) {
			return op.Errorf("operand cannot be used as a symbol")
		}
	}
	return nil
}

func numInputs(m *affinemap.Map) int { return m.Dims + m.Symbols }
