package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// definitionOf returns the definition of f and the scope around it, from whichever file has it.
// If that is another entity, it returns that in their place.
func (p *Program) definitionOf(f *function) (decl *syntax.Func, scope *Scope, same *function) {
	isGeneric := f.origin != nil || f.class != nil && f.class.template != nil
	if f.decl.Body != nil && (!isGeneric || f.isLibrary() && len(p.detached[f.name]) == 0 || f.class != nil && f.class.isClosure) {
		return f.decl, f.scope, nil
	}
	var fallback *syntax.Func
	var fallbackScope *Scope
	for _, names := range p.searches(f) {
		if names != nil && !f.isLibrary() {
			p.host.Load(names...)
		}
		for _, d := range p.candidates(f) {
			in := p.defines(d, f)
			switch decl := d.function.decl; {
			case in == nil:
			case !isGeneric && f.class == nil && !decl.Name.IsQualified():
				return nil, nil, d.function
			case !isGeneric || len(decl.Template.Params) == 0:
				return decl, in, nil
			default: // an explicit specialization would come first
				fallback, fallbackScope = decl, in
			}
		}
	}
	switch {
	case f.decl.Body != nil:
		return f.decl, f.scope, nil
	case fallback != nil:
		return fallback, fallbackScope, nil
	}
	what := "is declared here, but no file of the project defines it"
	if f.isLibrary() {
		what = "is a part of MLIR that pdl-opt lacks"
	}
	panic(&Error{Pos: f.pos(), Message: fmt.Sprintf("'%s' %s", f.scope.brief(f.title()), what), StandIn: f.standIn(), fatal: true})
}

// searches returns the lists of names by which to look for the file that defines f, the likeliest first.
func (p *Program) searches(f *function) (lists [][]string) {
	lists = append(lists, nil)
	names := []string{f.title()}
	switch f.name {
	case syntax.Destructor:
		names[0] = f.class.name
	case syntax.Conversion:
		names[0] = "operator"
	}
	if strings.HasPrefix(f.name, "operator") && !isWord(f.name) {
		names[0] = "operator"
	}
	args := flatten(f.args)
	if f.class != nil {
		names, args = append(names, f.class.name), append(args, f.class.args...)
	}
	for _, arg := range args {
		if arg.kind == classKind {
			lists = append(lists, append(slices.Clip(names), arg.class.name))
		}
	}
	if f.decl.Body != nil && len(lists) > 1 {
		return lists
	}
	if lists = append(lists, names); f.class != nil && f.decl.Body == nil {
		lists = append(lists, names[1:2]) // a macro from a header may write it
	}
	return lists
}

func isWord(name string) bool {
	return !slices.ContainsFunc([]byte(name), func(c byte) bool { return c != '_' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') })
}

// candidates returns the definitions that have the name of f.
func (p *Program) candidates(f *function) (all []detached) {
	for _, d := range p.detached[f.name] {
		if d.function != nil && (d.function.decl.Body != nil || d.function.has(syntax.Defaulted)) {
			all = append(all, d)
		}
	}
	if f.class != nil {
		return all
	}
	for _, m := range f.scope.home().members[f.name] {
		other, ok := m.entity.(*function)
		if ok && other.decl.Body != nil && other.decl != f.decl && (!other.isPrivate() && !f.isPrivate() || m.unit.sees(f.scope.unit)) {
			all = append(all, detached{other.decl, other.scope, other})
		}
	}
	return all
}

// defines returns the scope around the body of d, if that is a definition of f, or else nil.
func (p *Program) defines(d detached, f *function) (scope *Scope) {
	decl := d.function.decl
	if len(decl.Signature.Params) != len(f.decl.Signature.Params) && f.origin == nil || decl.Signature.Const != f.decl.Signature.Const {
		return nil
	}
	p.catch(func() {
		head := decl.Template
		in := &Scope{namespace: f.scope.home(), unit: d.scope.unit}
		if f.class != nil {
			if in, head = p.enterClass(d, decl, f); in == nil {
				return
			}
		} else if !p.isIn(d, decl.Name, in) {
			return
		}
		switch {
		case (head != nil) != (f.origin != nil):
			return
		case head == nil:
		case len(head.Params) == len(f.args):
			in = p.bindAll(in, head.Params, slices.Clone(f.args), decl)
		case len(head.Params) > 0:
			return
		default:
			given, all := p.at(in).arguments(decl.Name.Last().Args), flatten(f.args)
			if len(given) > len(all) || !slices.Equal(given, all[:len(given)]) {
				return
			}
		}
		_, params := p.declareParams(in, decl.Signature, nil, 0)
		if slices.EqualFunc(params, f.params, func(a, b param) bool { return a.typ == b.typ }) &&
			(f.name != syntax.Conversion || p.at(in).typeOf(decl.Signature.Result) == p.resultOf(f)) {
			scope = in
		}
	})
	return scope
}

// enterClass returns the scope of the class of f as a definition outside it sees that, or nil if the
// definition is for another class. It also returns the head of the definition that is not the class's.
func (p *Program) enterClass(d detached, decl *syntax.Func, f *function) (*Scope, *syntax.Template) {
	if len(decl.Name.Parts) < 2 {
		return nil, nil
	}
	in, qualifier := &Scope{parent: f.class.scope, unit: d.scope.unit}, decl.Name.Qualifier()
	own, ofClass := decl.Template, (*syntax.Template)(nil)
	if f.origin == nil {
		own, ofClass = nil, decl.Template
	} else if own != nil {
		ofClass = own.Outer
	}
	if ofClass == nil || len(ofClass.Params) == 0 {
		// The name is compared first, since looking it up may declare a class.
		if last := qualifier.Last().Text; last != f.class.name && !p.aliasNames[last] || !p.isIn(d, decl.Name, f.class.scope) {
			return nil, nil
		}
		return in, own
	}
	deduced := p.newDeduction(d.scope, ofClass.Params)
	if f.class.template == nil || !deduced.deduces(qualifier) || !deduced.match(qualifier, f.class.typ, false) {
		return nil, nil
	}
	return p.bindAll(in, ofClass.Params, deduced.values, decl), own
}

// definitionOfVariable returns the definition of a variable that is extern or a static member, and the scope of that.
func (p *Program) definitionOfVariable(v *variable) (*syntax.Var, *Scope, *variable) {
	for range 2 {
		for _, d := range p.detached[v.name] {
			if decl, ok := d.decl.(*syntax.Var); ok && p.isIn(d, decl.Name, v.scope) {
				return decl, &Scope{parent: v.scope, unit: d.scope.unit}, nil
			}
		}
		if ns := v.scope.namespace; ns != nil {
			for _, m := range ns.members[v.name] {
				if other, ok := m.entity.(*variable); ok && !isOnlyDeclared(other) {
					return nil, nil, other
				}
			}
		}
		p.host.Load(v.name)
	}
	if v.scope.class != nil { // it may be inline
		return v.decl, v.scope, nil
	}
	fatalf(v.decl.Pos(), "'%s' is declared here, but no file of the project defines it", v.name)
	return nil, nil, nil
}
