package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindAttributes() {
	b.in("mlir::TypedAttr", methods{
		"classof": where(func(a ir.Attribute) bool { return ir.TypeOf(a) != nil || interfaces.TypedAttr.IsCoded(a) }),
		"getType": with1(func(r *Run, a ir.Attribute) cell {
			if own, ok := a.(*ir.DialectAttr); ok && !own.Def.Typed && interfaces.TypedAttr.IsCoded(a) { // its class computes it
				return cell{P: r.Perform(check.CallMethod, "getType", nil, a)}
			}
			return Encode(r, ir.TypeOf(a))
		}),
	})
	b.in("mlir::UnitAttr", methods{"classof": is[*ir.UnitAttr](), "get": fn1((*ir.Context).UnitAttr)})
	b.in("mlir::IntegerAttr", methods{
		"classof":  is[*ir.IntegerAttr](),
		"make_":    with2((*Run).integerAttr),
		"getValue": fn1(func(a *ir.IntegerAttr) apint { return apint(a.Value) }),
	})
	b.in("mlir::BoolAttr", methods{
		"classof": where(func(a *ir.IntegerAttr) bool { return ir.IsSignless(a.Type, 1) }),
		"get":     fn2((*ir.Context).BoolAttr),
	})
	b.in("mlir::FloatAttr", methods{
		"classof": is[*ir.FloatAttr](),
		"make_":   with2((*Run).floatAttr),
		"get": with2(func(r *Run, t *ir.FloatType, x float64) ir.Attribute {
			return r.floatAttr(t, number.NewFloat(t.Format, x))
		}),
		"getValue": fn1(func(a *ir.FloatAttr) apfloat { return apfloat(a.Value) }),
	})
	b.in("mlir::StringAttr", methods{
		"classof":  is[*ir.StringAttr](),
		"getValue": fn1(func(a *ir.StringAttr) string { return a.Value }),
		"make_": with2(func(r *Run, text string, t cell) ir.Attribute {
			if r.thread.Allocate(len(text), 1); t.P == nil {
				return r.Context.StringAttr(text)
			}
			return r.Context.TypedStringAttr(text, Decode[ir.Type](r, t))
		}),
	})
	b.in("mlir::TypeAttr", methods{
		"classof":  is[*ir.TypeAttr](),
		"get":      with1(func(r *Run, t ir.Type) ir.Attribute { return r.Context.TypeAttr(t) }),
		"getValue": fn1(func(a *ir.TypeAttr) ir.Type { return a.Value }),
	})
	b.in("mlir::ArrayAttr", methods{
		"classof":  is[*ir.ArrayAttr](),
		"get":      fn2(func(c *ir.Context, elems []ir.Attribute) ir.Attribute { return c.ArrayAttr(elems...) }),
		"getValue": fn1(func(a *ir.ArrayAttr) []ir.Attribute { return a.Elems }),
		"size":     fn1(func(a *ir.ArrayAttr) int { return len(a.Elems) }),
	})
	b.in("mlir::NamedAttribute", methods{
		"make_":    fn2(func(name string, value ir.Attribute) ir.NamedAttr { return ir.NamedAttr{Name: name, Value: value} }),
		"getName":  with1(func(r *Run, a ir.NamedAttr) ir.Attribute { return r.Context.StringAttr(a.Name) }),
		"getValue": fn1(func(a ir.NamedAttr) ir.Attribute { return a.Value }),
	})
	b.in("mlir::DictionaryAttr", methods{
		"classof":  is[*ir.DictionaryAttr](),
		"make_":    with1(func(r *Run, entries []ir.NamedAttr) ir.Attribute { return r.Context.DictionaryAttr(entries...) }),
		"getValue": fn1(func(d *ir.DictionaryAttr) []ir.NamedAttr { return d.Entries }),
		"size":     fn1(func(d *ir.DictionaryAttr) int { return len(d.Entries) }),
		"get":      fn2((*ir.DictionaryAttr).Get),
	})
	b.in("mlir::SymbolRefAttr", methods{
		"classof": is[*ir.SymbolRefAttr](),
		"make_": with2(func(r *Run, root string, nested cell) ir.Attribute {
			var names []string
			for _, each := range sliceOf[*ir.SymbolRefAttr](r, nested) {
				names = append(names, each.Leaf())
			}
			return r.Context.SymbolRefAttr(root, names...)
		}),
		"getRootReference": with1(func(r *Run, a *ir.SymbolRefAttr) ir.Attribute { return r.Context.StringAttr(a.Path[0]) }),
		"getNestedReferences": with1(func(r *Run, a *ir.SymbolRefAttr) cell {
			return r.snapshot(len(a.Path)-1, func(i int) cell { return cell{P: r.Context.SymbolRefAttr(a.Path[i+1])} })
		}),
	})
	b["mlir::FlatSymbolRefAttr::classof"] = where(func(a *ir.SymbolRefAttr) bool { return len(a.Path) == 1 })
	b.in("mlir::OpaqueAttr", methods{"classof": is[*ir.OpaqueAttr](), "getAttrData": fn1(asm.WrittenOut)})
	b.in("mlir::DistinctAttr", methods{
		"classof":           is[*ir.DistinctAttr](),
		"getReferencedAttr": fn1(func(a *ir.DistinctAttr) ir.Attribute { return a.Referenced }),
	})
	b.bindAffine()
	b.bindLocations()
	b.bindParameters()
}

func (r *Run) integerAttr(t ir.Type, n apint) ir.Attribute {
	if width, ok := ir.BitWidth(t); !ok || ir.Is[*ir.FloatType](t) {
		run.Failf("an IntegerAttr cannot have %s", object.Describe(t))
	} else if n.Width() != width {
		run.Failf("%s does not suit %s", object.Describe(n), object.Describe(t))
	}
	return r.Context.IntegerAttr(t, ir.Int(n))
}

func (r *Run) floatAttr(t *ir.FloatType, x apfloat) ir.Attribute {
	if x.Format() != t.Format {
		run.Failf("%s does not suit %s", object.Describe(x), object.Describe(t))
	} else if !x.IsRepresentable() {
		run.Failf("%s has no such number", object.Describe(t))
	}
	return r.Context.FloatAttr(ir.Float(x))
}

// algebra returns what computes with affine expressions.
func (r *Run) algebra() *affinemap.Builder { return &affinemap.Builder{Context: r.Context} }

func sized(e *ir.AffineExpr) *ir.AffineExpr {
	if e.Size() > affinemap.MaxSize {
		run.Failf("an affine expression has more than %d terms", affinemap.MaxSize)
	}
	return e
}

func (b bindings) bindAffine() {
	type expr = *ir.AffineExpr
	type affineMap = *ir.AffineMapAttr
	b.in("mlir::AffineExpr", methods{
		"leaf_": with2(func(r *Run, kind int, n int64) expr { return r.Context.AffineLeaf(ir.AffineKind(kind), n) }),
		"combine_": with3(func(r *Run, x expr, kind int, y expr) expr {
			if kind < 0 || kind > int(ir.AffineCeilDiv) {
				run.Failf("%d is not the kind of a binary affine expression", kind)
			}
			return sized(r.algebra().Binary(ir.AffineKind(kind), x, y))
		}),
		"value_":  fn1(func(e expr) int64 { return e.Value }),
		"side_":   fn2(func(e expr, right int) expr { return [...]expr{e.LHS, e.RHS}[right] }),
		"getKind": fn1(func(e expr) int { return int(e.Kind) }),
		"uses_":   fn3(func(e expr, kind, position int) bool { return affinemap.Uses(e, ir.AffineKind(kind), position) }),

		"isSymbolicOrConstant": fn1(expr.IsSymbolic),
		"isPureAffine":         fn1(affinemap.IsPure),
		"replaceDimsAndSymbols": with3(func(r *Run, e expr, dims, symbols []expr) expr {
			return sized(r.algebra().Substitute(e, dims, symbols))
		}),
	})
	b.in("mlir::AffineMap", methods{
		"make_": with3(func(r *Run, dims, symbols int, results []expr) affineMap {
			r.thread.Step(dims + symbols)
			m := r.Context.AffineMapAttr(dims, symbols, results...)
			if needed := affinemap.Infer(r.Context, results...); needed.Dims > dims || needed.Symbols > symbols {
				run.Failf("%s uses a dimension or symbol that it does not have", m)
			}
			return m
		}),
		"getNumDims":      fn1(func(m affineMap) int { return m.Dims }),
		"getNumSymbols":   fn1(func(m affineMap) int { return m.Symbols }),
		"getResults":      fn1(func(m affineMap) []expr { return m.Results }),
		"isIdentity":      fn1(affineMap.IsIdentity),
		"isPermutation":   fn1(affinemap.IsPermutation),
		"isMinorIdentity": fn1(affinemap.IsMinorIdentity),
		"isProjectedPermutation": fn2(func(m affineMap, zeros bool) bool {
			return affinemap.IsProjectedPermutation(m) || zeros && affinemap.IsProjectedPermutationWithZeros(m)
		}),
		"compose": with2(func(r *Run, outer, inner affineMap) affineMap {
			if outer.Dims != len(inner.Results) {
				run.Failf("%s cannot be composed with %s", outer, inner)
			}
			composed := r.algebra().Compose(outer, inner)
			for _, e := range composed.Results {
				sized(e)
			}
			return composed
		}),
	})
	b.in("mlir", methods{
		"simplifyAffineMap": with1(func(r *Run, m affineMap) affineMap { return r.algebra().SimplifyMap(m) }),
		"inversePermutation": with1(func(r *Run, m affineMap) cell {
			if inverse := affinemap.Invert(r.Context, m); inverse != nil {
				return cell{P: inverse}
			}
			return cell{}
		}),
	})
	b.in("mlir::MemRefLayoutAttrInterface", methods{"classof": where(constraint.IsLayout), "isIdentity": where(isIdentityLayout)})
	b["mlir::AffineMapAttr::classof"] = is[affineMap]()
	b["mlir::IntegerSetAttr::classof"] = is[*ir.AffineSetAttr]()
	b.in("mlir::StridedLayoutAttr", methods{
		"classof":    is[*ir.StridedLayoutAttr](),
		"get":        fn3((*ir.Context).StridedLayoutAttr),
		"getOffset":  fn1(func(a *ir.StridedLayoutAttr) int64 { return a.Offset }),
		"getStrides": fn1(func(a *ir.StridedLayoutAttr) []int64 { return a.Strides }),
	})
}

func (b bindings) bindLocations() {
	b["mlir::LocationAttr::classof"] = is[ir.LocationAttr]()
	b.in("mlir::Location", methods{
		"of_":   fn1(ir.LocationAttr.Location),
		"attr_": with1(func(r *Run, loc ir.Location) ir.Attribute { return r.Context.LocationAttr(loc) }),
	})
	b.in("mlir::UnknownLoc", methods{"classof": is[*ir.UnknownLoc](), "get": fn1((*ir.Context).UnknownLoc)})
	b.in("mlir::NameLoc", methods{
		"classof": is[*ir.NameLoc](),
		"get": with2(func(r *Run, name *ir.StringAttr, child ir.Location) ir.Attribute {
			return r.Context.NameLoc(name.Value, r.Context.LocationAttr(child))
		}),
		"getName":     with1(func(r *Run, l *ir.NameLoc) ir.Attribute { return r.Context.StringAttr(l.Name) }),
		"getChildLoc": fn1(func(l *ir.NameLoc) ir.Location { return l.Child.Location() }),
	})
	b.in("mlir::FusedLoc", methods{
		"classof": is[*ir.FusedLoc](),
		"make_": with2(func(r *Run, parts []ir.Location, metadata cell) ir.Attribute {
			attrs := make([]ir.LocationAttr, len(parts))
			for i, each := range parts {
				attrs[i] = r.Context.LocationAttr(each)
			}
			return r.Context.FusedLoc(orNull[ir.Attribute](metadata), attrs...)
		}),
		"getLocations": with1(func(r *Run, l *ir.FusedLoc) cell {
			return r.snapshot(len(l.Parts), func(i int) cell { return cell{P: l.Parts[i].Location()} })
		}),
		"getMetadata": fn1(func(l *ir.FusedLoc) ir.Attribute { return l.Metadata }),
	})
	b.in("mlir::CallSiteLoc", methods{
		"classof": is[*ir.CallSiteLoc](),
		"get": with2(func(r *Run, callee, caller ir.Location) ir.Attribute {
			return r.Context.CallSiteLoc(r.Context.LocationAttr(callee), r.Context.LocationAttr(caller))
		}),
		"getCallee": fn1(func(l *ir.CallSiteLoc) ir.Location { return l.Callee.Location() }),
		"getCaller": fn1(func(l *ir.CallSiteLoc) ir.Location { return l.Caller.Location() }),
	})
	b.in("mlir::FileLineColLoc", methods{
		"classof": is[*ir.FileLoc](),
		"get": with4(func(r *Run, _ cell, name string, line, column int) ir.Attribute {
			return r.Context.FileLoc(ir.FileRange{Name: name, Line: uint32(line), Column: uint32(column), EndLine: uint32(line), EndColumn: uint32(column)})
		}),
		"getFilename":  with1(func(r *Run, l *ir.FileLoc) ir.Attribute { return r.Context.StringAttr(l.Name) }),
		"getLine":      fn1(func(l *ir.FileLoc) int { return int(l.Line) }),
		"getColumn":    fn1(func(l *ir.FileLoc) int { return int(l.Column) }),
		"getEndLine":   fn1(func(l *ir.FileLoc) int { return int(l.EndLine) }),
		"getEndColumn": fn1(func(l *ir.FileLoc) int { return int(l.EndColumn) }),
	})
}

// isIdentityLayout reports whether the affine map of a layout is the identity.
func isIdentityLayout(a ir.Attribute) bool {
	if strided, ok := a.(*ir.StridedLayoutAttr); ok {
		return strided.Offset == 0 && slices.Equal(strided.Strides, []int64{1})
	}
	m, ok := a.(*ir.AffineMapAttr)
	return ok && m.IsIdentity()
}
