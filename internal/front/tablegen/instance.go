package tablegen

import (
	"hash/maphash"
	"slices"
)

// An instance is the anonymous def that Class<args> stands for, wherever that
// is written.
type instance struct {
	call *call
	args []Value
	def  *Record
}

// instantiate returns nil while the arguments of e have variables.
func (l *Loader) instantiate(e *expr) Value {
	for _, arg := range e.args {
		if l.hasVariables(arg, nil) {
			return nil
		}
	}
	class := e.call.class
	l.hasher.Reset()
	l.hasher.WriteString(class.Name)
	for _, arg := range e.args {
		l.spend(int(summaryOf(arg).size) / (4 * bytesPerStep))
		l.hasher.value(arg)
	}
	key := l.hasher.Sum64()
	for _, known := range l.instances[key] {
		l.spend(1)
		if known.call.equal(e.call) && slices.EqualFunc(known.args, e.args, identical) {
			return known.def
		}
	}

	l.spend(recordSteps)
	l.descend()
	def := &Record{Name: l.anonymousName(), Anonymous: true, places: []place{e.at}, typ: anyRecordType}
	def.name = String{Text: def.Name}
	l.copyClass(def, class, class.generic.bind(e.call, e.args, nil), e.at)
	l.resolveRecord(def)
	l.ascend()
	if previous := l.records.defs[def.Name]; previous != nil {
		previous.failf("def already exists: %s", def.Name)
	}
	l.register(def)
	l.instances[key] = append(l.instances[key], instance{e.call, e.args, def})
	return def
}

func (c *call) equal(d *call) bool {
	return c == d || c != nil && d != nil && c.class == d.class && c.positional == d.positional && slices.Equal(c.parameters, d.parameters)
}

// identical reports whether two values have the same form and types.
func identical(a, b Value) bool {
	if a == b {
		return true
	}
	alike := false
	switch a := a.(type) {
	case *Bits:
		_, alike = b.(*Bits)
	case *List:
		b, ok := b.(*List)
		alike = ok && a.typ.isA(b.typ) && b.typ.isA(a.typ)
	case *Dag:
		b, ok := b.(*Dag)
		alike = ok && a.Name == b.Name && slices.Equal(a.Names, b.Names)
	case *expr:
		b, ok := b.(*expr)
		alike = ok && a.op == b.op && a.name == b.name && a.call.equal(b.call) && a.subject.isA(b.subject) && b.subject.isA(a.subject)
	}
	return alike && slices.EqualFunc(parts(a), parts(b), identical)
}

// A hasher gives identical values the same hash.
type hasher struct{ maphash.Hash }

func (h *hasher) value(v Value) {
	switch v := v.(type) {
	case String:
		h.WriteString(v.Text)
	case *Record:
		h.WriteString(v.Name)
	case Int:
		maphash.WriteComparable(&h.Hash, v)
	case Bit:
		h.WriteByte(byte(intOf(bool(v))))
	case *Dag:
		for _, name := range v.Names {
			h.WriteString(name)
		}
	}
	for _, part := range parts(v) {
		h.value(part)
	}
	h.WriteByte(';')
}
