package ods

import (
	"fmt"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A usage is what a run has done with the loaded ops.
type usage struct {
	mu      sync.Mutex
	formats format.Cache
	// losses has each op that was verified, and what its format lost, or "".
	losses map[*ir.OpDef]string
}

// note records that op is being verified. It never finds fault.
func (u *usage) note(op *ir.Operation) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	// The least is kept, which does not depend on the order in which cores get here.
	if loss, known := u.formats.Loss(op), u.losses[op.Def()]; known == "" || loss != "" && loss < known {
		u.losses[op.Def()] = loss
	}
	return nil
}

// Watch makes the loader note which of its ops a run uses, for [Loader.Unchecked].
// It must come before any file is loaded.
func (l *Loader) Watch() { l.usage = &usage{losses: map[*ir.OpDef]string{}} }

// Unchecked returns a warning for each predicate that cannot be evaluated, and
// for whatever else a definition lacks, in the ops that have been verified since
// [Loader.Watch]. One more warning sums up the other ops. A constraint that many
// ops share is reported at the first.
func (l *Loader) Unchecked() (warnings []*source.Diagnostic) {
	seen := map[*check]bool{}
	var unused []*loadedOp
	for _, op := range l.opOrder {
		loss, used := "", false
		if l.usage != nil {
			loss, used = l.usage.losses[op.built().def]
		}
		if !used {
			unused = append(unused, op)
			continue
		}
		warnings = append(warnings, op.lacks(seen)...)
		if loss != "" {
			warnings = append(warnings, source.MLIRMiscompiles.Warningf(op.Record.Position(),
				"MLIR 22 miscompiles a '%s' of this run, which is printed in generic form: its format %s", op.Name, loss))
		}
	}
	var rest []*source.Diagnostic
	for _, op := range unused {
		rest = append(rest, op.lacks(seen)...)
	}
	if len(rest) > 1 {
		rest[0].Message += fmt.Sprintf("; ops that this run does not use have %s", source.Counted(len(rest)-1, "more such gap"))
	}
	return append(warnings, rest[:min(1, len(rest))]...)
}

// lacks returns the warnings about one op, less those of the checks in seen, to which it adds.
func (op *loadedOp) lacks(seen map[*check]bool) (warnings []*source.Diagnostic) {
	warn := func(text string) {
		warnings = append(warnings, source.UnsupportedCxx.Warningf(op.Record.Position(), "'%s' %s", op.Name, text))
	}
	for _, use := range op.built().uses {
		if err := use.tree().problem(); err != nil && !seen[use.check] {
			warn(fmt.Sprintf("is not checked for %s: %v", use.what, err))
		}
		seen[use.check] = true
	}
	for _, gap := range op.built().gaps {
		warn(gap)
	}
	return warnings
}

// Gaps returns all that [Loader.Unchecked] could say of the ops that are defined in the file of a name.
func (l *Loader) Gaps(file string) (warnings []*source.Diagnostic) {
	seen := map[*check]bool{}
	for _, op := range l.opOrder {
		if op.Record.Position().Name == file {
			warnings = append(warnings, op.lacks(seen)...)
		}
	}
	return warnings
}
