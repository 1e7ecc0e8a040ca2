package parser

import (
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A long block is read in pieces on all cores. Where they start is a guess: at lines that
// begin as the next op's does. A helper takes the values from before its piece for ones
// that are yet to be defined. The piece counts only if the one before it ended exactly at
// its start, and if its names fit those around it. From the first that does not count,
// reading goes on alone, so errors are found as they would be without threads.

const (
	pieceSize      = 16 << 10 // at least
	maxPieceSize   = 1 << 20
	piecesPerRound = 256
	leastYield     = 8 * pieceSize // what helpers must read to make up for their cold caches
)

// A series is the reading of one block.
type series struct {
	block *ir.Block
	start int32 // of what has been read alone
}

// continueSeries reads the next op of a block, and perhaps many more.
func (p *reader) continueSeries(s *series) {
	if p.piece != nil && int(p.tok.start) > p.piece.end { // it was cut inside an op, which may be huge
		p.abandonPiece()
	}
	p.operation(s.block)
	if !p.threads || int(p.tok.start-s.start) < pieceSize<<p.setbacks || len(p.forward) > 0 {
		return
	}
	if p.hexHelper != nil && p.values.len() > 0 { // helpers would decode its weights again
		return
	}
	from, helpers := p.tok.start, make([]*reader, runtime.GOMAXPROCS(0))
	for p.readPieces(s.block, p.guessCuts(), helpers) {
	}
	if s.start = p.tok.start; s.start-from < leastYield {
		p.setbacks++
	}
}

// guessCuts returns the offsets that bound the pieces of the text that comes next.
func (p *reader) guessCuts() []int {
	start, first := int(p.tok.start), p.Peek()
	before := strings.TrimRight(p.text[:start], " \t")
	if p.tok.kind != word && p.tok.kind != quoted && p.tok.kind != valueName || !strings.HasSuffix(before, "\n") {
		return nil
	}
	if p.tok.kind == valueName {
		first = "%"
	}
	opening, cuts := p.text[len(before)-1:start+len(first)], []int{start}
	for len(cuts) <= piecesPerRound && start+pieceSize < len(p.text) {
		n := strings.Index(p.text[start+pieceSize:min(start+maxPieceSize, len(p.text))], opening)
		if n < 0 {
			break
		}
		start += pieceSize + n + len(opening) - len(first)
		cuts = append(cuts, start)
	}
	return cuts
}

// readPieces adds the ops between cuts to b as far as they count, and reports whether all did.
func (p *reader) readPieces(b *ir.Block, cuts []int, helpers []*reader) bool {
	if len(cuts) <= 2 {
		return false
	}
	var failed atomic.Bool
	parallel.InOrder(len(helpers), len(cuts)-1, func(h, i int) {
		if failed.Load() {
			return
		}
		if helpers[h] == nil { // made on its own core, it shares no cache line with another
			helpers[h] = &reader{Parser: New(p.ctx, p.options), memory: newMemory(p.ctx), piece: new(piece)}
		}
		helpers[h].readPiece(p, cuts[i], cuts[i+1])
	}, func(h, _ int) {
		if failed.Load() || !p.fits(helpers[h]) {
			failed.Store(true)
		} else {
			p.join(helpers[h], b)
		}
	})
	return !failed.Load()
}
