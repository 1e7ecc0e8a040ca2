package mlirbc

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options say how to write bytecode.
type Options struct {
	Version        int
	ElideResources bool // leave out their data, and keep only the names that the IR has

	// Lint, if not nil, hears of what MLIR 22 would write wrongly.
	Lint func(*ir.Diagnostic)
}

func miscompiles(lint func(*ir.Diagnostic), at ir.Location, how string) {
	if lint != nil {
		lint(source.MLIRMiscompiles.Warningf(at.Position(), "MLIR 22 miscompiles this: %s", how))
	}
}

const producer = "pdl-opt"

// CheckVersion checks that bytecode of a version can be written.
func CheckVersion(version int) error {
	if version < 0 || version > Version {
		return fmt.Errorf("unsupported version requested %d, must be in range [0, %d]", version, Version)
	}
	return nil
}

// Write writes op, with the appendix that was read with it, as a file of bytecode.
// If that would lose anything, it writes nothing, and says why.
func Write(out io.Writer, op *ir.Operation, appendix asm.Appendix, options Options) error {
	if err := CheckVersion(options.Version); err != nil {
		return err
	}
	w := writer{Options: options, ctx: op.Context(), appendix: appendix, dialectIndex: map[string]int{}}
	w.startEntities()
	if err := w.attempt(op); err != nil {
		return err
	}
	resources := w.resources(op)
	dialects, offsets, propertyCount := w.dialectTable(), w.entityOffsets(), new(encoder)
	propertyCount.count(w.numProperties)

	var head encoder
	head.bytes(source.BytecodeMagic)
	head.count(w.Version)
	head.bytes(producer + "\x00")
	file := sectionWriter{out: bufio.NewWriterSize(out, 128<<10)}
	file.write(&head)
	file.section(dialectSection, 1, dialects)
	file.section(entityOffsetSection, 1, offsets)
	file.section(entitySection, 1, &w.attributes.data, &w.types.data)
	file.section(irSection, 1, &w.ops)
	if resources.count > 0 {
		file.section(resourceOffsetSection, 1, &resources.offsets)
		file.section(resourceSection, resources.alignment, &resources.data)
	}
	file.section(stringSection, 1, w.stringSizes(), &w.strings)
	if w.Version >= withProperties {
		file.section(propertySection, 1, propertyCount, &w.properties)
	}
	return file.out.Flush()
}

// A writer encodes one file, in one walk of the ops. An entry of a table gets
// its index when it is first referred to.
type writer struct {
	Options
	ctx      *ir.Context
	appendix asm.Appendix

	strings      encoder
	stringLength []int
	dialects     []string
	dialectIndex map[string]int

	opWriter
	entityWriter
	propertyWriter
}

// A refusal is the panic that says why the IR cannot be written.
type refusal struct{ *ir.Diagnostic }

// refuse gives up at the op that is being written. advice may be empty.
func (w *writer) refuse(advice, format string, args ...any) {
	d := w.current.Errorf("cannot be written as bytecode: "+format, args...)
	if advice != "" {
		d.Notef(source.Position{}, "%s", advice)
	}
	panic(refusal{d})
}

func (w *writer) attempt(root *ir.Operation) (err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case refusal:
			err = failure.Diagnostic
		default:
			panic(failure)
		}
	}()
	w.writeIR(root)
	return nil
}

// string adds a string, and returns its index. Nearly all come from entries,
// which are seldom repeated, so it seeks no equal.
func (w *writer) string(s string) int {
	w.strings.bytes(s)
	w.strings.byte(0)
	w.stringLength = append(w.stringLength, len(s)+1)
	return len(w.stringLength) - 1
}

func (w *writer) stringSizes() *encoder {
	e := new(encoder)
	e.count(len(w.stringLength))
	for _, length := range slices.Backward(w.stringLength) {
		e.count(length)
	}
	return e
}

func (w *writer) dialect(name string) int {
	index, ok := w.dialectIndex[name]
	if !ok {
		index, w.dialects = len(w.dialects), append(w.dialects, name)
		w.dialectIndex[name] = index
	}
	return index
}

// marked returns the index of a new string, with a flag in the versions from since on.
func (w *writer) marked(s string, flag bool, since int) uint64 {
	index := uint64(w.string(s))
	if w.Version < since {
		return index
	}
	return index<<1 | bit(flag)
}

func (w *writer) dialectTable() *encoder {
	e := new(encoder)
	e.count(len(w.dialects))
	for _, name := range w.dialects {
		version, hasVersion := w.appendix.Versions[name]
		e.uint(w.marked(name, hasVersion, withDialectVersions))
		if hasVersion && w.Version >= withDialectVersions {
			e.byte(byte(dialectVersionSection))
			e.blob(version)
		}
	}
	if w.Version >= withOptionalArgLocations {
		e.count(w.opNames.count)
	}
	w.opNames.appendTo(e)
	return e
}

// A groupedList has a number for each entry of a table, in runs that belong to one dialect.
type groupedList struct {
	count   int
	closed  encoder // the runs before the last
	dialect int
	run     encoder
	length  int // of run
}

func (l *groupedList) add(dialect int, n uint64) {
	if dialect != l.dialect {
		l.closeRun()
	}
	l.run.uint(n)
	l.dialect, l.length, l.count = dialect, l.length+1, l.count+1
}

func (l *groupedList) closeRun() {
	if l.length > 0 {
		l.closed.count(l.dialect)
		l.closed.count(l.length)
		l.closed.take(&l.run)
		l.length = 0
	}
}

func (l *groupedList) appendTo(e *encoder) {
	l.closeRun()
	e.take(&l.closed)
}
