package affinemap_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/ir"
)

func newBuilder() *affinemap.Builder { return &affinemap.Builder{Context: dialects.NewContext()} }

func parse(t *testing.T, b *affinemap.Builder, text string) *affinemap.Map {
	t.Helper()
	a, err := parser.New(b.Context, parser.Options{}).Attribute("affine_map<" + text + ">")
	if err != nil {
		t.Fatal(err)
	}
	return a.(*affinemap.Map)
}

func TestSimplify(t *testing.T) {
	for _, test := range []struct {
		in, want    string
		miscompiled bool
	}{
		{"j + 3 + i * 2 - j", "i * 2 + 3", false},
		{"(i * 4 + j * 6) floordiv 8", "(i * 2 + j * 3) floordiv 4", false},
		{"(i * 2 + 4) ceildiv 2", "i + 2", false},
		{"i mod 4 + (i floordiv 4) * 4", "i", false},
		{"i floordiv 0 + j - j", "i floordiv 0 + j - j", false},
		{"(i * s + s * 2) floordiv s", "i + 2", false},
		{"(i - i mod s) mod s", "0", false},
		{"j + i * s + i", "i + i * s + j", false},
		{"(i - i mod s) floordiv s", "(i - i mod s) floordiv s", true},
		{"((s floordiv 2) * s) floordiv s", "((s floordiv 2) * s) floordiv s", true},
		{"i * s + i mod s + j + i", "i + i * s + i mod s + j", true},
		{"(i * 4611686018427387904 + j) * 4", "(i * 4611686018427387904 + j) * 4", true},
	} {
		b := newBuilder()
		got := b.SimplifyMap(parse(t, b, "(i, j)[s] -> ("+test.in+")"))
		if got != parse(t, b, "(i, j)[s] -> ("+test.want+")") || (b.Miscompile != "") != test.miscompiled {
			t.Errorf("%s: got %v (%q), want %s", test.in, got, b.Miscompile, test.want)
		}
	}
}

func TestMaps(t *testing.T) {
	b := newBuilder()
	c := b.Context
	for _, test := range []struct {
		f        func(*affinemap.Map) *affinemap.Map
		in, want string
	}{
		{b.Sort, "(i, j) -> (i + j, j + 16, 32, -i)", "(i, j) -> (-i, 32, j + 16, i + j)"},
		{b.Sort, "(i) -> (i mod 2, 0)", "(i) -> (i mod 2, 0)"},
		{func(m *affinemap.Map) *affinemap.Map { return b.Concat(m, m) }, "(i)[s] -> (i + s)", "(i)[s, t] -> (i + s, i + t)"},
		{func(m *affinemap.Map) *affinemap.Map { return affinemap.Unique(c, m) }, "(i) -> (i, i, 1, i)", "(i) -> (i, 1)"},
		{func(m *affinemap.Map) *affinemap.Map { return affinemap.Compact(c, m) }, "(i) -> (i, i, 1, i)", "(i) -> (i, 1, i)"},
		{func(m *affinemap.Map) *affinemap.Map { return affinemap.Invert(c, m) }, "(i, j) -> (j, i + j, i)", "(a, b, c) -> (c, a)"},
	} {
		if got := test.f(parse(t, b, test.in)); got != parse(t, b, test.want) {
			t.Errorf("%s: got %v, want %s", test.in, got, test.want)
		}
	}
}

func TestPermutations(t *testing.T) {
	b := newBuilder()
	for text, want := range map[string][]bool{
		"(i, j) -> (i, j)":    {true, true, true, true, true},
		"(i, j) -> (j, i)":    {true, true, true, false, false},
		"(i, j) -> (j)":       {false, true, true, true, true},
		"(i, j) -> (0, j)":    {false, false, true, false, true},
		"(i, j) -> (j, 0)":    {false, false, true, false, false},
		"(i, j) -> (j, j)":    {false, false, false, false, false},
		"(i, j) -> (0, i, j)": {false, false, false, false, false},
	} {
		m := parse(t, b, text)
		got := []bool{
			affinemap.IsPermutation(m), affinemap.IsProjectedPermutation(m), affinemap.IsProjectedPermutationWithZeros(m),
			affinemap.IsMinorIdentity(m), affinemap.IsMinorIdentityWithBroadcasts(m),
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}

// randomExpr returns an expression of two dimensions and two symbols. It divides only by what is positive.
func randomExpr(b *affinemap.Builder, rng *rand.Rand, depth int) *affinemap.Expr {
	if depth == 0 || rng.IntN(8) == 0 {
		return []*affinemap.Expr{b.Dim(0), b.Dim(1), b.Symbol(0), b.Symbol(1), b.Constant(rng.Int64N(13) - 4)}[rng.IntN(5)]
	}
	x, y := randomExpr(b, rng, depth-1), b.Constant(1+rng.Int64N(6))
	if rng.IntN(3) == 0 {
		y = b.Symbol(rng.IntN(2))
	}
	switch choice := rng.IntN(9); choice {
	case 0, 1:
		return b.Add(x, randomExpr(b, rng, depth-1))
	case 2:
		return b.Sub(x, randomExpr(b, rng, depth-1))
	case 3:
		return b.Sub(x, b.Binary(ir.AffineMod, x, y))
	case 4, 5:
		return b.Mul(x, y)
	default:
		return b.Binary(ir.AffineMod+ir.AffineKind(choice-6), x, y)
	}
}

func TestAlgebraKeepsValues(t *testing.T) {
	b, rng := newBuilder(), rand.New(rand.NewPCG(1, 2))
	randomMap := func(depth int) *affinemap.Map {
		return b.Context.AffineMapAttr(2, 2, randomExpr(b, rng, depth), randomExpr(b, rng, depth))
	}
	at := func(m *affinemap.Map, point ...int64) []int64 {
		values, ok := affinemap.Evaluate(b.Context, m, point...)
		if !ok {
			t.Fatalf("%v is undefined at %v", m, point)
		}
		return values
	}
	for range 5000 {
		m, outer := randomMap(1+rng.IntN(4)), randomMap(2)
		facts, point := make([]affinemap.Facts, 4), []int64{0, 0, 1 + rng.Int64N(5), 1 + rng.Int64N(5)}
		for i := range 2 {
			step := 1 + rng.Int64N(4)
			first, count := step*(rng.Int64N(5)-1), 1+rng.Int64N(4)
			last := affinemap.Bound{Value: first + step*(count-1), Known: true}
			facts[i] = affinemap.Facts{
				Range: affinemap.Range{Min: affinemap.Bound{Value: first, Known: true}, Max: last},
				Limit: affinemap.Bound{Value: last.Value + 1, Known: true}, Divisor: step,
			}
			point[i] = first + step*rng.Int64N(count)
		}
		want := at(m, point...)
		check := func(what string, got, want []int64) {
			if !slices.Equal(got, want) {
				t.Fatalf("%s of %v at %v: got %v, want %v", what, m, point, got, want)
			}
		}
		check("SimplifyMap", at(b.SimplifyMap(m), point...), want)
		check("SimplifyWithin", at(b.SimplifyWithin(m, facts), point...), want)
		check("DropDominated", []int64{
			slices.Min(at(b.DropDominated(m, facts, false), point...)), slices.Max(at(b.DropDominated(m, facts, true), point...)),
		}, []int64{slices.Min(want), slices.Max(want)})
		check("Compose", at(b.SimplifyMap(b.Compose(outer, m)), point[0], point[1], 3, 2, point[2], point[3]), at(outer, want[0], want[1], 3, 2))
		if r := b.Bounds(m.Results[0], 2, facts); r.Min.Known && want[0] < r.Min.Value || r.Max.Known && want[0] > r.Max.Value {
			t.Fatalf("%v at %v is %d, outside %v", m, point, want[0], r)
		}
	}
}

// Each of these would take 2^100 steps on a tree.
func TestSharedParts(t *testing.T) {
	b := newBuilder()
	doubling, nested := parse(t, b, "(i) -> (i mod 7 + i floordiv 3)"), parse(t, b, "(i) -> ((i * 3 + 1) mod 7)")
	for _, step := range []*affinemap.Map{doubling, nested} {
		m, want := step, []int64{1000}
		for range 100 {
			m = b.Compose(step, m)
		}
		for range 101 {
			want, _ = affinemap.Evaluate(b.Context, step, want...)
		}
		m = b.SimplifyWithin(b.SimplifyMap(m), make([]affinemap.Facts, 1))
		if got, _ := affinemap.Evaluate(b.Context, m, 1000); !slices.Equal(got, want) {
			t.Errorf("%v repeated: got %v, want %v", step, got, want)
		}
	}
}
