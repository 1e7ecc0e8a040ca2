package api

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Run is one evaluation. It belongs to one goroutine.
type Run struct {
	*Library
	Evaluation
	thread run.Thread
}

// An Evaluation is what code can reach besides its arguments.
type Evaluation struct {
	Rewriter *ir.Rewriter // nil where the IR must not change
	Loc      ir.Location  // for new ops
	// Lenient lets the types and attributes of unknown dialects have any interface, as a verifier does.
	Lenient bool
	// Emitted, if not nil, takes the diagnostics that the code emits.
	Emitted *[]*ir.Diagnostic
	// Reason is what the code last gave to notifyMatchFailure.
	Reason string
	// Script is what the interpreter of scripts keeps for this run.
	Script any

	erased map[*ir.Block]bool // a block itself does not know
}

// NewRun starts an evaluation that cannot change the IR.
func (l *Library) NewRun() *Run {
	r, ok := l.runs.Get().(*Run)
	if !ok {
		r = &Run{Library: l}
		r.thread.Host, r.thread.Cancel = r, l.Cancel
	}
	return r
}

// Release lets another evaluation have the memory of r.
func (r *Run) Release() {
	r.thread.Reset()
	r.Evaluation = Evaluation{}
	r.runs.Put(r)
}

// Thread implements run.Host.
func (r *Run) Thread() *run.Thread { return &r.thread }

// RunOf returns the evaluation that a thread belongs to.
func RunOf(t *run.Thread) *Run { return t.Host.(*Run) }

// Perform does what a script asks, as C++ would with operands of the types that they turn out to have.
func (r *Run) Perform(verb check.Verb, name string, classes []*check.Type, operands ...object.Object) object.Object {
	if !r.isDeclared.Load() {
		r.Check(r, func() {})
	}
	cells := make([]run.Cell, len(operands))
	for i, o := range operands {
		cells[i].P = o
	}
	op := check.Operation{Verb: verb, Name: name, Args: check.ArgsOf(classes), Count: len(cells)}
	return r.Program.Perform(&r.thread, op, classes, cells).P
}

// Equal is ==. Objects that C++ could not compare are a fault, not unequal.
func (r *Run) Equal(x, y object.Object) bool { return r.Perform(check.Apply, "==", nil, x, y) == true }

// Get returns the value of an out-argument.
func (r *Run) Get(ref *object.Ref) object.Object {
	if ref.Variable == nil {
		return ref.Value
	}
	return r.Perform(check.Call, "pdl::box", nil, ref.Variable)
}

// Set gives an out-argument a value.
func (r *Run) Set(ref *object.Ref, o object.Object) {
	if ref.Variable == nil {
		ref.Value = o
	} else {
		r.Perform(check.Call, "pdl::assign", nil, ref.Variable, o)
	}
}

// Settle returns o, or if that is the Builder of a type, the type.
func (r *Run) Settle(o object.Object) object.Object {
	if boxed, ok := o.(*check.Boxed); ok {
		return r.Perform(check.Call, "pdl::settled", nil, boxed)
	}
	return o
}

// Invoke calls a function of a script or of C++.
func (r *Run) Invoke(function object.Object, args ...object.Object) object.Object {
	if lambda, ok := function.(*object.Lambda); ok {
		return lambda.Call(&r.thread, args)
	}
	return r.Perform(check.CallObject, "a function", nil, append([]object.Object{function}, args...)...)
}

// changer returns the rewriter, for a function that changes the IR.
func (r *Run) changer() *ir.Rewriter {
	if r.Rewriter == nil {
		run.Failf("'%s' changes the IR, which only a rewrite may do", r.thread.Callee())
	}
	return r.Rewriter
}

// modify changes op in place, and tells the driver. op may be nil.
func (r *Run) modify(op *ir.Operation, change func()) {
	if rewriter := r.changer(); op != nil && op.Block() != nil {
		rewriter.Modify(op, change)
	} else {
		change()
	}
}
