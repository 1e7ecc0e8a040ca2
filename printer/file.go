package printer

import (
	"encoding/binary"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// file writes op between the definitions of its aliases, and then its resources.
func (w *writer) file(op *ir.Operation, external []ir.ExternalResources) {
	var aliases []*alias
	if w.watching {
		aliases, w.aliases = findAliases(w, op)
	}
	w.define(aliases, false)
	w.operation(op)
	w.Text("\n")
	w.define(aliases, true)
	w.resources(external)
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

// resources writes the blobs that the text has named, and the external resources.
func (w *writer) resources(external []ir.ExternalResources) {
	builtin := ir.ExternalResources{Owner: "builtin"}
	for _, blob := range w.Resources {
		if blob.Alignment != 0 {
			builtin.Entries = append(builtin.Entries, ir.ExternalResource{Resource: *blob})
		}
	}
	isEmpty := func(g ir.ExternalResources) bool { return len(g.Entries) == 0 }
	if isEmpty(builtin) && len(slices.DeleteFunc(slices.Clone(external), isEmpty)) == 0 {
		return
	}
	w.Text("\n{-#\n")
	before := ""
	section := func(name string, groups ...ir.ExternalResources) {
		groups = slices.Clone(groups)
		for i := range groups {
			groups[i].Entries = slices.DeleteFunc(slices.Clone(groups[i].Entries), w.elides)
		}
		groups = slices.DeleteFunc(groups, isEmpty)
		if len(groups) == 0 {
			return
		}
		w.Text(before + "  " + name + "_resources: {")
		for i, group := range groups {
			w.resourceKey(i, "    ", group.Owner)
			w.Text("{")
			for j, entry := range group.Entries {
				w.resourceKey(j, "      ", entry.Name)
				w.resourceValue(entry)
			}
			w.Text("\n    }")
		}
		w.Text("\n  }")
		before = ",\n"
	}
	section("dialect", builtin)
	section("external", external...)
	w.Text("\n#-}\n")
}

func (w *writer) elides(entry ir.ExternalResource) bool {
	if w.ElideResourcesAbove == nil {
		return false
	}
	length := len(`"0x01000000"`) + 2*len(entry.Data)
	if entry.Value != nil {
		length = len(entry.Value.String())
	}
	return int64(length) > *w.ElideResourcesAbove
}

// resourceKey starts entry i of a list.
func (w *writer) resourceKey(i int, indent, key string) {
	if i > 0 {
		w.Text(",")
	}
	w.endLine()
	w.Text(indent)
	w.Keyword(key)
	w.Text(": ")
}

func (w *writer) resourceValue(entry ir.ExternalResource) {
	if entry.Value != nil {
		w.Inline(entry.Value)
		return
	}
	w.Text(`"0x`)
	w.Hex(string(binary.LittleEndian.AppendUint32(nil, uint32(entry.Alignment))))
	w.Hex(entry.Data)
	w.Text(`"`)
}
