package native

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// A code is a compiled expression.
type code struct {
	eval  func(*frame) Object
	class *object.Class // nil if it is not known
}

func constantCode(o Object, class *object.Class) code {
	return code{func(*frame) Object { return o }, class}
}

// holds returns x as a condition.
func (x code) holds() func(*frame) bool {
	if x.class != nil && x.class.Optional {
		return func(f *frame) bool { return x.eval(f) != nil }
	}
	return func(f *frame) bool { return object.Truth(x.eval(f)) }
}

// as returns x converted to a class, which may be nil.
func (x code) as(class *object.Class) code {
	if class == nil {
		return x
	}
	return code{func(f *frame) Object { return f.Convert(x.eval(f), class) }, class}
}

func condition(holds func(*frame) bool) code {
	return code{func(f *frame) Object { return holds(f) }, object.Builtin("bool")}
}

// A variable is a Param, or is declared by the text.
type variable struct {
	name  string
	slot  int
	class *object.Class
	out   bool
}

func (v *variable) load() code {
	return code{func(f *frame) Object { return f.slots[v.slot] }, v.class}
}

func (v *variable) address() code {
	return code{func(f *frame) Object { return &object.Ref{Slot: &f.slots[v.slot], Class: v.class} }, object.Builtin("Out")}
}

// A compiler turns a snippet into closures. It goes on after an error, to find all that is missing.
type compiler struct {
	*Env
	Snippet
	scope   []*variable
	slots   int
	missing []Missing
	mistake error // the first that no helper would mend
}

func compile(e *Env, s Snippet) (*Expr, error) {
	c := &compiler{Env: e, Snippet: s}
	for _, p := range s.Params {
		c.declare(p.Name, e.library.ParseType(p.Class, s.Dialect)).out = p.Out
	}
	x := &Expr{library: e.library, params: slices.Clone(s.Params)}
	if e.replaces(s) {
		x.body = c.replacement().eval
	} else if body, err := cxx.Parse(s.Text); err != nil {
		c.unsupported("%s", err)
	} else {
		x.body = c.function(body)
	}
	x.slots = c.slots
	switch {
	case c.mistake != nil:
		return nil, c.mistake
	case c.missing != nil:
		return nil, &UnsupportedError{c.missing}
	}
	return x, nil
}

// replacement calls the script's function that is named after the def.
func (c *compiler) replacement() code {
	f := c.helper(c.Def)
	var args []code
	for _, v := range c.scope {
		if args = append(args, v.load()); v.out {
			args[len(args)-1] = v.address()
		}
	}
	c.refuse(f.CheckImplicit(len(args)))
	return callWith(args, nil, func(r *frame, args []Object) Object { return f.Call(&r.Run, f.WithImplicit(&r.Run, args)) })
}

func (c *compiler) declare(name string, class *object.Class) *variable {
	v := &variable{name: name, slot: c.slots, class: class}
	c.scope, c.slots = append(c.scope, v), c.slots+1
	return v
}

func (c *compiler) lookup(name string) *variable {
	for _, v := range slices.Backward(c.scope) {
		if v.name == name {
			return v
		}
	}
	return nil
}

// variableOf returns the variable that x names, or nil.
func (c *compiler) variableOf(x cxx.Expr) *variable {
	if name, ok := x.(*cxx.Name); ok && len(name.Path) == 1 {
		return c.lookup(name.Last())
	}
	return nil
}

// refuse notes a mistake, if err is one.
func (c *compiler) refuse(err error) code {
	c.mistake = cmp.Or(c.mistake, err)
	return code{}
}

func (c *compiler) lack(m Missing) code {
	c.missing = AppendMissing(c.missing, m)
	return code{}
}

// unsupported notes something that only replacing the whole snippet would mend.
func (c *compiler) unsupported(format string, args ...any) code {
	m := Missing{Reason: fmt.Sprintf(format, args...)}
	if c.Def != "" && !strings.HasPrefix(c.Def, "anonymous_") {
		m.Function = c.Def
		if c.Rewrites {
			m.Params = []string{"builder", "loc"}
		}
		for _, p := range c.Params {
			m.Params = append(m.Params, paramName(p.Name, m.Params))
		}
	}
	return c.lack(m)
}

func (c *compiler) expression(x cxx.Expr) code {
	switch x := x.(type) {
	case *cxx.Literal:
		if x.Value == nil {
			return constantCode(nil, nil)
		}
		return constantCode(x.Value, c.library.ClassOf(x.Value))
	case *cxx.Name:
		return c.name(x)
	case *cxx.Unary:
		return c.unary(x)
	case *cxx.Binary:
		return c.binary(x)
	case *cxx.Assign:
		return c.assign(x.To, c.expression(x.From))
	case *cxx.Conditional:
		test, yes, no := c.expression(x.If).holds(), c.expression(x.Then), c.expression(x.Else)
		if yes.class != no.class {
			yes.class = nil
		}
		return code{func(f *frame) Object {
			if test(f) {
				return yes.eval(f)
			}
			return no.eval(f)
		}, yes.class}
	case *cxx.Call:
		return c.call(x)
	case *cxx.Member:
		c.expression(x.X)
		return c.unsupported("unknown field '%s'", x.Name)
	case *cxx.Index:
		list, at := c.expression(x.X), c.expression(x.At)
		return code{func(f *frame) Object { return f.Index(list.eval(f), at.eval(f)) }, elemOf(list.class)}
	case *cxx.Cast:
		return c.cast(c.class(x.Type), c.expression(x.X))
	case *cxx.Braces:
		return listOf(c.arguments(x.Elems, false))
	case *cxx.Lambda:
		return c.lambda(x, nil)
	}
	return c.refuse(fmt.Errorf("'$%d...' may only be an argument or an element of a list", x.(*cxx.Spread).From))
}

func elemOf(class *object.Class) *object.Class {
	if class == nil {
		return nil
	}
	return class.Elem
}

func listOf(elems []code) code {
	return callWith(elems, object.Builtin("ArrayRef"), func(_ *frame, args []Object) Object { return object.ListOf(slices.Clone(args)) })
}

// cast is a conversion that is asked for.
func (c *compiler) cast(class *object.Class, x code) code {
	if class == object.Builtin("bool") {
		return condition(x.holds())
	}
	return x.as(class)
}

// this returns the op whose accessors may be called bare, or nil.
func (c *compiler) this() *variable {
	if v := c.lookup("$_op"); v != nil && v.class.IsOp() {
		return v
	}
	return nil
}

func (c *compiler) name(n *cxx.Name) code {
	if v := c.variableOf(n); v != nil {
		return v.load()
	}
	switch name := n.String(); {
	case name == "$_builder" || name == "rewriter":
		return constantCode(object.Builder{}, object.Builtin("PatternRewriter"))
	case name == "$_ctxt" || name == "$_ctx":
		return constantCode(c.library.Context, object.Builtin("MLIRContext"))
	case name == "$_loc":
		return code{func(f *frame) Object { return f.Loc }, object.Builtin("Location")}
	case name == "this" && c.this() != nil:
		return c.this().load()
	case name[0] == '$':
		if this := c.this(); this != nil && this.class.Part(name[1:]) != nil {
			return c.overloaded(n, this.class.Part(name[1:]), []code{this.load()}, nil)
		}
		return c.refuse(&PlaceholderError{name})
	}
	if o, ok := c.library.Constant(n.Path, c.Dialect); ok {
		return constantCode(o, nil)
	}
	if f := c.helper(helperName(n)); f != nil && f.Check(0) == nil && f.Check(1) != nil {
		return code{func(r *frame) Object { return f.Call(&r.Run, nil) }, nil}
	}
	if o, ok := c.scripts.Global(FunctionName(helperName(n))); ok {
		return constantCode(o, nil)
	}
	if overloads := c.library.Functions(n.Path, c.Dialect); overloads != nil { // passed to all_of, say
		overloads, hidden := c.instantiate(n, overloads)
		return constantCode(&object.Lambda{Call: func(r *object.Run, args []Object) Object {
			if hidden != nil {
				return r.Call(overloads, append([]Object{hidden}, args...))
			}
			return r.Call(overloads, args)
		}}, nil)
	}
	return c.lack(Missing{Reason: fmt.Sprintf("unknown name '%s'", n), Function: helperName(n), near: c.nearValue(n)})
}

// class returns the class that a type names. A script may supply the test for its instances.
func (c *compiler) class(n *cxx.Name) *object.Class {
	if n == nil || n.String() == "auto" {
		return nil
	}
	if class := c.library.Class(n.Path, c.Dialect); class != nil {
		if len(n.Args) > 0 {
			return class.Of(c.class(n.Args[0]))
		}
		if c.InPattern {
			return class.Certain()
		}
		return class
	}
	name := "isa_" + n.Last()
	test := c.helper(name)
	if test == nil {
		c.lack(Missing{Reason: fmt.Sprintf("unknown class '%s'", n), Function: name, Params: []string{"x"}, near: c.nearClass(n)})
		return object.Foreign(n.Last(), nil)
	}
	c.refuse(test.Check(1))
	library := c.library
	return object.Foreign(n.Last(), func(o Object) bool { return object.Truth(test.Call(&object.Run{Library: library}, []Object{o})) })
}

func (c *compiler) unary(x *cxx.Unary) code {
	if v := c.variableOf(x.X); x.Op == "&" && v != nil && (v.out || v.slot >= len(c.Params)) {
		return v.address()
	}
	operand := c.expression(x.X)
	class := operand.class
	switch x.Op {
	case "&": // a pointer is what it points to
		return operand
	case "!":
		holds := operand.holds()
		return condition(func(f *frame) bool { return !holds(f) })
	case "*":
		if class != nil && (class.Optional || class.Name == "iterator") {
			class = class.Elem
		}
	}
	return code{func(f *frame) Object { return object.Unary(x.Op, operand.eval(f)) }, class}
}

func (c *compiler) binary(x *cxx.Binary) code {
	left, right := c.expression(x.X), c.expression(x.Y)
	var class *object.Class
	switch x.Op {
	case "&&":
		first, second := left.holds(), right.holds()
		return condition(func(f *frame) bool { return first(f) && second(f) })
	case "||":
		first, second := left.holds(), right.holds()
		return condition(func(f *frame) bool { return first(f) || second(f) })
	case "==", "!=", "<", "<=", ">", ">=":
		class = object.Builtin("bool")
	case ",":
		class = right.class
	default:
		if left.class == object.Builtin("APInt") || left.class == object.Builtin("APFloat") {
			class = left.class
		}
	}
	return code{func(f *frame) Object { return f.Binary(x.Op, left.eval(f), right.eval(f)) }, class}
}

func (c *compiler) assign(to cxx.Expr, from code) code {
	v := c.variableOf(to)
	if v == nil {
		c.expression(to)
		return c.unsupported("assignment to anything but a variable")
	}
	if !v.out { // whose constraint the rule checks
		from = from.as(v.class)
	}
	return code{func(f *frame) Object {
		f.slots[v.slot] = from.eval(f)
		return f.slots[v.slot]
	}, v.class}
}

func countedArguments(n int) string { return source.Counted(n, "argument") }
