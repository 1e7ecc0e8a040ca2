package printer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/ir"
)

// names holds the names of the values in an op. The mark of a value is its
// index in the table.
type names struct {
	table slab.List[name]
	hints []hint
	index map[string]hintID
	marks map[*ir.Value]uint32 // if not nil, it stands for the marks, which another printer may be using
	fixed *fixedNames          // if not nil, it is used instead

	generic, unique, located bool                     // see Options
	trust                    func(*ir.Operation) bool // whether an op's hooks may be called; nil if all may

	// What the regions around the current one have taken.
	values, args int32
	suffixed     []hintID        // for each suffix, the hint that took it
	taken        []hintID        // the hints whose text is a name
	holders      []*ir.Operation // the ops whose regions have yet to be named
	mayClash     bool            // some hint looks like a name that we make
}

// A name is its hint, followed by its number unless that is negative.
type name struct {
	value  *ir.Value
	hint   hintID
	number int32
}

type hintID int32

const (
	numbered hintID = -1 - iota // %0
	argument                    // %arg0
	member                      // %0#1: number counts from the result that names the group
)

// A hint is a name that an op suggested. Later values get it with a suffix.
type hint struct {
	text  string
	taken bool
}

// assign names the values of root and of all that it holds.
func (n *names) assign(root *ir.Operation, options *Options, trust func(*ir.Operation) bool) {
	clear(n.index)
	n.table.Truncate(0)
	*n = names{table: n.table, marks: n.marks, hints: n.hints[:0], index: n.index, trust: trust}
	n.generic, n.unique, n.located = options.Generic, options.Generic || options.UniqueIDs, options.LocationNames
	n.results(root)
	if !n.unique {
		n.values = 0
	}
	n.regions(root)
}

// regions names the values in the regions of op. In custom form each region
// counts on from the end of the one around it. With unique IDs no number is
// used twice, and the last region comes first.
func (n *names) regions(op *ir.Operation) {
	for _, r := range slices.Backward(op.Regions()) {
		values, args, suffixed, taken, holders := n.values, n.args, len(n.suffixed), len(n.taken), len(n.holders)
		n.region(r)
		for i := len(n.holders) - 1; i >= holders; i-- {
			n.regions(n.holders[i])
		}
		for _, id := range n.taken[taken:] {
			n.hints[id].taken = false
		}
		n.taken, n.holders = n.taken[:taken], n.holders[:holders]
		if !n.unique {
			n.values, n.args, n.suffixed = values, args, n.suffixed[:suffixed]
		}
	}
}

func (n *names) trusts(op *ir.Operation) bool { return n.trust == nil || n.trust(op) }

func (n *names) region(r *ir.Region) {
	if def := r.Parent().Def(); !n.generic && def != nil && def.ArgName != nil && n.trusts(r.Parent()) {
		for b := range r.Blocks() {
			for _, arg := range b.Args() {
				if text := def.ArgName(arg); text != "" {
					n.suggest(arg, cmp.Or(n.locationName(arg), text))
				}
			}
		}
	}
	for b := r.Entry(); b != nil; b = b.Next() {
		b.Index() // labels are then only read, by any number of goroutines
		for _, arg := range b.Args() {
			n.argument(arg, b.IsEntry())
		}
		for op := b.First(); op != nil; op = op.Next() {
			n.results(op)
			if len(op.Regions()) > 0 {
				n.holders = append(n.holders, op)
			}
		}
	}
}

func (n *names) argument(arg *ir.Value, ofEntry bool) {
	switch text := n.locationName(arg); {
	case n.lookup(arg) != nil:
	case text != "":
		if n.suggest(arg, text); ofEntry {
			n.args++
		}
	case !ofEntry:
		n.number(arg)
	case n.mayClash:
		n.suggest(arg, "arg"+strconv.Itoa(int(n.args)))
		n.args++
	default:
		n.add(arg, argument, n.args)
		n.args++
	}
}

// results names each result that has a hint, and the first. The others join the
// group of the result before them.
func (n *names) results(op *ir.Operation) {
	def := op.Def()
	hinted := !n.generic && def != nil && def.ResultName != nil && n.trusts(op)
	for i, head := 0, 0; i < op.NumResults(); i++ {
		v, text := op.Result(i), ""
		if hinted {
			text = def.ResultName(v)
		}
		if n.located && (i == 0 || text != "") {
			text = cmp.Or(n.locationName(v), text)
		}
		switch {
		case text != "":
			n.suggest(v, text)
			head = i
		case i == 0:
			n.number(v)
		default:
			n.add(v, member, int32(i-head))
		}
	}
}

// locationName returns the name that the location of v gives it, or "".
func (n *names) locationName(v *ir.Value) string {
	if !n.located {
		return ""
	}
	op := v.DefiningOp()
	if op == nil {
		op = v.Block().Parent()
	}
	return firstName(op.Context().LocationAttr(v.Location()), map[ir.LocationAttr]bool{})
}

func firstName(loc ir.LocationAttr, seen map[ir.LocationAttr]bool) string {
	var parts []ir.LocationAttr
	switch loc := loc.(type) {
	case *ir.NameLoc:
		return loc.Name
	case *ir.CallSiteLoc:
		parts = []ir.LocationAttr{loc.Callee, loc.Caller}
	case *ir.FusedLoc:
		parts = loc.Parts
	}
	for _, part := range parts {
		if !seen[part] {
			seen[part] = true
			if name := firstName(part, seen); name != "" {
				return name
			}
		}
	}
	return ""
}

func (n *names) add(v *ir.Value, hint hintID, number int32) {
	if mark := uint32(n.table.Len()); n.marks != nil {
		n.marks[v] = mark
	} else {
		*friend.MarkOf(v) = mark
	}
	n.table.Append(name{v, hint, number})
}

func (n *names) number(v *ir.Value) {
	n.add(v, numbered, n.values)
	n.values++
}

// suggest names v text, with a suffix if that name is taken.
func (n *names) suggest(v *ir.Value, text string) {
	id := n.hint(text)
	h := &n.hints[id]
	if !h.taken && !(n.mayClash && n.isMade(h.text)) {
		h.taken, n.taken = true, append(n.taken, id)
		n.add(v, id, -1)
		return
	}
	// Suffixes only grow, so a name with one can clash with nothing but a hint.
	for n.mayClash {
		other, ok := n.index[h.text+"_"+strconv.Itoa(len(n.suffixed))]
		if !ok || !n.hints[other].taken {
			break
		}
		n.suffixed = append(n.suffixed, numbered)
	}
	n.add(v, id, int32(len(n.suffixed)))
	n.suffixed = append(n.suffixed, id)
}

func (n *names) hint(text string) hintID {
	id, ok := n.index[text]
	if ok {
		return id
	}
	if clean := sanitize(text); clean != text {
		return n.hint(clean)
	}
	if n.index == nil {
		n.index = map[string]hintID{}
	}
	id = hintID(len(n.hints))
	n.index[text], n.hints = id, append(n.hints, hint{text: text})
	stem, _, ok := splitNumber(text)
	n.mayClash = n.mayClash || ok && (stem == "arg" || strings.HasSuffix(stem, "_"))
	return id
}

// isMade reports whether text is taken by a name that we made: argN, or a hint with a suffix.
func (n *names) isMade(text string) bool {
	stem, number, ok := splitNumber(text)
	if !ok || stem == "arg" {
		return ok && number < int(n.args)
	}
	return number < len(n.suffixed) && n.suffixed[number] >= 0 && n.hints[n.suffixed[number]].text+"_" == stem
}

// splitNumber splits off the number at the end of text, if it has no leading zero.
func splitNumber(text string) (stem string, number int, ok bool) {
	stem = strings.TrimRight(text, "0123456789")
	digits := text[len(stem):]
	if digits == "" || len(digits) > 1 && digits[0] == '0' {
		return text, 0, false
	}
	number, err := strconv.Atoi(digits)
	return stem, number, err == nil
}

// sanitize makes a valid name of a hint that is not empty.
func sanitize(text string) string {
	var scratch [32]byte
	clean := scratch[:0]
	for i := range len(text) {
		switch c := text[i]; {
		case '0' <= c && c <= '9':
			if i == 0 {
				clean = append(clean, '_')
			}
			clean = append(clean, c)
		case 'a' <= c|0x20 && c|0x20 <= 'z' || strings.IndexByte("$._-", c) >= 0:
			clean = append(clean, c)
		case c == ' ':
			clean = append(clean, '_')
		default:
			clean = append(clean, fmt.Sprintf("%X", c)...)
		}
	}
	if string(clean) == text {
		return text
	}
	return string(clean)
}

func (n *names) mark(v *ir.Value) uint32 {
	if n.marks != nil {
		return n.marks[v]
	}
	return *friend.MarkOf(v)
}

// lookup returns the name of v, or nil if v lies outside the op that was named.
func (n *names) lookup(v *ir.Value) *name {
	if i := int(n.mark(v)); i < n.table.Len() && n.table.At(i).value == v {
		return n.table.At(i)
	}
	return nil
}

// followed reports whether the next result belongs to the group of the one with this mark.
func (n *names) followed(mark uint32) bool {
	return int(mark)+1 < n.table.Len() && n.table.At(int(mark)+1).hint == member
}

func (n *names) appendName(buf []byte, name *name) []byte {
	buf = append(buf, '%')
	switch name.hint {
	case numbered:
	case argument:
		buf = append(buf, "arg"...)
	default:
		if buf = append(buf, n.hints[name.hint].text...); name.number < 0 {
			return buf
		}
		buf = append(buf, '_')
	}
	return strconv.AppendInt(buf, int64(name.number), 10)
}

// appendUse appends %name, or %name#1 for one of a group.
func (n *names) appendUse(buf []byte, v *ir.Value) []byte {
	if v == nil {
		return append(buf, "<<NULL VALUE>>"...)
	}
	if n.fixed != nil {
		return append(buf, n.fixed.of(v)...)
	}
	switch name := n.lookup(v); {
	case name == nil:
		return append(buf, "<<UNKNOWN SSA VALUE>>"...)
	case name.hint == member:
		buf = n.appendName(buf, n.table.At(int(n.mark(v))-int(name.number)))
		return strconv.AppendInt(append(buf, '#'), int64(name.number), 10)
	case n.followed(n.mark(v)):
		return append(n.appendName(buf, name), "#0"...)
	default:
		return n.appendName(buf, name)
	}
}

// appendResults appends the groups of an op's results: %0:2, %name.
func (n *names) appendResults(buf []byte, op *ir.Operation) []byte {
	if n.fixed != nil {
		return n.fixed.appendResults(buf, op)
	}
	for i := 0; i < op.NumResults(); {
		if i > 0 {
			buf = append(buf, ", "...)
		}
		mark, size := n.mark(op.Result(i)), 1
		for n.followed(mark + uint32(size) - 1) {
			size++
		}
		if buf = n.appendName(buf, n.table.At(int(mark))); size > 1 {
			buf = strconv.AppendInt(append(buf, ':'), int64(size), 10)
		}
		i += size
	}
	return buf
}
