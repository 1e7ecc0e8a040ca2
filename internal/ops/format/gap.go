package format

import (
	"fmt"
	"slices"
)

// These errors are for formats that are well formed, but need what only C++ has.

// An OpenTypeError is for a type that a format neither spells nor implies.
type OpenTypeError struct {
	IsResult bool
	Index    int
	Name     string
}

func (e *OpenTypeError) Error() string {
	kind := operandVariable
	if e.IsResult {
		kind = resultVariable
	}
	return fmt.Sprintf("type of %s #%d, named '%s', is not buildable and a buildable type cannot be inferred", kind, e.Index, e.Name)
}

// A PropertySyntaxError is for a format that spells a property which has no syntax.
type PropertySyntaxError struct{ Name string }

func (e *PropertySyntaxError) Error() string {
	return fmt.Sprintf("the syntax of its property '%s' is written in C++", e.Name)
}

// AlwaysSpells reports whether a format has a variable outside all optional parts.
func AlwaysSpells(format, variable string) bool {
	tree, _ := parseTree(format)
	return slices.ContainsFunc(tree, func(n *node) bool {
		return (n.kind == variableNode || n.is("qualified")) && customArg(n).Text == variable
	})
}

// A Custom is one custom<Name>(...) of a format.
type Custom struct {
	Name string
	Args []CustomArg
}

// A CustomArg is an argument of a [Custom].
type CustomArg struct {
	Text    string // a variable without its $, a directive such as attr-dict, or a literal
	Literal bool
	Type    bool // in type(...)
	Ref     bool // in ref(...)
}

// Customs returns the custom directives of a format, or none if it is malformed.
func Customs(format string) (customs []Custom) {
	var visit func([]*node)
	visit = func(nodes []*node) {
		for _, n := range nodes {
			if !n.is("custom") {
				visit(n.args)
				visit(n.orElse)
				continue
			}
			custom := Custom{Name: n.custom}
			for _, arg := range n.args {
				custom.Args = append(custom.Args, customArg(arg))
			}
			customs = append(customs, custom)
		}
	}
	if tree, err := parseTree(format); err == nil {
		visit(tree)
	}
	return customs
}

func customArg(n *node) CustomArg {
	if len(n.args) == 0 {
		return CustomArg{Text: n.text, Literal: n.kind == stringNode}
	}
	arg := customArg(n.args[0])
	arg.Type, arg.Ref = arg.Type || n.is("type"), arg.Ref || n.is("ref")
	return arg
}
