package mlirbc

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An opWriter is the part of a writer that has the IR section.
type opWriter struct {
	ops      encoder
	opNames  groupedList
	kinds    []*opKind     // by the index of their name in the context
	current  *ir.Operation // which a refusal is about
	shuffled map[*ir.Value][]*ir.Use

	// values has those of the open regions, the outermost first, each at its mark.
	values []*ir.Value
	base   int // where those of the innermost isolated op start
}

// An opKind is what the ops of one name share.
type opKind struct {
	index  int
	layout *layout // nil if they are not registered
}

func (w *writer) writeIR(root *ir.Operation) {
	if w.Version >= withUseOrders {
		w.shuffled = shuffledUses(root)
	}
	w.ops.flagged(1, false)
	w.operation(root, true)
}

func (w *writer) kind(name *ir.OpName) *opKind {
	kind := grown(&w.kinds, name.Index())
	if *kind == nil {
		*kind = &opKind{index: w.opNames.count}
		if name.Def() != nil {
			(*kind).layout = layoutOf(name.Def(), w.Version)
		}
		dialect, suffix, _ := strings.Cut(name.String(), ".")
		if suffix == "" { // so that "a." keeps its dot
			dialect = name.String()
		}
		w.opNames.add(w.dialect(dialect), w.marked(suffix, name.Def() != nil, withProperties))
	}
	return *kind
}

// grown returns the place of an index in a table, which it makes long enough.
func grown[T any](table *[]T, index int) *T {
	if index >= len(*table) {
		*table = append(*table, make([]T, index+1)...)
	}
	return &(*table)[index]
}

func (w *writer) operation(op *ir.Operation, isRoot bool) {
	e, kind := &w.ops, w.kind(op.Name())
	w.current = op
	attrs, properties := w.attributesOf(op, kind)
	shuffled := w.shuffledAmong(op.NumResults(), op.Result)

	e.count(kind.index)
	mask := &e.reserve(1)[0]
	has := func(part byte, present bool) bool {
		if present {
			*mask |= part
		}
		return present
	}
	e.count(w.location(op.Location()))
	if has(hasAttrs, len(attrs.Entries) > 0) {
		w.attribute(e, attrs)
	}
	if has(hasProperties, properties >= 0) {
		e.count(properties)
	}
	if has(hasResults, op.NumResults() > 0) {
		e.count(op.NumResults())
		for i := range op.NumResults() {
			w.typ(e, op.Result(i).Type())
		}
	}
	if has(hasOperands, op.NumOperands() > 0) {
		e.count(op.NumOperands())
		for i := range op.NumOperands() {
			e.count(w.valueIndex(op.Operand(i)))
		}
	}
	if has(hasSuccessors, op.NumSuccessors() > 0) {
		e.count(op.NumSuccessors())
		for i := range op.NumSuccessors() {
			if to := op.Successor(i); isRoot || to == nil || to.Region() != op.ParentRegion() {
				w.refuse("", "it branches out of its region")
			}
			e.count(op.Successor(i).Index())
		}
	}
	if has(hasUseOrders, len(shuffled) > 0) {
		w.useOrders(shuffled, op.NumResults())
	}
	w.encodePending()
	if has(hasRegions, len(op.Regions()) > 0) {
		w.regionsOf(op, isRoot || op.Has(ir.IsolatedFromAbove))
	}
}

func (w *writer) valueIndex(v *ir.Value) int {
	if v != nil {
		if at := int(*friend.MarkOf(v)); w.base <= at && at < len(w.values) && w.values[at] == v {
			return at - w.base
		}
	}
	w.refuse("", "it uses a value that is out of its reach")
	return 0
}

func (w *writer) regionsOf(op *ir.Operation, isolated bool) {
	w.ops.flagged(len(op.Regions()), isolated)
	base := w.base
	if isolated {
		w.base = len(w.values)
	}
	regions := func() {
		for _, region := range op.Regions() {
			w.region(region)
		}
	}
	if isolated && w.Version >= withRegionSections {
		w.ops.byte(byte(irSection))
		w.ops.sized(regions)
	} else {
		regions()
	}
	w.base = base
}

func (w *writer) region(region *ir.Region) {
	e, start := &w.ops, len(w.values)
	if e.count(region.NumBlocks()); region.NumBlocks() == 0 {
		return
	}
	counts := make([]int, 0, 4) // of the ops in each block
	for b := range region.Blocks() {
		counts = append(counts, w.number(b))
	}
	e.count(len(w.values) - start)
	for b := range region.Blocks() {
		if e.flagged(counts[b.Index()], len(b.Args()) > 0); len(b.Args()) > 0 {
			w.current = region.Parent()
			w.arguments(b.Args())
		}
		for op := b.First(); op != nil; op = op.Next() {
			w.operation(op, false)
		}
	}
	w.values = w.values[:start]
}

// number adds the values of a block, and returns how many ops it has.
func (w *writer) number(b *ir.Block) (ops int) {
	add := func(v *ir.Value) { *friend.MarkOf(v), w.values = uint32(len(w.values)), append(w.values, v) }
	for _, arg := range b.Args() {
		add(arg)
	}
	for op := b.First(); op != nil; op = op.Next() {
		for i := range op.NumResults() {
			add(op.Result(i))
		}
		ops++
	}
	return ops
}

func (w *writer) arguments(args []*ir.Value) {
	e := &w.ops
	e.count(len(args))
	for _, arg := range args {
		hasLocation := true
		if w.Version >= withOptionalArgLocations {
			hasLocation = arg.Location() != ir.Location{}
			e.flagged(w.typeIndex(arg.Type()), hasLocation)
		} else {
			w.typ(e, arg.Type())
		}
		if hasLocation {
			e.count(w.location(arg.Location()))
		}
	}
	if w.Version >= withUseOrders {
		shuffled := w.shuffledAmong(len(args), func(i int) *ir.Value { return args[i] })
		if e.byte(byte(bit(len(shuffled) > 0)) * hasUseOrders); len(shuffled) > 0 {
			w.useOrders(shuffled, len(args))
		}
	}
	w.encodePending()
}
