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
	if qualified {
		if param.Def = nil; param.Kind == DenseArrayParam {
			param.Kind = AttrParam
		}
	}
	return field{Param: &param, index: i, ref: ref}
}

func (c *entityCompiler) group(n *node) *part {
	g := &part{kind: groupPart, then: c.sequence(n.args), orElse: c.sequence(n.orElse)}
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
	}
	return g
}

func parseParts(p ir.AsmParser, parts []*part, values []ir.Attribute) {
	for _, part := range parts {
		part.parse(p, values, false)
	}
}

// parse reads the part. If it is tentative, it may find nothing and read nothing.
func (t *part) parse(p ir.AsmParser, values []ir.Attribute, tentative bool) {
	switch t.kind {
	case literalPart:
		if !tentative || p.Peek() == t.text {
			p.Expect(t.text)
		}
	case paramPart, listPart:
		t.parseList(p, values, tentative)
	case structPart:
		if !tentative || p.Sees(ir.AKeyword) {
			t.parseStruct(p, values)
		}
	case customPart:
		args := t.arguments(values)
		t.directive.Parse(p, args)
		for i, f := range t.fields {
			if f.Param != nil && !f.ref {
				values[f.index] = args[i]
			}
		}
	case groupPart:
		before, rest := p.Here(), t.orElse
		if first := slices.IndexFunc(t.then, func(t *part) bool { return t.kind != spacePart }); first >= 0 {
			if t.then[first].parse(p, values, true); p.Here() != before {
				rest = t.then[first+1:]
			}
		}
		parseParts(p, rest, values)
	}
}

// parseList reads fields with commas between them. Those that may be left out have no comma either.
func (t *part) parseList(p ir.AsmParser, values []ir.Attribute, tentative bool) {
	for i, f := range t.fields {
		if (f.omissible() || tentative && i == 0) && !f.sees(p) {
			if !f.omissible() {
				return
			}
			continue
		}
		values[f.index] = f.parse(p)
		rest := t.fields[i+1:]
		if slices.ContainsFunc(rest, func(f field) bool { return !f.omissible() }) {
			p.Expect(",")
		} else if len(rest) == 0 || !p.Accept(",") {
			return
		}
	}
}

// parseStruct reads name = value for each field, in any order.
func (t *part) parseStruct(p ir.AsmParser, values []ir.Attribute) {
	seen := make([]bool, len(t.fields))
	required := func(f field) bool { return !f.omissible() }
	allRequired := !slices.ContainsFunc(t.fields, field.omissible)
	for count, more := 1, slices.ContainsFunc(t.fields, required) || p.Sees(ir.AKeyword); more; count++ {
		if !p.Sees(ir.AKeyword) {
			p.Failf(p.Here(), "expected a parameter name in struct")
		}
		key := p.Keyword()
		p.Expect("=")
		i := slices.IndexFunc(t.fields, func(f field) bool { return f.Name == key })
		if i < 0 || seen[i] {
			p.Failf(p.Here(), "duplicate or unknown struct parameter name: %s", key)
		}
		seen[i], values[t.fields[i].index] = true, t.fields[i].parse(p)
		if !allRequired {
			more = p.Accept(",")
		} else if more = count < len(t.fields); more {
			p.Expect(",")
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
			if slices.ContainsFunc(t.anchor.fields, func(f field) bool { return f.shown(values) }) != t.inverted {
				branch = t.then
			}
			printParts(p, branch, values)
		case t.kind == customPart:
			p.Text(t.printed)
			t.directive.Print(p, t.arguments(values))
		case t.kind != paramPart || t.fields[0].shown(values):
			p.Text(t.printed)
			t.printFields(p, values)
		}
	}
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
