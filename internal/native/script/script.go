// Package script runs helpers that are written in Starlark. A script sees the
// table of package object, with C++'s :: and -> spelled as a dot, and <T> as [T].
package script

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// A Set is the scripts of one run. Once they are loaded, it is safe for concurrent use.
type Set struct {
	library *object.Library
	files   map[string]*source.File
	globals starlark.StringDict // of all files, but for those that start with _
	free    []*syntax.Ident     // that files use and do not define
	uses    map[*syntax.Ident]use
	prints  bool

	meanings sync.Map // what each dotted path has been found to name
}

// NewSet returns a set with no scripts.
func NewSet(library *object.Library) *Set {
	return &Set{library: library, files: map[string]*source.File{}, globals: starlark.StringDict{}, uses: map[*syntax.Ident]use{}}
}

// Load runs a file, and freezes what it defines. It sees what earlier files defined.
func (s *Set) Load(file *source.File) (err error) {
	if s.files[file.Name()] != nil || slices.ContainsFunc(slices.Collect(maps.Values(s.files)), file.Same) {
		return nil
	}
	s.files[file.Name()] = file
	tree, err := s.parse(file)
	if err != nil {
		return err
	}
	s.noteUses(tree)
	predeclared := s.instrument(tree)
	program, err := starlark.FileProgram(tree, func(name string) bool {
		return !starlark.Universe.Has(name) || is[*starlark.Builtin](starlark.Universe[name])
	})
	if err != nil {
		return s.diagnose(err)
	}
	defined := s.bindFreeNames(tree, predeclared)

	var globals starlark.StringDict
	func() {
		defer object.Catch(&err)
		globals, err = program.Init(threadOf(&object.Run{Library: s.library}), predeclared)
	}()
	if err != nil {
		return located(s.diagnose(err), file.Position(0))
	}
	f := freezer{marked: map[starlark.Value]bool{}}
	for _, name := range globals.Keys() {
		if err := f.freeze(globals[name]); err != nil {
			return located(err, s.position(defined[name]))
		}
		if s.globals.Has(name) {
			return source.Errorf(s.position(defined[name]), "'%s' is defined by an earlier script too", name)
		}
		if !strings.HasPrefix(name, "_") {
			s.globals[name] = globals[name]
		}
	}
	return nil
}

// bindFreeNames predeclares the names that a file uses and does not define. It returns where it defines the others.
func (s *Set) bindFreeNames(tree *syntax.File, predeclared starlark.StringDict) map[string]syntax.Position {
	defined := map[string]syntax.Position{}
	syntax.Walk(tree, func(n syntax.Node) bool {
		ident, ok := n.(*syntax.Ident)
		if !ok {
			return true
		}
		s.prints = s.prints || ident.Name == "print"
		constant, isConstant := s.library.Constant([]string{ident.Name}, "")
		switch binding, _ := ident.Binding.(*resolve.Binding); {
		case binding == nil:
		case binding.Scope == resolve.Global:
			defined[ident.Name] = binding.First.NamePos
		case binding.Scope != resolve.Predeclared || predeclared.Has(ident.Name):
		case starlark.Universe.Has(ident.Name):
			predeclared[ident.Name] = metered(starlark.Universe[ident.Name])
		case s.globals.Has(ident.Name):
			predeclared[ident.Name] = s.globals[ident.Name]
		case isConstant:
			predeclared[ident.Name] = s.toStarlark(constant)
		default: // it may be a dialect's, and dialects are loaded later
			predeclared[ident.Name] = &path{set: s, dotted: ident.Name}
			s.free = append(s.free, ident)
		}
		return true
	})
	return defined
}

// Prints reports whether any script names the function print.
func (s *Set) Prints() bool { return s.prints }

// Global returns what scripts have defined under a name.
func (s *Set) Global(name string) (o object.Object, ok bool) {
	if v, ok := s.globals[name]; ok {
		var err error
		defer object.Catch(&err) // a dictionary, say, is no object
		return s.fromStarlark(&object.Run{Library: s.library}, v, 0), true
	}
	return nil, false
}

// Function returns the function of a name, or nil.
func (s *Set) Function(name string) *Function {
	if f, ok := s.globals[name].(*starlark.Function); ok {
		return &Function{s, name, f}
	}
	return nil
}

// Functions yields all functions, in the order of their names.
func (s *Set) Functions() iter.Seq[*Function] {
	return func(yield func(*Function) bool) {
		for _, name := range slices.Sorted(maps.Keys(s.globals)) {
			if f := s.Function(name); f != nil && !yield(f) {
				return
			}
		}
	}
}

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
func (f *Function) WithImplicit(r *object.Run, args []object.Object) []object.Object {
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
func (f *Function) Call(r *object.Run, args []object.Object) object.Object {
	result, err := f.try(r, args)
	if err != nil {
		panic(&object.Fault{Err: err})
	}
	return result
}

func (f *Function) try(r *object.Run, args []object.Object) (_ object.Object, err error) {
	defer f.Locate(&err)
	defer object.Catch(&err)
	return f.set.call(r, f.function, args), nil
}

// Locate, when deferred, gives an error that has no position that of f.
func (f *Function) Locate(err *error) {
	if *err != nil {
		*err = located(*err, f.set.position(f.function.Position()))
	}
}

func located(err error, fallback source.Position) *source.Diagnostic {
	d := source.Diagnostics(err)[0]
	d.Pos = cmp.Or(d.Pos, fallback)
	return d
}

func (s *Set) call(r *object.Run, f starlark.Callable, args []object.Object) object.Object {
	values := make(starlark.Tuple, len(args))
	for i, arg := range args {
		values[i] = s.toStarlark(arg)
	}
	result, err := starlark.Call(threadOf(r), f, values, nil)
	if err != nil {
		panic(&object.Fault{Err: s.diagnose(err)})
	}
	return s.fromStarlark(r, result, 0)
}

// position returns a place in a script, whose column Starlark counts in characters.
func (s *Set) position(at syntax.Position) source.Position {
	file := s.files[at.Filename()]
	if file == nil {
		return source.Position{}
	}
	offset := 0
	for line := range strings.Lines(file.Text()) {
		if at.Line--; at.Line <= 0 {
			line = strings.TrimRight(line, "\r\n")
			for i := range line {
				if at.Col--; at.Col <= 0 {
					return file.Position(offset + i)
				}
			}
			return file.Position(offset + len(line))
		}
		offset += len(line)
	}
	return file.Position(offset)
}

// diagnose turns an error of Starlark's into diagnostics.
func (s *Set) diagnose(err error) error {
	if d, ok := errors.AsType[*source.Diagnostic](err); ok { // from a callback
		return d
	}
	if e, ok := errors.AsType[syntax.Error](err); ok {
		return s.syntaxError(e)
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		errs := make([]error, len(list))
		for i, e := range list {
			errs[i] = source.Errorf(s.position(e.Pos), "%s", e.Msg)
		}
		return errors.Join(errs...)
	}
	e, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return err
	}
	const mostNotes, longest = 5, 16 << 10
	d := &source.Diagnostic{Message: e.Msg}
	if len(d.Message) > longest {
		d.Message = strings.ToValidUTF8(d.Message[:longest], "") + " ..."
	}
	d.Message = reword(d.Message)
	for _, frame := range slices.Backward(e.CallStack) {
		switch {
		case s.files[frame.Pos.Filename()] == nil:
		case d.Pos == source.Position{}:
			d.Pos = s.position(frame.Pos)
		case len(d.Notes) < mostNotes:
			d.Notef(s.position(frame.Pos), "called from '%s'", frame.Name)
		}
	}
	return d
}
