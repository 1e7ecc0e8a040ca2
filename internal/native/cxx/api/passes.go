package api

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Engine runs the drivers and pipelines that a pass asks for. What goes wrong in them is fatal.
type Engine interface {
	ApplyToRegions(set *PatternSet, config GreedyConfig, regions []*ir.Region) Outcome
	ApplyToOps(set *PatternSet, config GreedyConfig, ops []*ir.Operation) Outcome
	ApplyByWalk(set *PatternSet, op *ir.Operation)
	// RunPipeline reports whether all passes succeeded.
	RunPipeline(p *Pipeline, op *ir.Operation) bool
}

// Passes is the way from Go to the passes and patterns of a project.
type Passes struct {
	library *Library
	// classOf finds the class of the pass that a record describes.
	classOf func(record string) (PassClass, error)
	engine  Engine // of the pass that is running, or nil
	makers  map[maker]*Hook
	options []PassOption // of the pass that is being described

	isRoot, rewrite, title, summary, anchor, describe, set, runsOn, initialize, run *Hook
}

// A PassClass says how to make a pass.
type PassClass struct {
	Namespace string
	Unit      *check.Unit // that sees it; may be nil
	// Create is an expression that gives a pointer to a new one. WithOptions, which may be "", is one
	// that takes the struct to which `options` points.
	Create, WithOptions string
}

type maker struct {
	PassClass
	takesOptions bool
}

// OpenPasses lets the code of l use patterns and passes.
func (l *Library) OpenPasses(classOf func(record string) (PassClass, error)) *Passes {
	const pattern, pass, op = "const ::mlir::RewritePattern *self", "::mlir::Pass *self", "::mlir::Operation *op"
	hook := func(result, value string, params ...string) *Hook {
		return &Hook{Params: params, Result: result, Body: "return " + value + ";"}
	}
	l.Passes = &Passes{
		library: l, classOf: classOf, makers: map[maker]*Hook{},
		isRoot:     hook("bool", "self->isRoot_(op)", pattern, op),
		rewrite:    hook("bool", "self->matchAndRewrite(op, ::pdl::rewriter()).succeeded()", pattern, op),
		title:      hook("::llvm::StringRef", "self->getName()", pass),
		summary:    hook("::llvm::StringRef", "self->getDescription()", pass),
		anchor:     hook("::llvm::StringRef", "self->anchor_", pass),
		describe:   hook("void", "self->describeOptions_()", pass),
		set:        hook("bool", "self->set_(i, values)", pass, "unsigned i", "::llvm::ArrayRef<::llvm::StringRef> values"),
		runsOn:     hook("bool", "self->runsOn_(op)", pass, op),
		initialize: hook("bool", "self->initialize(::pdl::context()).succeeded()", pass),
		run:        hook("bool", "self->run_(op)", pass, op),
	}
	return l.Passes
}

func (r *Run) openPasses() *Passes {
	if r.Passes == nil {
		run.Failf("'%s' needs --project", r.thread.Callee())
	}
	return r.Passes
}

func (r *Run) engine() Engine {
	if r.changer(); r.openPasses().engine == nil {
		run.Failf("'%s' is called outside a pass", r.thread.Callee())
	}
	return r.Passes.engine
}

// With runs work, in which code may use an engine, and its diagnostics go to report.
func (p *Passes) With(engine Engine, report func(*ir.Diagnostic), work func()) {
	outer, outerReport := p.engine, p.library.Report
	defer func() { p.engine, p.library.Report = outer, outerReport }()
	p.engine, p.library.Report = engine, report
	work()
}

// Populate returns the patterns that statements add to a RewritePatternSet named patterns.
func (p *Passes) Populate(statements string) (set *PatternSet, err error) {
	hook := Hook{Result: "::mlir::FrozenRewritePatternSet", Body: "::mlir::RewritePatternSet patterns(::pdl::context());\n" + statements + "\nreturn ::std::move(patterns);"}
	r := p.library.NewRun()
	defer r.Release()
	err = r.try(func(r *Run) { set = setOf(hook.Call(r)) })
	return set, err
}

// A Pass is an object of a class of pass. A fault in any of its methods is fatal.
type Pass struct {
	Title, Summary string
	Anchor         string // the only op that it runs on, or ""
	Options        []PassOption

	passes *Passes
	object cell
}

// A PassOption describes an Option or a ListOption.
type PassOption struct {
	Name, Help string
	Kind       string // "bool", "int", "uint", "number", "string", or the choices as "a|b"
	IsList     bool
}

// New makes a pass, which goes by name in an error.
func (p *Passes) New(name string, class PassClass) (pass *Pass) {
	p.library.Insist(source.Position{}, "the constructor of the pass --"+name, "", func(r *Run) { pass = p.wrap(r, p.create(r, class, cell{})) })
	return pass
}

func (p *Passes) create(r *Run, class PassClass, options cell) cell {
	m := maker{class, options.P != nil}
	if p.makers[m] == nil {
		code := class.Create
		if m.takesOptions {
			code = class.WithOptions
		}
		p.makers[m] = &Hook{Namespace: class.Namespace, Params: []string{"void *options"}, Result: "::mlir::Pass *", Body: "return " + code + ";"}
		if class.Unit != nil {
			p.makers[m].Includes = []*check.Unit{class.Unit}
		}
	}
	return p.makers[m].Call(r, options)
}

func (p *Passes) wrap(r *Run, object cell) *Pass {
	text := func(h *Hook) string { return Decode[string](r, h.Call(r, object)) }
	p.options = nil
	p.describe.Call(r, object)
	return &Pass{passes: p, object: object, Options: p.options, Title: withoutNamespaces(text(p.title)), Summary: text(p.summary), Anchor: text(p.anchor)}
}

// holds calls a method that gives a bool. op, which may be nil, is what the pass runs on.
func (p *Pass) holds(h *Hook, op *ir.Operation, args func(*Run) []cell) (holds bool) {
	var at source.Position
	if op != nil {
		at = op.Position()
	}
	p.passes.library.Insist(at, "the pass "+p.Title, "", func(r *Run) {
		r.Rewriter = ir.NewRewriter(r.Context)
		holds = h.Call(r, append([]cell{p.object}, args(r)...)...).N != 0
	})
	return holds
}

// Set gives option i a value, or more values if it is a list. It reports whether they could be read.
func (p *Pass) Set(i int, values []string) bool {
	return p.holds(p.passes.set, nil, func(r *Run) []cell { return []cell{run.Int(int64(i)), ViewOf(r, values)} })
}

// RunsOn reports whether op has the interface that the pass needs, if any.
func (p *Pass) RunsOn(op *ir.Operation) bool {
	return p.holds(p.passes.runsOn, op, func(r *Run) []cell { return []cell{Encode(r, op)} })
}

// Initialize is called once, before the first run, and reports success.
func (p *Pass) Initialize(op *ir.Operation) bool {
	return p.holds(p.passes.initialize, op, func(*Run) []cell { return nil })
}

// Run is runOnOperation. It is false after signalPassFailure.
func (p *Pass) Run(op *ir.Operation) bool {
	return p.holds(p.passes.run, op, func(r *Run) []cell { return []cell{Encode(r, op)} })
}

// A Pipeline is an OpPassManager.
type Pipeline struct {
	Anchor          string // or "any"
	NestsImplicitly bool
	Steps           []Step
}

// A Step is a pass of a project, a pipeline for the ops inside, or else a built-in pass.
type Step struct {
	Pass          *Pass
	Nested        *Pipeline
	Name, Options string
}
