package load

import (
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/mlirbc"
	"github.com/pdl-opt/pdl-opt/ir"
)

// pdl reads a file of PDL or pdl_interp.
func (l *loader) pdl(file *source.File) (*ir.Operation, error) {
	if err := l.upstream(file); err != nil {
		return nil, err
	}
	options := parser.Options{AllowUnregistered: true, Patterns: true, Index: l.Index, Cancel: l.Cancel}
	if l.Lint {
		options.Lint = l.Warn
	}
	module, _, err := mlirbc.Parse(parser.New(l.ctx, options), file, file.Whole())
	if err != nil {
		return nil, misplaced(err, file.Name(), patternsFlag)
	}
	l.warnIfEmpty(module, file, "no pdl.pattern and no pdl_interp.func @matcher")
	l.unlinked = append(l.unlinked, module)
	return module, nil
}
