package syntax

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// specified is what comes before the declarators of a declaration.
type specified struct {
	Specifiers
	typ     Type // nil before a constructor, a destructor or a conversion
	defined Decl // the class or enum that it defines, or only declares
}

func (p *parser) seesType() bool {
	t := p.peek(0)
	return p.seesName() || t.Kind == scan.Identifier && isBuiltinWord(t.Text) ||
		p.seesAny("const", "volatile", "typename", "auto", "struct", "class", "enum", "union")
}

// attributes skips [[...]] and its kin, and returns those that mean something.
func (p *parser) attributes() (s Specifiers) {
	for {
		switch {
		case p.sees("[") && p.peek(1).Is("["):
			switch scan.Spell(p.balanced()) {
			case "[[pdl::handle]]":
				s |= Handle
			case "[[pdl::entity]]":
				s |= Handle | Entity
			case "[[pdl::identity]]":
				s |= Identity
			}
		case p.seesAny("alignas", "__attribute__", "__declspec", "_Pragma") && p.peek(1).Is("("):
			p.at++
			p.balanced()
		default:
			return s
		}
	}
}

func specifier(word string) (s Specifiers, ok bool) {
	switch word {
	case "static", "thread_local":
		return Static, true
	case "extern":
		return Extern, true
	case "constexpr":
		return Constexpr, true
	case "virtual":
		return Virtual, true
	case "explicit":
		return Explicit, true
	case "friend":
		return Friend, true
	case "mutable":
		return Mutable, true
	case "typedef":
		return Typedef, true
	}
	return 0, word == "inline" || word == "volatile" || word == "register"
}

// specifiers reads the keywords and the type that start a declaration. template may be nil.
func (p *parser) specifiers(template *Template) (s specified) {
	at, isConst := p.here(), false
	var words []string
	for {
		s.Specifiers |= p.attributes() & Identity
		t, typed := p.peek(0), s.typ != nil || words != nil
		if t.Kind != scan.Identifier && !t.Is("::") {
			break
		}
		if more, ok := specifier(t.Text); ok {
			s.Specifiers |= more
			p.at++
		} else if p.accept("const") {
			isConst = true
		} else if isBuiltinWord(t.Text) && s.typ == nil {
			words = append(words, p.next().Text)
		} else if typed || !p.namedType(&s, template) {
			break
		}
	}
	if words != nil {
		s.typ = &Builtin{at, spellBuiltin(words)}
	}
	if isConst && s.typ != nil {
		s.typ = &Const{at, s.typ}
	}
	return s
}

// namedType reads any type but a builtin one, if one comes next.
func (p *parser) namedType(s *specified, template *Template) bool {
	switch {
	case p.sees("auto"):
		s.typ = &Auto{At: At(p.next().Pos())}
	case p.seesAny("class", "struct", "union"):
		s.typ, s.defined = p.classSpecifier(template)
	case p.sees("enum"):
		s.typ, s.defined = p.enumSpecifier()
	case p.sees("decltype"):
		start := p.at
		if s.typ = p.decltype(); p.sees("::") {
			p.rewind(start)
			s.typ = p.name(asType)
		}
	case p.accept("typename"):
		s.typ = p.name(asType)
	case p.sees("operator") || !p.seesName():
		return false
	default:
		start := p.at
		n := p.name(asType)
		if p.isSpecialMember(n) {
			p.rewind(start)
			return false
		}
		s.typ = n
	}
	return true
}

// isSpecialMember reports whether n, which has just been read, is the name of a function that has no result type.
func (p *parser) isSpecialMember(n *Name) bool {
	last := n.Last().Text
	return last == Destructor || last == Conversion || !p.inArgs && p.sees("(") && p.isConstructor(n) && !p.peek(1).Is("*")
}

func (p *parser) isConstructor(n *Name) bool {
	if count := len(n.Parts); count > 1 {
		return n.Parts[count-2].Text == n.Last().Text
	}
	return n.Last().Text == p.class
}

func spellBuiltin(words []string) string {
	base, sign, longs := "int", "", 0
	for _, word := range words {
		switch word {
		case "signed", "unsigned":
			sign = word + " "
		case "long":
			longs++
		case "int":
		default:
			base = word
		}
	}
	switch {
	case longs > 0 && base == "double":
		return "long double"
	case longs == 1:
		base = "long"
	case longs > 1:
		base = "long long"
	}
	if sign == "signed " && base != "char" {
		return base
	}
	return sign + base
}

// typeID reads a type that declares no name.
func (p *parser) typeID() Type {
	s := p.specifiers(nil)
	if s.typ == nil {
		p.expected("a type")
	}
	return p.declarator(s.typ, abstract).typ
}

// A naming says whether a declarator has a name, and what a ( after that starts.
type naming uint8

const (
	abstract  naming = iota
	parameter        // it may have one
	member           // it has one, and ( starts parameters if it can
	local            // it has one, and ( starts arguments
)

// A declarator gives a name its whole type.
type declarator struct {
	name *Name
	typ  Type
	pack bool
}

// pointers reads any *, & and && after a type.
func (p *parser) pointers(t Type) Type {
	if t == nil {
		p.expected("a type")
	}
	depth := p.depth
	for at := p.here(); ; at = p.here() {
		switch p.attributes(); {
		case p.accept("*"):
			t = &Pointer{at, t}
		case p.seesAny("&", "&&"):
			t = &Reference{at, t, p.next().Text == "&&"}
		case p.accept("const"):
			t = &Const{at, t}
		case p.accept("volatile") || p.accept("__restrict") || p.accept("__restrict__"):
		default:
			p.depth = depth
			return t
		}
		p.descend()
	}
}

func (p *parser) declarator(t Type, how naming) (d declarator) {
	depth := p.depth
	p.descend()
	if t != nil {
		t = p.pointers(t)
	}
	if t != nil && p.sees("(") && (p.peek(1).Is("*") || p.peek(1).Is("&") || p.peek(1).Is("&&")) {
		// In int (*f)(int), what follows the parentheses applies first.
		start := p.at
		p.balanced()
		t = p.suffixes(t, abstract)
		end := p.at
		p.rewind(start + 1)
		d = p.declarator(t, how)
		p.expect(")")
		p.at, p.depth = end, depth
		return d
	}
	d.pack = how == parameter && p.accept("...")
	if how >= member || how == parameter && p.seesIdentifier() {
		mark := len(p.seen)
		d.name = p.name(asType)
		p.seen = p.seen[:mark]
		if t == nil && p.isConstructor(d.name) {
			d.name.Last().Text = Constructor
		}
		if t == nil {
			t = d.name.Last().Target
		}
	}
	p.attributes()
	d.typ, p.depth = p.suffixes(t, how), depth
	return d
}

// suffixes reads any [n] or (params) after the name of a declarator.
func (p *parser) suffixes(t Type, how naming) Type {
	at := p.here()
	switch {
	case p.sees("[") && t != nil:
		array := &Array{At: at}
		if p.at++; !p.sees("]") {
			array.Size = p.expression()
		}
		p.expect("]")
		p.descend()
		array.Elem = p.suffixes(t, local)
		return array
	case !p.sees("(") || how == local:
	case how != member || t == nil:
		return p.signature(t)
	default:
		var s *Signature
		if p.guess(func() bool { s = p.signature(t); return true }) {
			return s
		}
	}
	return t
}

// signature reads the parameters of a function and what follows them.
func (p *parser) signature(result Type) *Signature {
	s, inArgs, class := &Signature{At: p.here(), Result: result}, p.inArgs, p.class
	defer func() { p.class = class }()
	p.inArgs, p.class = false, ""
	p.expect("(")
	if p.sees("void") && p.peek(1).Is(")") {
		p.at++
	}
	for more := !p.sees(")"); more; more = p.accept(",") {
		if s.Variadic = p.accept("..."); !s.Variadic {
			s.Params = append(s.Params, p.parameter())
		}
	}
	p.expect(")")
	for p.inArgs = inArgs; ; {
		switch p.attributes(); {
		case p.accept("const"):
			s.Const = true
		case !inArgs && p.accept("&"):
			s.LValue = true
		case !inArgs && p.accept("&&"):
			s.RValue = true
		case p.accept("noexcept") || p.accept("throw"):
			if p.sees("(") {
				p.balanced()
			}
		case p.accept("->"):
			s.Result = p.typeID()
		default:
			return s
		}
	}
}

func (p *parser) parameter() *Param {
	param, mark := &Param{At: p.here()}, len(p.seen)
	s := p.specifiers(nil)
	if s.typ == nil {
		p.expected("a type")
	}
	d := p.declarator(s.typ, parameter)
	if param.Type = d.typ; d.pack {
		param.Type = p.expand(d.typ, mark)
	}
	if d.name != nil {
		param.Name = d.name.Last().Text
	}
	if p.accept("=") {
		param.Default = p.assignment()
	}
	return param
}

// inventedName returns the name of something that has none, or of what auto stands for in a lambda.
func (p *parser) inventedName(kind string, n int) *Name {
	return &Name{At: p.here(), Parts: []Part{{Text: fmt.Sprintf("(%s %d)", kind, n)}}}
}

// WithoutAuto returns t with a type in the place of its auto, and whether it has one.
func WithoutAuto(t, with Type) (Type, bool) {
	switch t := t.(type) {
	case *Auto:
		return with, true
	case *Const:
		elem, ok := WithoutAuto(t.Elem, with)
		return &Const{t.At, elem}, ok
	case *Pointer:
		elem, ok := WithoutAuto(t.Elem, with)
		return &Pointer{t.At, elem}, ok
	case *Reference:
		elem, ok := WithoutAuto(t.Elem, with)
		return &Reference{t.At, elem, t.RValue}, ok
	}
	return t, false
}
