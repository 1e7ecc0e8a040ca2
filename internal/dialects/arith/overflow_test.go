package arith

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// poisonous returns the flags that an exact result of an op on narrow integers violates.
func poisonous(width int, asSigned, asUnsigned int64) (flags uint64) {
	if half := int64(1) << (width - 1); asSigned < -half || asSigned >= half {
		flags = noSignedWrap
	}
	if asUnsigned < 0 || asUnsigned >= 1<<width {
		flags |= noUnsignedWrap
	}
	return flags
}

// evaluate returns the value of v, given that of the only one that no op defines.
func evaluate(v *ir.Value, x number.Int) (_ number.Int, poison bool) {
	if c, ok := v.Constant().(*ir.IntegerAttr); ok {
		return number.Int(c.Value), false
	}
	op := v.DefiningOp()
	if op == nil {
		return x, false
	}
	a, poison := evaluate(op.Operand(0), x)
	b, alsoPoison := evaluate(op.Operand(op.NumOperands()-1), x)
	compute := map[string]func(a, b int64) int64{
		AddI:   func(a, b int64) int64 { return a + b },
		SubI:   func(a, b int64) int64 { return a - b },
		MulI:   func(a, b int64) int64 { return a * b },
		TruncI: func(a, _ int64) int64 { return a },
		ShRSI:  func(int64, int64) int64 { return a.Int64() >> b.Uint64() },
		ShRUI:  func(int64, int64) int64 { return int64(a.Uint64() >> b.Uint64()) },
	}[op.Name().String()]
	width, exact := elementWidth(v.Type()), compute(a.Int64(), b.Int64())
	violated := poisonous(width, exact, compute(int64(a.Uint64()), int64(b.Uint64())))
	return number.NewInt(width, exact), poison || alsoPoison || violated&overflowOf(op) != 0
}

// A workbench builds expressions of one unknown, and checks how they are simplified.
type workbench struct {
	*ir.Rewriter
	t *testing.T
	x *ir.Value
}

func newWorkbench(t *testing.T, width int) workbench {
	c := asm.NewContext()
	c.Register("arith", Dialect)
	return workbench{ir.NewRewriter(c), t, asm.Placeholder(c.IntType(width))}
}

func (w workbench) constant(n int64) *ir.Value {
	return NewConstant(w.Rewriter, ir.Location{}, w.Context().IntegerAttr(w.x.Type(), ir.Int(number.NewInt(elementWidth(w.x.Type()), n))))
}

func (w workbench) op(name string, width int, flags uint64, operands ...*ir.Value) *ir.Value {
	op := w.Build(name, ir.Location{}, []ir.Type{w.Context().IntType(width)}, operands)
	if flags != 0 {
		op.SetAttr(overflowFlags, overflowAttr(op, flags).Value)
	}
	return op.Result(0)
}

// check simplifies v once, and fails if that changes a value or adds poison. It
// also fails if one of the wanted flags is gone, though it could have stayed.
func (w workbench) check(v *ir.Value, wanted uint64) {
	width := elementWidth(w.x.Type())
	defined := map[number.Int]number.Int{}
	for i := range int64(1) << width {
		if result, poison := evaluate(v, number.NewInt(width, i)); !poison {
			defined[number.NewInt(width, i)] = result
		}
	}
	root, user := v.DefiningOp(), w.Build("demo.use", ir.Location{}, nil, []*ir.Value{v})
	if _, folded := w.Fold(root, make([]ir.Attribute, root.NumOperands()), nil); !folded {
		for _, p := range root.Def().Canonicalize() {
			if p.Rewrite(w.Rewriter, root) {
				break
			}
		}
	}
	refines := func() bool {
		for x, want := range defined {
			if got, poison := evaluate(user.Operand(0), x); poison || got != want {
				return false
			}
		}
		return true
	}
	result := user.Operand(0).DefiningOp()
	kept := overflowOf(result)
	if !refines() {
		w.t.Fatalf("%s with flags %02b does not refine %v", result.Name(), kept, defined)
	}
	for _, flag := range []uint64{noSignedWrap, noUnsignedWrap} {
		if result.SetAttr(overflowFlags, overflowAttr(result, kept|flag).Value); wanted&^kept&flag != 0 && refines() {
			w.t.Fatalf("%s lost flag %02b for nothing, on %v", result.Name(), flag, defined)
		}
	}
}

func TestMergedConstantsKeepJustTheSoundFlags(t *testing.T) {
	forms := []form{{name: AddI, constant: right}, {name: SubI, constant: right}, {name: SubI, constant: left}, {name: MulI, constant: right}}
	for width := 1; width <= 3; width++ {
		w := newWorkbench(t, width)
		apply := func(t form, x *ir.Value, c int64, flags uint64) *ir.Value {
			var operands [2]*ir.Value
			operands[t.constant], operands[1-t.constant] = w.constant(c), x
			return w.op(t.name, width, flags, operands[:]...)
		}
		for _, inner := range forms {
			for _, outer := range forms {
				for i := range int64(16) << (2 * width) {
					innerFlags, outerFlags := uint64(i&3), uint64(i>>2&3)
					wanted := innerFlags & outerFlags
					if inner.name == AddI && outer == forms[1] || inner.name == MulI && outer.name == AddI { // where MLIR drops all flags
						wanted = 0
					}
					w.check(apply(outer, apply(inner, w.x, i>>4, innerFlags), i>>(4+width), outerFlags), wanted)
				}
			}
		}
	}
}

func TestTruncationsKeepJustTheSoundFlags(t *testing.T) {
	w := newWorkbench(t, 6)
	for flags := range uint64(16) {
		inner, outer := flags&3, flags>>2
		w.check(w.op(TruncI, 2, outer, w.op(TruncI, 4, inner, w.x)), outer)
		w.check(w.op(TruncI, 2, outer, w.op(ShRSI, 6, 0, w.x, w.constant(4))), outer)
	}
}
