package explain

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Annotations are the explanations of any number of runs, op by op and with none left out,
// for an editor to show in the text. The zero Annotations are ready, for one goroutine.
type Annotations struct {
	Ops   map[*ir.Operation]*Annotation
	All   []Explanation // of the compiled patterns, in the order in which they were settled
	Stats Stats
}

// An Explanation says what one pattern made of one op. Package pdlopt describes its fields.
type Explanation struct {
	Op         *ir.Operation
	Pattern    string
	Outcome    Outcome
	ChecksLeft int
	Remark     *ir.Diagnostic
}

// An Outcome is the gist of an [Explanation].
type Outcome uint8

// The outcomes.
const (
	Fired Outcome = iota
	Missed
	PassedOver
)

func (o Outcome) String() string { return [...]string{"fired", "missed", "passed over"}[o] }

func (g *group) explanation(op *ir.Operation) Explanation {
	e := Explanation{op, g.pattern.Name, PassedOver, g.left, g.examples[0]}
	switch g.event {
	case fired:
		e.Outcome = Fired
	case "", swapped:
		e.Outcome = Missed
	}
	return e
}

// An Annotation is what became of one op.
type Annotation struct {
	Changes []string         // "rewritten by @Name", "folded" or "erased as dead", each once
	Nearest string           // in a line, why the nearest pattern did not rewrite it; may be ""
	Remarks []*ir.Diagnostic // all of that in full
}

func (a *Annotations) of(op *ir.Operation) *Annotation {
	if a.Ops == nil {
		a.Ops = map[*ir.Operation]*Annotation{}
	}
	if a.Ops[op] == nil {
		a.Ops[op] = new(Annotation)
	}
	return a.Ops[op]
}

func (n *Annotation) add(remark *ir.Diagnostic) {
	if len(n.Remarks) < maxRemarks && !slices.ContainsFunc(n.Remarks, func(d *ir.Diagnostic) bool { return d.Message == remark.Message }) {
		n.Remarks = append(n.Remarks, remark)
	}
}

// Observe implements [driver.Observer]. It notes the changes, whatever makes them, and the reasons that C++ gives.
func (a *Annotations) Observe(e driver.Event) {
	var change string
	var remark *ir.Diagnostic
	switch {
	case e.Kind == driver.Erased:
		change, remark = "erased as dead", remarkf(e.Op.Position(), "this '%s' was dead, and was erased", e.Op.Name())
	case e.Kind == driver.Folded:
		change, remark = "folded", remarkf(e.Op.Position(), "this '%s' was folded", e.Op.Name())
	case e.Kind == driver.Applied:
		change, remark = "rewritten by "+label(e.Pattern.Name, e.Pattern.String()), (&attempt{opAttempt{e.Op, e.Pattern}, outcome{fired: true}}).remark()
		if at := e.Pattern.Location().Position(); at != (source.Position{}) {
			remark.Notef(at, "the pattern is here")
		}
	case e.Kind == driver.Declined && e.Pattern.Index < 0 && e.Reason != nil:
		n := a.of(e.Op)
		n.Nearest = cmp.Or(n.Nearest, label(e.Pattern.Name, e.Pattern.String())+": "+e.Reason.Message)
		n.add((&attempt{opAttempt{e.Op, e.Pattern}, outcome{reason: e.Reason.Message}}).remark())
		return
	default:
		return
	}
	n := a.of(e.Op)
	if n.add(remark); !slices.Contains(n.Changes, change) {
		n.Changes = append(n.Changes, change)
	}
}

// label names a pattern where there is no room for the place of one that has no name.
func label(name, spelled string) string {
	if name == "" {
		return "an unnamed pattern"
	}
	return spelled
}

// An Annotator observes one run as an [Explainer] does, and files what that finds under each op.
type Annotator struct {
	explainer *Explainer
	observer  driver.Observer
	into      *Annotations
}

// Watch returns an annotator for one run of subjects, which may be hosted among other patterns.
func (a *Annotations) Watch(subjects *Subjects, hosted bool) *Annotator {
	e := NewExplainer(subjects)
	if hosted {
		return &Annotator{e, e.Relay(), a}
	}
	return &Annotator{e, e, a}
}

// Observe implements [driver.Observer].
func (a *Annotator) Observe(event driver.Event) {
	a.observer.Observe(event)
	a.file(event.Op)
}

// Finish judges the ops that are left. It is called when [Explainer.Report] would be.
func (a *Annotator) Finish() { a.explainer.judgeSurvivors(a.file) }

// file takes the findings so far, which are all about op.
func (a *Annotator) file(op *ir.Operation) {
	f := &a.explainer.findings
	if len(f.groups) == 0 && len(f.tallies) == 0 {
		return
	}
	var reasons []tallied
	for _, g := range f.groups {
		if g.event != fired {
			reasons = append(reasons, tallied{group: g})
		} else {
			a.into.All = append(a.into.All, g.explanation(op))
		}
	}
	for at, t := range f.tallies {
		groups, _ := t.nearest(at)
		reasons = append(reasons, groups...)
	}
	*f = findings{byCause: map[cause]*group{}, tallies: map[*fork]*tally{}}
	slices.SortStableFunc(reasons, func(a, b tallied) int {
		return cmp.Or(cmp.Compare(a.left, b.left), cmp.Compare(a.pattern.Index, b.pattern.Index))
	})
	for i, g := range reasons[:min(len(reasons), maxRemarks)] {
		if g.writeExamples(); len(g.examples) == 0 {
			continue
		}
		a.into.All = append(a.into.All, g.explanation(op))
		if a.into.of(op).add(g.examples[0]); i == 0 {
			a.into.of(op).Nearest = headline(g.pattern, g.cause, g.examples[0])
		}
	}
}

func headline(p *vm.Pattern, c cause, remark *ir.Diagnostic) string {
	switch name := label(p.Name, p.String()); c.event {
	case "":
		return name + ": " + remark.Notes[0].Message
	case swapped:
		return name + " would match with operands swapped"
	default:
		return name + " matches, but " + c.event
	}
}
