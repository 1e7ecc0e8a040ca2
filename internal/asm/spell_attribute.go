package asm

import (
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// typing says whether ": type" follows a typed attribute.
type typing uint8

const (
	keepType        typing = iota
	omitDefaultType        // omit i64 and f64
	omitType
)

// Attribute writes an attribute.
func (s *Speller) Attribute(a ir.Attribute) { s.attribute(a, keepType) }

// Untyped writes an attribute without its ": type".
func (s *Speller) Untyped(a ir.Attribute) { s.attribute(a, omitType) }

// Entries writes the entries of a dictionary, without the braces.
func (s *Speller) Entries(entries []ir.NamedAttr) {
	for i, e := range entries {
		if i > 0 {
			s.Text(", ")
		}
		s.Keyword(e.Name)
		if !ir.Is[*ir.UnitAttr](e.Value) {
			s.Text(" = ")
			s.Attribute(e.Value)
		}
	}
}

func (s *Speller) attribute(a ir.Attribute, typing typing) {
	if !s.substituted(a) {
		s.inlineAttribute(a, typing)
	}
}

func (s *Speller) inlineAttribute(a ir.Attribute, typing typing) {
	switch a := a.(type) {
	case *ir.UnitAttr:
		s.Text("unit")
	case *ir.IntegerAttr:
		if ir.IsSignless(a.Type, 1) {
			s.number(a.Type, number.Int(a.Value))
			return
		}
		t, _ := a.Type.(*ir.IntegerType)
		s.Buffer = number.Int(a.Value).Append(s.Buffer, t == nil || t.Signedness != ir.Unsigned)
		if typing == omitDefaultType && ir.IsSignless(a.Type, 64) {
			return
		}
	case *ir.FloatAttr:
		var hex bool
		s.Buffer, hex = number.Float(a.Value).Append(s.Buffer)
		if typing == omitDefaultType && a.Type.Format == number.F64 && !hex {
			return
		}
	case *ir.StringAttr:
		s.Quoted(a.Value)
	case *ir.TypeAttr:
		s.Type(a.Value)
	case *ir.ArrayAttr:
		s.Text("[")
		spellList(s, a.Elems, func(e ir.Attribute) { s.attribute(e, omitDefaultType) })
		s.Text("]")
	case *ir.DictionaryAttr:
		s.Text("{")
		s.Entries(a.Entries)
		s.Text("}")
	case *ir.SymbolRefAttr:
		for i, name := range a.Path {
			if i > 0 {
				s.Text("::")
			}
			s.Symbol(name)
		}
	case *ir.StridedLayoutAttr:
		s.Text("strided<[")
		spellList(s, a.Strides, s.Size)
		s.Text("]")
		if a.Offset != 0 {
			s.Text(", offset: ")
			s.Size(a.Offset)
		}
		s.Text(">")
	case *ir.DistinctAttr:
		s.distinctAttr(a)
	case *ir.AffineMapAttr:
		s.Text("affine_map<")
		s.AffineMap(a)
		s.Text(">")
	case *ir.AffineSetAttr:
		s.affineSet(a)
	case *ir.DialectAttr:
		s.defined("#", a, a.Def, a.Params)
	case *ir.OpaqueAttr:
		s.qualified("#", a, a.Dialect, func() { s.kept(kept.TextOf(a)) })
	case *ir.TextAttr:
		if text, ok := s.Spellings[a]; ok {
			s.kept(&text)
		} else {
			s.kept(kept.TextOf(a))
		}
	case ir.LocationAttr:
		s.Text("loc(")
		s.inlineLocation(a)
		s.Text(")")
	default:
		s.elements(a)
	}
	if t := ir.TypeOf(a); t != nil && typing != omitType && !ir.Is[*ir.NoneType](t) {
		s.Text(" : ")
		s.Type(t)
	}
}

// distinctAttr numbers distinct attributes in the order in which they are written.
func (s *Speller) distinctAttr(a *ir.DistinctAttr) {
	n, ok := s.distinct[a]
	if !ok {
		if s.distinct == nil {
			s.distinct = map[*ir.DistinctAttr]int{}
		}
		n = len(s.distinct)
		s.distinct[a] = n
	}
	s.Text("distinct[")
	s.Int(int64(n))
	s.Text("]<")
	if !ir.Is[*ir.UnitAttr](a.Referenced) {
		s.Attribute(a.Referenced)
	}
	s.Text(">")
}

// Location writes loc(...) around l or its substitute.
func (s *Speller) Location(l ir.LocationAttr) {
	s.Text("loc(")
	s.location(l)
	s.Text(")")
}

func (s *Speller) location(l ir.LocationAttr) {
	if !s.substituted(l) {
		s.inlineLocation(l)
	}
}

func (s *Speller) inlineLocation(l ir.LocationAttr) {
	switch l := l.(type) {
	case *ir.UnknownLoc:
		s.Text("unknown")
	case *ir.FileLoc:
		s.fileRange(l.FileRange)
	case *ir.NameLoc:
		s.Quoted(l.Name)
		if !ir.Is[*ir.UnknownLoc](l.Child) {
			s.Text("(")
			s.location(l.Child)
			s.Text(")")
		}
	case *ir.CallSiteLoc:
		s.Text("callsite(")
		s.location(l.Callee)
		s.Text(" at ")
		s.location(l.Caller)
		s.Text(")")
	case *ir.FusedLoc:
		s.Text("fused")
		if l.Metadata != nil {
			s.Text("<")
			s.Attribute(l.Metadata)
			s.Text(">")
		}
		s.Text("[")
		spellList(s, l.Parts, s.location)
		s.Text("]")
	}
}

func (s *Speller) fileRange(r ir.FileRange) {
	s.Quoted(r.Name)
	s.Text(":")
	s.Int(int64(r.Line))
	s.Text(":")
	s.Int(int64(r.Column))
	if r.EndLine == r.Line && r.EndColumn == r.Column {
		return
	}
	s.Text(" to ")
	if r.EndLine != r.Line {
		s.Int(int64(r.EndLine))
	}
	s.Text(":")
	s.Int(int64(r.EndColumn))
}
