package validate

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxContext is how many unchanged ops an excerpt takes in, constants aside.
const maxContext = 64

// An excerpt is a change as two functions, with some of the ops that it depends on.
type excerpt struct {
	source, target refine.Function
	root           *ir.Operation // in the source
	whyNot         string        // there is none

	canGrow bool // a deeper one would have more ops
	isWhole bool // it is all that a pattern could know: its inputs are those of the function that holds the root
}

// A cutter makes one excerpt.
type cutter struct {
	*change
	excerpt
	rewriter *ir.Rewriter
	included map[*ir.Operation]bool
	sides    [2]side
}

// A side is one of the two functions, being built.
type side struct {
	body   *ir.Block
	inputs map[*ir.Value]*ir.Value
	copies map[*ir.Operation]*ir.Operation // nil while one is being made
}

const (
	oldSide = iota
	newSide
)

// cut returns the excerpt that reaches so many ops beyond those that changed. parent holds the root.
func (c *change) cut(checker *refine.Checker, parent *ir.Operation, depth int) excerpt {
	r := ir.NewRewriter(c.root.Context())
	x := cutter{change: c, rewriter: r, included: map[*ir.Operation]bool{}}
	x.isWhole = interfaces.Function.In(parent.Interfaces())
	touched, seen := c.effects()
	var frontier []*ir.Value
	for _, op := range touched {
		x.included[op], frontier = true, append(frontier, c.before[op].Operands...)
		if !op.Erased() {
			frontier = append(frontier, op.Operands()...)
		}
	}
	for _, s := range seen {
		frontier = append(frontier, s.new)
	}
	context := x.include(checker, frontier, depth)

	for i := range x.sides {
		x.sides[i] = side{refine.Begin(r), map[*ir.Value]*ir.Value{}, map[*ir.Operation]*ir.Operation{}}
	}
	for _, op := range append(touched, context...) { // all of which have run
		x.copy(oldSide, op)
	}
	var results [2][]*ir.Value
	for _, s := range seen {
		before, after := x.value(oldSide, s.old), x.value(newSide, s.new)
		if x.whyNot == "" && before.Type() != after.Type() {
			x.whyNot = "it changes the type of a value"
		}
		results[oldSide], results[newSide] = append(results[oldSide], before), append(results[newSide], after)
	}
	if x.whyNot != "" {
		return x.excerpt
	}
	x.source, x.target = refine.End(r, x.sides[oldSide].body, results[oldSide]), refine.End(r, x.sides[newSide].body, results[newSide])
	x.excerpt.root = x.sides[oldSide].copies[c.root]
	for _, f := range [...]refine.Function{x.source, x.target} {
		if x.whyNot == "" {
			x.whyNot = checker.WhyNotAll(f)
		}
		if x.whyNot == "" && verify.Op(f.Operation) != nil {
			x.whyNot = "the IR is invalid"
		}
	}
	return x.excerpt
}

// include takes in the new ops that some values depend on, and returns the unchanged ones that it takes too.
func (x *cutter) include(checker *refine.Checker, frontier []*ir.Value, depth int) (context []*ir.Operation) {
	for level, size := 0, 0; len(frontier) > 0; level++ {
		var next []*ir.Value
		for i := 0; i < len(frontier); i++ {
			if frontier[i] == nil {
				continue
			}
			switch op := frontier[i].DefiningOp(); {
			case op == nil || x.included[op]:
			case x.isNew[op]:
				x.included[op], frontier = true, append(frontier, op.Operands()...)
			case checker.WhyNot(op) != "":
			case op.NumOperands() == 0 || level < depth && size < maxContext:
				x.included[op], context, size = true, append(context, op), size+min(op.NumOperands(), 1)
				next = append(next, op.Operands()...)
				if old := x.before[op]; old != nil {
					next = append(next, old.Operands...)
				}
			default:
				x.canGrow = size < maxContext
			}
		}
		frontier = next
	}
	return context
}

// value returns what stands for v on one side, or nil after setting whyNot.
func (x *cutter) value(on int, v *ir.Value) *ir.Value {
	if v == nil {
		x.whyNot = "the IR is invalid"
		return nil
	}
	if op := v.DefiningOp(); x.included[op] {
		if copied := x.copy(on, op); copied != nil {
			return copied.Result(v.Index())
		}
		return nil
	}
	if x.sides[on].inputs[v] == nil {
		x.isWhole = x.isWhole && v.DefiningOp() == nil && v.Block().IsEntry()
		for _, s := range x.sides {
			s.inputs[v] = s.body.AddArg(v.Type(), v.Location())
		}
	}
	return x.sides[on].inputs[v]
}

func (x *cutter) copy(on int, op *ir.Operation) *ir.Operation {
	s := x.sides[on]
	if copied, ok := s.copies[op]; ok {
		if copied == nil && x.whyNot == "" {
			x.whyNot = "an op depends on its own result"
		}
		return copied
	}
	s.copies[op] = nil
	state := op.State()
	if old := x.before[op]; on == oldSide && old != nil {
		state = new(*old)
	}
	if len(op.Regions())+len(state.Successors) > 0 {
		x.whyNot = refine.NoMeaning(op.Name())
	}
	operands := make([]*ir.Value, len(state.Operands))
	for i, v := range state.Operands {
		operands[i] = x.value(on, v)
	}
	if x.whyNot == "" {
		state.Operands, x.rewriter.Point = operands, ir.AtEnd(s.body)
		s.copies[op] = x.rewriter.Create(state)
	}
	return s.copies[op]
}
