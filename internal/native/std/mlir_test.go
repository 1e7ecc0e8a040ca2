//go:build mlir

package std

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
)

var (
	pdlOpt = flag.String("pdl-opt", "../../../bin/pdl-opt", "the binary to compare with MLIR")
	seed   = flag.Uint64("seed", 1, "for the arguments of natives")
	keep   = flag.String("keep", "", "a folder that keeps the driver, which is not built again if it is there")
)

// A ruleSet is a file of rules and an input for them.
type ruleSet struct{ rules, input string }

// TestWithMLIR takes rules home as the manual says. One program holds them all, since each takes long to compile.
func TestWithMLIR(t *testing.T) {
	for _, tool := range []string{"mlir-pdll-22", "llvm-config-22", "g++"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	dir, sets := *keep, ruleSets(t)
	if dir == "" {
		dir = t.TempDir()
	}
	driver := filepath.Join(dir, "driver")
	if _, err := os.Stat(driver); err != nil {
		buildDriver(t, dir, sets)
	}
	for _, set := range sets {
		t.Run(strings.TrimPrefix(set.rules, "../../../"), func(t *testing.T) {
			want := output(t, "", driver, set.rules, set.input)
			got := output(t, "", *pdlOpt, "--allow-unregistered-dialect", "--patterns", set.rules, set.input)
			if diff := cmp.Diff(strings.TrimSpace(want), strings.TrimSpace(got)); diff != "" {
				t.Errorf("(-MLIR +pdl-opt):\n%s", diff)
			}
			if got == output(t, "", *pdlOpt, "--allow-unregistered-dialect", "--apply-patterns", set.input) {
				t.Error("no rule applies")
			}
		})
	}
	t.Run("plain PDL", func(t *testing.T) {
		set, pdl := sets[0], filepath.Join(dir, "rules.mlir")
		output(t, "", *pdlOpt, "--allow-unregistered-dialect", "--emit=pdl", set.rules, "-o", pdl)
		if diff := cmp.Diff(output(t, "", driver, set.rules, set.input), output(t, "", driver, pdl, set.input)); diff != "" {
			t.Errorf("(-PDLL +PDL):\n%s", diff)
		}
	})
	t.Run("natives", func(t *testing.T) { compareNatives(t, driver) })
}

// ruleSets returns the examples that have no regions, and the rules that are written for this test.
func ruleSets(t *testing.T) []ruleSet {
	sets := []ruleSet{{"testdata/home.pdll", "testdata/home.mlir"}}
	examples, _ := filepath.Glob("../../../examples/*/rules.pdll")
	for _, rules := range examples {
		lint := output(t, "", *pdlOpt, "--allow-unregistered-dialect", "--emit=pdl", "--lint", rules, "-o", os.DevNull)
		if strings.Contains(lint, "it has no regions or blocks in patterns") {
			continue
		}
		if strings.Contains(lint, "MLIR 22") {
			t.Errorf("an example cannot be taken home:\n%s", lint)
		}
		sets = append(sets, ruleSet{rules, filepath.Join(filepath.Dir(rules), "input.mlir")})
	}
	if len(sets) == 1 {
		t.Fatal("no example can be taken home")
	}
	return sets
}

func buildDriver(t *testing.T, dir string, sets []ruleSet) {
	output(t, "", *pdlOpt, "export-std", dir)
	llvm := strings.TrimSpace(output(t, "", "llvm-config-22", "--prefix"))
	var generated, table strings.Builder
	generate := func(name, source, path string) {
		space := fmt.Sprint("set", generated.Len())
		cpp := output(t, source, "mlir-pdll-22", "-x", "cpp", "-I", dir, "-I", llvm+"/include", path)
		if strings.Contains(cpp, "error:") {
			t.Fatalf("mlir-pdll goes on after an error in %s:\n%s", name, cpp)
		}
		fmt.Fprintf(&generated, "namespace %s {\n%s}\n", space, cpp)
		fmt.Fprintf(&table, "{%q, %s::populateGeneratedPDLLPatterns<>},\n", name, space)
	}
	generate("all", callingAll(), "-")
	for _, set := range sets {
		generate(set.rules, "", set.rules)
	}
	fmt.Fprintf(&generated, "const std::map<std::string, void (*)(RewritePatternSet &)> ruleSets = {\n%s};\n", &table)
	if err := os.WriteFile(filepath.Join(dir, "rules.inc"), []byte(generated.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	// Without NDEBUG, the assertions in MLIR's headers are on.
	output(t, "", "g++", "-std=c++17", "-fno-exceptions", "-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror", "-isystem", llvm+"/include", "-I", dir,
		"testdata/driver.cpp", "-o", filepath.Join(dir, "driver"), "-L", llvm+"/lib", "-Wl,-rpath,"+llvm+"/lib", "-lMLIR", "-lLLVM")
}

// callingAll returns a pattern that calls each native, since mlir-pdll generates no others.
func callingAll() string {
	var match, rewrite strings.Builder
	for _, e := range declared() {
		section := &rewrite
		if e.constraint {
			section = &match
		}
		kinds, _ := e.kinds()
		fmt.Fprintf(section, "%s(%s);\n", e.name(), strings.Join(each(kinds, func(k call.Kind) string { return "a" + sortOf(k) }), ", "))
	}
	return fmt.Sprintf(`#include %q
		Pattern {
			let aOp = op<a.b>(aValue: Value<aType: Type>, aValueRange: ValueRange) {a = aAttr: Attr} -> (aTypeRange: TypeRange);
			%s rewrite aOp with { %s };
		}`, IncludePath, &match, &rewrite)
}

func sortOf(k call.Kind) string {
	return map[call.Kind]string{
		call.Attribute: "Attr", call.Operation: "Op", call.Type: "Type", call.Value: "Value", call.TypeRange: "TypeRange", call.ValueRange: "ValueRange",
	}[k]
}

// compareNatives gives the same arguments to each native in Go and in C++.
func compareNatives(t *testing.T, driver string) {
	trials := tabled(t)
	trials = append(trials, randomTrials(trials)...)
	var lines strings.Builder
	for _, trial := range trials {
		lines.WriteString(trial.exportedName())
		kinds, _ := trial.kinds()
		for i, kind := range kinds {
			fmt.Fprintf(&lines, " | %s:%s", sortOf(kind), trial.args[i])
		}
		lines.WriteString("\n")
	}
	cmd := exec.Command(driver, "-", "testdata/sample.mlir")
	cmd.Stdin, cmd.Stderr = strings.NewReader(lines.String()), t.Output()
	text, err := cmd.Output()
	answers := strings.Split(string(text), "\n")

	f, successes, differences := newFixture(t), 0, map[string]int{}
	for i, trial := range trials {
		if i == len(answers)-1 {
			t.Fatalf("%s%q ends the driver: %v", trial.name(), trial.args, err)
		}
		want := f.run(trial.entry, trial.args)
		if trial.name() == "MoveRegions" && want != "holds" {
			want = "fails" // C++ has no words for why
		}
		if want != "fails" {
			successes++
		}
		if answers[i] != want {
			if differences[trial.name()]++; differences[trial.name()] <= 3 {
				t.Errorf("%s%q = %s in C++, and %s in Go", trial.name(), trial.args, answers[i], want)
			}
		}
	}
	t.Logf("%d calls, of which %d succeed", len(trials), successes)
}

// randomTrials returns calls of each native with odd arguments, with edge cases of one
// type, and with one argument of a call from the table changed.
func randomTrials(table []trial) (trials []trial) {
	random, pool, numbers := rand.New(rand.NewPCG(*seed, 0)), oddArguments(), edgeNumbers()
	choose := func(texts []string) string { return texts[random.IntN(len(texts))] }
	for _, trial := range table {
		kinds, _ := trial.kinds()
		for i, kind := range kinds {
			pool[kind] = append(pool[kind], trial.args[i])
		}
	}
	// Only here may a type of an unknown dialect be any element, and is a constant of i0 a splat.
	pool[call.Type] = slices.DeleteFunc(pool[call.Type], func(t string) bool { return t == "!a.b" || t == "i0" })
	add := func(e entry, argument func(int, call.Kind) string) {
		// MoveRegions would leave ops without their bodies, and the rules in home.pdll call it.
		if kinds, _ := e.kinds(); e.name() != "MoveRegions" {
			args := make([]string, len(kinds))
			for i, kind := range kinds {
				args[i] = argument(i, kind)
			}
			trials = append(trials, trial{entry: e, args: args})
		}
	}
	for _, e := range declared() {
		for range 150 {
			add(e, func(_ int, kind call.Kind) string { return choose(pool[kind]) })
			family := numbers[random.IntN(len(numbers))]
			add(e, func(_ int, kind call.Kind) string {
				switch kind {
				case call.Attribute:
					return choose(family)
				case call.Type:
					_, t, _ := strings.Cut(numbers[1+random.IntN(len(numbers)-1)][0], " : ")
					return t
				}
				return choose(pool[kind])
			})
		}
	}
	for _, base := range table {
		for range 30 {
			changed := random.IntN(len(base.args))
			add(base.entry, func(i int, kind call.Kind) string {
				if i == changed {
					return choose(pool[kind])
				}
				return base.args[i]
			})
		}
	}
	return trials
}

// edgeNumbers returns, for each of many types, the constants at which arithmetic goes wrong.
func edgeNumbers() (families [][]string) {
	add := func(types, numbers string) {
		for t := range strings.FieldsSeq(types) {
			families = append(families, each(strings.Fields(numbers), func(n string) string { return n + " : " + t }))
		}
	}
	add("i0", "0") // first, so that randomTrials can leave it out
	add("i1 ui1", "0 1")
	add("si1", "0 -1")
	add("i8 si8", "0 1 2 3 6 7 8 64 127 -1 -2 -7 -127 -128")
	add("ui8", "0 1 2 3 7 8 16 127 128 255")
	add("i64 index si64 i128", "0 1 2 62 63 64 -1 -3 4294967296 9223372036854775807 -9223372036854775808")
	add("f4E2M1FN", "0x0 0x1 0x2 0x4 0x7 0x8 0xA 0xF")
	add("f6E2M3FN f6E3M2FN", "0x00 0x01 0x08 0x0C 0x1F 0x20 0x29 0x3F")
	add("f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f8E8M0FNU", "0x00 0x01 0x38 0x3C 0x40 0x78 0x7C 0x7D 0x7E 0x7F 0x80 0x81 0xC1 0xFF")
	add("f16 bf16", "0.0 -0.0 1.0 -2.5 3.0 0x0001 0x7BFF 0x7C00 0x7C01 0x7E00 0x7F7F 0x7F80 0x7F81 0xFC00 0xFF80 0xFFFF")
	add("f32", "0.0 -0.0 1.0 -1.0 0.5 3.0 128.0 -200.0 1.0e-30 0x00000001 0x7F7FFFFF 0x7F800000 0xFF800000 0x7FC00000 0x7F800001 0xFFC00001")
	add("f64", "0.0 -0.0 1.0 -1.0 0.5 8.0 255.0 1.0e300 1.0e-300 0x0000000000000001 0x7FF0000000000000 0x7FF8000000000000 0x7FF0000000000001")
	add("tf32 f80 f128", "0.0 -0.0 1.0 -3.0 0.625 1.0e15") // MLIR reads a decimal as an f64
	add("tensor<2xi8> vector<[2]xi8>", "dense<0> dense<4> dense<-1> dense<[1,2]> dense<[0,-128]> dense<[-1,7]>")
	add("tensor<2xi1>", "dense<true> dense<false> dense<[true,false]>")
	add("tensor<2xindex>", "dense<2> dense<[1,-1]> sparse<[[1]],[4]> sparse<[[0],[1]],[4,2]>")
	add("tensor<2xf32>", "dense<1.0> dense<[0.0,-0.0]> dense<[2.0,0x7FC00000]> sparse<[[1]],[4.0]>")
	add("tensor<0xi8>", "dense<> dense<1>")
	return families
}

// output runs a command, which must succeed, and returns all that it prints.
func output(t *testing.T, stdin string, command ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return stdout.String() + stderr.String()
}
