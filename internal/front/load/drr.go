package load

import (
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/drr"
	"github.com/pdl-opt/pdl-opt/ir"
)

// rules registers the dialects of a .td file, compiles its rules, and adds the natives that they call.
func (l *loader) rules(file *source.File) (*ir.Operation, error) {
	records, err := l.ods.Load(file)
	if records == nil {
		return nil, err
	}
	compiler := l.ruleCompiler()
	compiler.Describe(l.Index.For(file))
	module, unsupported, faults := compiler.Compile(file, records)
	if err = errors.Join(err, faults); err == nil {
		l.warnIfEmpty(module, file, "no Pat or Pattern; one that only defines a dialect goes after "+dialectFlag)
	}
	l.result.Natives = l.result.Natives.With(compiler.Natives())
	if l.PrintOnly && !l.SkipUnsupported {
		return module, err
	}
	if len(unsupported) > 0 && !l.SkipUnsupported {
		unsupported[len(unsupported)-1].Err.Notef(source.Position{},
			"--natives can supply helpers, --emit=natives writes a start for them, and --skip-unsupported loads the other rules")
	}
	return module, errors.Join(err, l.leaveOut(unsupported))
}

func (l *loader) ruleCompiler() *drr.Compiler {
	if l.drr == nil {
		l.drr = drr.NewCompiler(l.ods, &l.notes)
		l.drr.Cancel = l.Cancel
	}
	return l.drr
}
