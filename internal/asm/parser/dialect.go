package parser

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/ir"
)

// entityName consumes a name that starts with # or !. If that is no alias, it comes back
// as a dialectAttr or a dialectType, with its body.
func (p *reader) entityName() token {
	t := p.tok
	switch defined := dialectAttr + t.kind - hashName; {
	case p.has(int(t.end), "<"):
		if t = p.withBody(defined, t); t.kind == invalid {
			p.failf(t, "%s", p.problem)
		}
	case strings.Contains(p.spelling(t), "."):
		t.kind = defined
	}
	p.next()
	return t
}

// dialectEntity returns the type or attribute of a token such as !foo.bar<body>
// or #foo<bar body>. t is the type of an attribute, or nil.
func (p *reader) dialectEntity(tok token, t ir.Type) ir.Entity {
	text := p.spelling(tok)[1:]
	split := strings.IndexAny(text, ".<")
	namespace, body := text[:split], text[split+1:]
	if text[split] == '<' {
		body = body[:len(body)-1]
	}
	isType, what := tok.kind == dialectType, "attribute"
	if isType {
		what = "type"
	}

	dialect, start, sizeBefore := p.ctx.Dialect(namespace), int(tok.start)+2+split, p.expansion.size
	var entity ir.Entity
	var unparsed kept.Text
	if dialect != nil {
		whole, outer := p.text, p.subject
		p.subject = subject{namespace, body, start}
		p.text = whole[:start+len(body)]
		p.elsewhere(start, func() {
			mnemonic, find, read := p.tok, dialect.Attr, dialect.ReadAttr
			if isType {
				find, read = dialect.Type, dialect.ReadType
			}
			def := find(namespace + "." + p.Peek())
			if read != nil || def != nil && def.Read != nil {
				p.text = whole // as in MLIR, C++ sees the token after the end, and may put an error there
			}
			if read != nil {
				entity = p.nestedEntity(func() ir.Entity { return read(p, t) })
				return
			}
			switch {
			case def == nil || len(def.Params) == 0:
				p.afterMnemonic = int(mnemonic.end)
			case t != nil && !def.Typed && text[split] == '.':
				p.text = whole // its format may go on to read the ": type" that follows
			}
			p.next()
			switch {
			case def != nil && isType:
				entity = p.DefinedType(def)
			case def != nil:
				entity = p.DefinedAttr(def, t)
			case dialect.AllowUnknownEntities || dialect.Partial && p.options.AllowUnregistered:
				unparsed = p.unlistedText(start, mnemonic)
			case dialect.Partial:
				p.failf(mnemonic, "unknown %s `%s` in dialect `%s`; if it is defined in a file that is not loaded, use --allow-unregistered-dialect", what, p.spelling(mnemonic), namespace)
			default:
				p.failf(mnemonic, "unknown %s `%s` in dialect `%s`", what, p.spelling(mnemonic), namespace)
			}
		})
		p.text, p.afterMnemonic, p.subject = whole, 0, outer
	}

	switch {
	case entity != nil:
	case namespace == "" || !p.is(int(tok.start)+1, isLetter) || strings.Contains(namespace, "-"):
		p.failf(tok, "invalid dialect namespace '%s'", namespace)
	case dialect == nil && !p.options.AllowUnregistered:
		p.failf(tok, "`%s` %s created with unregistered dialect. %s", p.spelling(tok), what, useAllowUnregistered)
	default:
		if dialect == nil {
			unparsed = p.opaqueText(namespace, start, start+len(body))
		}
		if isType {
			entity = p.ctx.OpaqueType(namespace, unparsed.Body, unparsed.Refs...)
		} else {
			entity = p.ctx.OpaqueAttr(namespace, unparsed.Body, t, unparsed.Refs...)
		}
	}
	p.expansion.size = min(p.expansion.size, sizeBefore+maxWrittenOut)
	return entity
}
