package pdll

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A region is one in the list of an op.
type region struct {
	at        span
	name      *variable // may be nil
	source    *expr     // in a rewrite, the region whose blocks it gets; may be nil
	clones    bool
	isLiteral bool
	blocks    []*block
}

// A block is ^label(args): statements.
type block struct {
	at      span
	label   *variable // may be nil
	only    bool
	hasArgs bool
	args    []*variable
	body    []statement
	last    *expr // the statement of body that is marked as the terminator; may be nil
}

// A part is a region of an op, a block of a region, or an argument of a block. If its type is a range, it is all arguments.
type part struct {
	of    *expr
	index int
}

// An inlining is inline_block block(values), or clone_block.
type inlining struct {
	name   string // of its op in PDL
	block  *expr
	values []*expr
}

// A move is take_region source before dest, or clone_region or move_block.
type move struct {
	at           span
	name         string // of its op in PDL
	source, dest *expr
}

func (*part) isForm()      {}
func (*inlining) isForm()  {}
func (*move) isStatement() {}

// isBodySort reports whether a constraint is Region or Block. Neither is a keyword, so a file may have its own.
func (c *checker) isBodySort(word string) bool {
	return (sort(word) == regionSort || sort(word) == blockSort) && c.lookup(word) == nil
}

// firstList checks the list that follows the name of an op, whose first entry tells what it is a list of.
func (c *checker) firstList(n *opNode) (operands []*expr, regions []*region) {
	for i, entry := range n.First {
		var e *expr
		if entry.Expr != nil && entry.namedLiteral() == nil {
			e = c.expr(entry.Expr)
		}
		switch isRegion := e == nil || e.typ.sort == regionSort; {
		case regions != nil, i == 0 && isRegion && n.Attrs == nil && !n.HasResults && n.Regions == nil:
			regions = append(regions, c.region(entry, e))
		case isRegion:
			failf(c.across(entry.Tokens), "expected expression; the regions of an op have a list of their own, after its attributes and result types")
		default:
			operands = append(operands, e)
		}
	}
	return operands, regions
}

// namedLiteral returns the braces of name: Region {...}, or nil.
func (n *entryNode) namedLiteral() *regionNode {
	if n.Expr == nil || n.Expr.Constraints == nil || n.Expr.Suffixes != nil {
		return nil
	}
	return n.Expr.Constraints.List[0].Region
}

func (c *checker) checkRegionCount(t exprType, regions []*region) {
	if regions == nil {
		return
	}
	if def := c.loader.Context().OpName(t.opName).Def(); def != nil {
		if mismatch := pdl.RegionsMismatch(def, len(regions), true); mismatch != "" {
			failf(regions[0].at, "`%s` is given %s", def.Name, mismatch)
		}
	}
}

// region checks an entry of a list of regions. e, unless it is nil, is its expression, checked already.
func (c *checker) region(n *entryNode, e *expr) *region {
	r, creates := &region{at: c.across(n.Tokens), clones: n.Cloned != nil}, c.section == rewriteSort
	literal := cmp.Or(n.Literal, n.namedLiteral())
	if literal == nil && e == nil {
		e = c.expr(cmp.Or(n.Cloned, n.Expr))
	}
	switch {
	case n.Literal != nil:
	case literal != nil:
		r.name = &variable{name: c.nameOf(n.Expr.Name), typ: exprType{sort: regionSort}, isPart: true}
		c.define(r.name)
	case creates:
		r.source = c.convert(e, exprType{sort: regionSort})
	case r.clones:
		c.needsRewrite(r.at, "clone_region")
	default:
		r.name, _ = e.form.(*variable)
		if isNew := n.Expr.Wildcard != nil || n.Expr.Constraints != nil; !isNew || r.name == nil || e.typ.sort != regionSort {
			failf(e.at, "expected `{`, or a new variable as in `body: Region`")
		}
		r.name.isPart = true
	}
	if literal != nil {
		if creates { // what a match binds is there for the rewrite, but the values of a new region stay in it
			defer c.enter(rewriteSort)()
		}
		r.isLiteral, r.blocks = true, c.blocks(literal)
	}
	return r
}

func (c *checker) blocks(n *regionNode) (blocks []*block) {
	for _, item := range n.Items {
		at := c.across(item.Tokens)
		if item.Head != nil {
			blocks = append(blocks, c.head(at, item.Head))
			continue
		}
		if blocks == nil {
			blocks = append(blocks, &block{at: c.at(n.Tokens[0])})
		}
		switch b := blocks[len(blocks)-1]; {
		case item.Terminator != nil && b.last != nil:
			fail(at.Errorf("a block has only one terminator").Notef(b.last.at.Position(), "see the other one here"))
		case item.Terminator != nil:
			if b.last = c.expr(item.Terminator); b.last.typ.sort != opSort {
				failf(b.last.at, "expected `Op` expression, but got `%s`", b.last.typ)
			}
			b.body = append(b.body, b.last)
		case item.Statement.isChange() && c.section != rewriteSort:
			failf(at, "a block that is being matched cannot hold a rewrite statement")
		default:
			b.body = append(b.body, c.statement(item.Statement))
		}
	}
	return blocks
}

func (c *checker) head(at span, n *headNode) *block {
	label, creates := cmp.Or(n.Closed, n.Open), c.section == rewriteSort
	if n.Only && creates {
		failf(at, "`only` is for a block that is matched; a new one holds just what is written")
	}
	b := &block{at: c.at(label), only: n.Only, hasArgs: n.HasArgs}
	b.label = &variable{name: c.nameOf(label), typ: exprType{sort: blockSort}, isPart: true}
	c.define(b.label)
	for _, arg := range n.Args {
		v := c.inlineVariable(c.nameOf(arg.Name), arg.Constraints).form.(*variable)
		switch v.isPart = true; {
		case v.typ.sort.element() != valueSort:
			failf(v.at, "an argument of a block is a `Value` or a `ValueRange`, not `%s`", v.typ)
		case creates && v.typeOf == nil:
			failf(v.at, "an argument of a new block needs a type, as in `%s: %s<...>`", v.text, v.typ)
		case !creates && v.isRange() && slices.ContainsFunc(b.args, (*variable).isRange):
			failf(v.at, "nothing says where the range of arguments before `%s` ends", v.text)
		}
		b.args = append(b.args, v)
	}
	return b
}

func (v *variable) isRange() bool { return v.typ.kind().IsRange() }

// accessPart checks of.word if that is a region, a block or arguments, and returns nil if not.
func (c *checker) accessPart(at span, of *expr, word string) *expr {
	number, err := strconv.ParseInt(word, 10, 32)
	switch index := int(number); {
	case of.typ.sort == regionSort && err == nil:
		return &expr{at, exprType{sort: blockSort}, &part{of, index}}
	case of.typ.sort == blockSort && err == nil:
		return &expr{at, exprType{sort: valueSort}, &part{of, index}}
	case of.typ.sort == blockSort && word == "args":
		return &expr{at, exprType{sort: valueRangeSort}, &part{of: of}}
	case of.typ.opName != "" && c.loader.Context().OpName(of.typ.opName).Def() != nil:
		regions := c.loader.Context().OpName(of.typ.opName).Def().Regions
		if index = slices.IndexFunc(regions, func(r ir.RegionDef) bool { return r.Name == word && !r.Variadic }); index >= 0 {
			return &expr{at, exprType{sort: regionSort}, &part{of, index}}
		}
	}
	return nil
}

func (c *checker) needsRewrite(at span, keyword string) {
	if c.section != rewriteSort {
		failf(at, "`%s` can only be used within a rewrite section", keyword)
	}
}

func (c *checker) move(at span, n *moveNode) *move {
	c.needsRewrite(at, n.Keyword)
	m, t := &move{at: at, name: pdl.Name + "." + n.Keyword}, exprType{sort: regionSort}
	if m.name == pdl.MoveBlockOp {
		t.sort = blockSort
	}
	m.source, m.dest = c.convert(c.expr(n.Source), t), c.convert(c.expr(n.Dest), t)
	return m
}

func (c *checker) inlining(at span, n *inlineNode) *expr {
	c.needsRewrite(at, n.Keyword)
	form, callee := &inlining{name: pdl.Name + "." + n.Keyword}, *n.Block
	var call *suffixNode
	if last := len(callee.Suffixes) - 1; last >= 0 && callee.Suffixes[last].Call != nil {
		call = callee.Suffixes[last]
		callee.Suffixes, callee.Tokens = callee.Suffixes[:last], callee.Tokens[:len(callee.Tokens)-len(call.Tokens)]
	}
	form.block = c.expr(&callee)
	if _, isCall := form.block.form.(*callable); isCall && call != nil {
		form.block = c.call(form.block.at.through(call.Tokens), form.block, call.Call, false)
	} else if call != nil {
		for _, value := range c.exprs(call.Call.List) {
			form.values = append(form.values, c.convert(value, exprType{sort: valueRangeSort}))
		}
	}
	form.block = c.convert(form.block, exprType{sort: blockSort})
	return &expr{at, exprType{sort: valueRangeSort}, form}
}
