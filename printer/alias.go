package printer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/slab"
	"github.com/pdl-opt/pdl-opt/ir"
)

// aliasBase returns the name of e's alias without its number, or "" if e gets none.
func aliasBase(e ir.Entity) string {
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
		if len(e.Types) > 16 {
			return "!tuple"
		}
	case *ir.DialectType:
		if e.Def.Alias != "" {
			return "!" + e.Def.Alias
		}
	case *ir.DialectAttr:
		if e.Def.Alias != "" {
			return "#" + e.Def.Alias
		}
	}
	return ""
}

// isDependent reports whether e is numbered or listed in the order of writing.
func isDependent(e ir.Entity) bool {
	return ir.Is[*ir.DistinctAttr](e) || ir.Is[*ir.DenseResourceAttr](e)
}

// isNotable reports whether e is or holds something that gets an alias or is
// dependent. Most files have nothing of the kind, and are spared a pass.
func isNotable(e ir.Entity) bool {
	switch e := e.(type) {
	case nil, *ir.IntegerType, *ir.FloatType, *ir.IndexType, *ir.IntegerAttr, *ir.FloatAttr, *ir.DenseArrayAttr:
		return false
	case *ir.DictionaryAttr:
		return slices.ContainsFunc(e.Entries, func(a ir.NamedAttr) bool { return isNotable(a.Value) })
	case *ir.ArrayAttr:
		return anyNotable(e.Elems)
	case *ir.TypeAttr:
		return isNotable(e.Value)
	case *ir.DialectAttr:
		return e.Def.Alias != "" || anyNotable(e.Params) || isNotable(e.Type)
	case *ir.DialectType:
		return e.Def.Alias != "" || anyNotable(e.Params)
	case *ir.FunctionType:
		return anyNotable(e.Inputs) || anyNotable(e.Results)
	case *ir.TupleType:
		return aliasBase(e) != "" || anyNotable(e.Types)
	case *ir.VectorType:
		return isNotable(e.Elem)
	case *ir.TensorType:
		return isNotable(e.Elem) || isNotable(e.Encoding)
	case *ir.MemRefType:
		return isNotable(e.Elem) || isNotable(e.Layout) || isNotable(e.MemorySpace)
	case ir.Attribute:
		return aliasBase(e) != "" || isDependent(e) || isNotable(ir.TypeOf(e))
	}
	return false
}

func anyNotable[E ir.Entity](list []E) bool {
	return slices.ContainsFunc(list, func(e E) bool { return isNotable(e) })
}

// hasNotable reports whether an attribute of op, or the type of a result, is notable.
func hasNotable(op *ir.Operation) bool {
	for i := range op.NumResults() {
		if isNotable(op.Result(i).Type()) {
			return true
		}
	}
	return isNotable(op.Properties()) || isNotable(op.Discardable())
}

// An alias is a short name for an entity. One with no name stands for an entity
// that only holds others.
type alias struct {
	entity   ir.Entity
	name     string
	depth    int  // of the entities between this one and the deepest alias in it
	deferred bool // defined after the op, since only the locations of ops use it
	children []*alias
}

// An aliasFinder goes through ops as a writer would, and notes what it would write.
type aliasFinder struct {
	*writer
	found     map[ir.Entity]*alias
	store     slab.Slab[alias]
	named     []*alias // in the order of finding
	parent    *alias
	deferring bool
}

// findAliases returns the aliases of op in the order of their definitions, and by entity.
func findAliases(w *writer, op *ir.Operation) ([]*alias, map[ir.Entity]*alias) {
	f := &aliasFinder{writer: &writer{job: w.job}, found: map[ir.Entity]*alias{}}
	if w.DebugInfo { // about one for each value
		f.found = make(map[ir.Entity]*alias, len(w.names.table))
	}
	f.Substitute = f.visit
	f.operation(op)

	// An alias is defined after those that it uses, and ! sorts before #.
	slices.SortStableFunc(f.named, func(a, b *alias) int {
		return cmp.Or(cmp.Compare(a.depth, b.depth), strings.Compare(a.name, b.name))
	})
	counts := map[string]int{}
	for _, a := range f.named {
		count := counts[a.name]
		if counts[a.name]++; count > 0 {
			a.name += strconv.Itoa(count)
		}
	}
	return f.named, f.found
}

// visit stands in for the writing of e.
func (f *aliasFinder) visit(e ir.Entity) bool {
	a := f.found[e]
	switch {
	case a == nil && !isNotable(e):
		return true
	case a == nil:
		a = f.discover(e)
	case !f.deferring:
		a.hasten()
	}
	if f.parent != nil && a.depth > 0 {
		f.parent.children = append(f.parent.children, a)
		f.parent.depth = max(f.parent.depth, a.depth+1)
	}
	return true
}

func (f *aliasFinder) discover(e ir.Entity) *alias {
	a := f.store.New()
	a.entity, a.name, a.deferred = e, aliasBase(e), f.deferring
	if f.found[e] = a; a.name != "" {
		a.depth, f.named = 1, append(f.named, a)
	}
	outer := f.parent
	f.parent = a
	switch e := e.(type) {
	case *ir.FileLoc, *ir.AffineMapAttr, *ir.AffineSetAttr:
	case *ir.DenseAttr, *ir.DenseStringAttr, *ir.SparseAttr, *ir.DenseResourceAttr:
		f.visit(ir.TypeOf(e.(ir.Attribute)))
	default:
		f.Inline(e)
	}
	f.parent = outer
	return a
}

// hasten has a, and all that it uses, defined before the op.
func (a *alias) hasten() {
	if a.deferred {
		a.deferred = false
		for _, child := range a.children {
			child.hasten()
		}
	}
}

func (f *aliasFinder) operation(op *ir.Operation) {
	f.Buffer = f.Buffer[:0]
	if f.DebugInfo {
		f.deferring = true
		f.visit(op.Context().LocationAttr(op.Location()))
		f.deferring = false
	}
	notable := len(op.Regions()) > 0 || hasNotable(op)
	for i := 0; i < op.NumOperands() && !notable; i++ {
		notable = op.Operand(i) != nil && isNotable(op.Operand(i).Type())
	}
	switch {
	case !notable:
	case f.isCustom(op):
		f.formats.Print(f, op)
	default:
		// This is MLIR's order, not that of the text, and it skips the properties of unknown ops.
		for _, r := range op.Regions() {
			f.Region(r, ir.EntryArgs|ir.Terminators)
		}
		f.signature(op)
		f.Entries(op.Attrs())
	}
}

func (f *aliasFinder) Region(r *ir.Region, show ir.RegionParts) {
	for b := range r.Blocks() {
		if hasHeader(b, show) {
			for _, arg := range b.Args() {
				f.Argument(arg, true, nil)
			}
		}
		for op, end := b.First(), end(b, show); op != end; op = op.Next() {
			f.operation(op)
		}
	}
}

// Argument skips the argument's attributes, as MLIR does.
func (f *aliasFinder) Argument(arg *ir.Value, _ bool, _ []ir.NamedAttr) {
	f.visit(arg.Type())
	if f.DebugInfo {
		f.visit(argumentLocation(arg))
	}
}
