package object

import (
	"cmp"
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Truth returns o as a condition.
func Truth(o Object) bool {
	switch o := o.(type) {
	case nil:
		return false
	case bool:
		return o
	case int32, uint32, int64, uint64:
		return bitsOf(o) != 0
	case float32, float64:
		return floatOf(o) != 0
	case number.Int: // what getValue gives for a BoolAttr of no known class
		return !o.IsZero()
	}
	return true
}

// A rank orders the arithmetic types: an operator works in the greater of its operands'.
type rank uint8

const (
	notArithmetic rank = iota
	int32Rank
	uint32Rank
	int64Rank
	uint64Rank
	floatRank
	doubleRank
)

func rankOf(o Object) rank {
	switch o.(type) {
	case bool, int32:
		return int32Rank
	case uint32:
		return uint32Rank
	case int64:
		return int64Rank
	case uint64:
		return uint64Rank
	case float32:
		return floatRank
	case float64:
		return doubleRank
	}
	return notArithmetic
}

func isInteger(o Object) bool { return rankOf(o) != notArithmetic && rankOf(o) < floatRank }

// bitsOf returns an arithmetic object as an integer.
func bitsOf(o Object) int64 {
	switch o := o.(type) {
	case bool:
		if o {
			return 1
		}
		return 0
	case int32:
		return int64(o)
	case uint32:
		return int64(o)
	case uint64:
		return int64(o)
	case float32:
		return bitsOf(float64(o))
	case float64:
		if !(math.MinInt64 <= o && o < math.MaxInt64) {
			Failf("%v does not fit an integer", o)
		}
		return int64(o)
	}
	return o.(int64)
}

func floatOf(o Object) float64 {
	switch o := o.(type) {
	case float32:
		return float64(o)
	case float64:
		return o
	case uint64:
		return float64(o)
	}
	return float64(bitsOf(o))
}

// narrow returns bits as an integer of rank k.
func (k rank) narrow(bits int64) Object {
	switch k {
	case int32Rank:
		return int32(bits)
	case uint32Rank:
		return uint32(bits)
	case uint64Rank:
		return uint64(bits)
	}
	return bits
}

// round returns v as a float of rank k.
func (k rank) round(v float64) Object {
	if k == floatRank {
		return float32(v)
	}
	return v
}

// float returns an operand as an operator of rank k sees it.
func (k rank) float(o Object) float64 { return floatOf(k.round(floatOf(o))) }

// Unary applies -, +, ~ or *.
func Unary(op string, x Object) Object {
	if op == "*" { // pointers and optionals are their contents
		if x == nil {
			Failf("null is dereferenced")
		}
		if i, ok := x.(Iterator); ok {
			return i.list.index(i.at)
		}
		return x
	}
	switch v := x.(type) {
	case number.Int:
		if op == "-" {
			return v.Neg()
		} else if op == "~" {
			return v.Not()
		}
	case number.Float:
		if op == "-" {
			return v.Neg()
		}
	case float32, float64:
		if op == "-" {
			return rankOf(x).round(-floatOf(x))
		} else if op == "+" {
			return v
		}
	case bool, int32, uint32, int64, uint64:
		bits := bitsOf(x)
		if op == "-" {
			bits = -bits
		} else if op == "~" {
			bits = ^bits
		}
		return rankOf(x).narrow(bits)
	}
	Failf("operator %s does not apply to %s", op, Describe(x))
	return nil
}

// Binary applies any operator of two operands but && and ||.
func (r *Run) Binary(op string, x, y Object) (result Object) {
	switch op {
	case "==":
		return r.Equal(x, y)
	case "!=":
		return !r.Equal(x, y)
	case ",":
		return y
	case "<", "<=", ">", ">=":
		order, ordered := compare(op, x, y)
		return ordered && (order < 0 && op[0] == '<' || order > 0 && op[0] == '>' || order == 0 && len(op) == 2)
	}
	switch a := x.(type) {
	case number.Int:
		result = apintBinary(op, a, y)
	case number.Float:
		result = apfloatBinary(op, a, y)
	case string:
		if b, ok := textOf(y); ok && op == "+" {
			r.Step(len(a) + len(b))
			result = a + b
		}
	case Iterator:
		if b, ok := y.(Iterator); ok && op == "-" {
			result = int64(a.at - b.at)
		} else if isInteger(y) && (op == "+" || op == "-") {
			result = Iterator{a.list, As[int](integerBinary(op, int64Rank, int64(a.at), bitsOf(y)))}
		}
	case ir.OpPrinter:
		if op == "<<" {
			result = r.print(a, y)
		}
	default:
		if b, ok := y.(number.Int); ok && isInteger(x) && op != "<<" {
			result = apintBinary(op, number.NewUint(b.Width(), uint64(bitsOf(x))), b)
		} else {
			result = arithmetic(op, x, y)
		}
	}
	if result == nil {
		mismatch(op, x, y)
	}
	return result
}

func mismatch(op string, x, y Object) {
	Failf("operator %s does not apply to %s and %s", op, Describe(x), Describe(y))
}

func arithmetic(op string, x, y Object) Object {
	k := max(rankOf(x), rankOf(y))
	switch {
	case min(rankOf(x), rankOf(y)) == notArithmetic:
	case k < floatRank && (op == "<<" || op == ">>"):
		return integerBinary(op, rankOf(x), bitsOf(x), bitsOf(y))
	case k < floatRank:
		return integerBinary(op, k, bitsOf(k.narrow(bitsOf(x))), bitsOf(k.narrow(bitsOf(y))))
	case op == "+":
		return k.round(k.float(x) + k.float(y))
	case op == "-":
		return k.round(k.float(x) - k.float(y))
	case op == "*":
		return k.round(k.float(x) * k.float(y))
	case op == "/":
		return k.round(k.float(x) / k.float(y))
	}
	return nil
}

func integerBinary(op string, k rank, a, b int64) Object {
	unsigned := k == uint64Rank // a uint32 fits in a and b as it is
	if b == 0 && (op == "/" || op == "%") {
		Failf("division by zero")
	}
	if (op == "<<" || op == ">>") && (b < 0 || b >= 64 || b >= 32 && k < int64Rank) {
		Failf("a shift by %d is out of range", b)
	}
	switch {
	case op == "+":
		a += b
	case op == "-":
		a -= b
	case op == "*":
		a *= b
	case op == "&":
		a &= b
	case op == "|":
		a |= b
	case op == "^":
		a ^= b
	case op == "<<":
		a <<= b
	case op == ">>" && unsigned:
		a = int64(uint64(a) >> b)
	case op == "/" && unsigned:
		a = int64(uint64(a) / uint64(b))
	case op == "%" && unsigned:
		a = int64(uint64(a) % uint64(b))
	case op == ">>":
		a >>= b
	case op == "/":
		a /= b
	case op == "%":
		a %= b
	default:
		return nil
	}
	return k.narrow(a)
}

func apintBinary(op string, a number.Int, y Object) Object {
	b, ok := y.(number.Int)
	switch {
	case !ok && !isInteger(y):
		return nil
	case op == "<<":
		return a.Shl(shiftAmount(y))
	case !ok:
		b = number.NewUint(a.Width(), uint64(bitsOf(y)))
	}
	sameWidth(a, b)
	switch op {
	case "&":
		return a.And(b)
	case "|":
		return a.Or(b)
	case "^":
		return a.Xor(b)
	}
	return ringBinary(op, a, b)
}

func apfloatBinary(op string, a number.Float, y Object) Object {
	b, ok := y.(number.Float)
	if !ok {
		return nil
	}
	if sameFormat(a, b); op == "/" {
		return a.Div(b)
	}
	return ringBinary(op, a, b)
}

// A ring is an APInt or an APFloat.
type ring[T any] interface {
	Add(T) T
	Sub(T) T
	Mul(T) T
}

func ringBinary[T ring[T]](op string, a, b T) Object {
	switch op {
	case "+":
		return a.Add(b)
	case "-":
		return a.Sub(b)
	case "*":
		return a.Mul(b)
	}
	return nil
}

// compare orders two objects. ordered is false if either is a NaN.
func compare(op string, x, y Object) (order int, ordered bool) {
	switch k := max(rankOf(x), rankOf(y)); {
	case min(rankOf(x), rankOf(y)) == notArithmetic:
	case k >= floatRank:
		a, b := k.float(x), k.float(y)
		return cmp.Compare(a, b), !math.IsNaN(a) && !math.IsNaN(b)
	case k == uint32Rank:
		return cmp.Compare(uint32(bitsOf(x)), uint32(bitsOf(y))), true
	case k == uint64Rank:
		return cmp.Compare(uint64(bitsOf(x)), uint64(bitsOf(y))), true
	default:
		return cmp.Compare(bitsOf(x), bitsOf(y)), true
	}
	switch a := x.(type) {
	case number.Float:
		if b, ok := y.(number.Float); ok {
			sameFormat(a, b)
			return int(a.Compare(b)) - int(number.Equal), a.Compare(b) != number.Unordered
		}
	case string:
		if b, ok := y.(string); ok {
			return cmp.Compare(a, b), true
		}
	}
	mismatch(op, x, y)
	return 0, false
}

// Equal is ==. Objects that C++ could not compare are a fault, not unequal.
func (r *Run) Equal(x, y Object) bool {
	if x == nil || y == nil {
		return x == nil && y == nil
	}
	equal, ok := r.equal(x, y)
	if !ok {
		if equal, ok = r.equal(y, x); !ok {
			mismatch("==", x, y)
		}
	}
	return equal
}

func (r *Run) equal(x, y Object) (equal, ok bool) {
	switch a := x.(type) {
	case bool, int32, uint32, int64, uint64, float32, float64:
		if rankOf(y) != notArithmetic {
			order, ordered := compare("==", x, y)
			return ordered && order == 0, true
		}
	case ir.Type:
		return x == y, is[ir.Type](y)
	case ir.Attribute:
		return x == y, is[ir.Attribute](y)
	case number.Int:
		if b, ok := y.(number.Int); ok {
			sameWidth(a, b)
			return a == b, true
		} else if isInteger(y) {
			return a.ActiveBits() <= 64 && a.Uint64() == uint64(bitsOf(y)), true
		}
	case number.Float:
		if is[number.Float](y) {
			order, ordered := compare("==", x, y)
			return ordered && order == 0, true
		}
	case string:
		b, ok := textOf(y)
		return a == b, ok
	case *ir.Value:
		if b, ok := valueFrom(r, y); ok {
			return x == b, true
		}
		return x == y, is[*ir.Value](y)
	case ir.Location:
		if b, ok := y.(ir.Location); ok {
			return r.Context.LocationAttr(a) == r.Context.LocationAttr(b), true
		}
	case Iterator:
		b, ok := y.(Iterator)
		return a.at == b.at, ok
	case *List:
		if b := r.AsList(y); b != nil {
			return r.equalLists(a, b), true
		}
	default:
		return x == y, x == y || builtins().classOf(x) == builtins().classOf(y)
	}
	return false, false
}

func (r *Run) equalLists(a, b *List) bool {
	if a.Len != b.Len {
		return false
	}
	for i, e := range r.All(a) {
		if !r.Equal(e, b.At(i)) {
			return false
		}
	}
	return true
}

// Index is x[i].
func (r *Run) Index(x, i Object) Object {
	l := r.AsList(x)
	if l == nil || !isInteger(i) {
		mismatch("[]", x, i)
	}
	return l.index(As[int](i))
}

// textOf returns what converts to a StringRef.
func textOf(o Object) (string, bool) {
	switch o := o.(type) {
	case string:
		return o, true
	case *ir.StringAttr:
		return o.Value, true
	case *ir.OpName:
		return o.String(), true
	}
	return "", false
}
