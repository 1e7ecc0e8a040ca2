package ir

import "slices"

// The inherent attributes that hold the sizes of an op's groups.
const (
	OperandSegmentSizes = "operandSegmentSizes"
	ResultSegmentSizes  = "resultSegmentSizes"
)

// A Span is the operands or results from Start up to, but not including, End.
type Span struct{ Start, End int }

// Len returns the number of values in s.
func (s Span) Len() int { return s.End - s.Start }

// OperandSpan returns where operand group i of a registered op lies. The span
// is empty if the op has too few operands for it.
func (op *Operation) OperandSpan(i int) Span {
	if op.Has(AttrSizedOperands) {
		return segment(op.properties.operandSizes, i, op.NumOperands())
	}
	return evenSpan(op.Def().Operands, i, op.NumOperands())
}

// ResultSpan returns where result group i of a registered op lies.
func (op *Operation) ResultSpan(i int) Span {
	if op.Has(AttrSizedResults) {
		return segment(AttrAs[*DenseArrayAttr](op, ResultSegmentSizes), i, op.NumResults())
	}
	return evenSpan(op.Def().Results, i, op.NumResults())
}

// segment returns segment i of total values, whose sizes are given.
func segment(sizes *DenseArrayAttr, i, total int) Span {
	if sizes == nil || !IsSignless(sizes.Elem, 32) || 4*i >= len(sizes.Data) {
		return Span{}
	}
	start := 0
	for j := range i {
		start += int(sizes.int32(j))
	}
	return Span{start, start + int(sizes.int32(i))}.within(total)
}

// evenSpan returns group i of total values, of which all variable groups have as many.
func evenSpan(groups []Group, i, total int) Span {
	variable, before := 0, 0
	for j := range groups {
		if groups[j].Arity != One {
			if variable++; j < i {
				before++
			}
		}
	}
	if variable == 0 {
		return Span{i, i + 1}.within(total)
	}
	size := max(0, total-(len(groups)-variable)) / variable
	start := i + before*(size-1)
	if groups[i].Arity == One {
		size = 1
	}
	return Span{start, start + size}.within(total)
}

func (s Span) within(total int) Span {
	if s.Start < 0 || s.End < s.Start || s.End > total {
		return Span{}
	}
	return s
}

// Group returns the values of the operand or result group of the given name.
func (op *Operation) Group(name string) []*Value {
	if i := groupIndex(op.Def().Operands, name); i >= 0 {
		return op.AppendOperands(nil, op.OperandSpan(i))
	}
	if i := groupIndex(op.Def().Results, name); i >= 0 {
		return op.AppendResults(nil, op.ResultSpan(i))
	}
	return nil
}

// Named returns the first value of the operand or result group of the given name, or nil.
func (op *Operation) Named(name string) *Value {
	if i := groupIndex(op.Def().Operands, name); i >= 0 {
		if span := op.OperandSpan(i); span.Len() > 0 {
			return op.Operand(span.Start)
		}
	} else if i := groupIndex(op.Def().Results, name); i >= 0 {
		if span := op.ResultSpan(i); span.Len() > 0 {
			return op.Result(span.Start)
		}
	}
	return nil
}

func groupIndex(groups []Group, name string) int {
	for i := range groups {
		if groups[i].Name == name {
			return i
		}
	}
	return -1
}

// SetGroup changes the operands of the named group, and the segment sizes with them.
func (op *Operation) SetGroup(name string, values ...*Value) {
	group := groupIndex(op.Def().Operands, name)
	op.splice(group, op.OperandSpan(group), values)
}

// splice replaces a span of the operands of a group.
func (op *Operation) splice(group int, span Span, values []*Value) {
	if len(values) == span.Len() {
		for i, v := range values {
			op.SetOperand(span.Start+i, v)
		}
		return
	}
	op.replaceTail(span.Start, op.AppendOperands(slices.Clone(values), Span{span.End, op.NumOperands()}))
	if op.Has(AttrSizedOperands) {
		op.growSegment(OperandSegmentSizes, group, len(values)-span.Len())
	}
}

func (op *Operation) growSegment(attr string, i, delta int) {
	sizes := AttrAs[*DenseArrayAttr](op, attr).Int64s()
	sizes[i] += int64(delta)
	op.SetAttr(attr, op.Context().IntArrayAttr(32, sizes...))
}

// SuccessorOperands returns the operands that op passes to successor i. ok is
// false if the op's definition does not say.
func (op *Operation) SuccessorOperands(i int) (span Span, ok bool) {
	group, part := op.successorGroup(i)
	if group < 0 {
		return Span{}, false
	}
	span = op.OperandSpan(group)
	if attr := op.Def().Operands[group].Segments; attr != "" {
		inner := segment(AttrAs[*DenseArrayAttr](op, attr), part, span.Len())
		span = Span{span.Start + inner.Start, span.Start + inner.End}
	}
	return span, true
}

// SetSuccessorOperands changes the operands that op passes to successor i.
func (op *Operation) SetSuccessorOperands(i int, values ...*Value) {
	span, _ := op.SuccessorOperands(i)
	group, part := op.successorGroup(i)
	op.splice(group, span, values)
	if attr := op.Def().Operands[group].Segments; attr != "" {
		op.growSegment(attr, part, len(values)-span.Len())
	}
}

// successorGroup returns the operand group that goes to successor i, or -1, and
// for a variadic successor, which part of that group.
func (op *Operation) successorGroup(i int) (group, part int) {
	def := op.Def()
	if def == nil || len(def.Successors) == 0 {
		return -1, 0
	}
	declared := min(i, len(def.Successors)-1) // only the last can be variadic
	if def.Successors[declared].Operands == "" {
		return -1, 0
	}
	return groupIndex(def.Operands, def.Successors[declared].Operands), i - declared
}
