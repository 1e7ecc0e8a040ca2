package passes

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"io"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Dump says when to print the IR, on [Output.Err].
type Dump struct {
	Before, After       []string // names of passes
	BeforeAll, AfterAll bool
	OnlyChange          bool // after a pass, only if it changed the IR
	OnlyFailure         bool // after any pass, but only if it failed
	WholeInput          bool // print the outermost op, which needs a run on one thread
	Printer             printer.Options
}

// around prints op before a pass, if that is wanted, and returns what to call after it.
// verified says that op is valid before, and after unless the pass fails.
func (d *Dump) around(w io.Writer, pass *Pass, op *ir.Operation, verified bool) (after func(err error)) {
	if d.BeforeAll || slices.Contains(d.Before, pass.Name) {
		d.print(w, pass, op, "Before %s", verified)
	}
	wanted := d.AfterAll || slices.Contains(d.After, pass.Name)
	changed := func() bool { return true }
	if wanted && d.OnlyChange {
		seed := maphash.MakeSeed()
		before := fingerprint(seed, op)
		changed = func() bool { return fingerprint(seed, op) != before }
	}
	return func(err error) {
		switch {
		case err != nil && (wanted || d.OnlyFailure):
			d.print(w, pass, op, "After %s Failed", false)
		case wanted && !d.OnlyFailure && changed():
			d.print(w, pass, op, "After %s", verified)
		}
	}
}

func (d *Dump) print(w io.Writer, pass *Pass, op *ir.Operation, when string, verified bool) {
	options, scope := d.Printer, ""
	if d.WholeInput {
		scope = fmt.Sprintf(" ('%s' operation)", op.Name())
		if name, ok := op.SymbolName(); ok {
			scope = fmt.Sprintf(" ('%s' operation: @%s)", op.Name(), name)
		}
		for op.Parent() != nil {
			op = op.Parent()
		}
	}
	options.Generic = options.Generic || !verified && verify.Op(op) != nil
	options.LocalScope = options.LocalScope || op.Block() != nil
	text := fmt.Appendf(nil, "// -----// IR Dump %s (%s)%s //----- //\n", fmt.Sprintf(when, pass.title), pass.Name, scope)
	text = bytes.TrimRight(printer.New(options).Append(text, op), "\n")
	if !options.LocalScope {
		text = append(text, '\n')
	}
	fmt.Fprintf(w, "%s\n\n", text)
}

// fingerprint returns a hash that differs if anything in root does. As in MLIR,
// an op that takes the place of an equal one is a change.
func fingerprint(seed maphash.Seed, root *ir.Operation) uint64 {
	type head struct {
		op          *ir.Operation
		block       *ir.Block
		loc         ir.Location
		properties  ir.Attribute
		discardable *ir.DictionaryAttr
	}
	var h maphash.Hash
	h.SetSeed(seed)
	values := func(values []*ir.Value) {
		for _, v := range values {
			if maphash.WriteComparable(&h, v); v != nil {
				maphash.WriteComparable(&h, v.Type())
				maphash.WriteComparable(&h, v.Location())
			}
		}
	}
	for op := range root.PostOrder() {
		maphash.WriteComparable(&h, head{op, op.Block(), op.Location(), op.Properties(), op.Discardable()})
		values(op.Operands())
		values(op.Results())
		for i := range op.NumSuccessors() {
			maphash.WriteComparable(&h, op.Successor(i))
		}
		for _, r := range op.Regions() {
			for b := range r.Blocks() {
				values(b.Args())
			}
		}
	}
	return h.Sum64()
}
