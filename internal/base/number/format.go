package number

// Format is a binary floating-point format.
type Format uint8

// The formats of MLIR's builtin float types.
const (
	F16 Format = iota
	BF16
	TF32
	F32
	F64
	F80
	F128
	F8E5M2
	F8E4M3
	F8E4M3FN
	F8E5M2FNUZ
	F8E4M3FNUZ
	F8E4M3B11FNUZ
	F8E3M4
	F8E8M0FNU
	F6E2M3FN
	F6E3M2FN
	F4E2M1FN
	NumFormats
)

// specials says which encodings of a format are not finite numbers.
type specials uint8

const (
	ieee         specials = iota // the top exponent holds the infinities and the NaNs
	nanAllOnes                   // no infinity; the largest magnitude is NaN
	nanMinusZero                 // no infinity; what would be -0 is NaN
	finiteOnly
)

// layout describes a format. Its bits are, from the top: a sign (unless the
// width leaves no room), the biased exponent, and the fraction.
type layout struct {
	name      string
	width     int
	expBits   int
	fracBits  int // equals precision in f80, which stores the integer bit
	precision int // bits of the significand, with the integer bit
	minExp    int // exponent of the smallest normal number
	maxExp    int // exponent of the largest number
	specials  specials
}

var layouts = [NumFormats]layout{
	F16:           {"f16", 16, 5, 10, 11, -14, 15, ieee},
	BF16:          {"bf16", 16, 8, 7, 8, -126, 127, ieee},
	TF32:          {"tf32", 19, 8, 10, 11, -126, 127, ieee},
	F32:           {"f32", 32, 8, 23, 24, -126, 127, ieee},
	F64:           {"f64", 64, 11, 52, 53, -1022, 1023, ieee},
	F80:           {"f80", 80, 15, 64, 64, -16382, 16383, ieee},
	F128:          {"f128", 128, 15, 112, 113, -16382, 16383, ieee},
	F8E5M2:        {"f8E5M2", 8, 5, 2, 3, -14, 15, ieee},
	F8E4M3:        {"f8E4M3", 8, 4, 3, 4, -6, 7, ieee},
	F8E4M3FN:      {"f8E4M3FN", 8, 4, 3, 4, -6, 8, nanAllOnes},
	F8E5M2FNUZ:    {"f8E5M2FNUZ", 8, 5, 2, 3, -15, 15, nanMinusZero},
	F8E4M3FNUZ:    {"f8E4M3FNUZ", 8, 4, 3, 4, -7, 7, nanMinusZero},
	F8E4M3B11FNUZ: {"f8E4M3B11FNUZ", 8, 4, 3, 4, -10, 4, nanMinusZero},
	F8E3M4:        {"f8E3M4", 8, 3, 4, 5, -2, 3, ieee},
	F8E8M0FNU:     {"f8E8M0FNU", 8, 8, 0, 1, -127, 127, nanAllOnes},
	F6E2M3FN:      {"f6E2M3FN", 6, 2, 3, 4, 0, 2, finiteOnly},
	F6E3M2FN:      {"f6E3M2FN", 6, 3, 2, 3, -2, 4, finiteOnly},
	F4E2M1FN:      {"f4E2M1FN", 4, 2, 1, 2, 0, 2, finiteOnly},
}

// LookupFormat returns the format of an MLIR type name such as "bf16".
func LookupFormat(name string) (Format, bool) {
	for f := range NumFormats {
		if layouts[f].name == name {
			return f, true
		}
	}
	return 0, false
}

// String returns the name of the MLIR type.
func (f Format) String() string { return layouts[f].name }

// Width returns the number of bits in a value.
func (f Format) Width() int { return layouts[f].width }

// Precision returns the number of bits in a significand, with its integer bit.
func (f Format) Precision() int { return layouts[f].precision }

// MinExponent returns the exponent of the smallest normal number.
func (f Format) MinExponent() int { return layouts[f].minExp }

// MaxExponent returns the exponent of the largest finite number.
func (f Format) MaxExponent() int { return layouts[f].maxExp }

// HasInf reports whether the format has infinities.
func (f Format) HasInf() bool { return layouts[f].specials == ieee }

// HasNaN reports whether the format has a NaN.
func (f Format) HasNaN() bool { return layouts[f].specials != finiteOnly }

// HasZero reports whether the format has zero, and with it denormal numbers.
func (f Format) HasZero() bool { return layouts[f].fracBits > 0 }

// HasSign reports whether the format has negative numbers.
func (f Format) HasSign() bool { return f.signBit() < f.Width() }

// HasNegZero reports whether the format tells -0 from +0.
func (f Format) HasNegZero() bool { return f.HasZero() && layouts[f].specials != nanMinusZero }

// signBit returns the position of the sign, which is past the width if the format has none.
func (f Format) signBit() int { return layouts[f].expBits + layouts[f].fracBits }

// bias returns what is added to an exponent to store it.
func (f Format) bias() int { return choose(f.HasZero(), 1, 0) - f.MinExponent() }

// topExponent returns the exponent field with every bit set.
func (f Format) topExponent() int { return 1<<layouts[f].expBits - 1 }
