package format

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// An EntityDirective implements custom<Name>(...) in the format of a type or attribute.
type EntityDirective struct {
	Name string
	// Parse fills in args. A ref(...) is filled already, and a literal is a string.
	Parse func(p ir.AsmParser, args []ir.Attribute)
	Print func(p ir.AsmPrinter, args []ir.Attribute)
}

// DefineEntity gives def its Params, Parse and Print from the assembly format of
// an AttrDef or TypeDef. params leaves out an attribute's own type.
func DefineEntity(c *ir.Context, def *ir.EntityDef, format string, params []Param, directives ...EntityDirective) error {
	compiler := entityCompiler{ctx: c, params: params, directives: directives, bound: make([]bool, len(params))}
	var tree []*node
	tree, compiler.err = parseTree(format)
	parts := compiler.sequence(tree)
	if i := slices.Index(compiler.bound, false); i >= 0 {
		compiler.failf("format is missing reference to parameter: %s", params[i].Name)
	}
	if compiler.err != nil {
		return fmt.Errorf("in the assembly format of '%s': %w", def.Name, compiler.err)
	}

	def.Params = make([]string, len(params))
	for i := range params {
		def.Params[i] = params[i].Name
	}
	def.Parse = func(p ir.AsmParser) []ir.Attribute {
		values := make([]ir.Attribute, len(params))
		parseParts(p, parts, values)
		for i, value := range values {
			if value != nil {
				continue
			}
			if values[i] = params[i].Default; !params[i].omissible() {
				p.Failf(p.Here(), "failed to parse parameter '%s' of '%s'", params[i].Name, def.Name)
			}
		}
		return values
	}
	def.Print = func(p ir.AsmPrinter, values []ir.Attribute) { printParts(p, parts, values) }
	return nil
}

// A part is one compiled element of the format of a type or attribute.
type part struct {
	kind    partKind
	printed string // before all else
	text    string // of a literal
	fields  []field
	anchors bool // its group, and so is never printed as nothing

	then, orElse []*part // the branches of a group
	anchor       *part
	inverted     bool
	directive    *EntityDirective
}

type partKind uint8

const (
	spacePart partKind = iota
	literalPart
	paramPart
	listPart   // params
	structPart // struct(...)
	customPart
	groupPart
)

// A field is one mention of a parameter, or a literal argument of a directive.
type field struct {
	*Param
	index   int
	ref     bool
	literal ir.Attribute
}

// shown reports whether the field has a value that the text must spell.
func (f field) shown(values []ir.Attribute) bool {
	if f.Param == nil || values[f.index] == nil || values[f.index] == f.Default {
		return false
	}
	list, ok := values[f.index].(*ir.ArrayAttr)
	return !(ok && f.Array && f.Optional && len(list.Elems) == 0)
}

type entityCompiler struct {
	problem
	spacing
	ctx        *ir.Context
	params     []Param
	directives []EntityDirective
	bound      []bool
}

func (c *entityCompiler) sequence(nodes []*node) (parts []*part) {
	for _, n := range nodes {
		if c.err == nil {
			parts = append(parts, c.part(n))
		}
	}
	return parts
}

func (c *entityCompiler) part(n *node) *part {
	switch {
	case n.isSpace():
		c.tight, c.afterPunctuation = true, c.afterPunctuation || n.text == ""
		if n.text == `\n` {
			return &part{printed: "\n"}
		}
		return &part{printed: n.text}
	case n.kind == literalNode:
		return &part{kind: literalPart, text: n.text, printed: c.literal(n.text)}
	case n.kind == groupNode:
		return c.group(n)
	case n.is("params"):
		return &part{kind: listPart, printed: c.value(), fields: c.fields(n)}
	case n.is("struct"):
		return &part{kind: structPart, printed: c.value(), fields: c.fields(n.args...)}
	case n.is("custom"):
		i := slices.IndexFunc(c.directives, func(d EntityDirective) bool { return d.Name == n.custom })
		if i < 0 {
			c.failf("custom<%s> is not defined", n.custom)
			return new(part)
		}
		p := &part{kind: customPart, printed: c.value(), directive: &c.directives[i]}
		for _, arg := range n.args {
			switch {
			case arg.kind == stringNode:
				p.fields = append(p.fields, field{literal: c.ctx.StringAttr(arg.text)})
			case arg.is("ref"):
				p.fields = append(p.fields, c.field(arg.args[0], true))
			default:
				p.fields = append(p.fields, c.fields(arg)...)
			}
		}
		return p
	}
	return &part{kind: paramPart, printed: c.value(), fields: c.fields(n)}
}

// fields binds the parameters that nodes name.
func (c *entityCompiler) fields(nodes ...*node) (fields []field) {
	for _, n := range nodes {
		if !n.is("params") {
			fields = append(fields, c.field(n, false))
			continue
		}
		for i := range c.params {
			fields = append(fields, c.field(&node{kind: variableNode, text: c.params[i].Name}, false))
		}
	}
	return fields
}

func (c *entityCompiler) field(n *node, ref bool) field {
	qualified := n.is("qualified")
	if qualified {
		n = n.args[0]
	}
	i := slices.IndexFunc(c.params, func(p Param) bool { return p.Name == n.text })
	if n.kind != variableNode || i < 0 {
		c.failf("expected a parameter, but got '%s'", n.text)
		return field{}
	}
	c.bind(&c.bound[i], ref, "parameter '"+n.text+"'")
	param := c.params[i]
	param.qualified = qualified
	return field{Param: &param, index: i, ref: ref}
}

func (c *entityCompiler) group(n *node) *part {
	before := c.spacing
	g := &part{kind: groupPart, then: c.sequence(n.args)}
	c.spacing = before // unlike in the format of an op
	g.orElse = c.sequence(n.orElse)
	if c.err != nil {
		return g
	}
	isAnchor := func(n *node) bool { return n.anchor }
	if i := slices.IndexFunc(n.args, isAnchor); i >= 0 {
		g.anchor = g.then[i]
	} else if i := slices.IndexFunc(n.orElse, isAnchor); i >= 0 {
		g.anchor, g.inverted = g.orElse[i], true
	} else {
		c.failf("optional group has no anchor element")
		return g
	}
	g.anchor.anchors = true
	return g
}

func parseParts(p ir.AsmParser, parts []*part, values []ir.Attribute) {
	for _, part := range parts {
		part.parse(p, values)
	}
}

func (t *part) parse(p ir.AsmParser, values []ir.Attribute) {
	switch t.kind {
	case literalPart:
		p.Expect(t.text)
	case paramPart, listPart:
		t.parseList(p, values)
	case structPart:
		t.parseStruct(p, values)
	case customPart:
		args := t.arguments(values)
		t.directive.Parse(p, args)
		for i, f := range t.fields {
			if f.Param != nil && !f.ref {
				values[f.index] = args[i]
			}
		}
	case groupPart:
		rest := t.orElse
		if first := slices.IndexFunc(t.then, func(t *part) bool { return t.kind != spacePart }); first >= 0 && t.then[first].starts(p, values) {
			rest = t.then[first+1:]
		}
		parseParts(p, rest, values)
	}
}

// starts reads the first part of a group, and reports whether it was there.
func (t *part) starts(p ir.AsmParser, values []ir.Attribute) bool {
	switch t.kind {
	case literalPart:
		return p.Accept(t.text)
	case paramPart, listPart:
		if !slices.ContainsFunc(t.fields, func(f field) bool { return f.sees(p) }) {
			return false
		}
	case structPart:
		if !p.Sees(ir.AKeyword) {
			return false
		}
	}
	before, next := p.Here(), p.Peek()
	t.parse(p, values)
	return p.Here() != before || p.Peek() != next
}

// parseList reads fields with commas between them. Those that may be left out have no comma either.
func (t *part) parseList(p ir.AsmParser, values []ir.Attribute) {
	needed := t.anchors // some field must come next
	for i, f := range t.fields {
		rest := t.fields[i+1:]
		if f.omissible() && !f.sees(p) && (!needed || len(rest) > 0) {
			continue
		}
		var readComma bool
		values[f.index], readComma = f.parse(p, func() bool { return len(rest) > 0 && !f.sees(p) })
		switch needed = true; {
		case readComma:
		case slices.ContainsFunc(rest, func(f field) bool { return !f.omissible() }):
			p.Expect(",")
		case len(rest) == 0 || !p.Accept(","):
			return
		}
	}
}

// parseStruct reads name = value for each field, in any order.
func (t *part) parseStruct(p ir.AsmParser, values []ir.Attribute) {
	seen := make([]bool, len(t.fields))
	required := func(f field) bool { return !f.omissible() }
	allRequired := !slices.ContainsFunc(t.fields, field.omissible)
	index := func(key string) int { return slices.IndexFunc(t.fields, func(f field) bool { return f.Name == key }) }
	for count, more := 1, slices.ContainsFunc(t.fields, required) || p.Sees(ir.AKeyword); more; count++ {
		if !p.Sees(ir.AKeyword) {
			p.Failf(p.Here(), "expected a parameter name in struct")
		}
		key := p.Keyword()
		p.Expect("=")
		i := index(key)
		if i < 0 || seen[i] {
			p.Failf(p.Here(), "duplicate or unknown struct parameter name: %s", key)
		}
		f := t.fields[i]
		seen[i] = true
		values[f.index], more = f.parse(p, func() bool { return index(p.Peek()) >= 0 && (f.Unbracketed || !f.sees(p)) })
		switch {
		case more:
		case !allRequired:
			more = p.Accept(",")
		case count < len(t.fields):
			p.Expect(",")
			more = true
		}
	}
	for i, f := range t.fields {
		if !seen[i] && required(f) {
			p.Failf(p.Here(), "struct is missing required parameter: %s", f.Name)
		}
	}
}

func (t *part) arguments(values []ir.Attribute) []ir.Attribute {
	args := make([]ir.Attribute, len(t.fields))
	for i, f := range t.fields {
		if args[i] = f.literal; f.Param != nil {
			args[i] = values[f.index]
		}
	}
	return args
}

func printParts(p ir.AsmPrinter, parts []*part, values []ir.Attribute) {
	for _, t := range parts {
		switch {
		case t.kind == groupPart:
			branch := t.orElse
			if t.anchor.shows(values) != t.inverted {
				branch = t.then
			}
			printParts(p, branch, values)
		case t.kind == customPart:
			p.Text(t.printed)
			t.directive.Print(p, t.arguments(values))
		case len(t.fields) == 0 || t.shows(values):
			p.Text(t.printed)
			t.printFields(p, values)
		}
	}
}

func (t *part) shows(values []ir.Attribute) bool {
	return slices.ContainsFunc(t.fields, func(f field) bool { return f.shown(values) })
}

func (t *part) printFields(p ir.AsmPrinter, values []ir.Attribute) {
	separator := ""
	for _, f := range t.fields {
		if !f.shown(values) {
			continue
		}
		if p.Text(separator); t.kind == structPart {
			p.Text(f.Name + " = ")
		}
		f.print(p, values[f.index])
		separator = ", "
	}
}
