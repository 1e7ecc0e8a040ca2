package api

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindDiagnostics() {
	type diagnostic = *ir.Diagnostic
	b.in("mlir::Diagnostic", methods{
		"make_": fn2(func(loc ir.Location, severity int) diagnostic {
			severities := [...]source.Severity{source.Note, source.Warning, source.Error, source.Remark}
			d := loc.Errorf("")
			d.Severity = severities[checkIndex(severity, len(severities))]
			return d
		}),
		"add_": do2(func(r *Run, d diagnostic, text string) { d.Message = r.join(d.Message, text) }),
		"str":  fn1(func(d diagnostic) string { return d.Message }),
		"note_": with3(func(r *Run, d diagnostic, loc ir.Location, isGiven bool) cell {
			r.thread.Allocate(1, opSize)
			at := d.Pos
			if isGiven {
				at = loc.Position()
			}
			d.Notef(at, "")
			return reference(d.Notes[len(d.Notes)-1])
		}),
		"report_": do1(func(r *Run, d diagnostic) {
			r.thread.Allocate(opSize, opSize)
			r.emit(d)
		}),
	})
	b["mlir::InFlightDiagnostic::forOp_"] = fn2(func(op operation, withName bool) diagnostic {
		if withName {
			return op.Errorf("")
		}
		return op.PlainErrorf("")
	})
}

func (r *Run) emit(d *ir.Diagnostic) {
	if r.Emitted != nil {
		*r.Emitted = append(*r.Emitted, d)
	} else {
		r.Report(d)
	}
}

// passes emits the diagnostics of err, and reports whether there are none.
func (r *Run) passes(err error) bool {
	for _, d := range source.Diagnostics(err) {
		r.emit(d)
	}
	return err == nil
}
