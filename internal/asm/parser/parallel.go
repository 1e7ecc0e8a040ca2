package parser

import (
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A long run of functions or patterns is read on all cores. Where they start is
// a guess: at lines that begin as the next op's does. A piece between two guesses
// counts only if the piece before it ended exactly at its start, and if it shares
// no name with the text around it. From the first that does not count, reading
// goes on alone, so errors are found as they would be without threads.

const (
	pieceSize      = 16 << 10 // at least
	maxPieceSize   = 1 << 20
	piecesPerRound = 256
)

// A piece is some ops in a row.
type piece struct {
	start, end int
	ops        ir.Block
	deferred   []deferredLocation
	spellings  map[*ir.TextAttr]kept.Text
	valid      bool
	_          parallel.Gap
}

// A series is the reading of one block.
type series struct {
	block *ir.Block
	start int32
	tried bool // to share the work
}

// continueSeries reads the next op of a block, and perhaps many more.
func (p *reader) continueSeries(s *series) {
	p.operation(s.block)
	if p.threads && !s.tried && p.tok.start-s.start >= pieceSize {
		s.tried = true
		helpers := make([]*reader, runtime.GOMAXPROCS(0))
		helpers[0] = &reader{Parser: p.Parser, memory: p.memory, nested: p.nested}
		for p.values.len()+len(p.forward) == 0 && p.readPieces(s.block, p.guessPieces(), helpers) {
		}
	}
}

// guessPieces cuts up the text that comes next.
func (p *reader) guessPieces() (pieces []piece) {
	start := int(p.tok.start)
	before := strings.TrimRight(p.text[:start], " \t")
	if p.tok.kind != word && p.tok.kind != quoted || !strings.HasSuffix(before, "\n") {
		return nil
	}
	opening := p.text[len(before)-1 : p.tok.end]
	for len(pieces) < piecesPerRound && start+pieceSize < len(p.text) {
		n := strings.Index(p.text[start+pieceSize:min(start+maxPieceSize, len(p.text))], opening)
		if n < 0 {
			break
		}
		end := start + pieceSize + n + len(opening) - len(p.Peek())
		pieces, start = append(pieces, piece{start: start, end: end}), end
	}
	return pieces
}

// readPieces adds the ops of pieces to b as far as they count, and reports whether all did.
func (p *reader) readPieces(b *ir.Block, pieces []piece, helpers []*reader) bool {
	if len(pieces) < 2 {
		return false
	}
	var failed atomic.Bool
	parallel.For(len(helpers), len(pieces), func(h, i int) {
		if helpers[h] == nil { // made on its own core, it shares no cache line with another
			helpers[h] = &reader{Parser: New(p.ctx, p.options), memory: newMemory(p.ctx)}
		}
		if !failed.Load() && !helpers[h].readPiece(&pieces[i], p) {
			failed.Store(true)
		}
	})
	for i := range pieces { // even those that do not count, since p's cache may now hide their text
		for a, text := range pieces[i].spellings {
			p.spell(a, text)
		}
	}
	for i := range pieces {
		piece := &pieces[i]
		if !piece.valid {
			return false
		}
		for op := range piece.ops.Ops() {
			p.builder.Move(op, ir.AtEnd(b))
		}
		p.deferred = append(p.deferred, piece.deferred...)
		p.seek(piece.end)
	}
	return true
}

// readPiece reads as main would if it were there, and reports whether the piece is valid.
func (p *reader) readPiece(piece *piece, main *reader) bool {
	p.text, p.start, p.origin, p.depth = main.text, main.start, main.origin, main.depth
	p.file = file{aliases: main.aliases}
	p.scope = scope{defaultDialect: main.defaultDialect, inPatterns: main.inPatterns}
	p.attempt(func() {
		for p.seek(piece.start); int(p.tok.start) < piece.end && p.values.len() == 0; {
			p.operation(&piece.ops)
		}
		piece.valid = int(p.tok.start) == piece.end &&
			p.values.len()+len(p.forward)+len(p.labels)+len(p.distinct)+len(p.resources)+p.wideBytes == 0
	})
	piece.deferred, piece.spellings = p.deferred, p.appendix.Spellings
	return piece.valid
}
