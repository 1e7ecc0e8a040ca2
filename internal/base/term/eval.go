package term

import "github.com/pdl-opt/pdl-opt/internal/base/number"

// A Model gives values to variables. One that it lacks is 0.
type Model map[*Term]number.Int

// Eval returns the value of t.
func (m Model) Eval(t *Term) number.Int {
	e := NewEvaluator(t)
	for v, slot := range e.slots {
		if value, ok := m[v]; ok {
			e.values[slot] = value
		}
	}
	return e.Run()
}

// An Evaluator computes one term again and again, as its variables change.
type Evaluator struct {
	steps  []step
	values []number.Int
	slots  map[*Term]int
}

type step struct {
	*Term
	result int
	args   [3]int
}

// NewEvaluator returns an evaluator of root, with all variables 0.
func NewEvaluator(root *Term) *Evaluator {
	order := PostOrder(root)
	e := &Evaluator{values: make([]number.Int, len(order)), slots: make(map[*Term]int, len(order))}
	for i, t := range order {
		e.slots[t], e.values[i] = i, t.ones
		if len(t.Args) > 0 {
			s := step{Term: t, result: i}
			for j, arg := range t.Args {
				s.args[j] = e.slots[arg]
			}
			e.steps = append(e.steps, s)
		}
	}
	return e
}

// Slot returns where the value of a variable is kept, or nil if the term does not depend on it.
func (e *Evaluator) Slot(v *Term) *number.Int {
	if i, ok := e.slots[v]; ok {
		return &e.values[i]
	}
	return nil
}

// Run returns the value of the term.
func (e *Evaluator) Run() number.Int {
	args := make([]number.Int, 3)
	for i := range e.steps {
		s := &e.steps[i]
		for j := range s.Args {
			args[j] = e.values[s.args[j]]
		}
		e.values[s.result] = s.apply(args[:len(s.Args)])
	}
	return e.values[len(e.values)-1]
}

// Cost estimates the time of one run, in operations on machine words.
func (e *Evaluator) Cost() int {
	cost := 1
	for _, s := range e.steps {
		if cost++; s.Op == Call {
			cost += 10
		}
		if width := max(s.Width, s.Args[0].Width); width > 64 {
			cost += 10 * (width / 64)
		}
	}
	return cost
}

// apply returns the result of t's operation on some arguments.
func (t *Term) apply(args []number.Int) number.Int {
	a := args[0]
	switch t.Op {
	case Not:
		return a.Not()
	case Extract:
		return a.LShr(uint(t.Low)).Trunc(t.Width)
	case Call:
		return t.Func.Eval(args)
	}
	switch b := args[1]; t.Op {
	case And:
		return a.And(b)
	case Or:
		return a.Or(b)
	case Xor:
		return a.Xor(b)
	case Add:
		return a.Add(b)
	case Sub:
		return a.Sub(b)
	case Mul:
		return a.Mul(b)
	case UDiv:
		if b.IsZero() {
			return b.Not()
		}
		return a.UDiv(b)
	case URem:
		if b.IsZero() {
			return a
		}
		return a.URem(b)
	case Shl:
		return a.Shl(b.ShiftAmount())
	case LShr:
		return a.LShr(b.ShiftAmount())
	case AShr:
		return a.AShr(b.ShiftAmount())
	case Eq:
		return bit(a == b)
	case ULess:
		return bit(a.UCmp(b) < 0)
	case Concat:
		return join(a, b)
	}
	if a.IsZero() {
		return args[2]
	}
	return args[1]
}

func join(high, low number.Int) number.Int {
	width := high.Width() + low.Width()
	return high.ZExt(width).Shl(uint(low.Width())).Or(low.ZExt(width))
}
