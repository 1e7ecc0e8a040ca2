package api

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/libm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

func (b bindings) bindLanguage() {
	b.in("pdl", methods{
		"as alias":    first,
		"fail":        do1(func(_ *Run, message string) { run.Failf("%s", message) }),
		"floatOfBits": fn1(func(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) }),
		"bitsOfFloat": fn1(func(x float64) uint64 { return uint64(math.Float32bits(float32(x))) }),
		"signOf":      fn1(math.Signbit),
		"math":        with4(computeMath),
		"nameOf":      fn1((*check.Type).String),
		"checkIndex":  do2(func(_ *Run, i, size uint64) { checkIndex(i, size) }),
	})
	b["llvm::LogicalResult::succeeded"], b["std::forward"] = first, first
}

func checkIndex[N int | uint64](i, size N) N {
	if uint64(i) >= uint64(size) {
		run.Failf("index %d is out of range for a size of %d", int64(i), size)
	}
	return i
}

// computeMath is a function of <cmath>, with the last bit that glibc gives.
func computeMath(_ *Run, name string, isFloat bool, x, y float64) float64 {
	format := number.F64
	if isFloat {
		format = number.F32
	}
	switch name {
	case "fabs":
		return math.Abs(x)
	case "ceil":
		return math.Ceil(x)
	case "floor":
		return math.Floor(x)
	case "rint", "nearbyint":
		return math.RoundToEven(x)
	case "fmod":
		return math.Mod(x, y)
	case "copysign":
		return math.Copysign(x, y)
	case "ldexp":
		return math.Ldexp(x, int(y))
	}
	a := number.NewFloat(format, x)
	if binary := map[string]func(x, y number.Float) number.Float{
		"pow": libm.Pow, "atan2": libm.Atan2, "fmin": number.Float.MinNum, "fmax": number.Float.MaxNum,
	}[name]; binary != nil {
		return binary(a, number.NewFloat(format, y)).Float64()
	}
	return map[string]func(number.Float) number.Float{
		"sqrt": libm.Sqrt, "exp": libm.Exp, "exp2": libm.Exp2, "expm1": libm.Expm1, "erf": libm.Erf, "erfc": libm.Erfc,
		"log": libm.Log, "log2": libm.Log2, "log10": libm.Log10, "log1p": libm.Log1p, "trunc": libm.Trunc, "round": libm.Round,
		"sin": libm.Sin, "cos": libm.Cos, "tan": libm.Tan, "asin": libm.Asin, "acos": libm.Acos, "atan": libm.Atan,
		"sinh": libm.Sinh, "cosh": libm.Cosh, "tanh": libm.Tanh, "asinh": libm.Asinh, "acosh": libm.Acosh, "atanh": libm.Atanh,
	}[name](a).Float64()
}
