package arith

import (
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NewConstant inserts an arith.constant, and returns its result.
func NewConstant(r *ir.Rewriter, loc ir.Location, value ir.Attribute) *ir.Value {
	return r.Build(Constant, loc, []ir.Type{ir.TypeOf(value)}, nil, ir.NamedAttr{Name: "value", Value: value}).Result(0)
}

// Materialize inserts the arith.constant or ub.poison that has a value of type
// t, or returns nil if neither can.
func Materialize(r *ir.Rewriter, value ir.Attribute, t ir.Type, loc ir.Location) *ir.Operation {
	if ir.TypeOf(value) != t || hasSignedness(t) || !isNumeric(value) {
		return ub.Materialize(r, value, t, loc)
	}
	return NewConstant(r, loc, value).DefiningOp()
}

func hasSignedness(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return ok && integer.Signedness != ir.Signless
}

// isNumeric reports whether a is an integer, a float, or may hold elements.
func isNumeric(a ir.Attribute) bool {
	switch a := a.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr, *ir.DenseAttr, *ir.DenseStringAttr, *ir.SparseAttr, *ir.DenseResourceAttr:
		return true
	case *ir.OpaqueAttr:
		return ir.ShapeOf(a.Type) != nil
	}
	return false
}

func verifyConstant(op *ir.Operation) error {
	t, value := op.Result(0).Type(), op.Attr("value")
	if hasSignedness(t) {
		return op.Errorf("integer return type must be signless")
	}
	if !isNumeric(value) {
		return op.Errorf("value must be an integer, float, or elements attribute")
	}
	if vector, ok := t.(*ir.VectorType); ok && vector.Scalable != nil {
		if dense, ok := value.(*ir.DenseAttr); !ok || !dense.IsSplat() {
			// The misspelling is MLIR's, and tests match it.
			return op.Errorf("intializing scalable vectors with elements attribute is not supported unless it's a vector splat")
		}
	}
	return nil
}

// constantName gives true, c0, c0_i32 or cst.
func constantName(result *ir.Value) string {
	n, ok := result.DefiningOp().Attr("value").(*ir.IntegerAttr)
	if !ok {
		return "cst"
	}
	t, sized := result.Type().(*ir.IntegerType)
	if sized && t.Width == 1 {
		return strconv.FormatBool(!n.Value.IsZero())
	}
	var buffer [32]byte
	name := number.Int(n.Value).Append(append(buffer[:0], 'c'), signed)
	if sized {
		name = strconv.AppendInt(append(name, "_i"...), int64(t.Width), 10)
	}
	return string(name)
}

// productName gives c4_vscale to the product of 4 and vector.vscale.
func productName(result *ir.Value) string {
	op := result.DefiningOp()
	if !ir.Is[*ir.IndexType](result.Type()) {
		return ""
	}
	for i := range 2 {
		if factor, ok := op.Operand(i).Constant().(*ir.IntegerAttr); ok && op.Operand(1-i).DefinedBy("vector.vscale") != nil {
			return "c" + factor.Value.String() + "_vscale"
		}
	}
	return ""
}

// The two ways to read an integer.
const (
	signed   = true
	unsigned = false
)

// elementWidth returns the width of a number, or of those in a shaped type.
func elementWidth(t ir.Type) int {
	width, _ := ir.BitWidth(ir.ElementType(t))
	return width
}

// filled returns the integer constant of v's type that is n throughout, or nil
// if that type has no static shape.
func filled(c *ir.Context, v *ir.Value, n int64) ir.Attribute {
	return elementwise.Fill(c, v.Type(), number.NewInt(elementWidth(v.Type()), n))
}

func isZero(a ir.Attribute) bool    { return elementwise.Is(a, number.Int.IsZero) }
func isOne(a ir.Attribute) bool     { return elementwise.Is(a, number.Int.IsOne) }
func isAllOnes(a ir.Attribute) bool { return elementwise.Is(a, number.Int.IsAllOnes) }

// Bit returns a truth value as an i1.
func Bit(truth bool) number.Int {
	if truth {
		return number.NewUint(1, 1)
	}
	return number.NewUint(1, 0)
}
