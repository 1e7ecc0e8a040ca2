package vm

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// groupSpan finds a group among the operands or results of op, which may be nil. If the op
// has no segment sizes, the group is taken to be the last, after single values.
func groupSpan(op *ir.Operation, group word, ofResults bool) (ir.Span, bool) {
	if op == nil {
		return ir.Span{}, false
	}
	count, sized, sizesName := op.NumOperands(), ir.AttrSizedOperands, ir.OperandSegmentSizes
	if ofResults {
		count, sized, sizesName = op.NumResults(), ir.AttrSizedResults, ir.ResultSegmentSizes
	}
	switch {
	case group == allGroups:
		return ir.Span{End: count}, true
	case !op.Has(sized):
		return ir.Span{Start: int(group), End: count}, group <= word(count)
	}
	sizes := ir.AttrAs[*ir.DenseArrayAttr](op, sizesName)
	if sizes == nil || group >= word(sizes.Len()) {
		return ir.Span{}, false
	}
	return declaredSpan(op, int(group), ofResults), true
}

func declaredSpan(op *ir.Operation, group int, ofResults bool) ir.Span {
	if ofResults {
		return op.ResultSpan(group)
	}
	return op.OperandSpan(group)
}

// groupSizes are the entries of a [pdlinterp.GroupSizes].
type groupSizes struct {
	isRange            []bool
	firstRange, ranges int
}

// groupGetter writes a get_operands or get_results.
func (g *generator) groupGetter(op *ir.Operation, plain, sized opcode) {
	attr := ir.AttrAs[*ir.DenseArrayAttr](op, pdlinterp.GroupSizes)
	if attr == nil || !ir.IsSignless(attr.Elem, 32) {
		g.getter(op, plain, indexOf(op))
		return
	}
	index, known := g.sizesIndex[attr]
	if !known {
		var s groupSizes
		for _, size := range attr.Int64s() {
			if s.isRange = append(s.isRange, size == pdlinterp.AnySize); size == pdlinterp.AnySize {
				s.ranges++
			}
		}
		s.firstRange = slices.Index(s.isRange, true)
		index, g.groupSizes = word(len(g.groupSizes)), append(g.groupSizes, s)
		g.sizesIndex[attr] = index
	}
	g.getter(op, sized, indexOf(op), index)
}

func (s *groupSizes) String() string {
	sizes := slices.Repeat([]string{"1"}, len(s.isRange))
	for i, isRange := range s.isRange {
		if isRange {
			sizes[i] = "*"
		}
	}
	return "[" + strings.Join(sizes, ", ") + "]"
}

// span finds one of the groups, if each operand or result of op lies in just one of them.
func (s *groupSizes) span(op *ir.Operation, group word, ofResults bool) (found ir.Span, ok bool) {
	if op == nil || group >= word(len(s.isRange)) {
		return ir.Span{}, false
	}
	count, declared := op.NumOperands(), side{}
	if def := op.Def(); def != nil && ofResults {
		declared = resultSide(def)
	} else if def != nil {
		declared = operandSide(def)
	}
	if ofResults {
		count = op.NumResults()
	}

	end := 0
	for i, isRange := range s.isRange {
		span, exists := ir.Span{Start: end, End: end + 1}, true
		switch {
		case s.ranges == 0, i < s.firstRange:
		case s.ranges == 1 && !declared.sized: // the range takes what the others leave
			if isRange {
				span.End = count - (len(s.isRange) - 1 - i)
			}
		case len(declared.groups) == len(s.isRange):
			span = declaredSpan(op, i, ofResults)
		default:
			span, exists = groupSpan(op, word(i), ofResults)
		}
		if !exists || span.Start != end || span.Len() < 0 || !isRange && span.Len() != 1 {
			return ir.Span{}, false
		}
		if end = span.End; word(i) == group {
			found = span
		}
	}
	return found, end == count
}

func (b *banks) getOperands(to register, op *ir.Operation, span ir.Span, exists bool) {
	switch {
	case exists && bankOf(to) == call.ValueRange:
		l := &b.valueRanges[slot(to)]
		l.items, l.present, l.operandsOf, l.start = op.AppendOperands(l.items[:0], span), true, op, span.Start
	case exists && span.Len() == 1:
		b.values[slot(to)] = op.Operand(span.Start)
	default:
		b.set(to, call.Handle{})
	}
}

func (b *banks) getResults(to register, op *ir.Operation, span ir.Span, exists bool) {
	switch {
	case exists && bankOf(to) == call.ValueRange:
		l := &b.valueRanges[slot(to)]
		l.reset(true)
		l.items = op.AppendResults(l.items, span)
	case exists && span.Len() == 1:
		b.values[slot(to)] = op.Result(span.Start)
	default:
		b.set(to, call.Handle{})
	}
}
