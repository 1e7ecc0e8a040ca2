package load

import (
	"errors"
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// script runs a Starlark file.
func (l *loader) script(path string) error {
	file, err := l.open("natives", path)
	if err != nil {
		return err
	}
	if index := l.Index.For(file); index != nil {
		l.env.IndexScript(file, index)
	}
	return misplaced(l.env.LoadScript(file), path, nativesFlag)
}

// linkPDL lists the natives that a module of PDL or pdl_interp calls and nothing defines.
// If asked to, it drops the patterns that call them; if not, compiling will object.
func (l *loader) linkPDL(module *ir.Operation) error {
	var unsupported []native.Unsupported
	module.Walk(func(op *ir.Operation) bool {
		missing, hint, ok := l.lacks(op)
		if !ok {
			return true
		}
		pattern := op.Parent()
		if pattern.Is(pdl.RewriteOp) {
			pattern = pattern.Parent()
		}
		if !l.SkipUnsupported || !pattern.Is(pdl.PatternOp) {
			l.result.Missing = append(l.result.Missing, missing)
			return true
		}
		if n := len(unsupported); n == 0 || unsupported[n-1].Pattern != pattern {
			unsupported = append(unsupported, native.Unsupported{Pattern: pattern})
		}
		unsupported[len(unsupported)-1].Add(op.Position(), missing.Reason+hint, missing)
		return true
	})
	return l.leaveOut(unsupported)
}

// lacks returns the native that op calls, if that does not exist, and a hint to end the message.
func (l *loader) lacks(op *ir.Operation) (_ native.Missing, hint string, ok bool) {
	role, params := call.Rewrite, []string{"rewriter", "loc"}
	switch op.Name().String() {
	case pdl.ApplyNativeConstraintOp, pdlinterp.ApplyConstraintOp:
		role, params = call.Constraint, nil
	case pdl.ApplyNativeRewriteOp, pdl.RewriteOp, pdlinterp.ApplyRewriteOp:
	default:
		return native.Missing{}, "", false
	}
	name, known := ir.AttrAs[*ir.StringAttr](op, "name"), role.In(l.result.Natives)
	if name == nil || known[name.Value].Run != nil {
		return native.Missing{}, "", false
	}
	if supplied, ok := l.env.ScriptNative(name.Value); ok {
		known[name.Value] = supplied
		return native.Missing{}, "", false
	}
	for i := range op.NumOperands() {
		params = append(params, fmt.Sprint("arg", i))
	}
	missing := native.Missing{Reason: fmt.Sprintf("unknown native %s '%s'", role, name.Value), Function: name.Value, Params: params}
	return missing, role.Suggest(name.Value, l.result.Natives), true
}

// leaveOut removes the patterns that could not be linked. Each is an error, or
// if they are to be skipped, a warning.
func (l *loader) leaveOut(unsupported []native.Unsupported) error {
	var errs []error
	for _, u := range unsupported {
		l.result.Missing = append(l.result.Missing, u.Missing...)
		if l.SkipUnsupported {
			name, _ := u.Pattern.SymbolName()
			reason := "it cannot run: " + (&native.UnsupportedError{Missing: u.Missing}).Error()
			l.result.Skipped = append(l.result.Skipped, rule.Skip{Name: name, At: u.Pattern.Position(), Reason: reason})
			u.Err.Severity, u.Err.Message = source.Warning, "skipping a pattern: "+u.Err.Message
			l.Warn(u.Err)
		} else {
			errs = append(errs, u.Err)
		}
		ir.NewRewriter(l.ctx).Erase(u.Pattern)
	}
	return errors.Join(errs...)
}
