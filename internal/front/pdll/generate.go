package pdll

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A generated is a pattern in PDL, with what linking needs to know.
type generated struct {
	*pattern
	op         *ir.Operation
	calls      []nativeCall
	untyped    []untyped
	surprises  []surprise
	matchedOps int

	isMiscompiled bool // by mlir-pdll
}

type nativeCall struct {
	op     *ir.Operation
	at     span
	callee *callable
}

// A generator builds PDL. A variable is built where it is first named, and
// keeps its handles to the end of the block or call in which that happened.
type generator struct {
	r       *ir.Rewriter
	b       *pdl.Builder
	loader  *ods.Loader
	parser  *parser.Parser
	current *generated

	refusals *refusals

	handles map[*variable][]*ir.Value
	bound   []*variable // the keys of handles, the innermost last

	built    map[form][]*ir.Value // by once, within the calls that are being inlined
	forms    []form               // the keys of built, the innermost last
	entities int                  // how many ops, unknowns and native rewrites were built

	checked map[applied]bool

	parts  map[*variable]*ir.Value // as their op last bound them
	inner  map[*ir.Value]bool      // the matched ops that were written in a block
	inBody int                     // how many blocks are being generated

	size, totalSize int
}

// generate returns a module of the patterns, less those for which it adds an error.
func generate(loader *ods.Loader, start span, patterns []*pattern, errors *source.ErrorList, refusals *refusals) (module *ir.Operation, all []*generated) {
	c := loader.Context()
	r := ir.NewRewriter(c)
	module = builtin.NewModule(r, "", start.loc())
	g := &generator{
		r: r, b: pdl.NewBuilder(r), loader: loader, parser: parser.New(c, parser.Options{AllowUnregistered: true}),
		handles: map[*variable][]*ir.Value{}, built: map[form][]*ir.Value{}, checked: map[applied]bool{},
		parts: map[*variable]*ir.Value{}, inner: map[*ir.Value]bool{}, refusals: refusals,
	}
	for _, p := range patterns {
		g.current, g.size, g.inBody = &generated{pattern: p}, 0, 0
		refusals.within(p.start)
		g.current.op = g.b.Pattern(builtin.Body(module), p.start.loc(), p.text, p.benefit)
		if !attempt(errors, func() { g.block(p.body) }) {
			g.unbind(0)
			r.Erase(g.current.op)
			continue
		}
		for op := range pdl.Body(g.current.op).Ops() {
			if op.Is(pdl.OperationOp) {
				g.current.matchedOps++
			}
		}
		if g.current.isMiscompiled && hasBodies(g.current.op) { // MLIR 22 cannot compile it at all
			g.current.surprises = slices.DeleteFunc(g.current.surprises, surprise.isMiscompile)
		}
		all = append(all, g.current)
	}
	return module, all
}

// grow counts n expressions or statements.
func (g *generator) grow(n int) {
	g.size, g.totalSize = g.size+n, g.totalSize+n
	if g.size > maxPatternSize {
		fatalf(g.current.start, "with its calls inlined, the pattern is larger than the limit of %d expressions", maxPatternSize)
	}
	if g.totalSize > maxTotalSize {
		fatalf(g.current.start, "with their calls inlined, the patterns are larger than the limit of %d expressions", maxTotalSize)
	}
}

func (g *generator) bind(v *variable, handles []*ir.Value) {
	g.handles[v], g.bound = handles, append(g.bound, v)
}

// unbind forgets all variables but the first count.
func (g *generator) unbind(count int) {
	for _, v := range g.bound[count:] {
		delete(g.handles, v)
	}
	g.bound = g.bound[:count]
}

func (g *generator) block(body []statement) {
	count := len(g.bound)
	for _, s := range body {
		g.statement(s)
	}
	g.unbind(count)
}

// statement returns the handles of a statement that is an expression.
func (g *generator) statement(s statement) []*ir.Value {
	switch s := s.(type) {
	case *expr:
		return g.all(s)
	case *change:
		g.change(s)
	case *move:
		g.grow(1)
		g.b.Statement(s.name, s.at.loc(), g.one(s.source), g.one(s.dest))
	}
	return nil
}

func (g *generator) change(s *change) {
	g.grow(1)
	root := g.one(s.root)
	if !g.b.InRewrite() {
		g.b.Rewrite(s.at.loc(), root)
	} else if !s.erase && (s.root.typ.sort == blockSort || g.inner[root]) {
		g.b.Statement(pdl.PushInsertionPointOp, s.at.loc(), root)
		defer g.b.Statement(pdl.PopInsertionPointOp, s.at.loc())
	}
	switch {
	case s.erase:
		g.b.Erase(s.at.loc(), root)
	case s.values != nil:
		g.b.Replace(s.at.loc(), root, g.each(s.values)...)
	default:
		g.block(s.body)
	}
}

// one returns the handle of an expression that is no tuple.
func (g *generator) one(e *expr) *ir.Value { return g.all(e)[0] }

func (g *generator) each(list []*expr) []*ir.Value {
	handles := make([]*ir.Value, len(list))
	for i, e := range list {
		handles[i] = g.one(e)
	}
	return handles
}

// all returns the handles of an expression: one, or one for each element of a tuple.
func (g *generator) all(e *expr) []*ir.Value {
	g.grow(1)
	var handle *ir.Value
	switch form := e.form.(type) {
	case *callable:
		g.refusals.declaration(e.at, form)
		return nil
	case *variable:
		return g.variable(form)
	case *callExpr:
		return g.once(form, e.at, "this call", func() []*ir.Value { return g.call(e.at, form.callee, g.each(form.args), form.negated) })
	case *tuple:
		if e.typ.sort == tupleSort {
			return g.each(form.elements)
		}
		handle = g.b.Range(e.at.loc(), e.typ.kind(), g.each(form.elements)...)
	case *literal:
		handle = g.literal(e, form)
	case *operation:
		return g.once(form, e.at, "this op", func() []*ir.Value { return []*ir.Value{g.operation(e, form)} })
	case *part:
		handle = g.part(e, form)
	case *inlining:
		return g.once(form, e.at, "this block", func() []*ir.Value { return []*ir.Value{g.inlining(e, form)} })
	case *member:
		handle = g.member(e, form)
	case *results:
		if op := g.one(form.of); e.typ.sort == valueSort {
			handle = g.b.Result(e.at.loc(), op, 0)
		} else {
			handle = g.b.Results(e.at.loc(), op)
		}
	}
	return []*ir.Value{handle}
}

func (g *generator) operation(e *expr, op *operation) *ir.Value {
	operands, attrs := g.each(op.operands), make([]pdl.NamedValue, len(op.attrs))
	for i, attr := range op.attrs {
		attrs[i] = pdl.NamedValue{Name: attr.name, Value: g.one(attr.value)}
	}
	types := g.each(op.types)
	if def := e.typ.op; def != nil && !g.b.InRewrite() {
		name := g.r.Context().OpName(def.Name)
		attrs = g.requireSegments(e.at, attrs, ir.OperandSegmentSizes, name.Has(ir.AttrSizedOperands), def.Operands(), operands)
		attrs = g.requireSegments(e.at, attrs, ir.ResultSegmentSizes, name.Has(ir.AttrSizedResults), def.Results, types)
	}
	g.entities++
	handle := g.b.Operation(e.at.loc(), e.typ.opName, operands, attrs, types)
	if g.b.InRewrite() && e.typ.op != nil && op.infers {
		g.current.untyped = append(g.current.untyped, untyped{handle.DefiningOp(), e.at, e.typ.op})
	}
	if g.inBody > 0 && !g.b.InRewrite() {
		g.inner[handle] = true
	}
	g.regions(e.at, handle, op.regions)
	return handle
}

func (g *generator) member(e *expr, m *member) *ir.Value {
	of := g.all(m.of)
	switch {
	case m.of.typ.sort == tupleSort:
		return of[m.index]
	case m.of.typ.op != nil:
		return g.b.ResultGroup(e.at.loc(), of[0], m.index, e.typ.kind())
	}
	return g.b.Result(e.at.loc(), of[0], m.index)
}

func (g *generator) variable(v *variable) []*ir.Value {
	handles, ok := g.handles[v]
	if ok {
		return handles
	}
	if v.isPart {
		return []*ir.Value{g.parts[v]}
	}
	if v.init != nil {
		handles = g.all(v.init)
		g.requireName(v, handles)
	} else {
		handles = g.once(v, v.at, "`"+v.text+"`", func() []*ir.Value { return []*ir.Value{g.unknown(v)} })
	}
	g.applyChecks(v, handles)
	g.bind(v, handles)
	return handles
}

// unknown builds a variable that has no initializer.
func (g *generator) unknown(v *variable) *ir.Value {
	if g.b.InRewrite() && v.typ.sort.element() != typeSort {
		failf(v.at, "`%s` has no value: within a rewrite section, a variable of type `%s` needs an initializer", v.text, v.typ)
	}
	if v.typ.kind().IsBody() {
		failf(v.at, "`%s` has no value: a variable of type `%s` needs an initializer, or an op that lists it", v.text, v.typ)
	}
	g.entities++
	switch t := g.typeOf(v); v.typ.sort {
	case attrSort:
		return g.b.Attribute(v.at.loc(), t)
	case typeSort:
		return g.b.Type(v.at.loc())
	case typeRangeSort:
		return g.b.Types(v.at.loc())
	case valueSort:
		return g.b.Operand(v.at.loc(), t)
	case valueRangeSort:
		return g.b.Operands(v.at.loc(), t)
	}
	return g.b.Operation(v.at.loc(), v.typ.opName, []*ir.Value{g.b.Operands(v.at.loc(), nil)}, nil, []*ir.Value{g.b.Types(v.at.loc())})
}

func (g *generator) applyChecks(v *variable, handles []*ir.Value) {
	for _, check := range v.checks {
		if g.b.InRewrite() && !check.constraint.computes() && check.constraint.native {
			failf(check.at, "unable to invoke `Constraint` within a rewrite section")
		}
		g.refusals.call(check.at, check.constraint, g.b.InRewrite(), false)
		g.call(check.at, check.constraint, handles, false)
	}
}

func (g *generator) call(at span, f *callable, args []*ir.Value, negated bool) (results []*ir.Value) {
	g.grow(1 + len(f.result.elements))
	g.checkSignature(f, f.params, args)
	if f.native {
		results = g.callNative(at, f, args, negated)
	} else {
		results = g.inline(f, args)
	}
	if f.sort == constraintSort && len(args) == 1 && !negated {
		g.checked[applied{f, args[0]}] = true
	}
	g.checkSignature(f, f.results, results)
	return results
}

// checkSignature applies the constraints on the arguments or results of a call.
func (g *generator) checkSignature(f *callable, variables []*variable, handles []*ir.Value) {
	for i, v := range variables {
		if f.sort == constraintSort {
			g.applyChecks(v, handles[i:i+1])
		} else if len(v.checks) > 0 {
			g.checkInMatch(v, handles[i])
		}
	}
}

func (g *generator) callNative(at span, f *callable, args []*ir.Value, negated bool) (results []*ir.Value) {
	kinds := make([]pdl.Kind, len(f.results))
	for i, result := range f.results {
		kinds[i] = result.typ.kind()
	}
	if g.b.InRewrite() {
		results = g.b.NativeRewrite(at.loc(), f.text, args, kinds...)
		if f.sort == rewriteSort && f.ending == "" {
			g.entities++
		}
	} else {
		results = g.b.NativeConstraint(at.loc(), f.text, negated, args, kinds...)
	}
	g.refusals.nativeCall(at, f, args)
	g.current.calls = append(g.current.calls, nativeCall{g.b.Last(), at, f})
	return results
}

func (g *generator) inline(f *callable, args []*ir.Value) []*ir.Value {
	forms, count := len(g.forms), len(g.bound)
	defer func() {
		for _, f := range g.forms[forms:] {
			delete(g.built, f)
		}
		g.forms = g.forms[:forms]
		g.unbind(count)
	}()
	for i, param := range f.params {
		g.bind(param, args[i:i+1])
	}
	g.block(f.body)
	if f.returned == nil {
		return nil
	}
	// As in mlir-pdll, the variables of the body are gone by now, and those that
	// the result names are built again, but for what once holds on to.
	return g.all(f.returned)
}
