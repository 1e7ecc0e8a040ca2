package check

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// allocate is new T(args).
func (c checker) allocate(x *syntax.New) operand {
	t := x.Type
	if _, ok := t.(*syntax.Array); ok {
		fatalf(x.Pos(), "new of an array is not supported")
	}
	typ := c.typeOf(t)
	value := c.initializer(typ, &syntax.Var{At: x.At, Init: nilIfNone(x.Init), Direct: true})
	place := run.Heap(value)
	if x.Place != nil {
		place = run.Store(run.Dereference(c.load(c.scalar(c.expression(x.Place))), x.Pos()), value)
	}
	return c.addressOf(operand{typ: typ, category: lvalue, place: place})
}

func nilIfNone(l *syntax.List) syntax.Expr {
	if l == nil {
		return nil
	}
	return l
}

// release is delete x.
func (c checker) release(x operand) operand {
	pointer, t := c.load(x), c.decay(x.typ).elem
	if t == nil {
		errorf(x.pos, "delete needs a pointer")
	}
	destructor, isPolymorphic := c.destructorOf(t), t.kind == classKind && c.complete(t.class).isPolymorphic
	return operand{typ: c.void, value: func(f *run.Frame) run.Cell {
		target := pointer(f)
		if target.P == nil || destructor == nil && !isPolymorphic {
			return run.Cell{}
		}
		object, destructor := run.Target(target, x.pos), destructor
		if isPolymorphic {
			whole := object.P.(*run.Object).Whole()
			object = &run.Cell{P: whole}
			c.lockedOrFail(f.Thread, func() { destructor = c.destructorOf(whole.Class.(*class).typ) })
		}
		if destructor != nil {
			f.Call(destructor, run.Cell{P: object})
		}
		return run.Cell{}
	}}
}
