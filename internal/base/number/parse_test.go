package number

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

// The bits are those that gcc gives the same literals, or follow from being just past a tie.
func TestParseFloat(t *testing.T) {
	for _, test := range []struct {
		format        Format
		literal, want string
	}{
		{F32, "1.00000005960464477539062500001", "3F800001"}, // as an f64 it is a tie
		{F32, "1.000000059604644775390625", "3F800000"},
		{F32, "1.000000059604644775390625" + strings.Repeat("0", 2*maxTieDigits) + "1", "3F800001"},
		{F16, "1.000488281250000000001", "3C01"},
		{F80, "0.1", "3FFBCCCCCCCCCCCCCCCD"},
		{F80, "1.0e+400", "452FDA763FC8CB9FF9E6"},
		{F128, "0.1", "3FFB999999999999999999999999999A"},
		{F128, "1.0E-4965", "2"},
		{F128, "1.0e99999999999999999999", "7FFF0000000000000000000000000000"},
		{F128, "1.0e-99999999999999999999", "0"},
		{F128, "00.00e9", "0"},
		{F128, "25.", "40039000000000000000000000000000"},
	} {
		x, _ := ParseFloat(test.format, test.literal)
		if got := strings.ToUpper(x.Bits().Big(false).Text(16)); got != test.want {
			t.Errorf("%.40s : %v has the bits %s, want %s", test.literal, test.format, got, test.want)
		}
	}
}

func TestPrintedFloatsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for f := range NumFormats {
		for range 1000 {
			bits := new(big.Int).Lsh(new(big.Int).SetUint64(random.Uint64()), 64)
			x := FloatFromBits(f, IntFromBig(f.Width(), bits.Or(bits, new(big.Int).SetUint64(random.Uint64())))).Abs()
			if text, hex := x.Append(nil); !hex {
				if again, _ := ParseFloat(f, string(text)); again != x {
					t.Fatalf("%s : %v reads back as %v", text, f, again)
				}
			}
		}
	}
}
