// Package sample lists the numbers that are worth trying, the simplest first.
package sample

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Sort is the integers of a width, or the encodings of a float format.
type Sort struct {
	Width   int
	IsFloat bool
	Format  number.Format
}

// SortOf returns the sort of t or of its elements, which are numbers.
func SortOf(t ir.Type, indexWidth int) Sort {
	switch t := ir.ElementType(t).(type) {
	case *ir.FloatType:
		return Sort{t.Format.Width(), true, t.Format}
	case *ir.IntegerType:
		return Sort{Width: t.Width}
	}
	return Sort{Width: indexWidth}
}

// Edges returns the few values at which most rules break.
func (s Sort) Edges() (edges []number.Int) {
	if !s.IsFloat {
		least, greatest, one := number.MinSigned(s.Width), number.MaxSigned(s.Width), number.NewInt(s.Width, 1)
		for _, n := range [...]int{0, 1, -1, 2, -2, 3, 4} {
			edges = append(edges, number.NewInt(s.Width, int64(n)))
		}
		return Distinct(append(edges, least, greatest, least.Add(one), number.NewInt(s.Width, int64(s.Width-1)), number.NewInt(s.Width, int64(s.Width))))
	}
	f := s.Format
	of := func(v float64) number.Float { return number.NewFloat(f, v) }
	afterOne := number.FloatFromBits(f, of(1).Bits().Add(number.NewInt(s.Width, 1)))
	for _, x := range [...]number.Float{
		number.Zero(f, false), of(1), of(2), number.Inf(f, false), number.NaN(f, false), of(0.5), of(3), of(1.5), of(2.5), of(0.1), afterOne,
		of(1).Div(afterOne.Sub(of(1))).Mul(of(2)), number.Largest(f, false), number.SmallestNormal(f, false), number.Smallest(f, false),
	} {
		if x.IsRepresentable() {
			edges = append(edges, x.Bits(), x.Neg().Bits())
		}
	}
	return Distinct(edges)
}

// Values returns all values, of which there must be few, from the edges on.
func (s Sort) Values() []number.Int {
	all := make([]number.Int, 1<<s.Width)
	for i := range all {
		all[i] = number.NewUint(s.Width, uint64(i))
	}
	if !s.IsFloat {
		slices.SortFunc(all, compareMagnitudes)
	}
	return Distinct(append(s.Edges(), all...))
}

func compareMagnitudes(a, b number.Int) int { return cmp.Or(a.Abs().UCmp(b.Abs()), a.UCmp(b)) }

// Random returns a value near a power of two, or any value.
func (s Sort) Random(rng *rand.Rand) number.Int {
	bits := number.NewUint(s.Width, rng.Uint64())
	for have := 64; have < s.Width; have += 64 {
		bits = bits.Shl(64).Or(number.NewUint(s.Width, rng.Uint64()))
	}
	near := number.NewInt(s.Width, 1).Shl(uint(rng.IntN(s.Width)))
	switch kind := rng.IntN(4); {
	case kind == 0:
		return bits
	case kind == 1 && !s.IsFloat:
		return bits.AShr(uint(rng.IntN(s.Width)))
	case kind == 1:
		return s.finite(number.NewFloat(s.Format, 8*rng.NormFloat64()))
	case s.IsFloat:
		near = s.finite(number.NewFloat(s.Format, float64(uint64(1)<<rng.IntN(64))))
	}
	if near = near.Add(number.NewInt(s.Width, int64(rng.IntN(3)-1))); rng.IntN(2) == 0 {
		return near
	} else if s.IsFloat {
		return near.Xor(number.MinSigned(s.Width))
	}
	return near.Neg()
}

func (s Sort) finite(x number.Float) number.Int {
	if !x.IsFinite() {
		x = number.Largest(s.Format, x.IsNegative())
	}
	return x.Bits()
}

// Simpler returns values that are simpler than v, the simplest first. No chain of them is endless.
func (s Sort) Simpler(v number.Int) (simpler []number.Int) {
	one := number.NewInt(s.Width, 1)
	if s.IsFloat {
		simpler = s.Edges()
		if i := slices.Index(simpler, v); i >= 0 {
			return simpler[:i]
		}
		for i := s.Width - 1; i >= 0; i-- {
			simpler = append(simpler, v.And(number.AllOnes(s.Width).Shl(uint(i))))
		}
		return slices.DeleteFunc(simpler, func(x number.Int) bool { return x == v })
	}
	magnitudes := []number.Int{v.Abs()}
	for i := range min(max(s.Width, 16), 128) {
		power := one.Shl(uint(i))
		magnitudes = append(magnitudes, number.NewInt(s.Width, int64(i)), power, power.Add(one), power.Sub(one), v.Abs().Sub(power))
	}
	for _, m := range magnitudes {
		simpler = append(simpler, m, m.Neg())
	}
	simpler = slices.DeleteFunc(simpler, func(x number.Int) bool { return compareMagnitudes(x, v) >= 0 })
	slices.SortFunc(simpler, compareMagnitudes)
	return slices.Compact(simpler)
}

// Spell returns a value as people read it.
func (s Sort) Spell(v number.Int) string {
	if !s.IsFloat {
		if s.Width == 1 {
			return [...]string{"false", "true"}[v.Uint64()]
		}
		return v.String()
	}
	x, sign := number.FloatFromBits(s.Format, v), ""
	if x.IsNegative() {
		sign = "-"
	}
	switch {
	case x.IsNaN():
		return "NaN"
	case x.IsInf():
		return sign + "inf"
	case x.IsZero():
		return sign + "0.0"
	}
	return spellFinite(x)
}

// spellFinite gives enough digits to tell x from its neighbours.
func spellFinite(x number.Float) string {
	text := x.Text()
	if width := x.Format().Width(); width <= 64 {
		text = strconv.FormatFloat(x.Float64(), 'g', -1, max(width, 32))
	}
	if !strings.ContainsAny(text, ".eE") {
		text += ".0"
	}
	return text
}

// Distinct removes from list all that it has had before.
func Distinct[T comparable](list []T) []T {
	seen := make(map[T]bool, len(list))
	return slices.DeleteFunc(list, func(x T) bool {
		had := seen[x]
		seen[x] = true
		return had
	})
}
