package driver

import "github.com/pdl-opt/pdl-opt/ir"

// A Config holds the settings of a driver. Start from [DefaultConfig].
type Config struct {
	Strictness   Strictness
	TopDown      bool // visit ops from first to last, not from last to first
	Fold         bool
	CSEConstants bool // merge equal constants, and hoist them
	Simplify     Simplification

	MaxIterations int // sweeps over a region, or NoLimit
	MaxRewrites   int // by patterns in one sweep, or NoLimit

	Observers []Observer

	// Threads is how many goroutines may share a run, where the result cannot
	// show it: only canonical patterns, on a module of functions.
	Threads int
}

// NoLimit lifts a limit of a Config.
const NoLimit = -1

// DefaultConfig returns the defaults of MLIR's GreedyRewriteConfig.
func DefaultConfig() Config {
	return Config{Fold: true, CSEConstants: true, Simplify: Aggressive, MaxIterations: 10, MaxRewrites: NoLimit}
}

// Strictness says which ops may go on the worklist.
type Strictness uint8

// The modes of strictness. The existing ops are those that a run starts with.
const (
	AnyOp Strictness = iota
	ExistingAndNewOps
	ExistingOps
)

// Simplification says how regions are cleaned up after each sweep.
type Simplification uint8

// The levels of simplification.
const (
	Disabled   Simplification = iota
	Normal                    // erase unreachable blocks, and dead ops and arguments
	Aggressive                // also merge equal blocks, and drop redundant arguments
)

// A Result says what a run did, and why it stopped.
type Result struct {
	Stop      Stop
	Changed   bool
	AllErased bool // ApplyToOps erased every op that it was given

	// Unfinished, after a run that a limit stopped, says so and names the
	// patterns that still applied. The IR is valid, so the caller decides
	// whether that is an error.
	Unfinished *ir.Diagnostic
}

// A Stop is the reason why a run ended.
type Stop uint8

// The reasons to stop. The last three come with an error.
const (
	Converged      Stop = iota // nothing is left to do
	IterationLimit             // the last sweep allowed still changed the IR
	RewriteLimit               // ApplyToOps used up MaxRewrites
	Looping                    // the rewrites would never end
	Failed                     // a rewrite was at fault
	Canceled                   // the context is done
)

func (s Stop) String() string {
	return [...]string{"converged", "iteration limit", "rewrite limit", "looping", "failed", "canceled"}[s]
}

// An Observer hears of the decisions of a driver, and must not change the IR.
// One that is also an [ir.Listener] hears of each change too.
type Observer interface {
	Observe(Event)
}

// A Judge is an Observer that can end a run.
type Judge interface {
	Observer
	// Err is asked after each event of kind Folded or Applied. An error stops the run as Failed.
	Err() error
}

// An Event is one decision about an op.
type Event struct {
	Kind    EventKind
	Op      *ir.Operation  // which may be erased by now
	Pattern *Pattern       // from Trying on; nil before
	Reason  *ir.Diagnostic // why a compiled or hosted pattern was Declined, or the driver Deviated
}

// An EventKind says what was decided. The changes that a listener hears of
// belong to the next event of kind Erased, Folded, Applied or Simplified.
type EventKind uint8

// The kinds of events.
const (
	Started    EventKind = iota // a run begins on the regions of Op, or on ops in it
	Excluded                    // strictness keeps Op off the worklist
	Visited                     // Op is next, and still as it was
	Erased                      // Op was dead, so no pattern was tried
	Folded                      // Op folded, so no pattern was tried
	Simplified                  // constants were merged or regions cleaned up, within Op
	Trying                      // Pattern is about to be tried on Op
	Declined                    // it left Op alone
	Applied                     // it rewrote Op
	Outranked                   // Pattern matched Op too, but another was applied
	Deviated                    // Op is not rewritten as in MLIR 22, which miscompiles it
)

func (k EventKind) String() string {
	return [...]string{"started", "excluded", "visited", "erased", "folded", "simplified", "trying", "declined", "applied", "outranked", "deviated"}[k]
}

// String describes the event in a line: "applied @Double: 'arith.muli' at input.mlir:6:8".
func (e Event) String() string {
	text := e.Kind.String()
	if e.Pattern != nil {
		text += " " + e.Pattern.String()
	}
	if e.Op != nil {
		if text += ": '" + e.Op.Name().String() + "'"; e.Op.Position() != (ir.Position{}) {
			text += " at " + e.Op.Position().String()
		}
	}
	if e.Reason != nil {
		text += ", as " + e.Reason.Message
	}
	return text
}
