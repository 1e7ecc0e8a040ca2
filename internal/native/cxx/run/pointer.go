package run

import (
	"sync"
	"unsafe"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// Dereference finds what a pointer points to.
func Dereference(pointer Expr, pos scan.Pos) Place {
	return found(func(f *Frame) *Cell { return Target(pointer(f), pos) })
}

// Target returns what a pointer points to.
func Target(pointer Cell, pos scan.Pos) *Cell {
	size := 1
	switch to := pointer.P.(type) {
	case nil:
		failAt(pos, "null is dereferenced")
	case *Cell:
		if pointer.N == 0 {
			return to
		}
	case *Buffer:
		if size = len(to.Cells); pointer.N < uint64(size) {
			return &to.Cells[pointer.N]
		}
	case string:
		if size = len(to); pointer.N < uint64(size) {
			return &Cell{N: uint64(int8(to[pointer.N]))}
		} else if pointer.N == uint64(size) {
			return &Cell{}
		}
	}
	failAt(pos, "index %d is out of range for a size of %d", pointer.Int(), size)
	return nil
}

// DereferenceEntity finds the op, block or the like that a pointer stands for, or as an iterator, points to.
func DereferenceEntity(pointer Expr, pos scan.Pos) Place {
	return found(func(f *Frame) *Cell {
		cell := pointer(f)
		if _, inArray := cell.P.(*Buffer); inArray || cell.P == nil {
			return Target(cell, pos)
		}
		return &cell
	})
}

// IsSet is a pointer as a condition.
func IsSet(pointer Expr) Expr { return func(f *Frame) Cell { return Bool(pointer(f).P != nil) } }

// Advance is the operator pointer + n, or with backward, pointer - n.
func Advance(backward bool) Operator {
	return func(pointer, n Cell) Cell {
		if backward {
			n.N = -n.N
		}
		return Cell{pointer.N + n.N, pointer.P}
	}
}

// Distance is the operator that subtracts two pointers into one array.
func Distance(pos scan.Pos) Operator {
	return func(x, y Cell) Cell {
		apart, ok := distance(x, y)
		if !ok {
			failAt(pos, "these pointers are not into one array")
		}
		return Int(apart)
	}
}

func distance(x, y Cell) (_ int64, ok bool) {
	if apart, ok := inOneText(x, y); ok {
		return apart, true
	}
	x, y = within(x, y), within(y, x)
	return x.Int() - y.Int(), inOneArray(x, y)
}

// within returns a pointer that was made from a reference as one into the array of another, if that has its object.
func within(pointer, other Cell) Cell {
	object, _ := pointer.P.(*Cell)
	array, _ := other.P.(*Buffer)
	if object == nil || array == nil {
		return pointer
	}
	i := (uintptr(unsafe.Pointer(object)) - uintptr(unsafe.Pointer(unsafe.SliceData(array.Cells)))) / unsafe.Sizeof(Cell{})
	if i >= uintptr(len(array.Cells)) {
		return pointer
	}
	return Cell{uint64(i) + pointer.N, array}
}

// Addresses orders objects that are in no one array, as the keys of a std::map may be. C++ leaves
// that order open. Here it is the one in which they were first compared, so it is the same in each run.
type Addresses struct {
	mu    sync.Mutex
	ranks map[Cell]int64
}

// Compare is an operator on two pointers, whose result is negative if the first is the lesser.
func (a *Addresses) Compare(pos scan.Pos) Operator {
	inArrays := Distance(pos)
	return func(x, y Cell) Cell {
		if apart, ok := distance(x, y); ok {
			return Int(apart)
		} else if isIterator(x) || isIterator(y) {
			return inArrays(x, y)
		}
		return Int(a.rank(x) - a.rank(y))
	}
}

func isIterator(pointer Cell) bool {
	switch pointer.P.(type) {
	case *Buffer, string:
		return true
	}
	return false
}

func (a *Addresses) rank(pointer Cell) int64 {
	if pointer.P == nil {
		return 0
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.ranks == nil {
		a.ranks = map[Cell]int64{}
	}
	object := Identity(pointer)
	if a.ranks[object] == 0 {
		a.ranks[object] = int64(len(a.ranks)) + 1
	}
	return a.ranks[object]
}

func inOneArray(x, y Cell) bool {
	switch a := x.P.(type) {
	case *Buffer:
		b, ok := y.P.(*Buffer)
		return ok && (a == b || a.Snapshot && b.Snapshot)
	case string:
		return false
	}
	return x.P == y.P
}

// inOneText returns the distance of two pointers into a string, or into parts of one, which share its bytes.
func inOneText(x, y Cell) (distance int64, ok bool) {
	a, isText := x.P.(string)
	b, ok := y.P.(string)
	if !isText || !ok {
		return 0, false
	}
	apart := int64(uintptr(unsafe.Pointer(unsafe.StringData(a))) - uintptr(unsafe.Pointer(unsafe.StringData(b))))
	if a != "" && b != "" && -int64(len(a)) < apart && apart < int64(len(b)) {
		return apart + x.Int() - y.Int(), true
	}
	return x.Int() - y.Int(), a == b // an accessor may make its string anew each time
}

// SamePointer is the operator == of pointers.
func SamePointer(x, y Cell) Cell {
	if _, ok := x.P.(string); ok {
		distance, ok := inOneText(x, y)
		return Bool(ok && distance == 0)
	}
	if inOneArray(x, y) {
		return Bool(x.N == y.N)
	}
	return Bool(Identity(x) == Identity(y))
}

// Identity returns what is the same for all pointers to one object, and can be compared.
func Identity(pointer Cell) Cell {
	if array, ok := pointer.P.(*Buffer); ok && pointer.N < uint64(len(array.Cells)) {
		pointer = Cell{P: &array.Cells[pointer.N]}
	}
	if cell, ok := pointer.P.(*Cell); ok && pointer.N == 0 {
		if object, ok := cell.P.(*Object); ok {
			return Cell{P: object}
		}
	}
	return pointer
}
