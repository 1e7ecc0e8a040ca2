package load

import (
	"errors"
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// scripts runs the Starlark files, and adds their functions to the natives.
func (l *loader) scripts() error {
	for _, path := range l.Scripts {
		file, err := open("natives", path)
		if err == nil {
			err = l.env.LoadScript(file)
		}
		if err != nil {
			return err
		}
	}
	l.result.Natives = l.result.Natives.With(l.env.Natives())
	return nil
}

// noteMissing lists the natives that a module calls and nothing defines. If
// asked to, it drops the patterns that call them; if not, compiling will object.
func (l *loader) noteMissing(module *ir.Operation) {
	var skipped []*ir.Operation
	module.Walk(func(op *ir.Operation) bool {
		missing, ok := l.lacks(op)
		if !ok {
			return true
		}
		l.result.Missing = append(l.result.Missing, missing)
		pattern := op.Parent()
		if pattern.Is("pdl.rewrite") {
			pattern = pattern.Parent()
		}
		if l.SkipUnsupported && pattern.Is("pdl.pattern") {
			l.Warn(source.Warningf(op.Position(), "skipping a pattern: %s", missing.Reason))
			skipped = append(skipped, pattern)
		}
		return true
	})
	for _, pattern := range skipped {
		if !pattern.Erased() {
			ir.NewRewriter(l.ctx).Erase(pattern)
		}
	}
}

// lacks returns the native that op calls, if that does not exist.
func (l *loader) lacks(op *ir.Operation) (_ native.Missing, ok bool) {
	role, known, params := "rewrite", l.result.Natives.Rewrites, []string{"rewriter", "loc"}
	switch op.Name().String() {
	case "pdl.apply_native_constraint", "pdl_interp.apply_constraint":
		role, known, params = "constraint", l.result.Natives.Constraints, nil
	case "pdl.apply_native_rewrite", "pdl.rewrite", "pdl_interp.apply_rewrite":
	default:
		return native.Missing{}, false
	}
	name := ir.AttrAs[*ir.StringAttr](op, "name")
	if name == nil || known[name.Value].Run != nil {
		return native.Missing{}, false
	}
	for i := range op.NumOperands() {
		params = append(params, fmt.Sprint("arg", i))
	}
	return native.Missing{Reason: fmt.Sprintf("unknown native %s '%s'", role, name.Value), Function: name.Value, Params: params}, true
}

// leaveOut removes the patterns that a front end could not link. Each is an
// error, or if they are to be skipped, a warning.
func (l *loader) leaveOut(unsupported []native.Unsupported) error {
	var errs []error
	for _, u := range unsupported {
		l.result.Missing = append(l.result.Missing, u.Missing...)
		ir.NewRewriter(l.ctx).Erase(u.Pattern)
		if l.SkipUnsupported {
			u.Err.Severity, u.Err.Message = source.Warning, "skipping a pattern: "+u.Err.Message
			l.Warn(u.Err)
		} else {
			errs = append(errs, u.Err)
		}
	}
	return errors.Join(errs...)
}
