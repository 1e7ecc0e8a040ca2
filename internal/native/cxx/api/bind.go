package api

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

// bindings are the bodies of the prelude's functions, by their qualified names.
type bindings map[string]run.Native

// methods are the bindings of one class or namespace. A key may list several names.
type methods map[string]run.Native

func bindAll() bindings {
	b := make(bindings, 512)
	b.bindLanguage()
	b.bindContainers()
	b.bindText()
	b.bindNumbers()
	b.bindDynamic()
	b.bindTypes()
	b.bindAttributes()
	b.bindElements()
	b.bindStructure()
	b.bindBuilders()
	b.bindMapping()
	b.bindDiagnostics()
	b.bindDirectives()
	b.bindAsm()
	b.bindCounts()
	b.bindInterfaces()
	b.bindVerifiers()
	b.bindParts()
	b.bindPatterns()
	b.bindSupport()
	return b
}

// in adds methods to each of the scopes that a text lists.
func (b bindings) in(scopes string, all methods) {
	for scope := range strings.FieldsSeq(scopes) {
		for names, body := range all {
			for name := range strings.FieldsSeq(names) {
				b[scope+"::"+name] = body
			}
		}
	}
}

// These make natives of Go functions, whose parameters are those of C++ after any receiver.
// Those named with… also get the Run, and so do those named do…, which return nothing.

func fn1[A, R any](f func(A) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(decode[A](r, a[0], 0)))
	}
}

func fn2[A, B, R any](f func(A, B) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(decode[A](r, a[0], 0), decode[B](r, a[1], 1)))
	}
}

func fn3[A, B, C, R any](f func(A, B, C) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(decode[A](r, a[0], 0), decode[B](r, a[1], 1), decode[C](r, a[2], 2)))
	}
}

func with0[R any](f func(*Run) R) run.Native {
	return func(t *run.Thread, _ []cell) cell {
		r := RunOf(t)
		return Encode(r, f(r))
	}
}

func with1[A, R any](f func(*Run, A) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(r, decode[A](r, a[0], 0)))
	}
}

func with2[A, B, R any](f func(*Run, A, B) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1)))
	}
}

func with3[A, B, C, R any](f func(*Run, A, B, C) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1), decode[C](r, a[2], 2)))
	}
}

func with4[A, B, C, D, R any](f func(*Run, A, B, C, D) R) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		return Encode(r, f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1), decode[C](r, a[2], 2), decode[D](r, a[3], 3)))
	}
}

func do1[A any](f func(*Run, A)) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		f(r, decode[A](r, a[0], 0))
		return cell{}
	}
}

func do2[A, B any](f func(*Run, A, B)) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1))
		return cell{}
	}
}

func do3[A, B, C any](f func(*Run, A, B, C)) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1), decode[C](r, a[2], 2))
		return cell{}
	}
}

func do4[A, B, C, D any](f func(*Run, A, B, C, D)) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1), decode[C](r, a[2], 2), decode[D](r, a[3], 3))
		return cell{}
	}
}

func do5[A, B, C, D, E any](f func(*Run, A, B, C, D, E)) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		f(r, decode[A](r, a[0], 0), decode[B](r, a[1], 1), decode[C](r, a[2], 2), decode[D](r, a[3], 3), decode[E](r, a[4], 4))
		return cell{}
	}
}

// first gives its first argument.
func first(_ *run.Thread, a []cell) cell { return a[0] }

// is makes the classof of the handles that hold a T.
func is[T any]() run.Native { return where(func(T) bool { return true }) }

// where makes the classof of the handles that hold a T which accept accepts.
func where[T any](accept func(T) bool) run.Native {
	return func(_ *run.Thread, a []cell) cell {
		t, ok := a[0].P.(T)
		return run.Bool(ok && accept(t))
	}
}
