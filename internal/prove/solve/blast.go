package solve

import (
	"slices"

	"github.com/go-air/gini/logic"
	"github.com/go-air/gini/z"

	"github.com/pdl-opt/pdl-opt/internal/base/term"
)

// A word has a wire for each bit, the lowest first.
type word = []z.Lit

// A circuit computes terms with gates, of which it makes each only once.
type circuit struct {
	*logic.C
	words map[*term.Term]word
}

func wires(width int, wire func(i int) z.Lit) word {
	w := make(word, width)
	for i := range w {
		w[i] = wire(i)
	}
	return w
}

// blast returns the word of t, whose arguments have theirs.
func (c *circuit) blast(t *term.Term) word {
	var args [3]word
	for i, arg := range t.Args {
		args[i] = c.words[arg]
	}
	a, b := args[0], args[1]
	switch t.Op {
	case term.Const:
		return wires(t.Width, func(i int) z.Lit {
			if t.Value.Bit(i) {
				return c.T
			}
			return c.F
		})
	case term.Not:
		return not(a)
	case term.And:
		return wires(t.Width, func(i int) z.Lit { return c.And(a[i], b[i]) })
	case term.Or:
		return wires(t.Width, func(i int) z.Lit { return c.Or(a[i], b[i]) })
	case term.Xor:
		return wires(t.Width, func(i int) z.Lit { return c.Xor(a[i], b[i]) })
	case term.Add:
		return c.add(a, b, c.F)[:t.Width]
	case term.Sub:
		return c.add(a, not(b), c.T)[:t.Width]
	case term.Mul:
		return c.multiply(a, b)
	case term.UDiv:
		quotient, _ := c.divide(a, b)
		return quotient
	case term.URem:
		_, remainder := c.divide(a, b)
		return remainder
	case term.Shl:
		return reversed(c.shiftRight(reversed(a), b, c.F))
	case term.LShr:
		return c.shiftRight(a, b, c.F)
	case term.AShr:
		return c.shiftRight(a, b, a[len(a)-1])
	case term.Eq:
		return word{c.Ors(wires(len(a), func(i int) z.Lit { return c.Xor(a[i], b[i]) })...).Not()}
	case term.ULess:
		return word{c.add(a, not(b), c.T)[len(a)].Not()}
	case term.If:
		return c.choose(a[0], b, args[2])
	case term.Extract:
		return a[t.Low : t.Low+t.Width]
	case term.Concat:
		return slices.Concat(b, a)
	}
	return wires(t.Width, func(int) z.Lit { return c.Lit() }) // a variable, or a call
}

func not(a word) word { return wires(len(a), func(i int) z.Lit { return a[i].Not() }) }

func reversed(a word) word { return wires(len(a), func(i int) z.Lit { return a[len(a)-1-i] }) }

func (c *circuit) choose(condition z.Lit, a, b word) word {
	return wires(len(a), func(i int) z.Lit {
		if a[i] == b[i] {
			return a[i]
		}
		return c.Choice(condition, a[i], b[i])
	})
}

// add returns a + b + carry, with one more bit for the last carry.
func (c *circuit) add(a, b word, carry z.Lit) word {
	sum := make(word, 0, len(a)+1)
	for i := range a {
		both, either := c.And(a[i], b[i]), c.Or(a[i], b[i])
		sum = append(sum, c.Xor(c.And(either, both.Not()), carry))
		carry = c.Or(both, c.And(either, carry))
	}
	return append(sum, carry)
}

func (c *circuit) multiply(a, b word) word {
	product := slices.Repeat(word{c.F}, len(a))
	for shift, bit := range b {
		if bit != c.F {
			row := wires(len(a)-shift, func(i int) z.Lit { return c.And(a[i], bit) })
			copy(product[shift:], c.add(product[shift:], row, c.F))
		}
	}
	return product
}

// divide does long division. The remainder has no more bits than have been brought down.
func (c *circuit) divide(a, b word) (quotient, remainder word) {
	quotient = make(word, len(a))
	for i, bit := range slices.Backward(a) {
		remainder = slices.Concat(word{bit}, remainder)
		width := len(remainder)
		difference := c.add(remainder, not(b[:width]), c.T)
		quotient[i] = c.And(difference[width], c.Ors(reversed(b[width:])...).Not())
		remainder = c.choose(quotient[i], difference[:width], remainder)
	}
	return quotient, remainder
}

func (c *circuit) shiftRight(a, amount word, fill z.Lit) word {
	by := 1
	for _, bit := range amount {
		a = c.choose(bit, slices.Concat(a[by:], slices.Repeat(word{fill}, by)), a)
		by = min(2*by, len(a))
	}
	return a
}
