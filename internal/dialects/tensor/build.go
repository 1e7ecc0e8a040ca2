package tensor

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NewCast inserts a cast of v to t.
func NewCast(r *ir.Rewriter, loc ir.Location, t ir.Type, v *ir.Value) *ir.Value {
	return rewrite.Value(r, Cast, loc, t, []*ir.Value{v})
}

// CastTo returns v as a value of type t, which takes a new cast unless it is one.
func CastTo(r *ir.Rewriter, loc ir.Location, t ir.Type, v *ir.Value) *ir.Value {
	if v.Type() == t {
		return v
	}
	return NewCast(r, loc, t, v)
}

// NewEmpty inserts an empty tensor. The encoding may be nil.
func NewEmpty(r *ir.Rewriter, loc ir.Location, sizes []shaped.Index, elem ir.Type, encoding ir.Attribute) *ir.Value {
	list := shaped.ListOf(sizes)
	return rewrite.Value(r, Empty, loc, r.Context().TensorType(ir.Shape{Dims: list.Static, Elem: elem}, encoding), list.Values)
}

// Size returns size i of a ranked tensor: static if its type says so, and else a dim that is folded at once.
func Size(r *ir.Rewriter, loc ir.Location, v *ir.Value, i int) shaped.Index {
	if n := typeOf(v).Dims[i]; n != ir.Dynamic {
		return shaped.Index{Static: n}
	}
	position := shaped.Index{Static: int64(i)}.Materialize(r, loc)
	return shaped.Index{Value: rewrite.Folded(r, Dim, loc, r.Context().IndexType(), []*ir.Value{v, position})}
}

// NewExtractSlice inserts an extract_slice. If t is nil, the result keeps every dimension.
func NewExtractSlice(r *ir.Rewriter, loc ir.Location, t ir.Type, source *ir.Value, s shaped.Slice) *ir.Value {
	if t == nil {
		t = Resized(r.Context(), source, s.Sizes.Static)
	}
	return r.Create(s.State(r.Context().OpName(ExtractSlice), loc, t, source)).Result(0)
}

// NewInsertSlice inserts an insert_slice.
func NewInsertSlice(r *ir.Rewriter, loc ir.Location, source, dest *ir.Value, s shaped.Slice) *ir.Value {
	return r.Create(s.State(r.Context().OpName(InsertSlice), loc, dest.Type(), source, dest)).Result(0)
}

// NewConcat inserts a concat along the dimension that axis names, of inputs that agree on the others.
func NewConcat(r *ir.Rewriter, loc ir.Location, axis ir.Attribute, inputs []*ir.Value) *ir.Value {
	sizes, _ := concatSizes(inputs, int(axis.(*ir.IntegerAttr).Int64()))
	return rewrite.Value(r, Concat, loc, plain(r.Context(), sizes, typeOf(inputs[0]).Elem), inputs, ir.NamedAttr{Name: "dim", Value: axis})
}

// padState describes a pad with an empty region.
func padState(c *ir.Context, loc ir.Location, t ir.Type, source *ir.Value, low, high shaped.List) *ir.OpState {
	s := &ir.OpState{Name: c.OpName(Pad), Loc: loc, Types: []ir.Type{t}, Regions: []*ir.Region{new(ir.Region)}}
	s.AddGroups([]*ir.Value{source}, low.Values, high.Values)
	s.Set("static_low", low.Attr(c))
	s.Set("static_high", high.Attr(c))
	return s
}

// Resized returns the type of the tensor v, with other sizes.
func Resized(c *ir.Context, v *ir.Value, dims []int64) *ir.TensorType {
	return c.TensorType(ir.Shape{Dims: dims, Elem: typeOf(v).Elem}, typeOf(v).Encoding)
}

// plain returns a tensor type that has no encoding.
func plain(c *ir.Context, dims []int64, elem ir.Type) *ir.TensorType {
	return c.TensorType(ir.Shape{Dims: dims, Elem: elem}, nil)
}
