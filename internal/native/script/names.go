package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A use is the place of a name in a script, which tells what kind of thing it should be.
type use struct {
	role     role
	member   string          // what follows the dot
	function *syntax.DefStmt // nil at the top level
}

type role uint8

const (
	asValue  role = iota // x
	asCallee             // x(...)
	asClass              // f[x]
	asOwner              // x.member
)

// noteUses records how a file uses its names, before anything changes its tree.
func (s *Set) noteUses(tree *syntax.File) {
	for _, stmt := range tree.Stmts {
		function, _ := stmt.(*syntax.DefStmt)
		note := func(x syntax.Expr, r role, member string) {
			if ident, ok := x.(*syntax.Ident); ok {
				if _, done := s.uses[ident]; !done {
					s.uses[ident] = use{r, member, function}
				}
			}
		}
		syntax.Walk(stmt, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.CallExpr:
				note(n.Fn, asCallee, "")
			case *syntax.DotExpr:
				note(n.X, asOwner, n.Name.Name)
			case *syntax.IndexExpr:
				note(n.X, asCallee, "")
				if note(n.Y, asClass, ""); isTuple(n.Y) {
					for _, each := range n.Y.(*syntax.TupleExpr).List {
						note(each, asClass, "")
					}
				}
			case *syntax.Ident:
				note(n, asValue, "")
			}
			return true
		})
	}
}

func isTuple(x syntax.Expr) bool { _, ok := x.(*syntax.TupleExpr); return ok }

// Check reports the names that scripts use and nothing defines. One that may be
// of a dialect which is not loaded is an error only when it is evaluated.
func (s *Set) Check() error {
	var errs []error
	for _, ident := range s.free {
		if u := s.uses[ident]; !s.isNamespace(ident.Name) && s.meaning(ident.Name) == nil && !s.mayBeOfDialect(ident.Name, u) {
			errs = append(errs, source.Errorf(s.position(ident.NamePos), "undefined: %s%s", ident.Name, s.suggest(ident.Name, u)))
		}
	}
	return errors.Join(errs...)
}

func (s *Set) mayBeOfDialect(name string, u use) bool {
	isSlip := func(other string) bool { return source.EditDistance(name, other) <= 1 }
	switch {
	case u.role == asValue: // where nothing would notice that it is undefined
		return false
	case isCapitalized(name) || strings.HasPrefix(name, "stringify") || strings.HasPrefix(name, "symbolize"):
		return strings.HasSuffix(name, "Op") || !slices.ContainsFunc(s.candidates(u), isSlip) // the names of ops are all alike
	}
	var methods []string
	s.library.Check(nil, func() { methods = s.library.Program.AllMethodNames() })
	isVariable := slices.Contains(methods, u.member) || slices.ContainsFunc(localsOf(u.function), isSlip)
	return u.role == asOwner && (isCapitalized(u.member) || !isVariable)
}

func isCapitalized(name string) bool { return name != "" && unicode.IsUpper(rune(name[0])) }

// suggest ends the message about an undefined name.
func (s *Set) suggest(name string, u use) string {
	switch name {
	case "isinstance":
		return "; write isa[Class](x)"
	case "null", "nullptr":
		return "; did you mean 'None'?"
	}
	near := s.candidates(u)
	if u.role == asCallee && !isCapitalized(name) { // a function is meant, and no class
		near = slices.DeleteFunc(near, func(other string) bool { return strings.HasSuffix(other, "Op") && isCapitalized(other) })
	}
	return source.Suggest(name, slices.Values(near))
}

// candidates returns the names that could stand in a use.
func (s *Set) candidates(u use) []string {
	names := localsOf(u.function)
	for _, globals := range []starlark.StringDict{s.globals, starlark.Universe} {
		for name, v := range globals {
			if _, isFunction := v.(starlark.Callable); isFunction == (u.role == asCallee) {
				names = append(names, name)
			}
		}
	}
	classes, functions, constants := s.names()
	switch {
	case u.role == asValue:
		return append(names, constants...)
	case u.role == asCallee:
		return slices.Concat(names, functions, classes)
	case u.role == asClass:
		return append(names, classes...)
	}
	return slices.AppendSeq(append(names, classes...), s.library.Context.DialectNames())
}

// localsOf returns the names that a function, which may be nil, binds.
func localsOf(function *syntax.DefStmt) (names []string) {
	if function != nil {
		for _, local := range function.Function.(*resolve.Function).Locals {
			names = append(names, local.First.Name)
		}
	}
	return names
}

// undefined returns the error of a dotted name that stands for nothing.
func (s *Set) undefined(dotted string) error {
	parts := strings.Split(dotted, ".")
	scope, name := parts[:len(parts)-1], parts[len(parts)-1]
	hint := source.Suggest(name, slices.Values(slices.Concat(s.names(scope...))))
	switch first := parts[0]; {
	case len(scope) > 0 && s.meaning(first) == nil && !s.isNamespace(first):
		hint = source.Suggest(first, s.library.Context.DialectNames())
		if hint == "" {
			hint = fmt.Sprintf("; if '%s' is a dialect, load it with --dialect", first)
		}
	case len(scope) == 0 && hint == "":
		hint = "; if it is a dialect's, load that with --dialect"
	case hint == "" && s.library.Context.OpName(dotted).Def() != nil:
		hint = "; an op goes by its C++ class, as arith.addi does by arith.AddIOp"
	}
	return fmt.Errorf("undefined: %s%s", dotted, hint)
}

// Names returns those that a script may write after some dotted names, besides its own. After
// what is no class or namespace, or has no name, they are the names of all methods, since values have no static types.
func (s *Set) Names(scope ...string) (names []string) {
	isScope := func(dotted string) bool {
		return s.isNamespace(dotted) || isCapitalized(scope[len(scope)-1]) && s.meaning(dotted) != nil
	}
	if slices.Contains(scope, "") || len(scope) > 0 && !isScope(strings.Join(scope, ".")) {
		s.library.Check(nil, func() { names = s.library.Program.AllMethodNames() })
		return names
	}
	if len(scope) > 0 {
		s.sort(strings.Join(scope, ".") + ".Op") // a dialect is declared when a class is first looked for in it
		return slices.DeleteFunc(slices.Concat(s.names(scope...)), func(name string) bool { return name == "Out" })
	}
	return slices.AppendSeq(slices.Concat(slices.Concat(s.names()), s.globals.Keys(), starlark.Universe.Keys()), s.library.Context.DialectNames())
}
