package printer

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// file writes op between the definitions of its aliases, and then its resources.
func (w *writer) file(op *ir.Operation, aliases []*alias, appendix asm.Appendix) {
	if w.aliases != nil {
		w.AliasOf = func(e ir.Entity) string { return w.aliases.of(e).name() }
	}
	for _, blob := range appendix.Blobs { // so it is those of patterns that get another key
		w.Reserve(blob)
	}
	w.define(aliases, false)
	w.operation(op)
	w.Text("\n")
	w.define(aliases, true)
	w.resources(op, appendix)
}

func (w *writer) define(aliases []*alias, deferred bool) {
	next := func(i int) int { return min(i+batchSize, len(aliases)) }
	inBatches(w, 0, len(aliases), next, func(w *writer, from, to int) {
		for _, a := range aliases[from:to] {
			if a.deferred == deferred {
				w.dependent = w.dependent || isDependent(a.entity)
				w.Buffer = append(a.appendName(w.Buffer), " = "...)
				w.Inline(a.entity)
				w.endLine()
			}
		}
	})
}

// resources writes the blobs that the text has named, and the resources that are only passed through.
func (w *writer) resources(op *ir.Operation, appendix asm.Appendix) {
	builtin := asm.ExternalResources{Owner: "builtin"}
	for _, blob := range append(w.Resources, w.spelledBlobs(op, appendix.Blobs)...) {
		if blob.Alignment != 0 {
			builtin.Entries = append(builtin.Entries, asm.ExternalResource{Resource: *blob})
		}
	}
	dialects := append([]asm.ExternalResources{builtin}, appendix.Dialect...)
	slices.SortFunc(dialects, func(a, b asm.ExternalResources) int { return strings.Compare(a.Owner, b.Owner) })
	isEmpty := func(g asm.ExternalResources) bool { return len(g.Entries) == 0 }
	if len(slices.DeleteFunc(slices.Concat(dialects, appendix.External), isEmpty)) == 0 {
		return
	}
	w.Text("\n{-#\n")
	before := ""
	section := func(name string, groups ...asm.ExternalResources) {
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
	section("dialect", dialects...)
	section("external", appendix.External...)
	w.Text("\n#-}\n")
}

// spelledBlobs returns those of blobs that are not written yet, but whose key is in kept text.
func (w *writer) spelledBlobs(root *ir.Operation, blobs []*ir.Resource) []*ir.Resource {
	if len(blobs) == 0 {
		return nil
	}
	written := map[*ir.Resource]bool{}
	for _, blob := range w.Resources {
		written[blob] = true
	}
	blobs = slices.DeleteFunc(slices.Clone(blobs), func(blob *ir.Resource) bool { return written[blob] || blob.Alignment == 0 })
	return asm.SpelledResources(root, blobs)
}

func (w *writer) elides(entry asm.ExternalResource) bool {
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

func (w *writer) resourceValue(entry asm.ExternalResource) {
	if entry.Value != nil {
		text := entry.Value.String()
		if rest, ok := strings.CutPrefix(text, `"0x`); ok { // as which a blob starts
			text = `"\30x` + rest
		}
		w.Text(text)
		return
	}
	w.Text(`"0x`)
	w.Hex(string(binary.LittleEndian.AppendUint32(nil, uint32(entry.Alignment))))
	w.Hex(entry.Data)
	w.Text(`"`)
}
