package rule

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Node is one step of a rule: a [Handle], a [*Call], a [*Replace], an [*Erase], or one of those in body.go.
type Node interface {
	// Location returns where the user wrote it.
	Location() ir.Location
	// InRewrite reports whether it is part of the rewrite, and not of the match.
	InRewrite() bool
	// Inputs returns the handles that it uses, in PDL's order.
	Inputs() []Handle
	// Errorf returns an error about it.
	Errorf(format string, args ...any) *ir.Diagnostic
}

// A Handle stands for an op, value, type or attribute, for a range of them, or for a region or block.
// It is an [*Op], [*Operand], [*Attribute], [*Type], [*Result], [*Range] or [*CallResult],
// or else a [*Part], [*NewBlock], [*NewArg] or [*Inline].
type Handle interface {
	Node
	Kind() pdl.Kind
	// ID numbers the handles of a rule in order, from 0.
	ID() int
	// Uses returns how often it is an input in the match, and how often in all.
	Uses() (inMatch, total int)
	// IsUsed reports whether it is an input of any node.
	IsUsed() bool
	// Constant returns what it is fixed to: an attribute, a TypeAttr or an array of those. It may be nil.
	Constant() ir.Attribute

	base() *handle
}

type (
	// An Op matches an op, or in the rewrite creates one.
	//
	//	operation "name"(%operands) {"attr" = %a} -> (%types)
	Op struct {
		handle
		Name     *ir.OpName // nil if any will do
		Operands List
		Attrs    []NamedHandle
		Types    List   // of the results
		Replaces Handle // the op that a new one replaces as a whole, and so can take its types from; or nil
		Regions  *Count // how many empty regions a new op gets; if nil, its definition says
	}

	// An Operand is any value or range of values.
	//
	//	operand : %type
	//	operands : %types
	Operand struct {
		handle
		Type Handle // may be nil
	}

	// An Attribute is any attribute, or a constant one.
	//
	//	attribute : %type
	//	attribute = 42
	Attribute struct {
		handle
		Type     Handle // may be nil
		constant ir.Attribute
	}

	// A Type is any type or range of types, or a constant one.
	//
	//	type : i32
	//	types
	Type struct {
		handle
		constant ir.Attribute
	}

	// A Result is one result of an op, one declared group of them, or all.
	//
	//	result 0 of %op
	//	results 1 of %op -> !pdl.range<value>
	//	results of %op
	Result struct {
		handle
		Of      Handle
		Index   int  // or All
		IsGroup bool // it is spelled "results"
	}

	// A Range joins values or types, and ranges of them, in the rewrite.
	//
	//	range %a, %b
	Range struct{ handle }

	// A Call runs a native: a constraint in the match, and a rewrite in the rewrite.
	// Its inputs are the arguments.
	//
	//	apply_native_constraint "name"(%args) : results
	//	apply_native_rewrite "name"(%args) : results
	//	rewrite %root with "name"(%args)
	Call struct {
		node
		Name    string
		Negated bool
		Results []*CallResult
		CallNotes
	}

	// A CallResult is one result of a call. It is in no list of a rule.
	CallResult struct {
		handle
		Call  *Call
		Index int
	}

	// A Replace replaces an op with the results of another, or with values.
	//
	//	replace %op with %other
	//	replace %op with (%values)
	Replace struct {
		node
		Op   Handle
		With []Handle // one op, or values and ranges of them
	}

	// An Erase erases an op.
	//
	//	erase %op
	Erase struct {
		node
		Op Handle
	}
)

// All is the Index of the Result that stands for all results.
const All = -1

// A NamedHandle is one attribute of an Op.
type NamedHandle struct {
	Name   string
	Handle Handle
}

// A List is the operands or the result types of an Op. Each entry stands for one, or for a range.
type List []Handle

// Count returns how many elements l stands for, which is only a lower bound if some entries are ranges.
func (l List) Count() (count int, exact bool) {
	for _, h := range l {
		if !h.Kind().IsRange() {
			count++
		}
	}
	return count, count == len(l)
}

// Def returns the definition of the op that o names, or nil. o may be nil.
func (o *Op) Def() *ir.OpDef {
	if o == nil || o.Name == nil {
		return nil
	}
	return o.Name.Def()
}

// Attr returns the handle of the named attribute, or nil.
func (o *Op) Attr(name string) Handle {
	for _, a := range o.Attrs {
		if a.Name == name {
			return a.Handle
		}
	}
	return nil
}

// Producer returns the op whose result r is, or nil if a native gave that op.
func (r *Result) Producer() *Op {
	op, _ := r.Of.(*Op)
	return op
}

// IsUnconstrained reports whether h is an operand, an attribute or a type, or a
// range of them, that asks for nothing by itself.
func IsUnconstrained(h Handle) bool {
	switch h.(type) {
	case *Operand, *Attribute, *Type:
		return len(h.Inputs()) == 0 && h.Constant() == nil
	}
	return false
}

type node struct {
	source    *ir.Operation
	location  ir.Location // of source, which the lowering would otherwise miss the cache to read
	inputs    []Handle
	inRewrite bool
	kind      pdl.Kind // of a handle; here it takes no room
	id        int32    // likewise
}

func (n *node) Location() ir.Location { return n.location }
func (n *node) InRewrite() bool       { return n.inRewrite }
func (n *node) Inputs() []Handle      { return n.inputs }

func (n *node) Errorf(format string, args ...any) *ir.Diagnostic {
	return n.source.Errorf(format, args...)
}

type handle struct {
	node
	matchUses, uses int32
}

func (h *handle) Kind() pdl.Kind             { return h.kind }
func (h *handle) ID() int                    { return int(h.id) }
func (h *handle) Uses() (inMatch, total int) { return int(h.matchUses), int(h.uses) }
func (h *handle) IsUsed() bool               { return h.uses > 0 }
func (h *handle) Constant() ir.Attribute     { return nil }
func (h *handle) base() *handle              { return h }

// Constant implements Handle.
func (a *Attribute) Constant() ir.Attribute { return a.constant }

// Constant implements Handle.
func (t *Type) Constant() ir.Attribute { return t.constant }
