package std

import (
	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A call reads the arguments of a native, none of which is null, and makes its result.
type call struct{ *bytecode.Call }

func (c call) attr(i int) ir.Attribute { return c.Args[i].Attr() }
func (c call) op(i int) *ir.Operation  { return c.Args[i].Op() }
func (c call) typ(i int) ir.Type       { return c.Args[i].Type() }
func (c call) value(i int) *ir.Value   { return c.Args[i].Value() }

func (c call) values(i int) []*ir.Value {
	if v := c.value(i); v != nil {
		return []*ir.Value{v}
	}
	return c.Args[i].Values()
}

func (c call) types(i int) []ir.Type {
	if t := c.typ(i); t != nil {
		return []ir.Type{t}
	}
	return c.Args[i].Types()
}

// text returns an argument that should be a string.
func (c call) text(i int) (_ string, ok bool) {
	if s, ok := c.attr(i).(*ir.StringAttr); ok {
		return s.Value, true
	}
	return "", false
}

// integer returns an argument that should be an integer.
func (c call) integer(i int) (_ int64, ok bool) { return int64Of(c.attr(i)) }

// equals reports whether an argument is the integer n.
func (c call) equals(i, n int) bool {
	given, ok := c.integer(i)
	return ok && given == int64(n)
}

// index returns an argument that should be a place among so many. -1 is the last.
func (c call) index(i int, length int64) (_ int, ok bool) {
	n, ok := c.integer(i)
	if n < 0 {
		n += length
	}
	return int(n), ok && 0 <= n && n < length
}

// count returns n as a result.
func (c call) count(n int64) bytecode.Handle {
	return bytecode.OfAttr(c.Context.IntAttr(c.Context.IntType(64), n))
}

// failure is the result of a query that has none.
func failure() bytecode.Handle { return bytecode.Null(bytecode.Attribute) }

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
