package drr

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A body is what a generated native does. Any of its arguments may be null.
type body = func(*call.Call) (ok bool, err error)

// NativeOf returns a native with no signature to check, since only generated patterns call it.
func NativeOf(run func(*call.Call) (bool, error)) call.Native {
	return call.Native{Run: run, Nullable: true, Check: func(_, _ []call.Kind) error { return nil }}
}

// A registry names the generated natives. Rules that need the same one get the
// same name, so that the matcher can share its calls.
type registry struct {
	made  map[string]call.Native
	byKey map[string]definition
	taken map[string]int // for each name in use, how many natives wanted it
}

// A definition is a native, or if that could not be made, what it lacks.
type definition struct {
	name    string
	missing []native.Missing
}

// newRegistry returns a registry that keeps clear of the names of the user's natives.
func newRegistry(supplied call.Natives) *registry {
	g := &registry{made: map[string]call.Native{}, byKey: map[string]definition{}, taken: map[string]int{}}
	for _, table := range []map[string]call.Native{supplied.Constraints, supplied.Rewrites} {
		for name := range table {
			g.taken[name] = 1
		}
	}
	return g
}

// define returns the name, which starts with hint, of the native that key
// describes in full. It calls build if that native is new.
func (r *translation) define(hint, key string, build func() (body, error)) string {
	g := r.natives
	d, known := g.byKey[key]
	if !known {
		for d.name = hint; g.taken[d.name] > 0; g.taken[hint]++ {
			d.name = fmt.Sprintf("%s (%d)", hint, g.taken[hint]+1)
		}
		g.taken[d.name] = 1
		run, err := build()
		if lacks, ok := errors.AsType[*native.UnsupportedError](err); ok {
			d.missing = lacks.Missing
		} else if err != nil {
			d.missing = []native.Missing{{Reason: fmt.Sprintf("in '%s': %v", hint, err)}}
		} else {
			g.made[d.name] = NativeOf(run)
		}
		g.byKey[key] = d
	}
	r.lack(d.missing...)
	return d.name
}

// lack notes what keeps the rule from being run.
func (r *translation) lack(missing ...native.Missing) {
	r.missing = native.AppendMissing(r.missing, missing...)
}

// builtin returns the name of the native that does run, which name must describe in full.
func (r *translation) builtin(name string, run body) string {
	return r.define("drr."+name, name, func() (body, error) { return run, nil })
}

// unsupported says why the pattern of a rule cannot be run.
func (r *translation) unsupported(pattern *ir.Operation) native.Unsupported {
	what := cmp.Or(r.ruleName(), "this rule")
	err := r.record.Errorf("cannot evaluate the C++ of %s: %v", what, &native.UnsupportedError{Missing: r.missing})
	return native.Unsupported{Pattern: pattern, Err: err, Missing: r.missing}
}
