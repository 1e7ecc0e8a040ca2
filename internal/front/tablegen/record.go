package tablegen

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Record is a def or a class. Its accessors return zero for a field that is
// missing, unset or of another type, and so they do on a nil Record: calls
// can be chained.
type Record struct {
	Name      string // anonymous_N for a record that was given none
	Anonymous bool

	places       []place    // where it is defined, then each defm that instantiated it, the innermost first
	superclasses []*Record  // all of them, each after its own
	typ          *valueType // a def's direct superclasses, or a class itself
	fields       []field
	index        map[string]int // of fields, if there are many

	name    Value     // Name, while it may depend on variables
	checks  []check   // not yet run
	generic *template // nil for a def
}

type field struct {
	name  string
	typ   *valueType
	value Value
	loose bool // declared with `field`, so that it need not become concrete
}

func (r *Record) typeOf() *valueType { return r.typ }

// String returns the record's name.
func (r *Record) String() string {
	if r == nil {
		return "<nil>"
	}
	return r.Name
}

// Position returns where the record is defined.
func (r *Record) Position() source.Position {
	if r == nil {
		return source.Position{}
	}
	return r.places[0].position()
}

// Errorf returns an error at the record, with a note at each defm that
// instantiated it.
func (r *Record) Errorf(format string, args ...any) *source.Diagnostic {
	if r == nil {
		return place{}.errorf(format, args...)
	}
	d := r.places[0].errorf(format, args...)
	for _, p := range r.places[1:] {
		d.Notef(p.position(), "instantiated from multiclass")
	}
	return d
}

func (r *Record) failf(format string, args ...any) { panic(failure{r.Errorf(format, args...)}) }

// IsA reports whether the record derives from the class.
func (r *Record) IsA(class string) bool {
	return r != nil && slices.ContainsFunc(r.superclasses, func(c *Record) bool { return c.Name == class })
}

// Value returns a field's value, or nil if there is no such field.
func (r *Record) Value(name string) Value {
	if f := r.field(name); f != nil {
		return f.value
	}
	return nil
}

// IsSet reports whether the field exists and has a value other than `?`.
func (r *Record) IsSet(name string) bool {
	v := r.Value(name)
	_, unevaluated := v.(*expr)
	return v != nil && !isUnset(v) && !unevaluated
}

// Text returns a field of type string or code.
func (r *Record) Text(name string) string {
	s, _ := r.Value(name).(String)
	return s.Text
}

// Int returns a field of type int, bit or bits.
func (r *Record) Int(name string) int64 {
	n, _ := asInt(r.Value(name))
	return n
}

// Bool reports whether a field of type bit, int or bits is not zero.
func (r *Record) Bool(name string) bool { return r.Int(name) != 0 }

// Def returns a field that holds a record.
func (r *Record) Def(name string) *Record {
	def, _ := r.Value(name).(*Record)
	return def
}

// Dag returns a field of type dag.
func (r *Record) Dag(name string) *Dag {
	dag, _ := r.Value(name).(*Dag)
	return dag
}

// List returns the elements of a list field.
func (r *Record) List(name string) []Value {
	if list, ok := r.Value(name).(*List); ok {
		return slices.Clip(list.Elems)
	}
	return nil
}

// Defs returns the records in a list field.
func (r *Record) Defs(name string) []*Record {
	var defs []*Record
	for _, v := range r.List(name) {
		if def, ok := v.(*Record); ok {
			defs = append(defs, def)
		}
	}
	return defs
}

// Strings returns the strings in a list field.
func (r *Record) Strings(name string) []string {
	var texts []string
	for _, v := range r.List(name) {
		if s, ok := v.(String); ok {
			texts = append(texts, s.Text)
		}
	}
	return texts
}

// Def returns the dag's operator if it is a record, or else nil.
func (d *Dag) Def() *Record {
	if d == nil {
		return nil
	}
	def, _ := d.Operator.(*Record)
	return def
}

func (r *Record) fieldIndex(name string) int {
	if r.index != nil {
		return r.index[name] - 1
	}
	for i := range r.fields {
		if r.fields[i].name == name {
			return i
		}
	}
	return -1
}

func (r *Record) field(name string) *field {
	if r != nil {
		if i := r.fieldIndex(name); i >= 0 {
			return &r.fields[i]
		}
	}
	return nil
}

func (r *Record) fieldNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(r.fields) && yield(r.fields[i].name); i++ {
		}
	}
}

func (r *Record) addField(f field) {
	const fewFields = 64 // up to here a search beats a map
	r.fields = append(r.fields, f)
	if len(r.fields) <= fewFields {
		return
	}
	if r.index == nil {
		r.index = map[string]int{}
	}
	for i := len(r.index); i < len(r.fields); i++ {
		r.index[r.fields[i].name] = i + 1
	}
}

// clone copies a def that a loop or multiclass repeats.
func (r *Record) clone() *Record {
	c := *r
	c.places, c.superclasses = slices.Clip(r.places), slices.Clip(r.superclasses)
	c.fields, c.index, c.checks = slices.Clone(r.fields), maps.Clone(r.index), slices.Clone(r.checks)
	return &c
}

// describe prints the whole record, as !repr does.
func (r *Record) describe() string {
	var b strings.Builder
	b.WriteString(r.Name + " {")
	if len(r.superclasses) > 0 {
		b.WriteString("\t// " + strings.Join(recordNames(r.superclasses), " "))
	}
	b.WriteString("\n")
	for _, loose := range []bool{true, false} {
		for _, f := range r.fields {
			if f.loose != loose || b.Len() > maxValueSize {
				continue
			}
			typ := f.typ.String()
			if s, ok := f.value.(String); ok && s.Code {
				typ = "code"
			}
			if loose {
				typ = "field " + typ
			}
			fmt.Fprintf(&b, "  %s %s = %s;\n", typ, f.name, f.value)
		}
	}
	return b.String() + "}\n"
}

func recordNames(records []*Record) []string {
	names := make([]string, len(records))
	for i, r := range records {
		names[i] = r.Name
	}
	return names
}
