package drr

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Compiler compiles the rules of one run, which share their natives.
type Compiler struct {
	ctx     *ir.Context
	ods     *ods.Loader
	natives *registry
	notes   *rule.Notes

	ops   map[*tablegen.Record]*ods.Op
	rules int // so far

	// Cancel makes Compile fail.
	Cancel source.Cancel
	names  map[xref.Span][]*xref.Symbol // the $names of each def, by where it is named; see Describe
}

// NewCompiler returns a compiler for the records that loader reads. What PDL cannot say of a rule goes into notes.
func NewCompiler(loader *ods.Loader, notes *rule.Notes) *Compiler {
	return &Compiler{notes: notes, ctx: loader.Context(), ods: loader, natives: newRegistry(loader.Env().Natives()), ops: map[*tablegen.Record]*ods.Op{}}
}

// Natives returns those that the patterns compiled so far call.
func (c *Compiler) Natives() call.Natives {
	return call.Natives{Constraints: c.natives.made, Rewrites: c.natives.made}
}

// Compile returns a module with a pdl.pattern for each rule among the records of
// file, and those of them whose C++ cannot be evaluated. Its error joins a
// diagnostic for each rule that is at fault. That stands at the rule, as in mlir-tblgen,
// and its Subject is the innermost DAG that is known to hold the fault.
func (c *Compiler) Compile(file *source.File, records *tablegen.Records) (module *ir.Operation, unsupported []native.Unsupported, err error) {
	rewriter := ir.NewRewriter(c.ctx)
	module = builtin.NewModule(rewriter, "", asm.OriginOf(file).At(0))
	var errors source.ErrorList
	for _, record := range records.DerivedFrom("Pattern") {
		if c.Cancel.Requested() {
			return module, nil, record.Errorf(source.Cancelled)
		}
		r := c.newTranslation(file, record)
		if err := r.compile(rewriter, builtin.Body(module)); err != nil {
			if errors.Add(err); errors.Full() {
				break
			}
		} else if r.missing != nil {
			unsupported = append(unsupported, r.unsupported(builtin.Body(module).Last()))
		}
	}
	return module, unsupported, errors.Err()
}
