package std

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The keywords of iterator types.
const parallel, reduction = "parallel", "reduction"

func iteratorEntries() []entry {
	return []entry{
		query("IteratorTypesOf(op: Op) -> Attr", "The `[...]` of the types of all loops, as the op's dialect has them.",
			func(c invocation) call.Handle { return call.OfAttr(iteratorTypes(c.op(0))) }),
		test("IsParallel(iterators: Attr)", "Each is parallel.", allAre(parallel)),
		test("IsReduction(iterators: Attr)", "Each is a reduction.", allAre(reduction)),
		query("NumParallel(iterators: Attr) -> Attr", "How many are parallel.", countOf(parallel)),
		query("NumReductions(iterators: Attr) -> Attr", "How many are reductions.", countOf(reduction)),
		query("MakeLinalgIterators(iterators: Attr) -> Attr", "The `iterator_types` of a `linalg.generic` with such loops.", makeIterators("linalg")),
		query("MakeVectorIterators(iterators: Attr) -> Attr", "The `iterator_types` of a `vector.contract` with such loops.", makeIterators("vector")),
	}
}

// iteratorTypes returns the [...] of the iterator types of op, or nil.
func iteratorTypes(op *ir.Operation) ir.Attribute {
	if loops, ok := ir.InterfaceOf[interfaces.Structured](op.Interfaces()); ok {
		// The hook relies on a sound op, which has its maps.
		if _, ok := indexingMaps(op); !ok {
			return nil
		}
		keywords := [...]string{interfaces.Parallel: parallel, interfaces.Reduction: reduction}
		return iteratorArray(op.Context(), "linalg", each(loops.Iterators(op), func(t interfaces.IteratorType) string { return keywords[t] }))
	}
	if given := ir.AttrAs[*ir.ArrayAttr](op, "iterator_types"); given != nil {
		return given
	}
	return nil
}

// iteratorsIn returns the keywords of an iterator type or of a [...] of them.
func iteratorsIn(a ir.Attribute) (keywords []string, ok bool) {
	elems := []ir.Attribute{a}
	if array, ok := a.(*ir.ArrayAttr); ok {
		elems = array.Elems
	}
	keywords = each(elems, keywordOf)
	return keywords, !slices.ContainsFunc(keywords, func(keyword string) bool { return keyword != parallel && keyword != reduction })
}

// keywordOf returns a string, or the case of a dialect's enum.
func keywordOf(a ir.Attribute) (keyword string) {
	switch a := a.(type) {
	case *ir.StringAttr:
		keyword = a.Value
	case *ir.DialectAttr:
		if value, ok := ir.EnumValue(a); ok {
			keyword, _ = a.Def.Enum.Spell(value)
		}
	}
	return keyword
}

// iteratorArray returns a [...] of #dialect.iterator_type<...>, or nil if the context lacks the dialect.
func iteratorArray(c *ir.Context, dialect string, keywords []string) ir.Attribute {
	if c.Dialect(dialect) == nil {
		return nil
	}
	def := c.Dialect(dialect).Attr(dialect + ".iterator_type")
	if def == nil || def.Enum == nil {
		return nil
	}
	return c.ArrayAttr(each(keywords, func(keyword string) ir.Attribute {
		value, _ := def.Enum.Lookup(keyword)
		return c.EnumAttr(def, value)
	})...)
}

func allAre(keyword string) func(invocation) bool {
	return func(c invocation) bool {
		keywords, ok := iteratorsIn(c.attr(0))
		return ok && occurrences(keywords, keyword) == len(keywords)
	}
}

func countOf(keyword string) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if keywords, ok := iteratorsIn(c.attr(0)); ok {
			return c.count(int64(occurrences(keywords, keyword)))
		}
		return failure()
	}
}

func occurrences(keywords []string, keyword string) (n int) {
	for _, k := range keywords {
		if k == keyword {
			n++
		}
	}
	return n
}

func makeIterators(dialect string) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if keywords, ok := iteratorsIn(c.attr(0)); ok {
			return call.OfAttr(iteratorArray(c.Context, dialect, keywords))
		}
		return failure()
	}
}
