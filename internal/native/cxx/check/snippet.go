package check

import (
	"errors"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A Fragment is code that is in no file: statements, of which the last may be the expression to return.
type Fragment struct {
	Tokens []scan.Token
	Params []Param
	// This, if not nil, is the class of an object that comes before the Params, and whose members need no this->.
	This *Type
	// Result is the type to return, or nil for that of the first return.
	Result *Type
	// Condition makes the result a bool, of anything that an if takes and of a LogicalResult.
	Condition bool
	// Namespace holds the code. It sees what the Includes do.
	Namespace string
	Includes  []*Unit
	// Home is the namespace that wins where a name would be ambiguous; it may be "".
	Home string
	// Strict turns off what only a snippet may do, and makes a trap of all that is unknown.
	Strict bool
}

// A Param is a parameter of a fragment.
type Param struct {
	Name string
	Type *Type
	// Out makes a helper take it by reference. Its Type is one.
	Out bool
}

// A Report says what is wrong with a fragment.
type Report struct {
	Lacks  []Lack
	Errors []*Error

	hasLambda bool
}

func (r *Report) add(err *Error) {
	if !slices.Contains(r.Errors, err) {
		r.Errors = append(r.Errors, err)
	}
}

// Code is a checked fragment.
type Code struct {
	Func   *run.Func
	Result *Type

	function *function
}

const fragmentName = "(fragment)"

func (c checker) isSnippetBody() bool {
	return c.fn.function != nil && c.fn.function.name == fragmentName
}

// scopeFor returns a scope in a namespace, in which mlir, llvm and std need not be written.
func (p *Program) scopeFor(qualified string, unit *Unit) *Scope {
	s := p.ScopeAt(qualified, unit).nested()
	for _, name := range []string{"mlir", "llvm", "std"} {
		s.directives = append(s.directives, &directive{scope: p.prelude, targets: []*namespace{p.global.child(name)}, done: true})
	}
	return s
}

// Compile checks a fragment, and that the functions which it names have definitions.
func (p *Program) Compile(fragment Fragment) (*Code, *Report) {
	report := &Report{}
	unit := &Unit{Role: Snippet, report: report}
	if fragment.Strict {
		unit.Role, unit.report = Generated, nil
	}
	defer func() { unit.report = nil }()
	for _, header := range fragment.Includes {
		unit.Include(header)
	}
	if fragment.Home != "" {
		unit.home = p.namespaceAt(splitPath(fragment.Home))
	}
	f := &function{name: fragmentName, progress: finished}
	f.body = &body{function: f, result: fragment.Result, declared: &syntax.Auto{}}
	if f.body.isCondition = fragment.Condition; fragment.Condition {
		f.body.result = p.boolean
	}
	c := checker{p, p.scopeFor(fragment.Namespace, unit), f.body}
	f.scope = c.scope
	code := &Code{Func: &run.Func{Name: "a snippet"}, function: f}
	if err := p.catch(func() {
		stmt := c.fragment(fragment)
		code.Func.Define(f.body.slots, stmt)
		if !fragment.Strict {
			p.link(f, report)
		}
	}); err != nil {
		report.add(err)
	}
	slices.SortStableFunc(report.Lacks, func(a, b Lack) int { return int(a.pos.Offset - b.pos.Offset) })
	if code.Result = f.body.result; code.Result == nil {
		code.Result = p.void
	}
	return code, report
}

func (c checker) fragment(fragment Fragment) run.Stmt {
	if t := fragment.This; t != nil {
		c = c.in(&Scope{parent: c.scope, unit: c.scope.unit, class: c.complete(t.class)})
		c.fn.this = &operand{typ: t, category: lvalue, place: run.Slot(c.fn.newSlot())}
	}
	c = c.nested()
	for _, each := range fragment.Params {
		c.scope.bind(each.Name, &variable{name: each.Name, typ: each.Type, index: c.fn.newSlot(), owner: c.fn, isOut: each.Out})
	}
	body := &syntax.Body{Tokens: fragment.Tokens}
	body.Parse(c.meaning)
	stmts := slices.DeleteFunc(body.Block.Stmts, func(s syntax.Stmt) bool {
		group, ok := s.(*syntax.Group)
		return ok && len(group.Decls) == 0
	})
	if last := len(stmts) - 1; last >= 0 && syntax.IsExpression(stmts[last]) {
		stmts[last] = &syntax.Jump{At: syntax.At(stmts[last].Pos()), Keyword: "return", X: stmts[last]}
	}
	return c.statement(&syntax.Block{Stmts: stmts})
}

// link checks the functions that a snippet names, and its lambdas, which only the prelude's templates may call.
func (p *Program) link(f *function, report *Report) {
	for _, callee := range f.body.callees {
		if callee.decl != nil && !callee.has(syntax.Defaulted|syntax.Pure) && callee.scope.unit.Role != Snippet {
			if p.codeOf(callee); !callee.native {
				p.definitionOf(p.sign(callee))
			}
		}
	}
	if report.hasLambda {
		p.visit(f, func(callee *function) bool { return callee.isLibrary() || callee.scope.unit == f.scope.unit })
	}
}

// visit checks the functions that f calls and enter accepts, and so on, and returns them all.
func (p *Program) visit(f *function, enter func(*function) bool) []*function {
	const most = 20_000
	all, seen := []*function{f}, map[*function]bool{f: true}
	for i := 0; i < len(all) && i < most; i++ {
		if all[i].body == nil {
			continue
		}
		for _, callee := range all[i].body.callees {
			if !seen[callee] && enter(callee) && !callee.has(syntax.Pure) {
				p.compile(callee)
				seen[callee], all = true, append(all, callee)
			}
		}
	}
	return all
}

// Traps checks all that code may call, and returns a warning for each trap in that.
func (p *Program) Traps(code *Code) (warnings []*source.Diagnostic) {
	for _, f := range p.visit(code.function, func(*function) bool { return true }) {
		if f.body != nil {
			for _, trap := range f.body.traps {
				warnings = append(warnings, source.UnsupportedCxx.Warningf(trap.Pos.Position(), "%v", trap))
			}
		}
	}
	return warnings
}

// TypeOf returns the type that tokens spell in a namespace, or nil.
func (p *Program) TypeOf(tokens []scan.Token, namespace string, includes ...*Unit) (t *Type) {
	unit := &Unit{Role: Snippet, home: p.namespaceAt(splitPath(namespace))}
	for _, header := range includes {
		unit.Include(header)
	}
	p.catch(func() { t = p.at(p.scopeFor(namespace, unit)).typeOf(syntax.ParseType(tokens)) })
	return t
}

// Spelled is TypeOf for text in no namespace. It remembers each type.
func (p *Program) Spelled(text string) *Type {
	key := "spelled " + text
	if p.known[key] == nil && text != "" {
		p.known[key] = p.TypeOf(scan.Tokens(source.NewFile("<type>", text)), "")
	}
	return p.known[key]
}

// Satisfies returns what a template of the prelude, such as pdl::isDirect, says of a type.
func (p *Program) Satisfies(predicate string, t *Type) (holds bool) {
	p.catch(func() { holds = p.at(p.prelude).evaluateCall(predicate, t) })
	return holds
}

// HasMethod reports whether t is a class with a method of this name.
func (p *Program) HasMethod(t *Type, name string) (has bool) {
	p.catch(func() { has = p.at(p.prelude).methods(t, name) != nil })
	return has
}

// LacksMember reports whether t is a class that can be read, and has no member of this name.
func (p *Program) LacksMember(t *Type, name string) (lacks bool) {
	p.catch(func() { lacks = t.kind == classKind && p.memberNamed(t.class, name) == nil && t.class.decl != nil })
	return lacks
}

// Defines reports whether a namespace has a definition of a name by now. It sets off nothing that was deferred.
func (p *Program) Defines(qualified string) bool {
	path := splitPath(qualified)
	return slices.ContainsFunc(p.namespaceAt(path[:len(path)-1]).members[path[len(path)-1]], func(m member) bool { return !isOnlyDeclared(m.entity) })
}

// NewGeneratedUnit returns a unit of code from records, in which MLIR's names need no namespace.
func (p *Program) NewGeneratedUnit() *Unit {
	return &Unit{Role: Generated, home: p.global.child("mlir")}
}

// ReferenceTo returns t &.
func (p *Program) ReferenceTo(t *Type) *Type { return p.lvalueTo(t) }

// PointerTo returns t *.
func (p *Program) PointerTo(t *Type) *Type { return p.pointerTo(t) }

// Try runs work, which may ask for types, and returns why that failed.
func (p *Program) Try(work func()) error {
	if err := p.catch(work); err != nil {
		return errors.New(err.Error())
	}
	return nil
}

// A Sort says what a name of a script stands for.
type Sort uint8

// The sorts.
const (
	Nothing Sort = iota
	ANamespace
	AClass
	AFunction
	AConstant
)

// Sort returns what a script means by a path, and for a class or a template of one, that.
func (p *Program) Sort(path []string) (sort Sort, class *Type) {
	p.catch(func() {
		c, n := p.at(p.scripts), pathName(strings.Join(path, "::"))
		switch found := c.lookup(n, asAnything); only(found).(type) {
		case nil:
		case *namespace:
			sort = ANamespace
		case *function:
			sort = AFunction
		case *variable, *enumerator:
			sort = AConstant
		default:
			if !asQualifier.admits(found[0]) { // a template of a variable
				sort = AFunction
				break
			}
			class, sort = c.argumentFrom(n, found), AClass
		}
	})
	return sort, class
}

// An Operation is what a script does with the objects of C++.
type Operation struct {
	Verb Verb
	Name string // qualified with ::, or an operator
	Args string // see [ArgsOf]
	// Count is that of the operands.
	Count int
}

// A Verb is a kind of operation.
type Verb uint8

// The verbs.
const (
	Read       Verb = iota // the constant Name
	Call                   // the function or the constructor Name
	CallMethod             // of the first operand
	CallObject             // the first operand
	Apply                  // the operator Name, to one operand or two
)

// ArgsOf returns what an Operation has for some template arguments.
func ArgsOf(types []*Type) string { return keyOf(types) }

// Perform does what a script asks. The operands and the result are of type dynamic. It needs no lock.
func (p *Program) Perform(t *run.Thread, op Operation, templateArgs []*Type, operands []run.Cell) run.Cell {
	known, ok := p.dispatchers.Load(op)
	if !ok {
		d := &dispatcher{checker: p.at(p.scripts), operands: make([]operand, op.Count), apply: op.check(templateArgs)}
		p.Locked(t, func() { d.result = p.dynamic() })
		for i := range d.operands {
			d.operands[i].typ = d.result
		}
		known, _ = p.dispatchers.LoadOrStore(op, d)
	}
	return t.CallAs(op.Name, known.(*dispatcher).pick(t, operands), operands)
}

func (op Operation) check(templateArgs []*Type) func(checker, []operand) operand {
	return func(c checker, args []operand) operand {
		// The template arguments are types already, so they get names that mean them.
		c, n := c.nested(), &syntax.Name{Parts: []syntax.Part{{}}}
		if op.Verb <= CallMethod {
			n = pathName(op.Name)
		}
		for i, t := range templateArgs {
			name := "(argument " + string(rune('0'+i)) + ")"
			c.scope.bind(name, t)
			n.Last().HasArgs, n.Last().Args = true, append(n.Last().Args, &syntax.Name{Parts: []syntax.Part{{Text: name}}})
		}
		switch {
		case op.Verb == Read:
			return c.name(n)
		case op.Verb == Call:
			return c.callFound(n, c.find(n, asAnything), args, &syntax.Call{Args: &syntax.List{}})
		case op.Verb == CallMethod:
			return c.callWitnessedMethod(args[0], n, templateArgs, args[1:], nil)
		case op.Verb == CallObject:
			return c.callObject(args[0], args[1:], scan.Pos{})
		case len(args) == 1:
			return c.unaryOperator(op.Name, args[0], false, scan.Pos{})
		}
		return c.witnessedBinary(op.Name, args[0], args[1], scan.Pos{})
	}
}

// IsCallable reports whether t is a pointer to a function, or has an operator().
func (p *Program) IsCallable(t *Type) bool {
	return t.kind == pointerKind && t.elem.kind == functionKind || p.at(p.prelude).methods(t, "operator()") != nil
}
