package parser

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A piece is a row of ops that a helper reads. The names that it defines, and those
// that it lacks, stay in the helper's own tables until it reads the next.
type piece struct {
	end        int
	ops        ir.Block
	innerNames []string // of the values in their regions
	inspected  bool     // it has an op that mayInspect
	whole      bool     // it ended as guessed, and uses no table of the file or of the region
}

// readPiece reads as main would if it were there, but knows none of its values.
func (p *reader) readPiece(main *reader, start, end int) {
	p.text, p.start, p.origin, p.depth = main.text, main.start, main.origin, main.depth
	p.file = file{aliases: main.aliases}
	p.scope = scope{defaultDialect: main.defaultDialect, inPatterns: main.inPatterns}
	*p.piece = piece{end: end, innerNames: p.piece.innerNames[:0]}
	p.values.truncate(0)
	err := p.attempt(func() {
		for p.seek(start); int(p.tok.start) < end; {
			p.operation(&p.piece.ops)
		}
	})
	p.piece.whole = err == nil && int(p.tok.start) == end && len(p.labels)+len(p.distinct)+len(p.resources)+p.wideBytes == 0
}

func (p *reader) abandonPiece() {
	p.fatal = true // so that no hook goes on
	p.failf(p.tok, "this piece must be read as part of the whole")
}

// mayInspect reports whether the syntax of an op runs a user's code, which may ask
// more of an operand than a placeholder knows, such as what constant it is.
func mayInspect(def *ir.OpDef) bool {
	return !friend.IsBuiltIn(def) && (def.Parse != nil || def.InferTypes != nil || len(def.Directives) > 0)
}

// guardPlaceholders abandons a piece before such code can meet one.
func (p *reader) guardPlaceholders() {
	if p.piece != nil && p.piece.inspected && len(p.forward) > 0 {
		p.abandonPiece()
	}
}

// fits reports whether a helper's piece is whole, and p has all the values that it lacks and none that it defines.
func (p *reader) fits(helper *reader) bool {
	if !helper.piece.whole {
		return false
	}
	isTaken := func(name string) bool { return p.values.lookup(name).first != nil }
	if p.values.len() > 0 && slices.ContainsFunc(helper.piece.innerNames, isTaken) {
		return false
	}
	for name := range helper.values.since(0) {
		if isTaken(name) {
			return false
		}
	}
	for key, early := range helper.forward {
		if b := p.values.lookup(key.name); key.index >= int(b.count) || b.value(key.index).Type() != early.placeholder.Type() {
			return false
		}
	}
	return true
}

// join adds a piece that fits to b.
func (p *reader) join(helper *reader, b *ir.Block) {
	for key, early := range helper.forward {
		v := p.values.lookup(key.name).value(key.index)
		for _, use := range slices.Backward(slices.Collect(early.placeholder.Uses())) { // their order shows in rewrites
			use.Set(v)
		}
	}
	for name, binding := range helper.values.since(0) {
		p.values.bind(name, binding)
	}
	for op := range helper.piece.ops.Ops() {
		p.builder.Move(op, ir.AtEnd(b))
	}
	for a, text := range helper.appendix.Spellings {
		p.spell(a, text)
	}
	p.deferred = append(p.deferred, helper.deferred...)
	p.seek(helper.piece.end)
}
