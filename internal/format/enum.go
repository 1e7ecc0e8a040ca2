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
func ParseEnum(p ir.AsmParser, enum *ir.Enum) uint64 { return parseEnum(p, enum, true) }

// parseEnum reads a keyword or string, and if joined, any more that the enum's separator joins to it.
func parseEnum(p ir.AsmParser, enum *ir.Enum, joined bool) (value uint64) {
	for {
		at := p.Here()
		var keyword string
		if p.Sees(ir.AString) {
			keyword = p.Quoted()
		} else {
			keyword = p.Keyword()
		}
		bits, ok := lookupBits(enum, keyword)
		if !ok {
			p.Failf(at, "expected %s to be one of: %s", enum.Name, keywords(enum))
		}
		if value |= bits; !joined || enum.Separator == "" || !p.Accept(strings.TrimSpace(enum.Separator)) {
			return value
		}
	}
}

// keywords lists the cases of an enum, for an error.
func keywords(enum *ir.Enum) string {
	list := make([]string, len(enum.Cases))
	for i, c := range enum.Cases {
		list[i] = c.Keyword
	}
	return strings.Join(list, ", ")
}

// lookupBits returns the value of a case, or of several joined by the enum's separator.
func lookupBits(enum *ir.Enum, text string) (value uint64, ok bool) {
	if enum.Separator == "" {
		return enum.Lookup(text)
	}
	for keyword := range strings.SplitSeq(text, strings.TrimSpace(enum.Separator)) {
		bits, ok := enum.Lookup(strings.TrimSpace(keyword))
		if !ok {
			return 0, false
		}
		value |= bits
	}
	return value, true
}

// CountingEnum returns the enum whose cases are the words of keywords, numbered from 0.
func CountingEnum(name string, width int, keywords string) *ir.Enum {
	enum := &ir.Enum{Name: name, Width: width}
	for i, keyword := range strings.Fields(keywords) {
		enum.Cases = append(enum.Cases, ir.EnumCase{Symbol: keyword, Keyword: keyword, Value: uint64(i)})
	}
	return enum
}
