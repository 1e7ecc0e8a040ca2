package run

import "github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"

// A Place finds an object. Most are a slot, or what one refers to. They stay a
// description until they are used, so that the use takes one closure and not three.
type Place struct {
	find      func(*Frame) *Cell // of any other place
	reference Expr               // of which it is the referent; may be nil
	slot      int32
	indirect  bool // the slot holds a reference to it
}

func found(find func(*Frame) *Cell) Place { return Place{find: find} }

// Slot is a variable of the frame.
func Slot(i int) Place { return Place{slot: int32(i)} }

// Referent finds what a reference refers to.
func Referent(reference Expr) Place { return Place{reference: reference} }

// ReferentAt finds what the reference in p refers to.
func ReferentAt(p Place) Place {
	if p.isSlot() && !p.indirect {
		return Place{slot: p.slot, indirect: true}
	}
	return Referent(Load(p))
}

func (p Place) isSlot() bool { return p.find == nil && p.reference == nil }

// finder returns the code of p.
func (p Place) finder() func(*Frame) *Cell {
	switch i, reference := p.slot, p.reference; {
	case p.find != nil:
		return p.find
	case reference != nil:
		return func(f *Frame) *Cell { return reference(f).P.(*Cell) }
	case p.indirect:
		return func(f *Frame) *Cell { return f.Slots[i].P.(*Cell) }
	default:
		return func(f *Frame) *Cell { return &f.Slots[i] }
	}
}

// Load gives the content of p as it is.
func Load(p Place) Expr {
	switch i, find, reference := p.slot, p.find, p.reference; {
	case find != nil:
		return func(f *Frame) Cell { return *find(f) }
	case reference != nil:
		return func(f *Frame) Cell { return *reference(f).P.(*Cell) }
	case p.indirect:
		return func(f *Frame) Cell { return *f.Slots[i].P.(*Cell) }
	default:
		return func(f *Frame) Cell { return f.Slots[i] }
	}
}

// LoadScalar is Load for a number or a pointer, which must have been set.
func LoadScalar(p Place, pos scan.Pos) Expr {
	if i := p.slot; p.isSlot() && !p.indirect {
		return func(f *Frame) Cell { return f.Slots[i].mustBeSet(pos) }
	}
	find := p.finder()
	return func(f *Frame) Cell { return find(f).mustBeSet(pos) }
}

func (c Cell) mustBeSet(pos scan.Pos) Cell {
	if _, ok := c.P.(unset); ok {
		failAt(pos, "a variable is read before it is set")
	}
	return c
}

// Refer gives a reference to p.
func Refer(p Place) Expr {
	switch i, find := p.slot, p.find; {
	case p.reference != nil:
		return p.reference
	case find != nil:
		return func(f *Frame) Cell { return Cell{P: find(f)} }
	case p.indirect:
		return Load(Slot(int(i)))
	default:
		return func(f *Frame) Cell { return Cell{P: &f.Slots[i]} }
	}
}

// Temporary stores x in a slot. If destructor is not nil, the enclosing [Scoped] calls it.
func Temporary(slot int, x Expr, destructor *Func) Place {
	return Referent(func(f *Frame) Cell {
		value := x(f)
		cell := &f.Slots[slot]
		if *cell = value; destructor != nil {
			f.cleanups = append(f.cleanups, cleanup{cell, destructor})
		}
		return Cell{P: cell}
	})
}

// Store evaluates x, and then puts it in p.
func Store(p Place, x Expr) Place {
	find := p.finder()
	return Referent(func(f *Frame) Cell {
		value := x(f)
		cell := find(f)
		*cell = value
		return Cell{P: cell}
	})
}

// Field finds a field or a base of the object in p.
func Field(p Place, i int) Place {
	if slot := p.slot; p.isSlot() && p.indirect { // as this is
		return found(func(f *Frame) *Cell { return &f.Slots[slot].P.(*Cell).P.(*Object).Fields[i] })
	}
	find := p.finder()
	return found(func(f *Frame) *Cell { return &find(f).P.(*Object).Fields[i] })
}

// Derived finds the object of a class of which that in p is a base.
func Derived(p Place, class Class, pos scan.Pos) Place {
	find := p.finder()
	return found(func(f *Frame) *Cell {
		for o, _ := find(f).P.(*Object); o != nil; o = o.Outer {
			if o.Class == class {
				return &Cell{P: o}
			}
		}
		failAt(pos, "this object is no '%s'", class.Name())
		return nil
	})
}

// Heap gives a pointer to a new object, which it sets to x.
func Heap(x Expr) Place {
	return found(func(f *Frame) *Cell {
		f.Allocate(4, CellSize)
		cell := x(f)
		return &cell
	})
}
