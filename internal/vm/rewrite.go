package vm

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A site is an op of a rewriter.
type site struct {
	location ir.Location
	position int // in its function, from 1
}

// A creation is a pdl_interp.create_operation.
type creation struct {
	site
	name      *ir.OpName
	attrNames []string
	infers    bool
	regions   int // how many empty ones it gets, or -1 if its definition says
}

// A removal is a pdl_interp.erase or pdl_interp.replace.
type removal struct {
	site
	makers []int // for each replacement, the position of the creation whose result it is, or 0
}

// An orphan is an op that was still using another when that was erased. All is
// well if the rewrite goes on to erase it too.
type orphan struct {
	user, of *ir.Operation
	by       *removal
}

func isErased(v *ir.Value) bool {
	switch {
	case v == nil:
		return false
	case v.DefiningOp() == nil:
		return isErasedBlock(v.Block())
	}
	return v.DefiningOp().Erased()
}

// gather appends the values in registers. If one cannot be used, flaw says what it is.
func (m *Machine) gather(values []*ir.Value, registers []register) (_ []*ir.Value, flaw string) {
	for _, r := range registers {
		part, present := m.valuesIn(r)
		if !present || slices.Contains(part, nil) {
			return values, "null"
		}
		if i := slices.IndexFunc(part, isErased); i >= 0 {
			return values, fmt.Sprintf("%s, which it has erased", call.OfValue(part[i]))
		}
		values = append(values, part...)
	}
	return values, ""
}

func (m *Machine) create(c *creation, operands, attrs, types []register) (*ir.Operation, error) {
	if m.audit.at = c.location; m.hasLostPoint() {
		return nil, m.faultf(c.location, "creates '%s' in a block that it has erased", c.name)
	}
	s := &m.state
	s.Reset()
	s.Name, s.Loc = c.name, m.location

	var flaw string
	if s.Operands, flaw = m.gather(s.Operands, operands); flaw != "" {
		return nil, m.faultf(c.location, "creates '%s' with an operand that is %s", c.name, flaw)
	}
	for i, r := range attrs {
		if a := m.attrs[slot(r)]; a != nil {
			s.Set(c.attrNames[i], a)
		}
	}
	for _, r := range types {
		part, present := m.typesIn(r)
		if !present || slices.Contains(part, nil) {
			return nil, m.faultf(c.location, "creates '%s' with a result type that is null", c.name)
		}
		s.Types = append(s.Types, part...)
	}
	if c.name.Def() != nil {
		if flaw := m.complete(c, operands, types); flaw != "" {
			return nil, m.faultf(c.location, "creates '%s' %s", c.name, flaw)
		}
	}
	if c.regions >= 0 {
		s.Regions = s.Regions[:0] // without any body that its name implies
		for range c.regions {
			s.Regions = append(s.Regions, new(ir.Region))
		}
	}
	m.changed = true
	return m.rewriter.Create(s), nil
}

// hasLostPoint reports whether the place for new ops has been erased.
func (m *Machine) hasLostPoint() bool {
	at := m.rewriter.Point
	return at.Block != nil && at.Block.Region() == nil && (m.match.Root.Erased() || m.match.Pattern.touchesBodies) ||
		at.Before != nil && at.Before.Block() != at.Block
}

// complete adds to m.state what the op's definition implies. It holds the state
// to the shape that folds and patterns rely on, and says what is wrong if not.
func (m *Machine) complete(c *creation, operands, types []register) (flaw string) {
	s, def := &m.state, c.name.Def()
	for i := range def.Attrs {
		a := &def.Attrs[i]
		if flaw := attrFlaw(a, s.Attr(a.Name)); flaw != "" {
			return flaw
		}
	}
	if def.Complete != nil {
		if err := def.Complete(m.rewriter, s); err != nil {
			return "but cannot build its body: " + messageOf(err)
		}
	}
	if flaw := m.divide(operandSide(def), len(s.Operands), operands); flaw != "" {
		return flaw
	}
	if c.infers {
		inferred, err := def.InferResultTypes(s)
		if err != nil {
			return "but cannot infer its result types: " + messageOf(err)
		}
		s.Types = append(s.Types, inferred...)
	}
	for _, region := range def.Regions[len(s.Regions):] {
		if !region.Variadic {
			s.Regions = append(s.Regions, new(ir.Region))
		}
	}
	return m.divide(resultSide(def), len(s.Types), types)
}

// divide checks that the count operands or results of m.state, which came from
// the registers parts, fit their groups. It sets segment sizes that are missing.
func (m *Machine) divide(side side, count int, parts []register) (flaw string) {
	if !side.sized {
		return side.countFlaw(count, true)
	}
	var sizes []int64
	if given := m.state.Attr(side.sizesName); given != nil {
		array, ok := given.(*ir.DenseArrayAttr)
		if !ok {
			return fmt.Sprintf("with %s = %s, which is no array<i32>", side.sizesName, given)
		}
		sizes = array.Int64s()
	} else {
		for _, r := range parts {
			size := 1
			if h := m.get(r); isRange(h.Kind()) {
				size = len(h.Values()) + len(h.Types())
			}
			sizes = append(sizes, int64(size))
		}
		if !side.fits(sizes, count) {
			if sizes = side.onlyDivision(count); sizes == nil {
				return side.divisionFlaw(count)
			}
		}
		m.state.Set(side.sizesName, m.program.context.IntArrayAttr(32, sizes...))
	}
	if !side.fits(sizes, count) {
		return fmt.Sprintf("with %s, which do not fit %s = %v", source.Counted(count, side.noun), side.sizesName, sizes)
	}
	return ""
}

// removable checks that an op can be erased or replaced.
func (m *Machine) removable(r *removal, verb string, op *ir.Operation) error {
	switch {
	case op == nil:
		return m.faultf(r.location, "%s an op that is null", verb)
	case op.Erased():
		return m.faultf(r.location, "%s '%s', which it has erased already", verb, op.Name())
	case m.match.Pattern.touchesBodies && m.isBoundary(op):
		return m.faultf(r.location, "%s the isolated '%s' around its root; root the pattern at that op", verb, op.Name())
	}
	m.audit.at = r.location
	return nil
}

func (m *Machine) erase(r *removal, op *ir.Operation) error {
	if err := m.removable(r, "erases", op); err != nil {
		return err
	}
	if op.HasUses() {
		for user := range op.Users() {
			m.orphans = append(m.orphans, orphan{user, op, r})
		}
	}
	m.changed = true
	m.rewriter.Erase(op)
	return nil
}

func (m *Machine) replace(r *removal, op *ir.Operation, with []register) error {
	if err := m.removable(r, "replaces", op); err != nil {
		return err
	}
	values, flaw := m.gather(m.scratch[:0], with)
	m.scratch = values
	if flaw != "" {
		return m.faultf(r.location, "replaces '%s' with a value that is %s", op.Name(), flaw)
	}
	if len(values) != op.NumResults() {
		return m.faultf(r.location, "replaces '%s', which has %s, with %s",
			op.Name(), source.Counted(op.NumResults(), "result"), source.Counted(len(values), "value"))
	}
	for i, v := range values {
		// Results are replaced in order, so a later one passes its new users on.
		if v.DefiningOp() == op && v.Index() <= i && op.Result(i).HasUses() {
			return m.faultf(r.location, "replaces '%s' with its own result, which is erased with it", op.Name())
		}
	}
	m.rewriter.ReplaceResults(op, values...)
	m.refreshOperands()
	return m.erase(r, op)
}

func (m *Machine) checkOrphans() error {
	for _, o := range m.orphans {
		if !o.user.Erased() && slices.Contains(o.user.Operands(), nil) {
			return m.faultf(o.by.location, "erases '%s', whose result is still used", o.of.Name()).
				Notef(o.user.Position(), "by this '%s'", o.user.Name())
		}
	}
	return nil
}

func messageOf(err error) string {
	if d, ok := err.(*ir.Diagnostic); ok {
		return d.Message
	}
	return err.Error()
}
