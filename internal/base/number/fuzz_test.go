package number

import (
	"fmt"
	"strconv"
	"testing"
)

// The exact reader of decimals must agree with strconv on the formats that both have.
func FuzzParseFloat(f *testing.F) {
	f.Add(uint64(1), uint64(5), int16(-3))
	f.Add(uint64(16777217), uint64(0), int16(0)) // a tie in f32
	f.Add(uint64(2), uint64(4703282292062328), int16(-324))
	f.Fuzz(func(t *testing.T, whole, fraction uint64, exponent int16) {
		literal := fmt.Sprintf("%d.%de%d", whole, fraction, exponent)
		for size, format := range map[int]Format{32: F32, 64: F64} {
			want, _ := strconv.ParseFloat(literal, size) // out of range, it is infinite
			if got, _ := ParseFloat(format, literal); got.Float64() != want {
				t.Errorf("%s : f%d is %v, want %v", literal, size, got.Float64(), want)
			}
			if got := parseDecimal(literal).nearest(format).Float64(); got != want {
				t.Errorf("%s : f%d is %v without shortcuts, want %v", literal, size, got, want)
			}
		}
	})
}
