package lsp

import (
	"cmp"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// opDef returns the definition of an op, or nil.
func (v *view) opDef(name string) *ir.OpDef {
	if v.records == nil || name == "" {
		return nil
	}
	return v.records.Context().OpName(name).Def()
}

// recordOf returns the record of an op, even of a built-in one whose file the document does not include, or nil.
func (v *view) recordOf(op string) *tablegen.Record {
	if v.opDef(op) == nil {
		return nil
	}
	if r := v.records.RecordOf(op); r != nil {
		return r
	}
	dialect, _, _ := strings.Cut(op, ".")
	if _, known := v.builtinOps[dialect]; !known {
		v.builtinOps[dialect] = v.records.BuiltinRecords(dialect)
	}
	for _, r := range v.builtinOps[dialect] {
		if ods.OpName(r) == op {
			return r
		}
	}
	return nil
}

// A part is an operand, attribute, result or region of an op.
type part struct {
	noun, name          string
	constraint, summary string
	arity               ir.Arity
}

// The nouns of parts.
const (
	anOperand   = "Operand"
	anAttribute = "Attribute"
	aResult     = "Result"
	aRegion     = "Region"
)

// partsOf returns those of an op, which may be nil.
func partsOf(def *ir.OpDef) (parts []part) {
	if def == nil {
		return nil
	}
	for _, g := range def.Operands {
		parts = append(parts, part{anOperand, g.Name, g.Type.Record, g.Type.Summary, g.Arity})
	}
	for _, attr := range def.Attrs {
		p := part{anAttribute, attr.Name, attr.Constraint.Record, attr.Constraint.Summary, ir.One}
		if attr.Optional || attr.Default != nil {
			p.arity = ir.Optional
		}
		parts = append(parts, p)
	}
	for _, g := range def.Results {
		parts = append(parts, part{aResult, g.Name, g.Type.Record, g.Type.Summary, g.Arity})
	}
	for _, region := range def.Regions {
		p := part{aRegion, region.Name, "", region.Summary, ir.One}
		if region.Variadic {
			p.arity = ir.Variadic
		}
		parts = append(parts, p)
	}
	return parts
}

// label is the name, with ? if it may be absent and ... if there may be several.
func (p part) label() string {
	return cmp.Or(p.name, "_") + map[ir.Arity]string{ir.Optional: "?", ir.Variadic: "..."}[p.arity]
}

func (p part) String() string {
	if p.constraint == "" || strings.HasPrefix(p.constraint, "anonymous_") {
		return p.label()
	}
	return p.label() + ": " + p.constraint
}

func (p part) summarized() string {
	if p.summary == "" {
		return ""
	}
	return ": " + escape(p.summary)
}

// signatureOf returns "arith.addi(lhs, rhs) {overflowFlags?} -> (result)", or "" if there is no definition.
func signatureOf(name string, def *ir.OpDef) string {
	if def == nil {
		return ""
	}
	list := func(noun, open, end string) string {
		var labels []string
		for _, p := range partsOf(def) {
			if p.noun == noun {
				labels = append(labels, p.label())
			}
		}
		if labels == nil && noun != anOperand {
			return ""
		}
		return open + strings.Join(labels, ", ") + end
	}
	return name + list(anOperand, "(", ")") + list(anAttribute, " {", "}") + list(aResult, " -> (", ")") + list(aRegion, " (", ")")
}

// explainOp lists the parts of an op, and gives what its record says of it.
func (v *view) explainOp(name string) string {
	var text strings.Builder
	for _, p := range partsOf(v.opDef(name)) {
		text.WriteString("- " + p.noun + " `" + p.label() + "`" + p.summarized() + "\n")
	}
	r := v.recordOf(name)
	return strings.TrimSpace(escape(r.Text("summary")) + "\n\n" + text.String() + "\n" + dedent(r.Text("description")))
}

// dedent takes off the indentation that a description has in its record, which Markdown would take for code.
func dedent(text string) string {
	text = strings.TrimLeft(text, "\n")
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	return strings.ReplaceAll("\n"+text, "\n"+indent, "\n")
}

// ops returns the ops that a name may go on to be: those of its dialect, or until that is typed, the dialects and the ops of those in use.
func (v *view) ops(typed string) (symbols []*xref.Symbol) {
	if v.records == nil {
		return nil
	}
	c := v.records.Context()
	dialects := c.Dialects()
	if name, _, ok := strings.Cut(typed, "."); ok {
		_ = v.records.LoadUpstream(name) // if it fails, there is only less to offer
		dialects = []*ir.Dialect{cmp.Or(c.Dialect(name), new(ir.Dialect))}
	} else {
		for name := range c.DialectNames() {
			symbols = append(symbols, &xref.Symbol{Name: name, Kind: xref.Class})
		}
	}
	for _, d := range dialects {
		for _, def := range d.Ops {
			symbols = append(symbols, &xref.Symbol{Name: def.Name, Kind: xref.Op, Op: def.Name})
		}
	}
	return symbols
}

// parts returns those of an op that have one of some nouns.
func (v *view) parts(op string, nouns ...string) (symbols []*xref.Symbol) {
	for _, p := range partsOf(v.opDef(op)) {
		for _, noun := range nouns {
			if p.noun == noun && p.name != "" {
				symbols = append(symbols, &xref.Symbol{Name: p.name, Kind: xref.Part, Op: op})
			}
		}
	}
	return symbols
}
