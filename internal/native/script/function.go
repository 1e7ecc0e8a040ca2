package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// A Function is one that a script defines.
type Function struct {
	set      *Set
	name     string
	function *starlark.Function
}

// Name returns the name under which scripts have f.
func (f *Function) Name() string { return f.name }

// implicit returns how many of f's first parameters ask for the builder or the location by their names.
func (f *Function) implicit() (n int) {
	for _, names := range [][]string{{"builder", "rewriter"}, {"loc"}} {
		if n < f.function.NumParams() {
			if name, _ := f.function.Param(n); slices.Contains(names, name) {
				n++
			}
		}
	}
	return n
}

// WithImplicit returns args after the builder and the location, if f asks for them.
func (f *Function) WithImplicit(r *api.Run, args []object.Object) []object.Object {
	var implicit []object.Object
	for i := range f.implicit() {
		if name, _ := f.function.Param(i); name == "loc" {
			implicit = append(implicit, r.Loc)
		} else {
			implicit = append(implicit, object.Builder{})
		}
	}
	return append(implicit, args...)
}

// Check reports whether f can be called with n arguments.
func (f *Function) Check(n int) error { return f.check(n, 0) }

// CheckImplicit is Check for a call through WithImplicit.
func (f *Function) CheckImplicit(n int) error { return f.check(n, f.implicit()) }

func (f *Function) check(n, implicit int) error {
	most := f.function.NumParams() - f.function.NumKwonlyParams()
	if f.function.HasVarargs() {
		most--
	}
	if f.function.HasKwargs() {
		most--
	}
	least := most
	for least > 0 && f.function.ParamDefault(least-1) != nil {
		least--
	}
	least, most = max(0, least-implicit), most-implicit
	if n < least || n > most && !f.function.HasVarargs() {
		return fmt.Errorf("'%s' (%s) takes %s, but is given %d", f.name, f.set.position(f.function.Position()), source.Counted(min(max(n, least), most), "argument"), n)
	}
	return nil
}

// Call calls f. An error in it is a fault.
func (f *Function) Call(r *api.Run, args []object.Object) object.Object {
	result, err := f.try(r, args)
	if err != nil {
		panic(&run.Fault{Err: err})
	}
	return result
}

func (f *Function) try(r *api.Run, args []object.Object) (_ object.Object, err error) {
	defer f.Locate(&err)
	defer r.Thread().Catch(&err)
	return f.set.call(r, f.function, args), nil
}

// Locate, when deferred, gives an error that has no position that of f.
func (f *Function) Locate(err *error) {
	if *err != nil {
		*err = located(*err, f.set.position(f.function.Position()))
	}
}

func (s *Set) call(r *api.Run, f starlark.Callable, args []object.Object) object.Object {
	values := make(starlark.Tuple, len(args))
	for i, arg := range args {
		values[i] = s.toStarlark(arg)
	}
	result, err := starlark.Call(threadOf(r), f, values, nil)
	if err != nil {
		panic(&run.Fault{Err: s.diagnose(err)})
	}
	return s.fromStarlark(result, 0)
}

// Position returns where f is named in its definition.
func (f *Function) Position() source.Position {
	at := f.set.position(f.function.Position())
	if at.File == nil {
		return at
	}
	line, _ := at.File.Line(at.Line)
	if rest, ok := strings.CutPrefix(line[at.Column-1:], "def"); ok {
		return at.File.Range(at.Offset()+len(line[at.Column-1:])-len(strings.TrimLeft(rest, " \t")), len(f.function.Name()))
	}
	return at
}
