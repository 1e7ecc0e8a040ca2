// Package printer writes IR as text, byte for byte as MLIR does.
//
// Printing takes up to three passes: one names the values, one beside it finds the
// types and attributes that get an alias, if there are any, and one writes.
package printer

import (
	"cmp"
	"io"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are those of the public package printer, which explains them.
type Options struct {
	Generic, DebugInfo, LocalScope            bool
	HexAbove, ElideAbove, ElideResourcesAbove *int64
	UniqueIDs, LocationNames                  bool
}

// A Printer prints one op after another. It is not safe for concurrent use.
type Printer struct {
	options Options
	threads bool
	names   names
	writer  writer
	buffer  []byte
}

// New returns a printer with the given options.
func New(options Options) *Printer { return &Printer{options: options} }

// UseThreads lets large blocks be written on all cores. The text is the same.
func (p *Printer) UseThreads() { p.threads = true }

// Append appends the text of op to buf. An op that is in no block is written as
// mlir-opt writes a file, with aliases, resources and the last newlines. Any
// other op is written with none of these, and with the names that its values
// have in the ops around it.
func (p *Printer) Append(buf []byte, op *ir.Operation) []byte {
	buf, _ = p.AppendFile(buf, op, asm.Appendix{}) // the text shows a failure too
	return buf
}

// AppendFile is Append with the appendix that the parser returned with op.
func (p *Printer) AppendFile(buf []byte, op *ir.Operation, appendix asm.Appendix) ([]byte, error) {
	w := p.start(buf, nil)
	p.write(w, op, appendix)
	return w.release(), w.err
}

// Print writes what Append would, a piece at a time.
func (p *Printer) Print(out io.Writer, op *ir.Operation) error {
	return p.PrintFile(out, op, asm.Appendix{})
}

// PrintFile writes what AppendFile would, a piece at a time.
func (p *Printer) PrintFile(out io.Writer, op *ir.Operation, appendix asm.Appendix) error {
	s := &stream{out: out, threads: p.threads}
	defer s.wait() // even if a hook panics
	w := p.start(p.buffer[:0], s)
	p.write(w, op, appendix)
	if p.buffer = w.release(); w.err == nil {
		s.write(p.buffer)
	}
	s.wait()
	return cmp.Or(s.err, w.err)
}

// maxBriefSize is the size above which AppendBrief abridges a type or attribute.
const maxBriefSize = 1 << 16

// AppendBrief appends op with {...} for each region and with no aliases. Values
// have the names that they have in the enclosing op that is isolated from above.
// The IR need not be valid: an op that is not is written in generic form.
func (p *Printer) AppendBrief(buf []byte, op *ir.Operation) []byte {
	w := p.start(buf, nil)
	w.brief, w.MaxSize = true, maxBriefSize
	scope := op
	if op.Parent() != nil && (op.NumOperands()+op.NumResults() > 0 || !op.Has(ir.IsolatedFromAbove)) {
		scope = outermost(op.Parent(), true)
	}
	if p.names.fixed == nil {
		p.names.assign(scope, &p.options, verify.IsSound)
	}
	w.Generic = w.Generic || !verify.IsSound(op)
	w.operation(op)
	return w.release()
}

// OpSpeller returns a function that gives what AppendBrief does. It disturbs no
// other printer, so a hook may call it, even on the op that it is printing.
func OpSpeller() func(*ir.Operation) string {
	var begun sync.Map
	return func(op *ir.Operation) string {
		_, again := begun.LoadOrStore(op, nil)
		if !again {
			defer begun.Delete(op)
		}
		p := New(Options{Generic: again})
		p.names.marks = map[*ir.Value]uint32{}
		return string(p.AppendBrief(nil, op))
	}
}

func (p *Printer) start(buf []byte, out *stream) *writer {
	w := &p.writer
	w.reset(job{Options: p.options, threads: p.threads, names: &p.names, dialect: "builtin"}, buf)
	w.out = out
	return w
}

func (p *Printer) write(w *writer, op *ir.Operation, appendix asm.Appendix) {
	root, isFile := outermost(op, p.options.LocalScope), op.Block() == nil && !p.options.LocalScope
	var aliases []*alias
	parallel.Both(w.threads && isLong(root), func() { p.names.assign(root, &p.options, nil) }, func() {
		if w.watch(w.DebugInfo || holdsNotable(root)); w.watching && isFile {
			aliases, w.aliases = findAliases(w, op)
		}
	})

	w.threads = w.threads && p.names.table.Len() > batchSize
	w.Spellings = appendix.Spellings
	if isFile {
		w.file(op, aliases, appendix)
	} else {
		w.MaxSize = source.MaxSize
		w.operation(op)
	}
	if w.Abridged && w.err == nil {
		w.err = op.Location().Errorf("with no aliases, a type or attribute in here is larger than the limit of %d MiB; print it without local scope", source.MaxSize>>20)
	}
	if op.Block() == nil {
		w.Text("\n")
	}
}

// outermost returns the op in which the values of op are named.
func outermost(op *ir.Operation, local bool) *ir.Operation {
	for op.Parent() != nil && !(local && op.Has(ir.IsolatedFromAbove)) {
		op = op.Parent()
	}
	return op
}
