package arith

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NarrowIndex is the least width that an index may have. MLIR's arith and math
// compute with 64 bits, whatever the target.
const NarrowIndex = 32

const assumesWideIndex = "it takes index to have 64 bits, and gives another value where that has 32"

func isIndex(v *ir.Value) bool { return ir.Is[*ir.IndexType](ir.ElementType(v.Type())) }

// HeedNarrowIndex keeps the fold of def, which has a meaning, from constants for which it is wrong with 32 bits.
func HeedNarrowIndex(def *ir.OpDef) {
	if fold := def.Fold; fold != nil {
		def.Fold = func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
			folded := fold(op, constants)
			if folded.Constant != nil && dependsOnIndexWidth(op, constants) {
				return ir.Folded{Miscompile: assumesWideIndex}
			}
			return folded
		}
	} else if foldAll := def.FoldAll; foldAll != nil {
		def.FoldAll = func(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool) {
			folded, ok := foldAll(op, constants)
			if ok && dependsOnIndexWidth(op, constants) {
				return []ir.Folded{{Miscompile: assumesWideIndex}}, false
			}
			return folded, ok
		}
	}
}

// dependsOnIndexWidth reports whether op, on one or two constants, has a result at 32 bits that it has not at 64.
func dependsOnIndexWidth(op *ir.Operation, constants []ir.Attribute) (depends bool) {
	c, t := op.Context(), ir.TypeOf(constants[0])
	if t == nil || !ir.Is[*ir.IndexType](ir.ElementType(t)) { // a cast to index gives the same low bits
		return false
	}
	elementwise.Binary(c, c.WithElement(t, c.I1()), constants[0], constants[len(constants)-1], func(x, y number.Int) (number.Int, bool) {
		var b term.Builder
		wide, narrow := computeAt(&b, op, ir.IndexWidth, x, y), computeAt(&b, op, NarrowIndex, x, y)
		for i, result := range narrow {
			depends = depends || result != nil && (wide[i] == nil || b.ZExt(wide[i], result.Width) != result)
		}
		return Bit(true), !depends
	})
	return depends
}

// computeAt returns the results of op for an index of some width: constants, or nil where any will do.
func computeAt(b *term.Builder, op *ir.Operation, width int, operands ...number.Int) (results []*term.Term) {
	l := lane{Builder: b, Op: op, IndexWidth: width, Undefined: b.Bool(false), Open: b.Bool(false)}
	for _, x := range operands[:op.NumOperands()] {
		l.Operands = append(l.Operands, scalar{Bits: b.Const(x.Trunc(width)), Poison: b.Bool(false)})
	}
	meaning, _ := ir.InterfaceOf[interfaces.Meaning](op.Interfaces())
	for _, result := range meaning.Of(&l) {
		if results = append(results, result.Bits); b.Or(l.Undefined, result.Poison).IsTrue() {
			results[len(results)-1] = nil
		}
	}
	return results
}

// heedNarrowIndex serves the ops of the dialect, but for those whose low bits depend on low bits alone.
func heedNarrowIndex(ops []*ir.OpDef) {
	for _, def := range ops {
		if len(def.Operands) > 0 && !slices.Contains([]string{AddI, SubI, MulI, AndI, OrI, XOrI, Select}, def.Name) {
			HeedNarrowIndex(def)
		}
	}
}

// leastWidth returns the fewest bits that an element of v may have.
func leastWidth(v *ir.Value) int {
	if isIndex(v) {
		return NarrowIndex
	}
	return elementWidth(v.Type())
}
