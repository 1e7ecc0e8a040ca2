package rule

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Notes are what a front end knows of the PDL that it has built, and PDL cannot
// say. The zero Notes are empty and ready for use.
type Notes struct {
	rules map[*ir.Operation]*RuleNotes
	calls map[*ir.Operation]*CallNotes
}

// RuleNotes are the notes on a pdl.pattern.
type RuleNotes struct {
	// Rank is positive for a rule that stands for generated C++. Among equal
	// benefits, lower ranks are tried first.
	Rank int
	// Surprises are for --lint.
	Surprises []Surprise
	// Traps, if not nil, finds the C++ that the rule may reach and that cannot run. It is for --lint too.
	Traps func() []*ir.Diagnostic
}

// A Surprise is something that a front end has found for --lint.
type Surprise struct {
	Kind    source.Lint
	Message string
}

// CallNotes are the notes on a call of a native constraint.
type CallNotes struct {
	// Order, if positive, puts the call after all plain checks and after the calls of lower order.
	Order int
	// Summary says what it asks for, and ResultNames what it gives, in the words of --explain.
	Summary     string
	ResultNames []string
	// Subrule, if not nil, is compiled with the rule, for the native to match at an op.
	Subrule *Rule
}

// OnRule returns the notes on a pdl.pattern, to be filled in.
func (n *Notes) OnRule(pattern *ir.Operation) *RuleNotes { return entry(&n.rules, pattern) }

// OnCall returns the notes on a pdl.apply_native_constraint, to be filled in.
func (n *Notes) OnCall(call *ir.Operation) *CallNotes { return entry(&n.calls, call) }

func entry[T any](table *map[*ir.Operation]*T, op *ir.Operation) *T {
	if *table == nil {
		*table = map[*ir.Operation]*T{}
	}
	if (*table)[op] == nil {
		(*table)[op] = new(T)
	}
	return (*table)[op]
}
