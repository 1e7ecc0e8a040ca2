package asm

import (
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/ir"
)

// WrittenOut returns the text that e keeps, with its references in their places, and no aliases.
func WrittenOut(e ir.Entity) string {
	s := Speller{MaxSize: maxStringSize}
	s.kept(kept.TextOf(e))
	return string(s.Buffer)
}

// runsInto reports whether the last token of a reference would take in the start of what follows.
func runsInto(ref []byte, next string) bool {
	if len(ref) == 0 || next == "" || !kept.InWord(ref[len(ref)-1]) {
		return false
	}
	return kept.InWord(next[0]) || (next[0] == '-' || next[0] == '<') && (ref[0] == '#' || ref[0] == '!')
}

func (s *Speller) kept(t *kept.Text) {
	if len(t.Refs) == 0 {
		s.Text(t.Body)
		return
	}
	start := len(s.Buffer) // of the last reference
	for piece, ref := range kept.Pieces(t) {
		next := piece
		if piece == "" && ref != nil {
			next = "_" // as the next reference may start with a letter
		}
		if runsInto(s.Buffer[start:], next) {
			s.Text(" ")
		}
		if s.Text(piece); ref == nil {
			return
		}
		start = len(s.Buffer)
		switch {
		case ref.Form == kept.AsAlias && s.AliasOf != nil:
			s.Text(s.AliasOf(ref.Entity))
		case ref.Form == kept.AsItself:
			s.Inline(ref.Entity)
		case ref.Form == kept.AsLocation:
			s.Location(ref.Entity.(ir.LocationAttr))
		default:
			s.Entity(ref.Entity)
		}
	}
}
