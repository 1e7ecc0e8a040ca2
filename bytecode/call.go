package bytecode

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A call is a place where the code runs a native.
type call struct {
	name     string
	native   Native
	location ir.Location
	pattern  *Pattern // that a constraint in a matcher belongs to; may be nil
}

// adopt makes c the call of a constraint in pattern p.
func (c *call) adopt(p *Pattern) {
	c.pattern = p
	if !p.Source.Is("pdl.pattern") {
		return
	}
	// The call has its location from the first pattern to share it, which may be another.
	shared := c.location
	for op := range pdl.Body(p.Source).Backward() {
		if op.Is("pdl.apply_native_constraint") && nameOf(op) == c.name {
			if c.location = op.Location(); c.location == shared {
				return
			}
		}
	}
}

// constrain runs a constraint.
func (m *Machine) constrain(c *call, args, results []register) (holds bool, err error) {
	if m.prepare(c, args, results, m.root.Location(), nil) < 0 {
		if holds, err = m.invoke(c, results); err != nil {
			err = m.postpone(c.pattern, m.nativeError(c, "constraint", err))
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
func (m *Machine) rewriteNatively(c *call, args, results []register) error {
	r := m.rewriter
	if null := m.prepare(c, args, results, m.location, r); null >= 0 {
		return m.faultf(c.location, "passes null as argument #%d of '%s'", null, c.name)
	}
	for i, arg := range m.call.Args {
		if op := arg.Op(); op != nil && op.Erased() || isErased(arg.Value()) || slices.ContainsFunc(arg.Values(), isErased) {
			return m.faultf(c.location, "passes %s as argument #%d of '%s' after erasing it", arg, i, c.name)
		}
	}
	m.tripwire = tripwire{next: r.Listener}
	r.Listener = &m.tripwire
	ok, err := m.invoke(c, results)
	r.Listener, m.changed = m.tripwire.next, m.changed || m.tripwire.tripped
	switch {
	case err != nil:
		return m.nativeError(c, "rewrite", err)
	case ok:
		m.location = m.call.Location
		m.refreshOperands()
		return nil
	case m.changed:
		return m.faultf(c.location, "cannot go on, as the native rewrite '%s' failed after the IR had changed", c.name)
	}
	return refusef(c.location, "the native rewrite '%s' failed", c.name)
}

// prepare fills m.call. It returns the index of a null argument that the native
// cannot take, or -1.
func (m *Machine) prepare(c *call, args, results []register, loc ir.Location, r *ir.Rewriter) int {
	m.call = Call{Args: m.call.Args[:0], Results: m.call.Results[:0], Context: m.program.context, Location: loc, Rewriter: r}
	for i, arg := range args {
		h := m.get(arg)
		if h.IsNull() && !c.native.Nullable {
			return i
		}
		m.call.Args = append(m.call.Args, h)
	}
	if c.native.Check == nil {
		for _, k := range c.native.Results {
			m.call.Results = append(m.call.Results, Null(k))
		}
		return -1
	}
	for _, result := range results {
		m.call.Results = append(m.call.Results, Null(bankOf(result)))
	}
	return -1
}

// invoke runs the native that m.call was prepared for, and stores its results.
func (m *Machine) invoke(c *call, results []register) (ok bool, err error) {
	if ok, err = c.native.Run(&m.call); !ok || err != nil {
		return false, err
	}
	if len(m.call.Results) < len(results) {
		return false, fmt.Errorf("it returned %s, but the call takes %d", source.Counted(len(m.call.Results), "result"), len(results))
	}
	for i, r := range results {
		h := m.call.Results[i]
		if !h.IsNull() && h.kind != bankOf(r) {
			return false, fmt.Errorf("it returned a %s as result #%d, but the call takes a %s", h.kind, i, bankOf(r))
		}
		m.set(r, h)
	}
	return true, nil
}

// nativeError reports the error of a native at its call.
func (m *Machine) nativeError(c *call, role string, err error) *ir.Diagnostic {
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
