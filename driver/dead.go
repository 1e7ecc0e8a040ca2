package driver

import (
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/ir"
)

// eraseDeadCode erases the ops and block arguments that nothing with an effect
// depends on, cycles included. As in MLIR, only an erased op counts as a change.
func (d *Driver) eraseDeadCode(region *ir.Region) bool {
	l := liveness{scope: region}
	l.findRoots(region)
	l.spread()
	for _, b := range l.targets {
		l.keepForUnknownBranch(d.rewriter, b)
	}
	l.spread()
	for _, b := range l.targets {
		d.unsettled = eraseArgs(b, func(arg *ir.Value) bool { return l.deadArgs[arg] }) || d.unsettled
	}
	return eraseUnmarked(d.rewriter, region)
}

// liveness spreads from the ops that must stay to the values that they need.
// The marks of ops say which are known to be live.
type liveness struct {
	scope    *ir.Region
	pending  []*ir.Value
	targets  []*ir.Block        // whose arguments may be dead
	deadArgs map[*ir.Value]bool // those that are not yet known to be live
}

func (l *liveness) findRoots(region *ir.Region) {
	for b := range region.Blocks() {
		if needsAllArgs(b) {
			for i := range b.Args() {
				l.needIncoming(b, i)
			}
		} else {
			l.addTarget(b)
		}
		for op := range b.Ops() {
			if !op.WouldBeDead() {
				l.keep(op)
			}
			for _, inner := range op.Regions() {
				l.findRoots(inner)
			}
		}
	}
}

func (l *liveness) addTarget(b *ir.Block) {
	if l.targets = append(l.targets, b); l.deadArgs == nil {
		l.deadArgs = map[*ir.Value]bool{}
	}
	for _, arg := range b.Args() {
		l.deadArgs[arg] = true
	}
}

// needsAllArgs reports whether b has a contract with its op, or with a
// registered branch that does not say what it passes.
func needsAllArgs(b *ir.Block) bool {
	for e := range b.Edges() {
		if _, ok := forwarded(e, b); !ok && e.Owner().Def() != nil {
			return true
		}
	}
	return b.IsEntry()
}

// keepForUnknownBranch keeps the arguments of b if an unregistered op may pass values to them.
func (l *liveness) keepForUnknownBranch(r *ir.Rewriter, b *ir.Block) {
	for e := range b.Edges() {
		if e.Owner().Def() != nil {
			continue
		}
		for _, arg := range b.Args() {
			if l.deadArgs[arg] {
				l.pending = append(l.pending, arg)
				r.Deviate(e.Owner(), "it erases an unused argument of a successor, to which the op may still pass a value")
			}
		}
		return
	}
}

func (l *liveness) spread() {
	for len(l.pending) > 0 {
		v := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		l.follow(v)
	}
}

// keep makes op live. What it only passes to a block is live if the argument is.
func (l *liveness) keep(op *ir.Operation) {
	*friend.MarkOf(op) |= live
	var passed []bool
	for i := range op.NumSuccessors() {
		if span, ok := op.SuccessorOperands(i); ok && span.Len() > 0 && span.Len() == len(op.Successor(i).Args()) {
			if passed == nil {
				passed = make([]bool, op.NumOperands())
			}
			for j := span.Start; j < span.End; j++ {
				passed[j] = true
			}
		}
	}
	for i := range op.NumOperands() {
		if v := op.Operand(i); v != nil && (passed == nil || !passed[i]) {
			l.pending = append(l.pending, v)
		}
	}
}

func (l *liveness) needIncoming(b *ir.Block, i int) {
	for e := range b.Edges() {
		if span, ok := forwarded(e, b); ok && e.Owner().Operand(span.Start+i) != nil {
			l.pending = append(l.pending, e.Owner().Operand(span.Start+i))
		}
	}
}

func (l *liveness) follow(v *ir.Value) {
	op := v.DefiningOp()
	switch {
	case op != nil && *friend.MarkOf(op)&live != 0, op == nil && !l.deadArgs[v]:
	case !l.scope.Parent().Has(ir.IsolatedFromAbove) && !l.scope.Contains(v.Region()):
	case op != nil:
		l.keep(op)
	default:
		delete(l.deadArgs, v)
		l.needIncoming(v.Block(), v.Index())
	}
}

// eraseUnmarked erases the ops that are not live, users first, and takes the marks off the rest.
func eraseUnmarked(r *ir.Rewriter, region *ir.Region) (changed bool) {
	for _, b := range region.Reachable() {
		for op := range b.Backward() {
			if *friend.MarkOf(op)&live == 0 {
				dropUses(op)
				r.Erase(op)
				changed = true
				continue
			}
			*friend.MarkOf(op) &^= live
			for _, inner := range op.Regions() {
				changed = eraseUnmarked(r, inner) || changed
			}
		}
	}
	return changed
}
