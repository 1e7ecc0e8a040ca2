package lsp_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/cli/command"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

const rules = `Pattern Double {
  replace op<arith.addi>(x: Value, x) -> (t: Type)
    with op<arith.shli>(x, op<arith.constant> {value = attr<"1 : i32">}) -> (t);
}
Pattern Idle => replace op<math.absi>(op<math.absi>(x: Value)) with op<math.absi>(x);
`

const input = `func.func @f(%a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = arith.addi %a, %a : i32 // a comment
  %1 = arith.addi %a, %b : i32
  %2 = arith.addi %b, %b : i32 loc("elsewhere":1:1)
  %dead = arith.muli %a, %b : i32
  %same = arith.andi %1, %1 : i32
  return %0, %same, %2 : i32, i32, i32
}
`

// hits leaves the verdicts out of some lenses.
func hits(lenses []string) []string {
	for i, lens := range lenses {
		lenses[i], _, _ = strings.Cut(lens, " · ")
	}
	return lenses
}

func TestATestShowsWhatBecomesOfEachOp(t *testing.T) {
	c := start(t, map[string]string{"rules.pdll": rules})
	c.edit("test.mlir", "// RUN: pdl-opt --patterns %S/rules.pdll %s | FileCheck %s\n"+input)
	c.expect("hints", c.hints("test.mlir"),
		"%0 = arith.addi %a, %a : i32 ⇒ rewritten by @Double",
		"%1 = arith.addi %a, %b : i32 ⇒ @Double: expected operand #0 of the root to equal operand #1 of the root, but found…",
		`%2 = arith.addi %b, %b : i32 loc("elsewhere":1:1) ⇒ rewritten by @Double`,
		"%dead = arith.muli %a, %b : i32 ⇒ erased as dead",
		"%same = arith.andi %1, %1 : i32 ⇒ folded")
	c.expectHover("test.mlir", "%1 = arith.ad‸di", "pattern @Double does not match this 'arith.addi'", "rules.pdll:2:", "arith.addi(lhs, rhs)")

	// The rules have no RUN line, so they take that of the test.
	c.edit("rules.pdll", rules)
	c.expect("lenses", hits(c.lenses("rules.pdll")), "Pattern Double { ⇒ 2 hits", strings.Split(rules, "\n")[4]+" ⇒ never fired")
	c.expectHover("rules.pdll", "Dou‸ble", "2 hits with the RUN line at test.mlir:1")

	c.edit("rules.pdll", strings.Replace(rules, "x: Value, x)", "x: Value, _: Value)", 1))
	c.expect("lenses after an edit", hits(c.lenses("rules.pdll"))[:1], "Pattern Double { ⇒ 3 hits")
	c.expect("hints after an edit", c.hints("test.mlir")[1:2], "%1 = arith.addi %a, %b : i32 ⇒ rewritten by @Double")
}

func TestRulesShowTheirHits(t *testing.T) {
	c := start(t, map[string]string{"input.mlir": input})
	c.edit("rules.td", `// RUN: pdl-opt --patterns %s < %S/input.mlir
include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"
def : Pat<(Arith_AddIOp $x, $x, $f), (Arith_SubIOp $x, $x, $f)>;
`)
	c.expect("lenses", hits(c.lenses("rules.td")), "def : Pat<(Arith_AddIOp $x, $x, $f), (Arith_SubIOp $x, $x, $f)>; ⇒ 2 hits")
}

func TestPatternsShowTheirVerdicts(t *testing.T) {
	c := start(t, map[string]string{"lower.pdll": `Pattern => replace op<toy.twice>(x: Value) -> (t: Type) with op<arith.addi>(x, x) -> (t);`})
	const rules = `Pattern Right => replace op<arith.xori>(op<arith.xori>(x: Value<type<"i8">>, y: Value), y) with x;
Pattern Wrong => replace op<arith.subi>(x: Value<type<"i8">>, y: Value) with op<arith.subi>(y, x);
Pattern Toy => replace op<toy.twice>(x: Value<t: Type>) -> (t) with x;
`
	verdicts := func(name string) (kinds []string) {
		for _, lens := range c.lenses(name) {
			_, title, _ := strings.Cut(lens, " ⇒ ")
			kinds = append(kinds, title)
		}
		return kinds
	}
	c.edit("rules.pdll", rules)
	c.expect("verdicts", verdicts("rules.pdll"), "proved: …", "refuted: …", "skipped: …")
	c.expectHover("rules.pdll", "Wr‸ong", "**refuted**", "arith.subi")
	if got := c.diagnostics("rules.pdll"); !slices.ContainsFunc(got, func(d string) bool { return strings.HasPrefix(d, "warning «Pattern» pattern @Wrong is refuted") }) {
		t.Errorf("no warning has the refutation: %q", got)
	}

	c.edit("rules.pdll", "// RUN: not pdl-opt prove %s --meanings %S/lower.pdll --solver no-such-program\n"+rules)
	c.expect("verdicts with meanings", verdicts("rules.pdll"), "proved: …", "refuted: …", "refuted: …")

	c.edit("held.mlir", `module @patterns {
  pdl.pattern : benefit(1) {
    %x = operand
    %type = type : i8
    %op = operation "arith.muli"(%x, %x : !pdl.value, !pdl.value) -> (%type : !pdl.type)
    rewrite %op { replace %op with (%x : !pdl.value) }
  }
}
module @ir {}`)
	c.expect("the verdict in a test", verdicts("held.mlir"), "never fired · refuted: …")
}

func TestAPDLTestNeedsNoRunLine(t *testing.T) {
	c := start(t, nil)
	c.edit("test.mlir", `module @patterns {
  pdl.pattern @Drop : benefit(1) {
    %one = attribute = 1 : i32
    %op = operation "test.op" {"n" = %one}
    rewrite %op { erase %op }
  }
}
module @ir {
  "test.op"() {n = 1 : i32} : () -> ()
  "test.op"() {n = 2 : i32} : () -> ()
}
`)
	c.expect("hints", c.hints("test.mlir"),
		`"test.op"() {n = 1 : i32} : () -> () ⇒ rewritten by @Drop`,
		`"test.op"() {n = 2 : i32} : () -> () ⇒ @Drop: expected attribute 'n' of the root to be 1 : i32, but found 2 : i32`)
	c.expect("lenses", hits(c.lenses("test.mlir")), "pdl.pattern @Drop : benefit(1) { ⇒ 1 hit")
}

func TestThePassOfAProjectIsExplained(t *testing.T) {
	project, _ := filepath.Abs("../../../examples/project/Inputs")
	c := start(t, nil, "--project", project, "--alias", "turn-opt")
	c.edit("test.mlir", `// RUN: turn-opt %s --turn-simplify
func.func @f(%p: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %half = turn.angle 180 deg
  %some = turn.angle 10 deg
  %0 = turn.rotate %p by %half : tensor<2xf32>
  %1 = turn.rotate %p by %some : tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}`)
	c.expect("hints", c.hints("test.mlir"),
		"%half = turn.angle 180 deg ⇒ erased as dead",
		"%0 = turn.rotate %p by %half : tensor<2xf32> ⇒ rewritten by NegateHalfTurn",
		"%1 = turn.rotate %p by %some : tensor<2xf32> ⇒ @DropWholeTurns: expected attribute 'degrees' of the op that defines operand #1…")
}

func TestWhatOnlyARunFindsIsADiagnostic(t *testing.T) {
	c := start(t, map[string]string{"rules.pdll": "Pattern Wrong => replace op<arith.addi>(x: Value, x) -> (t: Type) with op<arith.addf>(x, x) -> (t);"})
	c.edit("test.mlir", "// RUN: pdl-opt --patterns rules.pdll %s\nfunc.func @f(%a: i32) -> i32 {\n %0 = arith.addi %a, %a : i32\n return %0 : i32\n}")
	if got := errorsIn(c.diagnostics("test.mlir")); len(got) != 1 || !strings.HasPrefix(got[0], "error «arith.addi» 'arith.addf' op operand #0 must be") {
		t.Errorf("got %q, want the verifier's error on the op that was rewritten", got)
	}
}

func TestRunLinesWriteNothingAndStartNothing(t *testing.T) {
	c := start(t, map[string]string{"rules.pdll": rules, "args": "--patterns rules.pdll -o from-args.mlir"})
	t.Setenv(report.StatsVariable, filepath.Join(c.dir, "stats"))
	c.edit("test.mlir", `// RUN: touch %S/touched && pdl-opt @args %s -o %S/out.mlir --stats --trace --mlir-print-ir-after-all > %S/redirected
// RUN: pdl-opt %s --patterns rules.pdll --emit-bytecode -o %s
// RUN: pdl-opt lit --update %s
// RUN: pdl-opt export-std %S/exported
// RUN: pdl-opt %s --patterns rules.pdll --validate --solver "touch %S/solved"
// RUN: pdl-opt prove rules.pdll --solver "touch %S/solved" --counterexamples %S/wrong.mlir
`+input)
	if hints := c.hints("test.mlir"); len(hints) == 0 {
		t.Error("the RUN lines were not interpreted")
	}
	c.edit("rules.pdll", rules)
	c.lenses("rules.pdll")
	c.lenses("test.mlir")
	var files []string
	filepath.WalkDir(c.dir, func(_ string, entry fs.DirEntry, _ error) error {
		files = append(files, entry.Name())
		return nil
	})
	c.expect("files", files[1:], "args", "rules.pdll")
}

func TestAClientThatCanIsToldToRefresh(t *testing.T) {
	can := object{"refreshSupport": true}
	c := connect(t, command.Environment{}, nil).initialize(object{"capabilities": object{"workspace": object{"inlayHint": can, "codeLens": can}}})
	c.edit("rules.pdll", rules)
	c.until(func() bool {
		return slices.Contains(c.refreshes, "workspace/inlayHint/refresh") && slices.Contains(c.refreshes, "workspace/codeLens/refresh")
	})
}
