package memref

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

func verifyAlloc(op *ir.Operation) error {
	if err := shaped.VerifySizes(op, len(op.Group("dynamicSizes"))); err != nil {
		return err
	}
	t := typeOf(op.Result(0))
	if given, want := len(op.Group("symbolOperands")), NumSymbols(t); given != want && !HasForeignLayout(t) {
		return op.Errorf("symbol operand count does not equal memref symbol count: expected %d, got %d", want, given)
	}
	return nil
}

func verifyAlloca(op *ir.Operation) error {
	for scope := op.Parent(); scope != nil; scope = scope.Parent() {
		if scope.MayHave(ir.AutomaticAllocationScope) {
			return verifyAlloc(op)
		}
	}
	return op.Errorf("requires an ancestor op with AutomaticAllocationScope trait")
}

func verifyRealloc(op *ir.Operation) error {
	source, result := ends(op)
	switch {
	case HasLayout(source):
		return op.PlainErrorf("unsupported layout for source memref type '%s'", source)
	case HasLayout(result):
		return op.PlainErrorf("unsupported layout for result memref type '%s'", result)
	}
	if err := verifySameMemory(op, "source memref type"); err != nil {
		return err
	}
	switch sized := op.NumOperands() > 1; {
	case !sized && !result.IsStatic():
		return op.PlainErrorf("missing dimension operand for result type '%s'", result)
	case sized && result.IsStatic():
		return op.PlainErrorf("unnecessary dimension operand for result type '%s'", result)
	}
	return nil
}

const (
	notStatic   = "type should be static shaped memref, but got '%s'"
	notElements = "initial value should be a unit or elements attribute"
)

// mayHoldElements reports whether a is an elements attribute, or may be one of another dialect.
func mayHoldElements(a ir.Attribute) bool {
	return !ir.Is[*ir.StringAttr](a) && ir.ShapeOf(ir.TypeOf(a)) != nil
}

func verifyGlobal(op *ir.Operation) error {
	t, value := ir.AttrAs[*ir.TypeAttr](op, "type").Value.(*ir.MemRefType), op.Attr("initial_value")
	switch shape := ir.ShapeOf(ir.TypeOf(value)); {
	case !t.IsStatic():
		return op.Errorf(notStatic, t)
	case value == nil || ir.Is[*ir.UnitAttr](value):
	case !mayHoldElements(value):
		return op.Errorf(notElements+", but got %s", value)
	case shape.Elem != t.Elem:
		return op.Errorf("initial value element expected to be of type '%s', but was of type '%s'", t.Elem, shape.Elem)
	case !slices.Equal(shape.Dims, t.Dims):
		return op.Errorf("initial value shape expected to be %s but was %s", shaped.JoinInts(t.Dims), shaped.JoinInts(shape.Dims))
	}
	return nil
}

func verifyGetGlobal(op *ir.Operation, symbols *ir.SymbolTables) error {
	name := ir.AttrAs[*ir.SymbolRefAttr](op, "name")
	target, certain := symbols.Resolve(op, name)
	if !target.Is(Global) {
		if !certain {
			return nil
		}
		return op.Errorf("'%s' does not reference a valid global memref", name.Leaf())
	}
	if t := ir.AttrAs[*ir.TypeAttr](target, "type"); t != nil && t.Value != op.Result(0).Type() {
		return op.Errorf("result type '%s' does not match type '%s' of the global memref @%s", op.Result(0).Type(), t.Value, name.Leaf())
	}
	return nil
}

func verifyLoad(op *ir.Operation) error {
	if rank, given := typeOf(op.Operand(0)).Rank(), op.NumOperands()-1; rank != given {
		return op.Errorf("incorrect number of indices for load, expected %d but got %d", rank, given)
	}
	return nil
}

func verifyAtomic(op *ir.Operation) error {
	if typeOf(op.Operand(1)).Rank() != op.NumOperands()-2 {
		return op.Errorf("expects the number of subscripts to be equal to memref rank")
	}
	value, _ := ir.EnumValue(op.Attr("kind"))
	kind, _ := op.Def().Attr("kind").Constraint.Enum.Spell(value)
	switch isFloat, needsFloat := ir.Is[*ir.FloatType](op.Operand(0).Type()), strings.HasSuffix(kind, "f"); {
	case kind == "assign" || kind == "maxnumf" || kind == "minnumf": // MLIR checks none of these
	case needsFloat && !isFloat:
		return op.Errorf("with kind '%s' expects a floating-point type", kind)
	case !needsFloat && isFloat:
		return op.Errorf("with kind '%s' expects an integer type", kind)
	}
	return nil
}

func verifyGenericAtomic(op *ir.Operation) error {
	switch body := op.Region(0).Entry(); {
	case body == nil || len(body.Args()) != 1:
		return op.Errorf("expected single number of entry block arguments")
	case body.Args()[0].Type() != op.Result(0).Type():
		return op.Errorf("expected block argument of the same type result type")
	}
	for inner := range op.Region(0).PostOrder() {
		// An op of an unknown dialect may well be pure, and the ops in a region have been seen.
		if inner.Name().Dialect() != nil && !inner.Has(ir.RecursiveMemoryEffects) && inner.Effects() != 0 {
			return inner.PlainErrorf("body of '%s' should contain only operations with no side effects", GenericAtomicRMW)
		}
	}
	return nil
}

func verifyAtomicYield(op *ir.Operation) error {
	if parent, t := op.Parent(), op.Operand(0).Type(); parent.Is(GenericAtomicRMW) && parent.Result(0).Type() != t {
		return op.Errorf("types mismatch between yield op: '%s' and its parent: '%s'", t, parent.Result(0).Type())
	}
	return nil
}

// verifyDMAStart checks operands of the form
//
//	source, indices..., destination, indices..., count, tag, indices... [, stride, count per stride]
func verifyDMAStart(op *ir.Operation) error {
	rest, least := op.Operands(), 4
	if len(rest) < least {
		return op.Errorf("expected at least 4 operands")
	}
	for _, what := range []string{"source", "destination", "tag"} {
		if what == "tag" {
			if shaped.IsNotIndex(rest[0]) {
				return op.Errorf("expected num elements to be of index type")
			}
			rest = rest[1:]
		}
		if !isRanked(rest[0].Type()) {
			return op.Errorf("expected %s to be of memref type", what)
		}
		rank := typeOf(rest[0]).Rank()
		if least += rank; op.NumOperands() < least {
			return op.Errorf("expected at least %d operands", least)
		}
		if slices.ContainsFunc(rest[1:1+rank], shaped.IsNotIndex) {
			return op.Errorf("expected %s indices to be of index type", what)
		}
		rest = rest[1+rank:]
	}
	switch {
	case len(rest) != 0 && len(rest) != 2:
		return op.Errorf("incorrect number of operands")
	case slices.ContainsFunc(rest, shaped.IsNotIndex):
		return op.Errorf("expected stride and num elements per stride to be of type index")
	}
	return nil
}

func verifyDMAWait(op *ir.Operation) error {
	if rank, given := typeOf(op.Operand(0)).Rank(), op.NumOperands()-2; rank != given {
		return op.Errorf("expected tagIndices to have the same number of elements as the tagMemRef rank, expected %d, but got %d", rank, given)
	}
	return nil
}
