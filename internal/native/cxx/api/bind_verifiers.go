package api

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// bindVerifiers gives C++ the verifiers of interfaces that the built-in dialects use.
func (b bindings) bindVerifiers() {
	b.in("pdl", methods{
		"hasInterface":      fn2(func(op operation, class string) bool { return op.Interfaces().Has(class) }),
		"verifyDeclaration": verifying(func(_ *Run, op operation, _ []cell) error { return verify.Declaration(op) }),
		"verifySignatureAttrs": verifying(func(_ *Run, op operation, a []cell) error {
			return verify.SignatureAttrs(op, a[0].N != 0, orNull[*ir.ArrayAttr](a[1]), int(a[2].N))
		}),
		"verifyEntryBlock": verifying(func(r *Run, op operation, a []cell) error { return verify.EntryBlock(op, sliceOf[ir.Type](r, a[0])) }),
		"verifySuccessor": verifying(func(r *Run, op operation, a []cell) error {
			return verify.Successor(op, checkIndex(int(a[0].N), op.NumSuccessors()), int(a[1].N), spanOf(op, a[2], a[3]), r.typeTest(a[4]))
		}),
		"verifyWeights": verifying(func(r *Run, op operation, a []cell) error {
			return verify.Weights(op, a[0].N != 0, sliceOf[int64](r, a[1]))
		}),
		"verifyEdge": verifying(func(r *Run, op operation, a []cell) error {
			edge := interfaces.Edge{From: Decode[operation](r, a[0]), To: int(a[2].Int()), Inputs: sliceOf[value](r, a[3])}
			return regionbranch.VerifyEdge(op, edge, sliceOf[value](r, a[1]), r.typeTest(a[4]))
		}),
		"verifyCarried": verifying(func(r *Run, op operation, a []cell) error {
			var results []value
			if a[3].N != 0 {
				results = sliceOf[value](r, a[4])
			}
			return regionbranch.VerifyCarried(op, sliceOf[value](r, a[0]), sliceOf[value](r, a[1]), sliceOf[value](r, a[2]), results)
		}),
		"verifyInits": verifying(func(_ *Run, op operation, a []cell) error { return interfaces.VerifyInits(op, spanOf(op, a[0], a[1])) }),
		"verifySlice": verifying(func(r *Run, op operation, a []cell) error {
			list := func(i int) shaped.List {
				return shaped.List{Static: sliceOf[int64](r, a[i]), Values: sliceOf[value](r, a[i+1])}
			}
			return shaped.Slice{Offsets: list(2), Sizes: list(4), Strides: list(6)}.Verify(op, int(a[0].N), int(a[1].N))
		}),
		"verifyIndexList": verifying(func(r *Run, op operation, a []cell) error {
			return format.VerifyIndexList(op, Decode[string](r, a[0]), int(a[1].N), sliceOf[value](r, a[3]), sliceOf[int64](r, a[2]))
		}),
	})
}

// verifying makes a native of a check of an op, which gets the arguments after that.
func verifying(check func(*Run, operation, []cell) error) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return run.Bool(r.passes(check(r, Decode[operation](r, a[0]), a[1:])))
	}
}

func spanOf(op operation, start, count cell) ir.Span {
	checkIndex(int(start.N+count.N), op.NumOperands()+1)
	return ir.Span{Start: int(start.N), End: int(start.N + count.N)}
}

// typeTest returns a function of C++ that compares two types.
func (r *Run) typeTest(function cell) func(a, b ir.Type) bool {
	return func(a, b ir.Type) bool { return r.Invoke(function.P, a, b) == true }
}
