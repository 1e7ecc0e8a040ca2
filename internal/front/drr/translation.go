package drr

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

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

func (c *Compiler) newTranslation(file *source.File, record *tablegen.Record) *translation {
	return &translation{Compiler: c, file: file.Name(), record: record, loc: locationAt(record.Position()), symbols: map[string]*symbol{}, noted: map[string]bool{}}
}

// A mistake ends the compilation of a rule.
type mistake struct{ err error }

// catchMistake, if deferred, takes the error of a mistake.
func catchMistake(err *error) {
	switch p := recover().(type) {
	case nil:
	case mistake:
		*err = p.err
	default:
		panic(p)
	}
}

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
	r.rules++
	defer r.describeNames()
	defer catchMistake(&err)
	r.readSource()
	r.declareMatched(r.source, 0)
	for _, s := range r.symbols {
		s.matched = true
	}

	e := r.newEmitter(rewriter)
	pattern := e.Pattern(into, r.loc, r.ruleName(), r.benefit())
	e.rewrite(e.match())
	r.lint()

	*r.notes.OnRule(pattern) = rule.RuleNotes{Rank: r.rules, Surprises: r.surprises, Traps: native.TrapsOf(r.code)}
	return nil
}

func (r *translation) readSource() {
	if r.source = r.read(r.record.Value("sourcePattern"), ""); r.source.kind != opNode {
		r.failf("the root of a source pattern must be an op")
	}
}

// ruleName returns "" for a rule that has none.
func (r *translation) ruleName() string {
	if r.record.Anonymous {
		return ""
	}
	return r.record.Name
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
