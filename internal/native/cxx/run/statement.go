package run

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// A Flow says what runs after a statement.
type Flow uint8

// The flows.
const (
	Next Flow = iota
	Break
	Continue
	Returned
)

// A Stmt is a statement. nil is one that does nothing.
type Stmt func(*Frame) Flow

// A cleanup is a destructor that is due at the end of a scope.
type cleanup struct {
	object     *Cell
	destructor *Func
}

// Scoped runs x, and then the destructors of the objects that it has made.
func Scoped[T any, F ~func(*Frame) T](x F) F {
	if x == nil {
		return nil
	}
	return func(f *Frame) T {
		height := len(f.cleanups)
		result := x(f)
		for len(f.cleanups) > height {
			last := f.cleanups[len(f.cleanups)-1]
			f.cleanups = f.cleanups[:len(f.cleanups)-1]
			f.Call(last.destructor, Cell{P: last.object})
		}
		return result
	}
}

// Do evaluates x, and drops its value.
func Do(x Expr) Stmt {
	return func(f *Frame) Flow {
		x(f)
		return Next
	}
}

// Reach finds p, for the effects of that.
func Reach(p Place) Stmt { return Do(Refer(p)) }

// Jump is break, continue, or a return of nothing.
func Jump(flow Flow) Stmt { return func(*Frame) Flow { return flow } }

// Return returns x.
func Return(x Expr) Stmt {
	return func(f *Frame) Flow {
		f.result = x(f)
		return Returned
	}
}

// Trap stands for code that could not be checked.
func Trap(err error, pos scan.Pos) Stmt { return func(*Frame) Flow { panic(&Fault{err, pos}) } }

// Sequence runs statements until one jumps.
func Sequence(stmts ...Stmt) Stmt {
	switch stmts = slices.DeleteFunc(stmts, func(s Stmt) bool { return s == nil }); len(stmts) {
	case 0:
		return nil
	case 1:
		return stmts[0]
	case 2:
		first, second := stmts[0], stmts[1]
		return func(f *Frame) Flow {
			if flow := first(f); flow != Next {
				return flow
			}
			return second(f)
		}
	}
	kept := slices.Clone(stmts)
	return func(f *Frame) Flow { return runAll(f, kept) }
}

// orNothing returns s in a form that can be called.
func (s Stmt) orNothing() Stmt {
	if s == nil {
		return func(*Frame) Flow { return Next }
	}
	return s
}

// If runs yes if test holds, and else no.
func If(test Expr, yes, no Stmt) Stmt {
	yes = yes.orNothing()
	return func(f *Frame) Flow {
		if test(f).N != 0 {
			return yes(f)
		} else if no == nil {
			return Next
		}
		return no(f)
	}
}

func runAll(f *Frame, stmts []Stmt) Flow {
	for _, s := range stmts {
		if flow := s(f); flow != Next {
			return flow
		}
	}
	return Next
}

// Loop runs body and then step while test holds. With testsLast, the first turn needs no test.
func Loop(test Expr, body, step Stmt, testsLast bool, pos scan.Pos) Stmt {
	body, step = body.orNothing(), step.orNothing()
	return func(f *Frame) Flow {
		for more := testsLast || test(f).N != 0; more; more = test(f).N != 0 {
			if f.steps++; f.steps > f.granted {
				f.grant(1, pos)
			}
			switch body(f) {
			case Break:
				return Next
			case Returned:
				return Returned
			}
			step(f)
		}
		return Next
	}
}

// Switch runs stmts from the index that cases has for x, or else from fallback.
func Switch(x Expr, cases map[uint64]int, fallback int, stmts []Stmt) Stmt {
	for i, s := range stmts {
		stmts[i] = s.orNothing()
	}
	return func(f *Frame) Flow {
		start, ok := cases[x(f).N]
		if !ok {
			start = fallback
		}
		if flow := runAll(f, stmts[start:]); flow != Break {
			return flow
		}
		return Next
	}
}
