package explain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxDiff is the number of lines that a trace shows of one step.
const maxDiff = 20

// NewTrace returns the observer for one driver that writes each of its steps as
// a diff. Values keep their names from step to step.
func NewTrace(w io.Writer, style source.Style) driver.Observer {
	elideAbove := int64(16)
	return &trace{w: w, style: style, printer: printer.New(printer.Options{ElideAbove: &elideAbove})}
}

type trace struct {
	w       io.Writer
	style   source.Style
	printer *printer.Printer
	lines   map[*ir.Operation]string // each op as the last step left it
	steps   int

	// The changes of the step that is under way.
	touched      []*ir.Operation
	changes      map[*ir.Operation]change
	replacements [][2]*ir.Value
	former       seats // of the ops of each block that may be leaving
}

type change uint8

const (
	rewired change = 1 << iota // it uses a result that was replaced, which is not worth a line
	edited
	moved
)

func (t *trace) Observe(e driver.Event) {
	switch e.Kind {
	case driver.Started:
		t.printer.FixNames(e.Op)
		t.lines, t.changes = map[*ir.Operation]string{}, map[*ir.Operation]change{}
		t.former = seats{}
		for op := range e.Op.PostOrder() {
			t.lines[op] = t.line(op)
		}
	case driver.Erased:
		t.show("erase dead "+e.Op.Name().String(), e.Op)
	case driver.Folded:
		t.show("fold "+e.Op.Name().String(), e.Op)
	case driver.Applied:
		t.show("apply "+e.Pattern.String(), e.Op)
	case driver.Simplified:
		// Branches lose and gain operands with no word to a listener.
		for op := range e.Op.PostOrder() {
			if op.NumSuccessors() > 0 {
				t.touch(op, edited)
			}
		}
		t.show("simplify regions and constants", nil)
	}
}

func (t *trace) line(op *ir.Operation) string { return string(t.printer.AppendBrief(nil, op)) }

// show writes the step that has ended. A clean-up has no root, and is left out if it did nothing.
func (t *trace) show(title string, root *ir.Operation) {
	diff := t.diff()
	if root == nil && len(diff) == 0 {
		return
	}
	if len(diff) > maxDiff {
		diff = append(diff[:maxDiff-1], fmt.Sprintf("  ... and %d more lines", len(diff)-maxDiff+1))
	}
	t.steps++
	heading := t.style.Paint(source.Bold, fmt.Sprintf("%d. %s", t.steps, title))
	if root != nil && root.Position() != (source.Position{}) {
		heading += " on " + root.Position().String()
	}
	fmt.Fprintln(t.w, strings.Join(append([]string{heading}, diff...), "\n"))
}

// diff returns the lines for the changes of a step, and forgets those.
func (t *trace) diff() (lines []string) {
	var removed, added []entry
	for _, op := range t.touched {
		before, after := t.lines[op], ""
		if delete(t.lines, op); !op.Erased() {
			after = t.line(op)
			t.lines[op] = after
		}
		how := t.changes[op]
		if delete(t.changes, op); how == rewired || before == after && how&moved == 0 {
			continue
		}
		if before != "" {
			removed = append(removed, entry{op, before})
		}
		if after != "" {
			added = append(added, entry{op, after})
		}
	}
	present := seats{}
	for _, e := range added {
		for _, region := range e.op.Regions() {
			for b := range region.Blocks() {
				present.note(t.printer, region, b, slices.Collect(b.Ops()))
			}
		}
	}
	mark := func(color source.Color, sign string, texts []string) {
		for _, text := range texts {
			lines = append(lines, t.style.Paint(color, sign+strings.ReplaceAll(text, "\n", "\n"+sign)))
		}
	}
	mark(source.Red, "- ", t.former.outline(removed))
	mark(source.Green, "+ ", present.outline(added))
	for _, r := range t.replacements {
		lines = append(lines, fmt.Sprintf("  %s -> %s", t.printer.FixedName(r[0]), t.printer.FixedName(r[1])))
	}
	t.touched, t.replacements, t.former = t.touched[:0], t.replacements[:0], seats{}
	return lines
}

func (t *trace) touch(op *ir.Operation, how change) {
	if t.changes[op] == 0 {
		t.touched = append(t.touched, op)
	}
	t.changes[op] |= how
}

func (t *trace) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if _, known := t.former[op]; !known && from.Block != nil && from.Block != op.Block() {
		ops := slices.Collect(from.Block.Ops())
		place := len(ops)
		if from.Before != nil {
			place = slices.Index(ops, from.Before)
		}
		t.former.note(t.printer, from.Block.Region(), from.Block, slices.Insert(ops, place, op))
	}
	t.touch(op, moved)
}

func (t *trace) OpModified(op *ir.Operation) {
	if t.changes[op]&rewired == 0 {
		t.touch(op, edited)
	}
}

func (t *trace) OpReplaced(op *ir.Operation, with []*ir.Value) {
	for i, v := range with {
		if op.Result(i).HasUses() {
			t.replacements = append(t.replacements, [2]*ir.Value{op.Result(i), v})
		}
	}
	for user := range op.Users() {
		t.touch(user, rewired)
	}
}

// OpErased relies on the last op being the first to go, when a whole block does.
func (t *trace) OpErased(op *ir.Operation) {
	if _, known := t.former[op]; !known && op.Block() != nil && op.Next() == nil {
		t.former.note(t.printer, op.ParentRegion(), op.Block(), slices.Collect(op.Block().Ops()))
	}
	t.touch(op, edited)
}

// BlockInserted shows a block that goes to another op as the moving of all its ops.
func (t *trace) BlockInserted(b *ir.Block, from *ir.Region) {
	if from != nil && from != b.Region() {
		t.former.note(t.printer, from, b, slices.Collect(b.Ops()))
		for op := range b.Ops() {
			t.touch(op, moved)
		}
	}
}

func (*trace) BlockErased(*ir.Block) {}
