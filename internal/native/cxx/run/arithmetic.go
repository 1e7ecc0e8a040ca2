package run

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// A Number says how a cell holds an arithmetic type. A bool has one bit.
type Number struct {
	Bits          uint8
	Signed, Float bool
}

// Wrap returns the low bits of x as a cell holds them.
func (n Number) Wrap(x uint64) uint64 {
	unused := 64 - n.Bits
	if n.Signed {
		return uint64(int64(x<<unused) >> unused)
	}
	return x << unused >> unused
}

func (n Number) round(x float64) Cell {
	if n.Bits == 32 {
		return Double(float64(float32(x)))
	}
	return Double(x)
}

// Convert converts x from one arithmetic type to another.
func Convert(x Expr, from, to Number, pos scan.Pos) Expr {
	if from == to || !from.Float && !to.Float && from.Bits < to.Bits && (to.Signed || !from.Signed) {
		return x
	}
	return func(f *Frame) Cell { return convert(x(f), from, to, pos) }
}

func convert(c Cell, from, to Number, pos scan.Pos) Cell {
	switch {
	case to.Bits == 1:
		return Bool(c.N != 0 && (!from.Float || c.Double() != 0))
	case from.Float && to.Float:
		return to.round(c.Double())
	case from.Float:
		whole, limit := math.Trunc(c.Double()), math.Ldexp(1, int(to.Bits))
		if to.Signed && -limit/2 <= whole && whole < limit/2 {
			return Int(int64(whole))
		} else if !to.Signed && 0 <= whole && whole < limit {
			return Cell{N: uint64(whole)}
		}
		failAt(pos, "%v does not fit an integer of %d bits", c.Double(), to.Bits)
	case to.Float && to.Bits == 32 && from.Signed: // by way of a double it would round twice
		return Double(float64(float32(c.Int())))
	case to.Float && to.Bits == 32:
		return Double(float64(float32(c.N)))
	case to.Float && from.Signed:
		return Double(float64(c.Int()))
	case to.Float:
		return Double(float64(c.N))
	}
	return Cell{N: to.Wrap(c.N)}
}

// An Operator computes with two values.
type Operator func(x, y Cell) Cell

// Apply evaluates x and y, and gives op of them.
func Apply(op Operator, x, y Expr) Expr {
	return func(f *Frame) Cell {
		left := x(f)
		return op(left, y(f))
	}
}

// Arithmetic returns a binary operator on a promoted type, or nil if the type has none such.
func Arithmetic(op string, n Number, pos scan.Pos) Operator {
	switch op {
	case "==", "!=", "<", "<=", ">", ">=":
		return comparison(op, n)
	case "&":
		return bitwise(n, func(x, y Cell) Cell { return Cell{N: x.N & y.N} })
	case "|":
		return bitwise(n, func(x, y Cell) Cell { return Cell{N: x.N | y.N} })
	case "^":
		return bitwise(n, func(x, y Cell) Cell { return Cell{N: x.N ^ y.N} })
	case "<<", ">>":
		return bitwise(n, shift(op == "<<", n, pos))
	}
	switch {
	case n.Float:
		return floating(op, n)
	case n.Signed:
		return signed(op, n, pos)
	}
	return unsigned(op, n, pos)
}

func bitwise(n Number, op Operator) Operator {
	if n.Float {
		return nil
	}
	return op
}

func shift(left bool, n Number, pos scan.Pos) Operator {
	return func(x, y Cell) Cell {
		switch {
		case y.N >= uint64(n.Bits):
			failAt(pos, "a shift by %d is out of range", y.Int())
		case left:
			return Cell{N: n.Wrap(x.N << y.N)}
		case n.Signed:
			return Int(x.Int() >> y.N)
		}
		return Cell{N: x.N >> y.N}
	}
}

func comparison(op string, n Number) Operator {
	less, equal, greater := op[0] == '<' || op == "!=", op[len(op)-1] == '=' && op != "!=", op[0] == '>' || op == "!="
	switch {
	case n.Float:
		return func(x, y Cell) Cell {
			a, b := x.Double(), y.Double()
			return Bool(less && a < b || equal && a == b || greater && a > b || less && greater && a != b)
		}
	case n.Signed:
		return func(x, y Cell) Cell {
			return Bool(less && x.Int() < y.Int() || equal && x.N == y.N || greater && x.Int() > y.Int())
		}
	}
	return func(x, y Cell) Cell { return Bool(less && x.N < y.N || equal && x.N == y.N || greater && x.N > y.N) }
}

func floating(op string, n Number) Operator {
	switch op {
	case "+":
		return func(x, y Cell) Cell { return n.round(x.Double() + y.Double()) }
	case "-":
		return func(x, y Cell) Cell { return n.round(x.Double() - y.Double()) }
	case "*":
		return func(x, y Cell) Cell { return n.round(x.Double() * y.Double()) }
	case "/":
		return func(x, y Cell) Cell { return n.round(x.Double() / y.Double()) }
	}
	return nil
}

func signed(op string, n Number, pos scan.Pos) Operator {
	checked := func(compute func(x, y int64) (int64, bool)) Operator {
		return func(x, y Cell) Cell {
			result, ok := compute(x.Int(), y.Int())
			if !ok || n.Wrap(uint64(result)) != uint64(result) {
				failAt(pos, "%d %s %d overflows a signed integer of %d bits", x.Int(), op, y.Int(), n.Bits)
			}
			return Int(result)
		}
	}
	switch op {
	case "+":
		return checked(number.Add64)
	case "-":
		return checked(func(x, y int64) (int64, bool) { return x - y, (x-y < x) == (y > 0) })
	case "*":
		return checked(number.Mul64)
	case "/":
		return checked(func(x, y int64) (int64, bool) { return x / divisor(y, pos), x != math.MinInt64 || y != -1 })
	case "%":
		return checked(func(x, y int64) (int64, bool) { return x % divisor(y, pos), x != math.MinInt64 || y != -1 })
	}
	return nil
}

func unsigned(op string, n Number, pos scan.Pos) Operator {
	switch op {
	case "+":
		return func(x, y Cell) Cell { return Cell{N: n.Wrap(x.N + y.N)} }
	case "-":
		return func(x, y Cell) Cell { return Cell{N: n.Wrap(x.N - y.N)} }
	case "*":
		return func(x, y Cell) Cell { return Cell{N: n.Wrap(x.N * y.N)} }
	case "/":
		return func(x, y Cell) Cell { return Cell{N: x.N / divisor(y.N, pos)} }
	case "%":
		return func(x, y Cell) Cell { return Cell{N: x.N % divisor(y.N, pos)} }
	}
	return nil
}

func divisor[T int64 | uint64](y T, pos scan.Pos) T {
	if y == 0 {
		failAt(pos, "division by zero")
	}
	return y
}

// NegateFloat is -x, which 0 - x is not for a zero or a NaN.
func NegateFloat(x Expr) Expr { return func(f *Frame) Cell { return Cell{N: x(f).N ^ 1<<63} } }

// Not is !x, for a bool.
func Not(x Expr) Expr { return func(f *Frame) Cell { return Cell{N: x(f).N ^ 1} } }

// An Update is x op= y, whose op works in a type that may be wider than that of x.
type Update struct {
	Op           Operator
	Stored, Wide Number
	Pos          scan.Pos
}

func (u Update) apply(cell *Cell, y Cell) {
	if _, ok := cell.P.(unset); ok {
		failAt(u.Pos, "a variable is read before it is set")
	}
	if u.Stored == u.Wide {
		*cell = u.Op(*cell, y)
	} else {
		*cell = convert(u.Op(convert(*cell, u.Stored, u.Wide, u.Pos), y), u.Wide, u.Stored, u.Pos)
	}
}

// Place evaluates y, updates x, and finds that.
func (u Update) Place(x Place, y Expr) Place {
	find := x.finder()
	return found(func(f *Frame) *Cell {
		value := y(f)
		cell := find(f)
		u.apply(cell, value)
		return cell
	})
}

// Postfix updates x, and gives what it was.
func (u Update) Postfix(x Place, y Expr) Expr {
	find := x.finder()
	return func(f *Frame) Cell {
		cell := find(f)
		old := *cell
		u.apply(cell, y(f))
		return old
	}
}
