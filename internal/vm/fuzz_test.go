package vm_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An interpWriter turns bytes into pdl_interp that verifies, but takes no care
// over nulls, counts or what it has erased.
type interpWriter struct {
	strings.Builder
	choices []byte
	count   int
	scope   map[call.Kind][]string
}

func (w *interpWriter) choose(n int) int {
	if len(w.choices) == 0 {
		return 0
	}
	choice := int(w.choices[0]) % n
	w.choices = w.choices[1:]
	return choice
}

func (w *interpWriter) fresh(k call.Kind) string {
	w.count++
	w.scope[k] = append(slices.Clip(w.scope[k]), fmt.Sprintf("%%h%d", w.count))
	return fmt.Sprintf("%%h%d", w.count)
}

// line writes an op. Each of $o, $v, $t, $a, $V, $T and $O is a value of that
// kind, =o and the like define one, # is a small number, and ? the name of an op.
func (w *interpWriter) line(template string) {
	kinds := map[byte]call.Kind{'o': call.Operation, 'v': call.Value, 't': call.Type, 'a': call.Attribute,
		'O': call.OperationRange, 'V': call.ValueRange, 'T': call.TypeRange}
	result, op, defines := strings.Cut(template, "=")
	if !defines || len(result) != 1 {
		op, defines = template, false
	}
	var text strings.Builder
	for i := 0; i < len(op); i++ {
		switch op[i] {
		case '$':
			i++
			values := w.scope[kinds[op[i]]]
			text.WriteString(values[len(values)-1-w.choose(len(values))])
		case '#':
			fmt.Fprint(&text, w.choose(3))
		case '?':
			names := []string{"x.op0", "x.op1", "arith.addi", "arith.constant", "test.attr_sized_operands", "test.attr_sized_results"}
			fmt.Fprintf(&text, "%q", names[w.choose(len(names))])
		default:
			text.WriteByte(op[i])
		}
	}
	if defines {
		w.WriteString(w.fresh(kinds[result[0]]) + " = ")
	}
	w.WriteString("pdl_interp." + text.String() + "\n")
}

// The first six give a value of each kind, from an op alone.
var getters = []string{
	"v=get_operand # of $o", "V=get_results of $o : !pdl.range<value>", `a=get_attribute "k" of $o`, "t=get_value_type of $v : !pdl.type",
	"T=get_value_type of $V : !pdl.range<type>", "O=get_users of $v : !pdl.value",
	"v=get_result # of $o", "V=get_operands # of $o : !pdl.range<value>", "v=get_results # of $o : !pdl.value", "t=get_attribute_type of $a",
	"o=get_defining_op of $v : !pdl.value", "o=get_defining_op of $V : !pdl.range<value>", "O=get_users of $V : !pdl.range<value>",
	"o=extract # of $O : !pdl.operation", "v=extract # of $V : !pdl.value", "t=extract # of $T : !pdl.type",
	"V=create_range $v, $V : !pdl.value, !pdl.range<value>", "T=create_range $T, $t : !pdl.range<type>, !pdl.type",
	"a=create_attribute # : i8", "t=create_type i8", "T=create_types [i1, i8]",
}

var predicates = []string{
	"is_not_null $V : !pdl.range<value>", "are_equal $v, $v : !pdl.value", "are_equal $T, $T : !pdl.range<type>", "are_equal $O, $O : !pdl.range<operation>",
	"check_operation_name of $o is ?", "check_operand_count of $o is at_least #", "check_result_count of $o is #",
	"check_attribute $a is #", "check_type $t is i1", "check_types $T are [i8]",
}

var effects = []string{
	"erase $o", "replace $o with ($v : !pdl.value)", "replace $o with ($V : !pdl.range<value>)", "replace $o with ($V, $v : !pdl.range<value>, !pdl.value)",
	`o=create_operation ?($V : !pdl.range<value>) {"value" = $a} -> ($T : !pdl.range<type>)`,
	`o=create_operation ?($v, $V : !pdl.value, !pdl.range<value>) -> ($t : !pdl.type)`,
	`o=create_operation "arith.constant" {"value" = $a} -> <inferred>`,
}

func (w *interpWriter) begin(name string, ops int) {
	w.scope = map[call.Kind][]string{}
	var params []string
	for range ops {
		params = append(params, w.fresh(call.Operation)+": !pdl.operation")
	}
	fmt.Fprintf(w, "pdl_interp.func @%s(%s) {\n", name, strings.Join(params, ", "))
	for _, getter := range getters[:6] {
		w.line(getter)
	}
}

// match writes blocks that go to a block named out when they are done.
func (w *interpWriter) match(depth int) {
	out := fmt.Sprint("^out", depth)
	for range w.choose(8) {
		if w.choose(3) > 0 {
			w.line(getters[w.choose(len(getters))])
			continue
		}
		w.count++
		next := fmt.Sprint("^b", w.count)
		w.line(predicates[w.choose(len(predicates))] + " -> " + []string{next + ", " + out, out + ", " + next}[w.choose(2)])
		w.WriteString(next + ":\n")
	}
	if depth == 2 || w.choose(2) == 0 {
		w.line("record_match @rewriters::@r($o, $o : !pdl.operation, !pdl.operation) : benefit(1), loc([$o]) -> " + out)
	} else {
		w.line("foreach " + w.fresh(call.Operation) + " : !pdl.operation in $O {")
		w.match(depth + 1)
		w.WriteString("pdl_interp.continue\n} -> " + out + "\n")
	}
	w.WriteString(out + ":\n")
}

func writeInterp(choices []byte) string {
	w := interpWriter{choices: choices}
	w.begin("matcher", 1)
	w.match(0)
	w.WriteString("pdl_interp.finalize\n}\nmodule @rewriters {\n")
	w.begin("r", 2)
	for range w.choose(8) {
		from := [][]string{getters, effects}[w.choose(2)]
		w.line(from[w.choose(len(from))])
	}
	w.WriteString("pdl_interp.finalize\n}\n}\n")
	return w.String()
}

const fuzzPayload = `func.func @f(%a: i8, %c: i1) -> i8 {
  %0 = arith.constant 1 : i8
  %1 = arith.addi %a, %0 {k = 1} : i8
  %2:2 = "x.op0"(%1, %1) {k = 0} : (i8, i8) -> (i1, i8)
  %3 = arith.constant 0 : i32
  "test.attr_sized_operands"(%3) {operandSegmentSizes = array<i32: 0, 0, 1, 0>} : (i32) -> ()
  cf.cond_br %c, ^left, ^right
^left:
  %4 = "x.op1"(%2#1) ({ "x.op0"(%1) : (i8) -> () }) {k = [1]} : (i8) -> i8
  return %4 : i8
^right:
  return %1 : i8
}`

// FuzzExecutor checks that no program panics, and that a rewrite which reports
// no error leaves no dangling operand, and one that is declined no change.
func FuzzExecutor(f *testing.F) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 60 {
		choices := make([]byte, 120)
		for i := range choices {
			choices[i] = byte(r.Uint32())
		}
		f.Add(choices)
	}
	c := dialects.NewContext()
	payloads := parser.New(c, parser.Options{AllowUnregistered: true}) // kept for its caches
	f.Fuzz(func(t *testing.T, choices []byte) {
		text := writeInterp(choices)
		program, err := vm.Compile(sets(t, parse(t, c, "rules", text)), call.Natives{}, vm.Options{})
		if err != nil {
			return
		}
		program.Disassemble()
		m := program.NewMachine()
		for i := 0; ; i++ {
			module, err := payloads.Parse("input", fuzzPayload)
			if err != nil {
				t.Fatal(err)
			}
			ops := slices.Collect(body(module).First().Region(0).PostOrder())
			if i == len(ops) {
				return
			}
			matches, _ := m.Match(ops[i])
			if len(matches) == 0 {
				continue
			}
			before := lines(module)
			declined, err := m.Rewrite(ir.NewRewriter(c), &matches[0])
			if declined != nil && !slices.Equal(before, lines(module)) {
				t.Fatalf("a declined rewrite changed the IR:\n%s", text)
			}
			for op := range module.PostOrder() {
				if err == nil && slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return v == nil || v.Block() == nil }) {
					t.Fatalf("'%s' has a dangling operand:\n%s", op.Name(), text)
				}
			}
		}
	})
}
