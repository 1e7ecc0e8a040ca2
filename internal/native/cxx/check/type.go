package check

import (
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

type kind uint8

const (
	voidKind kind = iota
	boolKind
	integerKind
	floatKind
	enumKind
	nullKind
	pointerKind
	lvalueKind // T &
	rvalueKind // T &&
	arrayKind
	functionKind
	classKind

	// What else a template's argument may be.
	constantKind
	templateKind
	packKind
)

// A Type is a type, or any other argument of a template. Equal ones are the same pointer.
type Type struct {
	kind    kind
	id      uint32
	name    string // of a builtin type
	isConst bool
	bare    *Type // without const

	number   run.Number
	rank     int     // among the integers, or the floats
	elem     *Type   // of a pointer, reference or array; a function's result; the type of a constant
	list     []*Type // the parameters of a function; the elements of a pack
	n        uint64  // the size of an array; the value of a constant
	class    *class
	enum     *enum
	template *template

	constant, pointer, lvalue, rvalue *Type // made on demand
}

// builtins are the types that need no declaration.
type builtins struct {
	byName map[string]*Type

	void, boolean, char, integer, unsigned, long, size, float, double, null *Type
}

func (p *Program) declareBuiltins() {
	p.byName = map[string]*Type{}
	add := func(name string, k kind, bits uint8, rank int) *Type {
		signed := k == integerKind && !strings.HasPrefix(name, "unsigned")
		t := p.newType(Type{kind: k, name: name, rank: rank, number: run.Number{Bits: bits, Signed: signed, Float: k == floatKind}})
		p.byName[name] = t
		return t
	}
	p.void, p.null, p.boolean = add("void", voidKind, 0, 0), add("std::nullptr_t", nullKind, 0, 0), add("bool", boolKind, 1, 0)
	p.float, p.double = add("float", floatKind, 32, 1), add("double", floatKind, 64, 2)
	add("signed char", integerKind, 8, 1)
	for rank, name := range []string{"char", "short", "int", "long", "long long"} {
		bits := uint8(8 << min(rank, 3))
		add(name, integerKind, bits, rank+1)
		add("unsigned "+name, integerKind, bits, rank+1)
	}
	p.char, p.integer, p.unsigned = p.byName["char"], p.byName["int"], p.byName["unsigned int"]
	p.long, p.size = p.byName["long"], p.byName["unsigned long"]
}

func (p *Program) newType(t Type) *Type {
	p.typeCount++
	if t.id = p.typeCount; t.bare == nil {
		t.bare = &t
	}
	return &t
}

// keyOf returns what tells a list of types, some of which may be nil, from all others.
func keyOf(types []*Type) string {
	key := make([]byte, 0, 4*len(types))
	for _, t := range types {
		var id uint32
		if t != nil {
			id = t.id
		}
		key = binary.LittleEndian.AppendUint32(key, id)
	}
	return string(key)
}

// A structure is all that a type with no name consists of.
type structure struct {
	kind kind
	elem *Type
	list string
	n    uint64
}

func (p *Program) structural(k kind, elem *Type, list []*Type, n uint64) *Type {
	key := structure{k, elem, keyOf(list), n}
	t := p.structures[key]
	if t == nil {
		t = p.newType(Type{kind: k, elem: elem, list: list, n: n})
		p.structures[key] = t
	}
	return t
}

func (p *Program) arrayOf(elem *Type, n uint64) *Type { return p.structural(arrayKind, elem, nil, n) }
func (p *Program) constantOf(t *Type, n uint64) *Type {
	return p.structural(constantKind, t.bare, nil, n)
}
func (p *Program) packOf(elems []*Type) *Type { return p.structural(packKind, nil, elems, 0) }
func (p *Program) functionOf(result *Type, params []*Type) *Type {
	return p.structural(functionKind, result, params, 0)
}

func (p *Program) constOf(t *Type) *Type {
	switch {
	case t.kind == arrayKind:
		return p.arrayOf(p.constOf(t.elem), t.n)
	case t.isConst || t.isReference() || t.kind == functionKind || t.kind >= constantKind:
		return t
	case t.constant == nil:
		variant := *t
		variant.isConst, variant.pointer, variant.lvalue, variant.rvalue = true, nil, nil, nil
		t.constant = p.newType(variant)
	}
	return t.constant
}

// constIf returns t, made const if like is.
func (p *Program) constIf(like, t *Type) *Type {
	if like.isConst {
		return p.constOf(t)
	}
	return t
}

func (p *Program) pointerTo(t *Type) *Type {
	if t.pointer == nil {
		t.pointer = p.newType(Type{kind: pointerKind, elem: t})
	}
	return t.pointer
}

func (p *Program) lvalueTo(t *Type) *Type {
	if t = t.referent(); t.lvalue == nil {
		t.lvalue = p.newType(Type{kind: lvalueKind, elem: t})
	}
	return t.lvalue
}

func (p *Program) rvalueTo(t *Type) *Type {
	if t.isReference() {
		return t
	}
	if t.rvalue == nil {
		t.rvalue = p.newType(Type{kind: rvalueKind, elem: t})
	}
	return t.rvalue
}

// decay returns the type of a copy of a t.
func (p *Program) decay(t *Type) *Type {
	switch t = t.referent(); t.kind {
	case arrayKind:
		return p.pointerTo(t.elem)
	case functionKind:
		return p.pointerTo(t)
	}
	return t.bare
}

func (t *Type) isReference() bool { return t.kind == lvalueKind || t.kind == rvalueKind }

func (t *Type) referent() *Type {
	if t.isReference() {
		return t.elem
	}
	return t
}

// isNumeric reports whether t is arithmetic, or an enum that converts to an integer.
func (t *Type) isNumeric() bool {
	return t.kind == boolKind || t.kind == integerKind || t.kind == floatKind || t.kind == enumKind && !t.enum.decl.Scoped
}

func (t *Type) isIntegral() bool { return t.isNumeric() && t.kind != floatKind }

func (t *Type) isScalar() bool { return t.kind >= boolKind && t.kind <= pointerKind }

// promote returns the type in which an operator sees a numeric one.
func (p *Program) promote(t *Type) *Type {
	if t.kind == enumKind {
		t = t.elem
	}
	if t.kind != floatKind && t.rank < p.integer.rank {
		return p.integer
	}
	return t.bare
}

// commonNumber makes the usual arithmetic conversions.
func (p *Program) commonNumber(a, b *Type) *Type {
	a, b = p.promote(a), p.promote(b)
	if a.kind == floatKind && b.kind != floatKind || a.kind == b.kind && a.rank > b.rank {
		a, b = b, a
	}
	switch {
	case b.kind == floatKind || !b.number.Signed || a.number.Signed || a.number.Bits < b.number.Bits:
		return b
	default:
		return p.byName["unsigned "+b.name]
	}
}

// String spells t as a message does: without the namespaces mlir and llvm.
func (t *Type) String() string {
	var text strings.Builder
	t.write(&text)
	return text.String()
}

func (t *Type) write(text *strings.Builder) {
	const longest = 300 // a type may be far larger than the code that names it
	if text.Len() > longest {
		text.WriteString("...")
		return
	}
	list := func(open string, types []*Type, end string) {
		text.WriteString(open)
		for i, each := range types {
			if i > 0 {
				text.WriteString(", ")
			}
			if each.write(text); text.Len() > longest {
				break
			}
		}
		text.WriteString(end)
	}
	if t.isConst && t.kind != pointerKind {
		text.WriteString("const ")
	}
	switch t.kind {
	case pointerKind, lvalueKind, rvalueKind:
		t.elem.write(text)
		text.WriteString([]string{" *", " &", " &&"}[t.kind-pointerKind])
	case arrayKind:
		t.elem.write(text)
		text.WriteString("[" + strconv.FormatUint(t.n, 10) + "]")
	case functionKind:
		t.elem.write(text)
		list("(", t.list, ")")
	case classKind:
		name := t.class.outer.brief(t.class.name)
		if text.WriteString(strings.Replace(name, "pdl::Vector", "SmallVector", 1)); t.class.template != nil {
			list("<", t.class.args, ">")
		}
	case enumKind:
		text.WriteString(t.enum.scope.parent.brief(t.enum.decl.Name))
	case constantKind:
		text.WriteString(strconv.FormatInt(int64(t.n), 10))
	case templateKind:
		text.WriteString(t.template.name)
	case packKind:
		list("", t.list, "")
	default:
		text.WriteString(t.name)
	}
}

// QualifiedName returns the whole name of a class or an enum, without template arguments.
func (t *Type) QualifiedName() string {
	switch t.kind {
	case classKind:
		return t.class.outer.qualify(t.class.name)
	case enumKind:
		return t.enum.scope.parent.qualify(t.enum.decl.Name)
	case templateKind:
		return t.template.scope.qualify(t.template.name)
	}
	return t.String()
}

// DeclaredAt returns where a class that is complete was defined, or no position.
func (t *Type) DeclaredAt() source.Position {
	if t.kind != classKind || t.class.decl == nil {
		return source.Position{}
	}
	return t.class.decl.Name.Pos().Position()
}
