package vm_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func ssa(letter rune, number int) string { return fmt.Sprintf("%%%c%d", letter, number) }

// nestedPayload returns a function of ops that each have an operand, a result and perhaps a body with one argument.
func nestedPayload(rng *rand.Rand) string {
	var text strings.Builder
	count := 0
	var block func(visible []string, depth int)
	block = func(visible []string, depth int) {
		for range rng.IntN(3) + max(2-2*depth, 0) {
			count++
			result := ssa('v', count)
			fmt.Fprintf(&text, "%s = \"test.%c\"(%s)", result, "ab"[rng.IntN(2)], visible[len(visible)-1-rng.IntN(min(len(visible), 3))])
			if depth < 2 && rng.IntN(2) == 0 {
				arg := ssa('a', count)
				fmt.Fprintf(&text, " ({ ^b(%s: i1):\n", arg)
				block(append(slices.Clip(visible), arg), depth+1)
				text.WriteString("})")
			}
			text.WriteString(" : (i1) -> i1\n")
			visible = append(slices.Clip(visible), result)
		}
		count++
		fmt.Fprintf(&text, "%%v%d = \"test.b\"(%s) : (i1) -> i1\n", count, visible[len(visible)-1])
	}
	text.WriteString("func.func @f(%x: i1) {\n")
	block([]string{"%x"}, 0)
	return text.String() + "return }"
}

// A sketchedOp is one op of a random pattern. It refers to earlier ones by index, or by -1 to none.
type sketchedOp struct {
	name            string // "" for any
	resultOf, argOf int    // what its operand is; at most one is set
	in              int    // whose body holds it
	last, only      bool   // it ends that body; its own holds no other ops
	hasBody         bool
}

func sketchPattern(rng *rand.Rand) []sketchedOp {
	ops := make([]sketchedOp, 2+rng.IntN(3))
	for i := range ops {
		o := &ops[i]
		*o = sketchedOp{name: []string{"", "", "test.a", "test.b"}[rng.IntN(4)], resultOf: -1, argOf: -1, in: -1, only: rng.IntN(6) == 0}
		o.hasBody = o.only || i == 0
		for i > 0 && o.in < 0 && o.resultOf < 0 && o.argOf < 0 {
			if rng.IntN(2) == 0 {
				o.in, o.last = rng.IntN(i), rng.IntN(3) == 0
				ops[o.in].hasBody = true
			}
			switch rng.IntN(4) {
			case 0:
				o.resultOf = rng.IntN(i)
			case 1:
				o.argOf = rng.IntN(i)
				ops[o.argOf].hasBody = true
			}
		}
	}
	return ops
}

// sketchText returns the PDL of a sketch, whose op i is %o<i>, with the result %r<i>, region %g<i>, block %b<i> and argument %a<i>.
func sketchText(ops []sketchedOp, root int, rewrite string) string {
	var text strings.Builder
	text.WriteString("pdl.pattern : benefit(1) {\n%t = type\n")
	for i, o := range ops {
		operand := ssa('x', i)
		switch {
		case o.resultOf >= 0:
			operand = ssa('r', o.resultOf)
		case o.argOf >= 0:
			operand = ssa('a', o.argOf)
		default:
			fmt.Fprintf(&text, "%s = operand\n", operand)
		}
		name := ""
		if o.name != "" {
			name = fmt.Sprintf("%q", o.name)
		}
		fmt.Fprintf(&text, "%%o%d = operation %s(%s : !pdl.value) -> (%%t : !pdl.type)\n%%r%[1]d = result 0 of %%o%[1]d\n", i, name, operand)
		fmt.Fprintf(&text, "apply_native_constraint \"Any\"(%%o%d : !pdl.operation)\n", i)
		if o.hasBody {
			fmt.Fprintf(&text, "%%g%d = region_of %%o%[1]d at 0\n%%b%[1]d = block_of %%g%[1]d at 0\n%%a%[1]d = block_arg %%b%[1]d at 0\n", i)
		}
		if o.only {
			fmt.Fprintf(&text, "no_other_ops in %%b%d\n", i)
		}
		if o.in >= 0 && o.last {
			fmt.Fprintf(&text, "terminator of %%b%d is %%o%d\n", o.in, i)
		} else if o.in >= 0 {
			fmt.Fprintf(&text, "contains %%b%d(%%o%d)\n", o.in, i)
		}
	}
	return fmt.Sprintf("%srewrite %%o%d {\n%s\n}}", &text, root, rewrite)
}

// sketchMatches tries every way to give the ops of a sketch to candidates, and returns those that can be its root.
func sketchMatches(ops []sketchedOp, root int, candidates []*ir.Operation) map[*ir.Operation]bool {
	roots, given := map[*ir.Operation]bool{}, make([]*ir.Operation, len(ops))
	bodyOf := func(i int) *ir.Block { return given[i].Region(0).Entry() }
	var try func(i int)
	try = func(i int) {
		if i == len(ops) {
			for j, o := range ops {
				if o.only && slices.ContainsFunc(slices.Collect(bodyOf(j).Ops()), func(op *ir.Operation) bool { return !slices.Contains(given, op) }) {
					return
				}
			}
			roots[given[root]] = true
			return
		}
		for _, op := range candidates {
			switch o := ops[i]; {
			case o.name != "" && !op.Is(o.name), o.hasBody && len(op.Regions()) == 0:
			case o.resultOf >= 0 && op.Operand(0) != given[o.resultOf].Result(0):
			case o.argOf >= 0 && op.Operand(0) != bodyOf(o.argOf).Args()[0]:
			case o.in >= 0 && (op.Block() != bodyOf(o.in) || o.last && op.Next() != nil):
			default:
				given[i] = op
				try(i + 1)
			}
		}
	}
	try(0)
	return roots
}

func anyOp() call.Natives {
	holds := call.Native{Args: []call.Kind{call.Operation}, Run: func(*call.Call) (bool, error) { return true, nil }}
	return call.Natives{Constraints: map[string]call.Native{"Any": holds}}
}

func testOps(module *ir.Operation) []*ir.Operation {
	return slices.DeleteFunc(slices.Collect(module.PostOrder()), func(op *ir.Operation) bool { return op.Def() != nil })
}

// Wherever its root is, and whichever patterns share its matcher, a pattern matches just what it describes.
func TestBodiesMatchAsDescribed(t *testing.T) {
	rng, c, matched := rand.New(rand.NewPCG(16, 1)), dialects.NewContext(), 0
	for range 300 {
		sketches, roots, text := make([][]sketchedOp, 3), make([]int, 3), ""
		for i := range sketches {
			sketches[i] = sketchPattern(rng)
			roots[i] = rng.IntN(len(sketches[i]))
			text += sketchText(sketches[i], roots[i], "erase "+ssa('o', roots[i])) + "\n"
		}
		machine, payload := compile(t, anyOp(), parse(t, c, "rules", text)).NewMachine(), nestedPayload(rng)
		ops := testOps(parse(t, c, "input", payload))
		got, want := map[string]bool{}, map[string]bool{}
		for _, op := range ops {
			matches, err := machine.Match(op)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range matches {
				got[fmt.Sprint("pattern ", m.Pattern.Index, " at ", op.Position())] = true
			}
		}
		for i, sketch := range sketches {
			for op := range sketchMatches(sketch, roots[i], ops) {
				want[fmt.Sprint("pattern ", i, " at ", op.Position())] = true
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("(-want +got):\n%s\n%s\n%s", diff, text, payload)
		}
		matched += len(want)
	}
	if matched < 300 {
		t.Errorf("only %d matches were compared", matched)
	}
}

// randomSteps returns a rewrite that does anything at all with the parts of a sketch.
func randomSteps(rng *rand.Rand, ops []sketchedOp) string {
	var operations, values, regions, blocks, steps []string
	for i, o := range ops {
		operations, values = append(operations, ssa('o', i)), append(values, ssa('r', i))
		if o.hasBody {
			regions, blocks, values = append(regions, ssa('g', i)), append(blocks, ssa('b', i)), append(values, ssa('a', i))
		}
	}
	pick := func(list []string) string { return list[rng.IntN(len(list))] }
	add := func(format string, args ...any) { steps = append(steps, fmt.Sprintf(format, args...)) }
	for i := range 1 + rng.IntN(4) {
		switch n := ssa('n', i); rng.IntN(10) {
		case 0:
			add(`%s = operation "test.new"(%s : !pdl.value) -> (%%t : !pdl.type)  region_count of %[1]s is 1`, n, pick(values))
			add("%sr = result 0 of %[1]s  %[1]sg = region_of %[1]s at 0", n)
			values, regions = append(values, n+"r"), append(regions, n+"g")
		case 1:
			add("%s, %[1]sa = create_block in %s (%%t : !pdl.type) -> !pdl.value", n, pick(regions))
			blocks, values = append(blocks, n), append(values, n+"a")
		case 2:
			add("push_insertion_point %s : !pdl.block", pick(blocks))
		case 3:
			add("push_insertion_point %s : !pdl.operation", pick(operations))
		case 4:
			add("%s %s before %s", pick([]string{"take_region", "clone_region"}), pick(regions), pick(regions))
		case 5:
			add("move_block %s before %s", pick(blocks), pick(blocks))
		case 6, 7:
			add("%s = %s %s(%s : !pdl.value)", n, pick([]string{"inline_block", "clone_block"}), pick(blocks), pick(values))
		case 8:
			add("replace %s with (%s : !pdl.value) {}", pick(operations), pick(values))
		case 9:
			add("erase %s", pick(operations))
		}
	}
	return strings.Join(steps, "\n")
}

// A rewrite is refused, declined or stopped, or else it leaves valid IR.
func TestRewritesOfBodiesAreSafe(t *testing.T) {
	rng, c, applied := rand.New(rand.NewPCG(16, 2)), dialects.NewContext(), 0
	for range 3000 {
		sketch := sketchPattern(rng)
		text, payload := sketchText(sketch, rng.IntN(len(sketch)), randomSteps(rng, sketch)), nestedPayload(rng)
		program, err := vm.Compile(sets(t, parse(t, c, "rules", text)), anyOp(), vm.Options{})
		if err != nil {
			continue
		}
		machine, module := program.NewMachine(), parse(t, c, "input", payload)
		for _, op := range testOps(module) {
			if matches, _ := machine.Match(op); len(matches) > 0 {
				if _, err := machine.Rewrite(ir.NewRewriter(c), &matches[0]); err == nil {
					if applied++; verify.Op(module) != nil {
						t.Fatalf("%v\n%s\n%s", verify.Op(module), text, payload)
					}
				}
				break
			}
		}
	}
	if applied < 150 {
		t.Errorf("only %d rewrites were applied", applied)
	}
}
