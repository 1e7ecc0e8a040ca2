// Package call is the calling convention of natives: what the executor hands to
// a constraint or a rewrite, and what it takes back. Package bytecode gives these
// types their public names.
package call

import (
	"maps"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Natives are the Go functions that patterns may call, by name. The zero
// Natives has none.
type Natives struct {
	Constraints map[string]Native // for pdl.apply_native_constraint
	Rewrites    map[string]Native // for pdl.apply_native_rewrite and pdl.rewrite with "name"
}

// With returns the natives of both n and other, which wins where both have a name.
func (n Natives) With(other Natives) Natives {
	all := Natives{map[string]Native{}, map[string]Native{}}
	for _, part := range []Natives{n, other} {
		maps.Copy(all.Constraints, part.Constraints)
		maps.Copy(all.Rewrites, part.Rewrites)
	}
	return all
}

// A Native is a constraint or a rewrite.
type Native struct {
	// Args and Results are the signature that each call must have. A call may
	// leave out the last results.
	Args, Results []Kind

	// Check, if not nil, takes the place of Args and Results. Compile gives it
	// the kinds of each call, and reports its error there.
	Check func(args, results []Kind) error

	// Nullable lets Run see null arguments. Without it, one makes a constraint
	// fail and is an error in a rewrite.
	Nullable bool

	// Run may be called from several goroutines at once. If it returns false, a
	// constraint does not hold, and a rewrite declines the match, which is an
	// error once the IR has changed. An error stops the run.
	Run func(*Call) (ok bool, err error)
}

// A Call is what a native is given. It and the slices of its ranges are valid
// until the native returns, and the native must not change those slices.
type Call struct {
	Args []Handle

	// Results starts as a null of each kind that the call declares, for the
	// native to replace. Any may be left null.
	Results []Handle

	Context *ir.Context
	// Location is for new ops: those of the matched ops, fused. A rewrite may
	// change it, for the ops that the pattern creates from then on. In a
	// constraint it is that of the root.
	Location ir.Location

	// Rewriter makes all changes to the IR. It is nil in a constraint.
	Rewriter *ir.Rewriter

	host Host
}

// A Host is the executor, as a constraint that has a subrule sees it.
type Host interface {
	// MatchSubrule reports whether the subrule of the call under way matches at op.
	MatchSubrule(op *ir.Operation) (bool, error)
	// Outer returns the call whose subrule is being matched, or nil.
	Outer() *Call
}

// New returns a call for a host to fill in.
func New(host Host) Call { return Call{host: host} }

// HostOf returns the executor that makes a call.
func HostOf(c *Call) Host { return c.host }
