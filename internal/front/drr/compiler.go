package drr

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Compiler compiles the rules of one run, which share their natives.
type Compiler struct {
	ctx     *ir.Context
	ods     *ods.Loader
	natives *registry
	notes   *rule.Notes

	ops   map[*tablegen.Record]*ods.Op
	rules int // so far

	// Cancel makes Compile fail.
	Cancel source.Cancel
	names  map[xref.Span][]*xref.Symbol // the $names of each def, by where it is named; see Describe
}

// NewCompiler returns a compiler for the records that loader reads. What PDL cannot say of a rule goes into notes.
func NewCompiler(loader *ods.Loader, notes *rule.Notes) *Compiler {
	return &Compiler{notes: notes, ctx: loader.Context(), ods: loader, natives: newRegistry(loader.Env().Natives()), ops: map[*tablegen.Record]*ods.Op{}}
}

// Natives returns those that the patterns compiled so far call.
func (c *Compiler) Natives() call.Natives {
	return call.Natives{Constraints: c.natives.made, Rewrites: c.natives.made}
}

// Compile returns a module with a pdl.pattern for each rule among the records of
// file, and those of them whose C++ cannot be evaluated. Its error joins a
// diagnostic for each rule that is at fault. That stands at the rule, as in mlir-tblgen,
// and its Subject is the innermost DAG that is known to hold the fault.
func (c *Compiler) Compile(file *source.File, records *tablegen.Records) (module *ir.Operation, unsupported []native.Unsupported, err error) {
	rewriter := ir.NewRewriter(c.ctx)
	module = builtin.NewModule(rewriter, "", asm.OriginOf(file).At(0))
	var errors source.ErrorList
	for _, record := range records.DerivedFrom("Pattern") {
		if c.Cancel.Requested() {
			return module, nil, record.Errorf(source.Cancelled)
		}
		c.rules++
		r := &translation{Compiler: c, file: file.Name(), record: record, loc: locationAt(record.Position()), symbols: map[string]*symbol{}, noted: map[string]bool{}}
		if err := r.compile(rewriter, builtin.Body(module)); err != nil {
			if errors.Add(err); errors.Full() {
				break
			}
		} else if r.missing != nil {
			unsupported = append(unsupported, r.unsupported(builtin.Body(module).Last()))
		}
	}
	return module, unsupported, errors.Err()
}

func locationAt(p source.Position) ir.Location { return asm.OriginOf(p.File).At(p.Offset()) }

// A translation is the state of compiling one Pattern record.
type translation struct {
	*Compiler
	file    string
	record  *tablegen.Record
	loc     ir.Location
	subject *node // the DAG that is being worked on; may be nil
	source  *node
	symbols map[string]*symbol
	nodes   int // how many were read

	surprises []rule.Surprise
	noted     map[string]bool // the same
	missing   []native.Missing
	code      []*native.Expr // all its C++
}

// A mistake ends the compilation of a rule.
type mistake struct{ err error }

// failf refuses the rule. Where mlir-tblgen would too, the words are its own.
func (r *translation) failf(format string, args ...any) {
	d := r.record.Errorf(format, args...)
	if r.subject != nil {
		d.Subject = r.subject.dag
	}
	panic(mistake{d})
}

// focus makes n the subject of errors, if it is a DAG of the rule's own text, until leave is called.
func (r *translation) focus(n *node) (leave func()) {
	outer := r.subject
	if n.dag != nil {
		r.subject = n
	}
	return func() { r.subject = outer }
}

func (r *translation) compile(rewriter *ir.Rewriter, into *ir.Block) (err error) {
	defer r.describeNames()
	defer func() {
		switch p := recover().(type) {
		case nil:
		case mistake:
			err = p.err
		default:
			panic(p)
		}
	}()
	if r.source = r.read(r.record.Value("sourcePattern"), ""); r.source.kind != opNode {
		r.failf("the root of a source pattern must be an op")
	}
	r.declareMatched(r.source, 0)
	for _, s := range r.symbols {
		s.matched = true
	}

	name := r.record.Name
	if r.record.Anonymous {
		name = ""
	}
	e := r.newEmitter(rewriter)
	pattern := e.Pattern(into, r.loc, name, r.benefit())
	e.rewrite(e.match())
	r.lint()

	*r.notes.OnRule(pattern) = rule.RuleNotes{Rank: r.rules, Surprises: r.surprises, Traps: native.TrapsOf(r.code)}
	return nil
}

// benefit is the number of ops in the source pattern, plus the rule's addBenefit.
func (r *translation) benefit() int {
	var delta tablegen.Int
	ok := false
	if dag := r.record.Dag("benefitDelta"); dag != nil && len(dag.Args) == 1 {
		delta, ok = dag.Args[0].(tablegen.Int)
	}
	if !ok {
		r.failf("The 'addBenefit' takes and only takes one integer value")
	}
	benefit := int64(delta) + int64(r.source.countOps())
	if benefit < 0 || benefit > pdl.MaxBenefit {
		r.failf("the benefit of this rule is %d, but must be from 0 to %d", benefit, pdl.MaxBenefit)
	}
	return int(benefit)
}
