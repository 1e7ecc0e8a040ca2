package arith

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// VerifyCast returns the verifier of a cast. allows, if not nil, says which
// element types it converts between; those of unknown dialects pass.
func VerifyCast(allows func(from, to ir.Type) bool) func(*ir.Operation) error {
	return func(op *ir.Operation) error {
		in, out := op.Operand(0).Type(), op.Result(0).Type()
		from, to := ir.ElementType(in), ir.ElementType(out)
		converts := allows == nil || allows(from, to) || ir.Is[*ir.OpaqueType](from) || ir.Is[*ir.OpaqueType](to)
		switch {
		case converts && sameEncoding(in, out):
			return nil
		case op.NumOperands() == 2:
			return op.Errorf("operand types '%s', '%s' and result type '%s' are cast incompatible", in, op.Operand(1).Type(), out)
		}
		return op.Errorf("operand type '%s' and result type '%s' are cast incompatible", in, out)
	}
}

func widens(from, to ir.Type) bool     { return elementWidth(from) < elementWidth(to) }
func narrows(from, to ir.Type) bool    { return elementWidth(from) > elementWidth(to) }
func keepsWidth(from, to ir.Type) bool { return elementWidth(from) == elementWidth(to) }

// CrossesIndex reports whether just one of the types is index.
func CrossesIndex(from, to ir.Type) bool {
	return ir.Is[*ir.IndexType](from) != ir.Is[*ir.IndexType](to)
}

func sameTensorDims(op *ir.Operation) bool {
	dims := func(v *ir.Value) []int64 {
		if tensor, ok := v.Type().(*ir.TensorType); ok {
			return tensor.Dims
		}
		return nil
	}
	return slices.Equal(dims(op.Operand(0)), dims(op.Result(0)))
}

func sameEncoding(a, b ir.Type) bool {
	x, _ := a.(*ir.TensorType)
	y, _ := b.(*ir.TensorType)
	return x == nil || y == nil || x.Unranked || y.Unranked || x.Encoding == y.Encoding
}
