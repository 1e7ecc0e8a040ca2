package parser

import (
	"runtime"
	"slices"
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
	worthHelpers   = 8 * pieceSize // what they must read to make up for their cold caches
)

// A series is the reading of one block.
type series struct {
	block *ir.Block
	start int32 // of what has been read alone
}

// continueSeries reads the next op of a block, and perhaps many more.
func (p *reader) continueSeries(s *series) {
	p.operation(s.block)
	if !p.threads || int(p.tok.start-s.start) < pieceSize<<p.setbacks || len(p.forward) > 0 {
		return
	}
	if p.hexHelper != nil && p.values.len() > 0 { // whose work the helpers would repeat
		return
	}
	from, helpers := p.tok.start, make([]*helper, runtime.GOMAXPROCS(0))
	for p.readPieces(s.block, p.guessCuts(), helpers) {
	}
	if s.start = p.tok.start; s.start-from < worthHelpers {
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
func (p *reader) readPieces(b *ir.Block, cuts []int, helpers []*helper) bool {
	if len(cuts) <= 2 {
		return false
	}
	var failed atomic.Bool
	parallel.InOrder(len(helpers), len(cuts)-1, func(h, i int) {
		if failed.Load() {
			return
		}
		if helpers[h] == nil { // made on its own core, it shares no cache line with another
			helpers[h] = &helper{reader: reader{Parser: New(p.ctx, p.options), memory: newMemory(p.ctx), isHelper: true}}
		}
		helpers[h].read(p, cuts[i], cuts[i+1])
	}, func(h, _ int) {
		if failed.Load() || !p.fits(helpers[h]) {
			failed.Store(true)
		} else {
			p.join(helpers[h], b)
		}
	})
	return !failed.Load()
}

// A helper reads one piece after another, and holds the last.
type helper struct {
	reader
	ops   ir.Block
	whole bool // the piece is a row of ops, and has no fact that concerns the file
}

// read reads a piece as main would if it were there, but knows none of its values.
func (h *helper) read(main *reader, start, end int) {
	h.text, h.start, h.origin, h.depth = main.text, main.start, main.origin, main.depth
	h.file = file{aliases: main.aliases}
	h.scope = scope{defaultDialect: main.defaultDialect, inPatterns: main.inPatterns, forgotten: h.forgotten[:0]}
	h.values.truncate(0)
	err := h.attempt(func() {
		for h.seek(start); int(h.tok.start) < end; {
			h.operation(&h.ops)
		}
	})
	h.whole = err == nil && int(h.tok.start) == end && len(h.labels)+len(h.distinct)+len(h.resources)+h.wideBytes == 0
}

// fits reports whether p has all the values that a piece lacks, and none that it defines.
func (p *reader) fits(h *helper) bool {
	isTaken := func(name string) bool { return p.values.lookup(name).first != nil }
	if !h.whole || h.inspected && len(h.forward) > 0 || p.values.len() > 0 && slices.ContainsFunc(h.forgotten, isTaken) {
		return false
	}
	for name := range h.values.since(0) {
		if isTaken(name) {
			return false
		}
	}
	for key, early := range h.forward {
		if b := p.values.lookup(key.name); key.index >= int(b.count) || b.value(key.index).Type() != early.placeholder.Type() {
			return false
		}
	}
	return true
}

// join adds a piece that fits to b.
func (p *reader) join(h *helper, b *ir.Block) {
	for key, early := range h.forward {
		v := p.values.lookup(key.name).value(key.index)
		for _, use := range slices.Backward(slices.Collect(early.placeholder.Uses())) { // their order shows in rewrites
			use.Set(v)
		}
	}
	for name, binding := range h.values.since(0) {
		p.values.bind(name, binding)
	}
	for op := range h.ops.Ops() {
		p.builder.Move(op, ir.AtEnd(b))
	}
	for a, text := range h.appendix.Spellings {
		p.spell(a, text)
	}
	p.deferred = append(p.deferred, h.deferred...)
	p.seek(int(h.tok.start))
}
