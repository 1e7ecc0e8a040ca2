package printer

import (
	"encoding/binary"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// file writes op between the definitions of its aliases, and then its resources.
func (w *writer) file(op *ir.Operation) {
	var aliases []*alias
	if w.watching {
		aliases, w.aliases = findAliases(w, op)
	}
	w.define(aliases, false)
	w.operation(op)
	w.Text("\n")
	w.define(aliases, true)
	w.resources()
}

func (w *writer) define(aliases []*alias, deferred bool) {
	for _, a := range aliases {
		if a.deferred == deferred {
			w.Text(a.name)
			w.Text(" = ")
			w.Inline(a.entity)
			w.endLine()
		}
	}
}

// resources writes the blobs that the text has named.
func (w *writer) resources() {
	blobs := slices.DeleteFunc(w.Resources, func(r *ir.Resource) bool { return r.Alignment == 0 })
	if len(blobs) == 0 {
		return
	}
	w.Text("\n{-#\n  dialect_resources: {\n    builtin: {")
	for i, blob := range blobs {
		if i > 0 {
			w.Text(",")
		}
		w.endLine()
		w.Text("      ")
		w.Keyword(blob.Name)
		w.Text(`: "0x`)
		w.Hex(string(binary.LittleEndian.AppendUint32(nil, uint32(blob.Alignment))))
		w.Hex(blob.Data)
		w.Text(`"`)
	}
	w.Text("\n    }\n  }\n#-}\n")
}
