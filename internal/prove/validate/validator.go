package validate

import (
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A validator watches one driver.
type validator struct {
	change
	session  *Session
	patterns *driver.Patterns
	parent   *ir.Operation // of the root
	err      error
}

// Err implements driver.Judge.
func (v *validator) Err() error { return v.err }

// Observe implements driver.Observer.
func (v *validator) Observe(e driver.Event) {
	switch e.Kind {
	case driver.Visited:
		v.begin(e.Op, v.session.options.Knows(e.Op.Name()))
		v.parent = e.Op.Parent()
	case driver.Folded, driver.Applied:
		var result refine.Result
		switch result, v.err = v.judge(e); {
		case v.err != nil:
		case result.Outcome == refine.Refuted:
			v.err = refutation(e, result.Counterexample)
		default:
			v.session.count(result)
		}
		v.change = change{}
	case driver.Erased, driver.Simplified:
		v.change = change{}
	}
}

// judge starts with few ops, which are easier to prove right. It refutes only with all that it can take in.
func (v *validator) judge(e driver.Event) (refine.Result, error) {
	if v.obstacle != "" {
		return skip(v.obstacle), nil
	}
	checker := v.session.checkers.Get().(*refine.Checker)
	defer v.session.checkers.Put(checker)
	for depth := 0; ; depth = max(2*depth, 1) {
		x := v.cut(checker, v.parent, depth)
		if x.whyNot != "" {
			return skip(x.whyNot), nil
		}
		result, err := v.session.compare(checker, x.source, x.target)
		switch {
		case err != nil || result.Outcome == refine.Proved:
			return result, err
		case x.canGrow && (result.Outcome != refine.Tested || depth == 0):
			continue
		case result.Outcome != refine.Refuted || x.isWhole:
			return result, nil
		}
		if isWrong, err := v.recurs(e, checker, x); !isWrong {
			return skip("it depends on ops that have no meaning yet, or on too many"), err
		}
		return result, nil
	}
}

// recurs reports whether the same fold or pattern goes wrong on the excerpt alone.
// If not, it may know something of the inputs that the excerpt does not show.
func (v *validator) recurs(e driver.Event, checker *refine.Checker, x excerpt) (bool, error) {
	again := x.source.Clone()
	root := again.Ops()[slices.Index(x.source.Ops(), x.root)]
	var first firstChange
	config := driver.Config{Fold: e.Kind == driver.Folded, Strictness: driver.ExistingOps, MaxRewrites: 1, Observers: []driver.Observer{&first}}
	_, err := driver.New(root.Context(), v.patterns, config).ApplyToOps(v.session.ctx, []*ir.Operation{root})
	if first.err == nil || !errors.Is(err, first.err) || culprit(first.Event) != culprit(e) || verify.Op(again.Operation) != nil {
		return false, nil
	}
	result, err := v.session.compare(checker, x.source, again)
	return result.Outcome == refine.Refuted, err
}

// firstChange ends a run at its first fold or rewrite.
type firstChange struct {
	driver.Event
	err error
}

func (f *firstChange) Err() error { return f.err }

func (f *firstChange) Observe(e driver.Event) {
	if e.Kind == driver.Folded || e.Kind == driver.Applied {
		f.Event, f.err = e, errors.New("one change is enough")
	}
}

func culprit(e driver.Event) string {
	if e.Pattern == nil {
		return "the fold"
	}
	return "pattern " + e.Pattern.String()
}

func refutation(e driver.Event, c *refine.Counterexample) error {
	d := c.Errorf(e.Op.Position(), "%s is wrong for this '%s': %s", culprit(e), e.Op.Name(), c.Fault)
	if e.Pattern != nil && e.Pattern.Location().Position().Name != "" {
		d.Notef(e.Pattern.Location().Position(), "the pattern is here")
	}
	return d
}
