package tablegen

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// declareField adds f to r, or gives its value to the field of the same name.
func (l *Loader) declareField(r *Record, f field, at place) {
	old := r.field(f.name)
	if old == nil {
		r.addField(f)
		return
	}
	if !l.store(old, f.value) {
		at.failf("New definition of '%s' of type '%s' is incompatible with previous definition of type '%s'", f.name, f.typ, old.typ)
	}
}

func (l *Loader) readField(r *Record, n *fieldNode) {
	declaration := n.Declaration
	if n.Loose != nil {
		declaration = n.Loose
	}
	typ, name := l.readType(declaration.Type), l.declaredName(declaration)
	if l.scope.vars[name.text] != nil {
		name.at.failf("local variable of this name already exists")
	}
	f := field{name: name.text, typ: typ, loose: n.Loose != nil}
	l.store(&f, Unset{})
	l.declareField(r, f, name.at)
	l.index.field(r, name, typ)
	if declaration.Value != nil {
		l.setField(r.field(f.name), l.value(declaration.Value, typ), l.placeOf(declaration.Value))
	}
}

// An assignment is one item of a let.
type assignment struct {
	name  string
	bits  []int64 // the least significant first; nil for the whole field
	value Value
	at    place
}

// readAssignment reads an item of a let in the body of r, or outside if r is nil.
func (l *Loader) readAssignment(n *letItemNode, r *Record) assignment {
	name := l.token(n.Name)
	a := assignment{name: name.text, at: name.at}
	var hint *valueType
	if r != nil {
		hint = a.target(r).typ
	}
	if n.Bits != nil {
		a.bits = reversed(l.readRanges(n.Bits))
	}
	a.value = l.value(n.Value, hint)
	return a
}

func (a *assignment) target(r *Record) *field {
	f := r.field(a.name)
	if f == nil {
		a.at.failf("Value '%s' unknown!%s", a.name, source.Suggest(a.name, r.fieldNames()))
	}
	return f
}

func (l *Loader) applyLets(r *Record) {
	l.spend(len(l.lets))
	for _, a := range l.lets {
		l.assign(r, a)
	}
}

func (l *Loader) assign(r *Record, a assignment) {
	f := a.target(r)
	l.index.useField(a.at, a.name, r)
	if a.bits == nil {
		if e, ok := a.value.(*expr); ok && e.op == opField && e.name == a.name {
			a.at.failf("Recursion / self-assignment forbidden")
		}
		l.setField(f, a.value, a.at)
		return
	}
	old, ok := f.value.(*Bits)
	if !ok {
		a.at.failf("Value '%s' is not a bits type", a.name)
	}
	v := l.cast(a.value, bitsOf(len(a.bits)))
	if v == nil {
		a.at.failf("Initializer is not compatible with bit range")
	}
	bits, seen := slices.Clone(old.Bits), make([]bool, len(old.Bits))
	for i, n := range a.bits {
		if n >= int64(len(bits)) {
			a.at.failf("Bit #%d is outside of value '%s'", n, a.name)
		}
		if seen[n] {
			a.at.failf("Cannot set bit #%d of value '%s' more than once", n, a.name)
		}
		bits[n], seen[n] = l.bit(v, i), true
	}
	f.value = l.newBits(bits)
}

func (l *Loader) setField(f *field, v Value, at place) {
	if !l.store(f, v) {
		at.failf("Field '%s' of type '%s' is incompatible with value '%s' of type '%s'", f.name, f.typ, v, v.typeOf())
	}
}

// store sets f to v, if that has a fitting type.
func (b *budget) store(f *field, v Value) bool {
	if v = b.cast(v, f.typ); v == nil {
		return false
	}
	if _, ok := v.(*Bits); !ok && f.typ.is(kindBits) {
		v = b.spread(v, f.typ.width)
	}
	f.value = v
	return true
}
