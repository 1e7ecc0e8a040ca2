package term

import "github.com/pdl-opt/pdl-opt/internal/base/number"

// ordered puts the operands of a commutative operation in one order, a constant last.
func ordered(x, y *Term) (*Term, *Term) {
	if x.Op == Const || y.Op != Const && y.id < x.id {
		return y, x
	}
	return x, y
}

func areComplements(x, y *Term) bool {
	return x.Op == Not && x.Args[0] == y || y.Op == Not && y.Args[0] == x
}

// has reports whether t is the binary operation op, with x for an operand.
func (t *Term) has(op Op, x *Term) bool { return t.Op == op && (t.Args[0] == x || t.Args[1] == x) }

// Not returns ^x.
func (b *Builder) Not(x *Term) *Term {
	switch {
	case x.Op == Not:
		return x.Args[0]
	case x.sum != nil:
		return b.Sub(b.Int(x.Width, -1), x)
	}
	return b.node(Not, x.Width, x)
}

// And returns the bits that all the terms have.
func (b *Builder) And(x *Term, others ...*Term) *Term {
	for _, y := range others {
		x = b.and(ordered(x, y))
	}
	return x
}

func (b *Builder) and(x, y *Term) *Term {
	switch {
	case x == y || x.zeros.Or(y.ones).IsAllOnes() || x.has(And, y) || y.has(Or, x):
		return x
	case y.zeros.Or(x.ones).IsAllOnes() || y.has(And, x) || x.has(Or, y):
		return y
	case areComplements(x, y):
		return b.Int(x.Width, 0)
	case y.Op == Const && x.Op == And && x.Args[1].Op == Const:
		return b.And(x.Args[0], b.And(x.Args[1], y))
	}
	return b.node(And, x.Width, x, y)
}

// Or returns the bits that any of the terms has.
func (b *Builder) Or(x *Term, others ...*Term) *Term {
	for _, y := range others {
		x = b.or(ordered(x, y))
	}
	return x
}

func (b *Builder) or(x, y *Term) *Term {
	switch {
	case x == y || x.ones.Or(y.zeros).IsAllOnes() || x.has(Or, y) || y.has(And, x):
		return x
	case y.ones.Or(x.zeros).IsAllOnes() || y.has(Or, x) || x.has(And, y):
		return y
	case areComplements(x, y):
		return b.Int(x.Width, -1)
	}
	return b.node(Or, x.Width, x, y)
}

// Xor returns x ^ y.
func (b *Builder) Xor(x, y *Term) *Term {
	switch x, y = ordered(x, y); {
	case x == y:
		return b.Int(x.Width, 0)
	case y.IsFalse():
		return x
	case y.IsTrue():
		return b.Not(x)
	case x.Op == Not:
		return b.Not(b.Xor(x.Args[0], y))
	case y.Op == Not:
		return b.Not(b.Xor(x, y.Args[0]))
	case y.Op == Const && x.Op == Xor && x.Args[1].Op == Const:
		return b.Xor(x.Args[0], b.Xor(x.Args[1], y))
	}
	for _, pair := range [...][2]*Term{{x, y}, {y, x}} {
		if outer, again := pair[0], pair[1]; outer.has(Xor, again) {
			if outer.Args[0] == again {
				return outer.Args[1]
			}
			return outer.Args[0]
		}
	}
	return b.node(Xor, x.Width, x, y)
}

// If returns x where the bit c is set, and y where it is not.
func (b *Builder) If(c, x, y *Term) *Term {
	switch {
	case c.IsTrue() || x == y:
		return x
	case c.IsFalse():
		return y
	case c.Op == Not:
		return b.If(c.Args[0], y, x)
	case x.Op == If && x.Args[0] == c:
		return b.If(c, x.Args[1], y)
	case y.Op == If && y.Args[0] == c:
		return b.If(c, x, y.Args[2])
	case x.Width == 1 && (x.Op == Const || y.Op == Const):
		return b.Or(b.And(c, x), b.And(b.Not(c), y))
	}
	return b.node(If, x.Width, c, x, y)
}

// Extract returns so many bits of x, from low on.
func (b *Builder) Extract(x *Term, low, width int) *Term {
	switch {
	case width == x.Width:
		return x
	case x.Op == Extract:
		return b.Extract(x.Args[0], x.Low+low, width)
	case x.Op == Not:
		return b.Not(b.Extract(x.Args[0], low, width))
	case x.Op == If && x.Args[1].Op == Const && x.Args[2].Op == Const:
		return b.If(x.Args[0], b.Extract(x.Args[1], low, width), b.Extract(x.Args[2], low, width))
	case x.Op == Concat:
		upper, lower := x.Args[0], x.Args[1]
		switch {
		case low >= lower.Width:
			return b.Extract(upper, low-lower.Width, width)
		case low+width <= lower.Width:
			return b.Extract(lower, low, width)
		}
		return b.Concat(b.Extract(upper, 0, low+width-lower.Width), b.Extract(lower, low, lower.Width-low))
	case low == 0 && (x.sum != nil || x.factors != nil):
		if narrow := b.truncateSum(polynomialOf(x), width); narrow != nil {
			return narrow
		}
	}
	return b.intern(key{op: Extract, width: width, low: low}, []*Term{x})
}

// Concat returns the bits of high above those of low.
func (b *Builder) Concat(high, low *Term) *Term {
	switch {
	case high.Op == Extract && low.Op == Extract && high.Args[0] == low.Args[0] && high.Low == low.Low+low.Width:
		return b.Extract(low.Args[0], low.Low, low.Width+high.Width)
	case high.Op == Const && low.Op == Concat && low.Args[0].Op == Const:
		return b.Concat(b.Concat(high, low.Args[0]), low.Args[1])
	}
	return b.node(Concat, high.Width+low.Width, high, low)
}

// Sign returns the top bit of x.
func (b *Builder) Sign(x *Term) *Term { return b.Extract(x, x.Width-1, 1) }

// ZExt returns x extended with zeros, or truncated, to a width.
func (b *Builder) ZExt(x *Term, width int) *Term {
	if width <= x.Width {
		return b.Extract(x, 0, width)
	}
	return b.Concat(b.Int(width-x.Width, 0), x)
}

// SExt returns x extended with its sign, or truncated, to a width.
func (b *Builder) SExt(x *Term, width int) *Term {
	if width <= x.Width {
		return b.Extract(x, 0, width)
	}
	return b.Concat(b.If(b.Sign(x), b.Int(width-x.Width, -1), b.Int(width-x.Width, 0)), x)
}

// Shl returns x << n, which is 0 from the width on.
func (b *Builder) Shl(x, n *Term) *Term {
	if n.Op == Const {
		return b.Mul(x, b.Const(number.NewInt(x.Width, 1).Shl(n.Value.ShiftAmount())))
	}
	return b.node(Shl, x.Width, x, n)
}

// LShr returns x >> n, filled with zeros.
func (b *Builder) LShr(x, n *Term) *Term {
	if n.Op != Const {
		return b.node(LShr, x.Width, x, n)
	}
	if by := int(n.Value.ShiftAmount()); by < x.Width {
		return b.ZExt(b.Extract(x, by, x.Width-by), x.Width)
	}
	return b.Int(x.Width, 0)
}

// AShr returns x >> n, filled with the sign.
func (b *Builder) AShr(x, n *Term) *Term {
	if n.Op != Const {
		return b.node(AShr, x.Width, x, n)
	}
	by := min(int(n.Value.ShiftAmount()), x.Width-1)
	return b.SExt(b.Extract(x, by, x.Width-by), x.Width)
}

// Eq returns x == y.
func (b *Builder) Eq(x, y *Term) *Term {
	switch x, y = ordered(x, y); {
	case x == y:
		return b.Bool(true)
	case x.Width == 1:
		return b.Not(b.Xor(x, y))
	case x.Op == Concat && (y.Op == Const || y.Op == Concat && y.Args[1].Width == x.Args[1].Width):
		high, low := x.Args[0], x.Args[1]
		return b.And(b.Eq(high, b.Extract(y, low.Width, high.Width)), b.Eq(low, b.Extract(y, 0, low.Width)))
	}
	if difference, ok := b.constantDifference(x, y); ok {
		return b.Bool(difference.IsZero())
	}
	return b.node(Eq, 1, x, y)
}

// Ne returns x != y.
func (b *Builder) Ne(x, y *Term) *Term { return b.Not(b.Eq(x, y)) }

// IsZero returns x == 0.
func (b *Builder) IsZero(x *Term) *Term { return b.Eq(x, b.Int(x.Width, 0)) }

// ULess returns x < y, unsigned.
func (b *Builder) ULess(x, y *Term) *Term {
	if x == y {
		return b.Bool(false)
	}
	return b.node(ULess, 1, x, y)
}

// SLess returns x < y, signed.
func (b *Builder) SLess(x, y *Term) *Term {
	if y.IsFalse() {
		return b.Sign(x)
	}
	sign := b.Const(number.MinSigned(x.Width))
	return b.ULess(b.Xor(x, sign), b.Xor(y, sign))
}
