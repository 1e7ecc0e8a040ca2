package tensor

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// dimPatterns returns the one canonicalization of scf that is rooted at a tensor op.
func dimPatterns() []ir.Pattern {
	return []ir.Pattern{{Name: "DimOfForallOp", Root: dim, Benefit: 1, Rewrite: measureOutput}}
}

// dim (scf.forall shared_outs(%o = %t)) -> dim %t
func measureOutput(r *ir.Rewriter, op *ir.Operation) bool {
	result := op.Operand(0)
	output := interfaces.TiedInit(result)
	if output == nil || !interfaces.LoopLike.In(result.DefiningOp().Interfaces()) {
		return false
	}
	r.Modify(op, func() { op.SetOperand(0, output) })
	return true
}
