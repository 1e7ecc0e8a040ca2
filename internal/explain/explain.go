package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The bounds of a report.
const (
	maxRemarks  = 20
	maxExamples = 3 // of ops that miss a pattern for the same reason
)

// An Explainer observes one run of a driver, and says why patterns did not fire.
//
// An op that a rewrite, a fold or the clean-up takes away is judged as it was
// just before. Any other is judged once, as the run leaves it.
type Explainer struct {
	natives  bytecode.Natives
	subjects []*subject
	byRoot   map[string][]*subject
	machines map[*ir.Operation]*bytecode.Machine // by what was compiled

	scope    *ir.Operation
	current  []trial // at the op being visited
	fates    map[opPattern]fate
	excluded map[*ir.Operation]bool

	groups  []*group
	byCause map[cause]*group
}

// A subject is a pattern to be explained.
type subject struct {
	probe
	tried bool // on some op
}

// A trial is what a pattern made of an op.
type trial struct {
	*subject
	miss    miss
	matched bool
}

type opPattern struct {
	op      *ir.Operation
	pattern *bytecode.Pattern
}

// A fate is what became of a match that the driver tried.
type fate struct {
	declined *ir.Diagnostic // nil if it was applied
}

// A cause is why a pattern did not fire: a test that failed, or else what
// happened to its match.
type cause struct {
	pattern *bytecode.Pattern
	test    *ir.Operation
	event   string
}

// A group holds the ops that have one cause.
type group struct {
	cause
	left     int // tests between the ops and a match
	count    int
	examples []*ir.Diagnostic
}

// NewExplainer returns an explainer of the compiled patterns in a set, or only
// of those that have a name if that is not "". natives are those of their program.
func NewExplainer(patterns *driver.Patterns, natives bytecode.Natives, name string) *Explainer {
	e := &Explainer{
		natives: natives, byRoot: map[string][]*subject{}, machines: map[*ir.Operation]*bytecode.Machine{},
		fates: map[opPattern]fate{}, excluded: map[*ir.Operation]bool{}, byCause: map[cause]*group{},
	}
	for _, p := range patterns.All() {
		if p.Compiled != nil && (name == "" || name == p.Name) {
			s := &subject{probe: probe{pattern: p.Compiled}}
			e.subjects, e.byRoot[p.Compiled.Root] = append(e.subjects, s), append(e.byRoot[p.Compiled.Root], s)
		}
	}
	return e
}

// Observe implements [driver.Observer].
func (e *Explainer) Observe(event driver.Event) {
	op := event.Op
	switch event.Kind {
	case driver.Started:
		e.scope = op
	case driver.Excluded:
		e.excluded[op] = true
	case driver.Visited:
		e.try(op)
	case driver.Erased:
		e.settle(op, func(*bytecode.Pattern) string { return "the op was dead, and was erased first" })
	case driver.Folded:
		e.settle(op, func(*bytecode.Pattern) string { return "the op was folded first; --fold=false prevents that" })
	case driver.Declined:
		e.fates[opPattern{op, event.Pattern.Compiled}] = fate{event.Reason}
	case driver.Applied:
		e.fates[opPattern{op, event.Pattern.Compiled}] = fate{}
		e.settle(op, func(p *bytecode.Pattern) string {
			if winner := event.Pattern; winner.Benefit > p.Benefit {
				return fmt.Sprintf("its benefit of %d lost to the %d of pattern %s", p.Benefit, winner.Benefit, winner)
			}
			return fmt.Sprintf("pattern %s, of the same benefit, came first", event.Pattern)
		})
	}
}

// try runs each pattern that could be rooted at op.
func (e *Explainer) try(op *ir.Operation) {
	e.current = e.current[:0]
	for _, root := range [...]string{op.Name().String(), ""} {
		for _, s := range e.byRoot[root] {
			if s.machine == nil {
				s.machine = e.compile(s.pattern)
			}
			if s.tried = true; s.machine != nil {
				miss, matched := s.try(op)
				e.current = append(e.current, trial{s, miss, matched})
			}
		}
	}
}

// compile returns an observable machine for a pattern. It has compiled before, among others.
func (e *Explainer) compile(p *bytecode.Pattern) *bytecode.Machine {
	unit := unitOf(p)
	if e.machines[unit] == nil {
		if program, err := bytecode.Compile([]*ir.Operation{unit}, e.natives, bytecode.Options{Observable: true}); err == nil {
			e.machines[unit] = program.NewMachine()
		}
	}
	return e.machines[unit]
}

// settle files the trials at op if it is gone. why says what became of a match that was not tried.
func (e *Explainer) settle(op *ir.Operation, why func(*bytecode.Pattern) string) {
	if op.Erased() {
		e.file(op, why)
	}
}

func (e *Explainer) file(op *ir.Operation, why func(*bytecode.Pattern) string) {
	for _, t := range e.current {
		p := t.pattern
		fate, wasTried := e.fates[opPattern{op, p}]
		delete(e.fates, opPattern{op, p})
		switch {
		case wasTried && fate.declined == nil:
		case t.matched && wasTried:
			event := "was declined, as " + fate.declined.Message
			if d := e.add(cause{pattern: p, event: event}, 0, op, "matches this '%s', but %s", event); d != nil {
				d.Notef(fate.declined.Pos, "in this step of the rewrite")
				d.Notes = append(d.Notes, fate.declined.Notes...)
			}
		case t.matched:
			if d := e.add(cause{pattern: p, event: why(p)}, 0, op, "matches this '%s', but %s", why(p)); d != nil {
				d.Notef(p.Location.Position(), "the pattern is here")
			}
		case t.miss.test != nil && !t.miss.isOfRootName():
			m := t.miss
			if d := e.add(cause{pattern: p, test: m.test}, m.left, op, "does not match this '%s'%s", m.nearness()); d != nil {
				d.Notef(m.test.Position(), "%s", m.complaint())
			}
		}
	}
}

// isOfRootName reports whether the op is not even of a kind that the pattern
// could be rooted at. Only a matcher written by hand gets to ask.
func (m miss) isOfRootName() bool {
	return strings.HasSuffix(mnemonic(m.test), "_operation_name") && m.test.Operand(0) == matcherOf(m.test).Region(0).Entry().Args()[0]
}

func (m miss) nearness() string {
	if m.left == 1 {
		return ", by its last check"
	}
	return fmt.Sprintf(", with %d checks to go", m.left)
}

func (m miss) complaint() string {
	q := questionOf(m.test, m.wanted)
	complaint := fmt.Sprintf("expected %s to %s", q.subject, q.claim)
	if m.found != "" {
		complaint += ", but found " + m.found
	}
	return complaint
}

// add counts op in the group of a cause. If the group needs another example, it
// returns a remark, whose format takes the op's name and detail.
func (e *Explainer) add(c cause, left int, op *ir.Operation, format, detail string) *ir.Diagnostic {
	g := e.byCause[c]
	if g == nil {
		g = &group{cause: c, left: left}
		e.byCause[c], e.groups = g, append(e.groups, g)
	}
	if g.count++; len(g.examples) == maxExamples {
		return nil
	}
	d := remarkf(op.Position(), "pattern %s %s", c.pattern, fmt.Sprintf(format, op.Name(), detail))
	g.examples = append(g.examples, d)
	return d
}

func remarkf(at source.Position, format string, args ...any) *ir.Diagnostic {
	d := source.Errorf(at, format, args...)
	d.Severity = source.Remark
	return d
}

// Report returns the explanations, nearest misses first. It must be called once,
// when the run has ended without an error, and before the IR changes again.
func (e *Explainer) Report() []*ir.Diagnostic {
	if e.scope != nil {
		e.scope.Walk(func(op *ir.Operation) bool {
			if op != e.scope {
				e.try(op)
				e.file(op, func(*bytecode.Pattern) string {
					if e.excluded[op] {
						return "strictness kept the op off the worklist"
					}
					return "the driver never tried it on the op as it now is"
				})
			}
			return true
		})
	}
	for _, s := range e.subjects {
		if p := s.pattern; !s.tried && p.Root != "" {
			d := remarkf(p.Location.Position(), "pattern %s was never tried, as there is no '%s'", p, p.Root)
			e.groups = append(e.groups, &group{cause{pattern: p}, unreachable, 1, []*ir.Diagnostic{d}})
		}
	}
	slices.SortStableFunc(e.groups, func(a, b *group) int {
		return cmp.Or(cmp.Compare(a.left, b.left), cmp.Compare(a.pattern.Index, b.pattern.Index))
	})

	// The more causes there are, the fewer examples each gets.
	each := max(1, maxRemarks/max(1, len(e.groups)))
	var report []*ir.Diagnostic
	for _, g := range e.groups[:min(len(e.groups), maxRemarks)] {
		shown := g.examples[:min(len(g.examples), each)]
		if more := g.count - len(shown); more > 0 {
			shown[len(shown)-1].Notef(source.Position{}, "likewise for %s", source.Counted(more, "more op"))
		}
		report = append(report, shown...)
	}
	if more := len(e.groups) - maxRemarks; more > 0 {
		report = append(report, remarkf(source.Position{}, "%s left out; --explain=PATTERN shows those of one pattern", source.Counted(more, "further reason")))
	}
	return report
}
