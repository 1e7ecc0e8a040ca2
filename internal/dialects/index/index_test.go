package index

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// compute returns what an op gives on a target whose index is an S or a U, unless that is undefined.
func compute[S int32 | int64, U uint32 | uint64](name string, a, b S) (result S, defined bool) {
	x, y := U(a), U(b)
	if b == 0 && (strings.Contains(name, "div") || strings.Contains(name, "rem")) || strings.HasPrefix(name, "sh") && y >= 32 {
		return 0, false
	}
	one := func(holds bool) S {
		if holds {
			return 1
		}
		return 0
	}
	return map[string]func() S{
		"add":       func() S { return a + b },
		"sub":       func() S { return a - b },
		"mul":       func() S { return a * b },
		"divs":      func() S { return a / b },
		"divu":      func() S { return S(x / y) },
		"ceildivs":  func() S { return a/b + one(a%b != 0 && a^b >= 0) },
		"ceildivu":  func() S { return S(x/y) + one(x%y != 0) },
		"floordivs": func() S { return a/b - one(a%b != 0 && a^b < 0) },
		"rems":      func() S { return a % b },
		"remu":      func() S { return S(x % y) },
		"maxs":      func() S { return max(a, b) },
		"maxu":      func() S { return S(max(x, y)) },
		"mins":      func() S { return min(a, b) },
		"minu":      func() S { return S(min(x, y)) },
		"shl":       func() S { return a << y },
		"shrs":      func() S { return a >> y },
		"shru":      func() S { return S(x >> y) },
		"and":       func() S { return a & b },
		"or":        func() S { return a | b },
		"xor":       func() S { return a ^ b },
	}[name](), true
}

func TestFoldsHoldAtBothWidths(t *testing.T) {
	c, random := asm.NewContext(), rand.New(rand.NewPCG(1, 2))
	c.Register(Name, Dialect)
	nearEdge := func() int64 {
		edges := []int64{0, 0, 0, 32, 1 << 31, -1 << 31, 1 << 32, -1 << 63, random.Int64()}
		return edges[random.IntN(len(edges))] + random.Int64N(9) - 4
	}
	index := c.IndexType()
	for _, def := range c.Dialect(Name).Ops {
		if len(def.Operands) != 2 || def.Name == cmp {
			continue
		}
		name := strings.TrimPrefix(def.Name, "index.")
		op := ir.NewRewriter(c).Build(def.Name, ir.Location{}, []ir.Type{index}, []*ir.Value{asm.Placeholder(index), asm.Placeholder(index)})
		for range 1000 {
			a, b := nearEdge(), nearEdge()
			wide, wideDefined := compute[int64, uint64](name, a, b)
			short, shortDefined := compute[int32, uint32](name, int32(a), int32(b))
			var want ir.Attribute
			if wideDefined && shortDefined && int32(wide) == short {
				want = c.IntAttr(index, wide)
			}
			got := def.Fold(op, []ir.Attribute{c.IntAttr(index, a), c.IntAttr(index, b)})
			// MLIR's ceildivs wraps on the least dividend, which therefore need not fold.
			excused := name == "ceildivs" && (int32(a) == math.MinInt32 || a == math.MinInt64) && got.Constant == nil
			if got.Constant != want && !excused {
				t.Fatalf("%s %d, %d folds to %v, want %v", def.Name, a, b, got.Constant, want)
			}
		}
	}
}
