// Package library is the one way from files of patterns to a driver: it loads
// them, compiles them once, and adds those that an input holds.
package library

import (
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/native/test"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Library is a set of patterns, compiled. It is immutable, so goroutines may share it.
type Library struct {
	*origin
	sets       []*rule.Set
	program    *vm.Program // nil if there are no sets
	goPatterns []ir.Pattern
}

// An origin is what a library shares with those that are derived from it.
type origin struct {
	loaded *load.Result
	host   *Host // nil without a project

	// Joining natives takes a tenth of a small run, so it is done at most once.
	natives, testNatives func() call.Natives
	// An input may have thousands of chunks with patterns of their own, and a Compiler keeps its memory.
	compilers sync.Pool
}

// Load reads the files that options name, registers their dialects in c, and compiles their patterns.
func Load(c *ir.Context, options load.Options, goPatterns []ir.Pattern) (*Library, error) {
	loaded, err := load.Load(c, options)
	if err != nil {
		return nil, err
	}
	return Compile(loaded, goPatterns)
}

// Compile is the second half of [Load].
func Compile(loaded *load.Result, goPatterns []ir.Pattern) (*Library, error) {
	o := newOrigin(loaded)
	if len(loaded.Sets) == 0 {
		return &Library{origin: o, goPatterns: goPatterns}, nil
	}
	return o.compile(loaded.Sets, loaded.Natives, goPatterns)
}

// Empty returns a library of no patterns. Those that extend it have the standard natives.
func Empty() *Library { return &Library{origin: newOrigin(new(load.Result))} }

func newOrigin(loaded *load.Result) *origin {
	o := &origin{loaded: loaded, compilers: sync.Pool{New: func() any { return new(vm.Compiler) }}}
	if loaded.Build != nil {
		o.host = newHost(loaded.Build)
	}
	o.natives = sync.OnceValue(func() call.Natives { return std.With(loaded.Natives) })
	o.testNatives = sync.OnceValue(func() call.Natives { return o.natives().With(test.Natives()) })
	return o
}

func (o *origin) compile(sets []*rule.Set, natives call.Natives, goPatterns []ir.Pattern) (*Library, error) {
	compiler := o.compilers.Get().(*vm.Compiler)
	program, err := compiler.Compile(sets, natives, vm.Options{Threads: o.loaded.Threads > 1})
	o.compilers.Put(compiler) // not deferred: after a panic it is unfit for use
	if err != nil {
		return nil, err
	}
	return &Library{origin: o, sets: sets, program: program, goPatterns: goPatterns}, nil
}

// With returns a library of l's patterns and those of set.
func (l *Library) With(set *rule.Set) (*Library, error) {
	return l.compile(append(slices.Clip(l.sets), set), l.natives(), l.goPatterns)
}

// ForTest returns a library of only the patterns of set, which may call the natives of MLIR's tests besides l's.
func (l *Library) ForTest(set *rule.Set) (*Library, error) {
	natives := l.loaded.Natives
	if mayCallNatives(set.Module) { // most tests do not
		natives = l.testNatives()
	}
	return l.compile([]*rule.Set{set}, natives, nil)
}

// Loaded returns what the files held: their rules, their natives, and the patterns that were skipped.
func (l *Library) Loaded() *load.Result { return l.loaded }

// Host returns what runs the patterns of a project, or nil if there is none.
func (l *Library) Host() *Host { return l.host }

// Program returns the patterns that are not written in Go, or nil.
func (l *Library) Program() *vm.Program { return l.program }

// Patterns returns all of l for a driver.
func (l *Library) Patterns() *driver.Patterns { return l.patterns(nil) }

func (l *Library) patterns(keep func(name string) bool) *driver.Patterns {
	return driver.NewPatterns(driver.Sources{Program: (*bytecode.Program)(l.program), Go: l.goPatterns, Keep: keep})
}

func mayCallNatives(patterns *ir.Operation) bool {
	budget := 2000 // ops, which take as long to look at as the natives take to gather
	for op := range patterns.PostOrder() {
		if budget--; budget == 0 {
			return true
		}
		switch op.Name().String() {
		case pdl.ApplyNativeConstraintOp, pdl.ApplyNativeRewriteOp, pdlinterp.ApplyConstraintOp, pdlinterp.ApplyRewriteOp:
			return true
		case pdl.RewriteOp:
			if op.Attr("name") != nil {
				return true
			}
		}
	}
	return false
}
