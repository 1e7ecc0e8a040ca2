package printer

import (
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// FixNames makes the values in op keep the names that they have now, however
// the IR changes, and AppendBrief take no time to find them. Other values are
// named %new0, %new1 and so on as they are first written.
// Append and Print end this. It is meant for the command's --trace.
func (p *Printer) FixNames(op *ir.Operation) {
	n := &p.names
	n.assign(op, &p.options, verify.IsSound)
	fixed := &fixedNames{text: make(map[*ir.Value]string, n.table.Len())}
	for name := range n.table.All() {
		fixed.text[name.value] = string(n.appendUse(nil, name.value))
	}
	n.fixed = fixed
}

type fixedNames struct {
	text  map[*ir.Value]string
	fresh int
}

func (f *fixedNames) of(v *ir.Value) string {
	if _, ok := f.text[v]; !ok {
		f.text[v] = "%new" + strconv.Itoa(f.fresh)
		f.fresh++
	}
	return f.text[v]
}

func (f *fixedNames) appendResults(buf []byte, op *ir.Operation) []byte {
	for i := range op.NumResults() {
		if i > 0 {
			buf = append(buf, ", "...)
		}
		buf = append(buf, f.of(op.Result(i))...)
	}
	return buf
}

// FixedName returns the name of v after [Printer.FixNames].
func (p *Printer) FixedName(v *ir.Value) string { return string(p.names.appendUse(nil, v)) }
