package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A seat is where an op lies in the body of another.
type seat struct {
	parent *ir.Operation
	order  [3]int // of the region, the block and the op
	label  string // of the block, or "" if it needs none
}

// seats has those of the ops of some blocks.
type seats map[*ir.Operation]seat

// note adds the seats of ops, which are or were those of b in region, unless it has them.
func (s seats) note(p *printer.Printer, region *ir.Region, b *ir.Block, ops []*ir.Operation) {
	if region == nil || region.Parent() == nil {
		return
	}
	at := seat{parent: region.Parent(), order: [3]int{slices.Index(region.Parent().Regions(), region), b.Index()}}
	args := make([]string, len(b.Args()))
	for i, arg := range b.Args() {
		args[i] = fmt.Sprintf("%s: %s", p.FixedName(arg), arg.Type())
	}
	switch name := fmt.Sprint("^bb", b.Index()); {
	case len(args) > 0:
		at.label = name + "(" + strings.Join(args, ", ") + "):"
	case b.Index() > 0:
		at.label = name + ":"
	}
	if at.order[0] > 0 {
		at.label = strings.TrimSuffix(fmt.Sprintf("region #%d: %s", at.order[0], at.label), " ")
	}
	for i, op := range ops {
		if _, known := s[op]; !known {
			at.order[2] = i
			s[op] = at
		}
	}
}

// An entry is the line of one op.
type entry struct {
	op   *ir.Operation
	text string
}

// outline returns the lines of entries in their order, but each op of a body indented below the op that holds it.
func (s seats) outline(entries []entry) (lines []string) {
	shown, held := map[*ir.Operation]bool{}, map[*ir.Operation][]entry{}
	for _, e := range entries {
		shown[e.op] = true
	}
	for _, e := range entries {
		parent := s[e.op].parent
		if !shown[parent] {
			parent = nil
		}
		held[parent] = append(held[parent], e)
	}
	var add func(e entry, indent string)
	add = func(e entry, indent string) {
		lines = append(lines, indent+strings.ReplaceAll(e.text, "\n", "\n"+indent))
		inner, label := held[e.op], ""
		slices.SortStableFunc(inner, func(a, b entry) int {
			x, y := s[a.op].order, s[b.op].order
			return slices.Compare(x[:], y[:])
		})
		for _, each := range inner {
			if own := s[each.op].label; cmp.Or(own, label) != label {
				lines, label = append(lines, indent+"  "+own), own
			}
			if len(lines) <= maxDiff { // the rest is only counted, however deep it lies
				add(each, indent+"    ")
			} else {
				add(each, "")
			}
		}
	}
	for _, e := range held[nil] {
		add(e, "")
	}
	return lines
}
