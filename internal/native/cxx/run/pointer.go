package run

import (
	"unsafe"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// Dereference finds what a pointer points to.
func Dereference(pointer Expr, pos scan.Pos) Place {
	return func(f *Frame) *Cell { return Target(pointer(f), pos) }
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
	return func(f *Frame) *Cell {
		cell := pointer(f)
		if _, inArray := cell.P.(*Buffer); inArray || cell.P == nil {
			return Target(cell, pos)
		}
		return &cell
	}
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
		if distance, ok := inOneText(x, y); ok {
			return Int(distance)
		} else if !inOneArray(x, y) {
			failAt(pos, "these pointers are not into one array")
		}
		return Cell{N: x.N - y.N}
	}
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
