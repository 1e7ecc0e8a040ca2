// Package object is the one table of the classes, methods and functions that
// C++ snippets and Starlark scripts see, under the names that MLIR gives them.
//
// Each table_*.go file holds rows of a signature and a Go function. The
// signature gives the compiler its static types, tells a call how to convert its
// arguments, and is what the manual lists. A [Library] adds the classes of dialects.
//
// A row reports a fault by panicking with a [*Fault], which [Catch] turns into an error.
package object

import (
	"fmt"
	"iter"
	"runtime"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Object is one of these:
//
//	nil                              any null, and an empty optional
//	bool                             also a LogicalResult
//	int32, uint32, int64, uint64     an enum is an int64
//	float32, float64, string
//	number.Int, number.Float         APInt, APFloat
//	ir.Type, ir.Attribute, ir.NamedAttr, ir.Location
//	*ir.Value, *ir.Use, *ir.Operation, *ir.OpName, *ir.Block, *ir.Region
//	*List, Iterator, *Ref, *Lambda, Classes, Builder, *ir.Context
//
// and a few that only one class of the table knows.
type Object = any

// Limits keep an evaluation from hanging.
const (
	MaxSteps = 10_000_000 // elements of ranges visited, or steps of a script
	maxDepth = 200        // of calls of lambdas
)

// A Run is the state of one evaluation. It belongs to one goroutine.
type Run struct {
	*Library
	Rewriter *ir.Rewriter // nil where the IR must not change
	Loc      ir.Location  // for new ops
	Script   any          // what the interpreter of scripts keeps for this run

	steps, depth int
}

// Step counts n elements of ranges towards the limit.
func (r *Run) Step(n int) {
	if r.steps += n; n > MaxSteps || r.steps > MaxSteps {
		Failf("more than %d elements of ranges were visited", MaxSteps)
	}
}

// A Fault ends an evaluation.
type Fault struct{ Err error }

// Failf ends the evaluation with a fault.
func Failf(format string, args ...any) { panic(&Fault{fmt.Errorf(format, args...)}) }

// Catch, when deferred, stores a fault in *err.
func Catch(err *error) {
	switch p := recover().(type) {
	case nil:
	case *Fault:
		*err = p.Err
	case runtime.Error: // from IR that is broken halfway through a rewrite, say
		*err = fmt.Errorf("internal fault: %w", p)
	default:
		panic(p) // as when the parser abandons a custom directive
	}
}

// A List is any range. Its elements are made on demand, so a huge splat costs nothing.
type List struct {
	Len int
	At  func(i int) Object
}

// ListOf returns a list that shares the memory of elems.
func ListOf[T any](elems []T) *List {
	return &List{len(elems), func(i int) Object { return Of(elems[i]) }}
}

func collect[T any](seq iter.Seq[T]) *List {
	var elems []T
	for e := range seq {
		elems = append(elems, e)
	}
	return ListOf(elems)
}

// All yields the elements of l, and counts them as steps.
func (r *Run) All(l *List) iter.Seq2[int, Object] {
	return func(yield func(int, Object) bool) {
		for i := range l.Len {
			if r.Step(1); !yield(i, l.At(i)) {
				return
			}
		}
	}
}

// Elements returns the elements of l in a new slice.
func (r *Run) Elements(l *List) []Object {
	r.Step(l.Len)
	return sliceOf[Object](l)
}

func (l *List) index(i int) Object {
	if i < 0 || i >= l.Len {
		Failf("index %d is out of range for a size of %d", i, l.Len)
	}
	return l.At(i)
}

func (l *List) slice(from, count int) *List {
	if from < 0 || count < 0 || from > l.Len || count > l.Len-from {
		Failf("%d elements from index %d are out of range for a size of %d", count, from, l.Len)
	}
	return &List{count, func(i int) Object { return l.At(from + i) }}
}

// An Iterator is a place in a list. Two are equal if their places are, since
// each call of an accessor makes its list anew.
type Iterator struct {
	list *List
	at   int
}

// A Ref is a variable that a callee may set: &x.
type Ref struct {
	Slot  *Object
	Class *Class // of the variable; may be nil
}

// A Lambda is a function as an object. A matcher is one too.
type Lambda struct {
	Call func(r *Run, args []Object) Object
}

// Apply calls f.
func (r *Run) Apply(f *Lambda, args ...Object) Object {
	if r.depth++; r.depth > maxDepth {
		Failf("calls are nested more than %d deep", maxDepth)
	}
	r.Step(1)
	result := f.Call(r, args)
	r.depth--
	return result
}

// Classes are the arguments of a template.
type Classes []*Class

// Builder is the builder and rewriter. What it builds with is in the Run.
type Builder struct{}

// Of returns a Go value as an Object.
func Of(v any) Object {
	switch v := v.(type) {
	case int:
		return int64(v)
	case *ir.Value:
		return orNull(v)
	case *ir.Operation:
		return orNull(v)
	case *ir.Block:
		return orNull(v)
	case *ir.Region:
		return orNull(v)
	case []Object:
		return ListOf(v)
	case []bool:
		return ListOf(v)
	case []int64:
		return ListOf(v)
	case []ir.Type:
		return ListOf(v)
	case []ir.Attribute:
		return ListOf(v)
	case []ir.NamedAttr:
		return ListOf(v)
	case []*ir.Value:
		return ListOf(v)
	case []*ir.Operation:
		return ListOf(v)
	case []*ir.Region:
		return ListOf(v)
	case []*ir.Block:
		return ListOf(v)
	}
	return v
}

func orNull[T any](p *T) Object {
	if p == nil {
		return nil
	}
	return p
}

// As returns as a Go value an object that has been converted to the class that goes with T.
func As[T any](o Object) (t T) {
	if same, ok := o.(T); ok || o == nil {
		return same
	}
	switch p := any(&t).(type) {
	case *int:
		*p = int(bitsOf(o))
	case *int64:
		*p = bitsOf(o)
	case *[]bool:
		*p = sliceOf[bool](o)
	case *[]int64:
		*p = sliceOf[int64](o)
	case *[]ir.Type:
		*p = sliceOf[ir.Type](o)
	case *[]ir.Attribute:
		*p = sliceOf[ir.Attribute](o)
	case *[]ir.NamedAttr:
		*p = sliceOf[ir.NamedAttr](o)
	case *[]*ir.Value:
		*p = sliceOf[*ir.Value](o)
	case *[]*ir.Operation:
		*p = sliceOf[*ir.Operation](o)
	default:
		return o.(T)
	}
	return t
}

func sliceOf[T any](o Object) []T {
	l := o.(*List)
	elems := make([]T, l.Len)
	for i := range elems {
		elems[i] = As[T](l.At(i))
	}
	return elems
}

// Describe returns a few words about o, for a message.
func Describe(o Object) string {
	text := ""
	switch o := o.(type) {
	case nil:
		return "null"
	case string:
		text = fmt.Sprintf("%q", o)
	case *ir.Operation:
		return "the op '" + o.Name().String() + "'"
	case *ir.Value:
		return "a value of type " + o.Type().String()
	case ir.Type:
		text = "the type " + o.String()
	case ir.Attribute:
		text = "the attribute " + o.String()
	case number.Int:
		text = fmt.Sprintf("the %d-bit APInt %s", o.Width(), o)
	case number.Float:
		text = fmt.Sprintf("the %s APFloat %s", o.Format(), o)
	case *Lambda:
		return "a function"
	case *List:
		return fmt.Sprintf("a range of size %d", o.Len)
	case bool, int32, uint32, int64, uint64, float32, float64:
		return fmt.Sprint(o)
	default:
		return "an object of class " + builtins().classOf(o).Name
	}
	if runes := []rune(text); len(runes) > 100 {
		return string(runes[:100]) + "..."
	}
	return text
}
