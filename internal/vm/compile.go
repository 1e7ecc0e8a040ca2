package vm

import (
	"cmp"
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of a compilation.
type Options struct {
	// Observable makes matchers report their steps to [Machine.Observer]. Other programs pay nothing for this.
	Observable bool
	// Threads compiles many rules on two cores. The program is the same.
	Threads bool
}

// Compile makes one program of some sets of patterns. Errors are [ir.Diagnostic]s, joined.
func Compile(sets []*rule.Set, natives call.Natives, options Options) (*Program, error) {
	return new(Compiler).Compile(sets, natives, options)
}

// Observable returns a program of one of p's patterns, or of the whole matcher if
// that was written by hand, with [Options.Observable].
func (p *Program) Observable(pattern *Pattern) (*Program, error) {
	set := &rule.Set{Module: pattern.Unit()}
	if pattern.Rule != nil {
		set.Rules = append(set.Rules, pattern.Rule)
	} else {
		set.Functions = append(set.Functions, set.Module)
	}
	return Compile([]*rule.Set{set}, p.natives, Options{Observable: true})
}

// A Compiler keeps its memory from one small program to the next. It belongs to
// one goroutine. The zero Compiler is ready for use.
type Compiler struct {
	loader    loader
	generator generator
	_         parallel.Gap
	lowering  lower.Workspace
}

// Up to fewPatterns, the memory of a whole lowering is small enough to keep.
// A larger matcher is lowered case by case.
const fewPatterns = 100

// Compile is like the function of that name.
func (c *Compiler) Compile(sets []*rule.Set, natives call.Natives, options Options) (*Program, error) {
	return c.compile(sets, &Program{natives: natives, subprograms: map[*rule.Rule]*Program{}}, options)
}

func (c *Compiler) compile(sets []*rule.Set, program *Program, options Options) (*Program, error) {
	defer func() {
		if len(program.patterns) > fewPatterns || options.Observable { // which refers to its lowering
			*c = Compiler{}
		}
	}()
	l, g := &c.loader, &c.generator
	*l = loader{Program: program, unknown: map[string]bool{}, loaded: map[*ir.Operation]*rewriter{}, records: map[*ir.Operation]*Pattern{}}
	for _, set := range sets {
		program.context = set.Module.Context()
		l.collect(set)
	}
	g.reset(program, l.records, options.Observable)
	var lowered function
	if len(l.fromRules) > 0 {
		lowered = c.lower(options)
	}
	if len(l.errors) > 0 {
		return nil, errors.Join(l.errors...)
	}

	for _, r := range l.rewriterOps { // first, as a record_match asks what its rewriter removes
		*r.code = c.handWritten(r.op)
		program.rewriters = append(program.rewriters, r.code)
	}
	for _, op := range l.matcherOps {
		program.matchers = append(program.matchers, c.handWritten(op))
	}
	if len(l.fromRules) > 0 {
		program.matchers = append(program.matchers, lowered)
	}
	if program.bankSizes = g.sizes; !options.Observable {
		program.origins = nil // which would keep the whole lowering alive
	}
	return program, nil
}

func (c *Compiler) handWritten(op *ir.Operation) function {
	name, _ := op.SymbolName()
	return c.generator.function(name, op.Region(0), true)
}

// lower compiles all the rules, and returns their matcher.
func (c *Compiler) lower(options Options) function {
	l, g := &c.loader, &c.generator
	rules, rewriters := make([]*rule.Rule, len(l.fromRules)), make([]function, len(l.fromRules))
	g.reserve(len(rules))
	for i, p := range l.fromRules {
		rules[i], p.rewriter, l.rewriters = p.Rule, &rewriters[i], append(l.rewriters, &rewriters[i])
	}
	lowering := lower.Options{
		PreciseLocations: true,
		Threads:          options.Threads,
		OmitImplied:      !options.Observable,
		OnRewriter: func(i int, body *ir.Region) {
			if l.checkLowered(l.fromRules[i], body); len(l.errors) == 0 {
				rewriters[i] = g.function("", body, false)
			}
		},
	}
	var byName dispatch
	if len(rules) > fewPatterns && !options.Observable {
		lowering.OnCase = func(name ir.Attribute, matcher lower.Matcher) {
			if len(l.errors) == 0 {
				g.addCase(&byName, name, l.link(matcher))
			}
		}
	}

	matcher, err := c.lowering.Lower(l.context, rules, lowering)
	if err != nil {
		l.errors = append(l.errors, err)
	}
	switch {
	case len(l.errors) > 0:
		return function{}
	case matcher.Function == nil:
		return g.dispatch(&byName)
	}
	return g.function(pdlinterp.MatcherName, l.link(matcher), false)
}

// link ties the ops of a lowered matcher to its patterns and their calls, and returns its body.
func (l *loader) link(matcher lower.Matcher) *ir.Region {
	for _, record := range matcher.Records {
		p := l.fromRules[record.Rule]
		l.records[record.Op], p.Root, p.rewriter.name = p, record.Root, cmp.Or(p.Name, record.Rewriter)
	}
	l.origins = matcher.Calls
	return matcher.Function.Region(0)
}

// compileSubrule makes the program that a constraint may run.
func (l *loader) compileSubrule(r *rule.Rule) {
	if l.subprograms[r] != nil {
		return
	}
	set := &rule.Set{Module: r.Source, Rules: []*rule.Rule{r}}
	program, err := new(Compiler).compile([]*rule.Set{set}, &Program{natives: l.natives, subprograms: l.subprograms}, Options{})
	if l.subprograms[r] = program; err != nil {
		l.errors = append(l.errors, err)
	}
}
