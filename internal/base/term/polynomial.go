package term

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// Sums and products are kept multiplied out, so that the laws of a ring hold by
// construction. A SAT solver cannot find those even at 8 bits.

// Past these limits, a sum or a product counts as a variable would.
const (
	maxSummands = 32
	maxFactors  = 8
)

// A polynomial has its summands in the order of their monomials, and none that is 0.
type polynomial []summand

type summand struct {
	monomial    *Term // nil for 1
	coefficient number.Int
}

// rank orders summands, with the constant last.
func (s summand) rank() uint {
	if s.monomial == nil {
		return ^uint(0)
	}
	return uint(s.monomial.id)
}

func normalize(p polynomial) polynomial {
	slices.SortFunc(p, func(a, b summand) int { return cmp.Compare(a.rank(), b.rank()) })
	merged := p[:0]
	for _, s := range p {
		if last := len(merged) - 1; last >= 0 && merged[last].monomial == s.monomial {
			merged[last].coefficient = merged[last].coefficient.Add(s.coefficient)
		} else {
			merged = append(merged, s)
		}
	}
	return slices.DeleteFunc(merged, func(s summand) bool { return s.coefficient.IsZero() })
}

// plus appends scale * t to p, which is left to be normalized.
func (p polynomial) plus(t *Term, scale number.Int) polynomial {
	switch {
	case t.Op == Const:
		return append(p, summand{nil, scale.Mul(t.Value)})
	case t.Op == Not:
		return append(p, summand{nil, scale.Neg()}).plus(t.Args[0], scale.Neg())
	case t.sum == nil:
		return append(p, summand{t, scale})
	}
	for _, s := range t.sum {
		p = append(p, summand{s.monomial, s.coefficient.Mul(scale)})
	}
	return p
}

func polynomialOf(t *Term) polynomial { return polynomial(nil).plus(t, number.NewInt(t.Width, 1)) }

// sumOf returns the term for p, which it takes over.
func (b *Builder) sumOf(p polynomial, width int) *Term {
	p = normalize(p)
	if len(p) == 2 && p[1].monomial == nil && p[0].coefficient.IsAllOnes() && p[1].coefficient.IsAllOnes() {
		return b.node(Not, width, p[0].monomial)
	}
	total := b.Int(width, 0)
	for _, op := range [...]Op{Add, Sub} {
		for _, s := range p {
			c := s.coefficient
			if subtracts := c.Neg().PopCount() < c.PopCount(); subtracts != (op == Sub) {
				continue
			} else if subtracts {
				c = c.Neg()
			}
			part := b.Const(c)
			if s.monomial != nil && c.IsOne() {
				part = s.monomial
			} else if s.monomial != nil {
				part = b.node(Mul, width, s.monomial, part)
			}
			if op == Add && total.IsFalse() {
				total = part
			} else {
				total = b.node(op, width, total, part)
			}
		}
	}
	if len(p) <= maxSummands && total.Op != Const && !slices.ContainsFunc(p, func(s summand) bool { return s.monomial == total }) {
		total.sum = p
	}
	return total
}

// Add returns x + y.
func (b *Builder) Add(x, y *Term) *Term {
	if x.Width == 1 {
		return b.Xor(x, y)
	}
	return b.sumOf(polynomialOf(x).plus(y, number.NewInt(x.Width, 1)), x.Width)
}

// Sub returns x - y.
func (b *Builder) Sub(x, y *Term) *Term {
	if x.Width == 1 {
		return b.Xor(x, y)
	}
	return b.sumOf(polynomialOf(x).plus(y, number.AllOnes(x.Width)), x.Width)
}

// Neg returns -x.
func (b *Builder) Neg(x *Term) *Term { return b.Sub(b.Int(x.Width, 0), x) }

// Mul returns x * y.
func (b *Builder) Mul(x, y *Term) *Term {
	if x.Width == 1 {
		return b.And(x, y)
	}
	p, q := polynomialOf(x), polynomialOf(y)
	if len(p)*len(q) > maxSummands {
		x, y = ordered(x, y)
		return b.node(Mul, x.Width, x, y)
	}
	var product polynomial
	for _, s := range p {
		for _, t := range q {
			scale := s.coefficient.Mul(t.coefficient)
			if m := b.monomial(s.monomial, t.monomial); m == nil {
				product = append(product, summand{nil, scale})
			} else {
				product = product.plus(m, scale)
			}
		}
	}
	return b.sumOf(product, x.Width)
}

func factorsOf(t *Term) []*Term {
	if t.factors != nil {
		return t.factors
	}
	return []*Term{t}
}

// monomial returns the product of two, either of which may be nil for 1.
func (b *Builder) monomial(x, y *Term) *Term {
	if x == nil || y == nil {
		return cmp.Or(x, y)
	}
	factors := slices.Concat(factorsOf(x), factorsOf(y))
	if len(factors) > maxFactors {
		x, y = ordered(x, y)
		return b.node(Mul, x.Width, x, y)
	}
	slices.SortFunc(factors, func(a, b *Term) int { return cmp.Compare(a.id, b.id) })
	product := factors[0]
	for i := 1; i < len(factors) && product.Op != Const; i++ {
		product = b.node(Mul, x.Width, product, factors[i])
		if product.Op != Const {
			product.factors = factors[: i+1 : i+1]
		}
	}
	return product // known bits find no constant product but 0
}

// truncateSum returns the low bits of a sum as a narrower sum, or nil if that would not be simpler.
func (b *Builder) truncateSum(p polynomial, width int) *Term {
	total := b.Int(width, 0)
	for _, s := range p {
		part := b.Const(s.coefficient.Trunc(width))
		if s.monomial != nil {
			for _, factor := range factorsOf(s.monomial) {
				if factor.sum != nil || factor.factors != nil {
					return nil
				}
				part = b.Mul(part, b.Extract(factor, 0, width))
			}
		}
		total = b.Add(total, part)
	}
	return total
}

// constantDifference returns x - y, if that is the same for all values of the variables and is easy to see.
func (b *Builder) constantDifference(x, y *Term) (number.Int, bool) {
	var p polynomial
	for _, s := range normalize(polynomialOf(x).plus(y, number.AllOnes(x.Width))) {
		// u | v is u + v - (u & v), and u ^ v is u + v - 2 * (u & v).
		if m, c := s.monomial, s.coefficient; m != nil && (m.Op == Or || m.Op == Xor) {
			both := c.Neg()
			if m.Op == Xor {
				both = both.Add(both)
			}
			p = p.plus(m.Args[0], c).plus(m.Args[1], c).plus(b.And(m.Args[0], m.Args[1]), both)
		} else {
			p = append(p, s)
		}
	}
	if p = normalize(p); len(p) == 0 {
		return number.NewInt(x.Width, 0), true
	}
	return p[0].coefficient, p[0].monomial == nil
}

// UDiv returns x / y, unsigned, or all ones if y is 0.
func (b *Builder) UDiv(x, y *Term) *Term {
	if y.Op == Const && y.Value.IsPowerOfTwo() {
		return b.LShr(x, b.Int(x.Width, int64(y.Value.Log2())))
	}
	return b.node(UDiv, x.Width, x, y)
}

// URem returns x % y, unsigned, or x if y is 0.
func (b *Builder) URem(x, y *Term) *Term {
	switch {
	case y.Op == Const && y.Value.IsPowerOfTwo():
		return b.And(x, b.Const(y.Value.Neg().Not()))
	case x.greatest().UCmp(y.ones) < 0:
		return x
	case x == y:
		return b.Int(x.Width, 0)
	}
	return b.node(URem, x.Width, x, y)
}

// Abs returns the magnitude of the signed x.
func (b *Builder) Abs(x *Term) *Term { return b.If(b.Sign(x), b.Neg(x), x) }

// SDiv returns x / y, signed and rounded toward zero.
func (b *Builder) SDiv(x, y *Term) *Term {
	quotient := b.UDiv(b.Abs(x), b.Abs(y))
	return b.If(b.Xor(b.Sign(x), b.Sign(y)), b.Neg(quotient), quotient)
}

// SRem returns the remainder of SDiv.
func (b *Builder) SRem(x, y *Term) *Term {
	remainder := b.URem(b.Abs(x), b.Abs(y))
	return b.If(b.Sign(x), b.Neg(remainder), remainder)
}
