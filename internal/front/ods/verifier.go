package ods

import (
	"fmt"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A verifier checks one thing of an op.
type verifier = func(*ir.Operation) error

// verifiers gives the op those of its class and of its traits, which run in MLIR's order.
func (b *opBuilder) verifiers() {
	def, r, o := b.def, b.op.Record, b.owner()
	own := func(name, noun string, isDeclared bool) verifier {
		return verifierOf(b.hook(o, method{name, noun, onOp(), "return op." + name + "();", "op"}, isDeclared))
	}
	def.Verify = inTurn(def.Verify, own("verify", "the verifier", r.Bool("hasVerifier")))
	def.VerifyRegions = own("verifyRegions", "the verifier of the regions", r.Bool("hasRegionVerifier"))
	if o.hasCode {
		def.VerifyTraits = lazily(func() verifier { return b.traitVerifiers("verifyTrait") })
		def.VerifyRegions = inTurn(lazily(func() verifier { return b.traitVerifiers("verifyRegionTrait") }), b.refinement(), def.VerifyRegions, verify.EvenGroups)
	} else {
		def.Verify = inTurn(b.inlineVerifiers("verifyTrait"), def.Verify)
		def.VerifyRegions = inTurn(b.inlineVerifiers("verifyRegionTrait"), def.VerifyRegions)
	}
	const tables = "*new ::mlir::SymbolTableCollection"
	uses := method{"verifySymbolUses", "the verifier of the symbols", onOp(), "return op.verifySymbolUses(" + tables + ");", "op, " + tables}
	if check := verifierOf(b.hook(o, uses, b.op.Implements("SymbolUserOpInterface"))); check != nil {
		def.VerifySymbols = func(op *ir.Operation, _ *ir.SymbolTables) error { return check(op) }
	}
}

// verifierOf returns a hook as a verifier, or nil for nil.
func verifierOf(h *native.Hook) verifier {
	if h == nil {
		return nil
	}
	var underWay sync.Map // of *ir.Operation
	return func(op *ir.Operation) error {
		// To print the op in a message is to ask whether it is valid.
		if _, isAgain := underWay.LoadOrStore(op, true); isAgain {
			return op.Errorf("is being verified")
		}
		defer underWay.Delete(op)
		return verdictOf(h, op, op)
	}
}

// verdictOf runs a verifier of op. That of a script returns a message, or None or True if it finds no fault.
func verdictOf(h *native.Hook, op *ir.Operation, args ...native.Object) error {
	result, err := h.Try(op.Location(), nil, args...)
	switch result := result.(type) {
	case nil:
	case string:
		return op.Errorf("%s", result)
	case bool:
		if !result && err == nil {
			return op.Errorf("is refused by %s, which gives no reason", h.What)
		}
	default:
		h.Abort(op.Location(), fmt.Errorf("it returns %s, rather than a message or None", object.Describe(result)))
	}
	return err
}

// inTurn returns a verifier that stops at the first of some to fail. It leaves out those that are nil, and is nil if all are.
func inTurn(all ...verifier) verifier {
	if all = slices.DeleteFunc(all, func(v verifier) bool { return v == nil }); len(all) == 0 {
		return nil
	}
	return func(op *ir.Operation) error {
		for _, each := range all {
			if err := each(op); err != nil {
				return err
			}
		}
		return nil
	}
}

// lazily puts off the making of a verifier, which may turn out nil, until an op needs it.
func lazily(build func() verifier) verifier {
	built := sync.OnceValue(build)
	return func(op *ir.Operation) error {
		if v := built(); v != nil {
			return v(op)
		}
		return nil
	}
}
