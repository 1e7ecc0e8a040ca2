package interfaces

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A KnownTrait is a trait of MLIR that the one model of ops has a bit for.
type KnownTrait struct {
	Bit    ir.Trait
	Class  string // in C++, without namespaces
	Record string // in TableGen, if that differs
}

// KnownTraits lists them all.
func KnownTraits() []KnownTrait { return slices.Clone(knownTraits) }

var knownTraits = []KnownTrait{
	{ir.Terminator, "IsTerminator", "Terminator"},
	{ir.ReturnLike, "ReturnLike", ""},
	{ir.NoTerminator, "NoTerminator", ""},
	{ir.SingleBlock, "SingleBlock", ""},
	{ir.NoRegionArguments, "NoRegionArguments", ""},
	{ir.GraphRegions, "HasOnlyGraphRegion", ""},
	{ir.IsolatedFromAbove, "IsIsolatedFromAbove", "IsolatedFromAbove"},
	{ir.Symbol, "SymbolOpInterface", "Symbol"},
	{ir.SymbolTable, "SymbolTable", ""},
	{ir.AutomaticAllocationScope, "AutomaticAllocationScope", ""},
	{ir.AffineScope, "AffineScope", ""},
	{ir.ConstantLike, "ConstantLike", ""},
	{ir.Commutative, "IsCommutative", "Commutative"},
	{ir.Idempotent, "IsIdempotent", "Idempotent"},
	{ir.Involution, "IsInvolution", "Involution"},
	{ir.CastLike, "CastOpInterface", ""},
	{ir.RecursiveMemoryEffects, "HasRecursiveMemoryEffects", "RecursiveMemoryEffects"},
	{ir.AlwaysSpeculatable, "AlwaysSpeculatableImplTrait", "AlwaysSpeculatable"},
	{ir.RecursivelySpeculatable, "RecursivelySpeculatableImplTrait", "RecursivelySpeculatable"},
	{ir.AttrSizedOperands, "AttrSizedOperandSegments", ""},
	{ir.AttrSizedResults, "AttrSizedResultSegments", ""},
	{ir.SameTypeOperands, "SameTypeOperands", ""},
	{ir.SameOperandsAndResultType, "SameOperandsAndResultType", ""},
	{ir.SameOperandsShape, "SameOperandsShape", ""},
	{ir.SameOperandsAndResultShape, "SameOperandsAndResultShape", ""},
	{ir.SameOperandsElementType, "SameOperandsElementType", ""},
	{ir.SameOperandsAndResultElementType, "SameOperandsAndResultElementType", ""},
	{ir.SameOperandsAndResultRank, "SameOperandsAndResultRank", ""},
	{ir.Elementwise, "Elementwise", ""},
}

// TraitBit returns the bit for a C++ class without its namespaces, or 0.
func TraitBit(class string) ir.Trait {
	for _, known := range knownTraits {
		if known.Class == class {
			return known.Bit
		}
	}
	return 0
}

// Of reports whether an op has d, by its list or, as a definition in Go has most traits, by a bit.
func (d Declared) Of(def *ir.OpDef) bool {
	bit := TraitBit(strings.TrimPrefix(string(d), "OpTrait::"))
	if bit == ir.GraphRegions && def.Interfaces.Has("RegionKindInterface") {
		bit = 0 // which may come from getRegionKind
	}
	return def.Traits&bit != 0 || d.In(def.Interfaces)
}
