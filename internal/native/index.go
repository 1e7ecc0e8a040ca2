package native

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// CancelOn makes scripts and C++ end with a fault once c is closed.
func (e *Env) CancelOn(c source.Cancel) { e.library.Cancel = c }

// IndexScript fills in the cross-reference of a Starlark file.
func (e *Env) IndexScript(file *source.File, index *xref.Index) { e.scripts.Index(file, index) }

// ScriptNames returns the names of the API that a script may write after some dotted names, or after none.
func (e *Env) ScriptNames(scope ...string) []string { return e.scripts.Names(scope...) }

// Locate returns where a native or a helper is written: in a script, or else in a project's C++.
func (e *Env) Locate(name string) []source.Position {
	if f := e.helper(name); f != nil {
		return []source.Position{f.Position()}
	}
	if e.project == nil {
		return nil
	}
	if places := e.project.LocateNative(name); places != nil {
		return places
	}
	return e.project.Locate(name)
}
