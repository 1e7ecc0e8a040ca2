package ods

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// TraitClass returns the C++ class of an interface or a native trait.
func TraitClass(r *tablegen.Record) string {
	if r.IsA("Interface") {
		return qualify(r.Text("cppNamespace"), r.Text("cppInterfaceName"))
	}
	return qualify(r.Text("cppNamespace"), strings.TrimSuffix(r.Text("trait"), "::Trait"))
}

// addTrait lets snippets ask for an interface or trait, unless the answer would be a guess.
func (l *Loader) addTrait(r *tablegen.Record) {
	class, sigil := TraitClass(r), sigilOf(r)
	if r.IsA("ParamNativeTrait") || !l.interfaces.add(class, "", r) {
		return
	}
	builtinHas := builtinImplementers(shortName(class))
	if sigil != "" && r.IsA("Interface") && !isBuiltinClass(localName(class)) {
		l.attachable = append(l.attachable, shortName(class))
	}
	if !isStandard(r) {
		builtinHas = nil
	} else if sigil == "" && builtinHas == nil {
		return
	}
	l.env.DeclareInterface(class, func(name string) bool {
		var holder *tablegen.Record
		switch op := l.ops[name]; {
		case sigil != "":
			if e := l.entities[sigil+name]; e != nil {
				holder = e.record
			}
		case op != nil && op.built != nil:
			holder = op.Record
		case op == nil && builtinHas == nil: // a plain NativeTrait may be on anything
			if e := cmp.Or(l.entities["#"+name], l.entities["!"+name]); e != nil {
				holder = e.record
			}
		default:
			return builtinHas != nil && builtinHas(l.ctx.OpName(name).Def())
		}
		return slices.ContainsFunc(flatten(nil, holder.Defs("traits")), func(t *tablegen.Record) bool { return TraitClass(t) == class })
	})
}

// isStandard reports whether a record is from the files that the built-in ops take their traits from.
func isStandard(r *tablegen.Record) bool {
	dir := filepath.ToSlash(filepath.Dir(r.Position().File.Name()))
	return strings.HasSuffix(dir, "mlir/IR") || strings.HasSuffix(dir, "mlir/Interfaces") || strings.HasSuffix(dir, "mlir/Dialect/Arith/IR")
}

// builtinImplementers returns a test for the built-in ops that have one of
// MLIR's interfaces or traits, or nil if we do not know which they are.
func builtinImplementers(class string) func(*ir.OpDef) bool {
	ops := func(names string) func(*ir.OpDef) bool {
		return func(def *ir.OpDef) bool { return isWordOf(" "+names+" ", def.Name) }
	}
	attr := func(name string) func(*ir.OpDef) bool {
		return func(def *ir.OpDef) bool { return def.Attr(name) != nil }
	}
	const loops = "scf.for scf.forall scf.parallel scf.while"
	switch class {
	case "ArithFastMathInterface":
		return attr("fastmath")
	case "ArithIntegerOverflowFlagsInterface":
		return attr("overflowFlags")
	case "ArithRoundingModeInterface":
		return attr("roundingmode")
	case "OffsetSizeAndStrideOpInterface":
		return attr("static_strides")
	case "BranchOpInterface":
		return ops("cf.br cf.cond_br cf.switch")
	case "CallOpInterface":
		return ops("func.call func.call_indirect")
	case "CallableOpInterface", "FunctionOpInterface":
		return ops("func.func")
	case "DestinationStyleOpInterface":
		return ops("scf.forall tensor.insert tensor.insert_slice")
	case "LoopLikeOpInterface":
		return ops(loops)
	case "RegionBranchOpInterface":
		return ops(loops + " scf.execute_region scf.if scf.index_switch memref.alloca_scope")
	case "SelectLikeOpInterface":
		return ops("arith.select")
	case "ShapedDimOpInterface":
		return ops("memref.dim tensor.dim")
	}
	for _, known := range knownTraits() {
		if known.class == class {
			return func(def *ir.OpDef) bool { return def.Traits&known.bit != 0 }
		}
	}
	return nil
}
