package vm_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
)

func eraser(name string, benefit int) string {
	return fmt.Sprintf("pdl.pattern @%s : benefit(%d) { %%root = operation \"x.op\"  rewrite %%root { erase %%root } }\n", name, benefit)
}

func TestOrderOfMatches(t *testing.T) {
	c := dialects.NewContext()
	all := sets(t, parse(t, c, "rules", eraser("low", 1)+eraser("third", 2)+eraser("second", 2)+eraser("first", 3)))
	for i, rank := range []int{0, 7, 3, 9} {
		all[0].Rules[i].Rank = rank
	}
	program, err := vm.Compile(all, call.Natives{}, vm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	module := parse(t, c, "input", `"x.op"() : () -> ()`)
	if diff := cmp.Diff([]string{"first", "second", "third", "low"}, matchNames(t, program.NewMachine(), body(module).First())); diff != "" {
		t.Error(diff)
	}
}

// interp returns a module whose matcher has a body, and a rewriter of each name that erases the root.
func interp(matcher string, rewriters ...string) string {
	text := "pdl_interp.func @matcher(%root: !pdl.operation) {\n" + matcher + "\n^end:\npdl_interp.finalize\n}\nmodule @rewriters {\n"
	for _, name := range rewriters {
		text += "pdl_interp.func @" + name + "(%op: !pdl.operation) { pdl_interp.erase %op  pdl_interp.finalize }\n"
	}
	return text + "}\n"
}

func record(name, next string) string {
	return fmt.Sprintf("pdl_interp.record_match @rewriters::@%s(%%root : !pdl.operation) : benefit(1), loc([%%root]) -> ^%s\n", name, next)
}

func TestSourcesCombineAndStayAsTheyAre(t *testing.T) {
	c := dialects.NewContext()
	first, second := parse(t, c, "a", eraser("a", 1)), parse(t, c, "b", "module { module {"+eraser("b", 2)+"} }")
	third := parse(t, c, "c", interp(record("c", "end"), "c"))
	before := lines(first)
	program := compile(t, call.Natives{}, first, second, third)
	got := matchNames(t, program.NewMachine(), body(parse(t, c, "input", `"x.op"() : () -> ()`)).First())
	if diff := cmp.Diff([]string{"b", "c", "a"}, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(before, lines(first)); diff != "" {
		t.Error(diff)
	}
}

// Each kind of switch is tried with few cases and with many, which use different tables.
func TestSwitches(t *testing.T) {
	repeat := func(s string, n int) string { return strings.TrimSuffix(strings.Repeat(s+", ", n), ", ") }
	for name, test := range map[string]struct {
		head    string // up to the cases
		key, op func(i int) string
	}{
		"name": {"pdl_interp.switch_operation_name of %root to [",
			func(i int) string { return fmt.Sprintf(`"x.op%d"`, i) },
			func(i int) string { return fmt.Sprintf(`"x.op%d"() : () -> ()`, i) }},
		"sparse counts": {"pdl_interp.switch_result_count of %root to dense<[",
			func(i int) string { return fmt.Sprint(i * 20) },
			func(i int) string { return `"x.op"() : () -> (` + repeat("i1", i*20) + ")" }},
		"attribute": {"%a = pdl_interp.get_attribute \"k\" of %root\npdl_interp.switch_attribute %a to [",
			func(i int) string { return fmt.Sprint(i) },
			func(i int) string { return fmt.Sprintf(`"x.op"() {k = %d} : () -> ()`, i) }},
		"type": {"%v = pdl_interp.get_result 0 of %root\n%t = pdl_interp.get_value_type of %v : !pdl.type\npdl_interp.switch_type %t to [",
			func(i int) string { return fmt.Sprint("i", i+1) },
			func(i int) string { return fmt.Sprintf(`"x.op"() : () -> i%d`, i+1) }},
		"types": {"%v = pdl_interp.get_results of %root : !pdl.range<value>\n%t = pdl_interp.get_value_type of %v : !pdl.range<type>\npdl_interp.switch_types %t to [",
			func(i int) string { return "[" + repeat("i1", i) + "]" },
			func(i int) string { return `"x.op"() : () -> (` + repeat("i1", i) + ")" }},
	} {
		for _, count := range []int{3, 20} {
			t.Run(fmt.Sprint(name, count), func(t *testing.T) {
				var keys, targets, names []string
				var blocks, payload string
				for i := range count + 1 {
					names = append(names, fmt.Sprint("r", i))
					keys, targets = append(keys, test.key(i%count)), append(targets, "^"+names[i]) // the last case repeats the first
					blocks += "^" + names[i] + ":\n" + record(names[i], "end")
					payload += test.op(i) + "\n"
				}
				cases := strings.Join(keys, ", ") + "]"
				if strings.Contains(test.head, "dense") {
					cases += fmt.Sprintf("> : vector<%dxi32>", len(keys))
				}
				program, module := load(t, call.Natives{}, interp(test.head+cases+"("+strings.Join(targets, ", ")+") -> ^end\n"+blocks, names...), payload)
				var got []string
				for op := range body(module).Ops() {
					got = append(got, matchNames(t, program.NewMachine(), op)...)
				}
				if diff := cmp.Diff(names[:count], got); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

func TestValueUsedInLoopLivesForAllOfIt(t *testing.T) {
	// %wanted is last used before %other is defined, which must not take its register.
	program, module := load(t, call.Natives{}, interp(`
		%wanted = pdl_interp.get_operand 0 of %root
		%all = pdl_interp.get_operands of %root : !pdl.range<value>
		pdl_interp.foreach %outer : !pdl.value in %all {
		  pdl_interp.foreach %inner : !pdl.value in %all {
		    pdl_interp.are_equal %inner, %wanted : !pdl.value -> ^same, ^next
		  ^same:
		    %other = pdl_interp.get_operand 1 of %root
		    %again = pdl_interp.get_operand 1 of %root
		    pdl_interp.are_equal %other, %again : !pdl.value -> ^hit, ^next
		  ^hit:
		    `+record("r", "next")+`
		  ^next:
		    pdl_interp.continue
		  } -> ^done
		^done:
		  pdl_interp.continue
		} -> ^end`, "r"), `%v:2 = "x.source"() : () -> (i1, i1)  "x.op"(%v#0, %v#1, %v#0) : (i1, i1, i1) -> ()`)
	if got := matchNames(t, program.NewMachine(), body(module).Last()); len(got) != 3*2 {
		t.Errorf("got %d matches, want 6", len(got))
	}
}

func TestLongChainNeedsFewRegistersAndWideAddresses(t *testing.T) {
	const blocks = 12_000
	var matcher strings.Builder
	for i := range blocks {
		fmt.Fprintf(&matcher, "%%a%d = pdl_interp.get_attribute \"k\" of %%root\npdl_interp.is_not_null %%a%d : !pdl.attribute -> ^b%d, ^end\n^b%[3]d:\n", i, i, i)
	}
	program, module := load(t, call.Natives{}, interp(matcher.String()+record("r", "end"), "r"), `"x.op"() {k} : () -> ()`)
	if got := matchNames(t, program.NewMachine(), body(module).First()); len(got) != 1 {
		t.Errorf("got matches %v, want one", got)
	}
	if strings.Contains(program.Disassemble(), "a1") {
		t.Error("the chain uses a second attribute register")
	}
}

func TestFailedMatchAllocatesNothing(t *testing.T) {
	natives := call.Natives{Constraints: map[string]call.Native{
		"never": {Check: anySignature, Run: func(*call.Call) (bool, error) { return false, nil }},
	}}
	program, module := load(t, natives, `pdl.pattern : benefit(1) {
		%types = types
		%x = operand
		%rest = operands
		%k = attribute
		%a = operation "x.a"(%x, %rest : !pdl.value, !pdl.range<value>) {"k" = %k} -> (%types : !pdl.range<type>)
		%b = operation "x.b"(%x : !pdl.value) -> (%types : !pdl.range<type>)
		apply_native_constraint "never"(%b, %k, %rest, %types : !pdl.operation, !pdl.attribute, !pdl.range<value>, !pdl.range<type>)
		rewrite %a { erase %a  erase %b }
	}`, `%x = "x.source"() : () -> i1  "x.b"(%x) : (i1) -> i8  "x.a"(%x, %x) {k} : (i1, i1) -> i8`)
	m, op := program.NewMachine(), body(module).Last()
	if allocs := testing.AllocsPerRun(10, func() { m.Match(op) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestMachinesShareAProgram(t *testing.T) {
	c := dialects.NewContext()
	program := compile(t, someNatives(), parse(t, c, "rules", pattern(`apply_native_constraint "unary"(%root : !pdl.operation)`, `%new = operation "x.new"`)))
	var wg sync.WaitGroup
	for range 4 {
		module := parse(t, c, "input", `"x.op"() : () -> ()`)
		wg.Go(func() {
			if err := apply(t, program, module); err != nil || !body(module).First().Is("x.new") {
				t.Errorf("got %v, %v", lines(module), err)
			}
		})
	}
	wg.Wait()
}
