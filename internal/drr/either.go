package drr

import (
	"fmt"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/ods"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An either takes two operands as they are if its DAGs and leaves match so, and
// swapped if not. Whatever fails later, the choice stands. PDL cannot branch, so
// a native chooses: it runs a probe, which is a pattern of just the first order.

// maxEitherNesting bounds eithers within each other, each of which doubles the work of a match.
const maxEitherNesting = 16

// checkEither requires that n, inside some others, can stand for arguments i and i+1 of op.
func (r *rule) checkEither(op *ods.Op, i int, n *node, depth int) {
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
func (r *rule) mayBeSwapped(op *ods.Op, i int, n *node) bool {
	return n.args[0].isDag() || n.args[1].isDag() || constrains(n.args[0], op.Args[i]) || constrains(n.args[1], op.Args[i+1])
}

// swapEscapes reports whether leaf j of an either has a constraint that goes without
// saying for the operand in its place, but not for the other, which it may be given.
func (r *rule) swapEscapes(op *ods.Op, i int, n *node, j int) bool {
	leaf, own, other := n.args[j], op.Args[i+j], op.Args[i+1-j]
	return !leaf.isDag() && own.Arity == ir.One && leaf.def == own.Constraint && leaf.def != other.Constraint &&
		leaf.def.Name != "AnyType" && r.mayBeSwapped(op, i, n)
}

// matchEither matches n against arguments i and i+1 of op.
func (e *emitter) matchEither(op *instance, i int, n *node) {
	defer e.enter(n)()
	pair := e.operandPair(op, i, n)
	if e.mayBeSwapped(op.Op, i, n) {
		if n.chooser == "" {
			e.defineChooser(op.Op, i, n)
		}
		kinds := slices.Repeat([]pdl.Kind{pdl.KindOfValue(pair[0])}, 2)
		if n.leavesOps {
			kinds = append(kinds, pdl.ValueRange)
		}
		chosen := e.call(n.chooser, "", append([]*ir.Value{op.handle}, pair...), kinds...)
		e.name(namesOf(n, "operand #%d of %s", "the `either`, in the order that it chose,")...)
		if pair = chosen[:2]; n.leavesOps {
			e.enlist(chosen[2])
		}
	}
	e.matchPair(op, i, n, pair)
	for _, arg := range n.args {
		if arg.isDag() {
			e.enlist(e.slots[arg])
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
		if !e.probing && e.swapEscapes(op.Op, i, n, j) {
			e.require(arg.def, entity{operand, "Type", typeOf})
		}
		e.matchOperand(part, arg, operand)
	}
}

// defineChooser defines the native that takes an op and the two operands of n,
// and gives those in the order in which they are to be matched.
func (e *emitter) defineChooser(op *ods.Op, i int, n *node) {
	p := e.newEmitter(ir.NewRewriter(e.ctx))
	p.at, p.probing = n.loc, true
	probe := p.Pattern(nil, e.loc, "", 0)
	p.root = p.Operation(p.at, op.Name, []*ir.Value{p.Operands(p.at, nil)}, nil, []*ir.Value{p.Types(p.at)})
	root := newInstance(op, p.root)
	p.matchPair(root, i, n, p.operandPair(root, i, n))
	p.Rewrite(p.at, p.root)

	c := &chooser{probe: probe, natives: e.natives}
	n.chooser = e.define("drr.either", fmt.Sprintf("either %p", c), func() (body, error) { return c.choose, nil })
	n.leavesOps = len(p.matched) > 0
}

// enlistNative is what a probe calls for each nested op that it has matched.
const enlistNative = "drr.enlist"

type chooser struct {
	probe   *ir.Operation
	natives *registry
	idle    sync.Pool // of probers
}

// A prober runs a probe, in one goroutine at a time.
type prober struct {
	*bytecode.Machine
	enlisted []*ir.Value
}

// choose gives the two operands. A third result takes the ops that a first order
// matched before it failed: MLIR leaves those among the ops whose locations it fuses.
func (c *chooser) choose(call *bytecode.Call) (_ bool, err error) {
	p, _ := c.idle.Get().(*prober)
	if p == nil {
		if p, err = c.newProber(); err != nil {
			return false, err
		}
	}
	defer c.idle.Put(p)
	p.enlisted = p.enlisted[:0]
	matches, err := p.Match(opOf(call.Args[0]))
	if copy(call.Results, call.Args[1:]); len(matches) == 0 {
		call.Results[0], call.Results[1] = call.Results[1], call.Results[0]
	} else {
		p.enlisted = p.enlisted[:0]
	}
	if len(call.Results) > 2 {
		call.Results[2] = bytecode.OfValues(slices.Clone(p.enlisted))
	}
	return true, err
}

func (c *chooser) newProber() (*prober, error) {
	p := new(prober)
	natives := map[string]bytecode.Native{}
	for op := range pdl.Body(c.probe).Ops() {
		if name := ir.AttrAs[*ir.StringAttr](op, "name"); name != nil {
			natives[name.Value] = c.natives.made[name.Value]
		}
	}
	natives[enlistNative] = nativeOf(func(call *bytecode.Call) (bool, error) {
		p.enlisted = append(p.enlisted, valuesOf(call.Args[0])...)
		return true, nil
	})
	program, err := bytecode.Compile([]*ir.Operation{c.probe}, bytecode.Natives{Constraints: natives}, bytecode.Options{})
	if err != nil {
		return nil, err
	}
	p.Machine = program.NewMachine()
	return p, nil
}
