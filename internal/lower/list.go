package lower

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A list is the operands or the result types of a pdl.operation.
type list struct {
	op *ir.Operation
	ir.Span
	singles    int // how many are not ranges
	firstRange int // the index of that, or the length

	single, group stepKind
	sizes         ir.Attribute // of its groups, if those are not where MLIR looks for them; see groups.go
}

func operandsOf(op *ir.Operation) list {
	return listOf(op, op.OperandSpan(0), toOperand, toOperandGroup)
}

func typesOf(op *ir.Operation) list {
	return listOf(op, op.OperandSpan(2), toResult, toResultGroup)
}

func listOf(op *ir.Operation, span ir.Span, single, group stepKind) list {
	l := list{op: op, Span: span, firstRange: span.Len(), single: single, group: group}
	for i := range l.Len() {
		if pdl.KindOfValue(l.value(i)).IsRange() {
			l.firstRange = min(l.firstRange, i)
		} else {
			l.singles++
		}
	}
	return l
}

func (l list) value(i int) *ir.Value { return l.op.Operand(l.Start + i) }

// isOneRange reports whether one range stands for all operands or results.
func (l list) isOneRange() bool { return l.Len() == 1 && l.singles == 0 }

// step returns the way from an op to entry i. From the first range on, where an
// entry lies depends on the op, so it is asked for as a group.
func (l list) step(from *position, i int) step {
	s := step{kind: l.group, from: from, index: i, attr: l.sizes, yields: pdl.Value}
	switch {
	case i < l.firstRange:
		s.kind, s.attr = l.single, nil
	case l.isOneRange():
		s.index, s.yields = noIndex, pdl.ValueRange
	case pdl.KindOfValue(l.value(i)).IsRange():
		s.yields = pdl.ValueRange
	}
	return s
}
