package check

import (
	"slices"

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
	code := &Code{Func: &run.Func{}, function: f}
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
