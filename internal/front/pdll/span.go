package pdll

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A span is the text of a token or node.
type span struct {
	origin         *asm.Origin
	offset, length int32
}

func startOf(file *source.File) span { return span{origin: asm.OriginOf(file)} }

// part returns the span of some bytes, counted from the start of s.
func (s span) part(offset, length int) span {
	return span{s.origin, s.offset + int32(offset), int32(length)}
}

// token returns the span of a token in the same file.
func (s span) token(t lexer.Token) span {
	return span{s.origin, int32(t.Pos.Offset), int32(len(t.Value))}
}

// through extends s to the last of some tokens.
func (s span) through(tokens []lexer.Token) span {
	last := s.token(tokens[len(tokens)-1])
	s.length = last.offset + last.length - s.offset
	return s
}

// loc returns the location of an op that is made of s, which is only its start.
func (s span) loc() ir.Location { return s.origin.At(int(s.offset)) }

// Position returns the span as a range.
func (s span) Position() source.Position {
	p := s.loc().Position()
	p.Length = int(s.length)
	return p
}

// Errorf returns an error about the span.
func (s span) Errorf(format string, args ...any) *source.Diagnostic {
	return source.Errorf(s.Position(), format, args...)
}

// widenToToken makes a range of the point at which an op was made.
func widenToToken(p *source.Position) {
	if p.File != nil {
		s := scanner{text: p.File.Text(), offset: p.Offset()}
		s.scan()
		p.Length = s.offset - p.Offset()
	}
}
