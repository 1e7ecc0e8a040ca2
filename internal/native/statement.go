package native

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// An action is a compiled statement. It reports whether it returned.
type action func(*frame) (returned bool)

// function compiles the body of a snippet or lambda.
func (c *compiler) function(body []cxx.Stmt) func(*frame) Object {
	if len(body) == 1 {
		if only, ok := body[0].(*cxx.Return); ok && only.X != nil {
			return c.expression(only.X).eval
		}
	}
	run := c.block(body)
	return func(f *frame) Object {
		if run(f) {
			return f.result
		}
		return nil
	}
}

// lambda compiles a lambda. auto is the class of its first parameter if that is "auto".
func (c *compiler) lambda(x *cxx.Lambda, auto *object.Class) code {
	outer := len(c.scope)
	params := make([]*variable, len(x.Params))
	declared := make([]*object.Class, len(x.Params))
	for i, p := range x.Params {
		declared[i] = c.class(p.Type)
		if params[i] = c.declare(p.Name, declared[i]); declared[i] == nil && i == 0 {
			params[i].class = auto
		}
	}
	body := code{eval: c.function(x.Body)}.as(c.class(x.Result))
	c.scope = c.scope[:outer]
	return code{func(f *frame) Object {
		return &object.Lambda{Call: func(_ *object.Run, args []Object) Object {
			if len(args) != len(params) {
				object.Failf("a lambda that takes %s is given %d", countedArguments(len(params)), len(args))
			}
			for i, p := range params {
				f.slots[p.slot] = f.Convert(args[i], declared[i])
			}
			return body.eval(f)
		}}
	}, object.Builtin("function")}
}

func (c *compiler) block(body []cxx.Stmt) action {
	outer := len(c.scope)
	actions := make([]action, len(body))
	for i, s := range body {
		actions[i] = c.statement(s)
	}
	c.scope = c.scope[:outer]
	return func(f *frame) bool {
		for _, act := range actions {
			if act(f) {
				return true
			}
		}
		return false
	}
}

// simple compiles an expression, or a declaration whose value is that of its variable.
func (c *compiler) simple(s cxx.Stmt) code {
	d, ok := s.(*cxx.Declare)
	if !ok {
		return c.expression(s.(*cxx.Do).X)
	}
	value := c.expression(d.Value).as(c.class(d.Type))
	v := c.declare(d.Name, value.class)
	return code{func(f *frame) Object {
		f.slots[v.slot] = value.eval(f)
		return f.slots[v.slot]
	}, v.class}
}

func (c *compiler) statement(s cxx.Stmt) action {
	outer := len(c.scope)
	switch s := s.(type) {
	case *cxx.Block:
		return c.block(s.Body)
	case *cxx.Return:
		value := constantCode(nil, nil)
		if s.X != nil {
			value = c.expression(s.X)
		}
		return func(f *frame) bool {
			f.result = value.eval(f)
			return true
		}
	case *cxx.If:
		test, yes, no := c.simple(s.Condition).holds(), c.block(s.Then), c.block(s.Else)
		c.scope = c.scope[:outer]
		return func(f *frame) bool {
			if test(f) {
				return yes(f)
			}
			return no(f)
		}
	case *cxx.For:
		list, declared := c.expression(s.Range), c.class(s.Type)
		v := c.declare(s.Name, declared)
		if declared == nil {
			v.class = elemOf(list.class)
		}
		body := c.block(s.Body)
		c.scope = c.scope[:outer]
		return func(f *frame) bool {
			for _, e := range f.All(convert[*object.List](&f.Run, object.Unary("*", list.eval(f)), "Range")) {
				if f.slots[v.slot] = f.Convert(e, declared); body(f) {
					return true
				}
			}
			return false
		}
	}
	x := c.simple(s)
	return func(f *frame) bool {
		x.eval(f)
		return false
	}
}
