package drr

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The C++ of an either is a lambda whose two operands are called v0 and v1. They
// shadow the rule's variables of those names. So what binds one inside an either
// overwrites that operand, and the variable keeps its initial value, which is
// the operands of the root. A compiler built from the rule does just that.

// findShadowed marks the leaves and lists whose variable an either shadows.
func (r *rule) findShadowed() {
	variables := map[string]*node{}
	for _, name := range []string{"v0", "v1"} {
		if s := r.symbols[name]; s != nil && s.operands != nil {
			variables[name] = s.operands[0]
		}
	}
	// Repeats of $v get the names that are free among v0, v1, ..., the last one first.
	if s := r.symbols["v"]; s != nil && s.operands != nil {
		next := 0
		for _, n := range slices.Backward(s.operands[1:]) {
			for r.symbols[fmt.Sprint("v", next)] != nil {
				next++
			}
			variables[fmt.Sprint("v", next)] = n
			next++
		}
	}
	for _, name := range []string{"v0", "v1"} {
		if n := variables[name]; n != nil && n.inEither {
			n.shadowedBy = name
			r.surprisef("the C++ of `either` has a %s of its own, so the $%s in it does not stand for what it matches; rename it", name, n.name)
		}
	}
}

// bindOperand binds the name of n, if it has one, to the value or range that n has matched.
func (e *emitter) bindOperand(n *node, operand *ir.Value) {
	if n.shadowedBy == "v1" {
		e.pair[1] = operand // v0 has been matched by now
	}
	if n.shadowedBy != "" && !e.probing {
		operand = e.get(e.builtin("operands", allOperands), e.root, pdl.KindOfValue(operand), "$"+n.name)
	}
	e.bind(n, nil, valueEntity(operand))
}

// allOperands gives the operands of an op, or the first of them.
func allOperands(call *bytecode.Call) (bool, error) {
	if op := call.Args[0].Op(); call.Results[0].Kind() == bytecode.ValueRange {
		call.Results[0] = bytecode.OfValues(op.Operands())
	} else if op.NumOperands() > 0 {
		call.Results[0] = bytecode.OfValue(op.Operand(0))
	}
	return true, nil
}
