package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Host gives a driver the patterns that a project's C++ has gathered. Their faults are fatal.
//
// As in MLIR, DRR rules take turns with the patterns written by hand. So each is a program
// of its own, which is compiled when an op of its root is first met.
type Host struct {
	build     *load.Build
	rules     map[*load.Rule]driver.Hosted
	programs  map[string]*vm.Program      // by the addresses of their parts
	canonical map[string]*HostedSet       // by the name of a dialect
	owners    map[string][]*canonicalizer // likewise
}

// A HostedSet is a RewritePatternSet, ready for a driver.
type HostedSet struct {
	Context  *ir.Context
	Patterns *driver.Patterns
	PDLL     *vm.Program // may be nil
	// Written has the patterns that are C++, and Rules those that are DRR.
	Written []driver.Hosted
	Rules   []*load.Rule

	host   *Host
	hosted []driver.Hosted // all but those of PDLL, in order
	pdll   []*load.Program
}

func newHost(build *load.Build) *Host {
	return &Host{build: build, rules: map[*load.Rule]driver.Hosted{}, programs: map[string]*vm.Program{}, canonical: map[string]*HostedSet{},
		owners: map[string][]*canonicalizer{}}
}

// Patterns returns those of a FrozenRewritePatternSet.
func (h *Host) Patterns(c *ir.Context, frozen *api.PatternSet) *HostedSet {
	s := &HostedSet{Context: c, host: h}
	s.add(frozen)
	s.PDLL = h.compile(s.pdll)
	filter := Filter{Enable: frozen.Enabled, Disable: frozen.Disabled}
	s.Patterns = driver.NewPatterns(driver.Sources{Hosted: s.hosted, Program: (*bytecode.Program)(s.PDLL), Keep: filter.KeepsClass})
	return s
}

// Canonical returns the canonicalization patterns of all dialects, built in or not.
func (h *Host) Canonical(c *ir.Context, filter Filter) *HostedSet {
	s := &HostedSet{Context: c, host: h}
	for i := 0; i < len(c.Dialects()); i++ { // whose patterns may name others
		own := h.canonicalOf(c, c.Dialects()[i].Name)
		s.Written, s.Rules, s.pdll = append(s.Written, own.Written...), append(s.Rules, own.Rules...), append(s.pdll, own.pdll...)
	}
	s.PDLL = h.compile(s.pdll)
	s.Patterns = driver.NewPatterns(driver.Sources{
		Canonical: true, Program: (*bytecode.Program)(s.PDLL), Keep: filter.KeepsClass,
		HostedOf: func(d *ir.Dialect) []driver.Hosted { return h.canonicalOf(c, d.Name).hosted },
	})
	return s
}

// canonicalOf gathers the patterns of a dialect and its ops, if it is a project's.
func (h *Host) canonicalOf(c *ir.Context, dialect string) *HostedSet {
	if h.canonical[dialect] == nil {
		s := &HostedSet{Context: c, host: h}
		for _, each := range h.canonicalizers(dialect) {
			s.addCanonicalizer(dialect, each)
		}
		h.canonical[dialect] = s
	}
	return h.canonical[dialect]
}

func (h *Host) canonicalizers(dialect string) []*canonicalizer {
	all, known := h.owners[dialect]
	if !known {
		for _, each := range h.build.Canonicalizers(dialect) {
			all = append(all, &canonicalizer{each.Op, sync.OnceValues(func() (*api.PatternSet, error) { return h.build.Populate(each.Code) })})
		}
		h.owners[dialect] = all
	}
	return all
}

// A canonicalizer gives the patterns of an op, or if that is "", of a dialect.
type canonicalizer struct {
	op       string
	patterns func() (*api.PatternSet, error)
}

// addCanonicalizers adds the canonicalization patterns that an op has in C++, or those of a dialect itself.
func (s *HostedSet) addCanonicalizers(owner string) {
	dialect, _, _ := strings.Cut(owner, ".")
	for _, each := range s.host.canonicalizers(dialect) {
		if cmp.Or(each.op, dialect) == owner {
			s.addCanonicalizer(dialect, each)
		}
	}
}

// addCanonicalizer adds patterns. If they cannot be gathered, it is a fault to meet the op that has them.
func (s *HostedSet) addCanonicalizer(dialect string, c *canonicalizer) {
	frozen, err := c.patterns()
	if err == nil {
		s.add(frozen)
		return
	}
	s.hosted = append(s.hosted, driver.Hosted{Name: cmp.Or(c.op, dialect), Root: c.op, Benefit: impossibleBenefit, Matches: func(op *ir.Operation) bool {
		if op.Name().Namespace() == dialect {
			api.Abort(err, op.Position(), "the canonicalization patterns of '"+cmp.Or(c.op, dialect)+"'", "")
		}
		return false
	}})
}

// impossibleBenefit is greater than that of any pattern.
const impossibleBenefit = 1 << 16

func (s *HostedSet) add(frozen *api.PatternSet) {
	s.hosted = slices.Grow(s.hosted, len(frozen.Entries))
	for _, e := range frozen.Entries {
		switch {
		case e.Written != nil:
			s.Written = append(s.Written, written(e.Written))
			s.hosted = append(s.hosted, s.Written[len(s.Written)-1])
		case e.Canonical != "":
			s.addBuiltin(e.Canonical)
			s.addCanonicalizers(e.Canonical)
		case strings.HasSuffix(e.File, ".pdll"):
			s.pdll = append(s.pdll, s.host.build.PDLL(e.File))
		default:
			for _, r := range s.host.build.Rules(e.File) {
				if e.Rule == "" || e.Rule == r.Name {
					s.Rules, s.hosted = append(s.Rules, r), append(s.hosted, s.host.rule(r))
				}
			}
		}
	}
}

// addBuiltin adds the canonicalization patterns that an op has in Go, or those of a dialect itself.
func (s *HostedSet) addBuiltin(owner string) {
	add := func(patterns []ir.Pattern, root string) {
		for _, p := range patterns {
			s.hosted = append(s.hosted, driver.Hosted{Name: p.Name, Label: p.Name, Root: cmp.Or(p.Root, root), Benefit: p.Benefit,
				Rewrite: func(r *ir.Rewriter, op *ir.Operation) (bool, *ir.Diagnostic) { return p.Rewrite(r, op), nil }})
		}
	}
	if strings.Contains(owner, ".") {
		if def := s.Context.OpName(owner).Def(); def != nil && def.Canonicalize != nil {
			add(def.Canonicalize(), owner)
		}
	} else if d := s.Context.Dialect(owner); d != nil && d.Canonicalize != nil {
		for _, other := range s.Context.Dialects() {
			for _, def := range other.Ops {
				add(d.Canonicalize(def), def.Name)
			}
		}
	}
}

func written(p *api.Pattern) driver.Hosted {
	h := driver.Hosted{Name: p.Name, Label: p.Name, Root: p.Root, Benefit: p.Benefit}
	if p.At.File != nil {
		h.Location = asm.OriginOf(p.At.File).At(p.At.Offset())
	}
	if p.ChoosesRoots {
		isRoot := map[*ir.OpName]bool{}
		h.Matches = func(op *ir.Operation) bool {
			if _, known := isRoot[op.Name()]; !known {
				isRoot[op.Name()] = p.IsRoot(op)
			}
			return isRoot[op.Name()]
		}
	}
	h.Rewrite = func(r *ir.Rewriter, op *ir.Operation) (bool, *ir.Diagnostic) {
		applied, reason := p.Rewrite(r, op)
		if applied || reason == "" {
			return applied, nil
		}
		return false, &ir.Diagnostic{Pos: p.At, Message: reason}
	}
	return h
}

func (h *Host) rule(r *load.Rule) driver.Hosted {
	if known, ok := h.rules[r]; ok {
		return known
	}
	var machine *vm.Machine
	var matches []vm.Match
	hosted := driver.Hosted{Name: r.Name, Label: "@" + r.Name, Location: r.Location, Root: r.Root, Benefit: r.Benefit}
	if r.Name == "" {
		hosted.Label = "at " + r.Location.Position().String()
	}
	hosted.Matches = func(op *ir.Operation) bool {
		if machine == nil {
			machine = h.compile([]*load.Program{r.Program()}).NewMachine()
		}
		var err error
		matches, err = machine.Match(op)
		abortOn(err)
		return len(matches) > 0
	}
	hosted.Rewrite = func(w *ir.Rewriter, op *ir.Operation) (applied bool, reason *ir.Diagnostic) {
		if lacks := r.Program().Unsupported; lacks != nil {
			api.Abort(lacks, op.Position(), "the rewrite of this '"+op.Name().String()+"'", "")
		}
		for i := 0; i < len(matches) && !applied; i++ {
			var err error
			reason, err = machine.Rewrite(w, &matches[i])
			abortOn(err)
			applied = reason == nil
		}
		return applied, reason
	}
	h.rules[r] = hosted
	return hosted
}

func abortOn(err error) {
	if err != nil {
		panic(&source.Fatal{Err: err})
	}
}

// compile returns one program of several, or nil of none.
func (h *Host) compile(parts []*load.Program) *vm.Program {
	var key strings.Builder
	var sets []*rule.Set
	for _, p := range parts {
		if !slices.Contains(sets, p.Set) {
			fmt.Fprintf(&key, "%p", p)
			sets = append(sets, p.Set)
		}
	}
	if sets != nil && h.programs[key.String()] == nil {
		natives := parts[0].Natives
		for _, p := range parts[1:] {
			natives = natives.With(p.Natives)
		}
		program, err := new(vm.Compiler).Compile(sets, natives, vm.Options{})
		abortOn(err)
		h.programs[key.String()] = program
	}
	return h.programs[key.String()]
}

// RuleProgram returns the DRR rules of s as one program, to be explained: all, or those of a name if that is not "". It may be nil.
func (s *HostedSet) RuleProgram(name string) *vm.Program {
	var parts []*load.Program
	for _, r := range s.Rules {
		if name == "" || name == r.Name {
			parts = append(parts, r.Program())
		}
	}
	return s.host.compile(parts)
}
