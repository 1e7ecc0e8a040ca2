package asm_test

import (
	"runtime"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestString(t *testing.T) {
	c := asm.NewContext()
	d0, d1 := c.AffineLeaf(ir.AffineDim, 0), c.AffineLeaf(ir.AffineDim, 1)
	product, _ := c.AffineBinary(ir.AffineMul, d1, c.AffineLeaf(ir.AffineConstant, -2))
	difference, _ := c.AffineBinary(ir.AffineAdd, d0, product)
	pairs := c.TensorType(ir.Shape{Dims: []int64{2, 2}, Elem: c.IntType(64)}, nil)
	values := c.DenseAttrOf(c.TensorType(ir.Shape{Dims: []int64{2}, Elem: c.I1()}, nil), c.BoolAttr(true), c.BoolAttr(false))
	for want, e := range map[string]ir.Entity{
		`"a\22\0A"`:        c.StringAttr("a\"\n"),
		`@a::@"b c"`:       c.SymbolRefAttr("a", "b c"),
		`(i1) -> (i1, i1)`: c.FunctionType([]ir.Type{c.I1()}, []ir.Type{c.I1(), c.I1()}),
		`d0 - d1 * 2`:      difference,
		`!x.box<i1>`:       c.OpaqueType("x", "box<>", kept.Reference{Entity: c.I1(), Offset: 4}),
		`#x<1 + 2>`:        c.OpaqueAttr("x", "1 + 2", nil),
		`sparse<[[1, 1], [1, 1]], [true, false]> : tensor<2x2xi1>`: c.SparseAttr(
			c.WithElement(pairs, c.I1()), c.DenseAttrOf(pairs, c.IntAttr(c.IntType(64), 1)), values),
	} {
		if got := e.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOrigin(t *testing.T) {
	l := asm.OriginOf(source.NewFile("f", "ab\ncd")).At(4)
	if p := l.Position(); asm.Offset(l) != 4 || p.Line != 2 || p.Column != 2 {
		t.Errorf("got offset %d at %v, want 4 at f:2:2", asm.Offset(l), p)
	}
}

func TestAppendixIsFreedWithItsOp(t *testing.T) {
	c := asm.NewContext()
	blob, freed := &ir.Resource{Name: "blob"}, make(chan bool)
	runtime.AddCleanup(blob, func(freed chan bool) { close(freed) }, freed)
	asm.Attach(ir.NewRewriter(c).Build("x.op", ir.Location{}, nil, nil), asm.Appendix{Blobs: []*ir.Resource{blob}})
	for range 1000 {
		runtime.GC()
		select {
		case <-freed:
			runtime.KeepAlive(c)
			return
		default:
		}
	}
	t.Error("the context holds on to the blob")
}
