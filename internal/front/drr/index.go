package drr

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// Describe makes the compiler say in a cross-reference, which may be nil, what each $name of a rule is bound to.
func (c *Compiler) Describe(index *xref.Index) {
	if c.names = nil; index == nil {
		return
	}
	// TableGen has noted the names of a def, and then the def.
	c.names = map[xref.Span][]*xref.Symbol{}
	var names []*xref.Symbol
	for _, s := range index.Symbols {
		if s.Kind == xref.Variable && s.Name[0] == '$' {
			names = append(names, s)
		} else if s.Extent.File != nil {
			c.names[xref.Span{File: s.Extent.File, Start: s.At.Start}], names = names, nil
		}
	}
}

// describeNames describes the names that the rule has bound, even if it is at fault.
func (r *translation) describeNames() {
	if r.names == nil || r.source == nil {
		return
	}
	meanings := map[string]string{}
	var walk func(n *node)
	walk = func(n *node) {
		for i, arg := range n.parts() {
			args := []*node{arg}
			if arg.kind == eitherNode {
				args = arg.args
			}
			for j, leaf := range args {
				if n.kind == opNode && i+j < len(n.op.Args) && meanings[leaf.name] == "" {
					meanings[leaf.name] = describePart(n.op, n.op.Args[i+j])
				}
			}
			walk(arg)
		}
	}
	walk(r.source)

	at := xref.SpanOf(r.record.Position().Start())
	for _, s := range r.names[xref.Span{File: at.File, Start: at.Start}] {
		description := xref.Description{Signature: s.Name, Doc: meanings[s.Name[1:]]}
		switch bound := r.symbols[s.Name[1:]]; {
		case bound == nil:
		case bound.node.kind == opNode:
			s.Op, description.Signature = bound.node.op.Name, s.Name+": "+bound.node.def.Name
		case bound.node.def != nil && !bound.node.def.Anonymous:
			description.Signature += ": " + bound.node.def.Name
		}
		s.Describe = func() xref.Description { return description }
	}
}

func describePart(op *ods.Op, part ods.Part) string {
	kind := [...]string{ods.Operand: "Operand", ods.Attribute: "Attribute", ods.Property: "Property"}[part.Kind]
	name := "`" + part.Name + "`"
	if part.Name == "" {
		name = fmt.Sprint("#", part.Index)
	}
	return fmt.Sprintf("%s %s of `%s`: %s", kind, name, op.Name, ods.Summary(part.Constraint))
}
