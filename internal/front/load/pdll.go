package load

import (
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/pdll"
	"github.com/pdl-opt/pdl-opt/ir"
)

// pdll compiles a .pdll file, and adds the natives that it defines.
func (l *loader) pdll(file *source.File) (*ir.Operation, error) {
	unit, err := pdll.Compile(file, l.ods, pdll.Options{Opened: l.Opened, Warn: l.Warn, Index: l.Index, Cancel: l.Cancel, Lint: l.Refused != nil})
	if unit == nil {
		return nil, err
	}
	if err == nil {
		l.warnIfEmpty(unit.Module, file, "no Pattern")
	}
	for _, warning := range unit.Refusals() {
		l.Refused(warning)
	}
	if l.PrintOnly && l.Lint {
		for _, warning := range unit.Surprises() {
			l.Warn(warning)
		}
	}
	switch {
	case l.PrintOnly && l.SkipUnsupported:
		return unit.Module, errors.Join(err, l.leaveOut(unit.Unsupported(l.result.Natives)))
	case l.PrintOnly:
		return unit.Module, err
	}
	made, unsupported := unit.Link(l.result.Natives, &l.notes)
	l.result.Natives = l.result.Natives.With(made)
	return unit.Module, errors.Join(err, l.leaveOut(unsupported))
}
