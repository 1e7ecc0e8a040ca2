package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Dot draws, for Graphviz, each rule and then the matcher that they merge into,
// and any matcher written by hand. It needs no natives.
func Dot(sets []*rule.Set) (string, error) {
	var rules []*rule.Rule
	var matchers []*ir.Operation
	for _, set := range sets {
		rules = append(rules, set.Rules...)
		for _, function := range set.Functions {
			if name, _ := function.SymbolName(); name == pdlinterp.MatcherName {
				matchers = append(matchers, function)
			}
		}
	}
	d := drawing{ids: map[vertex]int{}, titles: map[string]string{}}
	if len(rules) > 0 {
		_, matcher, err := lower.Rules(rules[0].Source.Context(), rules, lower.Options{})
		if err != nil {
			return "", err
		}
		for _, record := range matcher.Records {
			d.titles[record.Rewriter] = title(rules[record.Rule])
		}
		matchers, d.wording = append(matchers, matcher.Function), matcher.Calls
	}

	d.line("digraph patterns {")
	d.line(`  graph [fontname="Helvetica", labeljust=l, color=gray60]`)
	d.line(`  node [fontname="Helvetica", fontsize=11, shape=box, style=filled, fillcolor=white]`)
	d.line(`  edge [fontname="Helvetica", fontsize=9]`)
	for _, r := range rules {
		d.rule(r)
	}
	for _, op := range matchers {
		d.line("  subgraph cluster_%d {\n    label=\"matcher\"", d.id(op))
		d.region(op.Region(0))
		d.line("  }")
	}
	d.line("}")
	return d.out.String(), nil
}

// A vertex is a rule, one of its nodes, or an op of a matcher.
type vertex interface{ Location() ir.Location }

type drawing struct {
	out strings.Builder
	ids map[vertex]int
	wording
	titles map[string]string // of patterns, by the names of their rewriters
}

func (d *drawing) line(format string, args ...any) { fmt.Fprintf(&d.out, format+"\n", args...) }

func (d *drawing) id(v vertex) int {
	if d.ids[v] == 0 {
		d.ids[v] = len(d.ids) + 1
	}
	return d.ids[v]
}

func (d *drawing) node(v vertex, label, style string) {
	d.line("    n%d [label=%s%s]", d.id(v), quote(label), style)
}

func (d *drawing) edge(from, to vertex, label, style string) {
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

func title(r *rule.Rule) string { return strings.TrimPrefix(r.String(), "at ") }

// rule draws the flow of data in a rule: what it matches in blue, what it
// creates in green, and what it removes in red. Each block has a frame.
func (d *drawing) rule(r *rule.Rule) {
	d.line("  subgraph cluster_%d {\n    label=%s", d.id(r), quote(fmt.Sprintf("%s, benefit %d", title(r), r.Benefit)))
	for n := range r.Nodes() {
		var labels []string // of its first inputs
		switch n := n.(type) {
		case *rule.Result:
			continue
		case *rule.Op:
			labels = d.op(n, n == r.Root)
		case *rule.Erase:
			d.node(n, "erase", ", fillcolor=mistyrose")
			labels = []string{"old"}
		case *rule.Replace:
			d.node(n, "replace", ", fillcolor=mistyrose")
			labels = []string{"old"}
		case *rule.Call:
			label := callName(n)
			if n.Negated {
				label = "not " + label
			}
			d.node(n, label, ", shape=hexagon, fillcolor=lightyellow")
		case *rule.Operand, *rule.Attribute, *rule.Type, *rule.Range:
			d.node(n, leafLabel(n.(rule.Handle)), ", shape=ellipse")
		default:
			var hasEdges bool
			if labels, hasEdges = d.bodyNode(n); !hasEdges {
				continue
			}
		}
		d.inputs(n, labels)
	}
	if r.FirstBodyNode != nil {
		d.frames(planOf(r), nil)
	}
	d.line("  }")
}

// op draws an op, and returns the labels of its operands and attributes.
func (d *drawing) op(op *rule.Op, isRoot bool) (labels []string) {
	name, style := "any op", ", fillcolor=lightblue"
	if op.Name != nil {
		name = op.Name.String()
	}
	if op.InRewrite() {
		style = ", fillcolor=palegreen"
	} else if isRoot {
		style += ", penwidth=2"
	}
	d.node(op, name, style)
	for i := range op.Operands {
		labels = append(labels, fmt.Sprint("operand ", i))
	}
	for _, a := range op.Attrs {
		labels = append(labels, a.Name)
	}
	return labels
}

// leafLabel names a handle by its constant, or as PDL does.
func leafLabel(h rule.Handle) string {
	if h.Constant() != nil {
		return source.Brief(h.Constant().String())
	}
	if _, ok := h.(*rule.Range); ok {
		return "range"
	}
	return [pdl.NumKinds]string{pdl.Attribute: "attribute", pdl.Type: "type", pdl.TypeRange: "types", pdl.Value: "operand", pdl.ValueRange: "operands"}[h.Kind()]
}

// inputs draws the edges into a node. A result is only a label on one.
func (d *drawing) inputs(n rule.Node, labels []string) {
	for i, input := range n.Inputs() {
		var from rule.Node = input
		label, style := "", ""
		if i < len(labels) {
			label = labels[i]
		}
		if result, ok := from.(*rule.Result); ok {
			if from = result.Of; result.Index != rule.All {
				noun := "result"
				if result.IsGroup {
					noun = "results"
				}
				label = strings.TrimSuffix(fmt.Sprintf("%s %d\n%s", noun, result.Index, label), "\n")
			}
		}
		if result, ok := from.(*rule.CallResult); ok {
			from = result.Call
		}
		if arg, ok := from.(*rule.NewArg); ok {
			from = arg.Block
			label = strings.TrimSuffix(fmt.Sprintf("argument %d\n%s", slices.Index(arg.Block.Args, arg), label), "\n")
		}
		if input.Kind().Element() == pdl.Type {
			style = ", style=dotted"
		}
		d.edge(from, n, label, style)
	}
}

// region draws the tests of a matcher, each as a node. Edges that only end the
// match, or the round of a loop, are left out.
func (d *drawing) region(region *ir.Region) {
	for b := range region.Blocks() {
		test := b.Last()
		labels := make([]string, test.NumSuccessors())
		switch name := test.Name().String(); {
		case isDeadEnd(test):
			continue
		case name == pdlinterp.BranchOp:
			d.node(test, "", ", shape=point")
		case name == pdlinterp.RecordMatchOp:
			rewriter := ir.AttrAs[*ir.SymbolRefAttr](test, "rewriter").Leaf()
			d.node(test, fmt.Sprintf("match %s\nbenefit %d", cmp.Or(d.titles[rewriter], "@"+rewriter), pdlinterp.Int(test, "benefit")), ", fillcolor=palegreen")
		case name == pdlinterp.ForEachOp:
			d.node(test, "for each of\n"+wrap(d.path(test.Operand(0))), ", fillcolor=lightyellow")
			d.flow(test, test.Region(0).Entry(), "each", "")
			d.region(test.Region(0))
			labels[0] = "then"
		case test.Attr("caseValues") != nil:
			d.node(test, wrap(d.path(test.Operand(0))), ", fillcolor=lightblue")
			labels[0] = "else"
			for i := 1; i < len(labels); i++ {
				labels[i] = strings.TrimPrefix(caseOf(test, i), "be ")
			}
		case len(labels) == 2:
			q := d.questionOf(test, 0)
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
