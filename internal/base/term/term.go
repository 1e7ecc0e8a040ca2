// Package term has word-level terms: bit-vectors of any width, in which a truth
// value is one bit. The meanings of ops are written in them.
//
// A [Builder] makes each term once, so equal terms are one pointer, and simplifies
// as it goes: it folds constants, keeps sums and products in a normal form, and
// tracks the bits that are known. An [Evaluator] computes terms, and [WriteSMT]
// spells a question about them in SMT-LIB.
package term

import "github.com/pdl-opt/pdl-opt/internal/base/number"

// An Op is the operation of a term. Each is total, as in SMT-LIB.
type Op uint8

// The operations. Arguments have the width of the result, unless it says otherwise.
const (
	Const   Op = iota // Value
	Var               // any value
	Not               // ^a
	And               // a & b
	Or                // a | b
	Xor               // a ^ b
	Add               // a + b
	Sub               // a - b
	Mul               // a * b
	UDiv              // a / b, or all ones if b is 0
	URem              // a % b, or a if b is 0
	Shl               // a << b
	LShr              // a >> b, filled with zeros
	AShr              // a >> b, filled with the sign
	Eq                // a == b, as one bit
	ULess             // a < b, as one bit
	If                // b if the bit a is set, and else c
	Extract           // the bits of a from Low on
	Concat            // a above b
	Call              // Func of the arguments
)

// A Term is immutable. Its fields are for reading only.
type Term struct {
	Op    Op
	Width int // at least 1
	Args  []*Term
	Value number.Int // of a Const
	Low   int        // of an Extract
	Func  *Func      // of a Call

	id          int        // greater than those of its arguments
	zeros, ones number.Int // the bits that are known
	sum         polynomial // if it was made from one
	factors     []*Term    // if it was made as a monomial
}

// A Func is a function that is computed, but not reasoned about. A solver
// knows only that it gives equal results for equal arguments.
type Func struct {
	Name  string // tells it from all others
	Width int
	Eval  func(args []number.Int) number.Int
	// SMT, if not nil, spells what holds of the result and the arguments in SMT-LIB's theory of floats.
	SMT func(result string, args []string) string
}

// IsTrue reports whether t is the constant with all bits set.
func (t *Term) IsTrue() bool { return t.Op == Const && t.Value.IsAllOnes() }

// IsFalse reports whether t is the constant 0.
func (t *Term) IsFalse() bool { return t.Op == Const && t.Value.IsZero() }

// A Builder makes terms, which must not be mixed with those of another. It
// belongs to one goroutine. The zero Builder is ready for use.
type Builder struct {
	terms     map[key]*Term
	constants map[number.Int]*Term
	funcs     map[string]*Func
	count     int
}

type key struct {
	op         Op
	width, low int
	args       [3]*Term
	fn         *Func
}

// Len returns how many terms b has made.
func (b *Builder) Len() int { return b.count }

func (b *Builder) number(t *Term) *Term {
	t.id = b.count
	b.count++
	return t
}

// Const returns a constant.
func (b *Builder) Const(v number.Int) *Term {
	t := b.constants[v]
	if t == nil {
		if b.constants == nil {
			b.constants = map[number.Int]*Term{}
		}
		t = b.number(&Term{Op: Const, Width: v.Width(), Value: v, zeros: v.Not(), ones: v})
		b.constants[v] = t
	}
	return t
}

// Int returns a constant of a width.
func (b *Builder) Int(width int, v int64) *Term { return b.Const(number.NewInt(width, v)) }

// Bool returns a truth value.
func (b *Builder) Bool(v bool) *Term { return b.Const(bit(v)) }

// Var returns a new variable.
func (b *Builder) Var(width int) *Term {
	none := number.NewInt(width, 0)
	return b.number(&Term{Op: Var, Width: width, zeros: none, ones: none})
}

// Call applies a function to at most three arguments.
func (b *Builder) Call(f Func, args ...*Term) *Term {
	if b.funcs[f.Name] == nil {
		if b.funcs == nil {
			b.funcs = map[string]*Func{}
		}
		b.funcs[f.Name] = new(f)
	}
	return b.intern(key{op: Call, width: f.Width, fn: b.funcs[f.Name]}, args)
}

// node returns a term as it is given, unless its value is known.
func (b *Builder) node(op Op, width int, args ...*Term) *Term {
	return b.intern(key{op: op, width: width}, args)
}

func (b *Builder) intern(k key, args []*Term) *Term {
	var values [3]number.Int
	isConstant := true
	for i, arg := range args {
		k.args[i], values[i], isConstant = arg, arg.Value, isConstant && arg.Op == Const
	}
	if t := b.terms[k]; t != nil {
		return t
	}
	t := &Term{Op: k.op, Width: k.width, Low: k.low, Func: k.fn}
	if isConstant {
		return b.Const(t.apply(values[:len(args)]))
	}
	t.Args = append(t.Args, args...)
	if t.zeros, t.ones = t.knownBits(); t.zeros.Or(t.ones).IsAllOnes() {
		return b.Const(t.ones)
	}
	if b.terms == nil {
		b.terms = map[key]*Term{}
	}
	b.terms[k] = b.number(t)
	return t
}

// PostOrder returns the terms that some roots are made of, each after its arguments.
func PostOrder(roots ...*Term) (order []*Term) {
	seen := map[*Term]bool{}
	var visit func(*Term)
	visit = func(t *Term) {
		if seen[t] {
			return
		}
		seen[t] = true
		for _, arg := range t.Args {
			visit(arg)
		}
		order = append(order, t)
	}
	for _, root := range roots {
		visit(root)
	}
	return order
}

func bit(v bool) number.Int {
	if v {
		return number.NewUint(1, 1)
	}
	return number.NewUint(1, 0)
}
