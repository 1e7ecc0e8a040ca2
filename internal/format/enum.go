package format

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// EnumDef completes def as the attribute #name<case>, which wraps def.Enum.
func EnumDef(def ir.EntityDef) *ir.EntityDef {
	def.Params = []string{"value"}
	def.Parse = func(p ir.AsmParser) []ir.Attribute {
		p.Expect("<")
		value := ParseEnum(p, def.Enum)
		p.Expect(">")
		c := p.Context()
		return []ir.Attribute{c.IntAttr(c.IntType(def.Enum.Width), int64(value))}
	}
	def.Print = func(p ir.AsmPrinter, params []ir.Attribute) {
		value, _ := ir.EnumValue(params[0])
		text, _ := def.Enum.Spell(value)
		p.Text("<")
		p.Text(text)
		p.Text(">")
	}
	return &def
}

// ParseEnum reads a case of an enum, or for an enum of bits, a list of them.
func ParseEnum(p ir.AsmParser, enum *ir.Enum) (value uint64) {
	for {
		at := p.Here()
		var keyword string
		if p.Sees(ir.AString) {
			keyword = p.Quoted()
		} else {
			keyword = p.Keyword()
		}
		bits, ok := enum.Lookup(keyword)
		if !ok {
			keywords := make([]string, len(enum.Cases))
			for i, c := range enum.Cases {
				keywords[i] = c.Keyword
			}
			p.Failf(at, "expected %s to be one of: %s", enum.Name, strings.Join(keywords, ", "))
		}
		if value |= bits; enum.Separator == "" || !p.Accept(strings.TrimSpace(enum.Separator)) {
			return value
		}
	}
}
