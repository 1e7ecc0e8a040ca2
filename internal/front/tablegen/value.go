package tablegen

import (
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Value is an Unset, Bit, *Bits, Int, String, *List, *Dag or *Record.
// Values are shared, and must not be changed.
//
// TableGen lets a field of an anonymous record, or one declared with `field`,
// stay unevaluated. Such a value has none of these types.
type Value interface {
	// String returns the value as llvm-tblgen prints it.
	String() string
	// typeOf returns nil for Unset, which fits every type.
	typeOf() *valueType
}

type (
	// Unset is the value `?`.
	Unset struct{}
	// A Bit is a value of type bit, such as true.
	Bit bool
	// An Int is a value of type int.
	Int int64
)

// A String is a value of type string or code.
type String struct {
	Text string
	Code bool // whether it was written as [{...}]
}

// Bits is a value of type bits<n>.
type Bits struct {
	Bits []Value // each a Bit or Unset, the least significant first
	summary
}

// A List is a value of type list<T>.
type List struct {
	Elems []Value
	typ   *valueType
	summary
}

// A Dag is a value such as (op:$name arg:$name, $name).
type Dag struct {
	Operator Value    // usually a *Record
	Name     string   // the operator's, without the '$'; "" if it has none
	Args     []Value  // Unset for an argument that is only a name
	Names    []string // one for each argument, as Name
	at       place
	summary
}

// Position returns where the dag is written. It is zero for one that an operator made.
func (d *Dag) Position() source.Position { return d.at.position() }

// An expr is a variable, or an operator that cannot be evaluated yet.
// Variables other than fields are told apart by address.
type expr struct {
	op   opcode
	args []Value
	typ  *valueType
	at   place
	summary

	name    string     // of a variable, or the field that is accessed
	subject *valueType // the T of !isa<T> and the like
	call    *call      // for opInstance
}

// needs says what a value waits for. It is zero for a concrete value.
type needs uint8

const (
	needsParameter needs = 1 << iota // a template argument, or the iterator of a foreach statement
	needsLocal                       // a variable of !foreach, !filter or !foldl
	needsRecord                      // a field, or the name of an anonymous record
	needsFolding
)

// A summary describes a whole tree, so that walks can skip it or bound it.
type summary struct {
	size  int32
	depth int16
	needs needs
}

func summaryOf(v Value) summary {
	switch v := v.(type) {
	case *expr:
		return v.summary
	case String:
		return summary{size: int32(bytesPerStep + len(v.Text))}
	case *List:
		return v.summary
	case *Dag:
		return v.summary
	case *Bits:
		return v.summary
	}
	return summary{size: bytesPerStep}
}

func isConcrete(v Value) bool { return summaryOf(v).needs == 0 }

func isUnset(v Value) bool {
	_, ok := v.(Unset)
	return ok
}

// summarize adds parts to s, the summary of the node that holds them.
func (b *budget) summarize(s summary, parts ...Value) summary {
	b.spend(nodeSteps + len(parts))
	size := int(s.size) + bytesPerStep
	for _, part := range parts {
		p := summaryOf(part)
		size += int(p.size)
		s.depth = max(s.depth, p.depth+1)
		s.needs |= p.needs
	}
	if size > maxValueSize {
		b.tooLarge()
	}
	if s.depth > maxNesting {
		tooDeep(b.current)
	}
	s.size = int32(size)
	return s
}

func (b *budget) newBits(bits []Value) *Bits {
	return &Bits{Bits: bits, summary: b.summarize(summary{}, bits...)}
}

// newList returns a list of type typ, which is not the type of its elements.
func (b *budget) newList(typ *valueType, elems []Value) *List {
	return &List{Elems: elems, typ: typ, summary: b.summarize(summary{}, elems...)}
}

func (b *budget) newDag(operator Value, name string, args []Value, names []string) *Dag {
	s := b.summarize(b.summarize(summary{}, operator), args...)
	return &Dag{Operator: operator, Name: name, Args: args, Names: names, summary: s}
}

func (b *budget) newExpr(e expr) *expr {
	e.summary = b.summarize(summary{needs: needsFolding}, e.args...)
	return &e
}

func newVariable(op opcode, name string, typ *valueType) *expr {
	n := needsRecord
	switch op {
	case opParameter:
		n = needsParameter
	case opLocal:
		n = needsLocal
	}
	return &expr{op: op, name: name, typ: typ, summary: summary{size: bytesPerStep, needs: n}}
}

func (Unset) typeOf() *valueType   { return nil }
func (Bit) typeOf() *valueType     { return bitType }
func (Int) typeOf() *valueType     { return intType }
func (String) typeOf() *valueType  { return stringType }
func (*Dag) typeOf() *valueType    { return dagType }
func (b *Bits) typeOf() *valueType { return bitsOf(len(b.Bits)) }
func (l *List) typeOf() *valueType { return l.typ }
func (e *expr) typeOf() *valueType { return e.typ }

func (Unset) String() string   { return "?" }
func (i Int) String() string   { return strconv.FormatInt(int64(i), 10) }
func (b Bit) String() string   { return intOf(bool(b)).String() }
func (b *Bits) String() string { return printed(b) }
func (l *List) String() string { return printed(l) }
func (d *Dag) String() string  { return printed(d) }
func (e *expr) String() string { return printed(e) }

func (s String) String() string {
	if s.Code {
		return "[{" + s.Text + "}]"
	}
	return `"` + s.Text + `"`
}

func intOf(b bool) Int {
	if b {
		return 1
	}
	return 0
}

func reversed[T any](s []T) []T {
	r := make([]T, len(s))
	for i, v := range s {
		r[len(s)-1-i] = v
	}
	return r
}
