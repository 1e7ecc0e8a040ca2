package parts

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Contents says what an entity is, or holds at any depth.
type Contents uint8

// The contents that spare a walk when they are absent.
const (
	HoldsSymbol Contents = 1 << iota // a reference to one
	HoldsText                        // that is kept
	// HoldsNamed is for what a file may name or number as it is printed: resources,
	// distinct attributes, and all that may get an alias.
	HoldsNamed
)

// The sizes above which something may get an alias.
const (
	LongTuple = 16  // the number of its types, as in MLIR
	LargePart = 512 // the TreeSize of a part of a dialect's type or attribute
)

// Holds reports whether e, which may be nil, has any of the contents.
func Holds(e friend.Entity, contents Contents) bool {
	return e != nil && Contents(friend.SummaryOf(e).Contents)&contents != 0
}

// TreeSize estimates the bytes of e, which may be nil, with no aliases and
// without its strings and elements. It stops counting at 65,535.
func TreeSize(e friend.Entity) int {
	if e == nil {
		return 0
	}
	return int(friend.SummaryOf(e).Size)
}

// OwnSize is the share of e in a TreeSize.
func OwnSize(e ir.Entity) int {
	const typical = 8
	switch e.(type) {
	case *ir.OpaqueType, *ir.OpaqueAttr, *ir.TextAttr:
		return typical + len(kept.TextOf(e).Body)
	}
	return typical
}

// Summarize finds the size and contents of a new entity from those of its parts.
func Summarize(e friend.Entity) friend.Summary {
	size, contents := OwnSize(e), ownContents(e)
	Each(e, func(part ir.Entity) {
		of := friend.SummaryOf(part)
		size, contents = size+int(of.Size), contents|Contents(of.Contents)
		if of.Size > LargePart && hasDialectSyntax(e) && !ir.Is[*ir.TextAttr](part) {
			contents |= HoldsNamed
		}
	})
	return friend.Summary{Size: uint16(min(size, math.MaxUint16)), Contents: uint8(contents)}
}

func hasDialectSyntax(e ir.Entity) bool {
	return ir.Is[*ir.DialectType](e) || ir.Is[*ir.DialectAttr](e) || kept.TextOf(e) != nil
}

func ownContents(e ir.Entity) (contents Contents) {
	named := false
	switch e := e.(type) {
	case *ir.SymbolRefAttr:
		return HoldsSymbol
	case *ir.AffineMapAttr, *ir.AffineSetAttr, *ir.DistinctAttr, *ir.DenseResourceAttr, *ir.UnknownLoc, *ir.FileLoc, *ir.NameLoc, *ir.CallSiteLoc, *ir.FusedLoc:
		named = true
	case *ir.TensorType:
		named = NeedsAlias(e.Encoding)
	case *ir.TupleType:
		named = len(e.Types) > LongTuple
	case *ir.DialectType:
		named = e.Def.Alias != "" || e.Def.AliasOf != nil
	case *ir.DialectAttr:
		named = e.Def.Alias != "" || e.Def.AliasOf != nil
	case *ir.OpaqueType, *ir.OpaqueAttr, *ir.TextAttr:
		contents = HoldsText
		for _, ref := range kept.TextOf(e).Refs {
			named = named || ref.Form == kept.AsAlias || ref.Form == kept.InBody && ir.Is[*ir.StringAttr](ref.Entity)
		}
	}
	if named {
		contents |= HoldsNamed
	}
	return contents
}

// NeedsAlias reports whether MLIR reads a as the encoding of a tensor only by an alias.
func NeedsAlias(encoding ir.Attribute) bool {
	return ir.Is[*ir.DenseArrayAttr](encoding) || ir.Is[*ir.StridedLayoutAttr](encoding) || ir.Is[*ir.DistinctAttr](encoding)
}
