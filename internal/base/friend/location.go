package friend

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A Location is an ir.Location: each converts to the other.
type Location struct {
	origin *Origin
	offset uint32
}

// An Origin is what a location is made from: a file, parts that are yet to be
// fused, or an attribute, in whose Header it lies.
type Origin struct{ of interface{ isOrigin() } }

type (
	inFile source.File
	fusion struct {
		Origin
		parts []Location
	}
)

func (*inFile) isOrigin() {}
func (*fusion) isOrigin() {}
func (*Header) isOrigin() {}

// FileOrigin returns the origin of the locations in a file.
func FileOrigin(file *source.File) *Origin { return &Origin{(*inFile)(file)} }

// FusedOrigin returns the origin of a location that is made from parts, which it keeps.
func FusedOrigin(parts []Location) *Origin {
	f := &fusion{parts: parts}
	f.of = f
	return &f.Origin
}

// AttrOrigin returns the origin of the location that an ir.LocationAttr stands for.
func AttrOrigin(h *Header) *Origin { return &h.self }

// File returns nil unless o, which may be nil, is a file.
func (o *Origin) File() *source.File { return (*source.File)(originAs[*inFile](o)) }

// Parts returns nil unless o, which may be nil, is yet to be fused.
func (o *Origin) Parts() []Location {
	if f := originAs[*fusion](o); f != nil {
		return f.parts
	}
	return nil
}

// Attr returns nil unless o, which may be nil, is an attribute.
func (o *Origin) Attr() Entity { return originAs[Entity](o) }

func originAs[T any](o *Origin) (of T) {
	if o != nil {
		of, _ = o.of.(T)
	}
	return of
}

// At returns a location with this origin, which is nil for the unknown one.
// The offset, in bytes, counts only in a file.
func (o *Origin) At(offset uint32) Location { return Location{o, offset} }

// Origin returns nil for the unknown location.
func (l Location) Origin() *Origin { return l.origin }

// Offset returns what was given to At.
func (l Location) Offset() uint32 { return l.offset }
