package pdll

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
)

func (c *checker) pattern(n *patternNode) *pattern {
	p := &pattern{name: c.nameOf(n.Name), start: c.across(n.head())}
	if isWeakKeyword(p.text) {
		failf(p.at, "expected `{` or `=>` to start pattern body")
	}
	c.refusals.within(p.start)
	c.metadata(p, n.Metadata)

	leave := c.enter("")
	if n.Lambda != nil {
		if !n.Lambda.isChange() {
			failf(c.across(n.Lambda.Tokens), "expected Pattern lambda body to contain a single operation rewrite statement, such as `erase`, `replace`, or `rewrite`")
		}
		p.body = []statement{c.statement(n.Lambda)}
	} else {
		p.body = c.patternBody(n.Body.Statements, p.start)
	}
	leave()
	c.define(p)
	return p
}

func (c *checker) metadata(p *pattern, nodes []*metadataNode) {
	seen := map[string]span{}
	for _, n := range nodes {
		at, what := c.across(n.Tokens), "recursion metadata" // which PDL cannot say, and no driver reads
		if present(n.Benefit) {
			benefit, err := strconv.ParseUint(n.Benefit.Value, 10, 16)
			if err != nil || benefit > pdl.MaxBenefit {
				failf(c.at(n.Benefit), "expected pattern benefit to fit within a 16-bit integer; the greatest is %d", pdl.MaxBenefit)
			}
			p.benefit, p.hasBenefit, what = int(benefit), true, "benefit"
		} else if n.Other.Value != "recursion" {
			failf(at, "unknown pattern metadata")
		}
		if previous, ok := seen[what]; ok {
			fail(at.Errorf("pattern %s has already been specified", what).Notef(previous.Position(), "see previous definition here"))
		}
		seen[what] = at
	}
}

func (c *checker) patternBody(nodes []*statementNode, start span) (body []statement) {
	for i, n := range nodes {
		if i > 0 && nodes[i-1].isChange() {
			failf(c.across(n.Tokens), "Pattern body was terminated by an operation rewrite statement, but found trailing statements")
		}
		body = append(body, c.statement(n))
	}
	if len(nodes) == 0 || !nodes[len(nodes)-1].isChange() {
		failf(start, "expected Pattern body to terminate with an operation rewrite statement, such as `erase`")
	}
	return body
}

func (c *checker) topCallable(n *topCallableNode) {
	if head := n.Head; !present(head.Name) || isWeakKeyword(head.Name.Value) {
		failf(c.at(head.Keyword), "expected identifier name")
	}
	c.refusals.within(c.at(n.Head.Keyword))
	c.callable((*callableNode)(n))
}

// callable checks a constraint or rewrite, and then defines it: so none can call itself.
func (c *checker) callable(n *callableNode) *callable {
	f := &callable{name: c.nameOf(n.Head.Name), sort: sort(n.Head.Keyword.Value)}
	if f.text == "" {
		f.name = name{fmt.Sprintf("<anonymous_%s_%d>", f.role(), c.anonymous), c.at(n.Head.Keyword)}
		c.anonymous++
	}
	c.signature(f, n.Head)

	leave := c.enter(f.sort)
	for _, param := range f.params {
		c.define(param)
	}
	switch {
	case n.Lambda != nil:
		c.lambdaBody(f, n.Lambda)
	case n.Body != nil:
		c.callableBody(f, n.Body)
	case present(n.Code):
		f.native, f.code = true, new(unquote(n.Code.Value))
	default:
		f.native = true
	}
	leave()
	c.define(f)
	return f
}

// role returns "constraint" or "rewrite".
func (f *callable) role() string { return strings.ToLower(string(f.sort)) }

func (c *checker) signature(f *callable, n *signatureNode) {
	leave := c.enter(f.sort)
	for _, param := range n.Params {
		f.params = append(f.params, c.parameter(c.nameOf(param.Name), param.Constraint))
	}
	leave()

	defer c.enter(f.sort)()
	f.result = exprType{sort: tupleSort}
	for _, result := range n.Results {
		v := c.result(result)
		f.results, f.result.elements = append(f.results, v), append(f.result.elements, field{v.text, v.typ})
	}
	if len(f.results) == 1 {
		if f.result = f.results[0].typ; f.results[0].text != "" {
			failf(f.results[0].at, "cannot create a single-element tuple with an element label")
		}
	}
}

func (c *checker) result(n *resultNode) *variable {
	at, word := c.across(n.First.Tokens), n.First.Name.Value
	f, _ := c.lookup(word).(*callable)
	isConstraint := word == "" || n.Second == nil && c.isBodySort(word) || f != nil && f.sort == constraintSort
	switch {
	case n.Second == nil && isConstraint:
		return c.parameter(name{at: at}, n.First)
	case n.Second == nil:
		failf(at, "expected `:` before result constraint, since `%s` is no constraint%s", word, c.constraintHint(word))
	case isConstraint && (f == nil || !f.standard):
		failf(at, "expected a result name before `:`, not a constraint")
	}
	return c.parameter(name{word, at}, n.Second)
}

func (c *checker) lambdaBody(f *callable, n *statementNode) {
	switch at := c.across(n.Tokens); {
	case n.Expr != nil:
		c.returns(f, n.Expr)
	case f.sort == constraintSort:
		failf(at, "expected `Constraint` lambda body to contain a single expression")
	case !n.isChange() && n.Move == nil:
		failf(at, "expected `Rewrite` lambda body to contain a single expression or an operation rewrite statement; such as `erase`, `replace`, or `rewrite`")
	default:
		f.body = []statement{c.statement(n)}
		f.needsNoReturn(at)
	}
}

func (c *checker) callableBody(f *callable, n *blockNode) {
	for _, s := range n.Statements {
		switch {
		case f.returned != nil:
			failf(c.across(s.Tokens), "`return` terminated the `%s` body, but found trailing statements afterwards", f.sort)
		case s.Return != nil:
			c.returns(f, s.Return)
		default:
			f.body = append(f.body, c.statement(s))
		}
	}
	if f.returned == nil {
		f.needsNoReturn(c.at(n.End))
	}
}

func (f *callable) needsNoReturn(end span) {
	if len(f.results) > 0 {
		failf(end, "missing return in a `%s` expected to return `%s`", f.sort, f.result)
	}
}

func (c *checker) returns(f *callable, n *exprNode) {
	if f.returned = c.expr(n); len(f.results) == 0 {
		f.result = f.returned.typ
	}
	f.returned = c.convert(f.returned, f.result)
}
