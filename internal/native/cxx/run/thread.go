package run

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// Limits of one evaluation.
const (
	MaxSteps  = 50_000_000 // calls, and turns of loops
	MaxDepth  = 2000       // of calls
	MaxMemory = 1 << 30    // bytes, which count even if they are freed
)

// CellSize is what a cell counts towards MaxMemory.
const CellSize = 24

// A Thread is the state of one evaluation. It belongs to one goroutine.
type Thread struct {
	Host   Host
	Cancel source.Cancel
	// Checking says that the goroutine holds the checker's lock.
	Checking bool

	steps, memory int
	granted       int      // the steps after which to look at the limit and at Cancel again
	sites         []*Site  // of the calls that are under way
	frames        []*Frame // for each depth
	args          []Cell   // of natives
	cleanups      []cleanup
}

// A Host is what natives know of the evaluation besides their arguments.
type Host interface{ Thread() *Thread }

// A Site is a place where a function is called.
type Site struct {
	Pos    scan.Pos
	Callee string
}

// A Frame holds the parameters, variables and temporaries of one call.
type Frame struct {
	*Thread
	Slots  []Cell
	result Cell
}

// A Native is the body of a function in Go. It must not keep args.
type Native func(t *Thread, args []Cell) Cell

// A Func is a function. A method takes a reference to its object first.
type Func struct {
	// Prepare is called until it has called Define.
	Prepare func(*Thread)
	// Borrows says that the frame has only the arguments, which are references, so that nothing can point into it.
	Borrows bool
	// AtEnd, if not nil, runs if the body ends without a return.
	AtEnd Stmt

	ready  atomic.Bool
	slots  int
	body   Stmt
	native Native
}

// NativeFunc returns a function whose body is in Go.
func NativeFunc(body Native) *Func {
	f := &Func{native: body}
	f.ready.Store(true)
	return f
}

// Define gives f a body, whose frame starts with the arguments.
func (f *Func) Define(slots int, body Stmt) {
	f.slots, f.body = slots, body.orNothing()
	f.ready.Store(true)
}

// Reset readies t for another evaluation, and keeps its memory.
func (t *Thread) Reset() {
	t.steps, t.granted, t.memory, t.sites, t.args, t.cleanups = 0, 0, 0, t.sites[:0], t.args[:0], t.cleanups[:0]
}

// Step counts n steps towards the limit.
func (t *Thread) Step(n int) {
	if t.steps += n; t.steps > t.granted || n > MaxSteps {
		t.grant(n, scan.Pos{})
	}
}

// grant allows some more steps after the last n, unless the evaluation must end.
func (t *Thread) grant(n int, at scan.Pos) {
	const stride = 1 << 16
	if t.steps > MaxSteps || n > MaxSteps {
		failAt(at, "the code is stopped after %d steps", MaxSteps)
	} else if t.Cancel.Requested() {
		failAt(at, source.Cancelled)
	}
	t.granted = min(t.steps+stride, MaxSteps)
}

// Allocate counts n things of a size towards the limit.
func (t *Thread) Allocate(n, size int) {
	if t.memory += n * size; t.memory > MaxMemory || n > MaxMemory || n < 0 {
		Failf("the code has allocated more than %d MiB", MaxMemory>>20)
	}
}

// NewBuffer returns a buffer of n zero cells.
func (t *Thread) NewBuffer(n int) *Buffer {
	t.Allocate(n, CellSize)
	return &Buffer{Cells: make([]Cell, n)}
}

// Call calls f from Go.
func (t *Thread) Call(f *Func, args ...Cell) Cell {
	base := len(t.args)
	t.args = append(t.args, args...)
	return t.enter(nil, f, base)
}

// CallAs is Call for a script, which names the function.
func (t *Thread) CallAs(name string, f *Func, args []Cell) Cell {
	base := len(t.args)
	t.args = append(t.args, args...)
	return t.enter(&Site{Callee: name[strings.LastIndexByte(name, ':')+1:]}, f, base)
}

// enter calls f with the arguments from t.args[base] on, and takes those off.
func (t *Thread) enter(site *Site, f *Func, base int) (result Cell) {
	depth := len(t.sites)
	t.sites = append(t.sites, site)
	if t.Step(1); depth >= MaxDepth {
		Failf("calls are nested more than %d deep", MaxDepth)
	}
	if !f.ready.Load() {
		f.Prepare(t)
	}
	if f.native != nil {
		result = f.native(t, t.args[base:len(t.args):len(t.args)])
		t.args, t.sites = t.args[:base], t.sites[:depth]
		return result
	}
	for len(t.frames) <= depth {
		t.frames = append(t.frames, &Frame{Thread: t})
	}
	frame := t.frames[depth]
	if frame.Slots, frame.result = t.args[base:], (Cell{}); !f.Borrows {
		// Slots are never reused, so that a reference which outlives its variable reads no other.
		frame.Slots = make([]Cell, max(f.slots, len(t.args)-base))
		t.steps += f.slots / 16
		copy(frame.Slots, t.args[base:])
		t.args = t.args[:base]
	}
	if f.body(frame) != Returned && f.AtEnd != nil {
		f.AtEnd(frame)
	}
	t.args, t.sites = t.args[:base], t.sites[:depth]
	return frame.result
}

// A Fault ends an evaluation. It is never a failed match.
type Fault struct {
	Err error
	Pos scan.Pos // zero if the fault is at the last call
}

// Failf ends the evaluation with a fault at the call that is under way.
func Failf(format string, args ...any) { panic(&Fault{Err: fmt.Errorf(format, args...)}) }

func failAt(pos scan.Pos, format string, args ...any) {
	panic(&Fault{fmt.Errorf(format, args...), pos})
}

// Callee returns the name of the function that the user's code has called last.
func (t *Thread) Callee() (name string) {
	for _, site := range slices.Backward(t.sites) {
		if site == nil || site.Callee == "" {
			continue
		}
		if name = site.Callee; site.Pos.File == nil || !strings.HasPrefix(site.Pos.File.Name(), "<prelude>") && !strings.HasPrefix(site.Pos.File.Name(), "<class") {
			break
		}
	}
	return name
}

// Catch, when deferred, stores a fault in *err. If that was in the code of a
// file, the error is a *source.Diagnostic with a note for each call that led there.
func (t *Thread) Catch(err *error) {
	switch p := recover().(type) {
	case nil:
	case *Fault:
		*err = t.report(p)
	case runtime.Error: // from IR that is broken halfway through a rewrite, say
		*err = t.report(&Fault{Err: fmt.Errorf("'%s' failed: %w", t.Callee(), p)})
	default:
		panic(p) // as when the parser abandons a custom directive
	}
}

// isInFile is false of the prelude, of generated code and of snippets, whose names start with <.
func isInFile(pos scan.Pos) bool { return pos.File != nil && !strings.HasPrefix(pos.File.Name(), "<") }

func (t *Thread) report(fault *Fault) error {
	const mostNotes = 8
	d, isLocated := errors.AsType[*source.Diagnostic](fault.Err)
	if !isLocated {
		d = &source.Diagnostic{Message: fault.Err.Error()}
	}
	if !isLocated && isInFile(fault.Pos) {
		d.Pos, isLocated = fault.Pos.Position(), true
	}
	for _, site := range slices.Backward(t.sites) {
		switch {
		case site == nil || !isInFile(site.Pos):
		case !isLocated:
			d.Pos, isLocated = site.Pos.Position(), true
		case len(d.Notes) < mostNotes:
			d.Notef(site.Pos.Position(), "in this call of '%s'", site.Callee)
		}
	}
	if !isLocated {
		return fault.Err
	}
	return d
}
