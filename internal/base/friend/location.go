package friend

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A Location is an ir.Location: each converts to the other.
type Location struct {
	origin *Origin
	offset uint32
}

// An Origin is what a location is made from. One of its fields is set.
type Origin struct {
	File  *source.File
	Parts *[]Location // yet to be fused
	Attr  Entity      // an ir.LocationAttr
}

// At returns a location with this origin, which is nil for the unknown one.
// The offset, in bytes, counts only in a file.
func (o *Origin) At(offset uint32) Location { return Location{o, offset} }

// Origin returns nil for the unknown location.
func (l Location) Origin() *Origin { return l.origin }

// Offset returns what was given to At.
func (l Location) Offset() uint32 { return l.offset }
