package regionbranch

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Verify checks that the values which flow along each edge fit where they go.
func Verify(op *ir.Operation) error {
	var scratch [8]*ir.Value
	for _, e := range edges(op) {
		sent := e.From.AppendOperands(scratch[:0], ir.Span{Start: e.First, End: e.From.NumOperands()})
		if err := VerifyEdge(op, e, sent, func(a, b ir.Type) bool { return a == b }); err != nil {
			return err
		}
	}
	return nil
}

// VerifyEdge is Verify for one edge, along which some operands of e.From are sent.
// fits reports whether an operand of the first type may become an input of the second.
func VerifyEdge(op *ir.Operation, e interfaces.Edge, sent []*ir.Value, fits func(operand, input ir.Type) bool) error {
	if len(sent) != len(e.Inputs) {
		return edgeErrorf(op, e, "region branch point has %d operands, but region successor needs %d inputs", len(sent), len(e.Inputs))
	}
	for i, input := range e.Inputs {
		if t := sent[i].Type(); !fits(t, input.Type()) {
			return edgeErrorf(op, e, "successor operand type #%d '%s' should match successor input type #%[1]d '%[3]s'", i, t, input.Type())
		}
	}
	return nil
}

func edgeErrorf(op *ir.Operation, e interfaces.Edge, format string, args ...any) error {
	from, to := "parent", "parent"
	if e.From != op {
		from = "Operation " + e.From.Name().String()
	}
	if e.To != interfaces.ToParent {
		to = fmt.Sprint("Region #", e.To)
	}
	return op.Errorf("along control flow edge from %s to %s: %s", from, to, fmt.Sprintf(format, args...)).
		Notef(e.From.Position(), "region branch point")
}
