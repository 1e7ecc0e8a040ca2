package linalg

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The ops that cut a tensor into tiles, and put it together again.
const (
	Pack   = "linalg.pack"
	Unpack = "linalg.unpack"
)

const (
	paddingValue     = "padding_value"
	outerDimsPerm    = "outer_dims_perm"
	innerDimsPos     = "inner_dims_pos"
	innerTiles       = "inner_tiles"
	staticInnerTiles = "static_inner_tiles"
)

// packOps defines pack and unpack.
func packOps(c *ir.Context) []*ir.OpDef {
	ranked := constraint.AnyRankedTensor()
	integers := constraint.DenseArrayAttr(c, 64)
	// Here def has only the operands and the syntax that come between the tensors and the tiles.
	relayout := func(def ir.OpDef) *ir.OpDef {
		def.Operands = slices.Insert(def.Operands, 0, constraint.One("source", ranked), constraint.One("dest", ranked))
		def.Arguments = append(constraint.ArgumentNames(&def), outerDimsPerm, innerDimsPos, innerTiles, staticInnerTiles)
		def.Operands = append(def.Operands, constraint.Variadic(innerTiles, constraint.Index(c)))
		def.Results = constraint.Groups(constraint.One("result", ranked))
		def.Attrs = constraint.Attrs(ir.AttrDef{Name: outerDimsPerm, Constraint: integers, Optional: true, Default: c.IntArrayAttr(64)},
			constraint.Required(innerDimsPos, integers), constraint.Required(staticInnerTiles, integers))
		def.Rules = []ir.TypeRule{constraint.TypesMatchWith("result type matches type of dest", "dest", "result", func(t ir.Type) ir.Type { return t })}
		def.Traits |= ir.Pure
		def.Speculatable = isPackSpeculatable
		def.Interfaces = ir.Interfaces{interfaces.DestinationStyle{Inits: "dest"}, interfaces.Relayout}
		def.Format = "$source " + def.Format + "(`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos" +
			" `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)" +
			" `into` $dest attr-dict `:` type($source) `->` type($dest)"
		def.Directives = []ir.Directive{format.DynamicIndexList()}
		def.Fold = foldPackedSplat
		return &def
	}
	return []*ir.OpDef{relayout(ir.OpDef{
		Name: Pack, Record: "Linalg_PackOp", ResultName: shaped.Named("pack"),
		Operands:     constraint.Groups(constraint.Optional(paddingValue, constraint.AnyType())),
		Traits:       ir.AttrSizedOperands,
		Format:       "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? ",
		Verify:       verifyPack,
		Canonicalize: rewrite.Only("SimplifyPack", simplifyPack),
	}), relayout(ir.OpDef{
		Name: Unpack, Record: "Linalg_UnPackOp", ResultName: shaped.Named("unpack"),
		Verify:       verifyPacking,
		Canonicalize: rewrite.Only("SimplifyUnPack", simplifyUnpack),
	})}
}

// A packing is how a pack or unpack relates its two tensors.
type packing struct {
	whole, packed *ir.Value
	order         []int64     // the dimension of whole that each outer one of packed counts; nil if they are in order
	tiled         []int64     // the dimension of whole that each tile divides
	tiles         shaped.List // their sizes, which are the inner ones of packed
	padding       *ir.Value   // may be nil
}

func packingOf(op *ir.Operation) packing {
	p := packing{
		whole: op.Operand(1), packed: op.Operand(0), tiled: shaped.Ints(op, innerDimsPos),
		tiles: shaped.List{Static: shaped.Ints(op, staticInnerTiles), Values: op.Group(innerTiles)},
	}
	if op.Is(Pack) {
		p.whole, p.packed, p.padding = p.packed, p.whole, op.Named(paddingValue)
	}
	if order := ir.AttrAs[*ir.DenseArrayAttr](op, outerDimsPerm); order != nil && order.Len() > 0 {
		p.order = order.Int64s()
	}
	return p
}

// outerDim returns the dimension of the packed tensor that counts along one of the whole.
func (p packing) outerDim(dim int64) int64 {
	if p.order == nil {
		return dim
	}
	return int64(slices.Index(p.order, dim))
}

// outerSize returns the size of an outerDim.
func (p packing) outerSize(dim int64) int64 { return shaped.Of(p.packed).Dims[p.outerDim(dim)] }

// packedSizes returns what the whole tensor and the static tiles say of the packed one.
func (p packing) packedSizes() []int64 {
	sizes := slices.Clone(shaped.Of(p.whole).Dims)
	for i, dim := range p.tiled {
		if size, tile := sizes[dim], p.tiles.Static[i]; size == ir.Dynamic || tile == ir.Dynamic {
			sizes[dim] = ir.Dynamic
		} else {
			sizes[dim] = size/tile + min(size%tile, 1)
		}
	}
	if p.order != nil {
		sizes = shaped.Pick(sizes, p.order)
	}
	return append(sizes, p.tiles.Static...)
}

// hasPartialTile reports whether some tile is known not to divide its dimension.
func (p packing) hasPartialTile() bool {
	for i, divisor := range p.tiles.Constants() {
		if divisor == ir.Dynamic { // then the number of tiles must divide it too
			divisor = p.outerSize(p.tiled[i])
		}
		if size := shaped.Of(p.whole).Dims[p.tiled[i]]; size > 0 && divisor != ir.Dynamic && (divisor == 0 || size%divisor != 0) {
			return true
		}
	}
	return false
}

// isPackSpeculatable reports whether op pads, or has tiles that the verifier can check.
func isPackSpeculatable(op *ir.Operation) bool {
	p := packingOf(op)
	return p.padding != nil || len(p.tiles.Values) == 0
}

// areDistinctDims reports whether dims names no dimension twice, and none outside a rank.
func areDistinctDims(dims []int64, rank int) bool {
	sorted := slices.Compact(slices.Sorted(slices.Values(dims)))
	return len(dims) == 0 || len(sorted) == len(dims) && sorted[0] >= 0 && sorted[len(sorted)-1] < int64(rank)
}

func verifyPacking(op *ir.Operation) error {
	p := packingOf(op)
	whole, packed, tiles := shaped.Of(p.whole), shaped.Of(p.packed), p.tiles.Static
	switch rank := whole.Rank(); {
	case len(p.tiles.Values) != shaped.NumDynamic(tiles):
		return op.Errorf("expected an operand for each dynamic entry of '%s'", staticInnerTiles)
	case slices.Contains(p.tiles.Constants(), 0):
		return op.PlainErrorf("invalid zero tile factor")
	case !areDistinctDims(p.tiled, rank):
		return op.PlainErrorf("invalid inner_dims_pos vector")
	case !areDistinctDims(p.order, rank):
		return op.PlainErrorf("invalid outer_dims_perm vector")
	case p.order != nil && len(p.order) != rank:
		return op.PlainErrorf("outer_dims_perm must be a permutation or empty")
	case len(tiles) > rank:
		return op.PlainErrorf("tiling factors must be less than or equal to the input rank for pack or output rank for unpack")
	case len(tiles) != len(p.tiled):
		return op.PlainErrorf("tiling factors must equal the number of dimensions to tile")
	case packed.Rank() != rank+len(tiles):
		return op.PlainErrorf("packed rank != (unpacked rank + num tiling factors), got %d != %d", packed.Rank(), rank+len(tiles))
	case !slices.Equal(packed.Dims[rank:], tiles):
		return op.PlainErrorf("mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type")
	}
	if want := (ir.Shape{Dims: p.packedSizes(), Elem: whole.Elem}); !want.CompatibleWith(packed) {
		return op.PlainErrorf("expected '%s' for the packed domain value, got '%s'", op.Context().TensorType(want, nil), p.packed.Type())
	}
	return nil
}

func verifyPack(op *ir.Operation) error {
	if err := verifyPacking(op); err != nil {
		return err
	}
	switch p, elem := packingOf(op), shaped.Of(op.Operand(0)).Elem; {
	case p.padding != nil && p.padding.Type() != elem:
		return op.Errorf("expected padding_value has '%s' but got: '%s'", elem, p.padding.Type())
	case p.padding == nil && p.hasPartialTile():
		return op.Errorf("invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set")
	}
	return nil
}
