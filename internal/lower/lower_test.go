package lower_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

func parse(t testing.TB, text string) *ir.Operation {
	t.Helper()
	module, err := parser.New(dialects.NewContext(), parser.Options{}).Parse("test.mlir", text)
	if err == nil {
		err = verify.Op(module)
	}
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func show(op *ir.Operation) string { return string(printer.New(printer.Options{}).Append(nil, op)) }

func rulesOf(t testing.TB, module *ir.Operation) []*rule.Rule {
	t.Helper()
	set, err := rule.Read(module, rule.Notes{})
	if err != nil {
		t.Fatal(err)
	}
	return set.Rules
}

func lowered(t *testing.T, module *ir.Operation, options lower.Options) *ir.Operation {
	t.Helper()
	result, _, err := lower.Rules(module.Context(), rulesOf(t, module), options)
	if err == nil {
		err = verify.Op(result)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result
}

const twoPatterns = `
pdl.pattern @first : benefit(1) {
  %root = operation "demo.op"
  rewrite %root with "one"
}
pdl.pattern @second : benefit(1) {
  %root = operation "demo.op"
  rewrite %root with "two"
}`

func TestRulesAgreesWithModuleAndChangesNothing(t *testing.T) {
	module := parse(t, twoPatterns)
	before := show(module)
	got := show(lowered(t, module, lower.Options{}))
	if diff := cmp.Diff(before, show(module)); diff != "" {
		t.Errorf("the patterns changed (-before +after):\n%s", diff)
	}
	if err := lower.Module(module); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(show(module), got); diff != "" {
		t.Errorf("(-Module +Patterns):\n%s", diff)
	}
}

func TestRecordsNameTheRewriters(t *testing.T) {
	source := parse(t, twoPatterns)
	patterns := rulesOf(t, source)
	module, matcher, err := lower.Rules(source.Context(), patterns, lower.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var symbols ir.SymbolTables
	got := map[string]string{}
	for _, record := range matcher.Records {
		name := patterns[record.Rule].Name
		function := symbols.Lookup(builtin.Body(module).Last(), record.Rewriter)
		got[name] = ir.AttrAs[*ir.StringAttr](function.Region(0).Entry().First(), "name").Value
	}
	if diff := cmp.Diff(map[string]string{"first": "one", "second": "two"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPreciseLocations(t *testing.T) {
	module := parse(t, `pdl.pattern : benefit(1) {
  %t = type : i32
  %a = attribute = 5 : i32
  %producer = operation "demo.producer" {"a" = %a} -> (%t : !pdl.type)
  %x = result 0 of %producer
  %root = operation "demo.root"(%x : !pdl.value)
  apply_native_constraint "c"(%x : !pdl.value)
  rewrite %root with "r"
}`)
	got := map[string][]int{}
	matcher := builtin.Body(lowered(t, module, lower.Options{PreciseLocations: true})).First()
	for op := range matcher.Region(0).PostOrder() {
		name := strings.TrimPrefix(op.Name().String(), "pdl_interp.")
		got[name] = append(got[name], op.Position().Line)
		slices.Sort(got[name])
	}
	for name, want := range map[string][]int{
		"check_operation_name": {4, 6},
		"check_operand_count":  {4, 6},
		"is_not_null":          {4, 4, 4, 6}, // the producer, its attribute and its result; the operand
		"get_value_type":       {2},
		"check_type":           {2},
		"check_attribute":      {3},
		"are_equal":            {5},
		"apply_constraint":     {7},
		"record_match":         {1},
	} {
		if diff := cmp.Diff(want, got[name]); diff != "" {
			t.Errorf("lines of %s (-want +got):\n%s", name, diff)
		}
	}
}

func TestRulesInfersTypesOfUnusedDialects(t *testing.T) {
	module := parse(t, `pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root { %new = operation "arith.addi" }
}`)
	if got := show(lowered(t, module, lower.Options{})); !strings.Contains(got, "<inferred>") {
		t.Errorf("no type is inferred in:\n%s", got)
	}
}

// siblings returns a pattern of n ops that share an operand.
func siblings(n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "%%op%d = operation(%%x : !pdl.value)\napply_native_constraint \"c\"(%%op%[1]d : !pdl.operation)\n", i)
	}
	return "pdl.pattern : benefit(1) {\n%x = operand\n" + b.String() + "rewrite with \"r\"(%x : !pdl.value)\n}"
}

func TestLimitOnRoots(t *testing.T) {
	if got := strings.Count(show(lowered(t, parse(t, siblings(256)), lower.Options{})), "foreach"); got != 255 {
		t.Errorf("got %d loops, want 255", got)
	}

	module := parse(t, twoPatterns+siblings(257))
	before := show(module)
	if err := lower.Module(module); err == nil || !strings.Contains(err.Error(), "has 257 roots") {
		t.Errorf("got error %v, want one about the roots", err)
	}
	if show(module) != before {
		t.Error("a failed lowering changed the module")
	}
}

// BenchmarkRules lowers patterns that make one wide switch, and one long chain of tests.
func BenchmarkRules(b *testing.B) {
	for _, shape := range [][2]string{
		{"switch", `%%root = operation "demo.op%d"(%%x : !pdl.value) {"a" = %%a}`},
		{"chain", `%%root = operation "demo.op"(%%x : !pdl.value) {"a%d" = %%a}`},
	} {
		for _, n := range []int{2000, 40000} {
			b.Run(fmt.Sprint(shape[0], "/", n), func(b *testing.B) {
				var text strings.Builder
				for i := range n {
					fmt.Fprintf(&text, "pdl.pattern : benefit(1) { %%x = operand %%a = attribute "+shape[1]+" rewrite { erase %%root } }\n", i)
				}
				module := parse(b, text.String())
				for b.Loop() {
					if _, _, err := lower.Rules(module.Context(), rulesOf(b, module), lower.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestHugePatternIsRefused(t *testing.T) {
	var text strings.Builder
	text.WriteString("pdl.pattern : benefit(1) { %t = type  %r0 = operand\n")
	for i := range 20_001 {
		fmt.Fprintf(&text, "%%o%d = operation(%%r%[1]d : !pdl.value) -> (%%t : !pdl.type)  %%r%d = result 0 of %%o%[1]d\n", i, i+1)
	}
	text.WriteString("rewrite %o20000 { erase %o20000 } }")
	if err := lower.Module(parse(t, text.String())); !strings.Contains(fmt.Sprint(err), "limit of 20000 operations") {
		t.Errorf("got error %v, want one about the limit", err)
	}
}

// A split file is lowered chunk by chunk in one workspace, which must not pile the chunks up.
func TestAWorkspaceLetsGoOfEarlierLowerings(t *testing.T) {
	module := parse(t, twoPatterns)
	var w lower.Workspace
	liveAfter := func(lowerings int) int64 {
		for range lowerings {
			if _, err := w.Lower(module.Context(), rulesOf(t, module), lower.Options{}); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	early := liveAfter(10)
	if growth := liveAfter(2000) - early; growth > 1<<20 {
		t.Errorf("%d more bytes are alive", growth)
	}
	runtime.KeepAlive(&w)
}
