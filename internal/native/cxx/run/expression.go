package run

import "sync/atomic"

// An Expr computes a value.
type Expr func(*Frame) Cell

// Constant gives c.
func Constant(c Cell) Expr { return func(*Frame) Cell { return c } }

// NewObject gives an object whose cells are all zero.
func NewObject(class Class, cells int) Expr {
	return func(f *Frame) Cell {
		return Cell{P: f.newObject(class, cells)}
	}
}

// newObject keeps a few cells beside their object, which halves the allocations.
func (t *Thread) newObject(class Class, cells int) *Object {
	switch cells {
	case 1:
		both := new(struct {
			Object
			room [1]Cell
		})
		both.Class, both.Fields = class, both.room[:]
		return &both.Object
	case 2, 3:
		both := new(struct {
			Object
			room [3]Cell
		})
		both.Class, both.Fields = class, both.room[:cells]
		return &both.Object
	}
	t.Allocate(cells/8, CellSize)
	return &Object{Class: class, Fields: make([]Cell, cells)}
}

// CopyObject gives an object that has the cells of that in p.
func CopyObject(p Place) Expr {
	find := p.finder()
	return func(f *Frame) Cell {
		from := find(f).P.(*Object)
		object := f.newObject(from.Class, len(from.Fields))
		copy(object.Fields, from.Fields)
		return Cell{P: object}
	}
}

// Adopt makes the object in base a part of that in whole.
func Adopt(whole, base Place) Expr {
	findWhole, findBase := whole.finder(), base.finder()
	return func(f *Frame) Cell {
		findBase(f).P.(*Object).Outer = findWhole(f).P.(*Object)
		return Cell{}
	}
}

// NewArray gives an array of n elements: those of first, and then as many of rest as it takes.
func NewArray(n int, first []Expr, rest Expr) Expr {
	return func(f *Frame) Cell {
		array := f.NewBuffer(n)
		for i := range array.Cells {
			if i < len(first) {
				array.Cells[i] = first[i](f)
			} else {
				array.Cells[i] = rest(f)
			}
		}
		return Cell{P: array}
	}
}

// Then evaluates first, and gives x.
func Then(first, x Expr) Expr {
	return func(f *Frame) Cell {
		first(f)
		return x(f)
	}
}

// After runs first, which does not jump, and gives x.
func After(first Stmt, x Expr) Expr {
	if first == nil {
		return x
	}
	return func(f *Frame) Cell {
		first(f)
		return x(f)
	}
}

// Choose is test ? yes : no.
func Choose(test, yes, no Expr) Expr {
	return func(f *Frame) Cell {
		if test(f).N != 0 {
			return yes(f)
		}
		return no(f)
	}
}

// Call calls a function.
func Call(site *Site, callee *Func, args []Expr) Expr {
	// Most code runs too seldom to stay in the cache, where a slice apart from its closure is one more miss.
	switch len(args) {
	case 1:
		x := args[0]
		return func(f *Frame) Cell { return f.enter(site, callee, f.pushValue(x(f))) }
	case 2:
		x, y := args[0], args[1]
		return func(f *Frame) Cell {
			base := f.pushValue(x(f))
			f.pushValue(y(f))
			return f.enter(site, callee, base)
		}
	}
	return func(f *Frame) Cell { return f.enter(site, callee, f.push(args)) }
}

// Dispatch calls the function that pick gives for the arguments, which it may change.
func Dispatch(site *Site, pick func(t *Thread, args []Cell) *Func, args []Expr) Expr {
	return func(f *Frame) Cell {
		base := f.push(args)
		f.sites = append(f.sites, site)
		callee := pick(f.Thread, f.args[base:len(f.args):len(f.args)])
		f.sites = f.sites[:len(f.sites)-1]
		return f.enter(site, callee, base)
	}
}

// CallPointer calls a pointer to a function.
func CallPointer(site *Site, pointer Expr, args []Expr) Expr {
	return func(f *Frame) Cell {
		callee, ok := pointer(f).P.(*Func)
		if !ok {
			failAt(site.Pos, "a null pointer is called")
		}
		return f.enter(site, callee, f.push(args))
	}
}

// push evaluates arguments from left to right, as Clang does, and returns where they start.
func (f *Frame) push(args []Expr) (base int) {
	base = len(f.args)
	for _, arg := range args {
		f.pushValue(arg(f))
	}
	return base
}

// pushValue adds an argument, and returns where it is.
func (t *Thread) pushValue(value Cell) int {
	t.args = append(t.args, value)
	return len(t.args) - 1
}

// Construct gives the object that a constructor makes of the arguments.
func Construct(site *Site, constructor *Func, args []Expr) Expr {
	return func(f *Frame) Cell {
		object, base := new(Cell), len(f.args)
		f.args = append(f.args, Cell{P: object})
		f.push(args)
		f.enter(site, constructor, base)
		return *object
	}
}

// A Global is a variable that gets its value when it is first used. Threads
// that meet there each compute it, and one of them wins.
type Global struct{ cell atomic.Pointer[Cell] }

// Place finds g, and evaluates init if that is its first use.
func (g *Global) Place(init Expr) Place {
	return found(func(f *Frame) *Cell {
		if g.cell.Load() == nil {
			value := init(f)
			g.cell.CompareAndSwap(nil, &value)
		}
		return g.cell.Load()
	})
}
