package printer

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// aliasBase returns the name, without a number, of the alias that may stand for
// e wherever it is written, or "" if there is none.
func aliasBase(e ir.Entity) string {
	if name := mlirAlias(e); name != "" || !isLarge(e) {
		return name
	}
	return inventAlias(e)
}

// mlirAlias returns what MLIR calls the aliases of e, or "" if it gives e none.
func mlirAlias(e ir.Entity) string {
	switch e := e.(type) {
	case *ir.AffineMapAttr:
		return "#map"
	case *ir.AffineSetAttr:
		return "#set"
	case *ir.UnknownLoc, *ir.FileLoc, *ir.NameLoc, *ir.CallSiteLoc, *ir.FusedLoc:
		return "#loc"
	case *ir.DistinctAttr:
		if !ir.Is[*ir.UnitAttr](e.Referenced) {
			return "#distinct"
		}
	case *ir.TupleType:
		if len(e.Types) > parts.LongTuple {
			return "!tuple"
		}
	case *ir.DialectType:
		return dialectAlias("!", e, e.Def)
	case *ir.DialectAttr:
		return dialectAlias("#", e, e.Def)
	}
	return ""
}

func dialectAlias(sigil string, e ir.Entity, def *ir.EntityDef) string {
	name := def.Alias
	if def.AliasOf != nil {
		name = strings.ReplaceAll(sanitize(sanitize(def.AliasOf(e))), ".", "2E") // which would make it a dialect's
	}
	if name == "" {
		return ""
	}
	return sigil + name
}

// isDependent reports whether e has something that is numbered or listed in the order of writing.
func isDependent(e ir.Entity) bool {
	switch e.(type) {
	case *ir.DistinctAttr, *ir.DenseResourceAttr:
		return true
	case *ir.OpaqueType, *ir.OpaqueAttr:
		return slices.ContainsFunc(kept.TextOf(e).Refs, func(ref kept.Reference) bool { return ref.Form == kept.AsItself })
	}
	return false
}

// isNotable reports whether e is or holds something that may get an alias or is
// dependent. Most files have nothing of the kind, and are spared a pass.
func isNotable(e friend.Entity) bool { return parts.Holds(e, parts.HoldsNamed) }

// mayUseAlias is isNotable, but also for what gets an alias only if something else holds it.
func mayUseAlias(e friend.Entity) bool { return isNotable(e) || parts.TreeSize(e) > parts.LargePart }

// holdsNotable reports whether anything in op has a type or attribute that is notable.
func holdsNotable(op *ir.Operation) bool {
	if anyOf(op, isNotable) {
		return true
	}
	for _, r := range op.Regions() {
		for b := r.Entry(); b != nil; b = b.Next() {
			if slices.ContainsFunc(b.Args(), func(arg *ir.Value) bool { return isNotable(arg.Type()) }) {
				return true
			}
			for inner := b.First(); inner != nil; inner = inner.Next() {
				if holdsNotable(inner) {
					return true
				}
			}
		}
	}
	return false
}

// anyOf reports whether the attributes of op, or the type of a result, pass a test.
func anyOf(op *ir.Operation, test func(friend.Entity) bool) bool {
	for i := range op.NumResults() {
		if test(op.Result(i).Type()) {
			return true
		}
	}
	return test(op.Properties()) || test(op.Discardable())
}

// An aliasFinder goes through ops as MLIR does, which is much as a writer would.
type aliasFinder struct {
	*writer
	found     *aliasTable
	parent    *alias
	deferring bool

	overlooked []overlooked

	met []meeting // by a helper, which has no table and leaves them to the main finder
}

// A meeting is a call of visit or of skip.
type meeting struct {
	entity             ir.Entity
	deferring, skipped bool
}

func newAliasFinder(j job, found *aliasTable) *aliasFinder {
	f := &aliasFinder{writer: &writer{job: j}, found: found}
	f.Substitute = f.visit
	f.AliasOf = func(e ir.Entity) string {
		f.visit(e)
		return ""
	}
	return f
}

// findAliases returns the aliases of op in the order of their definitions, and by entity.
func findAliases(w *writer, op *ir.Operation) ([]*alias, *aliasTable) {
	f := newAliasFinder(w.job, &aliasTable{})
	f.operation(op)
	named := sortedAliases(f.found.named)
	if len(f.overlooked) > 0 {
		return f.complete(named), f.found
	}
	numberAliases(named, nil)
	return named, f.found
}

// visit stands in for the writing of e.
func (f *aliasFinder) visit(e ir.Entity) bool {
	if !mayUseAlias(e) {
		return true
	}
	if f.found == nil {
		f.met = append(f.met, meeting{entity: e, deferring: f.deferring})
		return true
	}
	a := f.found.of(e)
	switch {
	case a == nil:
		a = f.discover(e)
	case a.deferred && !f.deferring: // it and all that it uses must now come before the op
		a.deferred = false
		f.visitParts(a)
	}
	if f.parent != nil && a.depth > 0 {
		f.parent.depth = max(f.parent.depth, a.depth+1)
	}
	return true
}

func (f *aliasFinder) discover(e ir.Entity) *alias {
	a := f.found.add(e, mlirAlias(e), f.deferring)
	if a.base != "" {
		a.depth = 1
	}
	if isLarge(e) || kept.TextOf(e) != nil || encodingByAlias(e) != nil {
		f.overlooked = append(f.overlooked, overlooked{e, f.deferring})
	}
	f.visitParts(a)
	return a
}

func (f *aliasFinder) visitParts(a *alias) {
	outer := f.parent
	f.parent = a
	switch e := a.entity.(type) {
	case *ir.FileLoc, *ir.AffineMapAttr, *ir.AffineSetAttr:
	case *ir.NameLoc:
		if !ir.Is[*ir.UnknownLoc](e.Child) {
			f.visit(e.Child)
		}
	case *ir.OpaqueType, *ir.OpaqueAttr:
		for _, ref := range kept.TextOf(e).Refs {
			if ir.Is[*ir.TextAttr](ref.Entity) { // so its dialect is loaded
				f.visit(ref.Entity)
			}
		}
		if a, ok := e.(*ir.OpaqueAttr); ok {
			f.visit(a.Type)
		}
	case *ir.DenseAttr, *ir.DenseStringAttr, *ir.SparseAttr, *ir.DenseResourceAttr:
		f.visit(ir.TypeOf(e.(ir.Attribute)))
	default:
		f.Inline(e)
	}
	f.parent = outer
}

func (f *aliasFinder) operation(op *ir.Operation) {
	f.Buffer = f.Buffer[:0]
	if f.DebugInfo {
		f.deferring = true
		f.visit(op.Context().LocationAttr(op.Location()))
		f.deferring = false
	}
	notable := len(op.Regions()) > 0 || anyOf(op, mayUseAlias)
	for i := 0; i < op.NumOperands() && !notable; i++ {
		notable = op.Operand(i) != nil && mayUseAlias(op.Operand(i).Type())
	}
	switch {
	case !notable:
	case f.isCustom(op):
		f.formats.Print(f, op)
	default:
		f.generic(op)
	}
}

// generic goes in MLIR's order, not that of the text, and skips the properties of unknown ops.
func (f *aliasFinder) generic(op *ir.Operation) {
	for _, r := range op.Regions() {
		f.Region(r, ir.EntryArgs|ir.Terminators)
	}
	f.signature(op)
	f.Entries(op.Attrs())
	if op.Def() == nil {
		f.skip(op.Properties())
	}
}

// The finder writes no names, so they need not be known yet.
func (f *aliasFinder) Value(*ir.Value)     {}
func (f *aliasFinder) Values([]*ir.Value)  {}
func (f *aliasFinder) Successor(*ir.Block) {}

func (f *aliasFinder) Op(op *ir.Operation) { f.operation(op) }

func (f *aliasFinder) Region(r *ir.Region, show ir.RegionParts) {
	for b := range r.Blocks() {
		if hasHeader(b, show) {
			for _, arg := range b.Args() {
				f.Argument(arg, true, nil)
			}
		}
		f.block(b.First(), end(b, show))
	}
}

func (f *aliasFinder) operations(first, end *ir.Operation) {
	for op := first; op != end; op = op.Next() {
		f.operation(op)
	}
}

// skip notes something that is written, but in which MLIR seeks no aliases.
func (f *aliasFinder) skip(e ir.Entity) {
	switch {
	case !mayUseAlias(e):
	case f.found == nil:
		f.met = append(f.met, meeting{entity: e, skipped: true})
	default:
		f.overlooked = append(f.overlooked, overlooked{entity: e})
	}
}

// Argument skips the argument's attributes, as MLIR does.
func (f *aliasFinder) Argument(arg *ir.Value, _ bool, attrs []ir.NamedAttr) {
	for _, a := range attrs {
		f.skip(a.Value)
	}
	f.visit(arg.Type())
	if f.DebugInfo {
		f.visit(argumentLocation(arg))
	}
}
