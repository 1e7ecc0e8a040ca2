package tablegen

import (
	"slices"
	"strings"
)

// remember gives r, in fields that no file can name, the arguments of class and
// the values that class gives its fields, if the options ask for them.
func (l *Loader) remember(r, class *Record, resolve func(*field), at place) {
	if !slices.Contains(l.options.Remember, class.Name) {
		return
	}
	keep := func(f field) {
		f.loose = true
		resolve(&f)
		l.declareField(r, f, at)
	}
	for _, p := range class.generic.parameters {
		keep(field{name: p.variable.name, typ: p.variable.typ, value: p.variable})
	}
	for _, f := range class.fields {
		if !strings.ContainsAny(f.name, ":.") {
			f.name = class.Name + "." + f.name
			keep(f)
		}
	}
}

// Argument returns what the record gave a parameter of a class that is among
// [Options.Remember], or nil if it does not derive from the class.
func (r *Record) Argument(class, parameter string) Value { return r.Value(class + ":" + parameter) }

// Overrides reports whether a field of text differs from what the record inherited
// from a class that is among [Options.Remember].
func (r *Record) Overrides(class, field string) bool { return r.Text(field) != r.Text(class+"."+field) }
