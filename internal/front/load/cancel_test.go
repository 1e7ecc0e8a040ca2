package load_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/ir"
)

func expectCancelled(t *testing.T, what string, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), source.Cancelled) {
		t.Errorf("%s has ended with %v", what, err)
	}
}

// Each file cancels its own load with a warning, and would then go on up to a limit.
func TestALoadEndsWhenItIsCancelled(t *testing.T) {
	for name, text := range map[string]string{
		"a.td":   `dump "now"; foreach i = 0...9999 in foreach j = 0...9999 in def;`,
		"a.pdll": "Rewrite R() => op<a.b>;\n" + strings.Repeat("Pattern => erase op<a.b>;\n", 1<<10),
	} {
		cancel := make(chan struct{})
		_, err := load.Load(dialects.NewContext(), load.Options{
			Patterns: []string{name}, FS: fstest.MapFS{name: {Data: []byte(text)}}, Cancel: cancel, Warn: func(*ir.Diagnostic) { close(cancel) },
		})
		expectCancelled(t, name, err)
	}
}

func TestCodeEndsWhenItsLoadIsCancelled(t *testing.T) {
	cancel := make(chan struct{})
	loaded, err := load.Load(dialects.NewContext(), load.Options{
		Scripts: []string{"a.star"}, FS: fstest.MapFS{"a.star": {Data: []byte("def spin():\n    while True:\n        pass\n")}}, Cancel: cancel,
	})
	if err != nil {
		t.Fatal(err)
	}
	env := loaded.Records.Env()
	env.Library().Log = func(string) { close(cancel) }
	for _, code := range []string{`llvm::errs() << "now"; while (true) {} return 0;`, "spin()"} {
		compiled, err := env.Compile(native.Snippet{Text: code})
		if err != nil {
			t.Fatal(err)
		}
		_, err = compiled.Eval()
		expectCancelled(t, code, err)
	}
}
