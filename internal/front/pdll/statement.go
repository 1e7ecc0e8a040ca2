package pdll

func (n *statementNode) isChange() bool {
	return n.Erase != nil || n.Replace != nil || n.Rewrite != nil
}

func (c *checker) statement(n *statementNode) statement {
	at := c.across(n.Tokens)
	switch {
	case n.Let != nil:
		return reference(c.let(n.Let))
	case n.Expr != nil:
		return c.expr(n.Expr)
	case n.Return != nil:
		failf(at, "`return` statements are only permitted within a `Constraint` or `Rewrite` body")
	case n.Move != nil:
		return c.move(at, n.Move)
	case n.Erase != nil:
		return &change{at: at, root: c.root("erase", at, n.Erase), erase: true}
	case n.Replace != nil:
		return &change{at: at, root: c.root("replace", at, n.Replace.Root), values: c.replacements(n.Replace)}
	}
	rewrite := &change{at: at, root: c.root("rewrite", at, n.Rewrite.Root)}
	defer c.enter(rewriteSort)()
	for _, s := range n.Rewrite.Body.Statements {
		rewrite.body = append(rewrite.body, c.statement(s))
	}
	return rewrite
}

// root checks the op that follows a keyword such as erase.
func (c *checker) root(keyword string, at span, n *exprNode) *expr {
	if c.section == constraintSort {
		failf(at, "`%s` cannot be used within a Constraint", keyword)
	}
	root := c.expr(n)
	if isPlace := keyword == "rewrite" && root.typ.sort == blockSort && c.section == rewriteSort; root.typ.sort != opSort && !isPlace {
		failf(root.at, "expected `Op` expression, but got `%s`", root.typ)
	}
	return root
}

func (c *checker) replacements(n *replaceNode) []*expr {
	outer := c.section
	c.section = rewriteSort
	defer func() { c.section = outer }()

	values := c.exprs(n.List)
	if n.Op != nil {
		values = []*expr{c.operation(n.Op, true)}
	} else if n.One != nil {
		values = []*expr{c.expr(n.One)}
	}
	for i, v := range values {
		if v.typ.sort != opSort && v.typ.sort.element() != valueSort {
			failf(v.at, "expected `Op`, `Value` or `ValueRange` expression, but got `%s`", v.typ)
		}
		if len(values) > 1 {
			values[i] = c.convert(v, exprType{sort: valueRangeSort})
		}
	}
	return values
}
