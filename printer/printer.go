// Package printer writes IR as text, byte for byte as MLIR does, or as bytecode.
package printer

import (
	"io"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/mlirbc"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the printing flags of mlir-opt. The zero value is its default.
type Options struct {
	// Generic writes every op in generic form. IR that may be invalid needs it.
	Generic bool
	// DebugInfo writes locations.
	DebugInfo bool
	// LocalScope writes no aliases or resources, and looks no further for the
	// names of values than the nearest op that is isolated from above.
	LocalScope bool
	// HexAbove and ElideAbove, if not nil, are the counts of elements above
	// which a constant is written in hexadecimal, or left out.
	HexAbove, ElideAbove *int64
	// ElideResourcesAbove, if not nil, is the length of text above which a resource is left out.
	ElideResourcesAbove *int64
	// UniqueIDs uses no number twice, even in regions that are apart.
	UniqueIDs bool
	// LocationNames names a value after the first name in its location, if there is one.
	LocationNames bool
}

// A Printer prints one op after another. It belongs to one goroutine at a time.
type Printer printer.Printer

// New returns a printer with the given options.
func New(options Options) *Printer { return (*Printer)(printer.New(printer.Options(options))) }

// Append appends the text of op to buf. An op that is in no block is written as
// mlir-opt writes a file, with aliases, resources and the last newlines. Any
// other op is written with none of these, and with the names that its values
// have in the ops around it. It fails if the printer of a script or a project faults.
func (p *Printer) Append(buf []byte, op *ir.Operation) (_ []byte, err error) {
	defer source.CatchFatal(&err)
	return (*printer.Printer)(p).AppendFile(buf, op, asm.Attached(op))
}

// Print writes what Append would, a piece at a time.
func (p *Printer) Print(out io.Writer, op *ir.Operation) (err error) {
	defer source.CatchFatal(&err)
	return (*printer.Printer)(p).PrintFile(out, op, asm.Attached(op))
}

// WriteBytecode writes valid IR as a file of MLIR bytecode, in a version from 0 to 6.
// If that would lose anything, it writes nothing, and its error says why.
func WriteBytecode(out io.Writer, op *ir.Operation, version int) error {
	return mlirbc.Write(out, op, asm.Attached(op), mlirbc.Options{Version: version})
}
