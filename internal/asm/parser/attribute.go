package parser

import (
	"math"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Attribute implements ir.OpParser. t is the attribute's type if the context gives one, and nil if not.
func (p *reader) Attribute(t ir.Type) ir.Attribute {
	switch p.tok.kind {
	case integer, float, '-':
		return p.numberAttr(t)
	case quoted:
		text := p.Quoted()
		if t = p.optionalType(t); t != nil {
			return p.ctx.TypedStringAttr(text, t)
		}
		return p.ctx.StringAttr(text)
	case symbolName:
		return p.symbolRefAttr()
	case '[':
		return p.arrayAttr()
	case '{':
		return p.Dictionary()
	case hashName:
		guess := p.guessNamed()
		// With a type, given or written after it, the name alone does not tell the value.
		if t != nil || p.has(p.skipBlanks(int(p.tok.start)+len(guess)), ":") {
			return p.namedAttr(t)
		}
		return p.attrs.read(p, guess, func() ir.Attribute { return p.namedAttr(nil) })
	case word:
		if a := p.keywordAttr(t); a != nil {
			return a
		}
	}
	if !p.seesType() {
		p.unexpected("expected attribute value")
	}
	return p.ctx.TypeAttr(p.Type())
}

// keywordAttr returns nil if the next word starts no attribute of its own.
func (p *reader) keywordAttr(t ir.Type) ir.Attribute {
	switch keyword := p.Peek(); keyword {
	case "true", "false":
		p.next()
		return p.ctx.BoolAttr(keyword == "true")
	case "unit":
		p.next()
		return p.ctx.UnitAttr()
	case "dense":
		return p.denseAttr(t)
	case "sparse":
		return p.sparseAttr(t)
	case "dense_resource":
		return p.denseResourceAttr(t)
	case "array":
		return p.denseArrayAttr()
	case "strided":
		return p.stridedAttr()
	case "distinct":
		return p.distinctAttr()
	case "affine_map", "affine_set":
		return p.attrs.read(p, p.guessNamed(), func() ir.Attribute { return p.affineAttr(p.gather()) })
	case "loc":
		return p.location(p.gather())
	}
	return nil
}

// optionalType reads the ": type" that may follow a literal whose context gives it none.
func (p *reader) optionalType(given ir.Type) ir.Type {
	if given == nil && p.accept(':') {
		return p.Type()
	}
	return given
}

func (p *reader) numberAttr(t ir.Type) ir.Attribute {
	negative := p.accept('-')
	tok := p.tok
	if !p.accept(integer) {
		p.expect(float, "expected constant integer or floating point value")
	}
	switch t = p.optionalType(t); {
	case t == nil && tok.kind == float:
		t = p.ctx.FloatType(f64)
	case t == nil:
		t = p.ctx.IntType(64)
	}

	if ft, ok := t.(*ir.FloatType); ok {
		return p.ctx.FloatAttr(ir.Float(p.floatValue(tok, negative, ft.Format)))
	}
	if tok.kind == float {
		p.failf(p.tok, "floating point value not valid for specified type")
	}
	if _, ok := ir.BitWidth(t); !ok {
		p.failf(tok, "integer literal not valid for specified type")
	}
	if negative && isUnsigned(t) {
		p.failf(tok, "negative integer literal not valid for unsigned integer type")
	}
	p.countWide(tok, t)
	value, ok := integerValue(p.spelling(tok), negative, t)
	if !ok {
		p.failf(tok, "integer constant out of range for attribute")
	}
	return p.ctx.IntegerAttr(t, ir.Int(value))
}

// symbolRefAttr reads @outer::@inner. A single colon after it belongs to something else.
func (p *reader) symbolRefAttr() ir.Attribute {
	var path []string
	for {
		name := p.tok
		if !p.accept(symbolName) {
			p.failf(name, "expected nested symbol reference identifier")
		}
		if path = append(path, symbolValue(p.spelling(name))); path[len(path)-1] == "" {
			p.miscompiles(name, "it prints an empty symbol name in a form that it cannot read back")
		}
		if p.tok.kind != ':' || !p.has(p.skipBlanks(p.offset), ":") {
			return p.ctx.SymbolRefAttr(path[0], path[1:]...)
		}
		p.next()
		p.next()
	}
}

func (p *reader) arrayAttr() ir.Attribute {
	var elems []ir.Attribute
	p.open('[', "expected '['")
	for more := p.tok.kind != ']'; more; more = p.accept(',') {
		elems = append(elems, p.Attribute(nil))
	}
	p.close(']', "expected ',' or ']'")
	return p.ctx.ArrayAttr(elems...)
}

// Dictionary implements ir.OpParser.
func (p *reader) Dictionary() *ir.DictionaryAttr {
	return p.dictionaries.read(p, p.guessDictionary(), p.dictionary)
}

func (p *reader) dictionary() *ir.DictionaryAttr {
	entries, keys := make([]ir.NamedAttr, 0, 8), make([]token, 0, 8)
	p.open('{', "expected '{' in attribute dictionary")
	for more := p.tok.kind != '}'; more; more = p.accept(',') {
		key := p.tok
		if !p.accept(word) {
			p.expect(quoted, "expected attribute name")
		}
		entry := ir.NamedAttr{Name: p.nameOf(key), Value: p.ctx.UnitAttr()}
		if entry.Name == "" {
			p.failf(key, "expected valid attribute name")
		}
		if p.accept('=') {
			entry.Value = p.Attribute(nil)
		}
		entries, keys = append(entries, entry), append(keys, key)
	}
	p.close('}', "expected '}' in attribute dictionary")

	dictionary := p.ctx.DictionaryAttr(entries...)
	if len(dictionary.Entries) < len(entries) {
		seen := map[string]bool{}
		for i, e := range entries {
			if seen[e.Name] {
				p.failf(keys[i], "duplicate key '%s' in dictionary attribute", e.Name)
			}
			seen[e.Name] = true
		}
	}
	return dictionary
}

// namedAttr reads an alias, or the attribute of a dialect, which may have a type even where the context gives one.
func (p *reader) namedAttr(wanted ir.Type) ir.Attribute {
	name := p.entityName()
	if name.kind == hashName {
		return p.checkType(p.aliased(name).(ir.Attribute), wanted, name)
	}
	t := wanted
	if p.accept(':') {
		t = p.Type()
	}
	return p.checkType(p.dialectEntity(name, t).(ir.Attribute), wanted, name)
}

// checkType checks that a typed attribute has the type that its context wants, if any.
func (p *reader) checkType(a ir.Attribute, wanted ir.Type, at token) ir.Attribute {
	if got := ir.TypeOf(a); wanted != nil && got != nil && got != wanted {
		p.failf(at, "attribute type different than expected: expected '%s', but got '%s'", wanted, got)
	}
	return a
}

// stridedAttr reads strided<[4, ?], offset: -1>.
func (p *reader) stridedAttr() ir.Attribute {
	p.next()
	p.expect('<', "expected '<' after 'strided'")
	p.expect('[', "expected '['")
	var strides []int64
	for more := p.tok.kind != ']'; more; more = p.accept(',') {
		strides = append(strides, p.stride())
	}
	p.expect(']', "expected ']'")
	var offset int64
	if !p.accept('>') {
		if p.expect(',', "expected ','"); !p.Accept("offset") {
			p.unexpected("expected 'offset' after comma")
		}
		p.expect(':', "expected ':' after 'offset'")
		offset = p.stride()
		p.expect('>', "expected '>'")
	}
	return p.ctx.StridedLayoutAttr(offset, strides)
}

func (p *reader) stride() int64 {
	if p.accept('?') {
		return ir.Dynamic
	}
	at := p.tok
	negative := p.accept('-')
	n, ok := parseUint(p.Peek())
	if !ok || n > math.MaxInt64 {
		p.failf(at, "expected a 64-bit signed integer or '?'")
	}
	if p.next(); negative {
		return -int64(n)
	}
	return int64(n)
}

// distinctAttr reads distinct[0]<attribute>.
func (p *reader) distinctAttr() ir.Attribute {
	at := p.tok
	p.next()
	p.expect('[', "expected '[' after 'distinct'")
	id, ok := parseUint(p.spelling(p.expect(integer, "expected distinct ID")))
	if !ok {
		p.failf(p.tok, "expected an unsigned 64-bit integer")
	}
	p.expect(']', "expected ']' to close distinct ID")
	p.open('<', "expected '<' after distinct ID")
	var referenced ir.Attribute = p.ctx.UnitAttr()
	if p.tok.kind != '>' {
		referenced = p.Attribute(nil)
	}
	p.close('>', "expected '>' to close distinct attribute")

	p.fileFacts++
	if p.distinct == nil {
		p.distinct = map[uint64]*ir.DistinctAttr{}
	}
	if p.distinct[id] == nil {
		p.distinct[id] = p.ctx.NewDistinctAttr(referenced)
	}
	if earlier := p.distinct[id].Referenced; earlier != referenced {
		p.failf(at, "referenced attribute does not match previous definition: %s", earlier)
	}
	return p.distinct[id]
}
