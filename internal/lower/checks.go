package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A collector takes patterns apart into checks, one pattern at a time.
type collector struct {
	vocabulary
	*emitter // for its constants
	root     *position

	toRun bool // the lowering is for our bytecode, and not for MLIR's pass

	current *pattern
	checks  []check
}

// reset forgets all patterns.
func (c *collector) reset(e *emitter) {
	c.positions.reset()
	c.predicates.reset()
	c.constraints.reset()
	c.emitter, c.toRun = e, false
	c.root = c.position(step{kind: toOp, yields: pdl.Operation})
}

// collect finds the root and the checks of a pattern.
func (c *collector) collect(p *pattern) error {
	c.current, c.checks, p.bound = p, c.checks[:0], zeroed(p.bound, p.NumHandles)
	findOps := c.collectRoots
	if p.FirstBodyNode != nil && slices.ContainsFunc(p.Match, isPart) {
		findOps = c.collectBodies
	}
	root, err := findOps(p)
	if err != nil {
		return err
	}
	for _, n := range p.Match {
		if err := c.visitLoose(n); err != nil {
			return err
		}
	}
	p.root, p.checks = root.Name, append(p.checks, c.checks...)
	return nil
}

func isPart(n rule.Node) bool {
	switch n.(type) {
	case *rule.Part, *rule.Count:
		return true
	}
	return false
}

// collectRoots adds the checks of each root and of all below it, and returns the root to start from.
func (c *collector) collectRoots(p *pattern) (*rule.Op, error) {
	root, climbs, err := planRoots(p.Rule)
	if err != nil {
		return nil, err
	}
	c.visit(root, c.root, root)
	for i, path := range climbs {
		if err := c.climb(path, i); err != nil {
			return nil, err
		}
	}
	return root, nil
}

// boundTo returns the position where h was first seen, or nil.
func (c *collector) boundTo(h rule.Handle) *position { return c.current.bound[h.ID()] }

// lookup returns the position of a handle that user needs from the match.
func (c *collector) lookup(h rule.Handle, user rule.Node) (*position, error) {
	if at := c.boundTo(h); at != nil {
		return at, nil
	}
	return nil, unbound(h, user)
}

// bind gives h a position, unless it has one, which is then returned.
func (c *collector) bind(h rule.Handle, at *position) (earlier *position) {
	if earlier = c.boundTo(h); earlier == nil {
		c.current.bound[h.ID()] = at
	}
	return earlier
}

func (c *collector) ask(source rule.Node, of *position, kind questionKind, answer ir.Attribute) {
	c.check(source, question{of: of, kind: kind}, answer)
}

func (c *collector) askEqual(source rule.Node, of, other *position) {
	c.check(source, question{of: of, kind: isEqual, other: other}, nil)
}

// check adds a check, unless the pattern has asked its question before.
func (c *collector) check(source rule.Node, q question, answer ir.Attribute) {
	p := c.predicate(q)
	p.uses++
	if p.askedBy != c.current {
		p.askedBy, p.expected = c.current, answer
		c.checks = append(c.checks, check{p, answer, source.Location()})
	} else if p.expected != answer {
		c.guard(source, q, answer, contradiction)
	}
}

// visit adds the checks that say that h, an input of user, is at a position.
func (c *collector) visit(h rule.Handle, at *position, user rule.Node) {
	if earlier := c.bind(h, at); earlier != nil {
		c.revisit(h, at, earlier, user)
		return
	}
	if at.kind == toAttribute {
		c.ask(user, at, isNotNull, nil)
	}
	switch h := h.(type) {
	case *rule.Op:
		c.visitOp(h, at, noIndex)
	case *rule.Operand:
		if at.index != noIndex {
			c.ask(user, at, isNotNull, nil)
		}
		c.visitType(h.Type, at, h)
	case *rule.Result:
		if h.Index != rule.All {
			c.ask(user, at, isNotNull, nil)
		}
		producer := c.position(step{kind: toOp, from: at, yields: pdl.Operation})
		c.ask(h.Of, producer, isNotNull, nil)
		c.askEqual(h, c.resultOf(producer, h), at)
		c.visit(h.Of, producer, h)
	case *rule.Attribute:
		if value := h.Constant(); value != nil {
			c.ask(h, at, hasValue, value)
		} else {
			c.guardAttributeType(h, at, user.(*rule.Op))
			c.visitType(h.Type, at, h)
		}
	case *rule.Type:
		if t := h.Constant(); t != nil {
			c.ask(h, at, hasType, t)
		}
	}
}

// revisit requires that a handle is the same in two positions.
func (c *collector) revisit(h rule.Handle, at, earlier *position, user rule.Node) {
	isUnchecked := false // by MLIR
	switch h.(type) {
	case *rule.Result, *rule.CallResult:
		isUnchecked = true
	case *rule.Type:
		isUnchecked = h.Kind().IsRange()
	}
	switch {
	case isUnchecked && c.current.FirstBodyNode == nil:
		c.guard(user, question{of: at, kind: isEqual, other: earlier}, nil, repeatOf(h))
	case earlier.depth < at.depth:
		c.askEqual(user, at, earlier)
	default:
		c.askEqual(user, earlier, at)
	}
}

// visitType visits t, if it is not nil, as the type of the operand or attribute at a position.
func (c *collector) visitType(t rule.Handle, of *position, user rule.Node) {
	if t != nil {
		c.visit(t, c.typeOf(of), user)
	}
}

// visitOp adds the checks of an op. If it was reached from one of its operands, known is the index of that.
func (c *collector) visitOp(op *rule.Op, at *position, known int) {
	if at != c.root {
		c.ask(op, at, isNotNull, nil)
	}
	if op.Name != nil {
		c.ask(op, at, hasName, c.opName(op.Name))
	}
	operands, types := c.divide(operandsOf(op), at), c.divide(typesOf(op), at)
	c.askCount(operands, at, hasOperands, hasMinOperands)
	c.askCount(types, at, hasResults, hasMinResults)

	for _, a := range op.Attrs {
		c.visit(a.Handle, c.position(step{kind: toAttribute, from: at, attr: c.Context().StringAttr(a.Name), yields: pdl.Attribute}), op)
	}
	if climbed := at != c.root && at.from.kind == toEachUser; !climbed || !operands.isOneRange() {
		for i, operand := range op.Operands {
			if i != known {
				c.visit(operand, c.position(operands.step(at, i)), op)
			}
		}
	}
	for i, t := range op.Types {
		result := c.position(types.step(at, i))
		if !types.isOneRange() {
			c.ask(op, result, isNotNull, nil)
		}
		c.visitType(t, result, op)
	}
}

func (c *collector) askCount(l list, at *position, exactly, atLeast questionKind) {
	switch {
	case l.singles == l.len():
		c.ask(l.op, at, exactly, c.i32(l.singles))
	case l.singles > 0:
		c.ask(l.op, at, atLeast, c.i32(l.singles))
	}
}

// climb adds the checks that lead up a path to another root. Loops of different
// ids are different loops, even over the same users.
func (c *collector) climb(path []link, id int) error {
	if len(path) == 0 || c.boundTo(path[len(path)-1].user.(*rule.Op)) != nil {
		return nil // the root is below one that was matched before it
	}
	at, err := c.lookup(path[0].handle, path[0].user)
	if err != nil {
		return err
	}
	for _, link := range path {
		switch user := link.user.(type) {
		case *rule.Result:
			at = c.resultOf(at, user)
			c.bind(user, at)
		case *rule.Op:
			users := c.position(step{kind: toUsers, from: at, yields: pdl.OperationRange})
			each := c.position(step{kind: toEachUser, from: users, index: id, yields: pdl.Operation})
			op := c.position(step{kind: toOp, from: each, yields: pdl.Operation})
			c.askEqual(user, c.position(c.divided(operandsOf(user)).step(op, link.operand)), at)
			c.bind(user, op)
			c.visitOp(user, op, link.operand)
			at = op
		}
	}
	return nil
}

// visitLoose handles a node of the match that no op may have led to.
func (c *collector) visitLoose(n rule.Node) error {
	if call, ok := n.(*rule.Call); ok {
		return c.visitConstraint(call)
	}
	h, isHandle := n.(rule.Handle)
	switch result, isResult := h.(*rule.Result); {
	case !isHandle, c.boundTo(h) != nil:
	case isResult && c.toRun && !h.IsUsed(): // MLIR erases it before it runs patterns
	case isResult:
		producer, err := c.lookup(result.Of, result)
		if err != nil {
			return err
		}
		c.bindResult(result, producer)
	case h.Constant() != nil:
		literal := step{kind: toTypeLiteral, attr: h.Constant(), yields: h.Kind()}
		if literal.yields == pdl.Attribute {
			literal.kind = toAttributeLiteral
		}
		c.bind(h, c.position(literal))
	}
	return nil
}

func (c *collector) bindResult(result *rule.Result, producer *position) {
	at := c.resultOf(producer, result)
	if c.bind(result, at); at.index != noIndex {
		c.ask(result, at, isNotNull, nil)
	}
}

func (c *collector) visitConstraint(call *rule.Call) (err error) {
	args := make([]*position, len(call.Inputs()))
	for i, arg := range call.Inputs() {
		if args[i], err = c.lookup(arg, call); err != nil {
			return err
		}
	}
	applied := c.constraint(call, args)
	for i, result := range applied.results {
		if earlier := c.bind(call.Results[i], result); earlier != nil {
			c.askEqual(call, earlier, result)
		}
	}
	deepest := slices.MaxFunc(args, func(a, b *position) int { return a.depth - b.depth })
	c.check(call, question{of: deepest, kind: satisfies, constraint: applied}, nil)
	return nil
}

func (c *collector) typeOf(of *position) *position {
	if of.yields.IsRange() {
		return c.position(step{kind: toType, from: of, yields: pdl.TypeRange})
	}
	return c.position(step{kind: toType, from: of, yields: pdl.Type})
}

// resultOf returns the position of what a result takes from producer.
func (c *collector) resultOf(producer *position, result *rule.Result) *position {
	s := step{kind: toResult, from: producer, index: result.Index, yields: result.Kind()}
	if result.IsGroup {
		s.kind, s.attr = toResultGroup, c.groupSizesOf(result)
	}
	return c.position(s)
}
