package format

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A compiler turns the tree of an op's format into a program.
type compiler struct {
	*program
	problem
	spacing
	whole       [successorVariable + 1]*variable // the directives operands, results, regions and successors
	hasAttrDict bool
	inGroup     bool
}

func compile(def *ir.OpDef) *program {
	c := &compiler{program: &program{def: def}}
	c.declare()
	var tree []*node
	if tree, c.problem.err = parseTree(def.Format); c.problem.err == nil {
		c.steps = c.sequence(tree)
		c.finish()
	}
	if c.problem.err != nil {
		c.program.err = fmt.Errorf("in the assembly format of '%s': %w", def.Name, c.problem.err)
	} else {
		c.mayLose = mayLose(c.steps, nil) || def.AllowsTypes != nil || slices.ContainsFunc(c.unspoken, func(a ir.AttrDef) bool { return a.Property != nil })
	}
	return c.program
}

// declare makes a variable for each part of the op.
func (c *compiler) declare() {
	add := func(v variable) *variable {
		v.slot = len(c.variables)
		c.variables = append(c.variables, &v)
		return &v
	}
	groups := func(kind variableKind, groups []ir.Group) (list []*variable) {
		fixed := true
		for i := range groups {
			g := &groups[i]
			fixed = fixed && g.Arity == ir.One
			list = append(list, add(variable{name: g.Name, kind: kind, index: i, arity: g.Arity, group: g, fixed: fixed}))
		}
		return list
	}
	arity := map[bool]ir.Arity{true: ir.Variadic}
	c.operands, c.results = groups(operandVariable, c.def.Operands), groups(resultVariable, c.def.Results)
	for i := range c.def.Attrs {
		add(variable{name: c.def.Attrs[i].Name, kind: attrVariable, attr: &c.def.Attrs[i]})
	}
	for i, r := range c.def.Regions {
		c.regions = append(c.regions, add(variable{name: r.Name, kind: regionVariable, index: i, arity: arity[r.Variadic]}))
	}
	for i, s := range c.def.Successors {
		c.successors = append(c.successors, add(variable{name: s.Name, kind: successorVariable, index: i, arity: arity[s.Variadic]}))
	}
}

func (c *compiler) named(name string) *variable {
	for _, v := range c.variables {
		if v.name == name && v.index != all {
			return v
		}
	}
	return nil
}

// variable returns what $name or a directive such as operands stands for, or nil.
func (c *compiler) variable(n *node) *variable {
	if n.kind == variableNode {
		v := c.named(n.text)
		if v == nil {
			c.failf("expected variable to refer to an argument, region, result, or successor, but got '$%s'", n.text)
		}
		return v
	}
	for _, kind := range [...]variableKind{operandVariable, resultVariable, regionVariable, successorVariable} {
		if !n.is(kind.String() + "s") {
			continue
		}
		if c.whole[kind] == nil {
			c.whole[kind] = &variable{name: n.text, kind: kind, index: all, slot: len(c.variables), arity: ir.Variadic}
			c.variables = append(c.variables, c.whole[kind])
		}
		return c.whole[kind]
	}
	return nil
}

// sequence compiles elements that are printed one after another.
func (c *compiler) sequence(nodes []*node) (steps []*step) {
	for _, n := range nodes {
		if n.anchor && !c.inGroup {
			c.failf("'^' is only valid within an optional group")
		}
		steps = append(steps, c.spaced(n))
	}
	return steps
}

// spaced compiles an element with the space that goes before it.
func (c *compiler) spaced(n *node) *step {
	switch {
	case n.kind == literalNode && n.text == `\n`:
		return &step{kind: newlineStep}
	case n.isSpace():
		return &step{kind: spaceStep, printed: c.literal(n.text)}
	case n.kind == literalNode:
		return &step{kind: literalStep, text: n.text, printed: c.literal(n.text)}
	case n.kind == groupNode:
		return c.group(n)
	case n.is("oilist"):
		return c.oilist(n)
	}
	s := c.element(n, false)
	switch s.kind {
	case attrDictStep, propDictStep:
		c.afterPunctuation = false
	case stringStep:
		c.failf("strings may only be used as 'custom' directive arguments")
	default:
		s.printed = c.value()
	}
	if s.kind == attrStep && s.v.attr.Property != nil && s.v.attr.Property.Parse == nil {
		c.fail(&PropertySyntaxError{s.v.name})
	}
	return s
}

// element compiles a variable or directive. One under ref(...) binds nothing.
func (c *compiler) element(n *node, ref bool) *step {
	if v := c.variable(n); v != nil {
		if v.kind == resultVariable {
			c.failf("result variables can only be used as a child to a 'type' directive")
		}
		c.bind(&v.bound, ref, v.kind.String()+" '"+v.name+"'")
		kind := [...]stepKind{operandVariable: operandStep, attrVariable: attrStep, regionVariable: regionStep, successorVariable: successorStep}[v.kind]
		return &step{kind: kind, v: v, ref: ref, optional: v.attr != nil && v.attr.Optional && v.attr.Property == nil && !c.inGroup}
	}
	switch {
	case n.kind == stringNode:
		return &step{kind: stringStep, text: n.text, ref: true}
	case n.is("attr-dict"), n.is("attr-dict-with-keyword"):
		c.bind(&c.hasAttrDict, ref, "'attr-dict'")
		if n.is("attr-dict") {
			return &step{kind: attrDictStep, ref: ref}
		}
		return &step{kind: attrDictStep, text: " attributes"}
	case n.is("prop-dict"):
		c.bind(&c.hasPropDict, ref, "'prop-dict'")
		return &step{kind: propDictStep, ref: ref}
	case n.is("type") && len(n.args) == 1:
		return c.typeOf(n.args[0], ref)
	case n.is("functional-type") && len(n.args) == 2:
		return &step{kind: signatureStep, args: []*step{c.typeOf(n.args[0], ref), c.typeOf(n.args[1], ref)}}
	case n.is("qualified") && len(n.args) == 1:
		s := c.element(n.args[0], ref)
		s.qualified = true
		return s
	case n.is("custom"):
		return c.custom(n)
	}
	c.failf("unexpected '%s'", n.text)
	return new(step)
}

func (c *compiler) typeOf(n *node, ref bool) *step {
	v := c.variable(n)
	if v == nil || v.kind > resultVariable {
		c.failf("'type' directive expects an operand or result, but got '%s'", n.text)
		return new(step)
	}
	c.bind(&v.typed, ref, "'type' of '"+v.name+"'")
	return &step{kind: typeStep, v: v, ref: ref}
}

func (c *compiler) custom(n *node) *step {
	s := &step{kind: customStep}
	if i := slices.IndexFunc(c.def.Directives, func(d ir.Directive) bool { return d.Name == n.custom }); i >= 0 {
		s.directive = &c.def.Directives[i]
	} else {
		c.failf("custom<%s> is not defined", n.custom)
	}
	for _, arg := range n.args {
		ref := arg.is("ref") && len(arg.args) == 1
		if ref {
			arg = arg.args[0]
		}
		compiled := c.element(arg, ref)
		if compiled.kind == customStep || compiled.kind == signatureStep {
			c.failf("only variables, types and dictionaries may be passed to custom<%s>", n.custom)
		}
		s.args = append(s.args, compiled)
	}
	return s
}

func (c *compiler) group(n *node) *step {
	outer := c.inGroup
	c.inGroup = true
	defer func() { c.inGroup = outer }()

	s := &step{kind: groupStep}
	branch := func(nodes []*node, inverted bool) (steps []*step) {
		for i, each := range nodes {
			var compiled *step
			if each.anchor && i > 0 && c.isUnit(each) {
				compiled = c.unit(each)
			} else {
				compiled = c.spaced(each)
			}
			if each.anchor {
				if s.anchors != nil {
					c.failf("only one element can be marked as the anchor of an optional group")
				}
				s.anchors, s.inverted = []*step{compiled}, inverted
			}
			steps = append(steps, compiled)
		}
		return steps
	}
	s.args = branch(n.args, false)
	s.orElse = branch(n.orElse, true)
	if i := slices.IndexFunc(s.args, func(s *step) bool { return s.kind > newlineStep }); i >= 0 {
		s.first = s.args[i]
	}
	switch {
	case s.anchors == nil:
		c.failf("optional group has no anchor element")
	case s.anchors[0].kind <= literalStep:
		c.failf("only variables and types can be used to anchor an optional group")
	case s.first == nil || !slices.Contains([]stepKind{literalStep, operandStep, attrStep, regionStep, successorStep, customStep}, s.first.kind):
		c.failf("first parsable element of an optional group must be a literal, variable, or custom directive")
	default:
		s.first.optional = true
	}
	return s
}

func (c *compiler) isUnit(n *node) bool {
	if n.kind != variableNode {
		return false
	}
	attr := c.def.Attr(n.text)
	return attr != nil && attr.Constraint.Style == ir.UnitStyle
}

// unit compiles a unit attribute for which the literals around it stand.
func (c *compiler) unit(n *node) *step {
	s := c.element(n, false)
	s.kind = unitStep
	return s
}

// oilist compiles each clause as a group that any of its variables anchors.
func (c *compiler) oilist(n *node) *step {
	list := &step{kind: oilistStep}
	for _, clause := range n.args {
		nodes := clause.args
		if len(nodes) == 0 || nodes[0].kind != literalNode || nodes[0].isSpace() {
			c.failf("each clause of an oilist must start with a literal")
			break
		}
		s := &step{kind: groupStep}
		if len(nodes) == 2 && c.isUnit(nodes[1]) {
			s.args = []*step{c.spaced(nodes[0]), c.unit(nodes[1])}
		} else {
			s.args = c.sequence(nodes)
		}
		s.first, s.anchors = s.args[0], s.args
		list.args = append(list.args, s)
	}
	return list
}

// finish checks that the format leaves nothing out, and works out what follows from it.
func (c *compiler) finish() {
	if !c.hasAttrDict {
		c.failf("'attr-dict' directive not found in custom assembly format")
	}
	c.resolveTypes()
	c.sizeOperands = c.def.Traits&ir.AttrSizedOperands != 0 && !c.spellsAll(operandVariable)
	c.sizeResults = c.def.Traits&ir.AttrSizedResults != 0 && !c.typesAll(resultVariable)
	for _, v := range c.operands {
		if sizes := c.named(v.group.Segments); v.nested() && v.bound && sizes != nil {
			sizes.bound = true
		}
	}
	c.operands = c.parts(operandVariable, c.operands)
	c.regions = c.parts(regionVariable, c.regions)
	c.successors = c.parts(successorVariable, c.successors)

	for _, v := range c.variables {
		if v.kind == attrVariable && !v.bound {
			c.unspoken = append(c.unspoken, *v.attr)
		}
	}
	if c.def.Traits&ir.AttrSizedOperands != 0 && !c.sizeOperands {
		c.unspoken = append(c.unspoken, ir.AttrDef{Name: ir.OperandSegmentSizes})
	}
	if c.def.Traits&ir.AttrSizedResults != 0 && !c.sizeResults {
		c.unspoken = append(c.unspoken, ir.AttrDef{Name: ir.ResultSegmentSizes})
	}
}

func (c *compiler) spellsAll(kind variableKind) bool {
	return c.whole[kind] != nil && c.whole[kind].bound
}

func (c *compiler) typesAll(kind variableKind) bool {
	return c.whole[kind] != nil && c.whole[kind].typed
}

// parts returns the variables in which the parser finds the parts of one kind.
func (c *compiler) parts(kind variableKind, declared []*variable) []*variable {
	together := c.spellsAll(kind)
	for _, v := range declared {
		switch {
		case v.bound && together:
			c.failf("'%ss' directive creates overlap in format", kind)
		case !v.bound && !together:
			c.failf("%s #%d, named '%s', not found", kind, v.index, v.name)
		}
	}
	if together {
		return []*variable{c.whole[kind]}
	}
	return declared
}

// resolveTypes finds a source for each type that the format does not spell.
func (c *compiler) resolveTypes() {
	var open []*variable
	if !c.typesAll(operandVariable) {
		open = append(open, c.operands...)
	}
	spellsResult := slices.ContainsFunc(c.results, func(v *variable) bool { return v.typed })
	switch {
	case c.typesAll(resultVariable):
		c.results = []*variable{c.whole[resultVariable]}
	case !spellsResult && c.def.InferTypes != nil:
		c.infersTypes = true
	default:
		open = append(open, c.results...)
	}

	known := func(name string) bool {
		v := c.named(name)
		return v != nil && (v.typed || v.kind == attrVariable)
	}
	for before := -1; len(open) != before; {
		before = len(open)
		open = slices.DeleteFunc(open, func(v *variable) bool {
			if !v.typed {
				if from, rule, ok := c.def.TypeSource(v.group, known); ok {
					v.from, v.rule, v.typed = c.named(from), rule, true
					c.derived = append(c.derived, v)
				}
			}
			return v.typed
		})
	}
	switch {
	case len(open) == 0:
	case open[0].kind == resultVariable && !spellsResult && c.def.CanInferTypes():
		c.infersTypes = true
	default:
		v := open[0]
		c.fail(&OpenTypeError{IsResult: v.kind == resultVariable, Index: v.index, Name: v.name})
	}
	if c.typesAll(operandVariable) {
		c.allTypes = c.whole[operandVariable]
	}
}
