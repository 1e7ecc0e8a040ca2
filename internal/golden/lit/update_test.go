package lit

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/filecheck"
)

func TestReplaceChecks(t *testing.T) {
	for _, test := range []struct{ name, text, output, want string }{
		{
			"saved on Windows", "\uFEFF// RUN: x\r\nop", "a\n",
			"\uFEFF// RUN: x\r\nop\r\n// CHECK:       a\r\n",
		},
		{
			"in place of the old lines", "# RUN: x\n# OTHER: b\n  # CHECK: old\nop\n", "a\n\nb\n",
			"# RUN: x\n# OTHER: b\n# CHECK:       a\n# CHECK-EMPTY:\n# CHECK-NEXT:  b\nop\n",
		},
		{
			"above each function", "// RUN: x\nfunc @a\n// expected-error @+1 {{e}}\nfunc @b\n", "func @a\nfunc @b\n",
			"// RUN: x\n// CHECK-LABEL: func @a\nfunc @a\n// CHECK-LABEL: func @b\n// expected-error @+1 {{e}}\nfunc @b\n",
		},
		{
			"before the parts of split-file", "// RUN: split-file %s %t\n\n//--- a.mlir\nfunc @a\n//--- b.star\npass\n", "func @a\n",
			"// RUN: split-file %s %t\n// CHECK-LABEL: func @a\n\n//--- a.mlir\nfunc @a\n//--- b.star\npass\n",
		},
		{
			"in the part that had them", "// RUN: split-file %s %t\n//--- a.mlir\nop\n//--- b.star\npass # CHECK: old\n//--- c\n", "a\n",
			"// RUN: split-file %s %t\n//--- a.mlir\nop\n//--- b.star\npass\n# CHECK:       a\n//--- c\n",
		},
		{
			"paths and directives", "// RUN: x\n", "/dir/a.mlir:3:1: RUN: \"%0\"\n",
			"// RUN: x\n// CHECK:       {{.*}}:{{[0-9]+}}:1: RUN{{:}} \"%0\"\n",
		},
	} {
		got := replaceChecks(test.text, staleCheck{output: test.output, paths: []string{"/dir/a.mlir"}})
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestObstacles(t *testing.T) {
	for _, test := range []struct{ checks, implicitNot, want string }{
		{"// CHECK: a\nop // CHECK-NEXT: [[X:b]] [[X]]\n", "c", ""},
		{"// CHECK: a\n// CHECK-NOT: c\n", "", "2:4: error: this line forbids"},
		{"// CHECK: a{{$}}\n", "", "1:4: error: this line forbids"},
		{"// CHECK: a\n// CHECK-EMPTY:\n", "", "2:4: error: this line forbids"},
		{"// CHECK: a\n", "b", "the output has what this flag forbids"},
		{"// CHECK: [[X:a]] [[Y]]\n", "", "no line defines the variable Y"},
		{"// CHECK: a\n// CHECK-NOT c\n", "", "did you mean 'CHECK-NOT:'"},
		{"// See the CHECK: line.\n", "", "1:12: error: FileCheck reads this as a directive"},
		{"// Once // CHECK: a\n", "", "would cut other text"},
		{`op {s = "// CHECK: a"}`, "", "would cut other text"},
		{"// CHECK: a // expected-error {{b}}\n", "", "would cut other text"},
		{"// CHECK: a // OTHER: b\n", "", "would cut other text"},
	} {
		options := filecheck.Options{ImplicitCheckNot: strings.Fields(test.implicitNot)}
		err := obstacle(source.NewFile("checks", test.checks), source.NewFile("output", "b\n"), options)
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.checks, err, test.want)
		}
	}
}

func TestBlankOutputIsAnObstacle(t *testing.T) {
	options := filecheck.Options{ImplicitCheckNot: []string{"b"}} // which lets a test pass with no lines
	if obstacle(source.NewFile("checks", "// CHECK: a\n"), source.NewFile("output", "\n// -----\n"), options) == nil {
		t.Error("the only CHECK line would be deleted")
	}
}

func passes(t *testing.T, checks, output string, options filecheck.Options) bool {
	result, err := filecheck.Check(source.NewFile("checks", checks), source.NewFile("output", output), options)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, checks)
	}
	return len(result.Failures) == 0
}

func TestNewChecksFollowValuesNotNames(t *testing.T) {
	checks := replaceChecks("// RUN: x\n", staleCheck{output: "%0 = a\n%1 = b\nuse %0, %1\n"})
	for output, want := range map[string]bool{
		"%x = a\n%y = b\nuse %x, %y\n":    true,
		"%0 = a\n%1 = b\nuse %1, %0\n":    false,
		"%0 = a\nc\n%1 = b\nuse %0, %1\n": false,
	} {
		if got := passes(t, checks, output, filecheck.Options{}); got != want {
			t.Errorf("%q passes: got %v, want %v", output, got, want)
		}
	}
}

func TestNewChecksAcceptTheirOutput(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	words := []string{"%0", "%1 =", "%arg0: i32", "^bb1", "[[", "]]", "{{", "}}", "{<stdin>:1", "[", `"%0"`, "CHECK:", "RUN:", "\n", "\n", "\nfunc @f(", "\nmodule @m", "\n// -----\n"}
	for range 2000 {
		output := "start "
		for range random.IntN(20) {
			output += words[random.IntN(len(words))] + " "
		}
		output = strings.ReplaceAll(output, " \n", "\n")
		check := staleCheck{output: output, options: filecheck.Options{EnableVarScope: true, MatchFullLines: random.IntN(2) == 0}}
		text := replaceChecks("// RUN: x\nmodule @m\n// -----\nfunc @f\n", check)
		if !passes(t, text, output, check.options) {
			t.Fatalf("the output\n%s\nfails\n%s", output, text)
		}
		if again := replaceChecks(text, check); again != text {
			t.Fatalf("a second update changes the test:\n%s", cmp.Diff(text, again))
		}
	}
}
