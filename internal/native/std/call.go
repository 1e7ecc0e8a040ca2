package std

import (
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An invocation reads the arguments of a native, none of which is null, and makes its result.
type invocation struct{ *call.Call }

func (c invocation) attr(i int) ir.Attribute { return c.Args[i].Attr() }
func (c invocation) op(i int) *ir.Operation  { return c.Args[i].Op() }
func (c invocation) typ(i int) ir.Type       { return c.Args[i].Type() }
func (c invocation) value(i int) *ir.Value   { return c.Args[i].Value() }

func (c invocation) values(i int) []*ir.Value {
	if v := c.value(i); v != nil {
		return []*ir.Value{v}
	}
	return c.Args[i].Values()
}

func (c invocation) types(i int) []ir.Type {
	if t := c.typ(i); t != nil {
		return []ir.Type{t}
	}
	return c.Args[i].Types()
}

// text returns an argument that should be a string.
func (c invocation) text(i int) (_ string, ok bool) {
	if s, ok := c.attr(i).(*ir.StringAttr); ok {
		return s.Value, true
	}
	return "", false
}

// integer returns an argument that should be an integer.
func (c invocation) integer(i int) (_ int64, ok bool) { return int64Of(c.attr(i)) }

// equals reports whether an argument is the integer n.
func (c invocation) equals(i, n int) bool {
	given, ok := c.integer(i)
	return ok && given == int64(n)
}

// index returns an argument that should be a place among so many. -1 is the last.
func (c invocation) index(i int, length int64) (_ int, ok bool) {
	n, ok := c.integer(i)
	if n < 0 {
		n += length
	}
	return int(n), ok && 0 <= n && n < length
}

// count returns n as a result.
func (c invocation) count(n int64) call.Handle {
	return call.OfAttr(c.Context.IntAttr(c.Context.IntType(64), n))
}

// integers returns an array<i64: ...> as a result.
func (c invocation) integers(list []int64) call.Handle {
	return call.OfAttr(c.Context.IntArrayAttr(64, list...))
}

// maxLength bounds the lists that a native makes from a mere count.
const maxLength = 1 << 16

// length returns an argument that should be the length of a list to be made.
func (c invocation) length(i int) (_ int, ok bool) {
	n, ok := c.integer(i)
	return int(n), ok && 0 <= n && n <= maxLength
}

// failure is the result of a query that has none.
func failure() call.Handle { return call.Null(call.Attribute) }

// int64Of returns the value of an integer, if it fits.
func int64Of(a ir.Attribute) (_ int64, ok bool) {
	n, ok := a.(*ir.IntegerAttr)
	if !ok {
		return 0, false
	}
	value := n.Value.Big(readsSigned(n.Type))
	return value.Int64(), value.IsInt64()
}

// readsSigned reports whether MLIR prints the constants of an integer or index type with a sign.
func readsSigned(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return !ok || integer.Signedness != ir.Unsigned && !ir.IsSignless(t, 1)
}
