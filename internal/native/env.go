package native

import (
	"cmp"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/project"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/native/script"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Object is what an expression computes with. Callers may pass in nil, a
// bool, an int64, a float64, a string, an ir.Type, an ir.Attribute, an
// *ir.Value, an *ir.Operation, an *ir.Region, an *ir.Block, an ir.Location, or a
// slice of types, attributes, values or ops. They read results with [As].
type Object = object.Object

// An Env holds the classes and helpers that snippets may name.
type Env struct {
	// Classes takes the C++ classes of the dialects that are loaded from records.
	Classes *classes.Table

	library *api.Library
	scripts *script.Set
	natives call.Natives     // written in Go
	project *project.Project // may be nil

	sites    map[string]*project.Site // by the name of a file of rules
	compiled sync.Map                 // an *Expr for each cacheKey
}

// New returns an Env for the dialects of c. Snippets may call the natives as helpers.
func New(c *ir.Context, natives call.Natives) *Env {
	library := api.NewLibrary(c)
	e := &Env{Classes: classes.NewTable(library), library: library, scripts: script.NewSet(library), natives: natives}
	library.Dialects, library.StandIns = e.Classes, standIns{e}
	return e
}

// ReportTo says who takes the diagnostics that C++ emits.
func (e *Env) ReportTo(report func(*ir.Diagnostic)) { e.library.Report = report }

// LoadScript runs a Starlark file, whose functions become helpers and natives.
func (e *Env) LoadScript(file *source.File) error { return e.scripts.Load(file) }

// CheckScripts reports the names that scripts use and nothing defines. It must
// wait until all scripts are loaded and all dialects declared.
func (e *Env) CheckScripts() error { return e.scripts.Check() }

// ScriptsPrint reports whether any script names the function print.
func (e *Env) ScriptsPrint() bool { return e.scripts.Prints() }

// Natives returns those that New was given, and the functions of all scripts.
func (e *Env) Natives() call.Natives {
	all := e.natives.With(call.Natives{})
	for f := range e.scripts.Functions() {
		all.Constraints[f.Name()], all.Rewrites[f.Name()] = e.scriptNative(f), e.scriptNative(f)
	}
	return all
}

// ScriptNative returns the native that a script supplies for a name, which it may have had to respell.
func (e *Env) ScriptNative(name string) (_ call.Native, ok bool) {
	if f := e.helper(name); f != nil {
		return e.scriptNative(f), true
	}
	return call.Native{}, false
}

// Defines reports whether a script supplies a function of this name.
func (e *Env) Defines(name string) bool { return e.helper(name) != nil }

// helper returns the function that supplies a name, or nil.
func (e *Env) helper(name string) *script.Function {
	if e.scripts.IsEmpty() {
		return nil
	}
	return cmp.Or(e.scripts.Function(name), e.scripts.Function(FunctionName(name)))
}

// Store returns a parameter of a C++ type as an EntityDef holds it: a bool as
// an i1, an enum as an integer of its width, any other integer as an i64, a
// float or double as an f64, an APInt or APFloat at its own width, a string as a
// StringAttr, a type as a TypeAttr, a list as an ArrayAttr, and null as nil.
func (e *Env) Store(cppType string, o Object) (ir.Attribute, error) {
	if o == nil {
		return nil, nil
	}
	x, err := e.Compile(Snippet{Text: "::pdl::store(value)", Params: []Param{{Name: "value", Class: cppType, converts: true}}})
	if err == nil {
		o, err = x.Eval(o)
	}
	if err != nil {
		return nil, err
	}
	return As[ir.Attribute](o)
}
