package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/slab"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A collector takes patterns apart into checks, one pattern at a time.
type collector struct {
	vocabulary
	*emitter // for its constants
	root     *position

	toRun bool // the lowering is for our bytecode, and not for MLIR's pass

	current  *pattern
	bound    map[*ir.Value]*position // where its values were first seen
	checks   []check
	findings slab.Slab[finding]
	kept     slab.Slab[check] // those of earlier patterns
}

// reset forgets all patterns.
func (c *collector) reset(e *emitter) {
	c.positions.reset()
	c.predicates.reset()
	c.constraints.reset()
	c.kept.Recycle()
	c.findings.Recycle()
	c.emitter, c.toRun = e, false
	c.root = c.position(step{kind: toOp, yields: pdl.Operation})
}

// collect finds the root and the checks of a pattern.
func (c *collector) collect(p *pattern) error {
	c.current, c.bound, c.checks = p, emptied(c.bound), c.checks[:0]
	root, climbs, err := planRoots(p.op)
	if err != nil {
		return err
	}
	c.visit(root.Result(0), c.root, root)
	for i, path := range climbs {
		if err := c.climb(path, i); err != nil {
			return err
		}
	}
	for op := range pdl.Body(p.op).Ops() {
		if err := c.visitLoose(op); err != nil {
			return err
		}
	}
	p.rootName, p.checks = ir.AttrAs[*ir.StringAttr](root, "opName"), c.kept.Clone(c.checks)
	p.found = c.find(pdl.Body(p.op).Last())
	p.inputs = p.found
	return nil
}

// find takes from c.bound what a pdl.rewrite may need of the match.
func (c *collector) find(rewrite *ir.Operation) []finding {
	found := make([]finding, 0, 16)
	for op := range rewrite.PostOrder() {
		if op == rewrite && pdl.Body(rewrite) != nil { // its root is only where matching starts
			break
		}
		for i := range op.NumOperands() {
			if v := op.Operand(i); c.bound[v] != nil && pdl.Constant(v.DefiningOp()) == nil {
				found = append(found, finding{v, c.bound[v]})
				c.bound[v] = nil
			}
		}
	}
	return c.findings.Clone(found)
}

// maxMatched bounds the ops that one pattern matches, since lowering it takes time quadratic in them.
const maxMatched = 20_000

// validate refuses what the verifier lets pass, though it has no meaning.
func validate(pattern *ir.Operation) error {
	if len(pdl.Body(pattern).Args()) > 0 {
		return pattern.Errorf("expected a body without arguments")
	}
	matched := 0
	for op := range pattern.Region(0).PostOrder() {
		if op.Is(pdl.OperationOp) && op.Parent() == pattern {
			if matched++; matched > maxMatched {
				return pattern.Errorf("matches more than the limit of %d operations", maxMatched)
			}
		}
		if op.Is(pdl.PatternOp) {
			return op.Errorf("cannot be nested in another pattern")
		}
		if index, ok := resultIndex(op); ok && index < 0 {
			return op.Errorf("expected a non-negative index, but got %d", index)
		}
	}
	return nil
}

// resultIndex returns the index of a pdl.result or pdl.results, or noIndex and false.
func resultIndex(op *ir.Operation) (index int, ok bool) {
	if pdl.IsResult(op) {
		if a := ir.AttrAs[*ir.IntegerAttr](op, "index"); a != nil {
			return int(a.Int64()), true
		}
	}
	return noIndex, false
}

// lookup returns the position of a value that user needs from the match.
func (c *collector) lookup(v *ir.Value, user *ir.Operation) (*position, error) {
	if at := c.bound[v]; at != nil {
		return at, nil
	}
	return nil, unbound(v, user)
}

func unbound(v *ir.Value, user *ir.Operation) error {
	return user.Errorf("uses a value that the match does not bind").
		Notef(v.Location().Position(), "this is neither a constant nor part of a matched operation")
}

func (c *collector) ask(source *ir.Operation, of *position, kind questionKind, answer ir.Attribute) {
	p := c.predicate(question{of: of, kind: kind})
	if p.askedBy != c.current {
		p.askedBy, p.expected = c.current, answer
	} else if p.expected != answer {
		c.guard(source, p.question, answer, contradiction)
	}
	c.checks = append(c.checks, check{p, answer, source})
}

func (c *collector) askEqual(source *ir.Operation, of, other *position) {
	c.checks = append(c.checks, check{c.predicate(question{of: of, kind: isEqual, other: other}), nil, source})
}

// bind gives v a position, unless it has one, which is then returned.
func (c *collector) bind(v *ir.Value, at *position) (earlier *position) {
	if earlier = c.bound[v]; earlier == nil {
		c.bound[v] = at
	}
	return earlier
}

// visit adds the checks that say that v, an operand of user, is at a position.
func (c *collector) visit(v *ir.Value, at *position, user *ir.Operation) {
	def := v.DefiningOp()
	if earlier := c.bind(v, at); earlier != nil {
		switch def.Name().String() {
		case pdl.AttributeOp, pdl.OperandOp, pdl.OperandsOp, pdl.OperationOp, pdl.TypeOp:
			if earlier.depth < at.depth {
				c.askEqual(user, at, earlier)
			} else {
				c.askEqual(user, earlier, at)
			}
		default:
			c.guard(user, question{of: at, kind: isEqual, other: earlier}, nil, repeatOf(def))
		}
		return
	}
	switch at.kind {
	case toOp:
		c.visitOperation(def, at, noIndex)
	case toOperand, toOperandGroup:
		c.visitOperand(def, at, user)
	case toAttribute:
		c.ask(user, at, isNotNull, nil)
		if value := pdl.Constant(def); value != nil {
			c.ask(def, at, hasValue, value)
		} else if def.Is(pdl.AttributeOp) {
			c.guardAttributeType(def, at, user)
			c.visitValueType(def, at)
		}
	case toType:
		if t := pdl.Constant(def); t != nil {
			c.ask(def, at, hasType, t)
		}
	}
}

// visitValueType visits the type that an operand or attribute may be given.
func (c *collector) visitValueType(def *ir.Operation, at *position) {
	if def.NumOperands() > 0 {
		c.visit(def.Operand(0), c.typeOf(at), def)
	}
}

func (c *collector) visitOperand(def *ir.Operation, at *position, user *ir.Operation) {
	switch {
	case def.Is(pdl.OperandOp), def.Is(pdl.OperandsOp):
		if at.index != noIndex {
			c.ask(user, at, isNotNull, nil)
		}
		c.visitValueType(def, at)
	case pdl.IsResult(def):
		if _, ok := resultIndex(def); ok {
			c.ask(user, at, isNotNull, nil)
		}
		producer := c.position(step{kind: toOp, from: at, yields: pdl.Operation})
		c.ask(def.Operand(0).DefiningOp(), producer, isNotNull, nil)
		c.askEqual(def, c.resultOf(producer, def), at)
		c.visit(def.Operand(0), producer, def)
	}
}

// visitOperation adds the checks of a pdl.operation. If it was reached from one
// of its operands, known is the index of that.
func (c *collector) visitOperation(op *ir.Operation, at *position, known int) {
	if at != c.root {
		c.ask(op, at, isNotNull, nil)
	}
	if name := op.Attr("opName"); name != nil {
		c.ask(op, at, hasName, plainString(c.Context(), name))
	}
	operands, types := c.divide(operandsOf(op), at), c.divide(typesOf(op), at)
	c.askCount(operands, at, hasOperands, hasMinOperands)
	c.askCount(types, at, hasResults, hasMinResults)

	for i, name := range ir.AttrAs[*ir.ArrayAttr](op, "attributeValueNames").Elems {
		attribute := c.position(step{kind: toAttribute, from: at, attr: plainString(c.Context(), name), yields: pdl.Attribute})
		c.visit(op.Operand(operands.End+i), attribute, op)
	}
	if climbed := at != c.root && at.from.kind == toEachUser; !climbed || !operands.isOneRange() {
		for i := range operands.Len() {
			if i != known {
				c.visit(operands.value(i), c.position(operands.step(at, i)), op)
			}
		}
	}
	for i := range types.Len() {
		result := c.position(types.step(at, i))
		if !types.isOneRange() {
			c.ask(op, result, isNotNull, nil)
		}
		c.visit(types.value(i), c.typeOf(result), op)
	}
}

func (c *collector) askCount(l list, at *position, exactly, atLeast questionKind) {
	switch {
	case l.singles == l.Len():
		c.ask(l.op, at, exactly, c.i32(l.singles))
	case l.singles > 0:
		c.ask(l.op, at, atLeast, c.i32(l.singles))
	}
}

// climb adds the checks that lead up a path to another root. Loops of different
// ids are different loops, even over the same users.
func (c *collector) climb(path []link, id int) error {
	if len(path) == 0 || c.bound[path[len(path)-1].user.Result(0)] != nil {
		return nil // the root is below one that was matched before it
	}
	at, err := c.lookup(path[0].value, path[0].user)
	if err != nil {
		return err
	}
	for _, link := range path {
		if pdl.IsResult(link.user) {
			at = c.resultOf(at, link.user)
			c.bind(link.user.Result(0), at)
			continue
		}
		users := c.position(step{kind: toUsers, from: at, yields: pdl.OperationRange})
		each := c.position(step{kind: toEachUser, from: users, index: id, yields: pdl.Operation})
		user := c.position(step{kind: toOp, from: each, yields: pdl.Operation})
		c.askEqual(link.user, c.position(c.divided(operandsOf(link.user)).step(user, link.operand)), at)
		c.bind(link.user.Result(0), user)
		c.visitOperation(link.user, user, link.operand)
		at = user
	}
	return nil
}

// visitLoose handles an op of the pattern that no pdl.operation may have led to.
func (c *collector) visitLoose(op *ir.Operation) error {
	switch {
	case op.Is(pdl.ApplyNativeConstraintOp):
		return c.visitConstraint(op)
	case op.NumResults() == 0 || c.bound[op.Result(0)] != nil:
	case pdl.IsResult(op) && c.toRun && !op.HasUses(): // MLIR erases it before it runs patterns
	case pdl.IsResult(op):
		producer, err := c.lookup(op.Operand(0), op)
		if err != nil {
			return err
		}
		at := c.resultOf(producer, op)
		if c.bind(op.Result(0), at); at.index != noIndex {
			c.ask(op, at, isNotNull, nil)
		}
	case pdl.Constant(op) != nil:
		literal := step{kind: toTypeLiteral, attr: pdl.Constant(op), yields: pdl.KindOfValue(op.Result(0))}
		if literal.yields == pdl.Attribute {
			literal.kind = toAttributeLiteral
		}
		c.bind(op.Result(0), c.position(literal))
	}
	return nil
}

func (c *collector) visitConstraint(op *ir.Operation) (err error) {
	args := make([]*position, op.NumOperands())
	for i := range args {
		if args[i], err = c.lookup(op.Operand(i), op); err != nil {
			return err
		}
	}
	applied := c.constraint(op, args)
	for i, result := range applied.results {
		if earlier := c.bind(op.Result(i), result); earlier != nil {
			c.askEqual(op, earlier, result)
		}
	}
	deepest := slices.MaxFunc(args, func(a, b *position) int { return a.depth - b.depth })
	c.checks = append(c.checks, check{c.predicate(question{of: deepest, kind: satisfies, constraint: applied}), nil, op})
	return nil
}

func (c *collector) typeOf(of *position) *position {
	if of.yields.IsRange() {
		return c.position(step{kind: toType, from: of, yields: pdl.TypeRange})
	}
	return c.position(step{kind: toType, from: of, yields: pdl.Type})
}

// resultOf returns the position of what a pdl.result or pdl.results takes from producer.
func (c *collector) resultOf(producer *position, op *ir.Operation) *position {
	s := step{kind: toResultGroup, from: producer, yields: pdl.KindOfValue(op.Result(0))}
	if s.index, _ = resultIndex(op); op.Is(pdl.ResultOp) {
		s.kind = toResult
	} else {
		s.attr = groupSizesOf(op, c.toRun)
	}
	return c.position(s)
}
