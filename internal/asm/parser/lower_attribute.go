package parser

import (
	"math"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/ir"
)

// attribute lowers a. t is its type if the context gives one, and nil if not.
func (l lowering) attribute(a *attrSyntax, t ir.Type) ir.Attribute {
	switch {
	case a.Literal != nil:
		return l.literalAttr(a, t)
	case a.Name != nil:
		switch text := l.literal(a.Name); text {
		case "true", "false":
			return l.ctx.BoolAttr(text == "true")
		case "unit":
			return l.ctx.UnitAttr()
		}
		return l.checkType(l.aliased(l.token(a.Name)).(ir.Attribute), t, l.token(a.Name))
	case a.Dictionary != nil:
		return l.dictionary(a.Dictionary)
	case a.Type != nil:
		return l.ctx.TypeAttr(l.typ(a.Type.tree))
	}
	return l.otherAttr(a.Other.tree, t)
}

func (l lowering) otherAttr(a *otherAttrSyntax, t ir.Type) ir.Attribute {
	switch {
	case a.Symbols != nil:
		path := make([]string, len(a.Symbols))
		for i, s := range a.Symbols {
			if path[i] = symbolValue(l.literal(&s.Name)); path[i] == "" {
				l.miscompiles(l.token(&s.Name), "it prints an empty symbol name in a form that it cannot read back")
			}
		}
		return l.ctx.SymbolRefAttr(path[0], path[1:]...)
	case a.Array != nil:
		elems := make([]ir.Attribute, len(a.Array.Elems))
		for i, e := range a.Array.Elems {
			elems[i] = l.attribute(e.tree, nil)
		}
		return l.ctx.ArrayAttr(elems...)
	case a.Location != nil:
		return l.location(a.Location.tree)
	case a.Affine != nil:
		return l.affine(a.Affine.tree)
	}
	return l.rareAttr(a.Rare.tree, t)
}

func (l lowering) literalAttr(a *attrSyntax, wanted ir.Type) ir.Attribute {
	tok, t := l.token(a.Literal), wanted
	if a.Typed != nil {
		t = l.typ(a.Typed.tree)
	}
	switch {
	case tok.kind == dialectAttr:
		return l.checkType(l.dialectEntity(tok, t).(ir.Attribute), wanted, tok)
	case tok.kind == quoted && t == nil:
		return l.ctx.StringAttr(unquote(l.spelling(tok)))
	case tok.kind == quoted:
		return l.ctx.TypedStringAttr(unquote(l.spelling(tok)), t)
	case t == nil && tok.kind == float:
		t = l.ctx.FloatType(f64)
	case t == nil:
		t = l.ctx.IntType(64)
	}

	if ft, ok := t.(*ir.FloatType); ok {
		return l.ctx.FloatAttr(ir.Float(l.floatValue(tok, a.Negative, ft.Format)))
	}
	if tok.kind == float {
		l.failf(tok, "floating point value not valid for specified type")
	}
	if _, ok := ir.BitWidth(t); !ok {
		l.failf(tok, "integer literal not valid for specified type")
	}
	if a.Negative && isUnsigned(t) {
		l.failf(tok, "negative integer literal not valid for unsigned integer type")
	}
	l.countWide(tok, t)
	value, ok := integerValue(l.spelling(tok), a.Negative, t)
	if !ok {
		l.failf(tok, "integer constant out of range for attribute")
	}
	return l.ctx.IntegerAttr(t, ir.Int(value))
}

// checkType checks that a typed attribute has the type that its context wants, if any.
func (p *reader) checkType(a ir.Attribute, wanted ir.Type, at token) ir.Attribute {
	if got := ir.TypeOf(a); wanted != nil && got != nil && got != wanted {
		p.failf(at, "attribute type different than expected: expected '%s', but got '%s'", wanted, got)
	}
	return a
}

func (l lowering) dictionary(d *dictionarySyntax) *ir.DictionaryAttr {
	var scratch [8]ir.NamedAttr
	entries := scratch[:0]
	for _, e := range d.Entries {
		entry := ir.NamedAttr{Name: l.nameOf(l.token(&e.Name)), Value: l.ctx.UnitAttr()}
		if entry.Name == "" {
			l.failf(l.token(&e.Name), "expected valid attribute name")
		}
		if e.Value != nil {
			entry.Value = l.attribute(e.Value, nil)
		}
		entries = append(entries, entry)
	}
	dictionary := l.ctx.DictionaryAttr(entries...)
	if len(dictionary.Entries) < len(entries) {
		seen := map[string]bool{}
		for i, e := range entries {
			if seen[e.Name] {
				l.failf(l.token(&d.Entries[i].Name), "duplicate key '%s' in dictionary attribute", e.Name)
			}
			seen[e.Name] = true
		}
	}
	return dictionary
}

func (l lowering) rareAttr(a *rareSyntax, t ir.Type) ir.Attribute {
	at := l.first(a.Pos)
	switch {
	case a.Strided != nil:
		return l.strided(a.Strided)
	case a.Distinct != nil:
		return l.distinctAttr(a.Distinct)
	case a.ArrayOf != nil:
		return l.denseArray(a)
	}

	typeAt := at
	if a.Type != nil {
		t, typeAt = l.typ(a.Type.tree), l.first(a.Type.tree.Pos)
	}
	switch shape := ir.ShapeOf(t); {
	case t == nil:
		l.tok = l.tokens[a.Pos.Offset+3]
		l.seek(int(l.tok.end))
		l.unexpected("expected ':'")
	case shape == nil && a.Resource != nil:
		l.failf(typeAt, "`dense_resource` expected a shaped type")
	case shape == nil:
		l.failf(typeAt, "elements literal must be a shaped type")
	case a.Resource != nil:
		return l.denseResource(t, l.nameOf(l.token(a.Resource)))
	case !shape.IsStatic():
		l.failf(typeAt, "elements literal type must have static shape")
	case a.Sparse != nil:
		return l.sparse(at, l.token(a.Sparse), t)
	}
	return l.dense(at, l.token(a.Dense), t)
}

func (l lowering) denseArray(a *rareSyntax) ir.Attribute {
	elem, at := l.typ(a.ArrayOf.tree), l.first(a.ArrayOf.tree.Pos)
	l.check(at, CheckArrayElement(elem))
	var data []byte
	if a.Array != nil {
		l.elsewhere(int(l.token(a.Array).start), func() {
			data = l.numbers(elem)
			l.expect('>', "expected '>' to close an array attribute")
		})
	}
	return l.ctx.DenseArrayAttr(elem, string(data))
}

func (l lowering) strided(s *stridedSyntax) ir.Attribute {
	value := func(s *strideSyntax) int64 {
		switch {
		case s == nil:
			return 0
		case s.Value == nil:
			return ir.Dynamic
		}
		n := int64(l.bounded(s.Value, math.MaxInt64, "expected a 64-bit signed integer or '?'"))
		if s.Negative {
			return -n
		}
		return n
	}
	strides := make([]int64, len(s.Strides))
	for i, stride := range s.Strides {
		strides[i] = value(stride)
	}
	return l.ctx.StridedLayoutAttr(value(s.Offset), strides)
}

// bounded returns the value of an integer that may be at most limit.
func (l lowering) bounded(t *lexer.Token, limit uint64, message string) uint64 {
	n, ok := parseUint(l.literal(t))
	if !ok || n > limit {
		l.failf(l.token(t), "%s", message)
	}
	return n
}

func (l lowering) distinctAttr(d *distinctSyntax) ir.Attribute {
	id := l.bounded(&d.ID, math.MaxUint64, "expected an unsigned 64-bit integer")
	var referenced ir.Attribute = l.ctx.UnitAttr()
	if d.Referenced != nil {
		referenced = l.attribute(d.Referenced.tree, nil)
	}
	l.fileFacts++
	if l.distinct == nil {
		l.distinct = map[uint64]*ir.DistinctAttr{}
	}
	if l.distinct[id] == nil {
		l.distinct[id] = l.ctx.NewDistinctAttr(referenced)
	}
	if earlier := l.distinct[id].Referenced; earlier != referenced {
		l.failf(l.token(&d.ID), "referenced attribute does not match previous definition: %s", earlier)
	}
	return l.distinct[id]
}

func (l lowering) location(s *locSyntax) ir.LocationAttr { return l.place(s.Place) }

func (l lowering) place(s *placeSyntax) ir.LocationAttr {
	switch {
	case s == nil || s.Unknown:
		return l.ctx.UnknownLoc()
	case s.Alias != nil:
		var value ir.Entity
		if t := l.token(s.Alias); t.kind == hashName {
			value = l.aliased(t)
		} else {
			value = l.dialectEntity(t, nil)
		}
		loc, ok := value.(ir.LocationAttr)
		if !ok {
			l.failf(l.token(s.Alias), "expected location attribute, but got%s", value)
		}
		return loc
	case s.Range != nil:
		return l.fileRange(unquote(l.literal(s.Name)), s.Range)
	case s.Name != nil:
		return l.ctx.NameLoc(unquote(l.literal(s.Name)), l.place(s.Child))
	case s.Callee != nil:
		return l.ctx.CallSiteLoc(l.place(s.Callee), l.place(s.Caller))
	}
	var metadata ir.Attribute
	if s.Metadata != nil {
		metadata = l.attribute(s.Metadata.tree, nil)
	}
	parts := make([]ir.LocationAttr, len(s.Parts))
	for i, part := range s.Parts {
		parts[i] = l.place(part)
	}
	return l.ctx.FusedLoc(metadata, parts...)
}

func (l lowering) fileRange(name string, s *rangeSyntax) ir.LocationAttr {
	value := func(t *lexer.Token, otherwise uint32) uint32 {
		if t == nil {
			return otherwise
		}
		return uint32(l.bounded(t, math.MaxUint32, "expected a line or column number of at most 32 bits"))
	}
	r := ir.FileRange{Name: name, Line: value(&s.Line, 0), Column: value(s.Column, 0)}
	r.EndLine, r.EndColumn = value(s.EndLine, r.Line), value(s.EndColumn, r.Column)
	return l.ctx.FileLoc(r)
}
