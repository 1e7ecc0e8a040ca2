package prove

import (
	"context"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/prove/instance"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// limits bound the work on one rule.
type limits struct {
	attempts  int          // instances that are offered to the engine
	instances int          // of those that it rewrites, how many are compared
	work      solve.Budget // for comparing them
}

func limitsAt(effort int) limits {
	return limits{40_000 * effort, 5000 * effort, 100_000_000 * solve.Budget(effort)}
}

// An engine rewrites an op once, or says why it declined to.
type engine func(root *ir.Operation) (applied bool, declined *ir.Diagnostic, err error)

// A trial is the work on one rule.
type trial struct {
	Options
	limits
	engine
	checker refine.Checker
	findings
}

// A family is the instances of one typing that the rule rewrites.
type family struct {
	*instance.Typing
	members [][]int
}

func judge(ctx context.Context, r *rule.Rule, natives call.Natives, options Options) (Verdict, error) {
	if err := ctx.Err(); err != nil {
		return Verdict{}, err
	}
	sketch, err := instance.Read(r, natives)
	if err != nil {
		return skipped(err.Error()), nil
	}
	t := trial{Options: options, limits: limitsAt(max(options.Effort, 1)), checker: refine.Checker{Options: options.Options}}
	for _, name := range sketch.Names() {
		if !t.checker.Knows(name) {
			return skipped(refine.NoMeaning(name)), nil
		}
	}
	program, err := vm.Compile([]*rule.Set{{Module: r.Source, Rules: []*rule.Rule{r}}}, natives, vm.Options{})
	if err != nil {
		return Verdict{}, err
	}
	machine := program.NewMachine()
	t.engine = func(root *ir.Operation) (bool, *ir.Diagnostic, error) { return refine.RewriteOnce(machine, root) }
	return t.run(ctx, sketch)
}

func (t *trial) run(ctx context.Context, sketch *instance.Sketch) (_ Verdict, err error) {
	families, budget := t.explore(ctx, sketch), t.work
	if !t.hasGaps { // so a proof is within reach
		budget *= 4
	}
	for i := 0; i < len(families) && t.refutation == nil && err == nil; i++ {
		budget.Share(len(families)-i, func(share *solve.Budget) { err = t.compare(ctx, families[i], share) })
	}
	if err == nil && t.refutation == nil {
		err = ctx.Err()
	}
	return t.verdict(), err
}

// explore finds the instances to compare, the smallest first.
func (t *trial) explore(ctx context.Context, sketch *instance.Sketch) (families []family) {
	typings, isAll := sketch.Typings(ctx)
	t.hasGaps = !isAll
	attempts, room := t.attempts, t.instances
	for i, typing := range typings {
		const leastAttempts, leastMembers = 16, 128
		members, tried, triedAll := typing.Explore(max(attempts/(len(typings)-i), leastAttempts), max(room/len(typings), leastMembers), func(chosen []int) bool {
			if ctx.Err() != nil {
				return false
			}
			_, _, ok := t.rewrite(typing, chosen)
			return ok
		})
		attempts, t.hasGaps = attempts-tried, t.hasGaps || !triedAll || !typing.IsComplete
		if len(members) > 0 {
			families = append(families, family{typing, members})
		}
	}

	// Small families stay whole, and the others share the room that is left.
	bySize := make([]*family, len(families))
	for i := range families {
		bySize[i] = &families[i]
	}
	slices.SortStableFunc(bySize, func(a, b *family) int { return len(a.members) - len(b.members) })
	for i, f := range bySize {
		if keep := max(room/(len(bySize)-i), 2); keep < len(f.members) {
			f.members, t.hasGaps = thin(f.members, keep), true
		}
		room -= len(f.members)
	}
	return families
}

// thin keeps so many members: half from the start, and half from all over the rest.
func thin(members [][]int, keep int) [][]int {
	kept, rest := slices.Clone(members[:keep/2]), members[keep/2:]
	for i, count := 1, keep-len(kept); i <= count; i++ {
		kept = append(kept, rest[i*len(rest)/count-1])
	}
	return kept
}

// rewrite builds an instance, and applies the rule to a copy. It notes why that gives nothing to compare.
func (t *trial) rewrite(typing *instance.Typing, chosen []int) (before *instance.Instance, after refine.Function, ok bool) {
	made := typing.Build(chosen)
	if made == nil {
		return nil, after, false
	}
	t.offered++
	for _, root := range slices.Backward(made.Roots) {
		applied, declined, err := t.engine(root)
		switch {
		case err != nil:
			t.setAside("the rule stops with an error: " + source.Diagnostics(err)[0].Message)
			return nil, after, false
		case declined != nil:
			t.setAside("the engine declines the match: " + declined.Message)
		case applied:
			before = typing.Build(chosen)
			return before, made.Function, t.isComparable(before.Function, made.Function)
		}
	}
	return nil, after, false
}

func (t *trial) isComparable(before, after refine.Function) bool {
	why := t.checker.WhyNotAll(before)
	if err := verify.Op(after.Operation); why == "" && err != nil {
		why = "the rewrite leaves invalid IR: " + source.Diagnostics(err)[0].Message
	} else if why == "" {
		why = t.checker.WhyNotAll(after)
	}
	if why != "" {
		t.setAside(why)
	}
	return why == ""
}

// compare checks the members of a family until one is refuted. The plainest get the most work.
func (t *trial) compare(ctx context.Context, f family, budget *solve.Budget) (err error) {
	for i := 0; i < len(f.members) && t.refutation == nil && err == nil; i++ {
		before, after, ok := t.rewrite(f.Typing, f.members[i])
		if !ok { // a native has changed its mind
			t.hasGaps = true
			continue
		}
		pair := refine.Pair{Source: before.Function, Target: after, IndexWidths: t.IndexWidths()}
		if before.IsWide && t.IndexWidth == 0 {
			pair.IndexWidths = pair.IndexWidths[:1]
		} else if before.IsWide && t.IndexWidth != ir.IndexWidth {
			t.setAside("it is for an index of 64 bits")
			continue
		}
		dropUnused(after)
		var result refine.Result
		budget.Share(min(len(f.members)-i, 4), func(share *solve.Budget) { result, err = t.checker.Check(ctx, pair, share) })
		if err == nil {
			t.record(f.Typing, before, pair.IndexWidths, result)
			err = ctx.Err()
		}
	}
	return err
}

// dropUnused erases what the target has left over of the source, as the driver would.
func dropUnused(target refine.Function) {
	r := ir.NewRewriter(target.Context())
	for _, op := range slices.Backward(target.Ops()) {
		if op.IsDead() {
			r.Erase(op)
		}
	}
}
