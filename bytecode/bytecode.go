// Package bytecode compiles PDL that is in memory, and has the types of natives
// that are written in Go. A [Program] is applied by package driver:
//
//	program, err := bytecode.Compile(modules, bytecode.Natives{}, bytecode.Options{})
//	patterns := driver.NewPatterns(driver.Sources{Program: program})
package bytecode

import (
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Program is a compiled set of patterns. It is immutable, so any number of drivers may share it.
type Program vm.Program

// Disassemble returns the code, as --emit=disassembly prints it.
func (p *Program) Disassemble() string { return (*vm.Program)(p).Disassemble() }

// Options are the settings of [Compile]. There are none today.
type Options struct{}

// Compile makes one program of sources, which must be verified and must not change
// afterwards. Each is a pdl.pattern, a module of pdl_interp with a @matcher and
// @rewriters, or a module that holds any of these. They may call the given
// natives and the standard ones. Errors are [ir.Diagnostic]s, joined.
func Compile(sources []*ir.Operation, natives Natives, options Options) (*Program, error) {
	return new(Compiler).Compile(sources, natives, options)
}

// A Compiler keeps its memory from one small program to the next, which makes them
// quicker to compile. It belongs to one goroutine. The zero Compiler is ready for use.
type Compiler struct{ compiler vm.Compiler }

// Compile is like the function of that name.
func (c *Compiler) Compile(sources []*ir.Operation, natives Natives, _ Options) (*Program, error) {
	sets, errs := make([]*rule.Set, len(sources)), make([]error, len(sources))
	for i, op := range sources {
		sets[i], errs[i] = rule.Read(op, rule.Notes{})
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	program, err := c.compiler.Compile(sets, std.With(natives), vm.Options{})
	return (*Program)(program), err
}
