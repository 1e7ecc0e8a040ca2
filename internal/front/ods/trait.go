package ods

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b *opBuilder) trait(r *tablegen.Record) {
	def := b.def
	class := strings.TrimPrefix(localName(TraitClass(r)), "OpTrait::")
	name, params, _ := strings.Cut(strings.TrimSuffix(class, ">::Impl"), "<")
	switch {
	case r.IsA("PredTrait"):
		def.Rules = append(def.Rules, b.rule(r))
	case name == "HasParent":
		b.parents(strings.Split(params, ","))
	case name == "SingleBlockImplicitTerminator":
		def.Traits |= ir.SingleBlock
		if def.Terminator = b.opNamed(params, b.op.dialect); def.Terminator == "" {
			b.unchecked(nil, "is not checked for its terminator: unknown op class '%s'", params)
		}
	case name == "RegionKindInterface":
		def.Traits |= b.regionKinds()
	case name == "SymbolOpInterface":
		if def.Traits |= ir.Symbol; b.overrides("isOptionalSymbol") {
			def.Traits |= ir.OptionalSymbol
		}
		if b.overrides("canDiscardOnUseEmpty") || b.overrides("getVisibility") {
			def.Traits |= ir.KeptSymbol
		}
	default:
		def.Traits |= interfaces.TraitBit(name)
	}
}

// regionKinds returns the traits that stand for what the op's getRegionKind says of its regions.
func (b *opBuilder) regionKinds() ir.Trait {
	const unknown = ir.GraphRegions | ir.UnknownRegionKinds
	if b.has("HasOnlyGraphRegion") {
		return ir.GraphRegions
	}
	graphs, count := 0, len(b.def.Regions)
	if count == 0 || b.def.Regions[count-1].Variadic {
		count += 2 // enough to see whether the kind goes by the index
	}
	for i := range count {
		isGraph, err := b.eval(fmt.Sprintf("%s::getRegionKind(%d) == ::mlir::RegionKind::Graph", b.owner().class, i), b.op.dialect.name)
		if err != nil {
			return unknown
		} else if isGraph == true {
			graphs++
		}
	}
	switch {
	case graphs == count:
		return ir.GraphRegions
	case graphs > 0 || b.overrides("hasSSADominance"):
		return unknown
	}
	return 0
}

// has reports whether the op has a trait or interface of this C++ name.
func (b *opBuilder) has(class string) bool {
	return slices.ContainsFunc(b.traits, func(t *tablegen.Record) bool { return shortName(TraitClass(t)) == class })
}

// declaresMethod reports whether DeclareOpInterfaceMethods names a method, which a .cpp file then defines.
func (b *opBuilder) declaresMethod(method string) bool {
	return slices.ContainsFunc(b.traits, func(t *tablegen.Record) bool { return slices.Contains(t.Strings("alwaysOverriddenMethods"), method) })
}

// overrides reports whether the op may have a method of its own with this name.
func (b *opBuilder) overrides(method string) bool {
	return b.declaresMethod(method) || native.Mentions(b.code, method)
}

func (b *opBuilder) parents(classes []string) {
	names := make([]string, len(classes))
	for i, class := range classes {
		if names[i] = b.opNamed(class, b.op.dialect); names[i] == "" && b.hasCode(b.op.Record) {
			body := "return ::pdl::verifyParent<" + strings.Join(classes, ",") + ">(op);"
			b.leftOver = append(b.leftOver, verifierOf(b.fixedHook(b.owner(), method{noun: "the trait 'HasParent'", params: onOp(), body: body})))
			return
		} else if names[i] == "" {
			b.gap("is not checked for its parent: unknown op class '%s'", strings.TrimSpace(class))
			return
		}
	}
	b.def.Parents = names
}

// rule returns a predicate on the op, in a form that also gives types if it has one.
func (b *opBuilder) rule(r *tablegen.Record) ir.TypeRule {
	rule := ir.TypeRule{Summary: r.Text("summary")}
	switch {
	case r.IsA("AllTypesMatch"):
		return constraint.AllTypesMatch(r.Strings("values")...)
	case r.IsA("ShapedTypeMatchesElementCountAndTypes"):
		rule.From, rule.To, rule.DeriveAll = r.Text("shaped"), r.Text("elements"), constraint.ElementTypes
		return rule
	case r.IsA("TypesMatchWith"):
		if b.derive(&rule, r) && (r.IsA("RangedTypesMatchWith") || strings.Contains(Condition(r), "std::equal_to<>()(")) {
			return rule
		}
	}
	check := b.newCheck(r, func() predicate { return predicateOf(r) }, native.Snippet{
		Params: []native.Param{{Name: "$_op", Class: b.op.Name}, {Name: "$_self", Class: b.op.Name}},
		Def:    r.Name, Dialect: b.op.dialect.name,
	})
	b.uses = append(b.uses, use{check, "\"" + rule.Summary + "\""})
	rule.Holds = func(op *ir.Operation) bool { return check.passes(op, op) }
	return rule
}

// derive gives rule the transformer of a TypesMatchWith, if that can be evaluated.
func (b *opBuilder) derive(rule *ir.TypeRule, r *tablegen.Record) bool {
	expr, err := b.env.Compile(native.Snippet{Text: r.Text("transformer"), Params: self("Type"), Dialect: b.op.dialect.name})
	if err != nil {
		b.underived = err
		return false
	}
	rule.From, rule.To = r.Text("lhs"), r.Text("rhs")
	structural := isStructural(r.Text("transformer"))
	if r.IsA("RangedTypesMatchWith") || slices.ContainsFunc(slices.Concat(b.def.Operands, b.def.Results), func(g ir.Group) bool {
		return g.Name == rule.To && g.Arity == ir.Variadic
	}) {
		rule.DeriveAll = transform[[]ir.Type](expr, structural)
	} else {
		rule.Derive = transform[ir.Type](expr, structural)
	}
	return true
}

// transform returns expr as a function that gives nil for a type that it cannot take.
func transform[T any](expr *native.Expr, structural bool) func(ir.Type) T {
	return func(t ir.Type) (result T) {
		if object, err := expr.Eval(t); err == nil && !(structural && verify.HidesStructure(t)) {
			result, _ = native.As[T](object)
		}
		return result
	}
}
