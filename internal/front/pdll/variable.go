package pdll

import "cmp"

func (c *checker) let(n *letNode) *variable {
	v := &variable{name: c.nameOf(n.Name)}
	if v.text == "_" {
		failf(v.at, "`_` may only be used to define \"inline\" variables")
	}
	if n.Constraints != nil {
		noType := ""
		if n.Init != nil {
			noType = "type constraints are not permitted on variables with initializers"
		}
		c.constrain(v, n.Constraints.List, noType)
	}
	if n.Init != nil {
		v.init = c.expr(n.Init)
		var refined bool
		if v.typ, refined = v.typ.refine(v.init.typ); !refined {
			v.init = c.convert(v.init, v.typ)
		}
	}
	switch v.typ.sort {
	case "":
		fail(v.at.Errorf("unable to infer type for variable `%s`", v.text).
			Notef(v.at.Position(), "the type of a variable must be inferable from the constraint list or the initializer"))
	case constraintSort, rewriteSort:
		failf(v.at, "unable to define variable of `%s` type", v.typ)
	}
	c.define(v)
	return v
}

// inlineVariable checks name: constraints.
func (c *checker) inlineVariable(name name, n *constraintsNode) *expr {
	v := &variable{name: name}
	c.constrain(v, n.List, "")
	c.define(v)
	return reference(v)
}

// parameter checks an argument or result of a callable.
func (c *checker) parameter(name name, n *constraintNode) *variable {
	v := &variable{name: name}
	c.constrain(v, []*constraintNode{n}, "inline `Attr`, `Value`, and `ValueRange` type constraints are not permitted on arguments or results")
	c.define(v)
	return v
}

// constrain gives a variable its type and its checks. noType, unless it is "",
// is the error for a constraint such as Value<t>.
func (c *checker) constrain(v *variable, nodes []*constraintNode, noType string) {
	for _, n := range nodes {
		at, t := c.across(n.Tokens), exprType{sort: sort(cmp.Or(n.Core, n.Bare))}
		switch {
		case n.Type != nil && noType != "":
			failf(at, "%s", noType)
		case n.Type != nil:
			c.constrainType(v, t.sort, n.Type)
		case n.IsOp:
			c.index.useOp(c.start, n.OpName)
			t = c.opType(n.OpName.String())
		case n.Region != nil:
			failf(at, "only an op's list of regions can say what a region holds")
		case c.isBodySort(n.Name.Value):
			t.sort = sort(n.Name.Value)
		case t.sort == "":
			f := c.userConstraint(n)
			t, v.checks = f.params[0].typ, append(v.checks, check{f, at})
		}
		refined, ok := v.typ.refine(t)
		if !ok {
			failf(at, "constraint type `%s` is incompatible with the previously inferred type `%s`", t, v.typ)
		}
		v.typ = refined
	}
}

// constrainType checks the t of Attr<t>, Value<t> or ValueRange<t>.
func (c *checker) constrainType(v *variable, of sort, n *exprNode) {
	if v.typeOf != nil {
		fail(c.across(n.Tokens).Errorf("the type of this variable has already been constrained").
			Notef(v.typeOf.at.Position(), "see previous constraint location here"))
	}
	want := typeSort
	if of == valueRangeSort {
		want = typeRangeSort
	}
	if v.typeOf = c.expr(n); v.typeOf.typ.sort != want {
		failf(v.typeOf.at, "expected expression of `%s` in type constraint", want)
	}
}

// userConstraint returns the Constraint that a list names or declares.
func (c *checker) userConstraint(n *constraintNode) *callable {
	at, d := c.across(n.Tokens), c.lookup(n.Name.Value)
	if c.index.use(at, d); n.Inline != nil {
		d = c.callable(n.Inline)
	}
	if d == nil {
		failf(at, "unknown reference to constraint `%s`%s", n.Name.Value, c.constraintHint(n.Name.Value))
	}
	f, ok := d.(*callable)
	if !ok || f.sort != constraintSort {
		fail(at.Errorf("invalid reference to non-constraint").Notef(placeOf(d), "see the definition of `%s` here", d.declared().text))
	}
	if len(f.params) != 1 {
		fail(at.Errorf("`Constraint`s applied via a variable constraint list must take a single input, but got %d", len(f.params)).
			Notef(placeOf(f), "see definition of constraint here"))
	}
	return f
}
