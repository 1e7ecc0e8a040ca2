package asm

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Speller appends the text of types, attributes and locations to its Buffer.
// The zero Speller writes everything in full.
type Speller struct {
	Buffer []byte

	// Substitute, if not nil, is offered each type and attribute first, nested
	// ones too. It returns true if it has written something in its place, such
	// as an alias. It may call Inline.
	Substitute func(ir.Entity) bool

	// HexAbove and ElideAbove, if not nil, are the counts of elements above
	// which a constant is written in hexadecimal, or left out.
	HexAbove, ElideAbove *int64

	// AliasOf, if not nil, returns the name for a reference of the form AsAlias.
	AliasOf func(ir.Entity) string

	// Spellings is that of an [Appendix].
	Spellings map[*ir.TextAttr]kept.Text

	// MaxSize, if not 0, is the size above which the body of a dialect's type or
	// attribute is left out, and Abridged set. Where parts are shared, a few lines
	// of aliases stand for more text than any disk holds.
	MaxSize  int64
	Abridged bool

	// Resources lists the resources that were named, each once, under the key that was written.
	Resources []*ir.Resource

	keys     resourceKeys
	distinct map[*ir.DistinctAttr]int
	sizes    map[ir.Entity]int64 // that TreeSize does not tell
}

// Text writes s as it is.
func (s *Speller) Text(text string) { s.Buffer = append(s.Buffer, text...) }

// Int writes v in decimal.
func (s *Speller) Int(v int64) { s.Buffer = strconv.AppendInt(s.Buffer, v, 10) }

// Quoted writes text as a string literal.
func (s *Speller) Quoted(text string) {
	b := append(s.Buffer, '"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\\':
			b = append(b, `\\`...)
		case c < ' ' || c > '~' || c == '"':
			b = append(b, '\\', hexDigits[c>>4], hexDigits[c&15])
		default:
			b = append(b, c)
		}
	}
	s.Buffer = append(b, '"')
}

// Keyword writes text bare if it is an identifier, and quoted if not.
func (s *Speller) Keyword(text string) {
	if IsKeyword(text) {
		s.Text(text)
	} else {
		s.Quoted(text)
	}
}

// IsKeyword reports whether text is a bare identifier.
func IsKeyword(text string) bool {
	return text != "" && (isLetter(text[0]) || text[0] == '_') && identifierLength(text, "_$.") == len(text)
}

// Symbol writes @name.
func (s *Speller) Symbol(name string) {
	s.Text("@")
	s.Keyword(name)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// identifierLength counts the letters, digits and other given bytes that start text.
func identifierLength[T string | []byte](text T, others string) int {
	for i := range len(text) {
		if c := text[i]; !isLetter(c) && (c < '0' || c > '9') && strings.IndexByte(others, c) < 0 {
			return i
		}
	}
	return len(text)
}

// Entity writes a type or an attribute.
func (s *Speller) Entity(e ir.Entity) {
	if !s.substituted(e) {
		s.Inline(e)
	}
}

// Inline writes e itself, never a substitute. What e holds may be substituted.
func (s *Speller) Inline(e ir.Entity) {
	switch e := e.(type) {
	case ir.Type:
		s.inlineType(e)
	case ir.Attribute:
		s.inlineAttribute(e, keepType)
	case *ir.AffineExpr:
		s.AffineExpr(e, nil)
	}
}

func (s *Speller) substituted(e ir.Entity) bool {
	if e == nil {
		s.Text("<<NULL>>")
		return true
	}
	return s.Substitute != nil && s.Substitute(e)
}

// Type writes a type.
func (s *Speller) Type(t ir.Type) {
	if !s.substituted(t) {
		s.inlineType(t)
	}
}

// Types writes types, with commas between them.
func (s *Speller) Types(types []ir.Type) { spellList(s, types, s.Type) }

// Signature writes (inputs) -> results.
func (s *Speller) Signature(inputs, results []ir.Type) {
	s.Text("(")
	s.Types(inputs)
	s.Text(") -> ")
	if len(results) == 1 && !ir.Is[*ir.FunctionType](results[0]) {
		s.Type(results[0])
		return
	}
	s.Text("(")
	s.Types(results)
	s.Text(")")
}

// Stripped writes a dialect's type or attribute without its name, as <nsw> for
// #arith.overflow<nsw>, and a dense array as [1, 2]. It writes others in full.
func (s *Speller) Stripped(e ir.Entity) {
	if s.substituted(e) {
		return
	}
	start := len(s.Buffer)
	switch e := e.(type) {
	case *ir.DialectType:
		if !s.isTooLarge(e) {
			Body(s, e, e.Def, e.Params)
		}
	case *ir.DialectAttr:
		// One that is held as text may need the type that followed that.
		if isText := len(e.Def.Params) < len(e.Params); (!isText || e.Type == nil || ir.Is[*ir.NoneType](e.Type)) && !s.isTooLarge(e) {
			Body(s, e, e.Def, e.Params)
		}
	case *ir.DenseArrayAttr:
		s.Text("[")
		s.denseArray(e)
		s.Text("]")
	}
	if len(s.Buffer) == start {
		s.Inline(e)
	}
}

func spellList[T any](s *Speller, list []T, spell func(T)) {
	for i, x := range list {
		if i > 0 {
			s.Text(", ")
		}
		spell(x)
	}
}

func (s *Speller) inlineType(t ir.Type) {
	switch t := t.(type) {
	case *ir.IntegerType:
		s.Text([...]string{ir.Signless: "i", ir.Signed: "si", ir.Unsigned: "ui"}[t.Signedness])
		s.Int(int64(t.Width))
	case *ir.IndexType:
		s.Text("index")
	case *ir.FloatType:
		s.Text(t.Format.String())
	case *ir.NoneType:
		s.Text("none")
	case *ir.ComplexType:
		s.Text("complex<")
		s.Type(t.Elem)
		s.Text(">")
	case *ir.TupleType:
		s.Text("tuple<")
		s.Types(t.Types)
		s.Text(">")
	case *ir.FunctionType:
		s.Signature(t.Inputs, t.Results)
	case *ir.VectorType:
		s.Text("vector<")
		s.shape(&t.Shape, t.Scalable)
		s.Text(">")
	case *ir.TensorType:
		s.Text("tensor<")
		s.shape(&t.Shape, nil)
		if s.AliasOf != nil && parts.NeedsAlias(t.Encoding) {
			s.Text(", " + s.AliasOf(t.Encoding))
		} else {
			s.trailing(t.Encoding, keepType)
		}
		s.Text(">")
	case *ir.MemRefType:
		s.Text("memref<")
		s.shape(&t.Shape, nil)
		s.trailing(t.Layout, omitDefaultType)
		s.trailing(t.MemorySpace, omitDefaultType)
		s.Text(">")
	case *ir.DialectType:
		s.defined("!", t, t.Def, t.Params)
	case *ir.OpaqueType:
		s.qualified("!", t, t.Dialect, func() { s.kept(kept.TextOf(t)) })
	}
}

func (s *Speller) trailing(a ir.Attribute, typing typing) {
	if a != nil {
		s.Text(", ")
		s.attribute(a, typing)
	}
}

func (s *Speller) shape(shape *ir.Shape, scalable []bool) {
	if shape.Unranked {
		s.Text("*x")
	}
	for i, size := range shape.Dims {
		if scalable != nil && scalable[i] {
			s.Text("[")
			s.Int(size)
			s.Text("]")
		} else {
			s.Size(size)
		}
		s.Text("x")
	}
	s.Type(shape.Elem)
}

// Size writes v in decimal, or ? if it is Dynamic.
func (s *Speller) Size(v int64) {
	if v == ir.Dynamic {
		s.Text("?")
	} else {
		s.Int(v)
	}
}

func (s *Speller) defined(sigil string, e ir.Entity, def *ir.EntityDef, params []ir.Attribute) {
	dialect, mnemonic, _ := strings.Cut(def.Name, ".")
	s.qualified(sigil, e, dialect, func() {
		if def.WriteWhole != nil {
			def.WriteWhole(s, e)
			return
		}
		s.Text(mnemonic)
		Body(s, e, def, params)
	})
}

// qualified writes !dialect.body if that reads back, and !dialect<body> if not.
func (s *Speller) qualified(sigil string, e ir.Entity, dialect string, writeBody func()) {
	s.Text(sigil)
	s.Text(dialect)
	if s.isTooLarge(e) {
		s.Text("<...>")
		s.Abridged = true
		return
	}
	dot := len(s.Buffer)
	s.Text(".")
	writeBody()
	body := s.Buffer[dot+1:]
	rest := body[identifierLength(body, "._"):]
	if bytes.HasSuffix(body, []byte("-")) && identifierLength(body, "._$-") == len(body) {
		return // as a > would make an arrow
	}
	if len(body) == 0 || !isLetter(body[0]) || len(rest) > 0 && !isOneBracket(rest) {
		s.Buffer[dot] = '<'
		s.Text(">")
	}
}

// isOneBracket reports whether text, whose brackets are balanced, is <...> and not <...>...<...>.
func isOneBracket(text []byte) bool {
	last := len(text) - 1
	if text[0] != '<' || text[last] != '>' {
		return false
	}
	if bytes.IndexByte(text, '>') == last {
		return true
	}
	for i, depth := 0, 0; i < last; i++ {
		switch c := text[i]; {
		case c == '"':
			i += kept.QuotedLength(text[i:]) - 1
		case c == '<':
			depth++
		case c == '>' && text[i-1] != '-' && text[i+1] != '=':
			if depth--; depth == 0 {
				return false
			}
		}
	}
	return true
}

func (s *Speller) isTooLarge(e ir.Entity) bool {
	return parts.TreeSize(e) == math.MaxUint16 && s.MaxSize > 0 && s.sizeOf(e) > s.MaxSize
}

// sizeOf goes on counting where TreeSize stops, up to just over MaxSize.
func (s *Speller) sizeOf(e ir.Entity) int64 {
	if size := parts.TreeSize(e); size < math.MaxUint16 {
		return int64(size)
	}
	size, ok := s.sizes[e]
	if !ok {
		size = int64(min(parts.OwnSize(e), math.MaxUint16)) // one long text is not too large
		parts.Each(e, func(part ir.Entity) { size = min(size+s.sizeOf(part), s.MaxSize+1) })
		if s.sizes == nil {
			s.sizes = map[ir.Entity]int64{}
		}
		s.sizes[e] = size
	}
	return size
}
