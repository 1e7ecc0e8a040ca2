package lower

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A list is the operands or the result types of an op of a rule.
type list struct {
	rule.List
	op         *rule.Op
	singles    int // how many are not ranges
	firstRange int // the index of that, or the length

	single, group stepKind
	sizes         ir.Attribute // of its groups, if those are not where MLIR looks for them; see groups.go
}

func operandsOf(op *rule.Op) list { return listOf(op, op.Operands, toOperand, toOperandGroup) }
func typesOf(op *rule.Op) list    { return listOf(op, op.Types, toResult, toResultGroup) }

func listOf(op *rule.Op, entries rule.List, single, group stepKind) list {
	l := list{List: entries, op: op, firstRange: len(entries), single: single, group: group}
	for i, h := range entries {
		if h.Kind().IsRange() {
			l.firstRange = min(l.firstRange, i)
		} else {
			l.singles++
		}
	}
	return l
}

func (l list) len() int { return len(l.List) }

func (l list) isRange(i int) bool { return l.List[i].Kind().IsRange() }

// isOneRange reports whether one range stands for all operands or results.
func (l list) isOneRange() bool { return l.len() == 1 && l.singles == 0 }

// step returns the way from an op to entry i. From the first range on, where an
// entry lies depends on the op, so it is asked for as a group.
func (l list) step(from *position, i int) step {
	s := step{kind: l.group, from: from, index: i, attr: l.sizes, yields: pdl.Value}
	switch {
	case i < l.firstRange:
		s.kind, s.attr = l.single, nil
	case l.isOneRange():
		s.index, s.yields = noIndex, pdl.ValueRange
	case l.isRange(i):
		s.yields = pdl.ValueRange
	}
	return s
}
