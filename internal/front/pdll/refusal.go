package pdll

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// refusals collects the places that work here, but that mlir-pdll or the compiler
// of its C++ would not take. Without --lint it is nil, and does nothing.
type refusals struct {
	found []*ir.Diagnostic
	seen  map[string]bool // a declaration is inlined at each call
	owner span            // starts the declaration whose NOLINT counts
}

// Refusals returns a warning for each such place, if [Options.Lint] asked for them.
func (u *Unit) Refusals() []*ir.Diagnostic {
	if u.refusals == nil {
		return nil
	}
	return u.refusals.found
}

// within says that what follows belongs to a top-level declaration.
func (r *refusals) within(start span) {
	if r != nil {
		r.owner = start
	}
}

func (r *refusals) add(at source.Position, format string, args ...any) {
	if r != nil {
		r.warnf(at, "MLIR 22 refuses "+format, args...)
	}
}

func (r *refusals) warnf(at source.Position, format string, args ...any) {
	for _, d := range source.Unsilenced(r.owner.Position(), source.MLIRRefuses.Warningf(at, format, args...)) {
		if !r.seen[d.Error()] {
			r.seen[d.Error()], r.found = true, append(r.found, d)
		}
	}
}

// call looks at a call, or at a constraint in the list of a variable.
func (r *refusals) call(at span, f *callable, inRewrite, negated bool) {
	switch {
	case r == nil || !f.standard || f.sort != constraintSort || f.ending != "":
	case inRewrite:
		r.add(at.Position(), "the constraint `%s` in a rewrite; call it in the match, or write `%[1]s%s`, whose failure aborts the compiler", f.text, std.InRewrite)
	case negated && len(f.results) > 0:
		r.add(at.Position(), "`not` before `%s`, which has results; write `not %[1]s%s`", f.text, std.Succeeds)
	}
}

// nativeCall looks at a call that a pattern reaches.
func (r *refusals) nativeCall(at span, f *callable, args []*ir.Value) {
	if r == nil || f.code == nil {
		return
	}
	if f.sort == constraintSort && len(f.results) > 0 {
		r.add(f.at.Position(), "a C++ body for a constraint that has results, which it gives no way to return; "+
			"declare `%s` without one, and register it from C++", f.text)
	}
	for i, param := range f.params {
		if given := pdl.KindOfValue(args[i]); given != param.typ.kind() {
			r.warnf(at.Position(), "MLIR 22 cannot run this call: it hands the C++ of `%s` a %s as its %s `%s`, with no conversion",
				f.text, given, param.typ, param.text)
		}
	}
}

// declaration looks at a constraint or rewrite that a pattern reaches, and that is not called there.
func (r *refusals) declaration(at span, f *callable) {
	r.add(at.Position(), "a `%s` as a statement, at which mlir-pdll may crash; declare it at the top level", f.sort)
}

// literal looks at what attr<"..."> or type<"..."> has given.
func (r *refusals) literal(at span, text string, e ir.Entity) {
	if r != nil && strings.ContainsAny(text, "#!") && isOfDialect(e, map[ir.Entity]bool{}) {
		r.add(at.Position(), "a literal of a dialect, since mlir-pdll loads none, and in a match it then takes any attribute; give its text, as a string, to `ParseAttr` or `ParseType`")
	}
}

// isOfDialect reports whether e, or a part of it that is not yet seen, needs a dialect other than builtin and pdl.
func isOfDialect(e ir.Entity, seen map[ir.Entity]bool) (found bool) {
	switch e.(type) {
	case *ir.DialectAttr, *ir.OpaqueAttr, *ir.OpaqueType:
		return true
	case *ir.DialectType:
		return !strings.HasPrefix(e.String(), "!pdl.")
	}
	parts.Each(e, func(part ir.Entity) {
		if !found && !seen[part] {
			seen[part] = true
			found = isOfDialect(part, seen)
		}
	})
	return found
}

// refuseHiding notes a declaration that has the name of an included standard native.
func (c *checker) refuseHiding(d declaration) {
	if text := d.declared().text; c.refusals != nil && (c.standard[text] != nil || c.otherName(text) != nil) {
		c.refusals.add(placeOf(d), "a second `%s`, which %s defines too; rename this one", text, std.IncludePath)
	}
}

// refuseEarlierHiding is refuseHiding for all that comes before the include.
func (c *checker) refuseEarlierHiding() {
	for _, text := range c.defined {
		c.refuseHiding(c.names[text])
	}
}

// refuseBeside notes an include that only its includer's folder has.
func (c *checker) refuseBeside(path string, at span) {
	if c.refusals == nil || path == std.IncludePath {
		return
	}
	if _, beside, _ := c.loader.Finder().Locate(path, c.includer()); beside {
		c.refusals.add(at.Position(), "this include, since mlir-pdll does not look beside the including file; give both tools `-I %s`", c.includer().Folder())
	}
}
