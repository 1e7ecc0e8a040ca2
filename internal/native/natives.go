package native

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/native/script"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Native returns x as a constraint, or if its snippet Rewrites, as a rewrite.
// The arguments are the Params that are not Out; they may be null.
//
// If there are Out params, they are the results, and x is the condition for
// success. If not, the results are x's value, converted to the kinds that the
// call declares: an op gives its results, and a list is spread over several. A
// constraint with no results holds if x is true; one with results, unless x is
// false or null.
func (x *Expr) Native() call.Native {
	var ins, outs []int
	for slot, p := range x.params {
		if p.Out {
			outs = append(outs, slot)
		} else {
			ins = append(ins, slot)
		}
	}
	check := func(args, results []call.Kind) error {
		if len(args) != len(ins) {
			return fmt.Errorf("it takes %s, but is given %d", source.Counted(len(ins), "argument"), len(args))
		}
		if outs != nil && len(results) > len(outs) {
			return fmt.Errorf("it has %s, but the call takes %d", source.Counted(len(outs), "result"), len(results))
		}
		return nil
	}
	return call.Native{Check: check, Nullable: true, Run: func(in *call.Call) (ok bool, err error) {
		r := x.library.NewRun()
		defer r.Release()
		defer r.Thread().Catch(&err)
		r.Rewriter, r.Loc = in.Rewriter, in.Location
		args := make([]Object, len(x.params))
		for i, slot := range ins {
			args[slot] = FromHandle(in.Args[i])
		}
		for _, slot := range outs {
			args[slot] = new(object.Ref)
		}
		switch value := x.body(r, args); {
		case outs == nil:
			return in.Rewriter != nil && len(in.Results) == 0 || setResults(r, in, value), nil
		case !object.Truth(value):
			return false, nil
		}
		for i, result := range in.Results {
			in.Results[i] = toHandle(r.Get(args[outs[i]].(*object.Ref)), result.Kind())
		}
		return true, nil
	}}
}

// Registered returns a snippet that calls the function which a project registers for PDL under a
// name, with so many arguments. rules names the file that calls it.
func (e *Env) Registered(name, rules string, args int) (s Snippet, ok bool) {
	if e.project == nil {
		return s, false
	}
	e.library.Check(nil, func() {
		function, site := e.project.Native(name, e.siteOf(rules))
		s, ok = Snippet{Text: "::pdl::callNative(" + function, File: rules, InPattern: true, native: name}, site != nil
	})
	for i := range args {
		s.Params, s.Text = append(s.Params, Param{Name: fmt.Sprint("$", i)}), fmt.Sprint(s.Text, ", $", i)
	}
	s.Text += ")"
	return s, ok
}

// setResults stores what a snippet or function gave, and reports whether that is a success.
func setResults(r *api.Run, in *call.Call, value Object) bool {
	_, isFunction := value.(*object.Lambda)
	switch results := in.Results; {
	case isFunction: // which would count as true
		run.Failf("it returned a function or class; to call that, add ()")
	case value == false || value == nil && in.Rewriter == nil:
		return false
	case len(results) == 0:
		return in.Rewriter != nil || object.Truth(value)
	case len(results) == 1:
		results[0] = toHandle(r.Settle(value), results[0].Kind())
	default:
		if op, ok := value.(*ir.Operation); ok {
			value = object.ListOf(op.Results())
		}
		list, ok := value.(*object.List)
		if !ok || list.Len != len(results) {
			run.Failf("it returned %s, but the call takes %d results", object.Describe(value), len(results))
		}
		for i := range results {
			results[i] = toHandle(r.Settle(list.At(i)), results[i].Kind())
		}
	}
	return true
}

// scriptNative returns a script's function as a native of PDL.
func (e *Env) scriptNative(f *script.Function) call.Native {
	return call.Native{
		Nullable: true,
		Check:    func(args, _ []call.Kind) error { return f.CheckImplicit(len(args)) },
		Run: func(in *call.Call) (ok bool, err error) {
			defer f.Locate(&err)
			r := e.library.NewRun()
			defer r.Release()
			defer r.Thread().Catch(&err)
			r.Rewriter, r.Loc = in.Rewriter, in.Location
			args := make([]Object, len(in.Args))
			for i, h := range in.Args {
				args[i] = FromHandle(h)
			}
			return setResults(r, in, f.Call(r, f.WithImplicit(r, args))), nil
		},
	}
}
