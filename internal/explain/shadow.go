package explain

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// shadowed warns of each pattern that a pattern of greater benefit always beats.
// It looks only at those that name their root and do no more than replace it,
// since any other may be declined.
func shadowed(patterns []*bytecode.Pattern) (warnings []*ir.Diagnostic) {
	profiles := profilesOf(patterns)
	rivals := indexRivals(profiles)
	for _, p := range profiles {
		if rival := rivals.covering(p); rival != nil {
			warnings = append(warnings, warningf(p.Pattern, p.Location.Position(), "can never fire: pattern %s matches all that it does, and has benefit %d to its %d", rival, rival.Benefit, p.Benefit).
				Notef(rival.Location.Position(), "it is shadowed by this one"))
		}
	}
	return warnings
}

// rootOf returns the handle of the root that a pdl.pattern names, or nil.
func rootOf(p *bytecode.Pattern) *ir.Value {
	if !p.Source.Is(pdl.PatternOp) {
		return nil
	}
	return pdl.Body(p.Source).Last().Named("root")
}

func neverDeclined(p *bytecode.Pattern) bool {
	root := rootOf(p)
	if root == nil {
		return false
	}
	plain := true
	pdl.Body(p.Source).Last().Walk(func(op *ir.Operation) bool {
		switch mnemonic(op) {
		case "erase", "replace":
			plain = plain && op.Operand(0) == root
		case "rewrite", "apply_native_rewrite":
			plain = plain && op.Attr("name") == nil
		}
		return plain
	})
	return plain
}

// A cover maps the handles of a general pattern to those of a specific one that
// stand for the same things. If there is one, the general pattern matches
// whatever the specific one does.
type cover struct {
	same  map[*ir.Value]*ir.Value
	steps int // that are left; at none, nothing is covered
}

// step reports whether there is time for one more comparison.
func (c *cover) step() bool {
	c.steps--
	return c.steps >= 0
}

func (c *cover) patterns(general, specific *bytecode.Pattern) bool {
	clear(c.same)
	if !c.handles(rootOf(general), rootOf(specific)) {
		return false
	}
	for op := range pdl.Body(general.Source).Ops() {
		if !c.step() {
			return false
		}
		switch mnemonic(op) {
		case "operation":
			if c.same[op.Result(0)] == nil { // another root
				return false
			}
		case "apply_native_constraint":
			if !c.constraint(op, specific) {
				return false
			}
		}
	}
	return true
}

// constraint reports whether the specific pattern makes the same call.
func (c *cover) constraint(call *ir.Operation, specific *bytecode.Pattern) bool {
	same := func(g, s *ir.Value) bool {
		return c.same[g] == s || constantOf(g) != nil && constantOf(g) == constantOf(s)
	}
	for op := range pdl.Body(specific.Source).Ops() {
		if !c.step() {
			break
		}
		if op.Name() == call.Name() && op.Properties() == call.Properties() && slices.EqualFunc(call.Operands(), op.Operands(), same) {
			for i := range min(call.NumResults(), op.NumResults()) {
				c.same[call.Result(i)] = op.Result(i)
			}
			return true
		}
	}
	return false
}

func (c *cover) handles(general, specific *ir.Value) bool {
	if !c.step() {
		return false
	}
	if known := c.same[general]; known != nil {
		return known == specific || constantOf(known) != nil && constantOf(known) == constantOf(specific)
	}
	if general.Type() != specific.Type() {
		return false
	}
	c.same[general] = specific
	g, s := general.DefiningOp(), specific.DefiningOp()
	switch mnemonic(g) {
	case "type", "types", "attribute", "operand", "operands":
		if constant := pdl.Constant(g); constant != nil {
			return constant == pdl.Constant(s)
		}
		// What is left to ask for is a type.
		return g.NumOperands() == 0 || g.Name() == s.Name() && s.NumOperands() == 1 && c.handles(g.Operand(0), s.Operand(0))
	case "result", "results":
		return g.Name() == s.Name() && g.Properties() == s.Properties() && c.handles(g.Operand(0), s.Operand(0))
	case "operation":
		name := g.Attr("opName")
		return g.Name() == s.Name() && (name == nil || name == s.Attr("opName")) &&
			c.lists(g.Group("operandValues"), s.Group("operandValues")) && c.lists(g.Group("typeValues"), s.Group("typeValues")) && c.attributes(g, s)
	}
	return false
}

func (c *cover) lists(general, specific []*ir.Value) bool {
	if len(general) == 1 && pdl.KindOfValue(general[0]).IsRange() && isWildcard(general[0]) {
		return true
	}
	return slices.EqualFunc(general, specific, c.handles)
}

// isWildcard reports whether the match asks nothing of a range, and uses it only once.
func isWildcard(handle *ir.Value) bool {
	def, uses := handle.DefiningOp(), 0
	for use := range handle.Uses() {
		if user := use.Owner(); user.Block() == def.Block() && !user.Is(pdl.RewriteOp) {
			if uses++; uses > 1 {
				break
			}
		}
	}
	return uses == 1 && (def.Is(pdl.OperandsOp) || def.Is(pdl.TypesOp)) && def.NumOperands() == 0 && pdl.Constant(def) == nil
}

func (c *cover) attributes(general, specific *ir.Operation) bool {
	for name, wanted := range attributesOf(general) {
		covered := false
		for other, handle := range attributesOf(specific) {
			if covered = c.step() && name == other && c.handles(wanted, handle); covered {
				break
			}
		}
		if !covered {
			return false
		}
	}
	return true
}
