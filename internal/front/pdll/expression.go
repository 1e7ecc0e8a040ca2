package pdll

import (
	"slices"
	"strconv"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (c *checker) exprs(nodes []*exprNode) []*expr {
	list := make([]*expr, len(nodes))
	for i, n := range nodes {
		list[i] = c.expr(n)
	}
	return list
}

func (c *checker) expr(n *exprNode) *expr {
	e := c.primary(n)
	for _, suffix := range n.Suffixes {
		if at := e.at.through(suffix.Tokens); suffix.Call != nil {
			e = c.call(at, e, suffix.Call, false)
		} else {
			c.index.usePart(c.start, suffix.Member, e.typ.opName)
			e = c.access(at, e, suffix.Member.Value)
		}
	}
	return e
}

func (c *checker) primary(n *exprNode) *expr {
	at := c.across(n.primaryTokens())
	switch {
	case n.Wildcard != nil:
		return c.inlineVariable(c.nameOf(n.Tokens[0]), n.Wildcard)
	case n.Inlined != nil:
		return c.inlining(at, n.Inlined)
	case present(n.Label):
		return c.named(n.Label, c.labelHint)
	case n.Constraints != nil:
		return c.inlineVariable(c.nameOf(n.Name), n.Constraints)
	case present(n.Name) && len(n.Suffixes) > 0 && n.Suffixes[0].Call != nil:
		return c.named(n.Name, c.calleeHint)
	case present(n.Name):
		return c.named(n.Name, c.variableHint)
	case n.Op != nil:
		return c.operation(n.Op, false)
	case present(n.Attr):
		return &expr{at, exprType{sort: attrSort}, &literal{n.Attr.Value, c.at(n.Attr)}}
	case present(n.Type):
		return &expr{at, exprType{sort: typeSort}, &literal{n.Type.Value, c.at(n.Type)}}
	case n.Not != nil:
		callee := c.named(n.Not.Name, c.calleeHint)
		return c.call(callee.at.through(n.primaryTokens()), callee, n.Not.Call, true)
	case n.Tuple != nil:
		return c.tuple(at, n.Tuple)
	}
	f := c.callable(n.Inline)
	return &expr{f.at, exprType{sort: f.sort}, f}
}

func (c *checker) named(t lexer.Token, hint func(string) string) *expr {
	at := c.at(t)
	found := c.lookup(t.Value)
	c.index.use(at, found)
	switch d := found.(type) {
	case *variable:
		return &expr{at, d.typ, d}
	case *callable:
		return &expr{at, exprType{sort: d.sort}, d}
	case *pattern:
		failf(at, "invalid reference to `%s`", t.Value)
	}
	failf(at, "undefined reference to `%s`%s", t.Value, hint(t.Value))
	return nil
}

func (c *checker) tuple(at span, n *tupleNode) *expr {
	t, elements := exprType{sort: tupleSort}, make([]*expr, len(n.Elements))
	labels := map[string]span{}
	for i, element := range n.Elements {
		label, value := "", element.First
		if element.Second != nil {
			labelAt := c.across(value.Tokens)
			if label = value.Name.Value; label == "" || value.Constraints != nil || value.Suffixes != nil {
				failf(labelAt, "expected identifier label before `=` in tuple element")
			}
			if previous, ok := labels[label]; ok {
				fail(labelAt.Errorf("duplicate tuple element label `%s`", label).Notef(previous.Position(), "see previous label use here"))
			}
			labels[label], value = labelAt, element.Second
		}
		e := c.expr(value)
		if _, ok := e.typ.sort.kind(); !ok {
			failf(e.at, "unable to build a tuple with `%s` element", e.typ)
		}
		elements[i], t.elements = e, append(t.elements, field{label, e.typ})
	}
	return &expr{at, t, &tuple{elements}}
}

func (c *checker) call(at span, callee *expr, n *argumentsNode, negated bool) *expr {
	args := c.exprs(n.List)
	f, ok := callee.form.(*callable)
	switch inRewrite := c.section == rewriteSort; {
	case !ok:
		failf(at, "expected a reference to a callable `Constraint` or `Rewrite`, but got: `%s`", callee.typ)
	case inRewrite && f.sort == constraintSort && !f.computes():
		failf(at, "unable to invoke `Constraint` within a rewrite section")
	case inRewrite && negated:
		failf(at, "unable to negate a Rewrite")
	case !inRewrite && f.sort == rewriteSort:
		failf(at, "unable to invoke `Rewrite` within a match section")
	case negated && !f.native:
		failf(at, "unable to negate non native constraints")
	case len(args) != len(f.params):
		fail(at.Errorf("invalid number of arguments for %s call; expected %d, but got %d", f.role(), len(f.params), len(args)).
			Notef(placeOf(f), "see the definition of %s here", f.text))
	}
	for i, arg := range args {
		var err *ir.Diagnostic
		if args[i], err = c.conversion(arg, f.params[i].typ); err != nil {
			fail(err.Notef(placeOf(f), "see the definition of `%s` here", f.text))
		}
	}
	c.refusals.call(at, f, c.section == rewriteSort, negated)
	return &expr{at, f.result, &callExpr{f, args, negated}}
}

// computes reports whether f is a standard constraint that a rewrite may call too.
func (f *callable) computes() bool { return f.standard && f.ending == "" && std.IsRewrite(f.text) }

// access checks of.word.
func (c *checker) access(at span, of *expr, word string) *expr {
	if e := c.accessPart(at, of, word); e != nil {
		return e
	}
	members := of.typ.elements
	if of.typ.op != nil {
		for _, result := range of.typ.op.Results {
			members = append(members, field{result.Name, groupType(result, valueSort)})
		}
	}
	index, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		index = int64(slices.IndexFunc(members, func(f field) bool { return f.label == word }))
	}
	switch {
	case index >= 0 && index < int64(len(members)):
		return &expr{at, members[index].typ, &member{of, int(index)}}
	case index >= 0 && of.typ.sort == opSort && of.typ.op == nil:
		return &expr{at, exprType{sort: valueSort}, &member{of, int(index)}}
	}
	var labels []string
	for _, m := range members {
		labels = append(labels, m.label)
	}
	hint := ""
	if of.typ.opName != "" && of.typ.op == nil {
		hint = "; results have names once the op's .td file is included"
	} else if index < 0 {
		hint = source.Suggest(word, slices.Values(labels))
	}
	failf(at, "invalid member access `%s` on expression of type `%s`%s", word, of.typ, hint)
	return nil
}

// groupType returns the type of an op's operand or result, or of the types of that.
func groupType(group ods.Part, element sort) exprType {
	if group.Arity == ir.Variadic {
		return exprType{sort: element + "Range"}
	}
	return exprType{sort: element}
}

func (c *checker) convert(e *expr, to exprType) *expr {
	converted, err := c.conversion(e, to)
	if err != nil {
		fail(err)
	}
	return converted
}

// conversion returns e as an expression that fits a type.
func (c *checker) conversion(e *expr, to exprType) (*expr, *ir.Diagnostic) {
	switch from := e.typ; {
	case from.equal(to), from.sort == opSort && to.sort == opSort && to.opName == "":
		return e, nil
	case from.sort == opSort && to.sort.element() == valueSort:
		return resultsOf(e, to)
	case from.sort == opSort && to.sort == regionSort, from.sort == regionSort && to.sort == blockSort:
		return &expr{e.at, to, &part{e, 0}}, nil
	case from.sort == opSort && to.sort == blockSort:
		return &expr{e.at, to, &part{&expr{e.at, exprType{sort: regionSort}, &part{e, 0}}, 0}}, nil
	case from.sort != to.sort && from.sort.element() == to.sort.element():
		return e, nil // a value or type stands for a range, and the other way round
	case from.sort == tupleSort && to.sort == tupleSort && len(from.elements) == len(to.elements):
		return c.convertElements(e, to)
	case from.sort == tupleSort && to.sort != to.sort.element():
		return c.rangeOf(e, to)
	}
	return nil, cannotConvert(e, to)
}

func cannotConvert(e *expr, to exprType) *ir.Diagnostic {
	return e.at.Errorf("unable to convert expression of type `%s` to the expected type of `%s`", e.typ, to)
}

func resultsOf(e *expr, to exprType) (*expr, *ir.Diagnostic) {
	if op := e.typ.op; op != nil && to.sort == valueSort {
		if len(op.Results) == 0 {
			return nil, cannotConvert(e, to).Notef(op.Record.Position(), "see the definition of `%s`, which was defined with zero results", op.Name)
		}
		if n := required(op.Results); n > 1 {
			return nil, cannotConvert(e, to).Notef(op.Record.Position(), "see the definition of `%s`, which was defined with at least %d results", op.Name, n)
		}
	}
	return &expr{e.at, to, &results{e}}, nil
}

// elementsOf takes a tuple apart. As in mlir-pdll, each part names all of it.
func elementsOf(e *expr) []*expr {
	elements := make([]*expr, len(e.typ.elements))
	for i, f := range e.typ.elements {
		elements[i] = &expr{e.at, f.typ, &member{e, i}}
	}
	return elements
}

func (c *checker) convertElements(e *expr, to exprType) (*expr, *ir.Diagnostic) {
	elements := elementsOf(e)
	for i, element := range elements {
		var err *ir.Diagnostic
		if elements[i], err = c.conversion(element, to.elements[i].typ); err != nil {
			return nil, err.Notef(err.Pos, "when converting element #%d of `%s`", i, e.typ)
		}
	}
	return &expr{e.at, to, &tuple{elements}}, nil
}

func (c *checker) rangeOf(e *expr, to exprType) (*expr, *ir.Diagnostic) {
	if c.section != rewriteSort {
		return nil, cannotConvert(e, to).Notef(e.at.Position(), "Tuple to Range conversion is currently only allowed within a rewrite context")
	}
	if slices.ContainsFunc(e.typ.elements, func(f field) bool { return f.typ.sort.element() != to.sort.element() }) {
		return nil, cannotConvert(e, to)
	}
	return &expr{e.at, to, &tuple{elementsOf(e)}}, nil
}
