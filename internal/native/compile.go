package native

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/project"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/native/script"
)

// A compiler makes a fragment of a snippet, with the program's lock held.
type compiler struct {
	*Env
	Snippet
	program  *check.Program
	fragment check.Fragment
	macros   scan.Macros
	prologue strings.Builder // declares what the text may use
	passing  []passing       // for each of Params
	self     int             // which of those is $_op, or -1
}

// A passing is how an argument gets into its parameter.
type passing uint8

const (
	asObject passing = iota
	asValues
	asTypes
	asOut
)

func (e *Env) compile(x *Expr, s Snippet) error {
	c := &compiler{Env: e, Snippet: s, program: e.library.Program, macros: e.library.Macros(), self: -1}
	c.fragment = check.Fragment{Result: c.program.Named("pdl::dynamic"), Condition: s.Condition, Home: e.Classes.Namespace(s.Dialect)}
	c.fragment.Namespace = c.fragment.Home
	if site := c.site(); site != nil {
		c.fragment.Namespace, c.fragment.Includes, c.macros = site.Namespace, []*check.Unit{site.Unit}, maps.Clone(site.Macros)
	}
	for i, p := range s.Params {
		c.declare(i, p)
	}
	text := c.expand(scan.Preprocess(source.NewFile("<snippet>", s.Text), c.macros, nil))
	if !isBalanced(text) {
		return &UnsupportedError{[]Missing{c.whole("C++ whose brackets do not match")}}
	}
	if len(text) > 0 && text[0].Is("{") && !slices.ContainsFunc(text, func(t scan.Token) bool { return t.Is(";") }) {
		c.prologue.WriteString("return")
	}
	c.fragment.Tokens = slices.Concat(tokensOf("{"+c.prologue.String()), text, tokensOf(";}"))
	if s.deduces {
		c.fragment.Result = nil
	}
	code, report := c.program.Compile(c.fragment)
	if err := c.problem(report); err != nil {
		return err
	}
	x.code, x.body = code, caller(code.Func, c.passing, c.self, s.Condition)
	return nil
}

func isBalanced(text []scan.Token) bool {
	depth := 0
	for _, t := range text {
		if t.Is("(") || t.Is("[") || t.Is("{") {
			depth++
		} else if t.Is(")") || t.Is("]") || t.Is("}") {
			depth--
		}
		if depth < 0 {
			break
		}
	}
	return depth == 0
}

func tokensOf(text string) []scan.Token { return scan.Tokens(source.NewFile("<snippet>", text)) }

// site returns the place in a project from which the snippet looks names up, or nil.
func (c *compiler) site() *project.Site {
	site := c.siteOf(c.File)
	if c.native != "" {
		_, site = c.project.Native(c.native, site)
	}
	return site
}

func (e *Env) siteOf(rules string) *project.Site {
	if e.project == nil || rules == "" {
		return nil
	}
	site, known := e.sites[rules]
	if !known {
		site = e.project.SiteOfRules(rules)
		e.sites[rules] = site
	}
	return site
}

// typeOf returns the type that the Class of a Param names, or nil.
func (c *compiler) typeOf(class string) *check.Type {
	if strings.Contains(class, ".") {
		if t := c.program.Spelled(c.Classes.ClassOf(class)); t != nil {
			return t
		}
		class = "Operation *"
	}
	return c.program.TypeOf(tokensOf(class), c.fragment.Home, c.fragment.Includes...)
}

func (c *compiler) declare(i int, p Param) {
	param, how := check.Param{Name: p.Name, Type: c.typeOf(p.Class), Out: p.Out}, asObject
	switch t := param.Type; {
	case t == nil:
		param.Type = c.fragment.Result
	case p.Out:
	case t == c.program.Named("mlir::ValueRange") || t == c.program.Named("mlir::OperandRange"):
		how = asValues
	case t == c.program.Named("mlir::TypeRange"):
		how = asTypes
	case p.converts || !c.program.Satisfies("pdl::isDirect", t):
		param.Name, param.Type = fmt.Sprint("odsGiven", i), c.fragment.Result
		fmt.Fprintf(&c.prologue, "%s %s = %s;\n", p.Class, p.Name, param.Name)
	case p.Name == "$_op" && c.program.HasMethod(t, "getOperationName"):
		c.fragment.This, c.self = t, i
	}
	if p.Out {
		param.Type, how = c.program.ReferenceTo(param.Type), asOut
	}
	c.fragment.Params, c.passing = append(c.fragment.Params, param), append(c.passing, how)
}

func (c *compiler) isParam(name string) bool {
	return slices.ContainsFunc(c.Params, func(p Param) bool { return p.Name == name })
}

// spreadFile holds the placeholders that a $1... stands for.
const spreadFile = "<rest>"

// expand replaces the placeholders that are no Params.
func (c *compiler) expand(text []scan.Token) (out []scan.Token) {
	declared := map[string]bool{}
	for i := 0; i < len(text); i++ {
		t := text[i]
		first, err := strconv.Atoi(strings.TrimPrefix(t.Text, "$"))
		switch value := implicitValue(t.Text); {
		case t.Kind != scan.Identifier:
		case err == nil && i+1 < len(text) && text[i+1].Is("..."):
			var names []string
			for ; c.isParam(fmt.Sprint("$", first)); first++ {
				names = append(names, fmt.Sprint("$", first))
			}
			if last := len(out) - 1; names == nil && last >= 0 && out[last].Is(",") {
				out = out[:last]
			}
			out, i = append(out, scan.Tokens(source.NewFile(spreadFile, strings.Join(names, ", ")))...), i+1
			continue
		case c.isParam(t.Text) || declared[t.Text]:
		case value != "":
			declared[t.Text] = true
			fmt.Fprintf(&c.prologue, "auto &&%s = %s;\n", t.Text, value)
		case t.Text[0] == '$' && c.self >= 0 && c.program.HasMethod(c.fragment.This, classes.PartMethod(t.Text[1:])):
			out = append(out, tokensOf(classes.PartMethod(t.Text[1:])+"()")...)
			continue
		}
		out = append(out, t)
	}
	return out
}

// implicitValue returns what a name that any snippet may use stands for, or "".
func implicitValue(name string) string {
	switch name {
	case "$_builder", "rewriter":
		return "::pdl::rewriter()"
	case "$_ctxt", "$_ctx":
		return "::pdl::context()"
	case "$_loc":
		return "::pdl::location()"
	}
	return ""
}

// problem returns all that a report says keeps the snippet from running, or nil.
func (c *compiler) problem(report *check.Report) error {
	var missing []Missing
	for _, lack := range report.Lacks {
		missing = AppendMissing(missing, c.missing(lack))
	}
	for _, err := range report.Errors {
		switch {
		case err.IsPlaceholder:
			return &PlaceholderError{err.Message}
		case err.IsMistake:
			return errors.New(err.Message)
		case err.StandIn != "":
			missing = AppendMissing(missing, Missing{Reason: err.Message, Function: err.StandIn, Params: []string{restParam}})
		case report.Lacks == nil: // or else it may only follow from those
			missing = AppendMissing(missing, c.whole(err.Message))
		}
	}
	if missing != nil {
		return &UnsupportedError{missing}
	}
	return nil
}

// caller returns the body of an Expr whose code is f.
func caller(f *run.Func, passings []passing, self int, isCondition bool) func(*api.Run, []Object) Object {
	return func(r *api.Run, args []Object) Object {
		var scratch [6]run.Cell
		cells := scratch[:0]
		if self >= 0 {
			cells = append(cells, run.Cell{P: args[self]})
		}
		for i, how := range passings {
			switch arg := object.Of(args[i]); how {
			case asValues:
				cells = append(cells, api.ViewOf(r, object.ToValues(arg)))
			case asTypes:
				cells = append(cells, api.ViewOf(r, object.ToTypes(arg)))
			case asOut:
				variable := new(run.Cell)
				if ref, ok := arg.(*object.Ref); ok {
					defer func() { ref.Value = variable.P }()
				}
				cells = append(cells, run.Cell{P: variable})
			default:
				cells = append(cells, run.Cell{P: arg})
			}
		}
		result := r.Thread().Call(f, cells...)
		if isCondition {
			return result.N != 0
		}
		return result.P
	}
}

// replace lets the script's function that is named after its def take the place of x.
func (x *Expr) replace(f *script.Function) error {
	x.body = func(r *api.Run, args []Object) Object {
		objects := make([]Object, len(args))
		for i, arg := range args {
			objects[i] = object.Of(arg)
		}
		return f.Call(r, f.WithImplicit(r, objects))
	}
	return f.CheckImplicit(len(x.params))
}
