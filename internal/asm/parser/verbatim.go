package parser

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Some syntax is known only to a dialect's C++. It is kept as text, in which a
// scanner finds all that has a meaning outside it.
//
// The text of an unknown dialect stays as it is, byte for byte, as in MLIR. That
// of a loaded dialect is brought to one form, in which neither blanks nor the
// use of an alias make another type.

// maxTextDepth is how deeply kept text may nest, since each level is scanned on its own.
const maxTextDepth = 500

// KeptText implements asm.TextKeeper.
func (p *reader) KeptText() *ir.TextAttr {
	start, end := int(p.tok.start), len(p.text)
	switch {
	case p.afterMnemonic > 0 && p.skipBlanks(p.afterMnemonic) >= start:
		start = p.afterMnemonic // and the text is cut off where the entity ends
	case p.tok.kind == '<' || p.tok.kind == '[' || p.tok.kind == '(' || p.tok.kind == '{':
		if p.tok = p.withBody(dialectType, token{start: p.tok.start, end: p.tok.start}); p.tok.kind == invalid {
			p.fail(nil)
		}
		end = int(p.tok.end)
	default:
		p.unexpected("expected '<'")
	}
	return p.loadedText(start, end)
}

// unlistedText reads the body of a type or attribute that its dialect has, but
// does not list, and whose first token is first.
func (p *reader) unlistedText(start int, first token) (body kept.Text) {
	if first.kind == word {
		body.Body, start = p.spelling(first), int(first.end)
	}
	if rest := p.loadedText(start, len(p.text)); rest != nil {
		body.Refs = []kept.Reference{{Entity: rest, Offset: len(body.Body)}}
	}
	return body
}

func (p *reader) loadedText(start, end int) *ir.TextAttr {
	text := p.scanText(start, end, "")
	if p.seek(end); text.Body == "" && text.Refs == nil {
		return nil
	}
	a := p.ctx.TextAttr(text.Body, text.Refs...)
	p.spell(a, text)
	p.cachesSpellings = true
	return a
}

// spell notes one spelling of a. The one with most spaces is printed, as it is
// likeliest to be MLIR's, and as that does not depend on the order of reading.
func (f *file) spell(a *ir.TextAttr, text kept.Text) {
	if f.appendix.Spellings == nil {
		f.appendix.Spellings = map[*ir.TextAttr]kept.Text{}
	}
	best, ok := f.appendix.Spellings[a]
	if !ok || len(text.Body) > len(best.Body) || len(text.Body) == len(best.Body) && text.Body < best.Body {
		f.appendix.Spellings[a] = text
	}
}

// opaqueText returns the body of a type or attribute of an unknown dialect.
func (p *reader) opaqueText(dialect string, start, end int) kept.Text {
	body := p.text[start:end]
	for i, c := range []byte(body) {
		if c == '#' || c == '!' || c == '@' || c == 'd' && (strings.HasPrefix(body[i:], "distinct") || strings.HasPrefix(body[i:], "dense_resource")) {
			return p.scanText(start, end, dialect)
		}
	}
	return kept.Text{Body: body}
}

// A textScanner makes kept text from a part of the input.
type textScanner struct {
	p       *reader
	lexer   tokenizer // which ends where the part does
	unknown string    // the dialect, unless it is loaded
	body    []byte
	refs    []kept.Reference
}

func (p *reader) scanText(start, end int, unknown string) kept.Text {
	s := textScanner{p: p, lexer: tokenizer{text: p.text[:end]}, unknown: unknown, body: make([]byte, 0, end-start)}
	if p.textDepth++; p.textDepth > maxTextDepth {
		p.fatal = true
		p.fail(p.origin.At(start).Errorf("text that is kept unparsed nests deeper here than the limit of %d levels", maxTextDepth))
	}
	for i := start; i < end; {
		i = s.step(i)
	}
	p.textDepth--
	return kept.Text{Body: string(s.body), Refs: s.refs}
}

func (s *textScanner) loaded() bool { return s.unknown == "" }

// step takes what starts at i, and returns where it ends. So do the methods that it calls.
func (s *textScanner) step(i int) int {
	l := &s.lexer
	switch c := l.text[i]; {
	// With no line end after it, a comment would take in the closing bracket.
	case l.is(i, isBlank), l.has(i, "//") && strings.ContainsAny(l.text[i:], "\n\r"):
		return s.blanks(i)
	case c == '"' || c == '#' || c == '!' || c == '@' || c == '%' || c == '^' || l.is(i, isLetter):
		switch t := s.tokenAt(i); t.kind {
		case hashName, bangName:
			return s.name(t)
		case symbolName:
			return s.symbol(t)
		case word:
			return s.word(t)
		case quoted, valueName, blockName:
			return s.literal(i, int(t.end))
		}
	}
	return s.literal(i, i+1)
}

func (s *textScanner) tokenAt(i int) token {
	s.lexer.offset = i
	return s.lexer.lex()
}

func (s *textScanner) literal(start, end int) int {
	s.body = append(s.body, s.lexer.text[start:end]...)
	return end
}

func (s *textScanner) refer(e ir.Entity, form kept.Form) {
	s.refs = append(s.refs, kept.Reference{Entity: e, Form: form, Offset: len(s.body)})
}

// blanks leaves a loaded dialect one space, or none where MLIR's printers put none.
func (s *textScanner) blanks(start int) int {
	text, end := s.lexer.text, s.lexer.skipBlanks(start)
	switch {
	case !s.loaded():
		s.literal(start, end)
	case text[start-1] == '-' && (end == len(text) || text[end] == '>'): // which is no arrow
		s.body = append(s.body, ' ')
	case end == len(text), strings.IndexByte(">)],", text[end]) >= 0, strings.IndexByte("<([", text[start-1]) >= 0:
	case text[end] != '<' || len(s.body) > 0:
		s.body = append(s.body, ' ')
	}
	return end
}

// name takes an alias, or the start of a dialect's type or attribute.
func (s *textScanner) name(t token) int {
	start, end, name := int(t.start), int(t.end), s.lexer.spelling(t)
	if hasBody := s.lexer.has(end, "<"); hasBody || strings.Contains(name, ".") {
		if !s.loaded() || s.p.unreadable[t.start] {
			return s.literal(start, end)
		}
		if hasBody {
			return s.nested(t, s.brackets(end, '<'), kept.AsNested)
		}
		return s.nested(t, end, kept.AsNested)
	}

	if !s.p.isAlias(name) {
		if s.loaded() {
			s.p.undefinedAlias(t)
		}
		s.refer(s.p.ctx.StringAttr(name), kept.InBody)
		return s.literal(start, end)
	}
	s.warn(t, "prints this alias without its definition")
	// Written out, a value with a type could take in a ": type" that follows.
	if value := s.p.aliased(t); !s.loaded() || s.tokenAt(end).kind == ':' && !isHeldWhole(value) || !s.writeOut(value) {
		s.refer(value, kept.AsAlias)
	}
	return end
}

// isHeldWhole reports whether the text of a loaded dialect has a reference for e, however e is spelled.
func isHeldWhole(e ir.Entity) bool {
	switch e.(type) {
	case *ir.DialectType, *ir.DialectAttr, *ir.OpaqueType, *ir.OpaqueAttr, *ir.AffineMapAttr, *ir.AffineSetAttr,
		*ir.SymbolRefAttr, *ir.DistinctAttr, *ir.DenseResourceAttr, ir.LocationAttr:
		return true
	}
	return false
}

// writeOut adds what scanning the text of e would, and reports whether that is short enough to.
func (s *textScanner) writeOut(e ir.Entity) bool {
	var speller asm.Speller
	refs := s.refs
	speller.Substitute = func(part ir.Entity) bool {
		if isHeldWhole(part) {
			refs = append(refs, kept.Reference{Entity: part, Offset: len(s.body) + len(speller.Buffer)})
			return true
		}
		return len(speller.Buffer) > maxWrittenOut
	}
	if speller.Entity(e); len(speller.Buffer) > maxWrittenOut {
		return false
	}
	s.body, s.refs = append(s.body, speller.Buffer...), refs
	return true
}

// symbol takes @outer::@inner.
func (s *textScanner) symbol(first token) int {
	path, end := []string{symbolValue(s.lexer.spelling(first))}, int(first.end)
	for s.tokenAt(end).kind == ':' && s.lexer.lex().kind == ':' {
		next := s.lexer.lex()
		if next.kind != symbolName {
			break
		}
		path, end = append(path, symbolValue(s.lexer.spelling(next))), int(next.end)
	}
	ref := s.p.ctx.SymbolRefAttr(path[0], path[1:]...)
	if s.loaded() {
		s.refer(ref, kept.AsNested)
		return end
	}
	s.refer(ref, kept.InBody)
	return s.literal(int(first.start), end)
}

// word takes a word, and what follows it if that makes an attribute that is held by reference.
func (s *textScanner) word(t token) int {
	start, end := int(t.start), int(t.end)
	if s.p.unreadable[t.start] {
		return s.literal(start, end)
	}
	switch s.lexer.spelling(t) {
	case "dense_resource":
		if s.tokenAt(end).kind != '<' {
			break
		}
		if key := s.lexer.lex(); (key.kind == word || key.kind == quoted) && s.lexer.lex().kind == '>' {
			// Its type stays text, as the dialect may give that in any way.
			s.refer(s.p.denseResource(s.p.ctx.NoneType(), s.p.nameOf(key)), kept.AsNested)
			s.warn(t, "drops a resource that only such text names")
			return s.lexer.offset
		}
	case "distinct":
		if end = s.brackets(s.brackets(end, '['), '<'); s.loaded() {
			return s.nested(t, end, kept.AsNested)
		}
		if end > 0 {
			s.warn(t, "renumbers other distinct attributes, but not this one")
		}
		return s.nested(t, end, kept.AsItself)
	case "loc":
		if end = s.brackets(end, '('); s.loaded() {
			return s.nested(t, end, kept.AsNested)
		}
		if end > 0 && s.namesAlias(start, end) { // which, written out, must not have a loc( of its own
			s.warn(t, "prints the aliases in this location without their definitions")
			return s.nested(t, end, kept.AsLocation)
		}
	case "affine_map", "affine_set":
		if s.loaded() {
			return s.nested(t, s.brackets(end, '<'), kept.AsNested)
		}
	}
	return s.literal(start, int(t.end))
}

func (s *textScanner) namesAlias(start, end int) bool {
	for t := s.tokenAt(start); t.kind > invalid && int(t.start) < end; t = s.lexer.lex() {
		if t.kind == hashName && s.p.isAlias(s.lexer.spelling(t)) {
			return true
		}
	}
	return false
}

// brackets returns the end of the brackets that follow an offset, or 0 if there are none, or it is 0.
func (s *textScanner) brackets(offset int, open kind) int {
	if t := s.tokenAt(offset); offset > 0 && t.kind == open {
		if t = s.lexer.withBody(word, token{start: t.start, end: t.start}); t.kind != invalid {
			return int(t.end)
		}
	}
	return 0
}

// nested takes the type or attribute from first up to end. What only looks like one stays text.
func (s *textScanner) nested(first token, end int, form kept.Form) int {
	if end > 0 {
		if e := s.p.tryEntity(first, end); e != nil {
			s.refer(e, form)
			return end
		}
	}
	return s.literal(int(first.start), int(first.end))
}

// tryEntity returns the type or attribute from first up to end, or nil if that text is neither.
func (p *reader) tryEntity(first token, end int) (e ir.Entity) {
	lexer, tok, stack, afterMnemonic := p.tokenizer, p.tok, len(p.stack), p.afterMnemonic
	depth, textDepth, subject := p.depth, p.textDepth, p.subject
	defer func() {
		if failure := recover(); failure != nil {
			if _, isError := failure.(bailout); !isError || p.depth >= maxDepth || p.fatal {
				panic(failure)
			}
			if p.unreadable == nil {
				p.unreadable = map[int32]bool{}
			}
			p.unreadable[first.start], e = true, nil
			p.fileFacts++ // it may have failed for want of an alias
		}
		p.tokenizer, p.tok, p.stack, p.afterMnemonic = lexer, tok, p.stack[:stack], afterMnemonic
		p.depth, p.textDepth, p.subject = depth, textDepth, subject
	}()
	p.text, p.afterMnemonic = p.text[:end], 0
	if p.seek(int(first.start)); first.kind == bangName {
		e = p.Type()
	} else {
		e = p.Attribute(nil)
	}
	p.expect(eof, "expected nothing more")
	return e
}

// warn says what MLIR does wrong if it does not know the dialect either.
func (s *textScanner) warn(t token, fault string) {
	if !s.loaded() {
		s.p.miscompiles(t, "without the dialect '%s', it %s", s.unknown, fault)
	}
}
