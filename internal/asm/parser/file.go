package parser

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A file holds the names that an input defines outside its ops.
type file struct {
	aliases   map[string]alias // by name, with the sigil
	distinct  map[uint64]*ir.DistinctAttr
	resources map[string]*ir.Resource
	blobAttrs map[blobUse]*ir.DenseResourceAttr
	blobKeys  map[*ir.Resource]token
	appendix  asm.Appendix

	// The aliases that kept text names before their definitions; see isAlias.
	input       string         // of which the lexer may see only a part
	definitions map[string]int // the offset of each value; nil until needed
	ahead       map[string]*alias

	textDepth  int            // how many kept texts are being scanned
	fatal      bool           // the failure in one of them is not that of a mere look-alike
	unreadable map[int32]bool // the offsets at which kept text only looks like a type or attribute

	// fileFacts counts look-ups in the maps above, and warnings. A type or attribute that added
	// to it may mean something else in the next input, or must warn again, so its text is not cached.
	fileFacts int
	wideBytes int    // see countWide
	expansion extent // of the aliases used since the last definition began

	deferred    []deferredLocation
	placeholder map[ir.Location]token // the alias that each stands for
}

type alias struct {
	value ir.Entity
	extent
}

// An extent bounds the bytes and the depth of a value with its aliases written
// out. A few lines of aliases can double either, over and over.
type extent struct{ size, depth int }

// maxWrittenOut is about the size above which the printer defines an alias for a
// shared part of a dialect's type or attribute, which then adds no more to an extent.
const maxWrittenOut = 4096

// aliasDefinition reads "#name = attribute" or "!name = type".
func (p *reader) aliasDefinition() {
	t, what := p.tok, "attribute"
	if t.kind == bangName {
		what = "type"
	}
	name := p.spelling(t)
	if _, taken := p.aliases[name]; taken {
		p.failf(t, "redefinition of %s alias id '%s'", what, name[1:])
	}
	if strings.Contains(name, ".") {
		p.failf(t, "%s names with a '.' are reserved for dialect-defined names", what)
	}
	p.next()
	p.expect('=', "expected '=' in "+what+" alias definition")

	a := p.aliasValue(t)
	if p.aliases == nil {
		p.aliases = map[string]alias{}
	}
	if p.aliases[name] = a; p.index != nil {
		p.index.defineAlias(t, a.value)
	}
}

// aliasValue reads the value of the alias that t names.
func (p *reader) aliasValue(t token) alias {
	start := p.tok.start
	p.expansion = extent{}
	var value ir.Entity
	if t.kind == bangName {
		value = p.Type()
	} else {
		value = p.Attribute(nil)
	}
	a := alias{value, extent{p.expansion.size + int(p.tok.start-start), p.expansion.depth + 1}}
	if a.depth > maxDepth {
		p.tooDeep(t)
	}
	if a.size > source.MaxSize {
		p.failf(t, "written out, this alias is larger than the limit of %d MiB", source.MaxSize>>20)
	}
	return a
}

// aliased returns the value of the alias that t names. Only in kept text may its definition come later.
func (p *reader) aliased(t token) ir.Entity {
	a, ok := p.aliases[p.spelling(t)]
	if !ok {
		if p.textDepth == 0 || !p.isAlias(p.spelling(t)) {
			p.undefinedAlias(t)
		}
		a = p.readAhead(t)
	}
	p.fileFacts++
	p.expansion = extent{min(p.expansion.size+a.size, source.MaxSize), max(p.expansion.depth, a.depth)}
	return a.value
}

func (p *reader) undefinedAlias(t token) {
	p.fail(p.origin.At(int(t.end)).Errorf("undefined symbol alias id '%s'", p.spelling(t)[1:]))
}

// isAlias reports whether the input defines a name, if only on a later line.
// MLIR does not look into the text of an unknown dialect, so any order will do there.
func (p *reader) isAlias(name string) bool {
	p.fileFacts++
	if _, ok := p.aliases[name]; ok {
		return true
	}
	if p.input == "" {
		p.failf(p.tok, "a piece of an input cannot look ahead") // and is read again as part of the whole
	}
	if p.definitions == nil {
		p.definitions = map[string]int{}
		start := p.start
		for line := range strings.Lines(p.input[p.start:]) {
			lexer := tokenizer{text: line}
			if t := lexer.lex(); (t.kind == hashName || t.kind == bangName) && lexer.lex().kind == '=' {
				p.definitions[lexer.spelling(t)] = start + lexer.offset
			}
			start += len(line)
		}
	}
	return p.definitions[name] > 0
}

// readAhead reads the later definition of the alias that t names.
func (p *reader) readAhead(t token) alias {
	name := p.spelling(t)
	switch a, begun := p.ahead[name]; {
	case a != nil:
		return *a
	case begun:
		p.fatal = true
		p.failf(t, "the alias '%s' is defined in terms of itself", name)
	case p.ahead == nil:
		p.ahead = map[string]*alias{}
	}
	text, expansion, afterMnemonic := p.text, p.expansion, p.afterMnemonic
	p.ahead[name], p.text, p.afterMnemonic = nil, p.input, 0
	defer func() { // also on a failure, which tryEntity may survive
		p.text, p.expansion, p.afterMnemonic = text, expansion, afterMnemonic
		if p.ahead[name] == nil {
			delete(p.ahead, name)
		}
	}()
	p.descend(t)
	var a alias
	p.elsewhere(p.definitions[name], func() { a = p.aliasValue(t) })
	p.depth--
	p.ahead[name] = &a
	return a
}
