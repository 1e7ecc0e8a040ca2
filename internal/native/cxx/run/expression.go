package run

import (
	"slices"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// An Expr computes a value.
type Expr func(*Frame) Cell

// A Place finds an object.
type Place func(*Frame) *Cell

// Constant gives c.
func Constant(c Cell) Expr { return func(*Frame) Cell { return c } }

// Slot is a variable of the frame.
func Slot(i int) Place { return func(f *Frame) *Cell { return &f.Slots[i] } }

// Temporary stores x in a slot. If destructor is not nil, the enclosing [Scoped] calls it.
func Temporary(slot int, x Expr, destructor *Func) Place {
	return func(f *Frame) *Cell {
		value := x(f)
		cell := &f.Slots[slot]
		if *cell = value; destructor != nil {
			f.cleanups = append(f.cleanups, cleanup{cell, destructor})
		}
		return cell
	}
}

// Load gives the content of p as it is.
func Load(p Place) Expr { return func(f *Frame) Cell { return *p(f) } }

// LoadScalar is Load for a number or a pointer, which must have been set.
func LoadScalar(p Place, pos scan.Pos) Expr {
	return func(f *Frame) Cell {
		c := *p(f)
		if _, ok := c.P.(unset); ok {
			failAt(pos, "a variable is read before it is set")
		}
		return c
	}
}

// Store evaluates x, and then puts it in p.
func Store(p Place, x Expr) Place {
	return func(f *Frame) *Cell {
		value := x(f)
		cell := p(f)
		*cell = value
		return cell
	}
}

// Refer gives a reference to p.
func Refer(p Place) Expr { return func(f *Frame) Cell { return Cell{P: p(f)} } }

// Referent finds what a reference refers to.
func Referent(reference Expr) Place { return func(f *Frame) *Cell { return reference(f).P.(*Cell) } }

// Field finds a field or a base of the object in p.
func Field(p Place, i int) Place { return func(f *Frame) *Cell { return &p(f).P.(*Object).Fields[i] } }

// Derived finds the object of a class of which that in p is a base.
func Derived(p Place, class Class, pos scan.Pos) Place {
	return func(f *Frame) *Cell {
		for o, _ := p(f).P.(*Object); o != nil; o = o.Outer {
			if o.Class == class {
				return &Cell{P: o}
			}
		}
		failAt(pos, "this object is no '%s'", class.Name())
		return nil
	}
}

// NewObject gives an object whose cells are all zero.
func NewObject(class Class, cells int) Expr {
	return func(f *Frame) Cell {
		f.Allocate(cells/8, CellSize)
		return Cell{P: &Object{Class: class, Fields: make([]Cell, cells)}}
	}
}

// CopyObject gives an object that has the cells of that in p.
func CopyObject(p Place) Expr {
	return func(f *Frame) Cell {
		from := p(f).P.(*Object)
		f.Allocate(len(from.Fields)/8, CellSize)
		return Cell{P: &Object{Class: from.Class, Fields: slices.Clone(from.Fields)}}
	}
}

// Adopt makes the object in base a part of that in whole.
func Adopt(whole, base Place) Expr {
	return func(f *Frame) Cell {
		base(f).P.(*Object).Outer = whole(f).P.(*Object)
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

// Heap gives a pointer to a new object, which it sets to x.
func Heap(x Expr) Place {
	return func(f *Frame) *Cell {
		f.Allocate(4, CellSize)
		cell := x(f)
		return &cell
	}
}

// Then evaluates first, and gives x.
func Then[T any, F ~func(*Frame) T](first Expr, x F) F {
	return func(f *Frame) T {
		first(f)
		return x(f)
	}
}

// Choose is test ? yes : no.
func Choose[T any, F ~func(*Frame) T](test Expr, yes, no F) F {
	return func(f *Frame) T {
		if test(f).N != 0 {
			return yes(f)
		}
		return no(f)
	}
}

// Call calls a function.
func Call(site *Site, callee *Func, args []Expr) Expr {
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
		value := arg(f)
		f.args = append(f.args, value)
	}
	return base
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
	return func(f *Frame) *Cell {
		if g.cell.Load() == nil {
			value := init(f)
			g.cell.CompareAndSwap(nil, &value)
		}
		return g.cell.Load()
	}
}
