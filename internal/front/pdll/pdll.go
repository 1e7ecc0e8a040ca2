package pdll

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of [Compile].
type Options struct {
	Opened func(*source.File)   // hears of each included .pdll file; may be nil
	Warn   func(*ir.Diagnostic) // must not be nil
	Index  *xref.Index          // is filled in if the file is its root; may be nil
	Cancel source.Cancel
	Lint   bool // collect the [Unit.Refusals]
}

// A Unit is a compiled file.
type Unit struct {
	// Module holds the verified patterns. Until [Unit.Link], it is just what mlir-pdll gives.
	Module *ir.Operation

	env      *native.Env
	patterns []*generated
	refusals *refusals
}

// Compile compiles a file in the context of a loader, which reads its .td includes.
// Its error joins the first of each declaration that is at fault. The unit, unless it
// is nil, then has the other patterns, so that their natives can be checked too.
func Compile(file *source.File, loader *ods.Loader, options Options) (unit *Unit, err error) {
	var errors source.ErrorList
	defer func() {
		switch r := recover().(type) {
		case nil:
		case abort:
			errors.Add(r.err)
		default:
			panic(r)
		}
		err = errors.Err()
	}()
	c := newChecker(loader, options, &errors)
	c.index = newIndexer(options.Index.For(file))
	if options.Lint {
		c.refusals = &refusals{seen: map[string]bool{}}
	}
	c.file(file)
	module, patterns := generate(loader, startOf(file), c.patterns, &errors, c.refusals)
	if invalid := verify.Op(module); invalid != nil {
		for _, d := range source.Diagnostics(invalid) {
			d.Subject = nil // the user wrote no PDL, so none is shown
			widenToToken(&d.Pos)
		}
		panic(abort{invalid})
	}
	return &Unit{Module: module, env: loader.Env(), patterns: patterns, refusals: c.refusals}, nil
}
