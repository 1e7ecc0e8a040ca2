package pdll

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of [Compile].
type Options struct {
	Opened func(*source.File)   // hears of each included .pdll file; may be nil
	Warn   func(*ir.Diagnostic) // must not be nil
}

// A Unit is a compiled file.
type Unit struct {
	// Module holds the verified patterns. Until [Unit.Link], it is just what mlir-pdll gives.
	Module *ir.Operation

	env      *native.Env
	patterns []*generated
}

// Compile compiles a file in the context of a loader, which reads its .td
// includes. It stops at the first error, which is an [*ir.Diagnostic].
func Compile(file *source.File, loader *ods.Loader, options Options) (unit *Unit, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			unit, err = nil, r.err
		default:
			panic(r)
		}
	}()
	c := newChecker(loader, options)
	c.file(file)
	module, patterns := generate(loader.Context(), asm.OriginOf(file).At(0), c.patterns)
	return &Unit{Module: module, env: loader.Env(), patterns: patterns}, nil
}

// A failure carries an error up to Compile.
type failure struct{ err error }

func fail(err error) { panic(failure{err}) }

func failf(at ir.Location, format string, args ...any) { fail(at.Errorf(format, args...)) }
