package drr

import (
	"fmt"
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
	case !r.mayBeSwapped(op, i, n):
		r.surprisef("an `either` in '%s' never swaps its operands, since it asks nothing of them itself", op.Name)
	}
}

// mayBeSwapped reports whether the first order of an either can fail.
func (r *rule) mayBeSwapped(op *ods.Op, i int, n *node) bool {
	return n.args[0].isDag() || n.args[1].isDag() || constrains(n.args[0], op.Args[i]) || constrains(n.args[1], op.Args[i+1])
}

// noteLateCheck tells --lint if a check on a name comes too late to change the order of an either.
func (r *rule) noteLateCheck(name, check string) {
	base, _ := splitName(name)
	if s := r.symbols[base]; s != nil && s.inEither {
		r.surprisef("`either` has chosen $%s by the time of the check %s, and does not try its other order if that fails", base, check)
	}
}

// matchEither matches n against arguments i and i+1 of op.
func (e *emitter) matchEither(op *instance, i int, n *node) {
	defer e.enter(n)()
	pair := e.operandPair(op, i, n)
	if e.mayBeSwapped(op.Op, i, n) {
		kind := pdl.KindOfValue(pair[0])
		pair = e.call(e.chooser(op.Op, i, n), "", append([]*ir.Value{op.handle}, pair...), kind, kind)
	}
	e.matchPair(op, i, n, pair)
	for _, arg := range n.args {
		if arg.isDag() {
			e.matched = append(e.matched, e.slots[arg])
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
	for j, operand := range pair {
		part, arg := op.Args[i+j], n.args[j]
		if pdl.KindOfValue(operand).IsRange() && (part.Arity != ir.Variadic || arg.isDag()) {
			operand = e.call(e.builtin("first", first), "", []*ir.Value{operand}, pdl.Value)[0]
		}
		e.matchOperand(op, part, arg, operand)
	}
}

// chooser returns the native that takes an op and the two operands of n, and
// gives those in the order in which they are to be matched.
func (e *emitter) chooser(op *ods.Op, i int, n *node) string {
	if n.probe != "" {
		return n.probe
	}
	p := e.newEmitter(ir.NewRewriter(e.ctx))
	p.at, p.probing = n.loc, true
	probe := p.Pattern(nil, e.loc, "", 0)
	p.root = p.Operation(p.at, op.Name, []*ir.Value{p.Operands(p.at, nil)}, nil, []*ir.Value{p.Types(p.at)})
	root := newInstance(op, p.root)
	p.matchPair(root, i, n, p.operandPair(root, i, n))
	p.Rewrite(p.at, p.root)

	compiler := e.Compiler
	program := sync.OnceValues(func() (*bytecode.Program, error) {
		return bytecode.Compile([]*ir.Operation{probe}, compiler.Natives(), bytecode.Options{})
	})
	var machines sync.Pool
	choose := func(call *bytecode.Call) (bool, error) {
		machine, _ := machines.Get().(*bytecode.Machine)
		if machine == nil {
			compiled, err := program()
			if err != nil {
				return false, err
			}
			machine = compiled.NewMachine()
		}
		defer machines.Put(machine)
		matches, err := machine.Match(opOf(call.Args[0]))
		if copy(call.Results, call.Args[1:]); len(matches) == 0 {
			call.Results[0], call.Results[1] = call.Results[1], call.Results[0]
		}
		return true, err
	}
	n.probe = e.define("drr.either", fmt.Sprintf("either %p", probe), func() (body, error) { return choose, nil })
	return n.probe
}
