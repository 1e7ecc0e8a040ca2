package drr

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An emitter writes one pdl.pattern.
type emitter struct {
	*translation
	*pdl.Builder
	at ir.Location // of what is being written

	root      *ir.Value
	plain     map[*node]*ir.Value // what the outline has for an op, a group of operands or an attribute
	slots     map[*node]*ir.Value // the single operands that it has
	checked   map[*node]bool      // the leaves whose constraint it checks, and the variadics whose size
	calls     int                 // of native constraints, so far
	inSubrule bool                // it writes the first order of an either, which binds no names
	matched   []*ir.Value         // the ops, or results of them, in the order of their fused location

	located  bool  // whether the location for new ops has been set,
	location *node // and by which directive, if any
}

func (r *translation) newEmitter(rewriter *ir.Rewriter) *emitter {
	return &emitter{translation: r, Builder: pdl.NewBuilder(rewriter), at: r.loc, plain: map[*node]*ir.Value{}, slots: map[*node]*ir.Value{}, checked: map[*node]bool{}}
}

// enter gives what is written next the location of n, until leave is called.
func (e *emitter) enter(n *node) (leave func()) {
	outer, unfocus := e.at, e.focus(n)
	e.at = n.loc
	return func() {
		e.at = outer
		unfocus()
	}
}

// call calls a native: as the next constraint of the matcher, which --explain
// describes by its summary, or else as a rewrite.
func (e *emitter) call(name, summary string, args []*ir.Value, results ...pdl.Kind) []*ir.Value {
	if len(args) == 0 && (len(results) == 0 || !e.InRewrite()) {
		args = []*ir.Value{e.root} // PDL has no call that takes and gives nothing
	}
	if e.InRewrite() {
		return e.NativeRewrite(e.at, name, args, results...)
	}
	values := e.NativeConstraint(e.at, name, false, args, results...)
	e.calls++
	*e.notes.OnCall(e.Last()) = rule.CallNotes{Order: e.calls, Summary: summary}
	return values
}

// name says what --explain calls the results of the constraint that was written last.
func (e *emitter) name(results ...string) {
	if !e.InRewrite() {
		e.notes.OnCall(e.Last()).ResultNames = results
	}
}

// get calls a native that takes one part of something and cannot fail. what names the part.
func (e *emitter) get(getter string, from *ir.Value, kind pdl.Kind, what string) *ir.Value {
	part := e.call(getter, "", []*ir.Value{from}, kind)[0]
	e.name(what)
	return part
}
