package memref

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NewCast inserts a cast of v to t.
func NewCast(r *ir.Rewriter, loc ir.Location, t ir.Type, v *ir.Value) *ir.Value {
	return rewrite.Value(r, Cast, loc, t, []*ir.Value{v})
}

// NewAlloc inserts an alloc of a type whose layout has no symbols.
func NewAlloc(r *ir.Rewriter, loc ir.Location, t *ir.MemRefType, sizes []*ir.Value) *ir.Value {
	s := ir.OpState{Name: r.Context().OpName(Alloc), Loc: loc, Types: []ir.Type{t}}
	s.AddGroups(sizes, nil)
	return r.Create(&s).Result(0)
}
