package run

import "github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"

// A Flow says what runs after a statement.
type Flow uint8

// The flows.
const (
	Next Flow = iota
	Break
	Continue
	Returned
)

// A Stmt is a statement.
type Stmt func(*Frame) Flow

// A cleanup is a destructor that is due at the end of a scope.
type cleanup struct {
	object     *Cell
	destructor *Func
}

// Scoped runs x, and then the destructors of the objects that it has made.
func Scoped[T any, F ~func(*Frame) T](x F) F {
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
func Do[T any, F ~func(*Frame) T](x F) Stmt {
	return func(f *Frame) Flow {
		x(f)
		return Next
	}
}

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
	if len(stmts) == 1 {
		return stmts[0]
	}
	return func(f *Frame) Flow { return runAll(f, stmts) }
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
