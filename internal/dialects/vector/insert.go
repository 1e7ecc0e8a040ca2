package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

const insertsMisfit = "it takes the inserted value to have the shape of its place"

// fitsItsPlace reports whether an inserted value has the type of the part that it replaces. The verifier compares only their ranks.
func fitsItsPlace(op *ir.Operation) bool {
	return op.Operand(0).Type() == partType(op.Context(), typeOf(op.Operand(1)), len(positionOf(op).Static))
}

func foldInsert(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	position := positionOf(op).Static
	if len(position) == 0 && shaped.KeepsType(op) {
		return ir.Folded{Value: op.Operand(0)}
	}
	changed := absorbConstantIndices(op, constants)
	// insert(x, insert(y, v, i), i) -> insert(x, v, i)
	if earlier := op.Operand(1).DefinedBy(Insert); earlier != nil && earlier.Operand(1) != op.Operand(1) && positionOf(earlier).Equal(positionOf(op)) {
		op.SetOperand(1, earlier.Operand(1))
		return shaped.InPlace(op, true)
	}
	if slices.Contains(position, poisonIndex) {
		return foldToPoison(op.Context())
	}
	return firstOf(op, constants, foldInsertOfConstants, func(*ir.Operation, []ir.Attribute) ir.Folded { return shaped.InPlace(op, changed) })
}

// insert(constant, constant) -> constant
func foldInsertOfConstants(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	c, result, dest := op.Context(), op.Result(0), denseOf(op.Operand(1), constants[1])
	if dest == nil || constants[0] == nil || op.NumOperands() > 2 || isScalable(typeOf(result)) ||
		volumeIn(result).count > maxSharedConstant && !result.HasOneUse() {
		return ir.Folded{}
	}
	part := denseOf(op.Operand(0), constants[0])
	if n := numberOf(c, op.Operand(0), constants[0]); n != nil {
		part = c.DenseAttrOf(dest.Type, n)
	}
	switch _, ok := startOf(op); {
	case !ok:
		return ir.Folded{}
	case part == nil:
		return ir.Folded{Miscompile: misreadsConstant}
	case !fitsItsPlace(op):
		return ir.Folded{Miscompile: insertsMisfit}
	}
	return ir.Folded{Constant: overwritten(op, dest, part)}
}

func insertPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "InsertToBroadcast", Rewrite: broadcastInsertedWhole},
		ir.Pattern{Name: "InsertSplatToSplat", Rewrite: keepSplat(2)},
		ir.Pattern{Name: "InsertChainFullyInitialized", Rewrite: listInsertedElements})
}

// insert(x, v) -> broadcast(x), where nothing of v is left
func broadcastInsertedWhole(r *ir.Rewriter, op *ir.Operation) bool {
	part, result := op.Operand(0), op.Result(0)
	switch {
	case typeOf(part) == nil || volumeIn(part).count != volumeIn(result).count:
		return false
	case !canBroadcast(part.Type(), typeOf(result)):
		return rewrite.Decline(r, op, insertsMisfit)
	case volumeIn(part) != volumeIn(result) && !ub.IsPoison(op.Operand(1).Constant()):
		return rewrite.Decline(r, op, ignoresVScale)
	}
	return replaceBy(r, op, Broadcast, part)
}

// insert(b, insert(a, v, 0), 1) -> from_elements(a, b), where nothing of v is left
func listInsertedElements(r *ir.Rewriter, op *ir.Operation) bool {
	insertions := coveringInsertions(op)
	if insertions == nil {
		return false
	}
	if !shaped.All(insertions, fitsItsPlace) {
		return rewrite.Decline(r, op, insertsMisfit)
	}
	elements := make([]*ir.Value, volumeIn(op.Result(0)).count)
	for _, insertion := range slices.Backward(insertions) {
		start, _ := startOf(insertion)
		if part := insertion.Operand(0); typeOf(part) == nil {
			elements[start] = part
		} else {
			copy(elements[start:], unpack(r, op.Location(), part))
		}
	}
	return replaceBy(r, op, FromElements, elements...)
}

// coveringInsertions returns the inserts, from op backward, that between them write every
// element. It returns nil unless op ends a chain that is static, and that nothing else uses.
func coveringInsertions(op *ir.Operation) []*ir.Operation {
	result := op.Result(0)
	for user := range op.Users() {
		if user.Is(Insert) && user.Operand(1) == result {
			return nil
		}
	}
	total, written := volumeIn(result), int64(0)
	if total.vscale > 0 || total.count > maxSpelledOut {
		return nil
	}
	chain := slices.Collect(chainBehind(result, Insert))
	for _, insertion := range chain {
		if insertion.NumOperands() > 2 || insertion != op && !insertion.Result(0).HasOneUse() {
			return nil
		}
		written += min(total.count, volumeIn(insertion.Operand(0)).count)
	}
	if written < total.count {
		return nil
	}
	isWritten, left := make([]bool, total.count), total.count
	for i, insertion := range chain {
		if slices.Contains(positionOf(insertion).Static, poisonIndex) {
			break
		}
		start, _ := startOf(insertion)
		for offset := start; offset < total.count && offset-start < volumeIn(insertion.Operand(0)).count; offset++ {
			if !isWritten[offset] {
				isWritten[offset] = true
				left--
			}
		}
		if left == 0 {
			return chain[:i+1]
		}
	}
	return nil
}
