package format

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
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
func ParseEnum(p ir.AsmParser, enum *ir.Enum) uint64 {
	d := Param{Kind: EnumParam, Enum: enum, EnumName: enum.Name}
	return d.parseEnum(p)
}

// joinsWithBars reports whether the bits of an enum can be listed where a comma means something else.
func (d *Param) joinsWithBars() bool { return strings.Contains(d.Enum.Separator, "|") }

func (d *Param) parseEnum(p ir.AsmParser) uint64 {
	at, separator := p.Here(), strings.TrimSpace(d.Enum.Separator)
	value, joined := d.parseCase(p), false
	for separator != "" && (d.Kind != BareEnumParam || d.joinsWithBars()) && p.Accept(separator) {
		value, joined = value|d.parseCase(p), true
	}
	// MLIR leaves out the quotes round the bits of a group, and round no others.
	if joined && d.Kind == BareEnumParam && !isCase(d.Enum, value) {
		p.Failf(at, "expected quotes round several cases of %s", d.EnumName)
	}
	return value
}

// parseCase reads a keyword, or a string that may list several.
func (d *Param) parseCase(p ir.AsmParser) uint64 {
	at := p.Here()
	var text string
	switch {
	case d.Kind != FlagsParam && p.Sees(ir.AString):
		text = p.Quoted()
	case p.Sees(ir.AKeyword):
		text = p.Keyword()
	case d.Kind == EnumParam:
		p.Failf(at, "expected valid keyword or string")
	default:
		p.Failf(at, "expected keyword for %s", d.EnumName)
	}
	value, ok := lookupBits(d.Enum, text)
	switch {
	case ok:
	case d.Kind == EnumParam:
		p.Failf(at, "expected %s to be one of: %s", d.EnumName, keywords(d.Enum))
	default:
		p.Failf(at, "expected one of [%s] for %s, got: %s", keywords(d.Enum), d.EnumName, text)
	}
	return value
}

// printEnum quotes what MLIR does, and also what would not read back without.
func (d *Param) printEnum(p ir.AsmPrinter, a ir.Attribute) {
	value, _ := ir.EnumValue(a)
	text, _ := d.Enum.Spell(value)
	keywords := []string{text}
	if d.Enum.Separator != "" {
		keywords = strings.Split(text, d.Enum.Separator)
	}
	mayJoin := d.Kind != BareEnumParam || isCase(d.Enum, value) && d.joinsWithBars()
	if len(keywords) > 1 && !mayJoin || slices.ContainsFunc(keywords, func(k string) bool { return !asm.IsKeyword(k) }) {
		p.Quoted(text)
	} else {
		p.Text(text)
	}
}

// isCase reports whether one case of an enum has the value.
func isCase(enum *ir.Enum, value uint64) bool {
	return slices.ContainsFunc(enum.Cases, func(c ir.EnumCase) bool { return c.Value == value })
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
	if value, ok = enum.Lookup(text); ok || enum.Separator == "" {
		return value, ok
	}
	for keyword := range strings.SplitSeq(text, strings.TrimSpace(enum.Separator)) {
		bits, ok := enum.Lookup(strings.TrimSpace(keyword))
		if !ok || bits == 0 {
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
