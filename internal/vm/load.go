package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A loader finds the patterns and functions in the sources, and checks them.
type loader struct {
	*Program
	errors  []error
	unknown map[string]bool // the natives that were reported missing

	fromRules []*Pattern

	// What was written in pdl_interp.
	matcherOps  []*ir.Operation
	rewriterOps []*rewriter
	loaded      map[*ir.Operation]*rewriter // by function
	symbols     ir.SymbolTables

	records map[*ir.Operation]*Pattern // by record_match
}

// A rewriter is a function in the sources that some record_match names.
type rewriter struct {
	op       *ir.Operation
	code     *function
	patterns []*Pattern // that end in it

	touchesBodies bool
}

func (l *loader) report(d *ir.Diagnostic) { l.errors = append(l.errors, d) }

func (l *loader) collect(set *rule.Set) {
	l.patterns, l.fromRules = slices.Grow(l.patterns, len(set.Rules)), slices.Grow(l.fromRules, len(set.Rules))
	for _, r := range set.Rules {
		p := l.addPattern(r.Source, r.Name, r.Benefit)
		p.Rule, p.rank, p.touchesBodies = r, r.Rank, r.FirstBodyNode != nil
		p.forcedRoot = r.Root != nil && !p.touchesBodies
		l.fromRules = append(l.fromRules, p)
	}
	for _, op := range set.Functions {
		if name, _ := op.SymbolName(); name == pdlinterp.MatcherName {
			if l.checkFunction(op, true) {
				l.addMatcher(op)
			}
		} else if parent, _ := op.Parent().SymbolName(); parent != pdlinterp.RewritersName && l.symbols.Lookup(op.Parent(), pdlinterp.MatcherName) == nil {
			l.report(op.PlainErrorf("@%s is never run: patterns in pdl_interp start at a function named @matcher", name))
		}
	}
}

func (l *loader) addPattern(source *ir.Operation, name string, benefit int) *Pattern {
	p := &Pattern{Index: len(l.patterns), Name: name, Benefit: benefit, Location: source.Location(), Source: source}
	l.patterns = append(l.patterns, p)
	return p
}

func benefitOf(op *ir.Operation) int { return int(ir.AttrAs[*ir.IntegerAttr](op, "benefit").Int64()) }

func (l *loader) addMatcher(matcher *ir.Operation) {
	l.matcherOps = append(l.matcherOps, matcher)
	entersBodies := pdlinterp.FirstAboutBodies(matcher) != nil
	matcher.Walk(func(op *ir.Operation) bool {
		if op.Is(pdlinterp.RecordMatchOp) {
			l.addRecord(matcher, op, entersBodies)
		}
		return true
	})
}

// addRecord finds the pattern and the rewriter of a record_match that was written by hand.
func (l *loader) addRecord(matcher, record *ir.Operation, entersBodies bool) {
	callee := l.findRewriter(matcher, record)
	if callee == nil {
		return
	}
	r, seen := l.loaded[callee]
	if !seen {
		r = &rewriter{op: callee, code: new(function), touchesBodies: pdlinterp.FirstAboutBodies(callee) != nil}
		l.loaded[callee], l.rewriterOps = r, append(l.rewriterOps, r)
	}
	p := l.patternOf(record, r)
	if p.rewriter = r.code; !seen && l.checkFunction(callee, false) {
		l.checkRewriter(p, callee.Region(0))
	}
	l.records[record], p.touchesBodies = p, entersBodies || r.touchesBodies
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
	p := l.addPattern(record, name, benefitOf(record))
	p.Root, r.patterns = rootOf(record), append(r.patterns, p)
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
	module := l.symbols.Lookup(matcher.Parent(), pdlinterp.RewritersName)
	if !module.Is(builtin.Module) {
		l.report(record.PlainErrorf("unknown rewriter @%s: there is no module @rewriters beside the matcher", name))
		return nil
	}
	function := l.symbols.Lookup(module, name)
	if !function.Is(pdlinterp.FuncOp) {
		l.report(record.PlainErrorf("unknown rewriter @%s%s", name, source.Suggest(name, func(yield func(string) bool) {
			for op := range module.Region(0).Entry().Ops() {
				if name, ok := op.SymbolName(); ok && op.Is(pdlinterp.FuncOp) && !yield(name) {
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
