package rule

import (
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxMatched bounds the ops that one rule matches, since lowering it takes time quadratic in them.
const maxMatched = 20_000

// Read returns the patterns in op, which is verified and must not change
// afterwards: a pdl.pattern, a pdl_interp.func, or a module that holds any of these.
// No other goroutine may be reading or printing it.
// It refuses what the verifier lets pass, though it has no meaning.
func Read(op *ir.Operation, notes Notes) (*Set, error) { return ReadOnThreads(1, op, notes) }

// ReadOnThreads is Read with at most so many goroutines.
func ReadOnThreads(threads int, op *ir.Operation, notes Notes) (*Set, error) {
	set := &Set{Module: op}
	var patterns []*ir.Operation
	op.Walk(func(op *ir.Operation) bool {
		switch {
		case op.Is(pdlinterp.FuncOp):
			set.Functions = append(set.Functions, op)
		case op.Is(pdl.PatternOp):
			patterns = append(patterns, op)
		}
		return op.Is(builtin.Module)
	})

	const leastBatch = 128
	batches := max(1, min(threads, len(patterns)/leastBatch))
	rules, errs := make([]*Rule, len(patterns)), make([]error, len(patterns))
	parallel.For(batches, batches, func(_, n int) {
		r := reader{notes: notes}
		for i := n * len(patterns) / batches; i < (n+1)*len(patterns)/batches; i++ {
			if rules[i], errs[i] = r.read(patterns[i]); errs[i] != nil {
				rules[i] = nil
			}
		}
	})
	set.Rules = slices.DeleteFunc(rules, func(r *Rule) bool { return r == nil })
	return set, errors.Join(errs...)
}

// A reader makes rules. A large file has many small nodes, which it allocates in bulk.
type reader struct {
	notes Notes

	rule    *Rule
	handles []Handle // by ID, which is the mark of each one's value

	ops        slab.Slab[Op]
	operands   slab.Slab[Operand]
	attributes slab.Slab[Attribute]
	types      slab.Slab[Type]
	results    slab.Slab[Result]
	inputLists slab.Slab[Handle]
	attrLists  slab.Slab[NamedHandle]
}

func (r *reader) read(pattern *ir.Operation) (_ *Rule, err error) {
	body := pdl.Body(pattern)
	if len(body.Args()) > 0 {
		return nil, pattern.Errorf("expected a body without arguments")
	}
	rule := &Rule{Source: pattern, Benefit: int(ir.AttrAs[*ir.IntegerAttr](pattern, "benefit").Int64())}
	rule.Name, _ = pattern.SymbolName()
	if notes := r.notes.rules[pattern]; notes != nil {
		rule.RuleNotes = *notes
	}
	r.rule, r.handles = rule, r.handles[:0]

	rewrite := body.Last()
	rule.location, rule.rewriteLocation = pattern.Location(), rewrite.Location()
	if rule.Match, err = r.list(body.First(), rewrite, false); err != nil {
		return nil, err
	}
	if root := rewrite.Named("root"); root != nil {
		rule.Root = r.handleOf(root)
	}
	if steps := pdl.Body(rewrite); steps != nil {
		rule.Rewrite, err = r.list(steps.First(), nil, true)
	} else {
		rule.Rewrite, err = r.list(rewrite, nil, true)
	}
	return rule, err
}

// list reads the ops from first up to end.
func (r *reader) list(first, end *ir.Operation, inRewrite bool) ([]Node, error) {
	length, matched := 0, 0
	for op := first; op != end; op = op.Next() {
		length++
	}
	nodes := make([]Node, 0, length)
	r.handles = slices.Grow(r.handles, length)
	for op := first; op != end; op = op.Next() {
		inputs := r.inputLists.Make(op.NumOperands())
		for i := range inputs {
			inputs[i] = r.handleOf(op.Operand(i))
		}
		n, err := r.node(node{source: op, location: op.Location(), inputs: inputs, inRewrite: inRewrite})
		if err != nil {
			return nil, err
		}
		for _, input := range inputs {
			h := input.base()
			if h.uses++; !inRewrite {
				h.matchUses++
			}
		}
		if nodes = append(nodes, n); !inRewrite && op.Is(pdl.OperationOp) {
			if matched++; matched > maxMatched {
				return nil, r.rule.Source.Errorf("matches more than the limit of %d operations", maxMatched)
			}
		}
	}
	return nodes, nil
}

func (r *reader) node(n node) (Node, error) {
	var first Handle
	if len(n.inputs) > 0 {
		first = n.inputs[0]
	}
	var h Handle
	switch op := n.source; op.Name().String() {
	case pdl.OperationOp:
		h = r.op(n)
	case pdl.OperandOp, pdl.OperandsOp:
		operand := r.operands.New()
		operand.Type, h = first, operand
	case pdl.AttributeOp:
		attribute := r.attributes.New()
		attribute.Type, attribute.constant, h = first, pdl.Constant(op), attribute
	case pdl.TypeOp, pdl.TypesOp:
		t := r.types.New()
		t.constant, h = pdl.Constant(op), t
	case pdl.RangeOp:
		h = new(Range)
	case pdl.ResultOp, pdl.ResultsOp:
		result := r.results.New()
		result.Of, result.Index, result.IsGroup, h = first, All, op.Is(pdl.ResultsOp), result
		if index := ir.AttrAs[*ir.IntegerAttr](op, "index"); index != nil {
			if result.Index = int(index.Int64()); result.Index < 0 {
				return nil, op.Errorf("expected a non-negative index, but got %d", result.Index)
			}
		}
	case pdl.ApplyNativeConstraintOp, pdl.ApplyNativeRewriteOp, pdl.RewriteOp:
		return r.call(n), nil
	case pdl.ReplaceOp:
		return &Replace{n, first, n.inputs[1:]}, nil
	case pdl.EraseOp:
		return &Erase{n, first}, nil
	default:
		body := r.bodyNode(n)
		if body == nil {
			return nil, op.Errorf("cannot be nested in another pattern")
		}
		r.noteBody(body)
		return body, nil
	}
	r.define(h, n, n.source.Result(0))
	return h, nil
}

func (r *reader) noteBody(n Node) {
	if r.rule.FirstBodyNode == nil {
		r.rule.FirstBodyNode = n
	}
}

// define makes h the handle of v.
func (r *reader) define(h Handle, n node, v *ir.Value) {
	n.id, n.kind = int32(len(r.handles)), pdl.KindOfValue(v)
	h.base().node, *friend.MarkOf(v) = n, uint32(n.id)
	r.handles = append(r.handles, h)
	r.rule.NumHandles++
}

// handleOf returns the handle of a value that has been defined.
func (r *reader) handleOf(v *ir.Value) Handle { return r.handles[*friend.MarkOf(v)] }

func (r *reader) op(n node) *Op {
	o, op := r.ops.New(), n.source
	if name := ir.AttrAs[*ir.StringAttr](op, "opName"); name != nil {
		o.Name = op.Context().OpName(name.Value)
	}
	attrs := op.OperandSpan(1)
	o.Operands, o.Types = n.inputs[:attrs.Start:attrs.Start], n.inputs[attrs.End:]
	if attrs.Len() > 0 {
		o.Attrs = r.attrLists.Make(attrs.Len())
		for i, name := range ir.AttrAs[*ir.ArrayAttr](op, "attributeValueNames").Elems {
			o.Attrs[i] = NamedHandle{name.(*ir.StringAttr).Value, n.inputs[attrs.Start+i]}
		}
	}
	if n.inRewrite {
		if replaced := pdl.Replaced(op); replaced != nil {
			o.Replaces = r.handleOf(replaced)
		}
	}
	return o
}

func (r *reader) call(n node) *Call {
	op := n.source
	c := &Call{node: n, Name: ir.AttrAs[*ir.StringAttr](op, "name").Value, Negated: op.Attr("isNegated") == op.Context().BoolAttr(true)}
	if notes := r.notes.calls[op]; notes != nil {
		c.CallNotes = *notes
	}
	for i := range op.NumResults() {
		result := &CallResult{Call: c, Index: i}
		r.define(result, node{source: op, location: n.location, inRewrite: n.inRewrite}, op.Result(i))
		if c.Results = append(c.Results, result); result.Kind().IsBody() {
			r.noteBody(c)
		}
	}
	return c
}
