package vm_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A patternWriter writes a random pattern over so few names and types that many ops match it.
type patternWriter struct {
	*rand.Rand
	strings.Builder
	names  int
	count  int
	leaves []string
}

func (w *patternWriter) define(format string, args ...any) string {
	w.count++
	fmt.Fprintf(w, "  %%%d = %s\n", w.count, fmt.Sprintf(format, args...))
	return fmt.Sprint("%", w.count)
}

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

// operation writes an op whose first operands are given.
func (w *patternWriter) operation(depth int, operands ...string) string {
	for range w.IntN(2) + 1 - len(operands) {
		switch {
		case depth > 0 && w.IntN(3) == 0:
			operands = append(operands, w.define("result 0 of %s", w.operation(depth-1)))
		case len(w.leaves) > 0 && w.IntN(4) == 0:
			operands = append(operands, pick(w.Rand, w.leaves...))
		default:
			w.leaves = append(w.leaves, w.define("operand"))
			operands = append(operands, w.leaves[len(w.leaves)-1])
		}
	}
	types := slices.Repeat([]string{"!pdl.value"}, len(operands))
	if w.IntN(3) == 0 {
		operands, types = append(operands, w.define("operands")), append(types, "!pdl.range<value>")
	}
	name, attrs := fmt.Sprintf(`"x.op%d"`, w.IntN(w.names)), ""
	if w.IntN(10) == 0 {
		name = ""
	}
	if w.IntN(3) == 0 {
		attrs = `{"k" = ` + w.define("attribute%s", pick(w.Rand, "", " = 0", " = 1")) + "}"
	}
	result := w.define("type%s", pick(w.Rand, "", "", " : i1", " : i8"))
	return w.define("operation %s(%s : %s) %s -> (%s : !pdl.type)", name, strings.Join(operands, ", "), strings.Join(types, ", "), attrs, result)
}

func randomPatterns(r *rand.Rand, count, names int, multiRoot bool) string {
	var text strings.Builder
	for i := range count {
		w := patternWriter{Rand: r, names: names}
		root := w.operation(2)
		rewrite := fmt.Sprintf("%%new = operation \"y.new\"\nreplace %s with %%new\n", root)
		if multiRoot && r.IntN(3) == 0 {
			rewrite += fmt.Sprintf("%%too = operation \"y.too\"\nreplace %s with %%too\n", w.operation(1, pick(r, w.leaves...)))
		}
		fmt.Fprintf(&text, "pdl.pattern @p%d : benefit(%d) {\n%s  rewrite %s {\n%s}\n}\n", i, r.IntN(3), w.String(), root, rewrite)
	}
	return text.String()
}

func randomPayload(r *rand.Rand, count, names int) string {
	var text strings.Builder
	types := []string{"i1"}
	text.WriteString("%0 = \"x.source\"() : () -> i1\n")
	for i := 1; i <= count; i++ {
		var operands, inputs []string
		for range r.IntN(3) + 1 {
			j := max(0, i-1-r.IntN(4))
			operands, inputs = append(operands, fmt.Sprint("%", j)), append(inputs, types[j])
		}
		types = append(types, pick(r, "i1", "i8"))
		fmt.Fprintf(&text, "%%%d = \"x.op%d\"(%s) %s : (%s) -> %s\n", i, r.IntN(names), strings.Join(operands, ", "), pick(r, "", "{k = 0}", "{k = 1}"), strings.Join(inputs, ", "), types[i])
	}
	return text.String()
}

// Only the names of matches are compared: as in MLIR, which ops give their
// locations depends on the order of the tests, and so on the other patterns.
func TestMergedMatcherFindsWhatItsPatternsDo(t *testing.T) {
	total := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		patterns := randomPatterns(r, 12, 2, true)
		program, module := load(t, call.Natives{}, patterns, randomPayload(r, 40, 2))
		var alone []*vm.Machine
		for _, p := range program.Patterns() {
			alone = append(alone, compile(t, call.Natives{}, p.Source).NewMachine())
		}
		merged := program.NewMachine()
		for op := range body(module).Ops() {
			var want []string
			for _, m := range alone {
				want = append(want, matchNames(t, m, op)...)
			}
			got := matchNames(t, merged, op)
			slices.Sort(want)
			slices.Sort(got)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("seed %d, line %d:\n%s", seed, op.Position().Line, diff)
			}
			total += len(got)
		}
	}
	if total < 1000 {
		t.Errorf("only %d matches were compared", total)
	}
}

const pairByKey = `pdl.pattern @by_key : benefit(1) {
  %x = operand
  %rest = operands
  %more = operands
  %key = attribute
  %a = operation "x.a"(%x, %rest : !pdl.value, !pdl.range<value>) {"key" = %key}
  %b = operation "x.b"(%x, %more : !pdl.value, !pdl.range<value>) {"key" = %key}
  rewrite %a { %new = operation "x.fused"(%x : !pdl.value) {"key" = %key}  erase %a  erase %b }
}`

const pairByOperand = `pdl.pattern @by_operand : benefit(1) {
  %x = operand
  %y = operand
  %a = operation "x.a"(%x, %y : !pdl.value, !pdl.value)
  %b = operation "x.b"(%x, %y : !pdl.value, !pdl.value)
  rewrite %a { erase %a  erase %b }
}`

func TestIndexedUsersAreThoseThatAScanFinds(t *testing.T) {
	for _, pattern := range []string{pairByKey, pairByOperand, pairByKey + strings.NewReplacer("by_key", "other", "x.b", "x.c").Replace(pairByKey)} {
		program, module := load(t, call.Natives{}, pattern, `%v:3 = "x.source"() : () -> (i1, i1, i1)`)
		if !strings.Contains(program.Disassemble(), `"x.b" by`) {
			t.Fatalf("the loop has no index:\n%s", program.Disassemble())
		}
		c, r := module.Context(), rand.New(rand.NewPCG(1, 2))
		indexed, scanning, rewriter := program.NewMachine(), program.NewMachine(), ir.NewRewriter(c)
		indexed.Track(true)
		rewriter.Point = ir.AtEnd(body(module))
		value := func() *ir.Value { return body(module).First().Result(r.IntN(3)) }
		key := func() ir.Attribute { return c.IntAttr(c.IntType(8), r.Int64N(5)) }

		var ops []*ir.Operation
		total := 0
		for step := range 3000 {
			if len(ops) < 150 {
				ops = append(ops, rewriter.Build(pick(r, "x.a", "x.a", "x.b", "x.c"), ir.Location{}, nil, []*ir.Value{value(), value()}, ir.NamedAttr{Name: "key", Value: key()}))
				indexed.Changed(ops[len(ops)-1])
			}
			i := r.IntN(len(ops))
			switch op := ops[i]; r.IntN(8) {
			case 0:
				rewriter.Erase(op)
				ops = slices.Delete(ops, i, i+1)
			case 1:
				op.SetAttr("key", key())
				indexed.Changed(op)
			case 2:
				op.SetOperand(r.IntN(2), value())
				indexed.Changed(op)
			case 3:
				op.SetOperands([]*ir.Value{value(), value(), value()}[r.IntN(2):]...)
				indexed.Changed(op)
			default:
				want, _ := scanning.Match(op)
				got, _ := indexed.Match(op)
				if !slices.EqualFunc(want, got, func(a, b vm.Match) bool { return slices.Equal(a.Ops, b.Ops) }) {
					t.Fatalf("step %d: the index gives %d matches and a scan %d, or their orders differ", step, len(got), len(want))
				}
				total += len(got)
			}
		}
		if total < 500 {
			t.Errorf("only %d matches were compared", total)
		}
	}
}
