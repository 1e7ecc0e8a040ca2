package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func setOf(op *ir.Operation) *affinemap.Set { return ir.AttrAs[*affinemap.Set](op, condition) }

// conditionOf returns the left sides of the constraints of an affine.if.
func conditionOf(op *ir.Operation) affinemap.Applied {
	return affinemap.Applied{Map: affinemap.SetAsMap(op.Context(), setOf(op)), Operands: op.Operands()}
}

// affine.if #set(%i)[%n] -> f32 { ... } else { ... }
func parseIf(p ir.OpParser, s *ir.OpState) {
	set := format.AttrOfKind[*affinemap.Set](p, nil)
	s.Set(condition, set)
	s.Operands = parseInputsOf(p, s, "integer set", set.Dims, set.Symbols)
	s.Types = format.ArrowTypes(p)
	if format.Body(p, s); p.Accept("else") {
		format.Body(p, s)
	} else {
		s.Regions = append(s.Regions, new(ir.Region))
	}
	format.AttrDict(p, s)
}

func printIf(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	printApplied(p, setOf(op), setOf(op).Dims, op.Operands())
	format.PrintArrowTypes(p, ir.TypesOf(op.Results()))
	format.PrintBody(p, op.Region(0))
	if op.Region(1).Entry() != nil {
		p.Text(" else")
		format.PrintBody(p, op.Region(1))
	}
	printAttrs(p, op)
}

// ifEdges lead from each yield to the results, and so does one with no values if there is no else.
func ifEdges(op *ir.Operation) interfaces.Edges {
	edges := interfaces.ReturnEdges(op)
	if op.Region(1).Entry() == nil {
		past := interfaces.Edge{From: op, First: op.NumOperands(), To: interfaces.ToParent, Inputs: op.Results()}
		return interfaces.EdgesOf(append([]interfaces.Edge{past}, edges.All()...)...)
	}
	return edges
}

func verifyIf(op *ir.Operation) error {
	a := conditionOf(op)
	if len(a.Operands) != numInputs(a.Map) {
		return op.Errorf("operand count and condition integer set dimension and symbol count must match")
	}
	return verifyOperands(op, a)
}

func verifyYield(op *ir.Operation) error {
	switch parent := op.Parent(); {
	case !parent.Is(ForOp) && !parent.Is(IfOp) && !parent.Is(ParallelOp):
		return op.Errorf("only terminates affine.if/for/parallel regions")
	case parent.NumResults() != op.NumOperands():
		return op.Errorf("parent of yield must have same number of results as the yield operands")
	case !slices.Equal(ir.TypesOf(parent.Results()), ir.TypesOf(op.Operands())):
		return op.Errorf("types mismatch between yield op and its parent")
	}
	return nil
}

// if (d0 >= 0)(apply (d0 - 1)(i)) -> if (d0 - 1 >= 0)(i)
func foldIf(op *ir.Operation, _ []ir.Attribute) ([]ir.Folded, bool) {
	b, old := newAlgebra(op.Context()), conditionOf(op)
	a := old
	if slices.ContainsFunc(a.Operands, isApplied) {
		a = b.compose(a)
	}
	a = b.canonicalize(a)
	if !a.Equal(old) {
		op.SetAttr(condition, affinemap.MapAsSet(b.Context, a.Map, setOf(op)))
		op.SetOperands(a.Operands...)
	}
	return b.inPlace(!a.Equal(old))
}

func ifPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "SimplifyDeadElse", Rewrite: dropEmptyElse},
		ir.Pattern{Name: "AlwaysTrueOrFalseIf", Rewrite: takeKnownBranch})
}

// if { ... } else {} -> if { ... }
func dropEmptyElse(r *ir.Rewriter, op *ir.Operation) bool {
	other := op.Region(1).Entry()
	if other == nil || other.First() != other.Last() || op.NumResults() > 0 {
		return false
	}
	r.Modify(op, func() { r.EraseBlock(other) })
	return true
}

// if (0 == 0) { a } else { b } -> a; if (1 == 0) { a } else { b } -> b
func takeKnownBranch(r *ir.Rewriter, op *ir.Operation) bool {
	constraints := setOf(op).Constraints
	if len(constraints) != 1 || !constraints[0].Equality {
		return false
	}
	e := constraints[0].Expr
	if e.Kind != ir.AffineConstant || e.Value != 0 && e.Value != 1 {
		return false
	}
	if taken := op.Region(int(e.Value)).Entry(); taken != nil {
		rewrite.Inline(r, op, taken)
	} else {
		r.Erase(op)
	}
	return true
}
