package ir

import (
	"sync"
	"sync/atomic"
)

// A model has a location of its own on each op, so they outnumber all other
// entities. In the interner each would cost a key, a lock and a miss of the cache.
// Instead a place is found by its line, and a name by its place. Only what is
// crowded out of those goes to the interner.

// A lineTable has the places in files, by line. Neighbouring lines share a page.
type lineTable struct{ pages sync.Map } // from pageOfLines to *linePage

type pageOfLines struct {
	file   string
	number uint32
}

// A linePage has the latest place on each of its lines, which leads to the earlier ones.
type linePage [32]atomic.Pointer[FileLoc]

const maxPlacesOnLine = 8

func (t *lineTable) line(file string, line uint32) *atomic.Pointer[FileLoc] {
	const lines = uint32(len(linePage{}))
	page, ok := t.pages.Load(pageOfLines{file, line / lines})
	if !ok {
		page, _ = t.pages.LoadOrStore(pageOfLines{file, line / lines}, new(linePage))
	}
	return &page.(*linePage)[line%lines]
}

// FileLoc returns the location of a place or range in a file.
func (c *Context) FileLoc(r FileRange) *FileLoc {
	for line := c.lines.line(r.Name, r.Line); ; {
		latest, count := line.Load(), 0
		for l := latest; l != nil; l, count = l.earlierOnLine, count+1 {
			if l.Column == r.Column && l.EndLine == r.EndLine && l.EndColumn == r.EndColumn {
				return l
			}
		}
		if count == maxPlacesOnLine {
			break
		}
		if l := identify(c, &FileLoc{FileRange: r, earlierOnLine: latest}); line.CompareAndSwap(latest, l) {
			return l
		}
	}
	var b keyBuffer
	k := b.start("file").int(int64(r.Line)).int(int64(r.Column)).int(int64(r.EndLine)).int(int64(r.EndColumn))
	return c.intern(k, r.Name, func() Entity { return &FileLoc{FileRange: r} }).(*FileLoc)
}

// NameLoc returns child, which may be unknown, under a name.
func (c *Context) NameLoc(name string, child LocationAttr) *NameLoc {
	create := func() *NameLoc { return &NameLoc{Name: name, Child: child} }
	if place, ok := child.(*FileLoc); ok {
		if place.firstName.Load() == nil {
			place.firstName.CompareAndSwap(nil, identify(c, create()))
		}
		if first := place.firstName.Load(); first.Name == name {
			return first
		}
	}
	var b keyBuffer
	return c.intern(b.start("name").entity(child), name, func() Entity { return create() }).(*NameLoc)
}
