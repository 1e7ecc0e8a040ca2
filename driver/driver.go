package driver

import (
	"context"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Driver applies one set of patterns with one Config. It belongs to one
// goroutine, and keeps its memory from run to run.
type Driver struct {
	config    Config
	rewriter  *ir.Rewriter
	listeners []ir.Listener
	matcher   matcher
	folder    folder

	// The state of a run.
	ctx            context.Context
	scope          *ir.Region // only ops in it go on the worklist
	worklist       worklist
	enqueuing      bool                       // changes put ops on the worklist
	admitted       []*ir.Operation            // those whose marks say so
	branching      []*ir.Region               // the regions of several blocks that the last walk met
	spareConstants map[constant]*ir.Operation // see seedWithPool
	unsettled      bool                       // the last sweep erased block arguments, which does not count as a change
	visits         uint
	guard          guard
	stop           Stop
	err            error
}

// New returns a driver for IR of the context c. patterns may be nil.
func New(c *ir.Context, patterns *Patterns, config Config) *Driver {
	d := &Driver{config: config, rewriter: ir.NewRewriter(c), matcher: newMatcher(patterns)}
	d.rewriter.Listener = listener{d}
	// A split file has a driver for each chunk, in which these would grow from nothing again and again.
	d.worklist.ops, d.guard.history, d.guard.touched = make([]*ir.Operation, 0, 32), make([]step, 0, 16), make([]*ir.Operation, 0, 8)
	for _, o := range config.Observers {
		if l, ok := o.(ir.Listener); ok {
			d.listeners = append(d.listeners, l)
		}
	}
	return d
}

// Apply rewrites the ops in the regions of op, but not op itself, until nothing
// changes. It sweeps each region again and again, and simplifies it after each sweep.
func (d *Driver) Apply(ctx context.Context, op *ir.Operation) (_ Result, err error) {
	defer source.CatchFatal(&err)
	var result Result
	d.observe(Started, op, nil)
	for _, region := range op.Regions() {
		if parts := d.parts(region); len(parts) > 1 {
			err = d.applyApart(ctx, parts, &result)
		} else {
			d.begin(ctx, region)
			result.Changed = d.converge(region) || result.Changed
			err = d.end(&result)
		}
		if err != nil {
			return result, err
		}
	}
	return result, nil
}

// ApplyToOps rewrites ops, and then the ops that those rewrites affect, as far
// as strictness allows and within the closest region around them all. It
// neither merges constants nor simplifies regions.
func (d *Driver) ApplyToOps(ctx context.Context, ops []*ir.Operation) (_ Result, err error) {
	defer source.CatchFatal(&err)
	if len(ops) == 0 {
		return Result{AllErased: true}, nil
	}
	d.begin(ctx, commonRegion(ops))
	outermost := ops[0]
	for outermost.Parent() != nil && (d.scope == nil || outermost != d.scope.Parent()) {
		outermost = outermost.Parent()
	}
	d.observe(Started, outermost, nil)
	d.guard.lastRoot = outermost
	for op := range outermost.PostOrder() {
		d.guard.size += sizeOf(op)
	}
	for _, op := range ops {
		d.admit(op)
		d.worklist.push(op)
	}

	d.enqueuing = true
	result := Result{Changed: d.drain()}
	if d.err == nil && !d.worklist.empty() {
		d.stop = RewriteLimit
	}
	result.AllErased = !slices.ContainsFunc(ops, func(op *ir.Operation) bool { return !op.Erased() })
	err = d.end(&result)
	return result, err
}

// commonRegion returns the closest region that holds all ops, or nil.
func commonRegion(ops []*ir.Operation) *ir.Region {
	region := ops[0].ParentRegion()
	for _, op := range ops[1:] {
		for region != nil && !region.Contains(op.ParentRegion()) {
			region = region.ParentRegion()
		}
	}
	return region
}

func (d *Driver) begin(ctx context.Context, scope *ir.Region) {
	d.ctx, d.scope, d.stop, d.err = ctx, scope, Converged, nil
	d.guard = guard{bounded: d.config.MaxRewrites >= 0 && d.config.MaxIterations >= 0, history: d.guard.history[:0], touched: d.guard.touched[:0]}
	d.checkCanceled()
}

// end leaves every mark 0, and records why the run stopped.
func (d *Driver) end(result *Result) error {
	d.enqueuing = false
	d.worklist.clear()
	for _, op := range d.admitted {
		*friend.MarkOf(op) = 0
	}
	d.admitted = nil
	if result.Stop = max(result.Stop, d.stop); d.stop == IterationLimit || d.stop == RewriteLimit {
		result.Unfinished = d.unfinished()
	}
	return d.err
}

// fail ends the run at the next chance.
func (d *Driver) fail(stop Stop, err error) {
	if d.err == nil {
		d.stop, d.err = stop, err
	}
}

func (d *Driver) checkCanceled() {
	if err := d.ctx.Err(); err != nil {
		d.fail(Canceled, err)
	}
}

// converge sweeps a region until it stays as it is, and reports whether it changed.
func (d *Driver) converge(region *ir.Region) (changed bool) {
	d.guard.lastRoot = region.Parent()
	if d.config.Strictness != AnyOp {
		for op := range region.PostOrder() {
			d.admit(op)
		}
	}
	for d.err == nil {
		if d.config.MaxIterations != NoLimit && d.guard.sweep >= d.config.MaxIterations {
			if changed {
				d.stop = IterationLimit
			}
			break
		}
		d.guard.sweep++
		d.guard.earlier = d.guard.steps
		if !d.sweep(region) {
			break
		}
		changed = true
	}
	return changed
}

// sweep is one iteration, and reports whether another is needed.
func (d *Driver) sweep(region *ir.Region) (changed bool) {
	d.enqueuing, d.unsettled = true, false
	d.seed(region)
	// In unreachable code an op may use its own result, which patterns do not expect.
	changed = d.eraseUnreachableBlocks()
	d.observe(Simplified, region.Parent(), nil)

	changed = d.drain() || changed
	d.enqueuing = false
	d.worklist.clear()

	if d.config.Simplify != Disabled && d.err == nil {
		changed = d.simplify(region) || changed
		d.observe(Simplified, region.Parent(), nil)
	}
	return changed
}

// drain visits the ops on the worklist, and reports whether any changed.
func (d *Driver) drain() (changed bool) {
	d.matcher.track(true) // here the listener hears of every change
	defer d.matcher.track(false)
	for rewrites := 0; rewrites != d.config.MaxRewrites && d.err == nil && !d.worklist.empty(); {
		op := d.worklist.pop()
		d.visit(op)
		if op.IsDead() {
			d.rewriter.Erase(op)
			d.observe(Erased, op, nil)
			changed = true
			continue
		}

		d.guard.enter(op)
		var applied *Pattern
		if outcome := d.fold(op); outcome == folded {
			d.observe(Folded, op, nil)
			d.askJudges()
		} else if outcome == circular && d.matcher.set.sources.Canonical {
			continue // they would unroll the cycle for ever
		} else if applied = d.rewrite(op); applied != nil {
			rewrites++
		} else {
			continue
		}
		changed = true
		if err := d.step(op, applied); err != nil {
			d.fail(Looping, err)
		}
	}
	return changed
}

func (d *Driver) visit(op *ir.Operation) {
	if d.visits++; d.visits%1024 == 0 {
		d.checkCanceled()
	}
	d.observe(Visited, op, nil)
}

func (d *Driver) askJudges() {
	for _, o := range d.config.Observers {
		if judge, ok := o.(Judge); ok && judge.Err() != nil {
			d.fail(Failed, judge.Err())
		}
	}
}

func (d *Driver) observe(kind EventKind, op *ir.Operation, p *Pattern) {
	for _, o := range d.config.Observers {
		o.Observe(Event{Kind: kind, Op: op, Pattern: p})
	}
}
