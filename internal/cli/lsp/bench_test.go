package lsp_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
)

var includeDir = flag.String("include-dir", "", "MLIR's include folder, for its own ArithOps.td in place of the built-in one")

// hundredRules returns a file with a rule for each pair of ten ops.
func hundredRules(extension string) string {
	ops := []string{"DivSI", "DivUI", "AndI", "OrI", "XOrI", "MaxSI", "MinSI", "MaxUI", "MinUI", "RemSI"}
	args := func(op, operands string) string {
		if slices.Index(ops, op) < 2 {
			return operands + ", $exact" + fmt.Sprint(len(operands))
		}
		return operands
	}
	var text strings.Builder
	if extension == ".td" {
		text.WriteString("include \"mlir/IR/PatternBase.td\"\n")
	} else {
		text.WriteString("#")
	}
	text.WriteString("include \"mlir/Dialect/Arith/IR/ArithOps.td\"\n")
	for _, outer := range ops {
		for _, inner := range ops {
			if extension == ".td" {
				nested := "(Arith_" + inner + "Op " + args(inner, "$x, $y") + ")"
				fmt.Fprintf(&text, "def %s%s : Pat<(Arith_%[1]sOp %[3]s),\n  (Arith_RemUIOp $x, $y)>;\n", outer, inner, args(outer, nested+", $y"))
				continue
			}
			fmt.Fprintf(&text, "Pattern %s%s {\n  let inner = op<arith.%s>(x: Value, y: Value);\n  replace op<arith.%s>(inner, y) with op<arith.remui>(x, y);\n}\n",
				outer, inner, strings.ToLower(inner), strings.ToLower(outer))
		}
	}
	return text.String()
}

// BenchmarkDiagnostics is the time from an edit to its errors and lint.
func BenchmarkDiagnostics(b *testing.B) {
	for _, extension := range []string{".pdll", ".td"} {
		b.Run(extension[1:], func(b *testing.B) {
			var flags []string
			if *includeDir != "" {
				flags = []string{"-I", *includeDir}
			}
			c, name, text := start(b, nil, flags...), "rules"+extension, hundredRules(extension)
			for i := 0; b.Loop(); i++ {
				c.edit(name, fmt.Sprintf("%s// %d\n", text, i))
				for _, d := range c.checked(name) {
					if d.Severity == 1 { // which would end the work early
						b.Fatal(d.Message)
					}
				}
			}
		})
	}
}
