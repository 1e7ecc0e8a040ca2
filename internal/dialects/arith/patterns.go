package arith

import (
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A rewriteFunc is the body of a pattern.
type rewriteFunc = func(r *ir.Rewriter, op *ir.Operation) bool

// patterns lists the canonicalization patterns under MLIR's names, and for each
// op in MLIR's order, which settles ties of benefit.
//
// MLIR writes most of them in DRR, which shows in two ways. The benefit is the
// number of ops in the source pattern, constants aside. And new ops get the
// fused location of that many matched ops, taken as the root and then its
// operands depth first, constants included: so the location of a constant often
// stands where one would expect that of its user.
func patterns() []ir.Pattern {
	rule := func(root, name string, benefit int, rewrite rewriteFunc) ir.Pattern {
		return ir.Pattern{Name: name, Root: root, Benefit: benefit, Rewrite: rewrite}
	}
	var (
		xPlusC         = form{name: AddI, constant: right}
		xPlusCWrapping = form{name: AddI, constant: right, dropsFlags: true}
		xMinusC        = form{name: SubI, constant: right}
		cMinusX        = form{name: SubI, constant: left}
		xTimesC        = form{name: MulI, constant: right}

		c0PlusC1  = number.Int.Add
		c0MinusC1 = number.Int.Sub
		c1MinusC0 = func(c0, c1 number.Int) number.Int { return c1.Sub(c0) }
	)
	return []ir.Pattern{
		rule(AddI, "AddIAddConstant", 2, chain(xPlusC, right, xPlusC, c0PlusC1)),      // (x + c0) + c1 → x + (c0 + c1)
		rule(AddI, "AddISubConstantRHS", 2, chain(xMinusC, right, xPlusC, c1MinusC0)), // (x - c0) + c1 → x + (c1 - c0)
		rule(AddI, "AddISubConstantLHS", 2, chain(cMinusX, right, cMinusX, c0PlusC1)), // (c0 - x) + c1 → (c0 + c1) - x
		rule(AddI, "AddIMulNegativeOneRhs", 2, addNegation(right)),                    // x + y * -1 → x - y
		rule(AddI, "AddIMulNegativeOneLhs", 2, addNegation(left)),                     // y * -1 + x → x - y

		rule(SubI, "SubIRHSAddConstant", 2, chain(xPlusC, right, xPlusCWrapping, c0MinusC1)), // (x + c0) - c1 → x + (c0 - c1)
		rule(SubI, "SubILHSAddConstant", 2, chain(xPlusC, left, cMinusX, c1MinusC0)),         // c1 - (x + c0) → (c1 - c0) - x
		rule(SubI, "SubIRHSSubConstantRHS", 2, chain(xMinusC, right, xMinusC, c0PlusC1)),     // (x - c0) - c1 → x - (c0 + c1)
		rule(SubI, "SubIRHSSubConstantLHS", 2, chain(cMinusX, right, cMinusX, c0MinusC1)),    // (c0 - x) - c1 → (c0 - c1) - x
		rule(SubI, "SubILHSSubConstantRHS", 2, chain(xMinusC, left, cMinusX, c0PlusC1)),      // c1 - (x - c0) → (c0 + c1) - x
		rule(SubI, "SubILHSSubConstantLHS", 2, chain(cMinusX, left, xPlusC, c1MinusC0)),      // c1 - (c0 - x) → x + (c1 - c0)
		rule(SubI, "SubISubILHSRHSLHS", 2, subtractMinuend),                                  // (x - y) - x → 0 - y

		rule(MulI, "MulIMulIConstant", 2, chain(xTimesC, right, xTimesC, number.Int.Mul)), // (x * c0) * c1 → x * (c0 * c1)

		rule(addUIExtended, "AddUIExtendedToAddI", 1, lowHalfOnly(AddI)),
		rule(mulSIExtended, "MulSIExtendedToMulI", 1, lowHalfOnly(MulI)),
		rule(mulSIExtended, "MulSIExtendedRHSOne", 1, signedProductWithOne),
		rule(mulUIExtended, "MulUIExtendedToMulI", 1, lowHalfOnly(MulI)),

		rule(AndI, "AndOfExtUI", 3, extendLast(ExtUI)), // ext(x) & ext(y) → ext(x & y)
		rule(AndI, "AndOfExtSI", 3, extendLast(ExtSI)),
		rule(OrI, "OrOfExtUI", 3, extendLast(ExtUI)),
		rule(OrI, "OrOfExtSI", 3, extendLast(ExtSI)),
		rule(XOrI, "XOrINotCmpI", 2, invertComparison), // !(a < b) → a >= b
		rule(XOrI, "XOrIOfExtUI", 3, extendLast(ExtUI)),
		rule(XOrI, "XOrIOfExtSI", 3, extendLast(ExtSI)),

		rule(MulF, "MulFOfNegF", 3, cancelNegations), // -x * -y → x * y
		rule(divF, "DivFOfNegF", 3, cancelNegations), // -x / -y → x / y

		rule(ExtSI, "ExtSIOfExtUI", 2, oneCast(ExtUI, ExtUI, nil)),                   // extsi(extui(x)) → extui(x)
		rule(TruncI, "TruncIExtSIToExtSI", 2, oneCast(ExtSI, ExtSI, stillWidens)),    // trunci(extsi(x)) → extsi(x)
		rule(TruncI, "TruncIExtUIToExtUI", 2, oneCast(ExtUI, ExtUI, stillWidens)),    // trunci(extui(x)) → extui(x)
		rule(TruncI, "TruncIShrSIToTrunciShrUI", 2, truncateSignedShift),             // trunci(shrsi(x, c)) → trunci(shrui(x, c))
		rule(TruncF, "TruncFSIToFPToSIToFP", 2, oneCast(SIToFP, SIToFP, roundsOnce)), // truncf(sitofp(x)) → sitofp(x)
		rule(TruncF, "TruncFUIToFPToUIToFP", 2, oneCast(UIToFP, UIToFP, roundsOnce)), // truncf(uitofp(x)) → uitofp(x)
		rule(IndexCast, "IndexCastOfIndexCast", 2, castBack),                         // index_cast(index_cast(x)) → x
		rule(IndexCast, "IndexCastOfExtSI", 2, oneCast(ExtSI, IndexCast, nil)),       // index_cast(extsi(x)) → index_cast(x)
		rule(IndexCastUI, "IndexCastUIOfIndexCastUI", 2, castBack),
		rule(IndexCastUI, "IndexCastUIOfExtUI", 2, oneCast(ExtUI, IndexCastUI, nil)),
		rule(Bitcast, "BitcastOfBitcast", 2, oneCast(Bitcast, Bitcast, nil)), // bitcast(bitcast(x)) → bitcast(x)

		rule(CmpI, "CmpIExtSI", 3, equateUnextended(ExtSI)), // ext(a) == ext(b) → a == b
		rule(CmpI, "CmpIExtUI", 3, equateUnextended(ExtUI)),
		rule(cmpF, "CmpFIntToFPConst", 1, compareAsIntegers), // sitofp(x) < 4.5 → x <= 4

		rule(Select, "RedundantSelectFalse", 2, selectOnce(2)), // p ? a : (p ? b : c) → p ? a : c
		rule(Select, "RedundantSelectTrue", 2, selectOnce(1)),  // p ? (p ? a : b) : c → p ? a : c
		rule(Select, "SelectNotCond", 2, selectOnNegation),     // !p ? a : b → p ? b : a
		rule(Select, "SelectI1ToNot", 1, selectToNot),          // p ? false : true → !p
		rule(Select, "SelectToExtUI", 1, selectToExtension),    // p ? 1 : 0 → extui(p)
	}
}

// addPatterns gives each op its patterns, which are built when first asked for.
func addPatterns(ops []*ir.OpDef) {
	all := sync.OnceValue(patterns)
	for _, def := range ops {
		def.Canonicalize = func() []ir.Pattern {
			return slices.DeleteFunc(slices.Clone(all()), func(p ir.Pattern) bool { return p.Root != def.Name })
		}
	}
}

// An editor creates the ops of one rewrite, all at one location.
type editor struct {
	*ir.Rewriter
	root *ir.Operation
	loc  ir.Location
}

// edit starts to rewrite root. The location is that of root fused with those of matched.
func edit(r *ir.Rewriter, root *ir.Operation, matched ...*ir.Operation) editor {
	parts := append(make([]ir.Location, 0, 3), root.Location())
	for _, op := range matched {
		parts = append(parts, op.Location())
	}
	return editor{r, root, ir.Fuse(parts...)}
}

func (e editor) constant(value ir.Attribute) *ir.Value { return NewConstant(e.Rewriter, e.loc, value) }

// create inserts an op with one result, of type t.
func (e editor) create(name string, t ir.Type, operands []*ir.Value, attrs ...ir.NamedAttr) *ir.Value {
	return e.Build(name, e.loc, []ir.Type{t}, operands, attrs...).Result(0)
}

// replace replaces the root, which has one result, with a new op. It returns true.
func (e editor) replace(name string, operands []*ir.Value, attrs ...ir.NamedAttr) bool {
	e.Replace(e.root, e.create(name, e.root.Result(0).Type(), operands, attrs...))
	return true
}

func values(list ...*ir.Value) []*ir.Value { return list }

// copyAttr returns an attribute of op, for a new op to take over.
func copyAttr(op *ir.Operation, name string) ir.NamedAttr {
	return ir.NamedAttr{Name: name, Value: op.Attr(name)}
}
