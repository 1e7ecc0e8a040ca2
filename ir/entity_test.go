package ir_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestInterningFromManyGoroutines(t *testing.T) {
	c := asm.NewContext()
	var made [4][5000]ir.Attribute
	var group sync.WaitGroup
	for g := range made {
		group.Go(func() {
			for i := range made[g] {
				made[g][i] = c.ArrayAttr(c.IntAttr(c.IntType(100), int64(i)))
			}
		})
	}
	group.Wait()
	distinct := map[ir.Attribute]bool{}
	for g := range made {
		if made[g] != made[0] {
			t.Errorf("goroutine %d got other pointers for equal attributes", g)
		}
		for _, a := range made[g] {
			distinct[a] = true
		}
	}
	if len(distinct) != len(made[0]) {
		t.Errorf("%d attributes for %d values", len(distinct), len(made[0]))
	}
}

func TestDictionary(t *testing.T) {
	c := asm.NewContext()
	entry := func(name string, value ir.Attribute) ir.NamedAttr { return ir.NamedAttr{Name: name, Value: value} }
	yes, no := c.BoolAttr(true), c.BoolAttr(false)
	for want, entries := range map[string][]ir.NamedAttr{
		"{a = false, b = true}": {entry("b", yes), entry("a", no)},
		"{a = false}":           {entry("a", yes), entry("a", no)},
		"{}":                    {entry("a", yes), entry("a", nil)},
	} {
		if got := c.DictionaryAttr(entries...).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}

	var many []ir.NamedAttr
	for letter := 'a'; letter < 'z'; letter++ {
		many = append(many, entry(string(letter), c.IntAttr(c.IndexType(), int64(letter))))
	}
	d := c.DictionaryAttr(many...)
	for _, e := range append(many, entry("z", nil), entry("", nil), entry("mm", nil)) {
		if got := d.Get(e.Name); got != e.Value {
			t.Errorf("Get(%q) = %v, want %v", e.Name, got, e.Value)
		}
	}
}

func TestFusedLocations(t *testing.T) {
	c := asm.NewContext()
	start := asm.OriginOf(source.NewFile("f", "ab\ncd"))
	a, b := start.At(1), start.At(3)
	spelled := c.FileLoc(ir.FileRange{Name: "f", Line: 1, Column: 2, EndLine: 1, EndColumn: 2}).Location()
	doubled := ir.Fuse(a, b)
	for range 100 {
		doubled = ir.Fuse(doubled, doubled)
	}
	for _, test := range []struct {
		loc  ir.Location
		want string
	}{
		{ir.Fuse(), `loc(unknown)`},
		{ir.Fuse(ir.Location{}, b), `loc("f":2:1)`},
		{ir.Fuse(a, spelled), `loc("f":1:2)`},
		{ir.Fuse(b, ir.Fuse(a, b)), `loc(fused["f":2:1, "f":1:2])`},
		{doubled, `loc(fused["f":1:2, "f":2:1])`},
	} {
		if diff := cmp.Diff(test.want, c.LocationAttr(test.loc).String()); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func applyAffine(kind ir.AffineKind, x, y int64) int64 {
	switch kind {
	case ir.AffineAdd:
		return x + y
	case ir.AffineMul:
		return x * y
	}
	remainder := (x%y + y) % y
	switch {
	case kind == ir.AffineMod:
		return remainder
	case kind == ir.AffineCeilDiv && remainder != 0:
		return (x-remainder)/y + 1
	}
	return (x - remainder) / y
}

func TestAffineSimplificationKeepsValues(t *testing.T) {
	c, random := asm.NewContext(), rand.New(rand.NewPCG(3, 4))
	var variables [2]int64
	var evaluate func(e *ir.AffineExpr) int64
	evaluate = func(e *ir.AffineExpr) int64 {
		switch e.Kind {
		case ir.AffineConstant:
			return e.Value
		case ir.AffineDim, ir.AffineSymbol:
			return variables[e.Kind-ir.AffineDim]
		}
		return applyAffine(e.Kind, evaluate(e.LHS), evaluate(e.RHS))
	}
	// generate returns a simplified expression, and the value of the one that was asked for.
	var generate func(depth int) (*ir.AffineExpr, int64)
	generate = func(depth int) (*ir.AffineExpr, int64) {
		if depth == 0 {
			leaf := c.AffineLeaf(ir.AffineConstant, random.Int64N(9)-4)
			if which := random.IntN(3); which < 2 {
				leaf = c.AffineLeaf(ir.AffineDim+ir.AffineKind(which), 0)
			}
			return leaf, evaluate(leaf)
		}
		kind := ir.AffineKind(max(0, random.IntN(7)-2))
		lhs, x := generate(depth - 1)
		y := random.Int64N(4) + 1
		if kind == ir.AffineMul && random.IntN(2) == 0 {
			y = -y
		}
		rhs := c.AffineLeaf(ir.AffineConstant, y)
		if kind == ir.AffineAdd {
			rhs, y = generate(random.IntN(depth))
		}
		e, _ := c.AffineBinary(kind, lhs, rhs)
		return e, applyAffine(kind, x, y)
	}
	for range 20_000 {
		variables = [2]int64{random.Int64N(41) - 20, random.Int64N(41) - 20}
		if e, want := generate(5); evaluate(e) != want {
			t.Fatalf("%s at %v is %d, want %d", e, variables, evaluate(e), want)
		}
	}
}

// More places on a line, and more names for a place, than the line or the place has room for.
func TestLocationsAreInternedByAllGoroutines(t *testing.T) {
	c := asm.NewContext()
	var found [4][]ir.LocationAttr
	var group sync.WaitGroup
	for g := range found {
		group.Go(func() {
			for i := range uint32(2 * 40 * 12) {
				line, column := i/2%40, i/80
				place := c.FileLoc(ir.FileRange{Name: "ab"[i%2:], Line: line, Column: column / 3, EndLine: line + column%3/2, EndColumn: column % 3 % 2})
				found[g] = append(found[g], place, c.NameLoc("x", place), c.NameLoc("y", place))
			}
		})
	}
	group.Wait()
	for _, other := range found[1:] {
		if !slices.Equal(found[0], other) {
			t.Fatal("two goroutines got different attributes for one location")
		}
	}
	texts := map[string]bool{}
	for _, l := range found[0] {
		texts[l.String()] = true
	}
	if len(texts) != len(found[0]) {
		t.Errorf("%d different locations have %d spellings", len(found[0]), len(texts))
	}
}
