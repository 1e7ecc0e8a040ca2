package native

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// standIns are the functions of scripts and of Go, as C++ calls them.
type standIns struct{ *Env }

func (s standIns) Helper(name string) check.Helper {
	if f := s.helper(name); f != nil {
		return helper{f.Call, f.Check}
	}
	constraint, isConstraint := s.natives.Constraints[name]
	rewrite, isRewrite := s.natives.Rewrites[name]
	if !isConstraint && !isRewrite {
		return nil
	}
	return helper{call: func(r *api.Run, args []Object) Object {
		if isRewrite && r.Rewriter != nil {
			return callNative(r, name, rewrite, args)
		} else if !isConstraint {
			run.Failf("'%s' is a rewrite, which a constraint cannot call", name)
		}
		return callNative(r, name, constraint, args)
	}}
}

func (s standIns) Constant(name string) (run.Cell, bool) {
	o, ok := s.scripts.Global(FunctionName(name))
	return run.Cell{P: o}, ok
}

type helper struct {
	call  func(*api.Run, []Object) Object
	check func(n int) error // nil for one in Go, which is checked when it is called
}

func (h helper) IsScript() bool { return h.check != nil }

func (h helper) Check(n int) error {
	if h.check == nil {
		return nil
	}
	return h.check(n)
}

func (h helper) Call(t *run.Thread, cells []run.Cell) run.Cell {
	args := make([]Object, len(cells))
	for i, each := range cells {
		args[i] = each.P
	}
	return run.Cell{P: h.call(api.RunOf(t), args)}
}

func (h helper) Value() run.Cell {
	return run.Cell{P: &object.Lambda{Call: func(t *run.Thread, args []Object) Object { return h.call(api.RunOf(t), args) }}}
}

// callNative calls a Go native as a helper. A builder is not passed on, a
// location becomes the call's, and out-arguments take the results.
func callNative(r *api.Run, name string, native call.Native, args []Object) Object {
	in := &call.Call{Context: r.Context, Rewriter: r.Rewriter, Location: r.Loc}
	var outs []*object.Ref
	var kinds []call.Kind
	for _, arg := range args {
		switch arg := arg.(type) {
		case object.Builder, *ir.Rewriter, *ir.Context:
		case ir.Location:
			in.Location = arg
		case *object.Ref:
			outs = append(outs, arg)
		default:
			kind := naturalKind(arg)
			if len(kinds) < len(native.Args) {
				kind = native.Args[len(kinds)]
			}
			if arg == nil && !native.Nullable {
				run.Failf("argument %d of '%s' is null", len(kinds)+1, name)
			}
			kinds, in.Args = append(kinds, kind), append(in.Args, toHandle(r.Settle(arg), kind))
		}
	}
	for _, kind := range resultKinds(name, native, kinds, len(outs)) {
		in.Results = append(in.Results, call.Null(kind))
	}
	ok, err := native.Run(in)
	if err != nil {
		run.Failf("in '%s': %w", name, err)
	}
	results := make([]Object, len(in.Results))
	for i, h := range in.Results {
		if results[i] = FromHandle(h); ok && i < len(outs) {
			r.Set(outs[i], results[i])
		}
	}
	switch {
	case len(outs) > 0 || len(results) == 0:
		return ok
	case !ok:
		return nil
	case len(results) == 1:
		return results[0]
	}
	return object.ListOf(results)
}

// resultKinds checks a call of a Go native, and returns the kinds of its results.
// Of a native that has only a Check, it asks for none, or for some of one kind.
func resultKinds(name string, native call.Native, args []call.Kind, outs int) []call.Kind {
	if native.Check == nil {
		if len(args) != len(native.Args) || outs > len(native.Results) {
			run.Failf("'%s' takes %s and has %s", name, source.Counted(len(native.Args), "argument"), source.Counted(len(native.Results), "result"))
		}
		return native.Results
	}
	err := native.Check(args, nil)
	if err == nil && outs == 0 {
		return nil
	}
	for kind := call.Attribute; kind <= call.ValueRange; kind++ {
		if results := slices.Repeat([]call.Kind{kind}, max(outs, 1)); native.Check(args, results) == nil {
			return results
		}
	}
	run.Failf("'%s' does not take such arguments or give such results: %v", name, err)
	return nil
}
