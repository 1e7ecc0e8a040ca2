package vm_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A binding is the state of a naive matcher, which follows PDL's documentation and
// knows nothing of the lowering. A single value or type is a list of one.
type binding map[*ir.Value][]any

func listOf[T any](items ...T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// unify reports whether a handle can stand for something.
func (b binding) unify(handle *ir.Value, with []any) bool {
	if known, ok := b[handle]; ok {
		return slices.Equal(known, with)
	}
	b[handle] = with
	def := handle.DefiningOp()
	switch constant := pdl.Constant(def); def.Name().String() {
	case pdl.TypeOp:
		return constant == nil || constant.(*ir.TypeAttr).Value == with[0]
	case pdl.TypesOp:
		return constant == nil || slices.EqualFunc(constant.(*ir.ArrayAttr).Elems, with, func(a ir.Attribute, t any) bool { return a.(*ir.TypeAttr).Value == t })
	case pdl.AttributeOp:
		t := ir.TypeOf(with[0].(ir.Attribute))
		return (constant == nil || constant == with[0]) && (def.NumOperands() == 0 || t != nil && b.unify(def.Operand(0), listOf(t)))
	case pdl.OperandOp, pdl.OperandsOp:
		types := make([]any, len(with))
		for i, v := range with {
			types[i] = v.(*ir.Value).Type()
		}
		return def.NumOperands() == 0 || b.unify(def.Operand(0), types)
	case pdl.ResultOp, pdl.ResultsOp:
		if len(with) == 0 {
			return false
		}
		first := with[0].(*ir.Value)
		if def.Is(pdl.ResultOp) && first.Index() != int(ir.AttrAs[*ir.IntegerAttr](def, "index").Int64()) ||
			def.Is(pdl.ResultsOp) && !slices.Equal(with, listOf(first.DefiningOp().Results()...)) {
			return false
		}
		return b.unify(def.Operand(0), listOf(first.DefiningOp()))
	case pdl.OperationOp:
		return b.unifyOp(def, with[0].(*ir.Operation))
	}
	return true // the result of a constraint, which is compared at the end
}

func (b binding) unifyOp(pattern, op *ir.Operation) bool {
	if name := ir.AttrAs[*ir.StringAttr](pattern, "opName"); name != nil && !op.Is(name.Value) {
		return false
	}
	for i, name := range ir.AttrAs[*ir.ArrayAttr](pattern, "attributeValueNames").Elems {
		if a := op.Attr(name.(*ir.StringAttr).Value); a == nil || !b.unify(pattern.Group("attributeValues")[i], listOf(a)) {
			return false
		}
	}
	return b.unifyList(pattern.Group("operandValues"), listOf(op.Operands()...)) &&
		b.unifyList(pattern.Group("typeValues"), listOf(ir.TypesOf(op.Results())...))
}

// unifyList shares out items among handles, of which at most one is a range.
func (b binding) unifyList(handles []*ir.Value, items []any) bool {
	for i, handle := range handles {
		n := 1
		if pdl.KindOfValue(handle).IsRange() {
			n = len(items) - (len(handles) - 1 - i)
		}
		if n < 0 || n > len(items) || !b.unify(handle, items[:n]) {
			return false
		}
		items = items[n:]
	}
	return len(items) == 0
}

// completes reports whether the ops of a pattern that are not bound yet can be, so that its constraints hold.
func (b binding) completes(pattern, payload *ir.Block) bool {
	for op := range pattern.Backward() {
		if op.Is(pdl.OperationOp) && b[op.Result(0)] == nil {
			for candidate := range payload.Ops() {
				if tried := maps.Clone(b); tried.unify(op.Result(0), listOf(candidate)) && tried.completes(pattern, payload) {
					return true
				}
			}
			return false
		}
	}
	for op := range pattern.Ops() {
		if op.Is(pdl.ApplyNativeConstraintOp) {
			if arg := b[op.Operand(0)]; op.NumResults() == 0 && len(arg)%2 != 0 ||
				op.NumResults() == 1 && !b.unify(op.Result(0), listOf(arg[0].(*ir.Value).Type())) {
				return false
			}
		}
	}
	return true
}

func referenceNatives() call.Natives {
	return call.Natives{Constraints: map[string]call.Native{
		"even": {Args: []call.Kind{call.ValueRange}, Run: func(c *call.Call) (bool, error) { return len(c.Args[0].Values())%2 == 0, nil }},
		"type_of": {Args: []call.Kind{call.Value}, Results: []call.Kind{call.Type}, Run: func(c *call.Call) (bool, error) {
			c.Results[0] = call.OfType(c.Args[0].Value().Type())
			return true, nil
		}},
	}}
}

// A tangleWriter writes a random pattern that often names things twice.
type tangleWriter struct {
	patternWriter
	made map[string][]string // by type
}

func (w *tangleWriter) handle(kind string, depth int) string {
	if earlier := w.made[kind]; len(earlier) > 0 && w.IntN(3) == 0 {
		return pick(w.Rand, earlier...)
	}
	var h string
	switch roll := w.IntN(6); {
	case kind == "value" && roll < 2 && (depth > 0 || w.made["operation"] != nil):
		h = w.define("result %d of %s", w.IntN(3)/2, w.producer(depth))
	case kind == "range<value>" && roll == 0 && depth > 0:
		h = w.define("results of %s", w.producer(depth))
	case kind == "value" && roll == 2:
		h = w.define("operand : %s", w.handle("type", 0))
	case kind == "value":
		h = w.define("operand")
	case kind == "range<value>" && roll == 1:
		h = w.define("operands : %s", w.handle("range<type>", 0))
	case kind == "range<value>":
		if h = w.define("operands"); roll == 2 {
			fmt.Fprintf(w, "apply_native_constraint \"even\"(%s : !pdl.range<value>)\n", h)
		}
	case kind == "type" && roll == 0 && w.made["value"] != nil:
		h = w.define(`apply_native_constraint "type_of"(%s : !pdl.value) : !pdl.type`, pick(w.Rand, w.made["value"]...))
	case kind == "type":
		h = w.define("type%s", pick(w.Rand, "", "", "", " : i1"))
	case kind == "range<type>":
		h = w.define("types%s", pick(w.Rand, "", "", "", "", " : [i1]"))
	case roll < 2:
		h = w.define("attribute : %s", w.handle("type", 0))
	default:
		h = w.define("attribute%s", pick(w.Rand, "", " = true", " = 0 : i8"))
	}
	w.made[kind] = append(w.made[kind], h)
	return h
}

func (w *tangleWriter) producer(depth int) string {
	if earlier := w.made["operation"]; depth == 0 || earlier != nil && w.IntN(3) == 0 {
		return pick(w.Rand, earlier...)
	}
	op := w.op(depth - 1)
	w.made["operation"] = append(w.made["operation"], op)
	return op
}

func (w *tangleWriter) list(element string, depth int, handles ...string) string {
	types := slices.Repeat([]string{"!pdl." + element}, len(handles))
	count := 1 + w.IntN(3)/2 + w.IntN(2)
	for i, rangeAt := 0, w.IntN(count+1); len(handles) < count; i++ {
		kind := element
		if i == rangeAt {
			kind = "range<" + element + ">"
		}
		at := w.IntN(len(handles) + 1)
		handles, types = slices.Insert(handles, at, w.handle(kind, depth)), slices.Insert(types, at, "!pdl."+kind)
	}
	return "(" + strings.Join(handles, ", ") + " : " + strings.Join(types, ", ") + ")"
}

func (w *tangleWriter) op(depth int, shared ...string) string {
	operands, attrs := w.list("value", depth, shared...), []string{}
	for w.IntN(4) == 0 {
		attrs = append(attrs, `"k" = `+w.handle("attribute", 0))
	}
	if len(attrs) > 0 {
		operands += " {" + strings.Join(attrs, ", ") + "}"
	}
	var types string
	if w.IntN(2) == 0 {
		types = w.list("type", 0)
	} else {
		types = "(" + w.handle("range<type>", 0) + " : !pdl.range<type>)"
	}
	return w.define("operation %s%s -> %s", pick(w.Rand, "", "", `"x.a"`), operands, types)
}

func tangledPayload(r *rand.Rand) string {
	var text strings.Builder
	values, types := []string{"%s#0", "%s#1"}, []string{"i1", "i8"}
	text.WriteString("%s:2 = \"x.source\"() : () -> (i1, i8)\n")
	for i := range 30 {
		var operands, inputs, outputs []string
		for range 1 + r.IntN(3) {
			j := max(0, len(values)-1-r.IntN(3))
			operands, inputs = append(operands, values[j]), append(inputs, types[j])
		}
		for j := range 1 + r.IntN(2) {
			outputs = append(outputs, pick(r, "i1", "i1", "i8"))
			values, types = append(values, fmt.Sprintf("%%%d#%d", i, j)), append(types, outputs[j])
		}
		fmt.Fprintf(&text, "%%%d:%d = %s(%s) %s : (%s) -> (%s)\n", i, len(outputs), pick(r, `"x.a"`, `"x.a"`, `"x.b"`), strings.Join(operands, ", "),
			pick(r, "", "{k}", "{k = true}", "{k = 0 : i8}"), strings.Join(inputs, ", "), strings.Join(outputs, ", "))
	}
	return text.String()
}

func TestMatcherFindsWhatPatternsDescribe(t *testing.T) {
	total := 0
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 1))
		var patterns strings.Builder
		for i := range 15 {
			w := tangleWriter{patternWriter{Rand: r}, map[string][]string{}}
			root := w.op(r.IntN(3))
			rewrite := "erase " + root
			for w.made["value"] != nil && r.IntN(4) == 0 {
				w.made["range<value>"] = nil // an empty range leads to no other root
				rewrite += " erase " + w.op(r.IntN(2), pick(r, w.made["value"]...))
			}
			fmt.Fprintf(&patterns, "pdl.pattern @p%d : benefit(1) {\n%s  rewrite %s { %s }\n}\n", i, w.String(), root, rewrite)
		}
		program, module := load(t, referenceNatives(), patterns.String(), tangledPayload(r))
		m := program.NewMachine()
		for op := range body(module).Ops() {
			found := matchNames(t, m, op)
			for _, p := range program.Patterns() {
				b, match := binding{}, pdl.Body(p.Source)
				want := b.unify(match.Last().Operand(0), listOf(op)) && b.completes(match, body(module))
				if got := slices.Contains(found, p.Name); got != want {
					t.Fatalf("seed %d: that %s matches line %d is %v, want %v\n%s", seed, p, op.Position().Line, got, want, strings.Join(lines(p.Source), "\n"))
				} else if got {
					total++
				}
			}
		}
	}
	if total < 2000 {
		t.Errorf("only %d matches were compared", total)
	}
}
