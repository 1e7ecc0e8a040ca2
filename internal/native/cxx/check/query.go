package check

import (
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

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
