package prove

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

const rules = `#include "mlir/Dialect/Arith/IR/ArithOps.td"
#include "pdl-opt/std.pdll"
Pattern Swap => replace op<arith.subi>(x: Value, y: Value) with op<arith.addi>(y, x);
Pattern Cancel => replace op<arith.subi>(op<arith.addi>(x: Value, y: Value), y) with x;
Pattern Commute {
  let root = op<arith.addi>(x: Value, c: Value) -> (type<"i4">);
  IsConstant(c);
  replace root with op<arith.addi>(c, x);
}
`

func selection(t *testing.T, natives call.Natives, written ...ir.Pattern) library.Selection {
	t.Helper()
	l, err := library.Load(dialects.NewContext(), load.Options{
		Patterns: []string{"rules.pdll"}, FS: fstest.MapFS{"rules.pdll": {Data: []byte(rules)}}, Natives: natives, Warn: func(*ir.Diagnostic) {},
	}, written)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := l.Select(library.Filter{})
	return s
}

func verdicts[T Kind | string](t *testing.T, s library.Selection, threads int, of func(Verdict) T) (all []T) {
	for v, err := range Library(t.Context(), s, Options{}, threads) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, of(v))
	}
	return all
}

func kindOf(v Verdict) Kind { return v.Kind }

func TestVerdictsDoNotVary(t *testing.T) {
	want := verdicts(t, selection(t, call.Natives{}), 1, Verdict.String)
	if diff := cmp.Diff(want, verdicts(t, selection(t, call.Natives{}), 3, Verdict.String)); diff != "" || len(want) != 3 {
		t.Errorf("(-one thread +three):\n%s", diff)
	}
}

func TestKinds(t *testing.T) {
	own := call.Natives{Constraints: map[string]call.Native{"IsConstant": {Args: []call.Kind{call.Value}, Run: func(*call.Call) (bool, error) { return true, nil }}}}
	for name, test := range map[string]struct {
		library.Selection
		want []Kind
	}{
		"standard natives":                  {selection(t, call.Natives{}), []Kind{Refuted, Tested, Proved}},
		"a user's native, named like those": {selection(t, own), []Kind{Refuted, Tested, Tested}},
		"a pattern in Go":                   {selection(t, call.Natives{}, ir.Pattern{Name: "InGo"}), []Kind{Skipped, Refuted, Tested, Proved}},
	} {
		if got := verdicts(t, test.Selection, 1, kindOf); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var errs []error
	for _, err := range Library(ctx, selection(t, call.Natives{}), Options{}, 2) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}

func TestRunWord(t *testing.T) {
	for text, want := range map[string]string{"a/b.td": "a/b.td", "my rules": "'my rules'", "100%s": "100%%s", "it's": `'it'"'"'s'`} {
		if got := RunWord(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
