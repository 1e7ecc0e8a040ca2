package parts

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Replace returns e with other parts, which are in the order of [Each] and each of the kind of the
// one that it replaces. It returns nil for an entity whose contents would have to change with them.
func Replace(c *ir.Context, e ir.Entity, parts []ir.Entity) ir.Entity {
	r := replacements(parts)
	switch e := e.(type) {
	case *ir.ComplexType:
		return c.ComplexType(next(&r, e.Elem))
	case *ir.TupleType:
		return c.TupleType(nextAll(&r, e.Types)...)
	case *ir.FunctionType:
		return c.FunctionType(nextAll(&r, e.Inputs), nextAll(&r, e.Results))
	case *ir.VectorType:
		return c.VectorType(e.Dims, next(&r, e.Elem), e.Scalable)
	case *ir.TensorType:
		return c.TensorType(ir.Shape{Dims: e.Dims, Unranked: e.Unranked, Elem: next(&r, e.Elem)}, next(&r, e.Encoding))
	case *ir.MemRefType:
		return c.MemRefType(ir.Shape{Dims: e.Dims, Unranked: e.Unranked, Elem: next(&r, e.Elem)}, next(&r, e.Layout), next(&r, e.MemorySpace))
	case *ir.DialectType:
		return c.DialectType(e.Def, nextAll(&r, e.Params)...)
	case *ir.DialectAttr:
		params := nextAll(&r, e.Params)
		return c.DialectAttr(e.Def, next(&r, e.Type), params...)
	case *ir.TypeAttr:
		return c.TypeAttr(next(&r, e.Value))
	case *ir.ArrayAttr:
		return c.ArrayAttr(nextAll(&r, e.Elems)...)
	case *ir.DictionaryAttr:
		entries := slices.Clone(e.Entries)
		for i := range entries {
			entries[i].Value = next(&r, entries[i].Value)
		}
		return c.DictionaryAttr(entries...)
	case *ir.NameLoc:
		return c.NameLoc(e.Name, next(&r, e.Child))
	case *ir.CallSiteLoc:
		return c.CallSiteLoc(next(&r, e.Callee), next(&r, e.Caller))
	case *ir.FusedLoc:
		return c.FusedLoc(next(&r, e.Metadata), nextAll(&r, e.Parts)...)
	}
	return nil
}

type replacements []ir.Entity

// next takes what replaces old, unless that is nil and so is no part.
func next[E ir.Entity](r *replacements, old E) E {
	if ir.Entity(old) == nil {
		return old
	}
	taken := (*r)[0]
	*r = (*r)[1:]
	return taken.(E)
}

func nextAll[E ir.Entity](r *replacements, old []E) []E {
	all := make([]E, len(old))
	for i, each := range old {
		all[i] = next(r, each)
	}
	return all
}
