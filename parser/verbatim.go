package parser

import "strings"

func (p *reader) Verbatim() string {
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
	text := p.withoutAliases(start, end)
	p.seek(end)
	return text
}

// withoutAliases returns part of the text with each alias replaced by its value,
// since the alias will not be in the output.
func (p *reader) withoutAliases(start, end int) string {
	var out strings.Builder
	scanner := tokenizer{text: p.text[:end]}
	for i := start; i < end; i++ {
		if c := p.text[i]; c != '"' && c != '#' && c != '!' {
			continue
		}
		scanner.offset = i
		t := scanner.lex()
		if t.kind == quoted {
			i = int(t.end) - 1
		} else if _, ok := p.aliases[p.spelling(t)]; ok && (t.kind == hashName || t.kind == bangName) {
			out.WriteString(p.text[start:i])
			out.WriteString(p.aliased(t).String())
			start, i = int(t.end), int(t.end)-1
		}
	}
	return out.String() + p.text[start:end]
}
