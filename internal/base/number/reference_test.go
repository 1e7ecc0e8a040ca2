package number

import (
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// TestReference asks the questions in testdata, where each line reads
// "operation format operands = answer" and the answers are those of LLVM 22.
func TestReference(t *testing.T) {
	for _, name := range []string{"apfloat.txt", "print.txt", "fold.txt"} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			text, want, _ := strings.Cut(strings.TrimSpace(line), " = ")
			q := question{t, strings.Fields(text)}
			if got := q.answer(); got != want {
				t.Errorf("%s = %s, want %s", text, got, want)
			}
		}
	}
}

// question is the unread words of a line of testdata.
type question struct {
	t     *testing.T
	words []string
}

var binaryOps = map[string]func(x, y Float) Float{
	"add": Float.Add, "sub": Float.Sub, "mul": Float.Mul, "div": Float.Div,
	"mod": Float.Mod, "copysign": Float.CopySign,
	"minimum": Float.Minimum, "maximum": Float.Maximum, "minnum": Float.MinNum, "maxnum": Float.MaxNum,
}

var integerOps = map[string]func(x, y Int) Int{
	"addi": Int.Add, "subi": Int.Sub, "muli": Int.Mul, "andi": Int.And, "ori": Int.Or, "xori": Int.Xor,
	"divui": Int.UDiv, "divsi": Int.SDiv, "remui": Int.URem, "remsi": Int.SRem,
	"ceildivui": Int.UCeilDiv, "ceildivsi": Int.SCeilDiv, "floordivsi": Int.SFloorDiv,
	"minui": Int.UMin, "maxui": Int.UMax, "minsi": Int.SMin, "maxsi": Int.SMax,
	"shli":  func(x, y Int) Int { return x.Shl(y.ShiftAmount()) },
	"shrui": func(x, y Int) Int { return x.LShr(y.ShiftAmount()) },
	"shrsi": func(x, y Int) Int { return x.AShr(y.ShiftAmount()) },
}

func (q *question) answer() string {
	op := q.word()
	if integerOp, ok := integerOps[op]; ok {
		width := q.number()
		return fmt.Sprintf("%X", integerOp(IntFromBig(width, q.hex()), IntFromBig(width, q.hex())).Big(false))
	}
	f := q.format()
	switch op {
	case "sitofp", "uitofp":
		x, _ := FloatFromInt(f, IntFromBig(q.number(), q.hex()), op == "sitofp", NearestEven)
		return hexOf(x)
	case "constants":
		negative := q.flag()
		text := strconv.Itoa(f.Width())
		for _, constant := range []func(Format, bool) Float{Zero, Largest, Smallest, SmallestNormal, Inf, NaN}[:choose(f.HasNaN(), 6, 4)] {
			text += " " + hexOf(constant(f, negative))
		}
		return text
	case "literal":
		v, _ := strconv.ParseFloat(q.word(), 64) // out of range is infinity, as in MLIR
		return NewFloat(f, v).String()
	case "fromint":
		v := q.hex()
		return withStatus(FloatFromInt(f, IntFromBig(q.number(), v), q.flag(), q.mode()))
	}
	x := q.float(f)
	switch op {
	case "print":
		return x.String()
	case "class":
		var text string
		for _, is := range []bool{x.IsNegative(), x.IsZero(), x.IsDenormal(), x.IsNormal(), x.IsInteger(), x.IsInf(), x.IsNaN(), x.IsSignaling()} {
			text += choose(is, "1", "0")
		}
		return text
	case "neg":
		return hexOf(x.Neg())
	case "abs":
		return hexOf(x.Abs())
	case "round":
		return withStatus(x.RoundToIntegral(q.mode()))
	case "convert":
		return withStatus(x.Convert(q.format(), q.mode()))
	case "toint":
		n, status := x.ToInt(q.number(), q.flag(), q.mode())
		return fmt.Sprintf("%X %d", n.Big(false), status)
	case "extf", "truncf":
		y, status := x.Convert(q.format(), NearestEven)
		return choose(status == 0, hexOf(y), "unfolded")
	case "fptosi", "fptoui":
		n, status := x.ToInt(q.number(), op == "fptosi", TowardZero)
		return choose(status.Has(Invalid), "unfolded", fmt.Sprintf("%X", n.Big(false)))
	case "compare":
		return fmt.Sprint(x.Compare(q.float(f)))
	}
	return hexOf(binaryOps[op](x, q.float(f)))
}

func (q *question) word() string {
	w := q.words[0]
	q.words = q.words[1:]
	return w
}

func (q *question) format() Format {
	name := q.word()
	f, ok := LookupFormat(name)
	if !ok || f.String() != name {
		q.t.Fatalf("LookupFormat(%q) = %v, %v", name, f, ok)
	}
	return f
}

func (q *question) integer(base int) *big.Int {
	text := q.word()
	v, ok := new(big.Int).SetString(text, base)
	if !ok {
		q.t.Fatalf("%q is not a number in base %d", text, base)
	}
	return v
}

func (q *question) hex() *big.Int        { return q.integer(16) }
func (q *question) number() int          { return int(q.integer(10).Int64()) }
func (q *question) flag() bool           { return q.number() != 0 }
func (q *question) mode() RoundingMode   { return RoundingMode(q.number()) }
func (q *question) float(f Format) Float { return FloatFromBits(f, IntFromBig(f.Width(), q.hex())) }

func hexOf(x Float) string { return fmt.Sprintf("%X", x.Bits().Big(false)) }

func withStatus(x Float, status Status) string { return fmt.Sprintf("%s %d", hexOf(x), status) }
