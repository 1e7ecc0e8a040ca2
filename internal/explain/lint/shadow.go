package lint

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// shadowed warns of each pattern that a pattern of greater benefit always beats.
// It looks only at those that name their root and do no more than replace it,
// since any other may be declined, and at none that looks into a body.
func shadowed(rules []*rule.Rule) (warnings []*ir.Diagnostic) {
	profiles := profilesOf(rules)
	rivals := indexRivals(profiles)
	for _, p := range profiles {
		if rival := rivals.covering(p); rival != nil {
			finding := warningf(source.Shadowed, p.Rule, p.Location(), "can never fire: pattern %s matches all that it does, and has benefit %d to its %d", rival, rival.Benefit, p.Benefit).
				Notef(rival.Location().Position(), "it is shadowed by this one")
			warnings = append(warnings, unsilenced(p.Rule, finding)...)
		}
	}
	return warnings
}

func mayBeDeclined(r *rule.Rule) bool {
	return r.FirstBodyNode != nil || slices.ContainsFunc(r.Rewrite, func(n rule.Node) bool {
		switch n := n.(type) {
		case *rule.Erase:
			return n.Op != r.Root
		case *rule.Replace:
			return n.Op != r.Root
		case *rule.Call:
			return true
		}
		return false
	})
}

// A cover maps the handles of a general rule to those of a specific one that
// stand for the same things. If there is one, the general rule matches whatever
// the specific one does.
type cover struct {
	same  map[rule.Handle]rule.Handle
	steps int // that are left; at none, nothing is covered
}

// step reports whether there is time for one more comparison.
func (c *cover) step() bool {
	c.steps--
	return c.steps >= 0
}

func (c *cover) rules(general, specific *rule.Rule) bool {
	clear(c.same)
	if !c.handles(general.Root, specific.Root) {
		return false
	}
	for _, n := range general.Match {
		covered := c.step()
		switch n := n.(type) {
		case *rule.Op:
			covered = covered && c.same[n] != nil // or else it is another root
		case *rule.Call:
			covered = covered && c.constraint(n, specific)
		}
		if !covered {
			return false
		}
	}
	return true
}

func sameConstant(a, b rule.Handle) bool { return a.Constant() != nil && a.Constant() == b.Constant() }

// constraint reports whether the specific rule makes the same call.
func (c *cover) constraint(general *rule.Call, specific *rule.Rule) bool {
	same := func(g, s rule.Handle) bool { return c.same[g] == s || sameConstant(g, s) }
	for _, n := range specific.Match {
		if !c.step() {
			break
		}
		if s, ok := n.(*rule.Call); ok && s.Name == general.Name && s.Negated == general.Negated && slices.EqualFunc(general.Inputs(), s.Inputs(), same) {
			for i := range min(len(general.Results), len(s.Results)) {
				c.same[general.Results[i]] = s.Results[i]
			}
			return true
		}
	}
	return false
}

func (c *cover) handles(general, specific rule.Handle) bool {
	if !c.step() || specific == nil {
		return false
	}
	if known := c.same[general]; known != nil {
		return known == specific || sameConstant(known, specific)
	}
	if general.Kind() != specific.Kind() {
		return false
	}
	if c.same[general] = specific; general.Constant() != nil || rule.IsUnconstrained(general) {
		return general.Constant() == nil || sameConstant(general, specific)
	}
	switch g := general.(type) {
	case *rule.Operand:
		s, ok := specific.(*rule.Operand)
		return ok && c.handles(g.Type, s.Type)
	case *rule.Attribute:
		s, ok := specific.(*rule.Attribute)
		return ok && c.handles(g.Type, s.Type)
	case *rule.Result:
		s, ok := specific.(*rule.Result)
		return ok && g.Index == s.Index && g.IsGroup == s.IsGroup && c.handles(g.Of, s.Of)
	case *rule.Op:
		s, ok := specific.(*rule.Op)
		return ok && (g.Name == nil || g.Name == s.Name) && c.lists(g.Operands, s.Operands) && c.lists(g.Types, s.Types) && c.attributes(g, s)
	}
	return false
}

func (c *cover) lists(general, specific rule.List) bool {
	return len(general) == 1 && isWildcard(general[0]) || slices.EqualFunc(general, specific, c.handles)
}

// isWildcard reports whether h is a range of which the match asks nothing, and that it uses only once.
func isWildcard(h rule.Handle) bool {
	inMatch, _ := h.Uses()
	return h.Kind().IsRange() && rule.IsUnconstrained(h) && inMatch == 1
}

func (c *cover) attributes(general, specific *rule.Op) bool {
	for _, wanted := range general.Attrs {
		covers := func(a rule.NamedHandle) bool {
			return c.step() && a.Name == wanted.Name && c.handles(wanted.Handle, a.Handle)
		}
		if !slices.ContainsFunc(specific.Attrs, covers) {
			return false
		}
	}
	return true
}
