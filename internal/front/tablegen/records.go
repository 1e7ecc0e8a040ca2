package tablegen

import (
	"cmp"
	"slices"
	"strings"
)

// Records are the defs and classes of loaded files.
type Records struct {
	defs    map[string]*Record
	classes map[string]*Record
	order   []*Record
}

// Def returns the def with that name, or nil.
func (rs *Records) Def(name string) *Record { return rs.defs[name] }

// InOrder returns the defs in the order in which they were completed. The
// caller must not change the slice.
func (rs *Records) InOrder() []*Record { return slices.Clip(rs.order) }

// sorted returns the defs by the bytes of their names, as llvm-tblgen
// prints them.
func (rs *Records) sorted() []*Record {
	return slices.SortedFunc(slices.Values(rs.order), func(a, b *Record) int { return strings.Compare(a.Name, b.Name) })
}

// DerivedFrom returns the defs of a class in the order in which a TableGen
// back end gets them: by name, with runs of digits compared as numbers.
func (rs *Records) DerivedFrom(class string) []*Record {
	return rs.ofType(&valueType{kind: kindRecord, classes: []*Record{rs.classes[class]}})
}

func (rs *Records) ofType(t *valueType) []*Record {
	var defs []*Record
	for _, def := range rs.order {
		if def.typ.isA(t) {
			defs = append(defs, def)
		}
	}
	slices.SortFunc(defs, func(a, b *Record) int { return compareNumeric(a.Name, b.Name) })
	return defs
}

func compareNumeric(a, b string) int {
	for a != "" && b != "" {
		m, n := span(a, isDigit), span(b, isDigit)
		if m == 0 || n == 0 {
			m, n = 1, 1
		}
		if c := cmp.Or(cmp.Compare(m, n), strings.Compare(a[:m], b[:n])); c != 0 {
			return c
		}
		a, b = a[m:], b[n:]
	}
	return cmp.Compare(len(a), len(b))
}
