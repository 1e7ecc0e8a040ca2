package native

import (
	"fmt"
	"slices"
	"strconv"
	"unicode"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// callWith evaluates args in order, and gives them to call, which must not keep the slice.
func callWith(args []code, result *object.Class, call func(*frame, []Object) Object) code {
	return code{func(f *frame) Object {
		base := len(f.stack)
		for _, arg := range args {
			o := arg.eval(f)
			f.stack = append(f.stack, o)
		}
		o := call(f, f.stack[base:len(f.stack):len(f.stack)])
		f.stack = f.stack[:base]
		return o
	}, result}
}

// arguments compiles a list. A helper takes an Out param by reference, even without &.
func (c *compiler) arguments(list []cxx.Expr, helper bool) (args []code) {
	for _, x := range list {
		switch x := x.(type) {
		case *cxx.Spread:
			for i := x.From; c.lookup("$"+strconv.Itoa(i)) != nil; i++ {
				args = append(args, c.arguments([]cxx.Expr{&cxx.Name{Path: []string{"$" + strconv.Itoa(i)}}}, helper)...)
			}
		case *cxx.Lambda:
			var elem *object.Class
			if len(args) > 0 && !helper { // as in all_of(range, [](auto x) { ... })
				elem = elemOf(args[0].class)
			}
			args = append(args, c.lambda(x, elem))
		default:
			if v := c.variableOf(x); v != nil && v.out && helper {
				args = append(args, v.address())
			} else {
				args = append(args, c.expression(x))
			}
		}
	}
	return args
}

func (c *compiler) call(x *cxx.Call) code {
	switch callee := x.Callee.(type) {
	case *cxx.Member:
		return c.methodCall(callee, x.Args)
	case *cxx.Name:
		if c.variableOf(callee) == nil && callee.Last()[0] != '$' {
			return c.functionCall(callee, x)
		}
	}
	args := append([]code{c.expression(x.Callee)}, c.arguments(x.Args, false)...)
	var result *object.Class
	if lambda, ok := x.Callee.(*cxx.Lambda); ok {
		result = c.class(lambda.Result)
	}
	return callWith(args, result, func(f *frame, args []Object) Object {
		lambda, ok := args[0].(*object.Lambda)
		if !ok {
			object.Failf("%s is not a function", object.Describe(args[0]))
		}
		return f.Apply(lambda, args[1:]...)
	})
}

// helperName returns the name under which a script supplies a function: f for ns::f, and T_f for T::f.
func helperName(n *cxx.Name) string {
	if scope := n.Scope(); scope != nil && unicode.IsUpper(rune(scope.Last()[0])) {
		return scope.Last() + "_" + n.Last()
	}
	return n.Last()
}

func (c *compiler) functionCall(n *cxx.Name, x *cxx.Call) code {
	name := helperName(n)
	if helper := c.helper(name); helper != nil {
		args := c.arguments(x.Args, true)
		c.refuse(helper.Check(len(args)))
		return callWith(args, nil, func(f *frame, args []Object) Object { return helper.Call(&f.Run, args) })
	}
	if this := c.this(); this != nil && len(n.Path) == 1 && this.class.Methods(name) != nil {
		return c.overloaded(n, this.class.Methods(name), []code{this.load()}, x.Args)
	}
	if overloads := c.library.Functions(n.Path, c.Dialect); overloads != nil {
		return c.overloaded(n, overloads, nil, x.Args)
	}
	if scope := n.Scope(); scope != nil && scope.Last() == "numeric_limits" && len(n.Args) == 1 {
		scope.Args = n.Args
		if overloads := c.class(scope).Statics(n.Last()); overloads != nil {
			return c.overloaded(n, overloads, nil, x.Args)
		}
	}
	if native, ok := c.goHelper(name); ok {
		return callWith(c.arguments(x.Args, true), nil, func(f *frame, args []Object) Object { return callNative(&f.Run, name, native, args) })
	}
	if c.library.Class(n.Path, c.Dialect) != nil || len(x.Args) == 0 && c.Defines("isa_"+name) {
		return c.construct(c.class(n), x)
	}
	c.lack(Missing{Reason: fmt.Sprintf("unknown helper '%s'", n), Function: name, Params: c.paramNames(nil, x.Args), near: c.nearFunction(n)})
	c.arguments(x.Args, true)
	return code{}
}

func (c *compiler) construct(class *object.Class, x *cxx.Call) code {
	args := c.arguments(x.Args, false)
	switch {
	case x.Braced && class.IsList() && len(args) == 1: // an element, or a range of them
		return args[0].as(class)
	case x.Braced && class.IsList():
		return listOf(args).as(class)
	case class == object.Builtin("bool") && len(args) == 1:
		return c.cast(class, args[0])
	case len(args) > 1 && object.Arity(class.Constructors(), len(args)) == nil:
		return c.unsupported("unknown constructor of '%s' with %s", class.Name, countedArguments(len(args)))
	}
	return callWith(args, class, func(f *frame, args []Object) Object { return f.Construct(class, args) })
}

// instantiate picks the overloads that are templates, if n has arguments for one, and returns those.
func (c *compiler) instantiate(n *cxx.Name, overloads []*object.Func) ([]*object.Func, object.Classes) {
	templates, plain := object.Templated(overloads, true), object.Templated(overloads, false)
	if len(n.Args) == 0 || len(templates) == 0 { // the <4> of to_vector changes nothing
		if len(plain) == 0 {
			c.unsupported("'%s' without a template argument", n)
			return overloads, nil
		}
		return plain, nil
	}
	classes := make(object.Classes, len(n.Args))
	for i, arg := range n.Args {
		if classes[i] = c.class(arg); classes[i] == nil {
			c.unsupported("'%s' of auto", n)
		}
	}
	return templates, classes
}

// overloaded calls a function of the table, or with a receiver, a method.
func (c *compiler) overloaded(n *cxx.Name, overloads []*object.Func, receiver []code, list []cxx.Expr) code {
	overloads, classes := c.instantiate(n, overloads)
	args := c.arguments(list, false)
	if overloads = object.Nearest(object.Arity(overloads, len(args))); len(overloads) == 0 {
		reason := fmt.Sprintf("unknown overload of '%s' with %s", n, countedArguments(len(args)))
		if receiver != nil {
			return c.unsupported("%s", reason)
		}
		return c.lack(Missing{Reason: reason, Function: helperName(n), Params: c.paramNames(nil, list)})
	}
	if overloads[0].Mutates && !c.Rewrites {
		c.refuse(fmt.Errorf("'%s' changes the IR, which only a rewrite may do", n))
	}
	nullifyEmptyBraces(overloads, list, args)
	var first *object.Class
	if all := slices.Concat(receiver, args); len(all) > 0 {
		first = all[0].class
	}
	if classes != nil {
		receiver = append(receiver, constantCode(classes, nil))
	}
	return callWith(append(receiver, args...), object.ResultClass(overloads, first, classes), func(f *frame, args []Object) Object {
		return f.Call(overloads, args)
	})
}

// nullifyEmptyBraces makes null each {} that is given for an optional parameter, as C++ does.
func nullifyEmptyBraces(overloads []*object.Func, list []cxx.Expr, args []code) {
	for i, x := range list {
		braces, ok := x.(*cxx.Braces)
		needsValue := func(f *object.Func) bool { return !f.IsOptional(i) }
		if ok && len(braces.Elems) == 0 && len(args) == len(list) && !slices.ContainsFunc(overloads, needsValue) {
			args[i] = constantCode(nil, nil)
		}
	}
}

func (c *compiler) methodCall(m *cxx.Member, list []cxx.Expr) code {
	receiver, name := c.expression(m.X), m.Name.Last()
	if class := receiver.class; class != nil && m.Arrow && (class.Optional || class.Name == "iterator") {
		inner := receiver.eval
		receiver = code{func(f *frame) Object { return object.Unary("*", inner(f)) }, class.Elem}
	} else if class.IsOp() && m.Arrow && object.Builtin("Operation").Methods(name) != nil {
		receiver.class = object.Builtin("Operation")
	}
	if receiver.class.IsList() && c.variableOf(m.X) != nil && len(list) == 1 && (name == "push_back" || name == "append") {
		return c.assign(m.X, c.extended(receiver, c.arguments(list, false), name == "append"))
	}
	if overloads := receiver.class.Methods(name); overloads != nil {
		return c.overloaded(m.Name, overloads, []code{receiver}, list)
	}

	// The method is found at run time, if at all.
	helper := c.helper(name)
	candidates := c.library.DerivedMethods(receiver.class, name, len(c.Params) > 0 && helper == nil)
	var classes object.Classes
	if candidates != nil {
		candidates, classes = c.instantiate(m.Name, candidates)
	}
	args := c.arguments(list, helper != nil)
	if helper != nil {
		c.refuse(helper.Check(1 + len(args)))
	} else if object.Arity(candidates, len(args)) == nil {
		reason := fmt.Sprintf("unknown method '%s'", name)
		if receiver.class != nil {
			reason += fmt.Sprintf(" of '%s'", receiver.class.Name)
		}
		return c.lack(Missing{Reason: reason, Function: name, Params: c.paramNames([]string{"self"}, list), near: c.nearMethod(receiver.class, name)})
	}
	if helper == nil {
		nullifyEmptyBraces(object.Arity(candidates, len(args)), list, args)
	}
	template := classes != nil
	return callWith(append([]code{receiver}, args...), nil, func(f *frame, args []Object) Object {
		if i, ok := args[0].(object.Iterator); ok && m.Arrow {
			args[0] = object.Unary("*", i)
		}
		if helper != nil && f.MethodsOf(args[0], name) == nil {
			return helper.Call(&f.Run, args)
		}
		if template {
			args = slices.Insert(args, 1, Object(classes))
		}
		return f.CallMethod(nil, name, template, args)
	})
}

// extended returns a list with more elements, or those of a range, after its own.
func (c *compiler) extended(list code, more []code, spread bool) code {
	return callWith(append([]code{list}, more...), list.class, func(f *frame, args []Object) Object {
		tail := args[1:]
		if spread && len(tail) > 0 {
			tail = f.Elements(convert[*object.List](&f.Run, args[1], "ArrayRef"))
		}
		return object.ListOf(append(f.Elements(convert[*object.List](&f.Run, args[0], "ArrayRef")), tail...))
	})
}

// paramNames names the parameters of a skeleton after the arguments of its call.
func (c *compiler) paramNames(names []string, list []cxx.Expr) []string {
	for _, x := range list {
		hint := "arg"
		if address, ok := x.(*cxx.Unary); ok && address.Op == "&" {
			hint = "out"
		}
		switch x := x.(type) {
		case *cxx.Name:
			hint = x.Last()
		case *cxx.Spread:
			return append(names, restParam)
		}
		names = append(names, paramName(hint, names))
	}
	return names
}
