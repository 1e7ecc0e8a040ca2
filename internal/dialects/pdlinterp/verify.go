package pdlinterp

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

func verifyCreateOperation(op *ir.Operation) error {
	if err := pdl.VerifyAttributeNames(op, "inputAttributeNames"); err != nil || op.Attr("inferredResultTypes") == nil {
		return err
	}
	if op.Named("inputResultTypes") != nil {
		return op.Errorf("with inferred results cannot also have explicit result types")
	}
	name := ir.AttrAs[*ir.StringAttr](op, "name").Value
	if def := op.Context().OpName(name).Def(); def == nil || !def.CanInferTypes() {
		return op.Errorf("has inferred results, but the created operation '%s' does not support result type inference (or is not registered)", name)
	}
	return nil
}

func verifyForEach(op *ir.Operation) error {
	body := op.Region(0).Entry()
	if body == nil || len(body.Args()) != 1 {
		return op.Errorf("requires exactly one argument")
	}
	if k, ok := pdl.KindOf(body.Args()[0].Type()); !ok || k != pdl.KindOfValue(op.Operand(0)).Element() {
		return op.Errorf("operand must be a range of loop variable type")
	}
	return nil
}

func verifySwitch(op *ir.Operation) error {
	var values int64
	switch a := op.Attr("caseValues").(type) {
	case *ir.ArrayAttr:
		values = int64(len(a.Elems))
	case *ir.DenseAttr:
		values = a.Len()
	}
	if cases := int64(op.NumSuccessors() - 1); cases != values {
		return op.Errorf("expected number of cases to match the number of case values, got %d but expected %d", cases, values)
	}
	return nil
}
