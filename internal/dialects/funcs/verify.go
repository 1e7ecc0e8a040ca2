package funcs

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// VerifyFunc checks the body and attributes of a function against its signature.
func VerifyFunc(op *ir.Operation) error {
	signature := format.Signature(op)
	if op.Region(0).Entry() == nil {
		if err := verify.Declaration(op); err != nil {
			return err
		}
	}
	return cmp.Or(
		verify.SignatureAttrs(op, true, ir.AttrAs[*ir.ArrayAttr](op, format.ArgAttrs), len(signature.Inputs)),
		verify.SignatureAttrs(op, false, ir.AttrAs[*ir.ArrayAttr](op, format.ResultAttrs), len(signature.Results)),
		verify.EntryBlock(op, signature.Inputs))
}

func verifyReturn(op *ir.Operation) error {
	function := op.Parent()
	if !function.Is(Func) {
		return nil // an unknown op, which may be a function
	}
	name, _ := function.SymbolName()
	results := format.Signature(function).Results
	if op.NumOperands() != len(results) {
		return op.Errorf("has %d operands, but enclosing function (@%s) returns %d", op.NumOperands(), name, len(results))
	}
	for i, want := range results {
		if got := op.Operand(i).Type(); got != want {
			return op.PlainErrorf("type of return operand %d ('%s') doesn't match function result type ('%s') in function @%s", i, got, want, name)
		}
	}
	return nil
}

// resolve returns the type of the function that ref names, or nil. It is not
// certain that there is none if an unknown op, which may be a symbol table, is in the way.
func resolve(op *ir.Operation, ref *ir.SymbolRefAttr, symbols *ir.SymbolTables) (_ *ir.FunctionType, certain bool) {
	target, certain := symbols.Resolve(op, ref)
	if !target.Is(Func) {
		return nil, certain
	}
	return format.Signature(target), true
}

func verifyCallee(op *ir.Operation, symbols *ir.SymbolTables) error {
	callee := ir.AttrAs[*ir.SymbolRefAttr](op, "callee")
	signature, certain := resolve(op, callee, symbols)
	switch {
	case !certain:
		return nil
	case signature == nil:
		return op.Errorf("'%s' does not reference a valid function", callee.Leaf())
	case op.NumOperands() != len(signature.Inputs):
		return op.Errorf("incorrect number of operands for callee")
	}
	for i, want := range signature.Inputs {
		if got := op.Operand(i).Type(); got != want {
			return op.Errorf("operand type mismatch: expected operand type '%s', but provided '%s' for operand number %d", want, got, i)
		}
	}
	if op.NumResults() != len(signature.Results) {
		return op.Errorf("incorrect number of results for callee")
	}
	for i, want := range signature.Results {
		if op.Result(i).Type() != want {
			return op.Errorf("result type mismatch at index %d", i).
				Notef(op.Position(), "      op result types: %s", verify.QuoteTypes(ir.TypesOf(op.Results()))).
				Notef(op.Position(), "function result types: %s", verify.QuoteTypes(signature.Results))
		}
	}
	return nil
}

func verifyReference(op *ir.Operation, symbols *ir.SymbolTables) error {
	ref := ir.AttrAs[*ir.SymbolRefAttr](op, "value")
	switch signature, certain := resolve(op, ref, symbols); {
	case !certain:
	case signature == nil:
		return op.Errorf("reference to undefined function '%s'", ref.Leaf())
	case signature != op.Result(0).Type():
		return op.Errorf("reference to function with mismatched type")
	}
	return nil
}
