package ir

import (
	"iter"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
)

// A Value is the result of an operation or an argument of a block.
type Value struct {
	typ      Type
	firstUse *Use
	op       *Operation // nil for an argument
	arg      *argument  // nil for a result
	index    uint32
	//lint:ignore U1000 package friend reaches it
	mark // the printer's
}

type mark = friend.Mark

type argument struct {
	block *Block
	loc   Location
}

// Type returns the value's type.
func (v *Value) Type() Type { return v.typ }

// SetType changes the value's type.
func (v *Value) SetType(t Type) { v.typ = t }

// DefiningOp returns the op whose result v is, or nil for an argument.
func (v *Value) DefiningOp() *Operation { return v.op }

// DefinedBy returns the op whose result v is, if it has the given name, or nil.
func (v *Value) DefinedBy(name string) *Operation {
	if v.op != nil && v.op.Is(name) {
		return v.op
	}
	return nil
}

// Index returns the position of v among its op's results or its block's arguments.
func (v *Value) Index() int { return int(v.index) }

// Block returns the block in which v is defined, or nil.
func (v *Value) Block() *Block {
	switch {
	case v.op != nil:
		return v.op.block
	case v.arg != nil:
		return v.arg.block
	}
	return nil
}

// Region returns the region in which v is defined, or nil.
func (v *Value) Region() *Region {
	if b := v.Block(); b != nil {
		return b.region
	}
	return nil
}

// Location returns the location of the argument, or of the defining op.
func (v *Value) Location() Location {
	switch {
	case v.op != nil:
		return v.op.Location()
	case v.arg != nil:
		return v.arg.loc
	}
	return Location{}
}

// SetLocation changes the location of the argument, or of the defining op.
func (v *Value) SetLocation(l Location) {
	if v.op != nil {
		v.op.SetLocation(l)
	} else {
		v.arg.loc = l
	}
}

// Constant returns the value of the constant op that defines v, or nil.
func (v *Value) Constant() Attribute {
	if v == nil || v.op == nil || !v.op.Has(ConstantLike) {
		return nil
	}
	return v.op.constant()
}

// HasUses reports whether some op uses v.
func (v *Value) HasUses() bool { return v.firstUse != nil }

// HasOneUse reports whether v is exactly one operand of one op.
func (v *Value) HasOneUse() bool { return v.firstUse != nil && v.firstUse.next == nil }

// Uses yields the uses of v, the newest first. The current use may be changed.
func (v *Value) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for u, next := v.firstUse, (*Use)(nil); u != nil; u = next {
			if next = u.next; !yield(u) {
				return
			}
		}
	}
}

// ReplaceAllUsesWith makes the users of v use to. It tells no listener.
func (v *Value) ReplaceAllUsesWith(to *Value) {
	for u := range v.Uses() {
		u.Set(to)
	}
}

// TypesOf returns the types of values.
func TypesOf(values []*Value) []Type {
	types := make([]Type, len(values))
	for i, v := range values {
		types[i] = v.typ
	}
	return types
}

// A Use is one operand of an operation.
type Use struct {
	value *Value
	owner *Operation
	next  *Use
	link  **Use // what points at this use
}

// Value returns the value that is used.
func (u *Use) Value() *Value { return u.value }

// Owner returns the op that uses the value.
func (u *Use) Owner() *Operation { return u.owner }

// Next returns the use of the same value that [Value.Uses] yields after u, or nil.
func (u *Use) Next() *Use { return u.next }

// Index returns the position of u among its owner's operands.
func (u *Use) Index() int {
	i := 0
	for u.owner.operands.at(i) != u {
		i++
	}
	return i
}

// Set changes the value that is used, which may become nil. As in MLIR the use
// goes first in its new list, and that order shows in the results of rewrites.
func (u *Use) Set(v *Value) {
	if u.link != nil {
		if *u.link = u.next; u.next != nil {
			u.next.link = u.link
		}
	}
	u.value, u.next, u.link = v, nil, nil
	if v == nil {
		return
	}
	if u.next = v.firstUse; u.next != nil {
		u.next.link = &u.next
	}
	v.firstUse, u.link = u, &v.firstUse
}
