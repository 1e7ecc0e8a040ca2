package explain

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
)

// A floorPlan says which nodes of a rule are drawn within the frame of which block.
type floorPlan struct {
	blockOf map[rule.Node]rule.Handle
	holds   map[rule.Handle][]rule.Node // what each block holds directly, and for nil what none does
}

func planOf(r *rule.Rule) floorPlan {
	p := floorPlan{map[rule.Node]rule.Handle{}, map[rule.Handle][]rule.Node{}}
	// A hand-written rule may put an op inside itself, or in two blocks.
	place := func(n rule.Node, block rule.Handle) {
		for around := block; around != nil; around = p.blockOf[around] {
			if rule.Node(around) == n {
				return
			}
		}
		if p.blockOf[n] == nil {
			p.blockOf[n] = block
		}
	}
	points := []rule.Handle{nil}
	for n := range r.Nodes() {
		switch n := n.(type) {
		case *rule.Contains:
			for _, op := range n.Ops {
				place(op, n.Block)
			}
		case *rule.Terminator:
			place(n.Op, n.Block)
		case *rule.InsertionPoint:
			switch {
			case n.Place == nil:
				points = points[:max(len(points)-1, 1)]
			case n.Place.Kind() == pdl.Block:
				points = append(points, n.Place)
			default:
				points = append(points, p.blockOf[n.Place])
			}
		case *rule.Part:
			if n.Of.Kind() == pdl.Block {
				place(n, n.Of)
			}
		case *rule.Op, *rule.Inline:
			place(n, points[len(points)-1])
		}
	}
	for n := range r.Nodes() { // a region and its blocks lie where their op does
		if isBody(n) && len(n.Inputs()) > 0 {
			place(n, p.blockOf[n.Inputs()[0]])
		}
	}
	for n := range r.Nodes() {
		block := p.blockOf[n]
		if _, isResult := block.(*rule.CallResult); isResult {
			block = nil
		}
		p.holds[block] = append(p.holds[block], n)
	}
	return p
}

func isBody(n rule.Node) bool {
	h, ok := n.(rule.Handle)
	return ok && h.Kind().IsBody()
}

// frames puts the nodes that a block holds, which have been drawn, in a frame. For nil it does so for the outermost blocks.
func (d *drawing) frames(p floorPlan, block rule.Handle) {
	for _, n := range p.holds[block] {
		if h, ok := n.(rule.Handle); ok && h.Kind() == pdl.Block {
			d.line("    subgraph cluster_%d {\n    label=\"\"; style=dashed\n    n%[1]d", d.id(h))
			d.frames(p, h)
			d.line("    }")
		} else if block != nil && d.ids[n] != 0 {
			d.line("    n%d", d.id(n))
		}
	}
}

// bodyNode draws a node that is about bodies. It returns the labels of its inputs, and whether those are to be drawn.
func (d *drawing) bodyNode(n rule.Node) (labels []string, hasEdges bool) {
	const claim, change = ", shape=hexagon, fillcolor=lightyellow", ", fillcolor=palegreen"
	switch n := n.(type) {
	case *rule.Part:
		switch label := partName(n.Of.Kind(), n.Index); {
		case n.Kind().IsBody():
			d.node(n, label, ", shape=folder")
		case n.Kind().IsRange():
			d.node(n, argumentsName(n.Index, -n.End), ", shape=ellipse")
		default:
			d.node(n, label, ", shape=ellipse")
		}
	case *rule.Count:
		if n.InRewrite() {
			return nil, false
		}
		d.node(n, source.Counted(n.N, partNoun(n.Of.Kind())), claim)
	case *rule.Terminator:
		d.edge(n.Block, n.Op, "terminator", ", style=dashed")
		return nil, false
	case *rule.NoOtherOps:
		d.node(n, "no other ops", claim)
	case *rule.NewBlock:
		d.node(n, "new block", ", shape=folder"+change)
	case *rule.Move:
		d.node(n, verbOf(n.Clones, "move"), change)
		return []string{"source", "before"}, true
	case *rule.Inline:
		d.node(n, verbOf(n.Clones, "inline"), change)
		for i := range n.Inputs() {
			labels = append(labels, fmt.Sprint("argument ", i-1))
		}
		labels[0] = "block"
	default: // the frames show it
		return nil, false
	}
	return labels, true
}

func verbOf(clones bool, otherwise string) string {
	if clones {
		return "clone"
	}
	return otherwise
}
