package ods

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// traitVerifiers returns what a project's op has of verifyTrait, or of verifyRegionTrait, from its traits and interfaces.
func (b *opBuilder) traitVerifiers(name string) verifier {
	var all []verifier
	var seen []string
	o, isFirst := b.owner(), name == "verifyTrait"
	if isFirst {
		all = append(slices.Clone(b.leftOver), func(op *ir.Operation) error { return verify.Traits(op, 0) })
	}
	for _, trait := range b.traits {
		class := TraitClass(trait)
		if slices.Contains(seen, class) {
			continue
		}
		seen = append(seen, class)
		noun := "the trait '" + shortName(class) + "'"
		if bit := traitBit(trait) & b.def.Traits; bit != 0 && isFirst {
			all = append(all, func(op *ir.Operation) error { return verify.Traits(op, bit) })
		}
		switch base := b.verifyingBase(trait); {
		case base == "" && isFirst && b.verifiesInMLIR(trait):
			all = append(all, b.refusal(noun, "its verifier is a part of MLIR that pdl-opt lacks", nil))
		case base != "" && b.env.MayHaveMethod(base+"<"+o.class+">", name):
			all = append(all, verifierOf(b.fixedHook(o, method{noun: noun, params: onOp(), body: fmt.Sprintf("return %s<$Class>::%s(op);", base, name)})))
		}
	}
	return inTurn(all...)
}

// verifyingBase returns the template that may have a verifier for a trait, or "".
func (b *opBuilder) verifyingBase(trait *tablegen.Record) string {
	switch class := TraitClass(trait); {
	case traitBit(trait) == ir.CastLike:
		return "::pdl::CastTrait"
	case !trait.IsA("NativeTrait"):
	case api.VerifierOf(localName(class)) != "":
		return "::pdl::verifiers::" + localName(class)
	case traitBit(trait) != 0:
	case trait.IsA("InterfaceTrait"):
		if r := b.interfaces.find(class, ""); r != nil && trimmed(r, "verify") != "" && b.hasCode(r) {
			return class + "::Trait"
		}
	case b.env.KnowsType(class + "<::mlir::OpState>"):
		return class
	}
	return ""
}

// verifiesInMLIR reports whether a trait may check something that the definition of the op does not say.
func (b *opBuilder) verifiesInMLIR(trait *tablegen.Record) bool {
	class := localName(TraitClass(trait))
	switch name, _, _ := strings.Cut(class, "<"); {
	case !trait.IsA("NativeTrait") || traitBit(trait) != 0:
		return false
	case !trait.IsA("InterfaceTrait"):
		return !isInert(name) && name != "OpTrait::HasParent" && name != "OpTrait::SingleBlockImplicitTerminator"
	}
	// The definition has the inference, and what the terminator asks is for the compiler to check.
	r := b.interfaces.find(TraitClass(trait), "")
	return class != "InferTypeOpInterface" && class != "RegionBranchTerminatorOpInterface" && (api.VerifierOf(class) != "" || r != nil && trimmed(r, "verify") != "")
}

// isInert reports whether a class is one of MLIR's traits that check nothing when the program runs.
func isInert(class string) bool {
	name, ok := strings.CutPrefix(class, "OpTrait::")
	return ok && slices.Contains([]string{
		"Scalarizable", "Vectorizable", "Tensorizable", "MemRefsNormalizable", "DistinctObjectsTrait",
		"InferTypeOpAdaptor", "InferShapedTypeOpAdaptor", "InferTensorType", "NVVMRequiresSM", "NVVMRequiresSMa",
		"spirv::UnsignedOp", "spirv::SignedOp", "spirv::UsableInSpecConstantOp", "tosa::TosaElementwiseOperator", "tosa::TosaShapeOperator",
	}, name)
}

// inlineVerifiers is traitVerifiers for the interfaces of an op outside any project. Each runs
// as far as the records have the C++ that it calls.
func (b *opBuilder) inlineVerifiers(name string) verifier {
	var all []verifier
	var seen []string
	for _, trait := range b.traits {
		class := TraitClass(trait)
		if !trait.IsA("InterfaceTrait") || !b.verifiesInMLIR(trait) || slices.Contains(seen, class) {
			continue
		}
		seen = append(seen, class)
		if body := b.inlineVerifier(class, name); body != "" {
			b.gap("is checked for the interface '%s' only as far as the records have its C++", shortName(class))
			h := b.fixedHook(b.owner(), method{noun: "the trait '" + shortName(class) + "'", params: onOp(), body: body})
			h.MayLackCode = true
			all = append(all, verifierOf(h))
		}
	}
	return inTurn(all...)
}

// inlineVerifier returns the statements of an interface's verifyTrait or verifyRegionTrait, or "" if it has the other.
func (b *opBuilder) inlineVerifier(class, name string) string {
	if own := api.VerifierOf(localName(class)); own == name {
		return fmt.Sprintf("return ::pdl::verifiers::%s<$Class>::%s(op);", localName(class), name)
	} else if own != "" {
		return ""
	}
	r := b.interfaces.find(class, "")
	if r.Bool("verifyWithRegions") != (name == "verifyRegionTrait") {
		return ""
	}
	code := strings.NewReplacer("$_op", "op", "$_self", "op").Replace(trimmed(r, "verify"))
	return "using ConcreteOp = $Class;\nreturn [](::mlir::Operation *op) -> ::llvm::LogicalResult {\n" + code + "\n}(op);"
}

// refusal returns a verifier that ends the run, for the ops that need what cannot be run. needs is nil if all do.
func (b *opBuilder) refusal(noun, why string, needs func(*ir.Operation) bool) verifier {
	return func(op *ir.Operation) error {
		if needs == nil || needs(op) {
			api.Abort(errors.New(why), op.Position(), fmt.Sprintf("%s of '%s'", noun, b.op.Name), "")
		}
		return nil
	}
}

// unchecked notes a gap in what the definition checks. A project's op that needs the check, or any if needs is nil, is an error.
func (b *opBuilder) unchecked(needs func(*ir.Operation) bool, format string, args ...any) {
	b.gap(format, args...)
	b.leftOver = append(b.leftOver, b.refusal("the verifier", "the op "+fmt.Sprintf(format, args...), needs))
}

func lacking(attr string) func(*ir.Operation) bool {
	return func(op *ir.Operation) bool { return op.Attr(attr) == nil }
}
