package native

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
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
			return fmt.Errorf("it takes %s, but is given %d", countedArguments(len(ins)), len(args))
		}
		if outs != nil && len(results) > len(outs) {
			return fmt.Errorf("it has %s, but the call takes %d", source.Counted(len(outs), "result"), len(results))
		}
		return nil
	}
	return call.Native{Check: check, Nullable: true, Run: func(in *call.Call) (ok bool, err error) {
		defer object.Catch(&err)
		f := x.newFrame()
		f.Rewriter, f.Loc = in.Rewriter, in.Location
		for i, slot := range ins {
			f.slots[slot] = FromHandle(in.Args[i])
		}
		switch value := x.body(f); {
		case outs != nil:
			if ok = object.Truth(value); ok {
				for i, result := range in.Results {
					in.Results[i] = toHandle(&f.Run, f.slots[outs[i]], result.Kind())
				}
			}
		case in.Rewriter != nil && len(in.Results) == 0:
			ok = true
		default:
			ok = setResults(&f.Run, in, value)
		}
		x.release(f)
		return ok, nil
	}}
}

// setResults stores what a snippet or function gave, and reports whether that is a success.
func setResults(r *object.Run, in *call.Call, value Object) bool {
	_, isFunction := value.(*object.Lambda)
	switch results := in.Results; {
	case isFunction: // which would count as true
		object.Failf("it returned a function or class; to call that, add ()")
	case value == false || value == nil && in.Rewriter == nil:
		return false
	case len(results) == 0:
		return in.Rewriter != nil || object.Truth(value)
	case len(results) == 1:
		results[0] = toHandle(r, value, results[0].Kind())
	default:
		if op, ok := value.(*ir.Operation); ok {
			value = object.ListOf(op.Results())
		}
		list, ok := value.(*object.List)
		if !ok || list.Len != len(results) {
			object.Failf("it returned %s, but the call takes %d results", object.Describe(value), len(results))
		}
		for i := range results {
			results[i] = toHandle(r, list.At(i), results[i].Kind())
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
			defer object.Catch(&err)
			r := &object.Run{Library: e.library, Rewriter: in.Rewriter, Loc: in.Location}
			args := make([]Object, len(in.Args))
			for i, h := range in.Args {
				args[i] = FromHandle(h)
			}
			return setResults(r, in, f.Call(r, f.WithImplicit(r, args))), nil
		},
	}
}

// goHelper returns the Go native that a snippet's call of a name means.
func (c *compiler) goHelper(name string) (call.Native, bool) {
	if native, ok := c.natives.Rewrites[name]; ok && c.Rewrites {
		return native, true
	}
	native, ok := c.natives.Constraints[name]
	return native, ok
}

// callNative calls a Go native as a helper. A builder is not passed on, a
// location becomes the call's, and out-arguments take the results.
func callNative(r *object.Run, name string, native call.Native, args []Object) Object {
	in := &call.Call{Context: r.Context, Rewriter: r.Rewriter, Location: r.Loc}
	var outs []*object.Ref
	var kinds []call.Kind
	for _, arg := range args {
		switch arg := arg.(type) {
		case object.Builder, *ir.Context:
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
				object.Failf("argument %d of '%s' is null", len(kinds)+1, name)
			}
			kinds, in.Args = append(kinds, kind), append(in.Args, toHandle(r, arg, kind))
		}
	}
	for _, kind := range resultKinds(name, native, kinds, len(outs)) {
		in.Results = append(in.Results, call.Null(kind))
	}
	ok, err := native.Run(in)
	if err != nil {
		object.Failf("in '%s': %w", name, err)
	}
	results := make([]Object, len(in.Results))
	for i, h := range in.Results {
		if results[i] = FromHandle(h); ok && i < len(outs) {
			*outs[i].Slot = results[i]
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
			object.Failf("'%s' takes %s and has %s", name, countedArguments(len(native.Args)), source.Counted(len(native.Results), "result"))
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
	object.Failf("'%s' does not take such arguments or give such results: %v", name, err)
	return nil
}
