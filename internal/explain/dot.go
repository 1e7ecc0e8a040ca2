package explain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Dot draws, for Graphviz, each pdl.pattern in sources and then the matcher that
// they merge into, and any matcher written by hand. It needs no natives.
func Dot(sources []*ir.Operation) (string, error) {
	var patterns, matchers []*ir.Operation
	find := func(op *ir.Operation) bool {
		if name, _ := op.SymbolName(); op.Is(pdl.PatternOp) {
			patterns = append(patterns, op)
		} else if op.Is(pdlinterp.FuncOp) && name == pdlinterp.MatcherName {
			matchers = append(matchers, op)
		}
		return op.Is(builtin.Module)
	}
	for _, op := range sources {
		op.Walk(find)
	}
	d := drawing{ids: map[*ir.Operation]int{}, titles: map[string]string{}}
	if len(patterns) > 0 {
		module, records, err := lower.Patterns(patterns[0].Context(), patterns, lower.Options{})
		if err != nil {
			return "", err
		}
		for _, record := range records {
			d.titles[record.Rewriter] = title(patterns[record.Pattern])
		}
		module.Walk(find)
	}

	d.line("digraph patterns {")
	d.line(`  graph [fontname="Helvetica", labeljust=l, color=gray60]`)
	d.line(`  node [fontname="Helvetica", fontsize=11, shape=box, style=filled, fillcolor=white]`)
	d.line(`  edge [fontname="Helvetica", fontsize=9]`)
	for _, op := range patterns {
		d.pattern(op)
	}
	for _, op := range matchers {
		d.line("  subgraph cluster_%d {\n    label=\"matcher\"", d.id(op))
		d.region(op.Region(0))
		d.line("  }")
	}
	d.line("}")
	return d.out.String(), nil
}

type drawing struct {
	out    strings.Builder
	ids    map[*ir.Operation]int
	titles map[string]string // of patterns, by the names of their rewriters
}

func (d *drawing) line(format string, args ...any) { fmt.Fprintf(&d.out, format+"\n", args...) }

func (d *drawing) id(op *ir.Operation) int {
	if d.ids[op] == 0 {
		d.ids[op] = len(d.ids) + 1
	}
	return d.ids[op]
}

func (d *drawing) node(op *ir.Operation, label, style string) {
	d.line("    n%d [label=%s%s]", d.id(op), quote(label), style)
}

func (d *drawing) edge(from, to *ir.Operation, label, style string) {
	d.line("    n%d -> n%d [label=%s%s]", d.id(from), d.id(to), quote(label), style)
}

// quote returns a DOT string that shows as s. Graphviz reads entities in labels.
func quote(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '&':
			b.WriteString("&amp;")
		case r == '\n':
			b.WriteString(`\n`)
		case r < ' ':
			fmt.Fprintf(&b, `\\%02X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

func title(pattern *ir.Operation) string {
	if name, ok := pattern.SymbolName(); ok {
		return "@" + name
	}
	return pattern.Position().String()
}

// pattern draws the flow of data in a pattern: what it matches in blue, what it
// creates in green, and what it removes in red.
func (d *drawing) pattern(pattern *ir.Operation) {
	d.line("  subgraph cluster_%d {\n    label=%s", d.id(pattern), quote(fmt.Sprintf("%s, benefit %d", title(pattern), integer(pattern, "benefit"))))
	root := pdl.Body(pattern).Last().Named("root")
	pattern.Region(0).Walk(func(op *ir.Operation) bool {
		name := mnemonic(op)
		if name == "result" || name == "results" || name == "rewrite" && op.Attr("name") == nil {
			return true
		}
		switch name {
		case "operation":
			style := ", fillcolor=lightblue"
			if op.Parent() != pattern {
				style = ", fillcolor=palegreen"
			} else if op.Result(0) == root {
				style += ", penwidth=2"
			}
			d.node(op, cmp.Or(text(op, "opName"), "any op"), style)
		case "erase", "replace":
			d.node(op, name, ", fillcolor=mistyrose")
		case "apply_native_constraint", "apply_native_rewrite", "rewrite":
			label := constraintName(op)
			if op.Attr("isNegated") == op.Context().BoolAttr(true) {
				label = "not " + label
			}
			d.node(op, label, ", shape=hexagon, fillcolor=lightyellow")
		default:
			if constant := pdl.Constant(op); constant != nil {
				name = brief(constant.String())
			}
			d.node(op, name, ", shape=ellipse")
		}
		d.inputs(op)
		return true
	})
	d.line("  }")
}

// inputs draws the edges into an op of a pattern. A pdl.result is only a label on one.
func (d *drawing) inputs(op *ir.Operation) {
	var labels []string
	switch mnemonic(op) {
	case "operation":
		for i := range op.OperandSpan(0).Len() {
			labels = append(labels, fmt.Sprint("operand ", i))
		}
		for name := range attributesOf(op) {
			labels = append(labels, name)
		}
	case "erase", "replace":
		labels = append(labels, "old")
	}
	for i, v := range op.Operands() {
		from, label, style := v.DefiningOp(), "", ""
		if i < len(labels) {
			label = labels[i]
		}
		for pdl.IsResult(from) {
			if index := integer(from, "index"); index >= 0 {
				label = strings.TrimSuffix(fmt.Sprintf("%s %d\n%s", mnemonic(from), index, label), "\n")
			}
			from = from.Operand(0).DefiningOp()
		}
		if pdl.KindOfValue(v).Element() == pdl.Type {
			style = ", style=dotted"
		}
		d.edge(from, op, label, style)
	}
}

// region draws the tests of a matcher, each as a node. Edges that only end the
// match, or the round of a loop, are left out.
func (d *drawing) region(region *ir.Region) {
	for b := range region.Blocks() {
		test := b.Last()
		labels := make([]string, test.NumSuccessors())
		switch name := mnemonic(test); {
		case isDeadEnd(test):
			continue
		case name == "branch":
			d.node(test, "", ", shape=point")
		case name == "record_match":
			rewriter := ir.AttrAs[*ir.SymbolRefAttr](test, "rewriter").Leaf()
			d.node(test, fmt.Sprintf("match %s\nbenefit %d", cmp.Or(d.titles[rewriter], "@"+rewriter), integer(test, "benefit")), ", fillcolor=palegreen")
		case name == "foreach":
			d.node(test, "for each of\n"+wrap(path(test.Operand(0))), ", fillcolor=lightyellow")
			d.flow(test, test.Region(0).Entry(), "each", "")
			d.region(test.Region(0))
			labels[0] = "then"
		case strings.HasPrefix(name, "switch_"):
			d.node(test, wrap(path(test.Operand(0))), ", fillcolor=lightblue")
			labels[0] = "else"
			for i := 1; i < len(labels); i++ {
				labels[i] = strings.TrimPrefix(caseOf(test, i), "be ")
			}
		case len(labels) == 2:
			q := questionOf(test, 0)
			d.node(test, wrap(q.subject)+"\n"+wrap("must "+q.claim), "")
			labels[1] = "else"
		}
		for i, label := range labels {
			style := ""
			if label == "else" {
				style = ", style=dashed, color=firebrick"
			}
			d.flow(test, test.Successor(i), label, style)
		}
	}
}

func (d *drawing) flow(from *ir.Operation, to *ir.Block, label, style string) {
	if !isDeadEnd(to.Last()) {
		d.edge(from, to.Last(), label, style)
	}
}

func isDeadEnd(last *ir.Operation) bool { return last.NumSuccessors() == 0 }

// wrap breaks a label into short lines.
func wrap(label string) string {
	const width = 32
	var b strings.Builder
	column := 0
	for i, word := range strings.Split(label, " ") {
		if i > 0 && column+len(word) >= width {
			b.WriteByte('\n')
			column = 0
		} else if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(word)
		column += len(word) + 1
	}
	return b.String()
}
