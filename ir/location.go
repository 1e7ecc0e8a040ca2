package ir

import (
	"slices"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Location says where an operation came from. Most are never looked at, so it
// stays an offset in a file, or a list of locations yet to be fused, until
// [Context.LocationAttr] asks. The zero Location is unknown.
type Location friend.Location

func (l Location) from() *friend.Origin { return friend.Location(l).Origin() }

// Fuse returns the location of something made from all of parts.
func Fuse(parts ...Location) Location {
	switch len(parts) {
	case 0:
		return Location{}
	case 1:
		return parts[0]
	}
	copied := make([]friend.Location, len(parts))
	for i, part := range parts {
		copied[i] = friend.Location(part)
	}
	return Location(friend.FusedOrigin(copied).At(0))
}

// A LocationAttr is a location in the form of an attribute.
type LocationAttr interface {
	Attribute
	Location() Location
}

type locationBase struct{ attrBase }

func (l *locationBase) Location() Location { return Location(friend.AttrOrigin(&l.entity).At(0)) }

// Location returns the zero Location.
func (*UnknownLoc) Location() Location { return Location{} }

type (
	// UnknownLoc is loc(unknown).
	UnknownLoc struct{ locationBase }

	// FileLoc is loc("f.c":1:2), or the range loc("f.c":1:2 to 3:4).
	FileLoc struct {
		locationBase
		FileRange
		earlierOnLine *FileLoc                // see lineTable
		firstName     atomic.Pointer[NameLoc] // of those whose child this is
	}

	// A FileRange ends where it starts unless it is a real range.
	FileRange struct {
		Name                             string
		Line, Column, EndLine, EndColumn uint32
	}

	// NameLoc is loc("name"("f.c":1:2)).
	NameLoc struct {
		locationBase
		Name  string
		Child LocationAttr
	}

	// CallSiteLoc is loc(callsite("callee" at "caller")).
	CallSiteLoc struct {
		locationBase
		Callee, Caller LocationAttr
	}

	// FusedLoc is loc(fused<"metadata">["a", "b"]).
	FusedLoc struct {
		locationBase
		Parts    []LocationAttr
		Metadata Attribute // may be nil
	}
)

// UnknownLoc returns loc(unknown).
func (c *Context) UnknownLoc() *UnknownLoc { return c.unknown }

// CallSiteLoc returns the location of callee when called from caller.
func (c *Context) CallSiteLoc(callee, caller LocationAttr) *CallSiteLoc {
	var b keyBuffer
	return c.intern(b.start("callsite").entity(callee).entity(caller), "", func() Entity {
		return &CallSiteLoc{Callee: callee, Caller: caller}
	}).(*CallSiteLoc)
}

// FusedLoc fuses parts, less those that are unknown or repeated. Parts that are
// fused with the same metadata, which may be nil, are flattened.
func (c *Context) FusedLoc(metadata Attribute, parts ...LocationAttr) LocationAttr {
	var flat []LocationAttr
	seen := map[LocationAttr]bool{}
	keep := func(parts ...LocationAttr) {
		for _, part := range parts {
			if !seen[part] {
				seen[part] = true
				flat = append(flat, part)
			}
		}
	}
	for _, part := range parts {
		if fused, ok := part.(*FusedLoc); ok && fused.Metadata == metadata {
			keep(fused.Parts...)
		} else if part != c.unknown {
			keep(part)
		}
	}
	switch {
	case len(flat) == 0 && metadata == nil:
		return c.unknown
	case len(flat) == 0:
		flat = append(flat, c.unknown)
	case len(flat) == 1 && metadata == nil:
		return flat[0]
	}
	var b keyBuffer
	return c.intern(keyList(b.start("fused").entity(metadata), flat), "", func() Entity {
		return &FusedLoc{Parts: flat, Metadata: metadata}
	}).(*FusedLoc)
}

// LocationAttr returns l in the form of an attribute.
func (c *Context) LocationAttr(l Location) LocationAttr {
	switch from := l.from(); {
	case from == nil:
		return c.unknown
	case from.File() != nil:
		p := l.Position()
		line, column := uint32(p.Line), uint32(p.Column)
		return c.FileLoc(FileRange{p.Name, line, column, line, column})
	case from.Parts() == nil:
		return from.Attr().(LocationAttr)
	}
	var leaves []LocationAttr
	seen := map[*friend.Origin]bool{}
	for pending := []Location{l}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if next.from().Parts() == nil {
			leaves = append(leaves, c.LocationAttr(next))
		} else if !seen[next.from()] {
			seen[next.from()] = true
			for _, part := range slices.Backward(next.from().Parts()) {
				pending = append(pending, Location(part))
			}
		}
	}
	return c.FusedLoc(nil, leaves...)
}

// Position returns the place that a diagnostic about l points at: the first
// place in a file that l holds.
func (l Location) Position() Position { return l.position(nil) }

// position skips the locations in seen, since one may be reached in very many ways.
func (l Location) position(seen map[*friend.Origin]bool) source.Position {
	from := l.from()
	switch {
	case from == nil || seen[from]:
		return source.Position{}
	case from.File() != nil:
		return from.File().Position(int(friend.Location(l).Offset()))
	}
	var parts []friend.Location
	switch a := from.Attr().(type) {
	case nil:
		parts = from.Parts()
	case *FileLoc:
		return source.Position{Name: a.Name, Line: int(a.Line), Column: int(a.Column)}
	case *NameLoc:
		parts = append(parts, friend.Location(a.Child.Location()))
	case *CallSiteLoc:
		parts = append(parts, friend.Location(a.Callee.Location()))
	case *FusedLoc:
		for _, part := range a.Parts {
			parts = append(parts, friend.Location(part.Location()))
		}
	}
	if seen == nil {
		seen = map[*friend.Origin]bool{}
	}
	seen[from] = true
	for _, part := range parts {
		if p := Location(part).position(seen); p != (source.Position{}) {
			return p
		}
	}
	return source.Position{}
}
