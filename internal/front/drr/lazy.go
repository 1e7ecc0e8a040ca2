package drr

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Heading is what a driver must know of a rule before it meets an op to try that on.
type Heading struct {
	Name     string // "" if it has none
	Root     string
	Benefit  int
	Location ir.Location
}

// Heading reads the source pattern of one of the rules of file, and none of its C++.
func (c *Compiler) Heading(file *source.File, record *tablegen.Record) (_ Heading, err error) {
	defer catchMistake(&err)
	r := c.newTranslation(file, record)
	r.readSource()
	return Heading{Name: r.ruleName(), Root: r.source.op.Name, Benefit: r.benefit(), Location: r.loc}, nil
}

// CompileRule is [Compiler.Compile] for one rule. unsupported is nil if its C++ can be evaluated.
func (c *Compiler) CompileRule(file *source.File, record *tablegen.Record) (module *ir.Operation, unsupported *native.Unsupported, err error) {
	r, rewriter := c.newTranslation(file, record), ir.NewRewriter(c.ctx)
	module = builtin.NewModule(rewriter, "", r.loc)
	if err = r.compile(rewriter, builtin.Body(module)); err == nil && r.missing != nil {
		unsupported = new(r.unsupported(builtin.Body(module).Last()))
	}
	return module, unsupported, err
}
