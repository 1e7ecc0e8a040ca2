package verify

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Traits checks that op, whose declared constraints hold, has what some traits ask of it.
func Traits(op *ir.Operation, wanted ir.Trait) error {
	return traits(op, wanted, append(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results())...))
}

// traits checks some traits of an op whose operands and then results have these types.
func traits(op *ir.Operation, wanted ir.Trait, types []ir.Type) error {
	if wanted&typeTraits != 0 {
		if err := sameTypes(op, wanted, types); err != nil {
			return err
		}
	}
	if wanted&ir.Elementwise != 0 {
		if err := elementwise(op, types); err != nil && !anyHidesStructure(types) {
			return err
		}
	}
	if err := successorOperands(op); err != nil {
		return err
	}
	if wanted&ir.Terminator != 0 && (op.Block() == nil || op.Next() != nil) {
		return op.Errorf("must be the last operation in the parent block")
	}
	for i, r := range op.Regions() {
		switch {
		case wanted&ir.NoRegionArguments == 0 || r.Entry() == nil || len(r.Entry().Args()) == 0:
		case len(op.Regions()) > 1:
			return op.Errorf("region #%d should have no arguments", i)
		default:
			return op.Errorf("region should have no arguments")
		}
	}
	if wanted&ir.Symbol != 0 {
		return symbol(op)
	}
	return nil
}

const (
	withResults = ir.SameOperandsAndResultType | ir.SameOperandsAndResultShape | ir.SameOperandsAndResultElementType
	withOperand = withResults | ir.SameOperandsShape | ir.SameOperandsElementType | ir.SameOperandsAndResultRank
	typeTraits  = withOperand | ir.SameTypeOperands
)

// sameTypes checks the traits whose names start with Same.
func sameTypes(op *ir.Operation, wanted ir.Trait, types []ir.Type) error {
	operands, results := types[:op.NumOperands()], types[op.NumOperands():]
	switch {
	case wanted&withOperand != 0 && len(operands) == 0:
		return op.Errorf("expected 1 or more operands, but found 0")
	case wanted&withResults != 0 && len(results) == 0:
		return op.Errorf("expected 1 or more results")
	case agree(types, itself):
		return nil
	case wanted&ir.SameTypeOperands != 0 && !agree(operands, itself):
		return op.Errorf("requires all operands to have the same type")
	case anyHidesStructure(types):
		return nil
	case wanted&ir.SameOperandsShape != 0 && !compatibleShapes(operands):
		return op.Errorf("requires the same shape for all operands")
	case wanted&ir.SameOperandsAndResultShape != 0 && !compatibleShapes(types):
		return op.Errorf("requires the same shape for all operands and results")
	case wanted&ir.SameOperandsElementType != 0 && !agree(operands, interfaces.ElementType):
		return op.Errorf("requires the same element type for all operands")
	case wanted&ir.SameOperandsAndResultElementType != 0 && !agree(types, interfaces.ElementType):
		return op.Errorf("requires the same element type for all operands and results")
	case wanted&ir.SameOperandsAndResultRank != 0 && !sameRank(operands):
		return op.Errorf("operands don't have matching ranks")
	case wanted&ir.SameOperandsAndResultRank != 0 && !sameRank(types):
		return op.Errorf("result type has different rank than operands")
	case wanted&ir.SameOperandsAndResultType == 0:
		return nil
	}
	for _, t := range slices.Concat(results[1:], operands) {
		a, b := interfaces.ShapeOf(results[0]), interfaces.ShapeOf(t)
		if interfaces.ElementType(t) != interfaces.ElementType(results[0]) || (a == nil) != (b == nil) || a != nil && !a.CompatibleWith(b) {
			return op.Errorf("requires the same type for all operands and results")
		}
		if want := encoding(results[0]); want != nil && encoding(t) != want {
			return op.Errorf("requires the same encoding for all operands and results")
		}
	}
	return nil
}

func itself(t ir.Type) ir.Type { return t }

// agree reports whether part gives the same for all types.
func agree[T comparable](types []ir.Type, part func(ir.Type) T) bool {
	for i := 1; i < len(types); i++ {
		if types[i] != types[0] && part(types[i]) != part(types[0]) {
			return false
		}
	}
	return true
}

func encoding(t ir.Type) ir.Attribute {
	if tensor, ok := t.(*ir.TensorType); ok {
		return tensor.Encoding
	}
	return nil
}

// sameRank reports whether all types that have a rank have the same.
func sameRank(types []ir.Type) bool {
	rank := -1
	for _, t := range types {
		if shape := interfaces.ShapeOf(t); shape != nil && !shape.Unranked {
			if rank >= 0 && shape.Rank() != rank {
				return false
			}
			rank = shape.Rank()
		}
	}
	return true
}

// compatibleShapes reports whether no type is shaped, or all can have one shape at run time.
func compatibleShapes(types []ir.Type) bool {
	isScalable := func(t ir.Type) bool {
		vector, ok := t.(*ir.VectorType)
		return ok && vector.Scalable != nil
	}
	if !agree(types, func(t ir.Type) bool { return interfaces.ShapeOf(t) != nil }) || !agree(types, isScalable) || !sameRank(types) {
		return false
	}
	var scratch [8]int64
	known := scratch[:0]
	for _, t := range types {
		shape := interfaces.ShapeOf(t)
		if shape == nil {
			break
		}
		for i, size := range shape.Dims {
			switch {
			case i == len(known):
				known = append(known, size)
			case known[i] == ir.Dynamic:
				known[i] = size
			case size != ir.Dynamic && size != known[i]:
				return false
			}
		}
	}
	return true
}

func elementwise(op *ir.Operation, types []ir.Type) error {
	var scratch [8]ir.Type
	mapped, operands := scratch[:0], 0
	for i, t := range types {
		if ir.Is[*ir.VectorType](t) || ir.Is[*ir.TensorType](t) {
			if mapped = append(mapped, t); i < op.NumOperands() {
				operands++
			}
		}
	}
	kind := func(t ir.Type) [2]bool { return [2]bool{ir.Is[*ir.VectorType](t), interfaces.ShapeOf(t).Unranked} }
	switch results := len(mapped) - operands; {
	case len(mapped) == 0:
	case operands == 0:
		return op.Errorf("if a result is non-scalar, then at least one operand must be non-scalar")
	case results == 0:
		return op.Errorf("if an operand is non-scalar, then there must be at least one non-scalar result")
	case results != op.NumResults():
		return op.Errorf("if an operand is non-scalar, then all results must be non-scalar")
	case !agree(mapped, itself) && (!agree(mapped, kind) || !compatibleShapes(mapped)):
		return op.Errorf("all non-scalar operands/results must have the same shape and base type")
	}
	return nil
}

func implicitTerminators(op *ir.Operation) error {
	want := op.Def().Terminator
	for _, r := range op.Regions() {
		if entry := r.Entry(); entry != nil && entry.Last() != nil && !entry.Last().Is(want) {
			return op.Errorf("expects regions to end with '%s', found '%s'", want, entry.Last().Name()).
				Notef(op.Position(), "in custom textual format, the absence of terminator implies '%s'", want)
		}
	}
	return nil
}
