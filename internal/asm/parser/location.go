package parser

import (
	"math"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/ir"
)

// location consumes the phrase of a loc(...). Few come twice, so their text is not cached.
func (p *reader) location(tokens phrase) ir.LocationAttr {
	return p.locations.read(p, tokens, "", func(l lowering, s *locSyntax) ir.LocationAttr { return l.place(s.Place) })
}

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
		metadata = l.takeMetadata(l.token(s.Metadata))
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

// A deferredLocation is that of an op or an argument whose alias is defined later.
type deferredLocation struct {
	alias token
	set   interface{ SetLocation(ir.Location) }
}

// trailingLocation reads loc(...), which comes next. Unlike others, it may be
// an alias that is not defined yet, which is then returned instead.
func (p *reader) trailingLocation() (loc ir.Location, later token) {
	tokens := p.gather()
	if len(tokens) == 4 && tokens[2].kind == hashName && tokens[3].kind == ')' {
		if _, ok := p.aliases[p.spelling(tokens[2])]; !ok {
			p.finish(tokens, tokens.size())
			return p.at(tokens[2]), tokens[2]
		}
	}
	return p.location(tokens).Location(), token{}
}

func (p *reader) resolveLocations() {
	for _, d := range p.deferred {
		a, ok := p.aliases[p.spelling(d.alias)]
		if !ok {
			p.failf(d.alias, "operation location alias was never defined")
		}
		loc, ok := a.value.(ir.LocationAttr)
		if !ok {
			p.failf(d.alias, "expected location, but found '%s'", a.value)
		}
		d.set.SetLocation(loc.Location())
	}
}
