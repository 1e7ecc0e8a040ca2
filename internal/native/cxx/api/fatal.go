package api

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

// Insist runs work in an evaluation of its own. A fault in that is fatal: see [Abort].
func (l *Library) Insist(at source.Position, what, standIn string, work func(*Run)) {
	r := l.NewRun()
	defer r.Release()
	if err := r.try(work); err != nil {
		Abort(err, at, what, standIn)
	}
}

func (r *Run) try(work func(*Run)) (err error) {
	defer r.thread.Catch(&err)
	defer r.Nest()()
	work(r)
	return nil
}

const maxNesting = 500

// Nest counts a hook that is under way. Each has limits of its own, which would not end hooks that set each other off.
func (l *Library) Nest() (leave func()) {
	if l.nesting.Add(1) > maxNesting {
		l.nesting.Add(-1)
		run.Failf("hooks set each other off more than %d deep", maxNesting)
	}
	return func() { l.nesting.Add(-1) }
}

// Abort panics with a *source.Fatal for a fault in what was running, such as "the verifier of 'toy.add'", on
// the input at a position. standIn, which may be "", is the function of a script that would take its place.
func Abort(fault error, at source.Position, what, standIn string) {
	panic(&source.Fatal{Err: Blame(fault, at, what, standIn)})
}

// Blame returns the error with which [Abort] panics.
func Blame(fault error, at source.Position, what, standIn string) *source.Diagnostic {
	if strings.HasSuffix(fault.Error(), "'"+standIn+"'") && strings.Contains(fault.Error(), "can stand in") { // it says so already
		standIn = ""
	} else if standIn != "" {
		standIn = fmt.Sprintf("; a script can stand in, with a function '%s'", standIn)
	}
	d, isLocated := errors.AsType[*source.Diagnostic](fault)
	if !isLocated {
		return source.Errorf(at, "cannot run %s: %v%s", what, fault, standIn)
	}
	noted := *d // a trap gives the same each time
	noted.Notes = append([]*source.Diagnostic(nil), d.Notes...)
	return noted.Notef(at, "in %s%s", what, standIn)
}
