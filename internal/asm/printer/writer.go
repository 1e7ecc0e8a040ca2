package printer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A job is all that a writer needs to know to go on where another is.
type job struct {
	Options
	names    *names
	aliases  *aliasTable // nil if none are written
	watching bool        // some entity may be notable
	brief    bool
	threads  bool
	depth    int    // of indentation
	dialect  string // whose name ops omit
}

// A writer writes ops. It is the [ir.OpPrinter] that hooks see.
type writer struct {
	asm.Speller
	job
	out *stream // nil if all text stays in the buffer
	err error

	// dependent is set on writing something whose text or effect depends on
	// what was written before it.
	dependent bool

	formats format.Cache
	helpers []*writer
	types   []ir.Type
	indexes []int
}

func (w *writer) reset(j job, buf []byte) {
	w.Speller = asm.Speller{Buffer: buf, HexAbove: j.HexAbove, ElideAbove: j.ElideAbove}
	w.job, w.out, w.err, w.dependent = j, nil, nil, false
	w.watch(j.watching)
}

// release gives up the buffer.
func (w *writer) release() []byte {
	buf := w.Buffer
	w.Buffer = nil
	return buf
}

// watch has each type and attribute looked at before it is written, if needed.
func (w *writer) watch(needed bool) {
	if w.watching = needed; needed {
		w.Substitute = w.substitute
	}
}

func (w *writer) substitute(e ir.Entity) bool {
	if w.aliases != nil && aliasBase(e) != "" {
		if a := w.aliases.of(e); a != nil && a.base != "" {
			w.Buffer = a.appendName(w.Buffer)
			return true
		}
	}
	w.dependent = w.dependent || isDependent(e)
	return false
}

const flushSize = 64 << 10

func (w *writer) endLine() {
	w.Buffer = append(w.Buffer, '\n')
	if len(w.Buffer) >= flushSize {
		w.flush()
	}
}

func (w *writer) flush() {
	if w.out == nil {
		return
	}
	if w.err == nil {
		w.Buffer = w.out.exchange(w.Buffer)
	}
	w.Buffer = w.Buffer[:0]
}

func (w *writer) indentation() {
	const spaces = "                                                                "
	for n := 2 * w.depth; n > 0; n -= len(spaces) {
		w.Text(spaces[:min(n, len(spaces))])
	}
}

func (w *writer) comma(i int) {
	if i > 0 {
		w.Buffer = append(w.Buffer, ',', ' ')
	}
}

func (w *writer) Newline() {
	w.Text("\n")
	w.indentation()
}

// Fail also leaves text that no parser accepts, for the callers that get no error.
func (w *writer) Fail(err error) {
	w.Text("<<" + err.Error() + ">>")
	w.err, w.dependent = cmp.Or(w.err, err), true
}

func (w *writer) isCustom(op *ir.Operation) bool { return !w.Generic && w.formats.CanPrint(op) }

func (w *writer) operation(op *ir.Operation) {
	if op.NumResults() > 0 {
		w.Buffer = append(w.names.appendResults(w.Buffer, op), " = "...)
	}
	w.Op(op)
	if w.DebugInfo {
		w.Text(" ")
		w.Location(op.Context().LocationAttr(op.Location()))
	}
}

func (w *writer) Op(op *ir.Operation) {
	if name := op.Name(); w.isCustom(op) {
		text := name.String()
		if name.Namespace() == w.dialect && strings.Count(text, ".") == 1 {
			text = text[len(w.dialect)+1:]
		}
		w.Text(text)
		w.formats.Print(w, op)
	} else {
		w.GenericOp(op, true)
	}
}

// generic writes what follows the name of an op in generic form.
func (w *writer) generic(op *ir.Operation) {
	w.Text("(")
	for i := range op.NumOperands() {
		w.comma(i)
		w.Value(op.Operand(i))
	}
	w.Text(")")
	if op.NumSuccessors() > 0 {
		w.Text("[")
		for i := range op.NumSuccessors() {
			w.comma(i)
			w.Successor(op.Successor(i))
		}
		w.Text("]")
	}
	attrs := op.Discardable().Entries
	if op.Has(ir.NoProperties) {
		attrs = op.Attrs()
	} else if properties := op.Properties(); properties != nil {
		w.Text(" <")
		w.Attribute(properties)
		w.Text(">")
	}
	if regions := op.Regions(); len(regions) > 0 {
		w.Text(" (")
		for i, r := range regions {
			w.comma(i)
			w.Region(r, ir.EntryArgs|ir.Terminators|ir.EmptyEntry)
		}
		w.Text(")")
	}
	w.Attrs("", attrs)
	w.Text(" : ")
	w.signature(op)
}

func (w *writer) signature(op *ir.Operation) {
	types := w.types[:0]
	for i := range op.NumOperands() {
		var t ir.Type
		if v := op.Operand(i); v != nil {
			t = v.Type()
		}
		types = append(types, t)
	}
	for i := range op.NumResults() {
		types = append(types, op.Result(i).Type())
	}
	w.Signature(types[:op.NumOperands()], types[op.NumOperands():])
	w.types = types
}

func (w *writer) Value(v *ir.Value) { w.Buffer = w.names.appendUse(w.Buffer, v) }

func (w *writer) Values(values []*ir.Value) {
	for i, v := range values {
		w.comma(i)
		w.Value(v)
	}
}

func (w *writer) Successor(b *ir.Block) { w.label(blockIndex(b)) }

// blockIndex returns the number in a block's label, or -1 if it is in no region.
func blockIndex(b *ir.Block) int {
	if b == nil || b.Region() == nil {
		return -1
	}
	return b.Index()
}

func (w *writer) label(index int) {
	if index < 0 {
		w.Text("^INVALIDBLOCK")
		return
	}
	w.Text("^bb")
	w.Int(int64(index))
}

func (w *writer) Argument(arg *ir.Value, withType bool, attrs []ir.NamedAttr) {
	w.Value(arg)
	if withType {
		w.Text(": ")
		w.Type(arg.Type())
	}
	w.Attrs("", attrs)
	if w.DebugInfo {
		w.Text(" ")
		w.Inline(argumentLocation(arg))
	}
}

func argumentLocation(arg *ir.Value) ir.LocationAttr {
	return arg.Block().Parent().Context().LocationAttr(arg.Location())
}

func (w *writer) Attrs(prefix string, attrs []ir.NamedAttr, elided ...string) {
	count := 0
	for i := range attrs {
		if slices.Contains(elided, attrs[i].Name) {
			continue
		}
		if w.comma(count); count == 0 {
			w.Text(prefix)
			w.Text(" {")
		}
		w.Entries(attrs[i : i+1])
		count++
	}
	if count > 0 {
		w.Text("}")
	}
}

func (w *writer) Region(r *ir.Region, show ir.RegionParts) {
	if w.brief {
		w.Text("{...}")
		return
	}
	w.Text("{")
	w.endLine()
	outer, depth := w.dialect, w.depth
	if w.dialect = ""; show&ir.Indented != 0 {
		w.depth++
	}
	// Only an op's custom form tells the parser of its default dialect.
	if def := r.Parent().Def(); def != nil && def.DefaultDialect != "" && w.isCustom(r.Parent()) {
		w.dialect = def.DefaultDialect
	}
	for b := r.Entry(); b != nil; b = b.Next() {
		if hasHeader(b, show) {
			w.header(b)
		}
		w.depth++
		w.block(b.First(), end(b, show))
		w.depth--
	}
	w.indentation()
	w.dialect, w.depth = outer, depth
	w.Text("}")
}

func hasHeader(b *ir.Block, show ir.RegionParts) bool {
	return !b.IsEntry() || show&ir.EntryArgs != 0 && len(b.Args()) > 0 || show&ir.EmptyEntry != 0 && b.First() == nil
}

// end returns the first op of b that is not shown, or nil.
func end(b *ir.Block, show ir.RegionParts) *ir.Operation {
	if last := b.Last(); show&ir.Terminators == 0 && b.IsEntry() && last != nil && last.Has(ir.Terminator) {
		return last
	}
	return nil
}

func (w *writer) lines(first, end *ir.Operation) {
	for op := first; op != end; op = op.Next() {
		w.indentation()
		w.operation(op)
		w.endLine()
	}
}

func (w *writer) header(b *ir.Block) {
	w.indentation()
	w.Successor(b)
	if args := b.Args(); len(args) > 0 {
		w.Text("(")
		for i, arg := range args {
			w.comma(i)
			w.Argument(arg, true, nil)
		}
		w.Text(")")
	}
	w.Text(":")

	predecessors := w.indexes[:0]
	for edge := range b.Edges() {
		predecessors = append(predecessors, blockIndex(edge.Owner().Block()))
	}
	slices.Sort(predecessors)
	switch {
	case len(predecessors) == 1:
		w.Text("  // pred: ")
	case len(predecessors) > 1:
		w.Text("  // ")
		w.Int(int64(len(predecessors)))
		w.Text(" preds: ")
	case !b.IsEntry():
		w.Text("  // no predecessors")
	}
	for i, index := range predecessors {
		w.comma(i)
		w.label(index)
	}
	w.indexes = predecessors
	w.endLine()
}
