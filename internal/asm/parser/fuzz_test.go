package parser_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/passes"
)

// FuzzParse checks that any text gets a located error, or is valid IR for which
// printing and then parsing is the identity, and which canonicalize and cse leave
// valid. Its seeds are the chunks of the lit tests, so a plain run checks those
// properties on every built-in dialect.
func FuzzParse(f *testing.F) {
	for _, test := range attributes {
		f.Add(`"a.b"() {x = ` + test.in + `} : () -> ()`)
	}
	paths, err := filepath.Glob("../../../test/lit/*/*.mlir")
	if err != nil || len(paths) == 0 {
		f.Fatalf("found no seeds: %v", err)
	}
	nested, _ := filepath.Glob("../../../test/lit/dialects/*/*.mlir")
	for _, path := range append(paths, nested...) {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for chunk := range strings.SplitSeq(string(text), "// -----") {
			f.Add(withoutComments(chunk))
		}
	}

	cleanUp, err := passes.Parse("any(canonicalize,cse,canonicalize{region-simplify=aggressive},reconcile-unrealized-casts)")
	if err != nil {
		f.Fatal(err)
	}

	f.Fuzz(func(t *testing.T, text string) {
		p := newParser()
		op, err := p.Parse("f", text)
		for _, d := range source.Diagnostics(err) {
			if d.Pos.Name == "" {
				t.Fatalf("an error has no place: %v", err)
			}
		}
		if err != nil || verify.Op(op) != nil {
			return
		}
		generic := printer.New(printer.Options{Generic: true, DebugInfo: true})
		want := string(generic.Append(nil, op))
		again, err := p.Parse("generic", want)
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, want)
		}
		if diff := cmp.Diff(want, string(generic.Append(nil, again))); diff != "" {
			t.Fatalf("the generic form reads back as other IR (-want +got):\n%s", diff)
		}
		// Custom syntax may drop what MLIR's does, such as the attributes of an
		// implicit terminator, so it is only printed.
		printer.New(printer.Options{}).Append(nil, op)

		if err := passes.NewManager().Run(t.Context(), cleanUp, op, passes.OutputTo(io.Discard), 1); err != nil {
			t.Fatalf("the passes fail with %v, on:\n%s", err, want)
		}
		printer.New(printer.Options{}).Append(nil, op)
	})
}

func withoutComments(text string) string {
	var code strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "//") {
			code.WriteString(line)
		}
	}
	return code.String()
}

func BenchmarkParse(b *testing.B) {
	for name, line := range map[string]string{
		"generic":   `%%%d = "a.b"(%%%d, %%%[2]d) {k = "v"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>`,
		"custom":    `%%%d = arith.addf %%%d, %%%[2]d : tensor<4xf32>`,
		"constants": `%%%d = "a.b"(%%%d) {k = %[2]d : i32} : (tensor<4xf32>) -> tensor<4xf32> loc("f.c":%[2]d:1)`,
	} {
		var text strings.Builder
		text.WriteString(`%0 = "a.b"() : () -> tensor<4xf32>` + "\n")
		for i := range 20_000 {
			fmt.Fprintf(&text, line+"\n", i+1, i)
		}
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if _, err := newParser().Parse("f", text.String()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
