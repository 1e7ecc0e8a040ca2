// Package api is what C++ and scripts may call: MLIR, LLVM and the standard library.
//
// The headers in prelude/ are its only description. A function that has a body there is
// interpreted; one that has none is bound, by its qualified name, in one of the bind_*.go files.
// A name that ends in _ is the prelude's own.
package api

import (
	"embed"
	"maps"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
	"github.com/pdl-opt/pdl-opt/ir"
)

//go:embed prelude
var prelude embed.FS

// headers lists the prelude in the order in which its files need each other's macros.
func headers() []string {
	return []string{
		"traits", "utility", "algorithm", "containers", "text", "numbers", "casting", "types",
		"attributes", "elements", "ir", "diagnostics", "builders", "matchers", "directives", "natives",
		"support", "utilities", "folding", "opinterfaces", "asm", "opasm", "signatures", "dialect", "counts", "interfaces",
		"controlflow", "verifiers", "parts", "patterns", "passes", "equivalence", "graphs",
	}
}

// A Library is the C++ of one context. It is safe for concurrent use once its fields are set.
type Library struct {
	Context  *ir.Context
	Program  *check.Program
	Dialects Dialects
	StandIns StandIns
	// Sources declares the files of a project that have all these names. It may be nil.
	Sources func(names ...string)
	// OnFirstCheck, if not nil, runs before any code is checked.
	OnFirstCheck func()
	// Report takes the diagnostics that code emits, unless its Run does.
	Report func(*ir.Diagnostic)
	// Log takes what code writes to llvm::errs().
	Log func(text string)
	// Cancel ends each evaluation with a fault.
	Cancel source.Cancel
	// Passes is nil until [Library.OpenPasses].
	Passes *Passes

	read       func() *reading
	isDeclared atomic.Bool // the prelude is
	natives    bindings
	macros     scan.Macros // those of the prelude itself; nil until that is declared
	runs       sync.Pool
	nesting    atomic.Int32 // see [Library.Nest]
}

// Dialects knows the C++ classes of ops, types and attributes. Each goes by a key such as
// "arith.addi", "!toy.ring" or "#toy.mode". ClassOf and MayHaveMethod need the program's lock.
type Dialects interface {
	// ClassOf returns a qualified name, or "".
	ClassOf(key string) string
	MayHaveMethod(name string) bool
	// IsLoaded reports whether the class of an op is written from a record, rather than from a built-in definition.
	IsLoaded(op string) bool
	// Entity returns the definition of a type or attribute, even while its dialect loads.
	Entity(key string) *ir.EntityDef
	Enum(class string) *ir.Enum
	// Initialize runs what a project has for setting up a dialect, unless that has been done.
	Initialize(r *Run, dialect string)
}

// StandIns are the functions and constants that scripts and Go supply.
type StandIns interface {
	Helper(name string) check.Helper
	Constant(name string) (run.Cell, bool)
}

type noStandIns struct{}

func (noStandIns) Helper(string) check.Helper       { return nil }
func (noStandIns) Constant(string) (run.Cell, bool) { return run.Cell{}, false }

// NewLibrary returns a library that has read nothing yet.
func NewLibrary(c *ir.Context) *Library {
	l := &Library{Context: c, StandIns: noStandIns{}, read: sync.OnceValue(readPrelude), Log: func(text string) { os.Stderr.WriteString(text) }}
	l.Report = func(d *ir.Diagnostic) { l.Log(d.Render(false)) }
	l.Program = check.NewProgram(host{l})
	return l
}

// Check runs work with the program's lock, once the prelude is declared. r may be nil.
func (l *Library) Check(r *Run, work func()) {
	var t *run.Thread
	if r != nil {
		t = &r.thread
	}
	l.Program.Locked(t, func() {
		if l.macros == nil {
			read := l.read()
			l.macros, l.natives = read.macros, read.natives
			l.Program.Declare(&check.Unit{Role: check.Library}, read.decls)
			if l.OnFirstCheck != nil {
				l.OnFirstCheck()
			}
			l.isDeclared.Store(true)
		}
		work()
	})
}

// A reading is the prelude before it is declared.
type reading struct {
	standard, macros scan.Macros
	decls            []syntax.Decl
	natives          bindings
}

func readPrelude() *reading {
	r := &reading{standard: scan.Macros{}, natives: bindAll()}
	scan.Preprocess(header("macros"), r.standard, nil)
	r.macros = maps.Clone(r.standard)
	for _, name := range headers() {
		r.decls = append(r.decls, syntax.File(scan.Preprocess(header(name), r.macros, nil))...)
	}
	return r
}

// ReadAhead has another core read the prelude, for a run that is about to need it.
func (l *Library) ReadAhead() { go l.read() }

func header(name string) *source.File {
	text, err := prelude.ReadFile(path.Join("prelude", name+".h"))
	if err != nil {
		return nil
	}
	return source.NewFile("<prelude>/"+name+".h", string(text))
}

// Macros returns those that a file of a project starts with.
func (l *Library) Macros() scan.Macros {
	return maps.Clone(l.read().standard)
}

// Extras returns what one of MLIR's dialects has in C++ besides its generated classes. It needs [Library.Check].
func (l *Library) Extras(dialect string) []syntax.Decl {
	if file := header("dialects/" + dialect); file != nil {
		return syntax.File(scan.Preprocess(file, maps.Clone(l.macros), nil))
	}
	return nil
}

// ExtrasDefine reports whether the [Library.Extras] of a dialect define a method, such as "AddOp::parse".
func ExtrasDefine(dialect, method string) bool {
	file := header("dialects/" + dialect)
	return file != nil && strings.Contains(file.Text(), " "+method+"(")
}

// host is a library as the checker sees it.
type host struct{ *Library }

func (h host) Native(qualified string) run.Native { return h.natives[qualified] }

func (h host) Load(names ...string) {
	if h.Sources != nil {
		h.Sources(names...)
	}
}

func (h host) Helper(name string) check.Helper { return h.StandIns.Helper(name) }

func (h host) Constant(name string) (run.Cell, bool) { return h.StandIns.Constant(name) }

func (h host) MayHaveMethod(name string) bool { return h.Dialects.MayHaveMethod(name) }

func (h host) NewThread() *run.Thread { return h.NewRun().Thread() }
