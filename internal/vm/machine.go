package vm

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Machine runs a program. It belongs to one goroutine.
type Machine struct {
	// Observer, if not nil, hears of each step of an [Options.Observable] program.
	Observer func(Step)

	program *Program
	banks
	cursors []word // of the loops, by depth
	users   userIndexes
	someOps []*ir.Operation // scratch

	// The call of a native that is under way.
	call  call.Call
	site  *nativeCall
	inner map[*Program]*Machine // that match subrules
	outer *call.Call            // whose subrule this machine matches, or nil

	// What the last Match found.
	root       *ir.Operation
	matches    []Match
	matchedOps []*ir.Operation
	inputs     []register // of all the matches, in saved
	saved      banks
	savedSizes bankSizes
	faulted    *Pattern // the best whose error was postponed,
	fault      error    // and that error

	// The rewrite under way.
	rewriter       *ir.Rewriter
	match          *Match
	location       ir.Location
	changed        bool
	changeListener changeListener
	inDryRun       bool
	plan           plan
	orphans        []orphan
	state          ir.OpState
	scratch        []*ir.Value
	audit          audit
}

// NewMachine returns a machine that runs p.
func (p *Program) NewMachine() *Machine {
	m := &Machine{program: p, cursors: make([]word, p.cursors)}
	if m.call = call.New(host{m}); len(p.subprograms) > 0 {
		m.inner = map[*Program]*Machine{}
	}
	m.grow(&p.bankSizes)
	for _, c := range p.presets {
		m.set(c.register, c.value)
	}
	return m
}

// A Match is one way in which a pattern applies at an op.
type Match struct {
	Pattern *Pattern
	Root    *ir.Operation
	Ops     []*ir.Operation // those whose locations are fused for new ops

	inputs []register
}

// Match returns the matches rooted at op, best first. They are valid until the
// next call of Match or the next change to the IR.
func (m *Machine) Match(op *ir.Operation) ([]Match, error) {
	m.root, m.savedSizes, m.faulted = op, bankSizes{}, nil
	m.matches, m.matchedOps, m.inputs = m.matches[:0], m.matchedOps[:0], m.inputs[:0]
	for i := range m.program.matchers {
		matcher := &m.program.matchers[i]
		m.ops[slot(matcher.params[0])] = op
		if err := m.run(matcher); err != nil {
			return nil, err
		}
	}
	if len(m.matches) > 1 {
		slices.SortStableFunc(m.matches, func(a, b Match) int { return comparePatterns(a.Pattern, b.Pattern) })
	}
	if m.faulted != nil && (len(m.matches) == 0 || comparePatterns(m.matches[0].Pattern, m.faulted) >= 0) {
		return nil, m.fault
	}
	return m.matches, nil
}

// comparePatterns puts the pattern that is tried first before the other.
func comparePatterns(a, b *Pattern) int {
	return cmp.Or(cmp.Compare(b.Benefit, a.Benefit), cmp.Compare(a.rank, b.rank))
}

// record notes a match, with a copy of the registers that its rewriter takes.
func (m *Machine) record(p *Pattern, inputs, ops []register) {
	firstInput, firstOp := len(m.inputs), len(m.matchedOps)
	for _, r := range inputs {
		m.inputs = append(m.inputs, m.savedSizes.take(bankOf(r)))
	}
	m.saved.grow(&m.savedSizes)
	for i, r := range inputs {
		m.saved.copy(m.inputs[firstInput+i], &m.banks, r)
	}
	for _, r := range ops {
		if op := m.op(r); op != nil {
			m.matchedOps = append(m.matchedOps, op)
		}
	}
	m.matches = append(m.matches, Match{p, m.root, slices.Clip(m.matchedOps[firstOp:]), m.inputs[firstInput:]})
}

// A refusal ends a rewriter before it has changed anything.
type refusal struct{ reason *ir.Diagnostic }

func (r refusal) Error() string { return r.reason.Message }

// refusef declines the match, for a reason that goes on from "as".
func refusef(at ir.Location, format string, args ...any) refusal {
	return refusal{at.Errorf(format, args...)}
}

// Rewrite applies a match, and sets r.Point to do so. If the match would leave
// invalid IR it may be declined: then nothing has changed, declined says why,
// and the next match can be tried. After an error, the IR is not fit for use.
func (m *Machine) Rewrite(r *ir.Rewriter, match *Match) (declined *ir.Diagnostic, err error) {
	m.rewriter, m.match = r, match
	err = m.rewrite()
	m.rewriter, m.match = nil, nil
	if err == nil {
		return nil, nil
	}
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.reason, nil
	}
	return nil, err
}

func (m *Machine) rewrite() (err error) {
	anchor := m.match.Root
	if m.match.Pattern.needsDryRun {
		if anchor, err = m.dryRun(); err != nil {
			return err
		}
	}
	var scratch [8]ir.Location
	locations := scratch[:0]
	for _, op := range m.match.Ops {
		locations = append(locations, op.Location())
	}
	m.rewriter.Point = ir.Before(anchor)
	m.location, m.changed, m.orphans = ir.Fuse(locations...), false, m.orphans[:0]
	if m.match.Pattern.touchesBodies {
		return m.runAudited()
	}
	if err := m.runRewriter(); err != nil {
		return err
	}
	return m.checkOrphans()
}

func (m *Machine) runRewriter() error {
	for i := range m.valueRanges {
		m.valueRanges[i].operandsOf = nil
	}
	f := m.match.Pattern.rewriter
	for i, r := range f.params {
		m.copy(r, &m.saved, m.match.inputs[i])
	}
	return m.run(f)
}

// faultf returns an error of the rewrite under way. Its message goes on from
// the pattern's name, and a note shows the op that was matched.
func (m *Machine) faultf(at ir.Location, format string, args ...any) *ir.Diagnostic {
	root := m.match.Root
	return m.match.Pattern.errorf(at, format, args...).Notef(root.Position(), "while rewriting this '%s'", root.Name())
}

// A Step is a matcher's choice of where to go. See [Options.Observable].
type Step struct {
	// Test is a predicate, a switch, a record_match, or a foreach that has ended.
	// If it was lowered, it has the location of the pdl op that asked for it.
	Test *ir.Operation
	// Successor is the index of the successor of Test that comes next.
	Successor int

	machine *Machine
}

// Handle returns what a value of the matcher, which dominates Test, stands for.
// It may be called only while the observer runs.
func (s Step) Handle(v *ir.Value) call.Handle { return s.machine.get(s.machine.program.registers[v]) }

func (m *Machine) observe(e edge) {
	if m.Observer != nil {
		m.Observer(Step{e.from, e.successor, m})
	}
}
