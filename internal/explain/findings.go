package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The bounds of a report.
const (
	maxRemarks  = 20 // of reasons, and again of patterns that fired
	maxExamples = 3  // of ops that have one cause
)

// findings count the ops by what each pattern made of them, and keep a few as examples.
type findings struct {
	groups  []*group
	byCause map[cause]*group
	tallies map[*fork]*tally // which stand for a group for each of the fork's patterns
}

// A cause is a test that a pattern failed, or else what happened to its match.
type cause struct {
	pattern *vm.Pattern
	test    *ir.Operation
	event   string
}

// The events that are no reason in words.
const (
	fired   = "fired"
	swapped = "swapped"
)

// A group holds the ops that have one cause.
type group struct {
	cause
	left     int // tests between the ops and a match
	count    int
	examples []*ir.Diagnostic
}

// A tally counts the ops that stopped some patterns of a fork.
type tally struct {
	count   int
	passed  map[*node]int         // of those, how many went on into each branch
	excused map[*instrumented]int // and how many are reported as near matches instead
	samples []sample
}

// A sample is an op in a tally.
type sample struct {
	reading
	at      source.Position
	name    *ir.OpName
	excuses map[*instrumented]*ir.Operation // the tests that near matches failed
}

func (f *findings) hasRoom(c cause) bool {
	return f.byCause[c] == nil || len(f.byCause[c].examples) < maxExamples
}

// add counts an op in the group of a cause, and calls remark if that needs another example.
func (f *findings) add(c cause, left int, remark func() *ir.Diagnostic) {
	g := f.byCause[c]
	if g == nil {
		g = &group{cause: c, left: left}
		f.byCause[c], f.groups = g, append(f.groups, g)
	}
	if g.count++; len(g.examples) < maxExamples {
		g.examples = append(g.examples, remark())
	}
}

// needsExample reports whether a fork may keep one more op that gives an answer.
func (f *findings) needsExample(at *fork, a answer) bool {
	t := f.tallies[at]
	return t == nil || t.hasRoom(a, true) || t.hasRoom(a, false)
}

// hasRoom keeps so many samples that, whichever answer a pattern wants, enough
// have another. Those that may be no miss of a pattern are counted apart.
func (t *tally) hasRoom(a answer, withExcuses bool) bool {
	all, alike := 0, 0
	for _, s := range t.samples {
		if (s.excuses != nil) == withExcuses {
			if all++; s.answer == a {
				alike++
			}
		}
	}
	return alike < maxExamples && all < 2*maxExamples
}

// fileMisses counts an op for each pattern that does not match it.
func (f *findings) fileMisses(v verdict) {
	var excuses map[*instrumented]*ir.Operation
	for _, s := range v.stops {
		if f.tallies[s.fork] == nil {
			f.tallies[s.fork] = &tally{passed: map[*node]int{}, excused: map[*instrumented]int{}}
		}
	}
	for _, m := range v.nearly {
		f.add(cause{pattern: m.pattern, event: swapped}, 0, func() *ir.Diagnostic { return m.remark })
		if excuses == nil {
			excuses = map[*instrumented]*ir.Operation{}
		}
		excuses[m.instrumented] = m.test
		if depth := slices.Index(m.opening, m.check); depth >= 0 {
			if t := f.tallies[m.path[depth].parent]; t != nil {
				t.excused[m.instrumented]++
			}
		}
	}
	for _, s := range v.stops {
		t := f.tallies[s.fork]
		t.count++
		if next := s.branches[s.answer]; next != nil {
			t.passed[next]++
		}
		if t.hasRoom(s.answer, excuses != nil) {
			t.samples = append(t.samples, sample{s.reading, v.op.Position(), v.op.Name(), excuses})
		}
	}
	for _, m := range v.misses {
		if excuses[m.instrumented] == nil {
			f.add(cause{pattern: m.pattern, test: m.test}, m.left, func() *ir.Diagnostic { return m.remark(v.op.Position(), v.op.Name()) })
		}
	}
}

// nearest returns the groups of the first patterns that a tally stopped, with
// no examples yet, and how many such patterns there are.
func (t *tally) nearest(f *fork) (groups []tallied, count int) {
	missesOf := func(p *instrumented) int { return t.count - t.passed[p.path[f.depth]] - t.excused[p] }
	count = len(f.patterns)
	for n, passed := range t.passed {
		if passed == t.count {
			count -= n.size
		}
	}
	for p := range t.excused {
		if missesOf(p) == 0 {
			count--
		}
	}
	for i := 0; i < len(f.patterns) && len(groups) < min(count, maxRemarks); i++ {
		if p := f.patterns[i]; missesOf(p) > 0 {
			c := p.opening[f.depth]
			groups = append(groups, tallied{&group{cause: cause{pattern: p.pattern, test: c.test}, left: c.left, count: missesOf(p)}, t, p, f})
		}
	}
	return groups, count
}

// A tallied is a group whose examples, if it has a tally, are yet to be written.
type tallied struct {
	*group
	tally        *tally
	instrumented *instrumented
	fork         *fork
}

func (g tallied) writeExamples() {
	if g.tally == nil {
		return
	}
	for _, s := range g.tally.samples {
		if len(g.examples) < maxExamples && s.excuses[g.instrumented] == nil && g.fork.branches[s.answer] != g.instrumented.path[g.fork.depth] {
			g.examples = append(g.examples, miss{g.instrumented, g.instrumented.opening[g.fork.depth], s.found}.remark(s.at, s.name))
		}
	}
}

// report returns the reasons, and then where patterns fired. last are the first of lastCount further reasons.
func (f *findings) report(last []*group, lastCount int) []*ir.Diagnostic {
	var reasons, firings []tallied
	for _, g := range slices.Concat(f.groups, last) {
		if g.event == fired {
			firings = append(firings, tallied{group: g})
		} else {
			reasons = append(reasons, tallied{group: g})
		}
	}
	count := len(reasons) + lastCount - len(last)
	for at, t := range f.tallies {
		groups, n := t.nearest(at)
		reasons, count = append(reasons, groups...), count+n
	}
	slices.SortStableFunc(reasons, func(a, b tallied) int {
		return cmp.Or(cmp.Compare(a.left, b.left), cmp.Compare(a.pattern.Index, b.pattern.Index))
	})
	reasons = reasons[:min(len(reasons), maxRemarks)]

	// A pattern that is shown to miss must not seem never to have fired.
	rank := func(g tallied) int {
		if slices.ContainsFunc(reasons, func(r tallied) bool { return r.pattern == g.pattern }) {
			return 0
		}
		return 1
	}
	slices.SortFunc(firings, func(a, b tallied) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.pattern.Index, b.pattern.Index))
	})
	return append(section(reasons, count, "further reason"), section(firings[:min(len(firings), maxRemarks)], len(firings), "further firing pattern")...)
}

// section shows the first of count groups. The more there are, the fewer examples each gets.
func section(groups []tallied, count int, noun string) (remarks []*ir.Diagnostic) {
	each := max(1, maxRemarks/max(1, count))
	for _, g := range groups {
		g.writeExamples()
		shown := g.examples[:min(len(g.examples), each)]
		if more := g.count - len(shown); more > 0 && len(shown) > 0 {
			shown[len(shown)-1].Notef(source.Position{}, "likewise for %s", source.Counted(more, "more op"))
		}
		remarks = append(remarks, shown...)
	}
	if more := count - len(groups); more > 0 {
		remarks = append(remarks, leftOut(more, noun))
	}
	return remarks
}

func leftOut(count int, noun string) *ir.Diagnostic {
	return remarkf(source.Position{}, "%s left out; --explain=PATTERN shows those of one pattern", source.Counted(count, noun))
}

func (m miss) remark(at source.Position, op *ir.OpName) *ir.Diagnostic {
	nearness := fmt.Sprintf("with %d checks to go", m.left)
	if m.left == 1 {
		nearness = "by its last check"
	}
	return m.addComplaint(remarkf(at, "pattern %s does not match this '%s', %s", m.pattern, op, nearness))
}

func (m miss) addComplaint(d *ir.Diagnostic) *ir.Diagnostic {
	q := wording(m.machines.program.Origins()).questionOf(m.test, m.wanted)
	if m.found == "" {
		return d.Notef(m.test.Position(), "expected %s to %s", q.subject, q.claim)
	}
	return d.Notef(m.test.Position(), "expected %s to %s, but found %s", q.subject, q.claim, m.found)
}

// remark says which operands are in the way of a match at root, whose miss is m.
func (r reordering) remark(root *ir.Operation, m miss) *ir.Diagnostic {
	what := "the operands of " + source.Counted(len(r.swaps), "commutative op")
	if first := r.swaps[0]; len(r.swaps) == 1 && first.op == root {
		what = "its " + first.operands()
	} else if len(r.swaps) == 1 {
		what = fmt.Sprintf("the %s of one '%s'", first.operands(), first.op.Name())
	}
	d := m.addComplaint(remarkf(root.Position(), "pattern %s does not match this '%s', but would with %s swapped", r.pattern, root.Name(), what))
	for _, s := range r.swaps {
		advice := "a pattern matches its " + s.operands() + " only in the order written"
		if s.movesConstantFirst() {
			advice = "folding puts its constant last; swap the " + s.operands() + " in the pattern"
		}
		d.Notef(s.op.Position(), "this '%s' is commutative, but %s", s.op.Name(), advice)
	}
	return d
}

func (s swap) operands() string {
	if s.op.NumOperands() == 2 {
		return "operands"
	}
	return fmt.Sprintf("operands #%d and #%d", s.i, s.j)
}

func remarkf(at source.Position, format string, args ...any) *ir.Diagnostic {
	d := source.Errorf(at, format, args...)
	d.Severity = source.Remark
	return d
}
