package main

import (
	"fmt"
	"slices"
	"strings"
)

// A node is an op of a rule, which is a tree. A nil operand is any value.
type node struct {
	name     string
	operands []*node
	typ      string // of its result, or "" for any
	mode     string // the value of its attribute, or "" if it has none
}

func (g *generator) someType() string {
	return pick(g, "i32", "i64", "f32", "tensor<8xf32>", "tensor<2x?xi8>")
}

// rules returns trees over so many names of ops.
func (g *generator) rules(count, names int) []*node {
	rules := make([]*node, count)
	for i := range rules {
		rules[i] = g.tree(names, 2)
	}
	return rules
}

func (g *generator) tree(names, depth int) *node {
	n := &node{
		name: fmt.Sprint("source.op", g.IntN(names)), operands: make([]*node, 1+g.IntN(3)),
		typ: pick(g, "", "", g.someType()), mode: pick(g, "", "", "1 : i32", `"fast"`, "[0, 1]", "0.5 : f32"),
	}
	for i := range n.operands {
		if depth > 0 && g.IntN(3) == 0 {
			n.operands[i] = g.tree(names, depth-1)
		}
	}
	return n
}

// tests writes a file of golden tests.
func (g *generator) tests(count int) {
	for i := range count {
		if i > 0 {
			g.line("// -----")
		}
		g.test(4, 6, 10)
	}
}

// test writes patterns, and a payload with so many near or exact matches of them.
func (g *generator) test(patterns, names, matches int) {
	rules := g.rules(patterns, names)
	g.line("module @patterns {")
	for i, rule := range rules {
		g.pattern(i, rule)
	}
	g.line("}")
	g.payload(rules, matches)
}

// pattern replaces the root of a rule with one op that takes all its leaves.
func (g *generator) pattern(index int, rule *node) {
	var leaves []string
	ops := 0
	var match func(n *node) (id int)
	match = func(n *node) (id int) {
		var operands []string
		for _, operand := range n.operands {
			name := fmt.Sprintf("%%in%d", len(leaves))
			if operand == nil {
				g.line("    %s = operand", name)
				leaves = append(leaves, name)
			} else {
				producer := match(operand)
				name = fmt.Sprintf("%%value%d", producer)
				g.line("    %s = result 0 of %%op%d", name, producer)
			}
			operands = append(operands, name)
		}
		ops++
		g.line("    %%type%d = %s", ops, strings.TrimSuffix("type : "+n.typ, " : "))
		attrs := ""
		if n.mode != "" {
			g.line("    %%mode%d = attribute%s", ops, pick(g, "", " = "+n.mode))
			attrs = fmt.Sprintf(` {"mode" = %%mode%d}`, ops)
		}
		g.line("    %%op%d = operation %q%s%s -> (%%type%[1]d : !pdl.type)", ops, n.name, valueList(operands), attrs)
		return ops
	}
	g.line("  pdl.pattern @rule%d : benefit(%d) {", index, 1+g.IntN(4))
	root := match(rule)
	g.line("    rewrite %%op%d {\n      %%rule = attribute = %d", root, index)
	g.line(`      %%new = operation "target.op%d"%s {"rule" = %%rule} -> (%%type%d : !pdl.type)`, g.IntN(8), valueList(leaves), root)
	g.line("      replace %%op%d with %%new\n    }\n  }", root)
}

func valueList(names []string) string {
	types := slices.Repeat([]string{"!pdl.value"}, len(names))
	return fmt.Sprintf("(%s : %s)", strings.Join(names, ", "), strings.Join(types, ", "))
}

// payload writes instances of rules, of which some differ in a type or an attribute.
func (g *generator) payload(rules []*node, count int) {
	types := []string{"f32"} // of each value
	var instance func(n *node) int
	instance = func(n *node) int {
		var names, inputs []string
		for _, operand := range n.operands {
			v := max(0, len(types)-1-g.IntN(20))
			if operand != nil {
				v = instance(operand)
			}
			names, inputs = append(names, fmt.Sprintf("%%%d", v)), append(inputs, types[v])
		}
		result, attrs := n.typ, ""
		if result == "" || g.IntN(8) == 0 {
			result = g.someType()
		}
		if n.mode != "" && g.IntN(8) > 0 {
			attrs = " {mode = " + n.mode + "}"
		}
		g.line("  %%%d = %q(%s)%s : (%s) -> %s", len(types), n.name, strings.Join(names, ", "), attrs, strings.Join(inputs, ", "), result)
		types = append(types, result)
		return len(types) - 1
	}
	g.line("module @ir {\n  %%0 = \"source.input\"() : () -> f32")
	for range count {
		root := instance(pick(g, rules...))
		g.line(`  "source.output"(%%%d) : (%s) -> ()`, root, types[root])
	}
	g.line("}")
}

// pairs writes a pattern of two roots, and a value with many pairs of users that match it.
func (g *generator) pairs(count int) {
	g.line(`module @patterns {
  pdl.pattern : benefit(1) {
    %%channel = operand
    %%tag = attribute
    %%send = operation "net.send"(%%channel : !pdl.value) {"tag" = %%tag}
    %%receive = operation "net.receive"(%%channel : !pdl.value) {"tag" = %%tag}
    rewrite %%send {
      %%copy = operation "net.copy" {"tag" = %%tag}
      erase %%receive
      erase %%send
    }
  }
}
module @ir {
  %%channel = "net.open"() : () -> index`)
	for _, i := range g.Perm(2 * count) {
		g.line(`  "net.%s"(%%channel) {tag = %d} : (index) -> ()`, [...]string{"send", "receive"}[i%2], i/2)
	}
	g.line("}")
}
