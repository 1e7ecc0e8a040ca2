package lower

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A matcherWriter writes the tree as the body of the matcher function.
type matcherWriter struct {
	*emitter
	options   Options
	root      *position
	hasLoops  bool
	rewriters ir.Attribute // names their module
	Matcher                // so far

	tree     tree
	next     *ir.Block   // where to go on when the current test fails, or all below it is done
	source   ir.Location // of the node that asked for what is being written
	computed []*position // those whose value is at hand
	matched  []*ir.Value // the ops whose locations a match fuses
	lists    slab.Slab[*ir.Block]
	operands slab.Slab[*ir.Value]
}

func (w *matcherWriter) write(patterns []*pattern, loc ir.Location) Matcher {
	w.Matcher = Matcher{Records: make([]Record, 0, len(patterns)), Calls: map[*ir.Operation]*rule.Call{}}
	w.rewriters, w.matched = w.Context().SymbolRefAttr(pdlinterp.RewritersName), w.matched[:0]
	w.tree.reset()
	top := w.tree.enter(patterns)
	if w.options.OnCase != nil && len(top.matched) == 0 && len(top.tests) == 1 && top.tests[0].of == w.root && top.tests[0].kind == hasName {
		w.writeCases(&top.tests[0], loc)
		return Matcher{}
	}
	w.writeFunction(top, loc)
	return w.Matcher
}

// writeCases writes each case of a switch on the root as a function. They take turns
// in the same memory, which the processor's cache can hold.
func (w *matcherWriter) writeCases(t *test, loc ir.Location) {
	w.matched = append(w.matched, nil) // the switch has matched the root, whose value each function fills in
	for _, c := range t.cases {
		earlier := len(w.Records)
		w.writeFunction(w.tree.enter(c.patterns), loc)
		w.tree.leave()
		w.options.OnCase(c.answer, Matcher{w.Function, w.Records[earlier:], w.Calls})
		clear(w.Calls)
		w.recycle()
	}
}

// writeFunction writes a node as all that a function does.
func (w *matcherWriter) writeFunction(n *node, loc ir.Location) {
	w.lists.Recycle()
	w.operands.Recycle()
	body := w.regions.New()
	entry := w.addBlock(body)
	w.root.value = entry.AddArg(w.types[pdl.Operation], loc)
	if len(w.matched) > 0 { // a case, in which only the root is matched so far
		w.matched[0] = w.root.value
	}
	w.Function = w.function(pdlinterp.MatcherName, loc, body)

	blocks := w.blocksOf(n, entry)
	exit := entry
	if len(blocks) > 0 {
		exit = w.addBlock(body)
	}
	w.Point = ir.AtEnd(exit)
	w.start(pdlinterp.FinalizeOp, loc)
	w.finish()
	w.fill(n, blocks, exit)
}

// blocksOf returns a block for each match and each test of a node, from first on.
func (w *matcherWriter) blocksOf(n *node, first *ir.Block) []*ir.Block {
	blocks := w.lists.Make(len(n.matched) + len(n.tests))
	for i := range blocks {
		if blocks[i] = first; i > 0 {
			blocks[i] = w.addBlock(first.Region())
		}
	}
	return blocks
}

// answered writes case i of a test, and meanwhile notes what it says of the op's counts.
func (w *matcherWriter) answered(t *test, i int, block, next *ir.Block) {
	before := t.of.known
	t.of.known = before.after(t, &t.cases[i])
	w.node(t.cases[i].patterns, block, next)
	t.of.known = before
}

// node writes what is left of some patterns from the end of a block on, to go on to next afterwards.
func (w *matcherWriter) node(patterns []*pattern, block, next *ir.Block) {
	n := w.tree.enter(patterns)
	w.fill(n, w.blocksOf(n, block), next)
	w.tree.leave()
}

// fill writes the matches of a node, the latest pattern first, and then its
// tests. Each goes on to the one after it, and so they are written backwards.
func (w *matcherWriter) fill(n *node, blocks []*ir.Block, next *ir.Block) {
	for i, block := range slices.Backward(blocks) {
		w.Point, w.next = ir.AtEnd(block), next
		scope := len(w.computed)
		if matches := len(n.matched); i < matches {
			w.recordMatch(n.matched[matches-1-i])
		} else {
			w.test(&n.tests[i-matches])
		}
		for _, p := range w.computed[scope:] {
			p.value = nil
		}
		w.computed, next = w.computed[:scope], block
	}
}

func (w *matcherWriter) newBlock() *ir.Block { return w.addBlock(w.Point.Block.Region()) }

// locate returns the location for an op that works on a value, which may be nil.
func (w *matcherWriter) locate(v *ir.Value) ir.Location {
	switch {
	case w.options.PreciseLocations:
		return w.source
	case v == nil:
		return ir.Location{}
	}
	return v.Location()
}

func (w *matcherWriter) test(t *test) {
	w.source = t.source
	if w.options.OmitImplied && t.isImplied() {
		if w.hasLoops { // which can use an index only to compare with what was fetched before them
			w.valueAt(t.of)
		}
		w.node(t.cases[0].patterns, w.Point.Block, w.next)
		return
	}
	v := w.valueAt(t.of)
	if t.of.yields == pdl.Operation && !slices.Contains(w.matched, v) {
		w.matched = append(w.matched, v)
	}
	switch {
	case len(t.cases) == 1:
		w.branch(t, v)
	case t.kind == hasMinOperands || t.kind == hasMinResults:
		w.ladder(t, v)
	default:
		w.dispatch(t, v)
	}
	// As in MLIR, the op goes even if a test above put it there. Fused locations show it.
	if i := slices.Index(w.matched, v); i >= 0 {
		w.matched = slices.Delete(w.matched, i, i+1)
	}
}

// branch writes a test that has one case.
func (w *matcherWriter) branch(t *test, v *ir.Value) {
	operands, loc := append(make([]*ir.Value, 0, 2), v), w.locate(v)
	switch t.kind {
	case isEqual:
		operands = append(operands, w.valueAt(t.other))
	case satisfies:
		operands = w.valuesAt(t.constraint.args)
	}
	success := w.newBlock()
	w.startCheck(t, t.cases[0].answer, loc, operands...)
	op := w.finish(success, w.next)
	if t.kind == satisfies {
		w.Calls[op] = t.constraint.call
		for i, result := range t.constraint.results {
			w.define(result, op.Result(i))
		}
	}
	w.answered(t, 0, success, w.next)
}

// startCheck starts the op that asks whether a test has an answer.
func (w *matcherWriter) startCheck(t *test, answer ir.Attribute, loc ir.Location, operands ...*ir.Value) {
	var name, attr string
	switch t.kind {
	case isNotNull:
		name = pdlinterp.IsNotNullOp
	case isEqual:
		name = pdlinterp.AreEqualOp
	case satisfies:
		name, attr, answer = pdlinterp.ApplyConstraintOp, "name", w.Context().StringAttr(t.constraint.call.Name)
	case hasName:
		name, attr = pdlinterp.CheckOperationNameOp, "name"
	case hasValue:
		name, attr = pdlinterp.CheckAttributeOp, "constantValue"
	case hasOperands, hasMinOperands:
		name, attr = pdlinterp.CheckOperandCountOp, "count"
	case hasResults, hasMinResults:
		name, attr = pdlinterp.CheckResultCountOp, "count"
	case hasParts:
		name, attr, answer = countOp(t.of.yields), "count", w.i32(int(t.count))
	case hasType:
		if name, attr = pdlinterp.CheckTypeOp, "type"; t.of.yields.IsRange() {
			name, attr = pdlinterp.CheckTypesOp, "types"
		}
	}
	s := w.start(name, loc, operands...)
	if answer != nil {
		s.Set(attr, answer)
	}
	switch t.kind {
	case hasMinOperands, hasMinResults:
		s.Set("compareAtLeast", w.Context().UnitAttr())
	case satisfies:
		s.Set("isNegated", w.Context().BoolAttr(t.constraint.call.Negated))
		for _, result := range t.constraint.results {
			s.Types = append(s.Types, w.types[result.yields])
		}
	}
}

// ladder writes a test of a least count. Several of its cases may hold, so they
// are tried from the lowest up, until one does not.
func (w *matcherWriter) ladder(t *test, v *ir.Value) {
	slices.SortFunc(t.cases, func(a, b outcome) int { return cmp.Compare(b.count(), a.count()) })
	first, loc, done := w.Point.Block, w.locate(v), w.next
	higher := done
	for i := range t.cases {
		rung := first
		if w.Point = ir.AtEnd(first); i+1 < len(t.cases) {
			rung = w.newBlock()
		}
		success := w.newBlock()
		w.Point = ir.AtEnd(rung)
		w.startCheck(t, t.cases[i].answer, loc, v)
		w.finish(success, done)
		w.answered(t, i, success, higher)
		higher = rung
	}
}

// dispatch writes a test as a switch.
func (w *matcherWriter) dispatch(t *test, v *ir.Value) {
	at, loc := w.Point, w.locate(v)
	successors := append(make([]*ir.Block, 0, 1+len(t.cases)), w.next)
	answers := make([]ir.Attribute, len(t.cases))
	for i := range t.cases {
		block := w.newBlock()
		successors, answers[i] = append(successors, block), t.cases[i].answer
		w.answered(t, i, block, successors[0])
		w.Point = at
	}

	var name string
	switch t.kind {
	case hasName:
		name = pdlinterp.SwitchOperationNameOp
	case hasValue:
		name = pdlinterp.SwitchAttributeOp
	case hasOperands:
		name = pdlinterp.SwitchOperandCountOp
	case hasResults:
		name = pdlinterp.SwitchResultCountOp
	case hasType:
		if name = pdlinterp.SwitchTypeOp; t.of.yields.IsRange() {
			name = pdlinterp.SwitchTypesOp
		}
	}
	c, s := w.Context(), w.start(name, loc, v)
	if t.kind == hasOperands || t.kind == hasResults {
		s.Set("caseValues", c.DenseAttrOf(c.VectorType([]int64{int64(len(answers))}, c.IntType(32), nil), answers...))
	} else {
		s.Set("caseValues", c.ArrayAttr(answers...))
	}
	w.finish(successors...)
}

// guard writes a guard, and moves to where it holds.
func (w *matcherWriter) guard(g *guard) {
	w.source = g.source
	operands := []*ir.Value{w.valueAt(g.of)}
	if g.other != nil {
		operands = append(operands, w.valueAt(g.other))
	}
	success := w.newBlock()
	w.startCheck(&test{predicate: g.predicate}, g.answer, w.locate(operands[0]), operands...)
	w.finish(success, w.next)
	w.Point = ir.AtEnd(success)
}

// recordMatch writes the end of a pattern's path.
func (w *matcherWriter) recordMatch(p *pattern) {
	for i := range p.guards {
		w.guard(&p.guards[i])
	}
	for _, l := range p.lists {
		w.source = l.source
		operands, success := w.valuesAt(l.of), w.newBlock()
		w.start(l.name, w.locate(operands[0]), operands...)
		w.finish(success, w.next)
		w.Point = ir.AtEnd(success)
	}
	w.source = p.Location()
	inputs := w.valuesAt(p.inputs)

	record := Record{Rule: p.index, Rewriter: "pdl_generated_rewriter"}
	if earlier := len(w.Records); earlier > 0 {
		record.Rewriter += "_" + strconv.Itoa(earlier-1)
	}
	if p.root != nil {
		record.Root = p.root.String()
	}
	c, s := w.Context(), w.start(pdlinterp.RecordMatchOp, p.Location())
	s.AddGroups(inputs, w.matched)
	s.Set("benefit", c.IntAttr(c.IntType(16), int64(p.Benefit)))
	if w.options.OmitImplied {
		s.Set("rewriter", w.rewriters)
	} else {
		w.describe(p, record.Rewriter)
	}
	record.Op = w.finish(w.next)
	w.Records = append(w.Records, record)
}

// describe has the record_match under way name the rewriter of p, its root and the ops that it creates.
func (w *matcherWriter) describe(p *pattern, rewriter string) {
	c, s := w.Context(), &w.state
	s.Set("rewriter", c.SymbolRefAttr(pdlinterp.RewritersName, rewriter))
	if p.root != nil {
		s.Set("rootKind", w.opName(p.root))
	}
	var created []ir.Attribute
	for op := range p.rewriter.Entry().Ops() {
		if op.Is(pdlinterp.CreateOperationOp) {
			created = append(created, op.Attr("name"))
		}
	}
	if created != nil {
		s.Set("generatedOps", c.ArrayAttr(created...))
	}
}
