// Package parts looks into types and attributes: what they hold, and how large they are.
package parts

import (
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Each calls visit for each type and attribute that e holds directly: MLIR's
// immediate sub-elements, and the references of kept text.
func Each(e ir.Entity, visit func(ir.Entity)) {
	one := func(part ir.Entity) {
		if part != nil {
			visit(part)
		}
	}
	switch e := e.(type) {
	case *ir.ComplexType:
		one(e.Elem)
	case *ir.TupleType:
		visitAll(e.Types, one)
	case *ir.FunctionType:
		visitAll(e.Inputs, one)
		visitAll(e.Results, one)
	case *ir.VectorType:
		one(e.Elem)
	case *ir.TensorType:
		one(e.Elem)
		one(e.Encoding)
	case *ir.MemRefType:
		one(e.Elem)
		one(e.Layout)
		one(e.MemorySpace)
	case *ir.DialectType:
		visitAll(e.Params, one)
	case *ir.DialectAttr:
		visitAll(e.Params, one)
		one(e.Type)
	case *ir.TypeAttr:
		one(e.Value)
	case *ir.ArrayAttr:
		visitAll(e.Elems, one)
	case *ir.DictionaryAttr:
		for _, entry := range e.Entries {
			one(entry.Value)
		}
	case *ir.DistinctAttr:
		one(e.Referenced)
	case *ir.DenseArrayAttr:
		one(e.Elem)
	case *ir.NameLoc:
		one(e.Child)
	case *ir.CallSiteLoc:
		one(e.Callee)
		one(e.Caller)
	case *ir.FusedLoc:
		one(e.Metadata)
		visitAll(e.Parts, one)
	case *ir.OpaqueType, *ir.OpaqueAttr, *ir.TextAttr:
		for _, ref := range kept.TextOf(e).Refs {
			one(ref.Entity)
		}
		if a, ok := e.(*ir.OpaqueAttr); ok {
			one(a.Type)
		}
	case *ir.IntegerType, *ir.FloatType, *ir.IndexType, *ir.NoneType: // for which the next case would have the runtime build a table
	case ir.Attribute:
		one(ir.TypeOf(e))
	}
}

func visitAll[E ir.Entity](list []E, visit func(ir.Entity)) {
	for _, e := range list {
		visit(e)
	}
}
