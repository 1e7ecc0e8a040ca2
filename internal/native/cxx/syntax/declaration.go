package syntax

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// declarations reads to the end of the tokens, or if braced, to a }.
func (p *parser) declarations(braced bool) (decls []Decl) {
	for !p.done() && (!braced || !p.sees("}")) {
		p.seen = p.seen[:0]
		if bad := p.recovering(func() { decls = append(decls, p.declaration(member)...) }); bad != nil {
			decls = append(decls, bad)
		}
	}
	return decls
}

func (p *parser) declaration(how naming) []Decl {
	p.attributes()
	at := p.here()
	switch t := p.peek(0); {
	case p.done() || p.sees("}") && p.depth > 0:
		return nil
	case t.Kind == scan.Generated:
		return []Decl{&Generated{at, p.next().Text}}
	case p.accept(";"):
		return nil
	case p.seesAny("public", "protected", "private"):
		p.at++
		p.expect(":")
		return nil
	case p.sees("namespace") || p.sees("inline") && p.peek(1).Is("namespace"):
		return []Decl{p.namespace()}
	case p.sees("extern") && p.peek(1).Kind == scan.String:
		if p.at += 2; p.sees("{") {
			return []Decl{&Namespace{At: at, Decls: p.namespaceBody()}}
		}
	case p.sees("static_assert"), p.sees("extern") && p.peek(1).Is("template"), p.sees("template") && !p.peek(1).Is("<"),
		p.sees("friend") && (p.peek(1).Is("class") || p.peek(1).Is("struct")):
		p.skipStatement() // none of these changes what valid code means
		return nil
	case how == member && p.seesUnknownMacro():
		if p.at++; p.sees("(") {
			p.balanced()
		}
		if p.sees("{") {
			p.balanced()
		}
		return nil
	}
	var template *Template
	for p.sees("template") {
		template = p.templateHead(template)
	}
	if p.sees("using") {
		return p.using(template)
	}
	if template != nil && p.class == "" && p.seesIdentifier() && p.peek(1).Is("(") {
		return []Decl{p.guide(template)}
	}
	return p.simpleDeclaration(template, how)
}

// guide reads a deduction guide for T as the declaration of a function T_guide.
func (p *parser) guide(template *Template) Decl {
	at := p.here()
	name := &Name{At: at, Parts: []Part{{Text: p.identifier() + "_guide"}}}
	f := &Func{At: at, Template: template, Name: name, Signature: p.signature(nil)}
	if f.Signature.Result == nil {
		p.expected("'->'")
	}
	p.expect(";")
	return f
}

func (p *parser) skipStatement() {
	for !p.accept(";") {
		if p.done() || nesting(p.peek(0)) < 0 {
			p.expected("';'")
		}
		if nesting(p.peek(0)) > 0 {
			p.balanced()
		} else {
			p.at++
		}
	}
}

// seesUnknownMacro is true of a NAME that can be no type, and so comes from a header that is not read.
func (p *parser) seesUnknownMacro() bool {
	word, next := p.peek(0).Text, p.peek(1)
	isLoose := next.Is("(") || next.Is("namespace") || next.Is("using") || next.Is("class") || next.Is("struct") ||
		next.Is("template") || isBuiltinWord(next.Text)
	return p.seesIdentifier() && isLoose && word != p.class && len(word) > 3 && word == strings.ToUpper(word)
}

func (p *parser) namespace() Decl {
	at, inline := p.here(), p.accept("inline")
	p.expect("namespace")
	p.attributes()
	if p.sees("{") {
		return &Namespace{At: at, Anonymous: true, Decls: p.namespaceBody()}
	}
	n := p.name(asType)
	if p.accept("=") {
		alias := &Using{at, n.Last().Text, p.name(asType)}
		p.expect(";")
		return alias
	}
	inner := &Namespace{At: at, Decls: p.namespaceBody()}
	if !inline {
		inner.Name = n.Last().Text
	}
	for i := len(n.Parts) - 2; i >= 0; i-- {
		inner = &Namespace{At: at, Name: n.Parts[i].Text, Decls: []Decl{inner}}
	}
	return inner
}

func (p *parser) namespaceBody() []Decl {
	p.descend()
	p.expect("{")
	decls := p.declarations(true)
	p.accept("}")
	p.depth--
	return decls
}

func (p *parser) using(template *Template) (decls []Decl) {
	at := p.here()
	p.expect("using")
	switch {
	case p.accept("namespace"):
		decls = []Decl{&UsingNamespace{at, p.name(asType)}}
	case p.seesIdentifier() && (p.peek(1).Is("=") || p.peek(1).Is("[")):
		name := p.identifier()
		p.attributes()
		p.expect("=")
		decls = []Decl{&Alias{at, template, name, p.typeID()}}
	default:
		for more := true; more; more = p.accept(",") {
			p.accept("typename")
			target := p.name(asType)
			decls = append(decls, &Using{at, target.Last().Text, target})
		}
	}
	p.expect(";")
	return decls
}

func (p *parser) templateHead(outer *Template) *Template {
	t, inArgs := &Template{Outer: outer}, p.inArgs
	p.descend()
	p.expect("template")
	p.expect("<")
	p.inArgs = true
	for more := !p.sees(">"); more; more = p.accept(",") {
		t.Params = append(t.Params, p.templateParam(len(t.Params)))
	}
	p.expect(">")
	p.inArgs = inArgs
	p.depth--
	return t
}

func (p *parser) templateParam(index int) *TemplateParam {
	param := &TemplateParam{Name: p.inventedName("parameter", index).Last().Text}
	if p.sees("template") {
		p.templateHead(nil)
	}
	if !p.seesAny("class", "typename") || !p.guess(func() bool {
		p.at++
		if param.Pack = p.accept("..."); p.seesIdentifier() && !p.peek(1).Is("::") && !p.peek(1).Is("<") {
			param.Name = p.identifier()
		}
		return p.seesAny(",", ">", "=")
	}) {
		d := p.declarator(p.pointers(p.specifiers(nil).typ), parameter)
		if param.Type, param.Pack = d.typ, d.pack; d.name != nil {
			param.Name = d.name.Last().Text
		}
	}
	if p.accept("=") {
		param.Default = p.argument()
	}
	return param
}

// simpleDeclaration reads specifiers, and the variables, functions or types that they start.
func (p *parser) simpleDeclaration(template *Template, how naming) (decls []Decl) {
	s := p.specifiers(template)
	if s.defined != nil && !s.Has(Friend) {
		decls = append(decls, s.defined)
	}
	if s.typ != nil && p.accept(";") {
		return decls
	}
	for {
		decl, isDefinition := p.initDeclarator(s, template, how)
		if decls = append(decls, decl); isDefinition {
			return decls
		}
		if !p.accept(",") {
			p.expect(";")
			return decls
		}
	}
}

// initDeclarator reads a declarator with its initializer or its body.
func (p *parser) initDeclarator(s specified, template *Template, how naming) (_ Decl, hasBody bool) {
	at := p.here()
	if v := p.bindings(s); v != nil {
		return p.initializer(v), false
	}
	if s.Has(Typedef) {
		d := p.declarator(p.pointers(s.typ), member)
		return &Alias{at, nil, d.name.Last().Text, d.typ}, false
	}
	d := p.declarator(s.typ, how)
	if d.typ == nil {
		p.expected("a type")
	}
	signature, ok := d.typ.(*Signature)
	if !ok {
		if how == local {
			p.locals = append(p.locals, d.name.Last().Text)
		} else if p.sees(":") {
			p.fail("bit fields are not supported")
		}
		return p.initializer(&Var{At: d.name.At, Template: template, Specifiers: s.Specifiers, Name: d.name, Type: d.typ}), false
	}
	f := &Func{At: d.name.At, Template: template, Specifiers: s.Specifiers, Name: d.name, Signature: signature}
	for p.accept("override") || p.accept("final") {
		f.Specifiers |= Virtual
	}
	if p.accept("requires") {
		f.Requires = p.parenthesized()
	}
	switch {
	case p.seesAny("{", ":"):
		f.Body = p.body()
	case !p.accept("="):
	case p.accept("default"):
		f.Specifiers |= Defaulted
	case p.accept("delete"):
		f.Specifiers |= Deleted
	default:
		f.Specifiers |= Pure
		p.at++
	}
	return f, f.Body != nil
}

// bindings reads the [a, b] of a structured binding, if that comes next.
func (p *parser) bindings(s specified) *Var {
	if s.typ == nil || !p.sees("[") && !(p.seesAny("&", "&&") && p.peek(1).Is("[")) {
		return nil
	}
	v := &Var{At: p.here(), Specifiers: s.Specifiers, Type: p.pointers(s.typ)}
	p.expect("[")
	for more := true; more; more = p.accept(",") {
		v.Bindings = append(v.Bindings, p.identifier())
	}
	p.expect("]")
	p.locals = append(p.locals, v.Bindings...)
	return v
}

func (p *parser) initializer(v *Var) *Var {
	if p.accept("=") {
		v.Init = p.assignment()
	} else if p.seesAny("(", "{") {
		v.Init, v.Direct = p.list(), true
	}
	return v
}

// body skips the body of a function, and the initializers before that of a constructor.
func (p *parser) body() *Body {
	start := p.at
	for previous := p.peek(0); !p.sees("{") || previous.Kind == scan.Identifier || previous.Is(">"); {
		if p.done() || p.sees(";") || nesting(p.peek(0)) < 0 {
			p.expected("'{'")
		}
		if previous = p.peek(0); nesting(previous) > 0 {
			p.balanced()
		} else {
			p.at++
		}
	}
	p.balanced()
	return &Body{Tokens: p.tokens[start:p.at]}
}

// classSpecifier reads a class, or only its name after class or struct.
func (p *parser) classSpecifier(template *Template) (Type, Decl) {
	c := &Class{At: p.here(), Template: template, Union: p.next().Text == "union"}
	c.Specifiers = p.attributes()
	if p.seesAny("{", ":") {
		c.Name = p.inventedName("class", int(c.Offset))
	} else {
		c.Name = p.name(asType)
	}
	if p.sees(";") {
		return c.Name, c
	}
	if p.accept("final"); !p.seesAny("{", ":") {
		return c.Name, nil
	}
	for more := p.accept(":"); more; more = p.accept(",") {
		for p.seesAny("public", "protected", "private", "virtual") {
			if p.next().Text == "virtual" {
				p.fail("virtual bases are not supported")
			}
		}
		start, mark := p.at, len(p.seen)
		base := p.expansion(p.typeID(), mark)
		c.Bases = append(c.Bases, Base{base, template != nil && template.isNamedIn(p.tokens[start:p.at])})
	}
	if !p.sees("{") {
		p.expected("'{'")
	}
	c.Body = p.balanced()
	return c.Name, c
}

func (p *parser) enumSpecifier() (Type, Decl) {
	e := &Enum{At: At(p.next().Pos()), Scoped: p.accept("class") || p.accept("struct")}
	p.attributes()
	name := p.inventedName("enum", int(e.Offset))
	if p.seesName() {
		name = p.name(asType)
	}
	if e.Name = name.Last().Text; p.accept(":") {
		e.Base = p.typeID()
	}
	if e.Defined = p.accept("{"); !e.Defined && !p.sees(";") {
		return name, nil
	}
	for e.Defined && !p.accept("}") {
		c := EnumCase{Name: p.identifier()}
		if p.attributes(); p.accept("=") {
			c.Value = p.conditional()
		}
		if e.Cases = append(e.Cases, c); !p.sees("}") {
			p.expect(",")
		}
	}
	return name, e
}

// isNamedIn reports whether some tokens have a parameter of t.
func (t *Template) isNamedIn(tokens []scan.Token) bool {
	for i, token := range tokens {
		isParam := slices.ContainsFunc(t.Params, func(param *TemplateParam) bool { return token.Is(param.Name) })
		if isParam && (i == 0 || !tokens[i-1].Is("::")) {
			return true
		}
	}
	return false
}
