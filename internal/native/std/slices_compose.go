package std

import (
	"math/big"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// composable reports whether two slices can be made one, and returns the dimensions that inner keeps.
func composable(outer, inner *ir.Operation) (kept []int64, ok bool) {
	_, isSlice := ir.InterfaceOf[interfaces.Subslice](outer.Interfaces())
	slicing, ok := ir.InterfaceOf[interfaces.Subslice](inner.Interfaces())
	if !isSlice || !ok || !verify.IsSound(outer) || !verify.IsSound(inner) || outer.Operand(0) != inner.Result(0) {
		return nil, false
	}
	if kept, ok = slicing.Kept(inner); !ok {
		return nil, false
	}
	// Code that never runs may be out of bounds, which must not become static. So a
	// trial comes first, which creates nothing.
	trial := indexArithmetic{emit: func(_ string, _, _ shaped.Index) *ir.Value { return outer.Result(0) }}
	s := trial.compose(shaped.SliceOf(outer), shaped.SliceOf(inner), kept)
	isNegative := func(n int64) bool { return n < 0 && n != ir.Dynamic }
	return kept, !trial.overflowed && !slices.ContainsFunc(s.Offsets.Static, isNegative) && s.Fits(shaped.Of(inner.Operand(0)).Dims)
}

func composeSlices(c invocation) []call.Handle {
	outer, inner := c.op(0), c.op(1)
	kept, ok := composable(outer, inner)
	if !ok {
		return nil
	}
	inIR := indexArithmetic{emit: func(name string, a, b shaped.Index) *ir.Value {
		operands := []*ir.Value{a.Materialize(c.Rewriter, outer.Location()), b.Materialize(c.Rewriter, outer.Location())}
		return rewrite.Value(c.Rewriter, name, outer.Location(), c.Context.IndexType(), operands)
	}}
	s := inIR.compose(shaped.SliceOf(outer), shaped.SliceOf(inner), kept)
	return c.mixedResults(s.Offsets, s.Sizes, s.Strides)
}

// An indexArithmetic computes what is static, and emits an op for the rest.
type indexArithmetic struct {
	emit       func(name string, a, b shaped.Index) *ir.Value
	overflowed bool
}

// compose returns the slice outer of the slice inner, of which it sees only the kept dimensions.
func (x *indexArithmetic) compose(outer, inner shaped.Slice, kept []int64) shaped.Slice {
	offsets, sizes, strides := inner.Offsets.Entries(), inner.Sizes.Entries(), inner.Strides.Entries()
	outerOffsets, outerSizes, outerStrides := outer.Offsets.Entries(), outer.Sizes.Entries(), outer.Strides.Entries()
	for i, dim := range kept {
		offsets[dim] = x.add(offsets[dim], x.mul(outerOffsets[i], strides[dim]))
		sizes[dim], strides[dim] = outerSizes[i], x.mul(outerStrides[i], strides[dim])
	}
	return shaped.Slice{Offsets: shaped.ListOf(offsets), Sizes: shaped.ListOf(sizes), Strides: shaped.ListOf(strides)}
}

func (x *indexArithmetic) add(a, b shaped.Index) shaped.Index {
	return x.apply(arith.AddI, (*big.Int).Add, shaped.Index{Static: 0}, a, b)
}

func (x *indexArithmetic) mul(a, b shaped.Index) shaped.Index {
	if zero := (shaped.Index{}); a == zero || b == zero {
		return zero
	}
	return x.apply(arith.MulI, (*big.Int).Mul, shaped.Index{Static: 1}, a, b)
}

func (x *indexArithmetic) apply(name string, exact func(result, a, b *big.Int) *big.Int, neutral, a, b shaped.Index) shaped.Index {
	switch {
	case a == neutral:
		return b
	case b == neutral:
		return a
	case a.Value != nil || b.Value != nil:
		return shaped.Index{Value: x.emit(name, a, b)}
	}
	n := exact(new(big.Int), big.NewInt(a.Static), big.NewInt(b.Static))
	x.overflowed = x.overflowed || !n.IsInt64() || n.Int64() == ir.Dynamic
	return shaped.Index{Static: n.Int64()}
}
