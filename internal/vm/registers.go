package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A register is a word that holds a kind in its low bits, and above them an
// index in the bank of that kind.
type register = word

const kindBits = 4

func makeRegister(k call.Kind, index word) register { return index<<kindBits | word(k) }

func bankOf(r register) call.Kind { return call.Kind(r & (1<<kindBits - 1)) }

func slot(r register) word { return r >> kindBits }

// bankSizes counts registers by kind.
type bankSizes [pdl.NumKinds]word

// take returns a register that is not counted yet, and counts it.
func (s *bankSizes) take(k call.Kind) register {
	s[k]++
	return makeRegister(k, s[k]-1)
}

// banks holds the registers. Each kind has a slice of its own type, so that no
// instruction boxes or asserts anything.
type banks struct {
	attrs  []ir.Attribute
	ops    []*ir.Operation
	types  []ir.Type
	values []*ir.Value

	attrRanges  []list[ir.Attribute]
	opRanges    []list[*ir.Operation]
	typeRanges  []list[ir.Type]
	valueRanges []valueList

	regions []*ir.Region
	blocks  []*ir.Block
}

// A list is a register that holds a range. It owns its array, which it reuses.
type list[T comparable] struct {
	items   []T
	present bool // not null
}

// A valueList may be the operands of an op, which in MLIR follow later changes.
type valueList struct {
	list[*ir.Value]
	operandsOf *ir.Operation
	start      int
}

// reset makes l empty if it is present, and null if not.
func (l *list[T]) reset(present bool) { l.items, l.present = l.items[:0], present }

func (l *valueList) reset(present bool) {
	l.list.reset(present)
	l.operandsOf = nil
}

func (l *list[T]) assign(items []T, present bool) {
	l.items, l.present = append(l.items[:0], items...), present
}

func (l *list[T]) equal(other *list[T]) bool {
	return l.present == other.present && slices.Equal(l.items, other.items)
}

// at returns element i, or null.
func (l *list[T]) at(i word) (element T) {
	if int64(i) < int64(len(l.items)) {
		element = l.items[i]
	}
	return element
}

func (l *list[T]) handle(k call.Kind) call.Handle {
	if !l.present {
		return call.Null(k)
	}
	return call.OfRange(k, &l.items)
}

// grow gives each bank at least the given size.
func (b *banks) grow(sizes *bankSizes) {
	extend(&b.attrs, sizes[call.Attribute])
	extend(&b.ops, sizes[call.Operation])
	extend(&b.types, sizes[call.Type])
	extend(&b.values, sizes[call.Value])
	extend(&b.attrRanges, sizes[call.AttributeRange])
	extend(&b.opRanges, sizes[call.OperationRange])
	extend(&b.typeRanges, sizes[call.TypeRange])
	extend(&b.valueRanges, sizes[call.ValueRange])
	extend(&b.regions, sizes[call.Region])
	extend(&b.blocks, sizes[call.Block])
}

func extend[T any](bank *[]T, size word) {
	if missing := int(size) - len(*bank); missing > 0 {
		*bank = append(*bank, make([]T, missing)...)
	}
}

// get returns what r holds. A range is valid until r changes.
func (b *banks) get(r register) call.Handle {
	switch i := slot(r); bankOf(r) {
	case call.Attribute:
		return call.OfAttr(b.attrs[i])
	case call.Operation:
		return call.OfOp(b.ops[i])
	case call.Type:
		return call.OfType(b.types[i])
	case call.Value:
		return call.OfValue(b.values[i])
	case call.AttributeRange:
		return b.attrRanges[i].handle(call.AttributeRange)
	case call.OperationRange:
		return b.opRanges[i].handle(call.OperationRange)
	case call.TypeRange:
		return b.typeRanges[i].handle(call.TypeRange)
	case call.Region:
		return call.OfRegion(b.regions[i])
	case call.Block:
		return call.OfBlock(b.blocks[i])
	default:
		return b.valueRanges[i].handle(call.ValueRange)
	}
}

// set stores h, which is null or of the kind of r.
func (b *banks) set(r register, h call.Handle) {
	switch i := slot(r); bankOf(r) {
	case call.Attribute:
		b.attrs[i] = h.Attr()
	case call.Operation:
		b.ops[i] = h.Op()
	case call.Type:
		b.types[i] = h.Type()
	case call.Value:
		b.values[i] = h.Value()
	case call.AttributeRange:
		b.attrRanges[i].assign(h.Attrs(), !h.IsNull())
	case call.OperationRange:
		b.opRanges[i].assign(h.Ops(), !h.IsNull())
	case call.TypeRange:
		b.typeRanges[i].assign(h.Types(), !h.IsNull())
	case call.Region:
		b.regions[i] = h.Region()
	case call.Block:
		b.blocks[i] = h.Block()
	default:
		b.valueRanges[i].assign(h.Values(), !h.IsNull())
		b.valueRanges[i].operandsOf = nil
	}
}

// copy sets a register to one of the same kind in other banks.
func (b *banks) copy(to register, other *banks, from register) {
	switch i, j := slot(to), slot(from); bankOf(to) {
	case call.Attribute:
		b.attrs[i] = other.attrs[j]
	case call.Type:
		b.types[i] = other.types[j]
	case call.ValueRange:
		l, source := &b.valueRanges[i], &other.valueRanges[j]
		l.assign(source.items, source.present)
		l.operandsOf, l.start = source.operandsOf, source.start
	default:
		b.set(to, other.get(from))
	}
}

func (b *banks) isNull(r register) bool {
	switch i := slot(r); bankOf(r) {
	case call.Attribute:
		return b.attrs[i] == nil
	case call.Operation:
		return b.ops[i] == nil
	case call.Type:
		return b.types[i] == nil
	case call.Value:
		return b.values[i] == nil
	}
	return b.get(r).IsNull()
}

// equal compares two registers of one kind.
func (b *banks) equal(x, y register) bool {
	switch i, j := slot(x), slot(y); bankOf(x) {
	case call.Attribute:
		return b.attrs[i] == b.attrs[j]
	case call.Operation:
		return b.ops[i] == b.ops[j]
	case call.Type:
		return b.types[i] == b.types[j]
	case call.Value:
		return b.values[i] == b.values[j]
	case call.AttributeRange:
		return b.attrRanges[i].equal(&b.attrRanges[j])
	case call.OperationRange:
		return b.opRanges[i].equal(&b.opRanges[j])
	case call.TypeRange:
		return b.typeRanges[i].equal(&b.typeRanges[j])
	case call.Region:
		return b.regions[i] == b.regions[j]
	case call.Block:
		return b.blocks[i] == b.blocks[j]
	default:
		return b.valueRanges[i].equal(&b.valueRanges[j].list)
	}
}

// extract sets a register to an element of a range, and reports whether the range has it.
func (b *banks) extract(to, from register, index word) bool {
	var length int
	switch i, j := slot(to), slot(from); bankOf(from) {
	case call.AttributeRange:
		b.attrs[i], length = b.attrRanges[j].at(index), len(b.attrRanges[j].items)
	case call.OperationRange:
		b.ops[i], length = b.opRanges[j].at(index), len(b.opRanges[j].items)
	case call.TypeRange:
		b.types[i], length = b.typeRanges[j].at(index), len(b.typeRanges[j].items)
	default:
		b.values[i], length = b.valueRanges[j].at(index), len(b.valueRanges[j].items)
	}
	return int64(index) < int64(length)
}

// valuesIn returns the value or values in a register, and whether it is not null.
func (b *banks) valuesIn(r register) ([]*ir.Value, bool) {
	i := slot(r)
	if bankOf(r) == call.ValueRange {
		return b.valueRanges[i].items, b.valueRanges[i].present
	}
	return single(b.values[i : i+1])
}

// typesIn returns the type or types in a register, and whether it is not null.
func (b *banks) typesIn(r register) ([]ir.Type, bool) {
	i := slot(r)
	if bankOf(r) == call.TypeRange {
		return b.typeRanges[i].items, b.typeRanges[i].present
	}
	return single(b.types[i : i+1])
}

func single[T comparable](one []T) ([]T, bool) {
	var null T
	if one[0] == null {
		return nil, false
	}
	return one, true
}

// join sets l to the contents of parts, or to null if any of them is.
func (l *list[T]) join(parts []register, contents func(register) ([]T, bool)) {
	l.reset(true)
	for _, r := range parts {
		items, present := contents(r)
		if !present {
			l.reset(false)
			return
		}
		l.items = append(l.items, items...)
	}
}

// refreshOperands brings the ranges of operands up to date with their ops.
func (b *banks) refreshOperands() {
	for i := range b.valueRanges {
		l := &b.valueRanges[i]
		span := ir.Span{Start: l.start, End: l.start + len(l.items)}
		if op := l.operandsOf; op != nil && !op.Erased() && span.End <= op.NumOperands() {
			l.items = op.AppendOperands(l.items[:0], span)
		}
	}
}

func kindOf(v *ir.Value) call.Kind { return call.Kind(pdl.KindOfValue(v)) }

func isRange(k call.Kind) bool { return pdl.Kind(k).IsRange() }
