package vm

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A nativeCall is a place where the code runs a native.
type nativeCall struct {
	name     string
	native   call.Native
	location ir.Location
	pattern  *Pattern // that a constraint in a matcher belongs to; may be nil

	subprogram *Program // of its subrule, or nil
}

// adopt makes c the call of a constraint in pattern p.
func (c *nativeCall) adopt(p *Pattern) {
	c.pattern = p
	if p.Rule == nil {
		return
	}
	// The call has its location from the first pattern to share it, which may be another.
	shared := c.location
	for _, n := range slices.Backward(p.Rule.Match) {
		if own, ok := n.(*rule.Call); ok && own.Name == c.name {
			if c.location = own.Location(); c.location == shared {
				return
			}
		}
	}
}

// A host is a Machine as the natives that it calls see it.
type host struct{ *Machine }

func (h host) Outer() *call.Call { return h.outer }

func (h host) MatchSubrule(op *ir.Operation) (bool, error) {
	inner := h.inner[h.site.subprogram]
	if inner == nil {
		inner = h.site.subprogram.NewMachine()
		inner.outer, h.inner[h.site.subprogram] = &h.call, inner
	}
	matches, err := inner.Match(op)
	return len(matches) > 0, err
}

// constrain runs a constraint.
func (m *Machine) constrain(c *nativeCall, args, results []register) (holds bool, err error) {
	if m.prepare(c, args, results, m.root.Location(), nil) < 0 {
		if holds, err = m.invoke(c, results); err != nil {
			err = m.postpone(c.pattern, m.nativeError(c, call.Constraint, err))
		}
	}
	if !holds {
		m.setNull(results)
	}
	return holds, err
}

// postpone keeps the error of a ranked pattern's constraint until all matches
// are known. Such patterns stand for C++, which is not run once a better one applies.
func (m *Machine) postpone(p *Pattern, err error) error {
	if p == nil || p.rank <= 0 {
		return err
	}
	if m.faulted == nil || comparePatterns(p, m.faulted) < 0 {
		m.faulted, m.fault = p, err
	}
	return nil
}

// rewriteNatively runs a native rewrite.
func (m *Machine) rewriteNatively(c *nativeCall, args, results []register) error {
	r := m.rewriter
	if null := m.prepare(c, args, results, m.location, r); null >= 0 {
		return m.faultf(c.location, "passes null as argument #%d of '%s'", null, c.name)
	}
	for i, arg := range m.call.Args {
		if isGone(arg) {
			return m.faultf(c.location, "passes %s as argument #%d of '%s' after erasing it", arg, i, c.name)
		}
	}
	m.changeListener, m.audit.at = changeListener{next: r.Listener}, c.location
	r.Listener = &m.changeListener
	ok, err := m.invoke(c, results)
	r.Listener, m.changed = m.changeListener.next, m.changed || m.changeListener.changed
	switch {
	case err != nil:
		return m.nativeError(c, call.Rewrite, err)
	case ok:
		m.location = m.call.Location
		m.refreshOperands()
		return nil
	case m.changed:
		return m.faultf(c.location, "cannot go on, as the native rewrite '%s' failed after the IR had changed", c.name)
	}
	return refusef(c.location, "the native rewrite '%s' failed", c.name)
}

// isGone reports whether a handle refers to something that has been erased.
func isGone(h call.Handle) bool {
	switch {
	case h.Op() != nil:
		return h.Op().Erased()
	case h.Region() != nil:
		return h.Region().Parent() != nil && h.Region().Parent().Erased()
	case h.Block() != nil:
		return isErasedBlock(h.Block())
	}
	return isErased(h.Value()) || slices.ContainsFunc(h.Values(), isErased)
}

// prepare fills m.call. It returns the index of a null argument that the native
// cannot take, or -1.
func (m *Machine) prepare(c *nativeCall, args, results []register, loc ir.Location, r *ir.Rewriter) int {
	m.site, m.call.Context, m.call.Location, m.call.Rewriter = c, m.program.context, loc, r
	m.call.Args, m.call.Results = m.call.Args[:0], m.call.Results[:0]
	for i, arg := range args {
		h := m.get(arg)
		if h.IsNull() && !c.native.Nullable {
			return i
		}
		m.call.Args = append(m.call.Args, h)
	}
	if c.native.Check == nil {
		for _, k := range c.native.Results {
			m.call.Results = append(m.call.Results, call.Null(k))
		}
		return -1
	}
	for _, result := range results {
		m.call.Results = append(m.call.Results, call.Null(bankOf(result)))
	}
	return -1
}

// invoke runs the native that m.call was prepared for, and stores its results.
func (m *Machine) invoke(c *nativeCall, results []register) (ok bool, err error) {
	if ok, err = c.native.Run(&m.call); !ok || err != nil {
		return false, err
	}
	if len(m.call.Results) < len(results) {
		return false, fmt.Errorf("it returned %s, but the call takes %d", source.Counted(len(m.call.Results), "result"), len(results))
	}
	for i, r := range results {
		h := m.call.Results[i]
		if !h.IsNull() && h.Kind() != bankOf(r) {
			return false, fmt.Errorf("it returned a %s as result #%d, but the call takes a %s", h.Kind(), i, bankOf(r))
		}
		m.set(r, h)
	}
	return true, nil
}

// nativeError reports the error of a native at its call.
func (m *Machine) nativeError(c *nativeCall, role call.Role, err error) *ir.Diagnostic {
	pattern, doing := c.pattern, "matching"
	if m.match != nil {
		pattern, doing = m.match.Pattern, "rewriting"
	}
	where := ""
	if pattern != nil {
		where = " in pattern " + pattern.String()
	}
	d := c.location.Errorf("the native %s '%s' failed%s: ", role, c.name, where)
	if cause, ok := errors.AsType[*ir.Diagnostic](err); ok {
		d.Message += cause.Message
		if cause.Pos != (source.Position{}) && cause.Pos != d.Pos {
			d.Notef(cause.Pos, "it failed here")
		}
		d.Notes = append(d.Notes, cause.Notes...)
	} else {
		d.Message += err.Error()
	}
	return d.Notef(m.root.Position(), "while %s this '%s'", doing, m.root.Name())
}
