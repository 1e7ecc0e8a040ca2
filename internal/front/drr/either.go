package drr

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An either takes two operands as they are if its DAGs and leaves match so, and
// swapped if not. Whatever fails later, the choice stands. PDL cannot branch, so
// a native chooses: it matches a subrule, which is just the first order.

// maxEitherNesting bounds eithers within each other, each of which doubles the work of a match.
const maxEitherNesting = 16

// checkEither requires that n, inside some others, can stand for arguments i and i+1 of op.
func (r *translation) checkEither(op *ods.Op, i int, n *node, depth int) {
	switch {
	case len(n.args) != 2:
		r.failf("`either` only supports grouping two operands")
	case n.args[0].kind == eitherNode || n.args[1].kind == eitherNode:
		r.failf("either cannot be nested")
	case n.args[0].kind == variadicNode || n.args[1].kind == variadicNode:
		r.failf("encountered non-op, non-NativeCodeCall match.")
	case op.Args[i].Kind != ods.Operand || op.Args[i+1].Kind != ods.Operand:
		r.failf("either can only be applied on operand")
	case depth >= maxEitherNesting:
		r.failf("this rule has more than the limit of %d eithers within each other", maxEitherNesting)
	}
}

// mayBeSwapped reports whether the first order of an either can fail.
func (r *translation) mayBeSwapped(op *ods.Op, i int, n *node) bool {
	return n.args[0].isDag() || n.args[1].isDag() || constrains(n.args[0], op.Args[i]) || constrains(n.args[1], op.Args[i+1])
}

// swapEscapes reports whether leaf j of an either has a constraint that goes without
// saying for the operand in its place, but not for the other, which it may be given.
func (r *translation) swapEscapes(op *ods.Op, i int, n *node, j int) bool {
	leaf, own, other := n.args[j], op.Args[i+j], op.Args[i+1-j]
	return !leaf.isDag() && own.Arity == ir.One && leaf.def == own.Constraint && leaf.def != other.Constraint &&
		leaf.def.Name != "AnyType" && r.mayBeSwapped(op, i, n)
}

// matchEither matches n against arguments i and i+1 of op.
func (e *emitter) matchEither(op *instance, i int, n *node) {
	defer e.enter(n)()
	pair := e.operandPair(op, i, n)
	if e.mayBeSwapped(op.Op, i, n) {
		if n.subrule == nil {
			e.writeSubrule(op.Op, i, n)
		}
		kinds := slices.Repeat([]pdl.Kind{pdl.KindOfValue(pair[0])}, 2)
		if n.leavesOps {
			kinds = append(kinds, pdl.ValueRange)
		}
		chosen := e.call(n.chooser, "", append([]*ir.Value{op.handle}, pair...), kinds...)
		e.notes.OnCall(e.Last()).Subrule = n.subrule
		e.name(namesOf(n, "operand #%d of %s", "the `either`, in the order that it chose,")...)
		if pair = chosen[:2]; n.leavesOps {
			e.addMatched(chosen[2])
		}
	}
	e.matchPair(op, i, n, pair)
	for _, arg := range n.args {
		if arg.isDag() {
			e.addMatched(e.slots[arg])
		}
	}
}

// operandPair returns the operands of an either: two values, or if one may be more or less, two ranges.
func (e *emitter) operandPair(op *instance, i int, n *node) (pair []*ir.Value) {
	for j, part := range op.Args[i : i+2] {
		if !allSingle(op.Args[i : i+2]) {
			part.Arity = ir.Variadic
		}
		pair = append(pair, e.operandGroup(op, part, n.args[j]))
	}
	return pair
}

func (e *emitter) matchPair(op *instance, i int, n *node, pair []*ir.Value) {
	for j, arg := range n.args {
		part, operand := op.Args[i+j], pair[j]
		if pdl.KindOfValue(operand).IsRange() && (part.Arity != ir.Variadic || arg.isDag()) {
			getter := e.builtin("elements", spread)
			if part.Arity == ir.Optional && !arg.isDag() {
				getter = e.builtin("optional", atMostOne)
			}
			operand = e.call(getter, "has 1 value", []*ir.Value{operand}, pdl.Value)[0]
			e.name(describe(op.Op, part, arg))
		}
		if !e.inSubrule && e.swapEscapes(op.Op, i, n, j) {
			e.require(arg.def, entity{operand, "Type", typeOf})
		}
		e.matchOperand(part, arg, operand)
	}
}

// writeSubrule gives n a rule that matches its first order, and a native of its
// own to run that: the matcher shares calls of one name.
func (e *emitter) writeSubrule(op *ods.Op, i int, n *node) {
	sub := e.newEmitter(ir.NewRewriter(e.ctx))
	sub.at, sub.inSubrule = n.loc, true
	pattern := sub.Pattern(nil, e.loc, "", 0)
	sub.root = sub.Operation(sub.at, op.Name, []*ir.Value{sub.Operands(sub.at, nil)}, nil, []*ir.Value{sub.Types(sub.at)})
	root := newInstance(op, sub.root)
	sub.matchPair(root, i, n, sub.operandPair(root, i, n))
	sub.Rewrite(sub.at, sub.root)

	set, err := rule.Read(pattern, *e.notes)
	if err != nil {
		panic(mistake{err})
	}
	n.subrule, n.leavesOps = set.Rules[0], len(sub.matched) > 0
	n.chooser = e.define("drr.either", fmt.Sprintf("either %p", n.subrule), func() (body, error) { return choose, nil })
}

// choose takes an op and two of its operands, and gives those in the order in
// which they are to be matched. A third result takes the ops that a first order
// matched before it failed: MLIR leaves those among the ops whose locations it fuses.
func choose(c *call.Call) (bool, error) {
	matches, err := call.HostOf(c).MatchSubrule(opOf(c.Args[0]))
	if copy(c.Results, c.Args[1:]); !matches {
		c.Results[0], c.Results[1] = c.Results[1], c.Results[0]
	}
	if len(c.Results) > 2 && (matches || c.Results[2].IsNull()) {
		c.Results[2] = call.OfValues(nil)
	}
	return true, err
}

// addMatchedToChooser is what a subrule calls for each nested op that it has matched.
func addMatchedToChooser(c *call.Call) (bool, error) {
	matched := &call.HostOf(c).Outer().Results[2]
	*matched = call.OfValues(append(matched.Values(), valuesOf(c.Args[0])...))
	return true, nil
}
