package bytecode

import (
	"cmp"
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of [Compile].
type Options struct {
	// Observable makes matchers report their steps to [Machine.Observer]. Other
	// programs pay nothing for this. It is meant for the command's --explain.
	Observable bool
	// Threads lets a large set be compiled on more than one core. The program is the same.
	Threads bool
}

// Compile makes one program of sources, which must be verified and are left as
// they are. Each is a pdl.pattern, a module of pdl_interp with a @matcher and
// @rewriters, or a module that holds any of these. Errors are [ir.Diagnostic]s,
// joined.
//
// Among matches of equal benefit, those whose pdl.pattern has a lower integer
// attribute pdl_opt.rank come first; it is 0 by default.
func Compile(sources []*ir.Operation, natives Natives, options Options) (*Program, error) {
	return new(Compiler).Compile(sources, natives, options)
}

// A Compiler keeps its memory from one small program to the next, which saves a
// third of their time. It belongs to one goroutine. The zero Compiler is ready for use.
type Compiler struct {
	loader    loader
	generator generator
	lowering  lower.Workspace
}

// Up to fewPatterns, the memory of a Compiler is small enough to keep, and threads do not pay.
const fewPatterns = 100

// Compile is like the function of that name.
func (c *Compiler) Compile(sources []*ir.Operation, natives Natives, options Options) (*Program, error) {
	program := new(Program)
	defer func() {
		if options.Observable || len(program.patterns) > fewPatterns { // an observable program refers to its pdl_interp
			*c = Compiler{}
		}
	}()
	l, g := &c.loader, &c.generator
	*l = loader{
		Program: program, natives: natives,
		unknown: map[string]bool{}, loaded: map[*ir.Operation]*rewriter{}, records: map[*ir.Operation]*Pattern{},
	}
	for _, op := range sources {
		program.context = op.Context()
		l.collect(op)
	}
	g.reset(program, natives, l.records, options.Observable)
	var lowered function
	if len(l.fromPDL) > 0 {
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
	if len(l.fromPDL) > 0 {
		program.matchers = append(program.matchers, lowered)
	}
	program.bankSizes = g.sizes
	return program, nil
}

func (c *Compiler) handWritten(op *ir.Operation) function {
	name, _ := op.SymbolName()
	return c.generator.function(name, op.Region(0), true)
}

// lower compiles all the pdl.patterns, and returns their matcher.
func (c *Compiler) lower(options Options) function {
	l, g := &c.loader, &c.generator
	ops, rewriters := make([]*ir.Operation, len(l.fromPDL)), make([]function, len(l.fromPDL))
	for i, p := range l.fromPDL {
		ops[i], p.rewriter, l.rewriters = p.Source, &rewriters[i], append(l.rewriters, &rewriters[i])
	}
	matcher, err := c.lowering.Lower(l.context, ops, lower.Options{
		PreciseLocations: true,
		Transient:        !options.Observable,
		Threads:          options.Threads && len(ops) > fewPatterns,
		OnRewriter: func(i int, body *ir.Region) {
			if l.checkLowered(l.fromPDL[i], body); len(l.errors) == 0 {
				rewriters[i] = g.function("", body, false)
			}
		},
	})
	if err != nil {
		l.errors = append(l.errors, err)
	}
	if len(l.errors) > 0 {
		return function{}
	}

	for _, record := range matcher.Records {
		p := l.fromPDL[record.Pattern]
		l.records[record.Op], p.Root, p.rewriter.name = p, record.Root, cmp.Or(p.Name, record.Rewriter)
	}
	return g.function(pdlinterp.MatcherName, matcher.Function.Region(0), false)
}
