package explain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A bench holds compiled patterns, which may call the constraint "counted".
type bench struct {
	program *vm.Program
	*testing.T
	ctx      *ir.Context
	natives  call.Natives
	patterns *driver.Patterns
	calls    int // of "counted"
	compiles int // of a call of it
}

func newBench(t *testing.T, rules string) *bench {
	b := &bench{T: t, ctx: dialects.NewContext()}
	b.natives.Constraints = map[string]call.Native{"counted": {
		Check: func(_, _ []call.Kind) error { b.compiles++; return nil },
		Run:   func(*call.Call) (bool, error) { b.calls++; return true, nil },
	}}
	program, err := bytecode.Compile([]*ir.Operation{b.parse(rules)}, b.natives, bytecode.Options{})
	if err != nil {
		t.Fatal(err)
	}
	b.program = (*vm.Program)(program)
	b.patterns = driver.NewPatterns(driver.Sources{Program: program})
	return b
}

func (b *bench) parse(text string) *ir.Operation {
	module, err := parser.New(b.ctx, parser.Options{AllowUnregistered: true}).Parse("text", text)
	if err != nil {
		b.Fatal(err)
	}
	return module
}

// run returns the rewritten payload and, unless subjects is nil, the report.
func (b *bench) run(subjects *explain.Subjects, payload string) (output string, report []*ir.Diagnostic) {
	config, module := driver.DefaultConfig(), b.parse(payload)
	config.Fold = false
	var explainer *explain.Explainer
	if subjects != nil {
		explainer = explain.NewExplainer(subjects)
		config.Observers = []driver.Observer{explainer}
	}
	if _, err := driver.New(b.ctx, b.patterns, config).Apply(b.Context(), module); err != nil {
		b.Fatal(err)
	}
	if explainer != nil {
		report = explainer.Report()
	}
	return string(printer.New(printer.Options{}).Append(nil, module)), report
}

// tally counts the ops of each remark about a pattern, by the place of the check or else by the words.
func tally(report []*ir.Diagnostic, into map[string]int) map[string]int {
	for _, d := range report {
		key, count := strings.Join(strings.Fields(d.Message)[:3], " "), 1
		if strings.Contains(d.Message, "swapped") {
			key += " swapped"
		} else if strings.Contains(d.Message, "does not match") {
			expected, _, _ := strings.Cut(d.Notes[0].Message, ", but found")
			key += fmt.Sprint(d.Notes[0].Pos, expected)
		}
		for _, note := range d.Notes {
			var more int
			fmt.Sscanf(note.Message, "likewise for %d", &more)
			count += more
		}
		into[key] += count
	}
	return into
}

// Patterns that share checks get the reports that each would get alone, and the run is as it would be unobserved.
func TestSharedChecksChangeNoReport(t *testing.T) {
	names := []string{"arith.addi", "arith.muli", "arith.subi"}
	compared := 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		var rules, payload strings.Builder
		const patterns = 3
		for i := range patterns {
			inner := []string{"%x, %y", "%y, %x"}[random.IntN(2)]
			outer := []string{"%r, %x", "%x, %r", "%r, %r"}[random.IntN(3)]
			fmt.Fprintf(&rules, `pdl.pattern @p%d : benefit(%[1]d) {
				%%t = type %s
				%%x = operand  %%y = operand
				%%inner = operation %q(%s : !pdl.value, !pdl.value) -> (%%t : !pdl.type)
				%%r = result 0 of %%inner
				%%root = operation "arith.addi"(%s : !pdl.value, !pdl.value) -> (%%t : !pdl.type)
				rewrite %%root { replace %%root with (%%y : !pdl.value) }
			}`+"\n", i, []string{"", ": i8", ": i16"}[random.IntN(3)], names[random.IntN(3)], inner, outer)
		}
		payload.WriteString("func.func @f(%v0: i8, %v1: i8) {\n")
		for i := 2; i < 14; i++ {
			fmt.Fprintf(&payload, "%%v%d = %s %%v%d, %%v%d : i8\n\"x.use\"(%%v%[1]d) : (i8) -> ()\n",
				i, names[random.IntN(5)%3], i-1-random.IntN(2), i-1-random.IntN(2))
		}
		payload.WriteString("return\n}")

		b := newBench(t, rules.String())
		plain, _ := b.run(nil, payload.String())
		output, report := b.run(explain.NewSubjects(b.patterns, b.program, ""), payload.String())
		if diff := cmp.Diff(plain, output); diff != "" {
			t.Fatalf("seed %d: the explainer changed the run:\n%s", seed, diff)
		}
		if slices.ContainsFunc(report, func(d *ir.Diagnostic) bool { return strings.Contains(d.Message, "left out") }) {
			continue
		}
		alone := map[string]int{}
		for i := range patterns {
			_, own := b.run(explain.NewSubjects(b.patterns, b.program, fmt.Sprint("p", i)), payload.String())
			tally(own, alone)
		}
		if diff := cmp.Diff(alone, tally(report, map[string]int{})); diff != "" {
			t.Fatalf("seed %d (-alone +together):\n%s", seed, diff)
		}
		compared++
	}
	if compared < 40 {
		t.Errorf("only %d reports were whole", compared)
	}
}

func TestWorkDoesNotGrowAsPatternsTimesOps(t *testing.T) {
	const patterns, ops, runs = 100, 50, 3
	var rules strings.Builder
	for i := range patterns {
		fmt.Fprintf(&rules, `pdl.pattern : benefit(1) {
			%%inner = operation "x.inner%d"
			%%r = results of %%inner
			%%root = operation "x.op"(%%r : !pdl.range<value>)
			apply_native_constraint "counted"(%%root : !pdl.operation)
			rewrite %%root { erase %%root }
		}`+"\n", i)
	}
	b := newBench(t, rules.String())
	payload := `%v = "x.other"() : () -> i8 ` + strings.Repeat(`"x.op"(%v) : (i8) -> () `, ops)
	subjects := explain.NewSubjects(b.patterns, b.program, "")
	b.compiles = 0
	b.run(subjects, payload)
	compiles := b.compiles
	b.calls = 0
	for range runs {
		b.run(subjects, payload)
	}
	if compiles == 0 || b.compiles != compiles {
		t.Errorf("the first run compiled %d calls, and the others %d", compiles, b.compiles-compiles)
	}
	if b.calls < runs*ops || b.calls > 3*runs*ops {
		t.Errorf("%d calls for %d ops", b.calls, runs*ops)
	}
}
