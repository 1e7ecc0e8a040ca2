package native

import (
	"errors"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Hook is C++ that a definition calls, such as the verifier of an op. A fault in it is fatal: see [api.Abort].
type Hook struct {
	// What words it for a message, and StandIn, which may be "", names the function of a script that could take its place.
	What, StandIn string
	// MayLackCode makes Try give nil at a fault, for a hook that may reach what only a project would define.
	MayLackCode bool

	library  *api.Library
	code     api.Hook
	reported sync.Map // of an emission
}

// An emission tells diagnostics apart, since an op is verified many times.
type emission struct {
	at      ir.Position
	message string
}

// NewHook returns a hook of statements in a namespace. Each of params is a type and a name.
func (e *Env) NewHook(namespace, body string, params ...string) *Hook {
	return &Hook{library: e.library, code: api.Hook{Namespace: namespace, Params: params, Result: "::pdl::dynamic", Body: body}}
}

// Try runs h for the input at a location. rewriter is nil where the IR must not change. If h
// returns false, err has the diagnostics that it emitted, if any; otherwise those are reported.
func (h *Hook) Try(at ir.Location, rewriter *ir.Rewriter, args ...Object) (result Object, err error) {
	var emitted []*ir.Diagnostic
	r := h.library.NewRun()
	defer r.Release()
	r.Rewriter, r.Loc, r.Emitted, r.Lenient = rewriter, at, &emitted, true
	if result, err = h.call(r, args); err != nil && h.MayLackCode {
		return nil, nil
	} else if err != nil {
		h.Abort(at, err)
	}
	for _, d := range emitted {
		if result == false {
			err = errors.Join(err, d)
		} else if _, isOld := h.reported.LoadOrStore(emission{d.Pos, d.Message}, true); !isOld {
			h.library.Report(d)
		}
	}
	return result, err
}

// Run is Try for a hook whose diagnostics are all reported.
func (h *Hook) Run(at ir.Location, rewriter *ir.Rewriter, args ...Object) Object {
	result, err := h.Try(at, rewriter, args...)
	for _, d := range source.Diagnostics(err) {
		h.library.Report(d)
	}
	return result
}

// Abort ends the work for a fault of h.
func (h *Hook) Abort(at ir.Location, fault error) { api.Abort(fault, at.Position(), h.What, h.StandIn) }

func (h *Hook) call(r *api.Run, args []Object) (_ Object, err error) {
	defer r.Thread().Catch(&err)
	defer r.Nest()()
	cells := make([]run.Cell, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case []*ir.Value:
			cells[i] = api.ViewOf(r, arg)
		case []ir.Type:
			cells[i] = api.ViewOf(r, arg)
		case []ir.Attribute:
			cells[i] = api.ViewOf(r, arg)
		case []*ir.Region:
			cells[i] = api.ViewOf(r, arg)
		case int:
			cells[i] = run.Int(int64(arg))
		default:
			cells[i].P = object.Of(arg)
		}
	}
	return r.Settle(h.code.Call(r, cells...).P), nil
}

// KnowsType reports whether C++ has a type of this spelling.
func (e *Env) KnowsType(text string) (knows bool) {
	e.library.Check(nil, func() { knows = e.library.Program.Spelled(text) != nil })
	return knows
}

// MayHaveMethod is false if C++ has a class of this spelling, and that has no such method.
func (e *Env) MayHaveMethod(class, name string) (may bool) {
	e.library.Check(nil, func() {
		t := e.library.Program.Spelled(class)
		may = t == nil || !e.library.Program.LacksMember(t, name)
	})
	return may
}
