package friend

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A Location is an ir.Location: each converts to the other.
type Location struct {
	origin *Origin
	offset uint32
}

// An Origin is what a location is made from: a file, parts that are yet to be
// fused, or an attribute. It lies in the Header of that.
type Origin struct{ of Entity }

type (
	inFile struct {
		Header
		file *source.File
	}
	fusion struct {
		Header
		parts []Location
	}
)

// FileOrigin returns the origin of the locations in a file.
func FileOrigin(file *source.File) *Origin {
	f := &inFile{file: file}
	f.self.of = f
	return &f.self
}

// FusedOrigin returns the origin of a location that is made from parts, which it keeps.
func FusedOrigin(parts []Location) *Origin {
	f := &fusion{parts: parts}
	f.self.of = f
	return &f.self
}

// AttrOrigin returns the origin of the location that an ir.LocationAttr stands for.
func AttrOrigin(h *Header) *Origin { return &h.self }

// File returns nil unless o, which may be nil, is a file.
func (o *Origin) File() *source.File {
	if f, ok := o.whole().(*inFile); ok {
		return f.file
	}
	return nil
}

// Parts returns nil unless o, which may be nil, is yet to be fused.
func (o *Origin) Parts() []Location {
	if f, ok := o.whole().(*fusion); ok {
		return f.parts
	}
	return nil
}

// Attr returns nil unless o, which may be nil, is an attribute.
func (o *Origin) Attr() Entity {
	switch o.whole().(type) {
	case *inFile, *fusion:
		return nil
	}
	return o.whole()
}

func (o *Origin) whole() Entity {
	if o == nil {
		return nil
	}
	return o.of
}

// At returns a location with this origin, which is nil for the unknown one.
// The offset, in bytes, counts only in a file.
func (o *Origin) At(offset uint32) Location { return Location{o, offset} }

// Origin returns nil for the unknown location.
func (l Location) Origin() *Origin { return l.origin }

// Offset returns what was given to At.
func (l Location) Offset() uint32 { return l.offset }
