package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// unpack inserts a to_elements, and returns its results.
func unpack(r *ir.Rewriter, loc ir.Location, v *ir.Value) []*ir.Value {
	return r.Build(ToElements, loc, nil, []*ir.Value{v}).Results()
}

// to_elements(from_elements(a, b)) -> a, b, and to_elements(broadcast(a)) -> a, a
func foldToElements(op *ir.Operation, _ []ir.Attribute) (folded []ir.Folded, ok bool) {
	if list := op.Operand(0).DefinedBy(FromElements); list != nil {
		for _, element := range list.Operands() {
			folded = append(folded, ir.Folded{Value: element})
		}
	} else if scalar := splatScalar(op.Operand(0)); scalar != nil {
		folded = slices.Repeat([]ir.Folded{{Value: scalar}}, op.NumResults())
	}
	return folded, folded != nil
}

// to_elements(broadcast(x)) -> to_elements(x), with repeats
func unpackBroadcastSource(r *ir.Rewriter, op *ir.Operation) bool {
	broadcast := op.Operand(0).DefinedBy(Broadcast)
	if broadcast == nil || typeOf(broadcast.Operand(0)) == nil || broadcast.Operand(0) == op.Operand(0) {
		return false
	}
	distinct, dims := unpack(r, op.Location(), broadcast.Operand(0)), dimsOf(broadcast.Operand(0))
	elements, from := make([]*ir.Value, 0, op.NumResults()), make([]int64, len(dims))
	for position := range positionsIn(dimsOf(op.Operand(0))) {
		for i, index := range lastOf(position, len(dims)) {
			from[i] = index % dims[i]
		}
		elements = append(elements, distinct[offsetOf(from, dims)])
	}
	r.Replace(op, elements...)
	return true
}

func foldFromElements(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	// from_elements(to_elements(x)) -> x
	c, t := op.Context(), op.Result(0).Type()
	if unpacking := op.Operand(0).DefinedBy(ToElements); unpacking != nil {
		return shaped.If(unpacking.Operand(0).Type() == t && slices.Equal(op.Operands(), unpacking.Results()), unpacking.Operand(0))
	}
	// from_elements(1, 2) -> constant
	if slices.Contains(constants, nil) {
		return ir.Folded{}
	}
	numbers := make([]ir.Attribute, len(constants))
	for i, constant := range constants {
		if numbers[i] = numberOf(c, op.Operand(i), constant); numbers[i] == nil {
			return ir.Folded{}
		}
	}
	return ir.Folded{Constant: c.DenseAttrOf(t, numbers...)}
}

func fromElementsPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "rewriteFromElementsAsBroadcast", Rewrite: broadcastRepeatedElement},
		ir.Pattern{Name: "FromElementsToShapeCast", Rewrite: extractElementsAtOnce})
}

// from_elements(a, a) -> broadcast(a)
func broadcastRepeatedElement(r *ir.Rewriter, op *ir.Operation) bool {
	return shaped.All(op.Operands(), func(v *ir.Value) bool { return v == op.Operand(0) }) && replaceBy(r, op, Broadcast, op.Operand(0))
}

// from_elements(extract(x, i, 0), extract(x, i, 1)) -> shape_cast(extract(x, i)), where that is a whole part of x
func extractElementsAtOnce(r *ir.Rewriter, op *ir.Operation) bool {
	first, count := op.Operand(0).DefinedBy(Extract), int64(op.NumOperands())
	if first == nil || count == 1 {
		return false
	}
	source, start := first.Operand(0), positionOf(first).Static
	extents, indices := extentsOf(source.Type()), len(start)
	for indices > 0 && start[indices-1] == 0 && volumeOf(extents[indices:]).count < count {
		indices--
	}
	part, i := volumeOf(extents[indices:]), 0
	if part.count != count {
		return false
	}
	for inner := range positionsIn(dimsOf(source)[indices:len(start)]) {
		extract := op.Operand(i).DefinedBy(Extract)
		if extract == nil || extract.Operand(0) != source || !slices.Equal(positionOf(extract).Static, slices.Concat(start[:indices], inner)) {
			return false
		}
		i++
	}
	switch {
	case first.NumOperands() > 1:
		return rewrite.Decline(r, op, "it drops the dynamic indices of the elements")
	case part.vscale > 0:
		return rewrite.Decline(r, op, ignoresVScale)
	}
	return replaceBy(r, op, ShapeCast, rewrite.Folded(r, Extract, op.Location(), nil, []*ir.Value{source}, positionAttr(r.Context(), start[:indices])))
}
