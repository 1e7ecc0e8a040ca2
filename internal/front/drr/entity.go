package drr

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An entity is what a C++ expression of the rule would stand for.
type entity struct {
	handle *ir.Value // of PDL
	class  string    // its C++ type, if that is known
	form   form
}

// A form says how a handle stands for an entity.
type form uint8

const (
	direct     form = iota
	boxed           // an attribute that holds any object; see box
	definingOp      // a result of the op that is meant: no constraint can return an op
	typeOf          // a value of the type that is meant
	property        // an attribute that holds the value of a property
)

func (x entity) is(kind pdl.Kind) bool { return x.form == direct && pdl.KindOfValue(x.handle) == kind }

// An instance is an op that was matched or created.
type instance struct {
	*ods.Op
	handle  *ir.Value // the op, or one of its results
	results map[int]entity
}

func newInstance(op *ods.Op, handle *ir.Value) *instance {
	return &instance{op, handle, map[int]entity{}}
}

func (op *instance) entity() entity {
	if pdl.KindOfValue(op.handle) == pdl.Operation {
		return entity{op.handle, op.Name, direct}
	}
	return entity{op.handle, op.Name, definingOp}
}

func (e *emitter) resultGroup(op *instance, i int) entity {
	x, known := op.results[i]
	if known {
		return x
	}
	kind := pdl.ValueRange
	if x.class = "ValueRange"; op.Results[i].Arity == ir.One {
		x.class, kind = "OpResult", pdl.Value
	}
	switch isOp := op.entity().form == direct; {
	case isOp && allSingle(op.Results[:i+1]):
		x.handle = e.Result(e.at, op.handle, i)
	case isOp && len(op.Results) == 1:
		x.handle = e.Results(e.at, op.handle)
	default:
		x.handle = e.get(e.resultGetter(i), op.handle, kind, fmt.Sprintf("result #%d of %s", i, op.Name))
	}
	op.results[i] = x
	return x
}

func allSingle(parts []ods.Part) bool {
	return !slices.ContainsFunc(parts, func(p ods.Part) bool { return p.Arity != ir.One })
}
