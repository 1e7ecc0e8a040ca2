package ir

import (
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
)

type keptText = kept.Text

// A TextAttr is the one parameter of a type or attribute that has a definition
// but keeps its text. Those that differ only in their blanks are the same.
type TextAttr struct {
	attrBase
	keptText // as it was first spelled
}

// TextAttr returns the attribute of a text that has no comments, and single spaces for blanks.
// Only the parser has refs to give.
func (c *Context) TextAttr(body string, refs ...kept.Reference) *TextAttr {
	text := kept.Text{Body: body, Refs: refs}
	var b keyBuffer
	k := b.start("text").int(int64(len(text.Refs)))
	for _, ref := range text.Refs {
		k = k.entity(ref.Entity).int(int64(ref.Form))
	}
	for piece := range kept.Pieces(&text) {
		k = append(kept.AppendTokens(k, piece), 0)
	}
	return c.intern(k, "", func() Entity { return &TextAttr{keptText: text} }).(*TextAttr)
}

func (k key) references(refs []kept.Reference) key {
	for _, ref := range refs {
		k = k.entity(ref.Entity).int(int64(ref.Form)).int(int64(ref.Offset))
	}
	return k
}
