package number

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

var testWidths = []int{1, 2, 7, 8, 32, 33, 63, 64, 65, 72, 127, 128, 200}

// randomInt favours the values near zero and near powers of two.
func randomInt(r *rand.Rand, width int) Int {
	v := new(big.Int)
	if r.IntN(2) == 0 {
		v.Lsh(big.NewInt(r.Int64N(2)), uint(choose(r.IntN(2) == 0, width-1, r.IntN(width))))
		v.Add(v, big.NewInt(r.Int64N(3)-1))
	} else {
		for i := range r.IntN(width + 1) {
			v.SetBit(v, i, r.UintN(2))
		}
	}
	if r.IntN(2) == 0 {
		v.Neg(v)
	}
	return IntFromBig(width, v)
}

// forRandomPairs calls check with seeded operands of every test width.
func forRandomPairs(check func(x, y Int)) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, width := range testWidths {
		for range 300 {
			check(randomInt(r, width), randomInt(r, width))
		}
	}
}

func TestIntOverflow(t *testing.T) {
	tests := []struct {
		name   string
		signed bool
		op     func(x, y Int) (Int, bool)
		exact  func(z, x, y *big.Int) *big.Int
	}{
		{"uadd", false, Int.UAddOverflow, (*big.Int).Add},
		{"sadd", true, Int.SAddOverflow, (*big.Int).Add},
		{"usub", false, Int.USubOverflow, (*big.Int).Sub},
		{"ssub", true, Int.SSubOverflow, (*big.Int).Sub},
		{"umul", false, Int.UMulOverflow, (*big.Int).Mul},
		{"smul", true, Int.SMulOverflow, (*big.Int).Mul},
		{"sdiv", true, Int.SDivOverflow, (*big.Int).Quo},
	}
	for _, test := range tests {
		forRandomPairs(func(x, y Int) {
			if test.name == "sdiv" && y.IsZero() {
				return
			}
			exact := test.exact(new(big.Int), x.Big(test.signed), y.Big(test.signed))
			want := IntFromBig(x.Width(), exact)
			wantOverflow := want.Big(test.signed).Cmp(exact) != 0
			if got, overflow := test.op(x, y); got != want || overflow != wantOverflow {
				t.Errorf("i%d: %s %v, %v = %v, %v, want %v, %v", x.Width(), test.name, x, y, got, overflow, want, wantOverflow)
			}
		})
	}
}

func TestIntSignedAndUnsigned(t *testing.T) {
	for _, signed := range []bool{false, true} {
		forRandomPairs(func(x, y Int) {
			w, a, b := x.Width(), x.Big(signed), y.Big(signed)
			n := uint(y.Uint64() % uint64(w+2))
			product, shifted := new(big.Int).Mul(a, b), new(big.Int).Lsh(a, n)
			extend := choose(signed, x.SExt, x.ZExt)
			for name, ok := range map[string]bool{
				"compare":  choose(signed, x.SCmp, x.UCmp)(y) == a.Cmp(b),
				"high":     choose(signed, x.SMulHigh, x.UMulHigh)(y) == IntFromBig(w, product.Rsh(product, uint(w))),
				"right":    choose(signed, x.AShr, x.LShr)(n) == IntFromBig(w, new(big.Int).Rsh(a, n)),
				"left":     x.Shl(n) == IntFromBig(w, shifted),
				"extend":   extend(w+int(n)).Big(signed).Cmp(a) == 0,
				"truncate": extend(w/2) == IntFromBig(w/2, a) && extend(w+70).Trunc(w) == x,
				"decimal":  string(x.Append(nil, signed)) == a.String(),
			} {
				if !ok {
					t.Errorf("i%d, signed %v: %s is wrong for %v, %v", w, signed, name, x, y)
				}
			}
		})
	}
}

// TestIntBits checks the queries against the number's binary digits.
func TestIntBits(t *testing.T) {
	forRandomPairs(func(x, _ Int) {
		w, digits := x.Width(), x.Big(false).Text(2)
		digits = strings.Repeat("0", w-len(digits)) + digits
		active, ones := len(strings.TrimLeft(digits, "0")), strings.Count(digits, "1")
		encoded := x.AppendBytes(nil)
		for name, ok := range map[string]bool{
			"PopCount":        x.PopCount() == ones,
			"LeadingZeros":    x.LeadingZeros() == w-active,
			"TrailingZeros":   x.TrailingZeros() == w-len(strings.TrimRight(digits, "0")),
			"SignificantBits": x.SignificantBits() == len(strings.TrimLeft(digits, digits[:1]))+1,
			"Log2":            x.Log2() == active-1,
			"IsAllOnes":       x.IsAllOnes() == (ones == w) && x.IsAllOnes() == (x == AllOnes(w)),
			"IsOne":           x.IsOne() == (active == 1),
			"IsPositive":      x.IsPositive() == (digits[0] == '0' && ones > 0),
			"IsMinSigned":     x.IsMinSigned() == (digits[0] == '1' && ones == 1) && x.IsMinSigned() == (x == MinSigned(w)),
			"IsMaxSigned":     x.IsMaxSigned() == (digits[0] == '0' && ones == w-1) && x.IsMaxSigned() == (x == MaxSigned(w)),
			"Abs":             x.Abs().Big(false).CmpAbs(x.Big(true)) == 0,
			"Limited":         x.Limited(255) == choose(active > 8, 255, x.Uint64()),
			"bytes":           len(encoded) == (w+7)/8 && IntFromBytes(w, string(encoded)+"\xff") == x,
		} {
			if !ok {
				t.Errorf("%s is wrong for %s", name, digits)
			}
		}
	})
}

func TestIntEncoding(t *testing.T) {
	tests := []struct {
		x                       Int
		signed, unsigned, bytes string
	}{
		{NewInt(0, -1), "0", "0", ""},
		{MinSigned(0).SExt(8), "0", "0", "\x00"},
		{IntFromBig(0, big.NewInt(-5)), "0", "0", ""},
		{NewInt(1, 1), "-1", "1", "\x01"},
		{NewInt(12, -2), "-2", "4094", "\xfe\x0f"},
		{NewUint(8, 0x180), "-128", "128", "\x80"},
		{NewUint(65, 1<<63), "9223372036854775808", "9223372036854775808", "\x00\x00\x00\x00\x00\x00\x00\x80\x00"},
		{NewInt(73, -2), "-2", "9444732965739290427390", "\xfe\xff\xff\xff\xff\xff\xff\xff\xff\x01"},
	}
	for _, test := range tests {
		x := test.x
		got := [...]string{x.String(), string(x.Append(nil, false)), string(x.AppendBytes(nil))}
		if want := [...]string{test.signed, test.unsigned, test.bytes}; got != want {
			t.Errorf("i%d: got %q, want %q", x.Width(), got, want)
		}
	}
}
