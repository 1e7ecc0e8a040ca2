package call

import (
	"maps"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Role is the part of a pattern that calls a native.
type Role string

// The roles, as messages spell them.
const (
	Constraint Role = "constraint"
	Rewrite    Role = "rewrite"
)

// In returns the natives that have the role.
func (r Role) In(natives Natives) map[string]Native {
	if r == Rewrite {
		return natives.Rewrites
	}
	return natives.Constraints
}

// Suggest ends the message about a name that no native of the role has.
func (r Role) Suggest(name string, natives Natives) string {
	for _, other := range [...]Role{Constraint, Rewrite} {
		if _, ok := other.In(natives)[name]; ok && other != r {
			return "; there is a native " + string(other) + " of that name"
		}
	}
	return source.Suggest(name, maps.Keys(r.In(natives)))
}
