package driver_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

func parse(t testing.TB, text string) *ir.Operation {
	t.Helper()
	op, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true}).Parse("input", text)
	if err != nil {
		t.Fatal(err)
	}
	return op
}

// names lists the ops inside root, and checks that the driver left their marks 0.
func names(t *testing.T, root *ir.Operation) string {
	t.Helper()
	var all []string
	root.Region(0).Walk(func(op *ir.Operation) bool {
		if *friend.MarkOf(op) != 0 {
			t.Errorf("%s is left with mark %#x", op.Name(), *friend.MarkOf(op))
		}
		all = append(all, strings.TrimPrefix(op.Name().String(), "t."))
		return true
	})
	return strings.Join(all, " ")
}

// rename returns a pattern that replaces t.from with t.to.
func rename(from, to string, benefit int) ir.Pattern {
	return ir.Pattern{Name: from + "-" + to, Root: "t." + from, Benefit: benefit, Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
		r.ReplaceWithNew(op, "t."+to, op.Operands())
		return true
	}}
}

func newDriver(op *ir.Operation, config driver.Config, patterns ...ir.Pattern) *driver.Driver {
	return driver.New(op.Context(), driver.NewPatterns(driver.Sources{Go: patterns}), config)
}

type recorder struct {
	kind  driver.EventKind
	names []string
}

func (r *recorder) Observe(e driver.Event) {
	if e.Kind == r.kind {
		r.names = append(r.names, strings.TrimPrefix(e.Op.Name().String(), "t."))
	}
}

func TestOrderOfVisits(t *testing.T) {
	const input = `"t.a"() : () -> ()
		"t.outer"() ({ "t.x"() : () -> ()  "t.y"() : () -> () }) : () -> ()
		"t.b"() : () -> ()`
	for _, test := range []struct {
		name          string
		topDown, walk bool
		want          string
	}{
		// An op goes on the worklist with the first op that it holds.
		{name: "bottom-up", want: "b y outer x a"},
		{name: "top-down", topDown: true, want: "a outer x y b"},
		{name: "walk", walk: true, want: "a x y outer b"},
	} {
		t.Run(test.name, func(t *testing.T) {
			op, visits, config := parse(t, input), &recorder{kind: driver.Visited}, driver.DefaultConfig()
			config.TopDown, config.Observers = test.topDown, []driver.Observer{visits}
			run := newDriver(op, config).Apply
			if test.walk {
				run = newDriver(op, config).Walk
			}
			if result, err := run(t.Context(), op); err != nil || result != (driver.Result{}) {
				t.Fatalf("got %+v, %v", result, err)
			}
			if diff := cmp.Diff(test.want, strings.Join(visits.names, " ")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOrderOfPatterns(t *testing.T) {
	anyOp := func(benefit int) ir.Pattern {
		p := rename("a", "any", benefit)
		return ir.Pattern{Benefit: benefit, Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool { return op.Is("t.a") && p.Rewrite(r, op) }}
	}
	declines := ir.Pattern{Root: "t.a", Benefit: 9, Rewrite: func(*ir.Rewriter, *ir.Operation) bool { return false }}
	for want, patterns := range map[string][]ir.Pattern{
		"high":  {rename("a", "low", 1), rename("a", "high", 2)},
		"first": {rename("a", "first", 1), rename("a", "second", 1)},
		"named": {anyOp(1), rename("a", "named", 1)},
		"any":   {rename("a", "named", 1), anyOp(2)},
		"next":  {declines, rename("a", "next", 0)},
	} {
		op := parse(t, `"t.a"() : () -> ()`)
		if _, err := newDriver(op, driver.DefaultConfig(), patterns...).Apply(t.Context(), op); err != nil {
			t.Fatal(err)
		}
		if got := names(t, op); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStrictness(t *testing.T) {
	for _, test := range []struct {
		strictness     driver.Strictness
		want, excluded string
	}{
		{driver.AnyOp, "c done", ""},
		{driver.ExistingAndNewOps, "c user", "user user"},
		{driver.ExistingOps, "b user", "b user"},
	} {
		op := parse(t, `%0 = "t.a"() : () -> i32  "t.user"(%0) : (i32) -> ()`)
		excluded, config := &recorder{kind: driver.Excluded}, driver.DefaultConfig()
		config.Strictness, config.Observers = test.strictness, []driver.Observer{excluded}
		d := newDriver(op, config, rename("a", "b", 1), rename("b", "c", 1), rename("user", "done", 1))
		result, err := d.ApplyToOps(t.Context(), []*ir.Operation{op.Region(0).Entry().First()})
		if err != nil || result != (driver.Result{Changed: true, AllErased: true}) {
			t.Errorf("strictness %d: got %+v, %v", test.strictness, result, err)
		}
		if diff := cmp.Diff([]string{test.want, test.excluded}, []string{names(t, op), strings.Join(excluded.names, " ")}); diff != "" {
			t.Errorf("strictness %d: %s", test.strictness, diff)
		}
	}
}

func TestWhyItStops(t *testing.T) {
	build := func(name string, rewrite func(*ir.Rewriter, *ir.Operation)) ir.Pattern {
		return ir.Pattern{Name: name, Root: "t.a", Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
			rewrite(r, op)
			return true
		}}
	}
	litter := build("litter", func(r *ir.Rewriter, op *ir.Operation) { r.Build("t.trace", op.Location(), nil, nil) })
	for _, test := range []struct {
		name                 string
		patterns             []ir.Pattern
		iterations, rewrites int
		stop                 driver.Stop
		message              string
	}{
		{"converges", []ir.Pattern{rename("a", "b", 1)}, 10, -1, driver.Converged, ""},
		{"iterations", []ir.Pattern{litter}, 10, -1, driver.IterationLimit, "within max-iterations=10: pattern litter keeps applying"},
		{"unlimited iterations", []ir.Pattern{litter}, -1, -1, driver.Looping, "pattern litter keeps applying"},
		{"bounded cycle", []ir.Pattern{rename("a", "a", 1)}, 2, 3, driver.IterationLimit, "pattern a-a keeps applying"},
		{"cycle", []ir.Pattern{rename("a", "b", 1), rename("b", "c", 1), rename("c", "c", 1)}, 10, -1, driver.Looping, ": pattern c-c keeps applying in a cycle"},
		{"in place", []ir.Pattern{build("touch", func(r *ir.Rewriter, op *ir.Operation) { r.Modify(op, func() {}) })},
			10, -1, driver.Looping, "pattern touch keeps applying in a cycle"},
		{"more ops", []ir.Pattern{build("twin", func(r *ir.Rewriter, op *ir.Operation) { r.Clone(op, new(ir.Mapping)) })},
			10, -1, driver.Looping, "grows without end"},
		{"one more operand", []ir.Pattern{build("widen", func(r *ir.Rewriter, op *ir.Operation) {
			r.ReplaceWithNew(op, "t.a", append(op.Operands(), op.Operand(0)))
		})}, 10, -1, driver.Looping, "grows without end"},
		{"twice the operands", []ir.Pattern{build("double", func(r *ir.Rewriter, op *ir.Operation) {
			r.ReplaceWithNew(op, "t.a", append(op.Operands(), op.Operands()...))
		})}, 10, -1, driver.Looping, "grows without end"},
	} {
		t.Run(test.name, func(t *testing.T) {
			op, config := parse(t, `%0 = "t.source"() : () -> i32  "t.a"(%0) : (i32) -> ()`), driver.DefaultConfig()
			config.MaxIterations, config.MaxRewrites = test.iterations, test.rewrites
			result, err := newDriver(op, config, test.patterns...).Apply(t.Context(), op)
			if result.Stop != test.stop || (err != nil) != (test.stop == driver.Looping) {
				t.Fatalf("got %+v, %v; want stop %d", result, err, test.stop)
			}
			var message string
			if err != nil {
				message = source.Diagnostics(err)[0].Message
			} else if result.Unfinished != nil {
				message = result.Unfinished.Message
			}
			if !strings.Contains(message, test.message) || (message == "") != (test.message == "") {
				t.Errorf("got %q, want %q in it", message, test.message)
			}
			names(t, op)
		})
	}
}

// Sorting a chain by swapping neighbours takes far more steps than any limit on
// one chain, and still ends.
func TestLongRunIsNotCutShort(t *testing.T) {
	const n = 1200
	var text strings.Builder
	text.WriteString(`%0 = "t.source"() : () -> i32`)
	for i := range n {
		fmt.Fprintf(&text, "\n%%%d = \"t.link\"(%%%d) {key = %d} : (i32) -> i32", i+1, i, n-i)
	}
	key := func(op *ir.Operation) *ir.IntegerAttr { return ir.AttrAs[*ir.IntegerAttr](op, "key") }
	swaps := 0
	swap := ir.Pattern{Root: "t.link", Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
		inner := op.Operand(0).DefinedBy("t.link")
		if inner == nil || key(inner).Int64() < key(op).Int64() {
			return false
		}
		low, high := key(op), key(inner)
		r.Modify(inner, func() { inner.SetAttr("key", low) })
		r.Modify(op, func() { op.SetAttr("key", high) })
		swaps++
		return true
	}}
	op, config := parse(t, text.String()), driver.DefaultConfig()
	config.TopDown = true
	result, err := newDriver(op, config, swap).Apply(t.Context(), op)
	if err != nil || result.Stop != driver.Converged || swaps != n*(n-1)/2 {
		t.Errorf("got %+v, %v after %d swaps", result, err, swaps)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	loop := rename("a", "a", 1)
	op := parse(t, `"t.a"() : () -> ()`)
	result, err := newDriver(op, driver.DefaultConfig(), ir.Pattern{Root: "t.a", Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
		cancel()
		return loop.Rewrite(r, op)
	}}).Apply(ctx, op)
	if result.Stop != driver.Canceled || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestSettings(t *testing.T) {
	const input = `func.func @f(%a: i32, %c: i1) -> (i32, i32) {
		%zero = arith.constant 0 : i32
		%again = arith.constant 0 : i32
		%sum = arith.addi %a, %zero : i32
		cf.cond_br %c, ^left, ^right
	^left:
		return %sum, %again : i32, i32
	^right:
		return %again, %zero : i32, i32
	}`
	for want, change := range map[string]func(*driver.Config){
		"constant cond_br return":                      func(*driver.Config) {},
		"constant cond_br return return":               func(c *driver.Config) { c.Simplify = driver.Normal },
		"constant addi cond_br return":                 func(c *driver.Config) { c.Fold = false },
		"constant constant cond_br return":             func(c *driver.Config) { c.CSEConstants = false },
		"constant constant addi cond_br return return": func(c *driver.Config) { c.MaxIterations = 0 },
	} {
		op, config := parse(t, input), driver.DefaultConfig()
		change(&config)
		if _, err := newDriver(op, config).Apply(t.Context(), op); err != nil {
			t.Fatal(err)
		}
		got := strings.NewReplacer("func.func ", "", "func.", "", "arith.", "", "cf.", "").Replace(names(t, op))
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// BenchmarkShapes shows whether any shape of input takes more than linear time.
func BenchmarkShapes(b *testing.B) {
	for _, shape := range []struct{ name, line, end string }{
		{"block", "%%v%[2]d = arith.addi %%v%[1]d, %%one : i32", ""},
		{"uses", "%%v%[2]d = arith.muli %%v0, %%one : i32  \"t.use\"(%%v%[2]d) : (i32) -> ()", ""},
		{"chain", "cf.cond_br %%c, ^b%[2]d(%%v%[1]d : i32), ^exit  ^b%[2]d(%%v%[2]d: i32):", "cf.br ^exit ^exit: return %v0 : i32"},
	} {
		for _, n := range []int{10_000, 100_000} {
			var text strings.Builder
			text.WriteString("func.func @f(%v0: i32, %c: i1) -> i32 { %one = arith.constant 1 : i32\n")
			for i := range n {
				fmt.Fprintf(&text, shape.line+"\n", i, i+1)
			}
			if text.WriteString(shape.end); shape.end == "" {
				fmt.Fprintf(&text, "return %%v%d : i32", n)
			}
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					op := parse(b, text.String()+"}")
					b.StartTimer()
					patterns := driver.NewPatterns(driver.Sources{Canonical: true})
					if _, err := driver.New(op.Context(), patterns, driver.DefaultConfig()).Apply(b.Context(), op); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// A countdown looks like a cycle in all but its attribute.
func TestCountdownIsNoCycle(t *testing.T) {
	op := parse(t, `"t.a"() {n = 20000} : () -> ()`)
	countdown := ir.Pattern{Root: "t.a", Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
		n := ir.AttrAs[*ir.IntegerAttr](op, "n")
		if n.Int64() > 0 {
			r.ReplaceWithNew(op, "t.a", nil, ir.NamedAttr{Name: "n", Value: r.Context().IntAttr(n.Type, n.Int64()-1)})
		}
		return op.Erased()
	}}
	if result, err := newDriver(op, driver.DefaultConfig(), countdown).Apply(t.Context(), op); err != nil || result != (driver.Result{Changed: true}) {
		t.Errorf("got %+v, %v", result, err)
	}
}
