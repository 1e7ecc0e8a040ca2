package regionbranch

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Verify checks that the values which flow along each edge fit where they go.
func Verify(op *ir.Operation) error {
	for _, e := range edges(op) {
		if sent := e.From.NumOperands() - e.First; sent != len(e.Inputs) {
			return edgeErrorf(op, e, "region branch point has %d operands, but region successor needs %d inputs", sent, len(e.Inputs))
		}
		for i, input := range e.Inputs {
			if t := e.From.Operand(e.First + i).Type(); t != input.Type() {
				return edgeErrorf(op, e, "successor operand type #%d '%s' should match successor input type #%[1]d '%[3]s'", i, t, input.Type())
			}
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
