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
	rivals := map[string][]*bytecode.Pattern{}
	for _, p := range patterns {
		if neverDeclined(p) {
			rivals[p.Root] = append(rivals[p.Root], p)
		}
	}
	c := cover{}
	for _, p := range patterns {
		if rootOf(p) == nil {
			continue
		}
		beats := func(rival *bytecode.Pattern) bool { return rival.Benefit > p.Benefit && c.patterns(rival, p) }
		for _, root := range slices.Compact([]string{p.Root, ""}) {
			if i := slices.IndexFunc(rivals[root], beats); i >= 0 {
				rival := rivals[root][i]
				warnings = append(warnings, warningf(p, p.Location.Position(), "can never fire: pattern %s matches all that it does, and has benefit %d to its %d", rival, rival.Benefit, p.Benefit).
					Notef(rival.Location.Position(), "it is shadowed by this one"))
				break
			}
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
type cover map[*ir.Value]*ir.Value

func (c cover) patterns(general, specific *bytecode.Pattern) bool {
	clear(c)
	if !c.handles(rootOf(general), rootOf(specific)) {
		return false
	}
	for op := range pdl.Body(general.Source).Ops() {
		switch mnemonic(op) {
		case "operation":
			if c[op.Result(0)] == nil { // another root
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
func (c cover) constraint(call *ir.Operation, specific *bytecode.Pattern) bool {
	same := func(g, s *ir.Value) bool { return c[g] == s || constantOf(g) != nil && constantOf(g) == constantOf(s) }
	for op := range pdl.Body(specific.Source).Ops() {
		if op.Name() == call.Name() && op.Properties() == call.Properties() && slices.EqualFunc(call.Operands(), op.Operands(), same) {
			for i := range min(call.NumResults(), op.NumResults()) {
				c[call.Result(i)] = op.Result(i)
			}
			return true
		}
	}
	return false
}

func (c cover) handles(general, specific *ir.Value) bool {
	if known := c[general]; known != nil {
		return known == specific || constantOf(known) != nil && constantOf(known) == constantOf(specific)
	}
	if general.Type() != specific.Type() {
		return false
	}
	c[general] = specific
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

func (c cover) lists(general, specific []*ir.Value) bool {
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
			uses++
		}
	}
	return uses == 1 && (def.Is(pdl.OperandsOp) || def.Is(pdl.TypesOp)) && def.NumOperands() == 0 && pdl.Constant(def) == nil
}

func (c cover) attributes(general, specific *ir.Operation) bool {
	for name, wanted := range attributesOf(general) {
		covered := false
		for other, handle := range attributesOf(specific) {
			covered = covered || name == other && c.handles(wanted, handle)
		}
		if !covered {
			return false
		}
	}
	return true
}
