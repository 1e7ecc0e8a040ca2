package ir

import (
	"iter"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
)

// An Operation is one node of the IR. Its generic form shows all its parts:
//
//	%results = "name"(%operands)[^successors] <{properties}> ({regions}) {attributes} : type loc(...)
//
// Its setters tell no listener: in a rewrite, call them inside [Rewriter.Modify].
type Operation struct {
	name       *OpName
	block      *Block
	prev, next *Operation
	operands   packed[Use]
	results    packed[Value]
	properties *DictionaryAttr // see storedProperties
	attrs      *DictionaryAttr
	control    *control       // nil in most ops
	order      uint64         // increases along the block, if block.ordered; or erasedOrder
	origin     *friend.Origin // and offset: the parts of the location, without their padding
	offset     uint32
	//lint:ignore U1000 package friend reaches it
	mark // the driver's
}

// control holds the parts of an op that direct the flow of control.
type control struct {
	regions    []*Region
	successors []Edge
}

// Name returns the op's name.
func (op *Operation) Name() *OpName { return op.name }

// Is reports whether op has the given name. op may be nil.
func (op *Operation) Is(name string) bool { return op != nil && op.name.name == name }

// Def returns the op's definition, or nil if the op is not registered.
func (op *Operation) Def() *OpDef { return op.name.def }

// Context returns the context of the op.
func (op *Operation) Context() *Context { return op.name.ctx }

// Has reports whether op is known to have any of the traits.
func (op *Operation) Has(traits Trait) bool { return op.name.traits&traits != 0 }

// MayHave is like Has, but gives an unregistered op the benefit of the doubt.
func (op *Operation) MayHave(traits Trait) bool { return op.name.def == nil || op.Has(traits) }

// Location returns where op came from.
func (op *Operation) Location() Location { return Location(op.origin.At(op.offset)) }

// SetLocation changes the op's location.
func (op *Operation) SetLocation(l Location) {
	op.origin, op.offset = l.from(), friend.Location(l).Offset()
}

// Position returns the place that a diagnostic about op points at.
func (op *Operation) Position() Position { return op.Location().Position() }

// Erased reports whether op has been erased.
func (op *Operation) Erased() bool { return op.order == erasedOrder }

// Block returns the block that holds op, or nil.
func (op *Operation) Block() *Block { return op.block }

// ParentRegion returns the region that holds op, or nil.
func (op *Operation) ParentRegion() *Region {
	if op.block == nil {
		return nil
	}
	return op.block.region
}

// Parent returns the op that holds op, or nil.
func (op *Operation) Parent() *Operation {
	if op.block == nil {
		return nil
	}
	return op.block.Parent()
}

// Contains reports whether other is op, or is nested in it.
func (op *Operation) Contains(other *Operation) bool {
	for other != nil && other != op {
		other = other.Parent()
	}
	return other != nil
}

// Prev returns the op before op in its block, or nil.
func (op *Operation) Prev() *Operation { return op.prev }

// Next returns the op after op in its block, or nil.
func (op *Operation) Next() *Operation { return op.next }

// IsBefore reports whether op comes before other, which is in the same block.
func (op *Operation) IsBefore(other *Operation) bool {
	if !op.block.ordered {
		op.block.renumber()
	}
	return op.order < other.order
}

// NumOperands returns the number of operands.
func (op *Operation) NumOperands() int { return int(op.operands.len) }

// Operand returns operand i.
func (op *Operation) Operand(i int) *Value { return op.operands.at(i).value }

// Use returns the use that is operand i.
func (op *Operation) Use(i int) *Use { return op.operands.at(i) }

// Operands returns a new slice of the operands.
func (op *Operation) Operands() []*Value {
	return op.AppendOperands(make([]*Value, 0, op.NumOperands()), Span{0, op.NumOperands()})
}

// AppendOperands appends the operands in span to values.
func (op *Operation) AppendOperands(values []*Value, span Span) []*Value {
	for i := span.Start; i < span.End; i++ {
		values = append(values, op.operands.at(i).value)
	}
	return values
}

// SetOperand changes operand i.
func (op *Operation) SetOperand(i int, v *Value) { op.operands.at(i).Set(v) }

// SetOperands changes all operands. It leaves segment sizes as they are.
func (op *Operation) SetOperands(values ...*Value) { op.replaceTail(0, values) }

// EraseOperands removes the operands whose indices erase chooses. It leaves
// segment sizes as they are.
func (op *Operation) EraseOperands(erase func(i int) bool) {
	kept := 0
	for i := range op.NumOperands() {
		if !erase(i) {
			if kept < i {
				op.SetOperand(kept, op.Operand(i))
			}
			kept++
		}
	}
	op.replaceTail(kept, nil)
}

// replaceTail replaces the operands from start on.
func (op *Operation) replaceTail(start int, values []*Value) {
	if start+len(values) > int(op.operands.cap) {
		// Uses point at each other, so they are made anew rather than copied.
		values = append(op.AppendOperands(nil, Span{0, start}), values...)
		op.replaceTail(0, nil)
		op.operands, start = pack(make([]Use, 0, len(values))), 0
	}
	for i := start; i < op.NumOperands(); i++ {
		op.operands.at(i).Set(nil)
	}
	op.operands = op.operands.resized(start + len(values))
	for i, v := range values {
		op.operands.at(start + i).owner = op
		op.operands.at(start + i).Set(v)
	}
}

// NumResults returns the number of results.
func (op *Operation) NumResults() int { return int(op.results.len) }

// Result returns result i.
func (op *Operation) Result(i int) *Value { return op.results.at(i) }

// Results returns a new slice of the results.
func (op *Operation) Results() []*Value {
	return op.AppendResults(make([]*Value, 0, op.NumResults()), Span{0, op.NumResults()})
}

// AppendResults appends the results in span to values.
func (op *Operation) AppendResults(values []*Value, span Span) []*Value {
	for i := span.Start; i < span.End; i++ {
		values = append(values, op.results.at(i))
	}
	return values
}

// HasUses reports whether any result of op is used.
func (op *Operation) HasUses() bool {
	for i := range op.NumResults() {
		if op.results.at(i).firstUse != nil {
			return true
		}
	}
	return false
}

// Users yields the owner of each use of each result, so an op may come twice.
func (op *Operation) Users() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for i := range op.NumResults() {
			for u := range op.results.at(i).Uses() {
				if !yield(u.owner) {
					return
				}
			}
		}
	}
}

// Regions returns the op's regions. The caller must not change the slice.
func (op *Operation) Regions() []*Region {
	if op.control == nil {
		return nil
	}
	return op.control.regions
}

// Region returns region i.
func (op *Operation) Region(i int) *Region { return op.control.regions[i] }

// AddRegion gives op an empty last region, and returns it.
func (op *Operation) AddRegion() *Region {
	if op.control == nil {
		op.control = new(control)
	}
	region := &Region{op: op}
	op.control.regions = append(op.control.regions, region)
	return region
}

// NumSuccessors returns the number of blocks that op may branch to.
func (op *Operation) NumSuccessors() int {
	if op.control == nil {
		return 0
	}
	return len(op.control.successors)
}

// Successor returns successor i.
func (op *Operation) Successor(i int) *Block { return op.control.successors[i].to }

// SetSuccessor changes successor i.
func (op *Operation) SetSuccessor(i int, b *Block) { op.control.successors[i].Set(b) }

// Attr returns the inherent or discardable attribute of the given name, or nil.
func (op *Operation) Attr(name string) Attribute {
	if a := op.properties.Get(name); a != nil {
		return a
	}
	return op.attrs.Get(name)
}

// AttrAs returns the attribute of the given name if it is a T, and nil if not.
func AttrAs[T Attribute](op *Operation, name string) T {
	a, _ := op.Attr(name).(T)
	return a
}

// SetAttr sets an attribute, or removes it if value is nil.
func (op *Operation) SetAttr(name string, value Attribute) {
	c := op.Context()
	if def := op.Def(); def != nil && def.IsInherent(name) || def == nil && op.properties.Get(name) != nil {
		if def != nil {
			value = def.converted(NamedAttr{name, value}).Value
		}
		op.properties = op.properties.with(c, name, value)
	} else {
		op.attrs = op.attrs.with(c, name, value)
	}
}

// Properties returns what the generic form shows between < and >, or nil. For a
// registered op, it is the dictionary of its inherent attributes.
func (op *Operation) Properties() Attribute {
	if len(op.properties.Entries) == 0 {
		return op.properties.standsFor
	}
	return op.properties
}

// Discardable returns the attributes that are not among the properties.
func (op *Operation) Discardable() *DictionaryAttr { return op.attrs }

// SetDiscardable replaces the attributes that are not among the properties.
func (op *Operation) SetDiscardable(d *DictionaryAttr) { op.attrs = d }

// Attrs returns the inherent and discardable attributes together, sorted by
// name. The caller must not change the slice.
func (op *Operation) Attrs() []NamedAttr {
	switch {
	case len(op.properties.Entries) == 0 || op.Def() == nil:
		return op.attrs.Entries
	case len(op.attrs.Entries) == 0:
		return op.properties.Entries
	}
	return normalize(slices.Concat(op.attrs.Entries, op.properties.Entries))
}
