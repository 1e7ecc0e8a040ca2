// Package asm has what the parser and the printer of MLIR's assembly share: the
// spelling of types, attributes and locations (spell*.go), and what a file says
// beside its ops (resource.go).
package asm

import (
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// MaxDepth is how deeply the regions, types and attributes of an input may nest.
const MaxDepth = 10_000

// NewContext returns a context for tests, which knows no dialect, not even builtin, and spells an op by its name alone.
func NewContext() *ir.Context {
	return ir.NewContext(Syntax(), func(op *ir.Operation) string { return op.Name().String() })
}

// Syntax returns what a context needs to know of how types and attributes are written.
func Syntax() friend.Syntax { return friend.Syntax{Spell: spell, Summarize: parts.Summarize} }

// maxStringSize is the size above which the String method of an entity abridges.
const maxStringSize = 1 << 20

func spell(e friend.Entity) string {
	s := Speller{MaxSize: maxStringSize}
	s.Entity(e)
	return string(s.Buffer)
}

// A TextKeeper is the ir.AsmParser that hooks are given, with a method that only ours need.
type TextKeeper interface {
	// KeptText reads the syntax of an entity as text: all that follows the entity's
	// name, or if it has none, one pair of brackets. It is nil if nothing follows.
	KeptText() *ir.TextAttr
}

// Placeholder returns a value that nothing defines. It stands for one that is
// defined later, and then takes over its uses.
func Placeholder(t ir.Type) *ir.Value {
	v := new(ir.Value)
	v.SetType(t)
	return v
}

// An Origin makes the locations in one file, which cost no memory each.
type Origin friend.Origin

// OriginOf returns the origin of locations in a file.
func OriginOf(file *source.File) *Origin { return (*Origin)(friend.FileOrigin(file)) }

// File returns what OriginOf was given.
func (o *Origin) File() *source.File { return (*friend.Origin)(o).File() }

// At returns the location at a byte offset.
func (o *Origin) At(offset int) ir.Location {
	return ir.Location((*friend.Origin)(o).At(uint32(offset)))
}

// Offset returns the byte offset of a location that an Origin made.
func Offset(l ir.Location) int { return int(friend.Location(l).Offset()) }
