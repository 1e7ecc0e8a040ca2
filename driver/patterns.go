package driver

import (
	"cmp"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Pattern describes one pattern of a set. Its fields are for reading only.
type Pattern struct {
	Name    string
	Benefit int
	Index   int // among the patterns of the program; -1 if it is not one of those

	compiled *vm.Pattern
	rewrite  func(*ir.Rewriter, *ir.Operation) bool
	hosted   *Hosted
}

// String names the pattern in a message.
func (p *Pattern) String() string {
	if p.compiled != nil {
		return p.compiled.String()
	} else if p.hosted != nil {
		return p.hosted.Label
	}
	return p.Name
}

// Location returns where the pattern was written, which is unknown for one in Go.
func (p *Pattern) Location() ir.Location {
	if p.compiled != nil {
		return p.compiled.Location
	} else if p.hosted != nil {
		return p.hosted.Location
	}
	return ir.Location{}
}

// Sources are what a set of patterns is made of. Any may be missing.
type Sources struct {
	Program *bytecode.Program
	Go      []ir.Pattern
	Hosted  []Hosted
	// Canonical adds the canonicalization patterns of each dialect that the context has named.
	Canonical bool
	// HostedOf, if not nil, gives those that are hosted. It is called once for a dialect.
	HostedOf func(*ir.Dialect) []Hosted
	// Keep, if not nil, chooses among them all by name.
	Keep func(name string) bool
}

// Patterns is an immutable set of patterns. Those of greater benefit are tried
// first. Among equals, Go and hosted patterns for the op's name come first, then those for
// any op, then the program's.
type Patterns struct {
	sources  Sources
	written  []*Pattern // by index in sources.Go; nil if not kept
	compiled []*Pattern // by index in the program; nil if not kept
	hosted   []*Pattern
	ofHosts  sync.Map // from *ir.Dialect to []*Pattern
	byRoot   sync.Map // from root to []*Pattern, filled on demand
	ofOps    sync.Map // from *ir.Dialect to its opPatterns
}

// A root is the name of an op, at a time when its context has built so many dialects.
// Each further one may bring canonicalization patterns for the op.
type root struct {
	name     *ir.OpName
	dialects int
}

// NewPatterns returns the set of the patterns in sources.
func NewPatterns(sources Sources) *Patterns {
	sources.Go = slices.Clone(sources.Go)
	s := &Patterns{sources: sources}
	s.hosted = s.fromHosted(slices.Clone(sources.Hosted))
	for _, p := range sources.Go {
		s.written = append(s.written, s.fromGo(p))
	}
	if sources.Program != nil {
		compiled := (*vm.Program)(sources.Program).Patterns()
		all := make([]Pattern, len(compiled))
		s.compiled = make([]*Pattern, len(compiled))
		for i, p := range compiled {
			all[i] = Pattern{Name: p.Name, Benefit: p.Benefit, Index: p.Index, compiled: p}
			s.compiled[i] = s.keep(&all[i])
		}
	}
	return s
}

// All returns the patterns that were given in Go, those that are hosted, and then the program's, but not the canonical ones.
func (s *Patterns) All() []*Pattern {
	return withoutNil(slices.Concat(s.written, s.hosted, s.compiled))
}

func withoutNil(patterns []*Pattern) []*Pattern {
	return slices.DeleteFunc(patterns, func(p *Pattern) bool { return p == nil })
}

func (s *Patterns) fromGo(p ir.Pattern) *Pattern {
	return s.keep(&Pattern{Name: p.Name, Benefit: p.Benefit, Index: -1, rewrite: p.Rewrite})
}

func (s *Patterns) keep(p *Pattern) *Pattern {
	if s.sources.Keep != nil && !s.sources.Keep(p.Name) {
		return nil
	}
	return p
}

// rootedAt returns the Go patterns to try on ops of a name, best first. It is never nil.
func (s *Patterns) rootedAt(name *ir.OpName, dialects []*ir.Dialect) []*Pattern {
	key := root{name, len(dialects)}
	if known, ok := s.byRoot.Load(key); ok {
		return known.([]*Pattern)
	}
	patterns := []*Pattern{}
	if def := name.Def(); def != nil {
		for _, p := range s.canonical(def, dialects) {
			patterns = append(patterns, s.fromGo(p))
		}
	}
	specific, general := s.hostedAt(name, dialects)
	patterns = append(patterns, specific...)
	for _, root := range []string{name.String(), ""} {
		for i, p := range s.sources.Go {
			if p.Root == root {
				patterns = append(patterns, s.written[i])
			}
		}
	}
	patterns = withoutNil(append(patterns, general...))
	slices.SortStableFunc(patterns, func(a, b *Pattern) int { return cmp.Compare(b.Benefit, a.Benefit) })
	known, _ := s.byRoot.LoadOrStore(key, patterns)
	return known.([]*Pattern)
}

// A matcher is one goroutine's view of a set of patterns.
type matcher struct {
	set     *Patterns
	machine *vm.Machine  // nil without a program
	byRoot  [][]*Pattern // by index of the op's name; nil until it is met

	dialects []*ir.Dialect // whose canonicalization patterns byRoot has
}

func newMatcher(set *Patterns) matcher {
	if set == nil {
		set = NewPatterns(Sources{})
	}
	m := matcher{set: set}
	if len(set.compiled) > 0 {
		m.machine = (*vm.Program)(set.sources.Program).NewMachine()
	}
	return m
}

func (m *matcher) track(on bool) {
	if m.machine != nil {
		m.machine.Track(on)
	}
}

func (m *matcher) changed(op *ir.Operation) {
	if m.machine != nil {
		m.machine.Changed(op)
	}
}

func (m *matcher) rootedAt(name *ir.OpName) []*Pattern {
	if len(m.set.written)+len(m.set.hosted) == 0 && !m.set.sources.Canonical {
		return nil
	}
	if built := name.Context().Dialects(); m.set.sources.Canonical && len(built) != len(m.dialects) {
		m.dialects = built
		clear(m.byRoot)
	}
	i := name.Index()
	if i >= len(m.byRoot) {
		m.byRoot = append(m.byRoot, make([][]*Pattern, i+1-len(m.byRoot))...)
	}
	if m.byRoot[i] == nil {
		m.byRoot[i] = m.set.rootedAt(name, m.dialects)
	}
	return m.byRoot[i]
}

// rewrite applies the best pattern that applies to op and returns it, or nil.
func (d *Driver) rewrite(op *ir.Operation) *Pattern {
	written := d.matcher.rootedAt(op.Name())
	var matches []vm.Match
	if d.matcher.machine != nil {
		var err error
		if matches, err = d.matcher.machine.Match(op); err != nil {
			d.fail(Failed, err)
		}
	}
	for len(written)+len(matches) > 0 && d.err == nil {
		var p *Pattern
		var match *vm.Match
		if len(matches) == 0 || len(written) > 0 && written[0].Benefit >= matches[0].Pattern.Benefit {
			p, written = written[0], written[1:]
		} else {
			match, matches = &matches[0], matches[1:]
			p = d.matcher.set.compiled[match.Pattern.Index]
		}
		if p != nil && d.try(p, op, match) {
			d.askJudges()
			d.observeOutranked(op, p, matches)
			return p
		}
	}
	return nil
}

// try reports whether p rewrote op. match is nil unless p is compiled.
func (d *Driver) try(p *Pattern, op *ir.Operation, match *vm.Match) (applied bool) {
	if p.hosted != nil && p.hosted.Matches != nil && !p.hosted.Matches(op) {
		return false
	}
	d.observe(Trying, op, p)
	var reason *ir.Diagnostic
	if p.hosted != nil {
		d.rewriter.Point = ir.Before(op)
		applied, reason = p.hosted.Rewrite(d.rewriter, op)
		applied = applied || op.Erased() // whatever it says, no other pattern may see op
	} else if match == nil {
		d.rewriter.Point = ir.Before(op)
		applied = p.rewrite(d.rewriter, op)
	} else {
		var err error
		if reason, err = d.matcher.machine.Rewrite(d.rewriter, match); err != nil {
			d.fail(Failed, err)
			return false
		}
		applied = reason == nil
	}
	for _, o := range d.config.Observers {
		if applied {
			o.Observe(Event{Kind: Applied, Op: op, Pattern: p})
		} else {
			o.Observe(Event{Kind: Declined, Op: op, Pattern: p, Reason: reason})
		}
	}
	return applied
}

func (d *Driver) observeOutranked(op *ir.Operation, winner *Pattern, rest []vm.Match) {
	for i := 0; i < len(rest) && len(d.config.Observers) > 0; i++ {
		if p := d.matcher.set.compiled[rest[i].Pattern.Index]; p != nil && p != winner {
			d.observe(Outranked, op, p)
		}
	}
}
