package ods

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

const (
	inferMethod      = "inferReturnTypes"
	refineMethod     = "refineReturnTypes"
	compatibleMethod = "isCompatibleReturnTypes"
)

// Inference describes the script function that stands for the C++ which gives
// the op its result types: its inferReturnTypes, or a builder.
func (op *Op) Inference() native.Missing {
	name := op.helper(inferMethod, op.sharesClass != nil && op.sharesClass())
	return native.Missing{Reason: fmt.Sprintf("unknown helper '%s'", name), Function: name, Params: []string{"operands", "attributes"}}
}

// inference lets a script or the op's class infer its result types, and says which others the op may have.
func (b *opBuilder) inference() {
	infers := b.op.Implements("InferTypeOpInterface")
	name, hasCode := b.script(inferMethod, infers), b.hasCode(b.op.Record) && b.op.infersInCode()
	if name != "" {
		b.def.InferTypes = b.scriptedInference(name)
	} else if hasCode {
		b.def.InferTypes = b.codedInference()
	}
	anyTypes := func(_, _ []ir.Type) bool { return true }
	switch {
	case b.def.InferTypes == nil && b.def.Traits&ir.SameOperandsAndResultType == 0:
	case b.def.InferTypes == nil && b.op.infersInCode(): // C++ infers them, rather than the trait
		b.def.AllowsTypes = anyTypes
	case name != "" && !infers: // the script stands for a builder
		b.def.AllowsTypes = anyTypes
	case b.overrides(refineMethod):
		b.def.AllowsTypes = anyTypes
	case b.overrides(compatibleMethod) || b.script(compatibleMethod, infers) != "":
		b.def.AllowsTypes = b.compatibility()
	}
}

func (b *opBuilder) codedInference() func(*ir.OpState) ([]ir.Type, error) {
	h := b.hook(b.owner(), method{
		name: inferMethod, noun: "the type inference",
		params: []string{"::mlir::Location loc", "::mlir::ValueRange operands", "::mlir::DictionaryAttr attributes", "::mlir::RegionRange regions"},
		body: `::llvm::SmallVector<::mlir::Type> types;
if (failed($Class::inferReturnTypes(::pdl::context(), loc, operands, attributes, ::pdl::as<::mlir::OpaqueProperties>(attributes), regions, types))) return false;
return types;`,
	}, true)
	return func(s *ir.OpState) ([]ir.Type, error) {
		result, err := h.Try(s.Loc, nil, s.Loc, s.Operands, s.AllAttrs(), s.Regions)
		if result == false {
			return nil, cmp.Or[error](err, verify.Unexplained{Diagnostic: s.Loc.Errorf("'%s' op failed to infer returned types", b.op.Name)})
		}
		types, err := native.As[[]ir.Type](result)
		if err != nil {
			h.Abort(s.Loc, err)
		}
		return types, nil
	}
}

// refinement returns the op's own refineReturnTypes as a verifier, or nil.
func (b *opBuilder) refinement() verifier {
	if !b.overrides(refineMethod) {
		return nil
	}
	return verifierOf(b.fixedHook(b.owner(), method{noun: "the type inference", params: onOp(), body: "return ::pdl::verifyRefinement(op);"}))
}

func (b *opBuilder) scriptedInference(name string) func(*ir.OpState) ([]ir.Type, error) {
	expr, failure := b.env.Compile(native.Snippet{Def: name, Params: []native.Param{
		{Name: "operands", Class: "ValueRange"}, {Name: "attributes", Class: "DictionaryAttr"},
	}})
	return func(s *ir.OpState) ([]ir.Type, error) {
		if failure != nil {
			return nil, s.Loc.Errorf("%v", failure)
		}
		var attrs []ir.NamedAttr
		for _, attr := range b.def.Attrs {
			attrs = append(attrs, ir.NamedAttr{Name: attr.Name, Value: cmp.Or(s.Attr(attr.Name), attr.Default)})
		}
		result, err := expr.Eval(s.Operands, b.ctx.DictionaryAttr(attrs...))
		if err != nil {
			return nil, err
		}
		types, err := native.As[[]ir.Type](result)
		if err != nil || result == nil {
			return nil, s.Loc.Errorf("'%s' gave no list of types", name)
		}
		return types, nil
	}
}

// compatibility returns the op's isCompatibleReturnTypes. Outside a project, that allows all types unless it can be evaluated.
func (b *opBuilder) compatibility() func(inferred, actual []ir.Type) bool {
	const args = "(inferred, actual)"
	body := b.owner().class + "::" + compatibleMethod + args
	if script := b.script(compatibleMethod, b.op.Implements("InferTypeOpInterface")); script != "" {
		body = script + args
	}
	check := b.newCheck(b.op.Record, func() predicate { return predicate{text: body} }, native.Snippet{
		Params: []native.Param{{Name: "inferred", Class: "TypeRange"}, {Name: "actual", Class: "TypeRange"}}, Dialect: b.op.dialect.name,
	})
	b.uses = append(b.uses, use{check, "its result types"})
	return func(inferred, actual []ir.Type) bool { return check.passes(inferred, actual) }
}

// sharing returns a test of whether another loaded dialect has an op with the class name of op.
func (l *Loader) sharing(op *Op) func() bool {
	return sync.OnceValue(func() bool {
		return slices.ContainsFunc(l.opClasses[className(op.Record.Name)], func(other classEntry[string]) bool {
			return other.value != op.Name && l.ops[other.value].built != nil
		})
	})
}
