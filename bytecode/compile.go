package bytecode

import (
	"cmp"
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/parallel"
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
	plan      lower.Plan
	lives     liveness // of one function after another
	ahead     liveness // of the matcher of the plan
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
	if len(l.fromPDL) > 0 {
		c.lower(options)
	}
	if len(l.errors) > 0 {
		return nil, errors.Join(l.errors...)
	}

	for _, op := range l.matcherOps {
		program.matchers = append(program.matchers, c.handWritten(op))
	}
	for _, r := range l.rewriterOps {
		*r.code = c.handWritten(r.op)
		program.rewriters = append(program.rewriters, r.code)
	}
	if len(l.fromPDL) > 0 {
		program.matchers = append(program.matchers, g.function(pdlinterp.MatcherName, &c.ahead))
	}
	program.bankSizes = g.sizes
	return program, nil
}

func (c *Compiler) handWritten(op *ir.Operation) function {
	name, _ := op.SymbolName()
	return c.generator.function(name, c.lives.analyze(op.Region(0), true))
}

// lower compiles the rewriters of all the pdl.patterns, and leaves their matcher in c.ahead.
func (c *Compiler) lower(options Options) {
	l := &c.loader
	threads := options.Threads && len(l.fromPDL) > fewPatterns
	ops := make([]*ir.Operation, len(l.fromPDL))
	for i, p := range l.fromPDL {
		ops[i] = p.Source
	}
	if err := c.plan.Make(l.context, ops, lower.Options{PreciseLocations: true, BareRecords: !options.Observable, Threads: threads}); err != nil {
		for _, p := range l.fromPDL {
			l.checkPDL(p)
		}
		l.errors = append(l.errors, err)
		return
	}

	var matcher *ir.Operation
	var records []lower.Record
	parallel.Both(threads, func() { matcher, records = c.plan.Matcher(ir.Location{}) }, c.loweredRewriters)
	if len(l.errors) > 0 {
		return
	}
	parallel.Both(threads, func() { c.ahead.analyze(matcher.Region(0), false) }, func() {
		for _, record := range records {
			p := l.fromPDL[record.Pattern]
			p.Root, p.rewriter.name = record.Root, cmp.Or(p.Name, record.Rewriter)
			l.tie(p, matcher, record.Op, c.plan.Rewriter(record.Pattern))
		}
	})
}

// loweredRewriters checks each pdl.pattern and its rewriter, and generates that.
func (c *Compiler) loweredRewriters() {
	l := &c.loader
	functions := make([]function, len(l.fromPDL))
	for i, p := range l.fromPDL {
		body, before := c.plan.Rewriter(i), len(l.errors)
		if l.checkPDL(p); len(l.errors) == before {
			l.checkRewriter(p, body)
		}
		if len(l.errors) == 0 {
			functions[i] = c.generator.function("", c.lives.analyze(body, false))
			p.rewriter, l.rewriters = &functions[i], append(l.rewriters, &functions[i])
		}
	}
}
