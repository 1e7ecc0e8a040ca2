package term

import "github.com/pdl-opt/pdl-opt/internal/base/number"

// knownBits returns the bits that are clear, and those that are set, whatever the variables are.
func (t *Term) knownBits() (zeros, ones number.Int) {
	a, b, none := t.Args[0], t.Args[len(t.Args)-1], number.NewInt(t.Width, 0)
	// between has the zeros of a value with at most so many bits, of which the lowest are clear.
	between := func(trailing, active int) number.Int {
		all := none.Not()
		return all.Shl(uint(trailing)).Not().Or(all.Shl(uint(active)))
	}
	switch t.Op {
	case Not:
		return a.ones, a.zeros
	case And:
		return a.zeros.Or(b.zeros), a.ones.And(b.ones)
	case Or:
		return a.zeros.And(b.zeros), a.ones.Or(b.ones)
	case Xor:
		return a.zeros.And(b.zeros).Or(a.ones.And(b.ones)), a.zeros.And(b.ones).Or(a.ones.And(b.zeros))
	case Add:
		return between(min(a.trailingZeros(), b.trailingZeros()), max(a.activeBits(), b.activeBits())+1), none
	case Sub:
		return between(min(a.trailingZeros(), b.trailingZeros()), t.Width), none
	case Mul:
		return between(a.trailingZeros()+b.trailingZeros(), a.activeBits()+b.activeBits()), none
	case UDiv:
		if !b.ones.IsZero() {
			return between(0, a.greatest().UDiv(b.ones).ActiveBits()), none
		}
	case URem:
		if !b.ones.IsZero() {
			return between(0, min(a.activeBits(), b.activeBits())), none
		}
	case Shl:
		return between(a.trailingZeros(), t.Width), none
	case LShr:
		return between(0, a.activeBits()), none
	case Eq:
		return bit(!a.zeros.And(b.ones).IsZero() || !a.ones.And(b.zeros).IsZero()), none
	case ULess:
		return bit(a.ones.UCmp(b.greatest()) >= 0), bit(a.greatest().UCmp(b.ones) < 0)
	case If:
		return t.Args[1].zeros.And(b.zeros), t.Args[1].ones.And(b.ones)
	case Extract:
		return t.apply([]number.Int{a.zeros}), t.apply([]number.Int{a.ones})
	case Concat:
		return join(a.zeros, b.zeros), join(a.ones, b.ones)
	}
	return none, none
}

// greatest bounds the unsigned value of t from above, as its ones do from below.
func (t *Term) greatest() number.Int { return t.zeros.Not() }

func (t *Term) activeBits() int    { return t.greatest().ActiveBits() }
func (t *Term) trailingZeros() int { return t.greatest().TrailingZeros() }
