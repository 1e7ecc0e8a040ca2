package pdll

import (
	"errors"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// literal builds attr<"..."> or type<"...">.
func (g *generator) literal(e *expr, l *literal) *ir.Value {
	g.grow(len(l.quoted) / bytesPerToken)
	text := unquote(l.quoted)
	// The input will load its dialect, and then would not equal text that is merely kept.
	if err := g.loader.LoadNamedIn(text); err != nil {
		panic(abort{err})
	}
	if e.typ.sort == typeSort {
		t, err := g.parser.Type(text)
		l.check("type", text, err)
		g.refusals.literal(e.at, text, t)
		return g.b.ConstantType(e.at.loc(), t)
	}
	a, err := g.parser.Attribute(text)
	l.check("attribute", text, err)
	g.refusals.literal(e.at, text, a)
	return g.b.ConstantAttribute(e.at.loc(), a)
}

// check reports an error in the text of a literal from its place up to the closing quote.
func (l *literal) check(noun, text string, err error) {
	if err == nil {
		return
	}
	offset, message := 0, err.Error()
	if d, ok := errors.AsType[*ir.Diagnostic](err); ok {
		offset, message = max(d.Pos.Column-1, 0), d.Message
		lines := strings.SplitAfter(text, "\n")
		for _, line := range lines[:min(max(d.Pos.Line-1, 0), len(lines))] {
			offset += len(line)
		}
	}
	start, end := quotedOffset(l.quoted, offset), quotedOffset(l.quoted, len(text))
	failf(l.at.part(start, end-start), "invalid %s literal: %s", noun, message)
}
