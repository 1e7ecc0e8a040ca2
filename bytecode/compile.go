package bytecode

import (
	"errors"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/parallel"
	"github.com/pdl-opt/pdl-opt/internal/source"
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
	w := workspaces.Get().(*workspace)
	l := loader{
		Program: new(Program), workspace: w, natives: natives, unknown: map[string]bool{},
		records: map[*ir.Operation]*Pattern{}, fromPDL: map[*ir.Operation]*Pattern{},
		callees: map[*ir.Operation]*ir.Operation{}, loaded: map[*ir.Operation]*rewriter{},
	}
	for _, op := range sources {
		l.context = op.Context()
		l.collect(op)
	}
	if len(l.pdlPatterns) > 0 {
		l.lower(options.Threads && len(l.pdlPatterns) > fewPatterns)
	}
	if len(l.errors) > 0 {
		return nil, errors.Join(l.errors...)
	}

	g := generator{
		Program: l.Program, allocator: &w.allocator, fixups: w.fixups, natives: natives, observable: options.Observable, records: l.records, lowered: l.lowered,
		constants: map[constantKey]register{}, nameIndex: map[string]word{}, attrIndex: map[string]word{},
	}
	if options.Observable {
		g.registers = map[*ir.Value]register{}
	}
	for _, op := range l.matcherOps {
		g.matchers = append(g.matchers, g.function(op))
	}
	for _, r := range l.rewriterOps {
		*r.code = g.function(r.op)
		g.rewriters = append(g.rewriters, r.code)
	}
	for _, p := range g.patterns {
		if p.Name != "" && p.rewriter != nil { // which the lowering does not name after it
			p.rewriter.name = p.Name
		}
	}
	g.bankSizes = g.sizes
	if !options.Observable && len(g.patterns) <= fewPatterns { // an observable program refers to its pdl_interp
		w.fixups = g.fixups
		w.allocator.reset()
		workspaces.Put(w)
	}
	return g.Program, nil
}

// A workspace is memory that only compiling needs. A file of tests compiles
// thousands of small programs, which would spend a third of their time allocating it.
type workspace struct {
	lowering  lower.Workspace
	allocator allocator
	fixups    []fixup
}

// workspaces holds spare memory, never state: a workspace is reset between
// uses, and no program refers to one that is put back.
var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Up to fewPatterns, a workspace is small enough to keep and threads do not pay.
const fewPatterns = 100

// A loader finds the patterns and functions in the sources, and checks them.
type loader struct {
	*Program
	workspace *workspace
	natives   Natives
	errors    []error
	unknown   map[string]bool // the natives that were reported missing

	pdlPatterns []*ir.Operation
	lowered     *ir.Operation
	matcherOps  []*ir.Operation
	rewriterOps []*rewriter
	symbols     ir.SymbolTables

	records map[*ir.Operation]*Pattern      // by record_match
	fromPDL map[*ir.Operation]*Pattern      // by pdl.pattern
	callees map[*ir.Operation]*ir.Operation // the rewriter of each record_match that was lowered
	loaded  map[*ir.Operation]*rewriter     // by function
}

// A rewriter is a function that some record_match names.
type rewriter struct {
	op       *ir.Operation
	code     *function
	patterns []*Pattern // written in pdl_interp, that end in it
}

func (l *loader) report(d *ir.Diagnostic) { l.errors = append(l.errors, d) }

func (l *loader) collect(op *ir.Operation) {
	name, _ := op.SymbolName()
	switch {
	case op.Is("pdl.pattern"):
		l.addPDL(op, name)
	case op.Is("pdl_interp.func") && name == "matcher":
		if l.checkFunction(op, true) {
			l.addMatcher(op)
		}
	case op.Is("pdl_interp.func"):
		if parent, _ := op.Parent().SymbolName(); parent != "rewriters" && l.symbols.Lookup(op.Parent(), "matcher") == nil {
			l.report(op.PlainErrorf("@%s is never run: patterns in pdl_interp start at a function named @matcher", name))
		}
	case op.Is("builtin.module"):
		for inner := range op.Region(0).Entry().Ops() {
			l.collect(inner)
		}
	}
}

func (l *loader) addPattern(source *ir.Operation, name string) *Pattern {
	p := &Pattern{Index: len(l.patterns), Name: name, Benefit: benefitOf(source), Location: source.Location(), Source: source}
	l.patterns = append(l.patterns, p)
	return p
}

func benefitOf(op *ir.Operation) int { return int(ir.AttrAs[*ir.IntegerAttr](op, "benefit").Int64()) }

func (l *loader) addPDL(op *ir.Operation, name string) {
	p := l.addPattern(op, name)
	if rank := ir.AttrAs[*ir.IntegerAttr](op, pdl.RankAttr); rank != nil {
		p.rank = rank.Int64()
	}
	p.forcedRoot = pdl.Body(op).Last().Named("root") != nil
	l.pdlPatterns, l.fromPDL[op] = append(l.pdlPatterns, op), p
	l.checkPDL(p)
}

// lower turns all the pdl.patterns into one matcher.
func (l *loader) lower(threads bool) {
	if len(l.errors) > 0 {
		return
	}
	module, err := l.workspace.lowering.Patterns(l.context, l.pdlPatterns, lower.Options{
		PreciseLocations: true,
		Threads:          threads,
		OnRewriter: func(function, record, pattern *ir.Operation) {
			l.records[record], l.callees[record] = l.fromPDL[pattern], function
		},
	})
	if err != nil {
		l.errors = append(l.errors, err)
		return
	}
	l.lowered = module
	matcher := module.Region(0).Entry().First()
	parallel.Both(threads,
		func() { l.addMatcher(matcher) },
		func() { l.workspace.allocator.analyze(matcher.Region(0), false) })
}

func (l *loader) addMatcher(matcher *ir.Operation) {
	l.matcherOps = append(l.matcherOps, matcher)
	matcher.Walk(func(op *ir.Operation) bool {
		if op.Is("pdl_interp.record_match") {
			l.addRecord(matcher, op)
		}
		return true
	})
}

// addRecord ties a record_match to its pattern, and the pattern to its rewriter.
func (l *loader) addRecord(matcher, record *ir.Operation) {
	p, callee := l.records[record], l.callees[record]
	lowered := callee != nil
	if !lowered {
		if callee = l.findRewriter(matcher, record); callee == nil {
			return
		}
	}
	r, seen := l.loaded[callee]
	if !seen {
		r = &rewriter{op: callee, code: new(function)}
		l.loaded[callee], l.rewriterOps = r, append(l.rewriterOps, r)
	}
	if !lowered {
		p = l.patternOf(record, r)
	}
	if !seen && (lowered || l.checkFunction(callee, false)) {
		l.checkRewriter(p, callee)
	}
	l.records[record], p.rewriter, p.Root = p, r.code, rootOf(record)
	p.needsRehearsal = p.needsRehearsal || needsRehearsal(matcher, record, callee)
}

// patternOf returns the pattern of a record_match that was written by hand.
// Those that agree in rewriter, root and benefit are one pattern.
func (l *loader) patternOf(record *ir.Operation, r *rewriter) *Pattern {
	for _, p := range r.patterns {
		if p.Root == rootOf(record) && p.Benefit == benefitOf(record) {
			return p
		}
	}
	name, _ := r.op.SymbolName()
	p := l.addPattern(record, name)
	r.patterns = append(r.patterns, p)
	return p
}

func rootOf(record *ir.Operation) string {
	if root := ir.AttrAs[*ir.StringAttr](record, "rootKind"); root != nil {
		return root.Value
	}
	return ""
}

// findRewriter returns the function that a record_match names, if it can take
// the inputs. As in MLIR, only the last part of the name counts.
func (l *loader) findRewriter(matcher, record *ir.Operation) *ir.Operation {
	name := ir.AttrAs[*ir.SymbolRefAttr](record, "rewriter").Leaf()
	module := l.symbols.Lookup(matcher.Parent(), "rewriters")
	if !module.Is("builtin.module") {
		l.report(record.PlainErrorf("unknown rewriter @%s: there is no module @rewriters beside the matcher", name))
		return nil
	}
	function := l.symbols.Lookup(module, name)
	if !function.Is("pdl_interp.func") {
		l.report(record.PlainErrorf("unknown rewriter @%s%s", name, source.Suggest(name, func(yield func(string) bool) {
			for op := range module.Region(0).Entry().Ops() {
				if name, ok := op.SymbolName(); ok && op.Is("pdl_interp.func") && !yield(name) {
					return
				}
			}
		})))
		return nil
	}
	params, inputs := function.Region(0).Entry().Args(), record.OperandSpan(0)
	fits := len(params) == inputs.Len()
	for i := 0; fits && i < len(params); i++ {
		fits = params[i].Type() == record.Operand(i).Type()
	}
	if !fits {
		l.report(record.PlainErrorf("the rewriter @%s takes %s, but is given %s", name,
			spellList(ir.TypesOf(params)), spellList(ir.TypesOf(record.Group("inputs")))).
			Notef(function.Position(), "it is defined here"))
		return nil
	}
	return function
}
