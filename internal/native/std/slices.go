package std

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func sliceEntries() []entry {
	return slices.Concat(slicePart("Offset").entries("Zero", 0), slicePart("Size").entries("Unit", 1), slicePart("Stride").entries("Unit", 1), []entry{
		queries("MakeMixed(values: ValueRange) -> (static: Attr, dynamic: ValueRange)", "The mixed list of some values of type `index`. Constants that are not negative become static.", makeMixed),
		queries("MixedSplice(static: Attr, dynamic: ValueRange, index: Attr, newStatic: Attr, newDynamic: ValueRange) -> (static: Attr, dynamic: ValueRange)",
			"A mixed list with another, which may be empty, in the place of one entry.", mixedSplice),
		queries("MixedConcat(static: Attr, dynamic: ValueRange, newStatic: Attr, newDynamic: ValueRange) -> (static: Attr, dynamic: ValueRange)",
			"One mixed list and then another.", mixedConcat),
		test("CanComposeSlices(outer: Op, inner: Op)", "`ComposeSlices` will not fail.",
			func(c invocation) bool { _, ok := composable(c.op(0), c.op(1)); return ok }),
		creating(queries("ComposeSlices(outer: Op, inner: Op) -> (static_offsets: Attr, offsets: ValueRange, static_sizes: Attr, sizes: ValueRange, static_strides: Attr, strides: ValueRange)",
			"The slice that `outer` takes of the result of `inner`, as one of the source of `inner`. Creates `arith` ops for what is dynamic, so only a rewrite may call it.", composeSlices)),
	})
}

// A slicePart is "Offset", "Size" or "Stride".
type slicePart string

// entries returns the natives of one part, whose usual value has a name.
func (p slicePart) entries(usual string, n int64) []entry {
	noun := strings.ToLower(string(p))
	holds := func(f func(shaped.List) bool) func(invocation) bool {
		return func(c invocation) bool { l, ok := p.of(c.op(0)); return ok && f(l) }
	}
	at := func(f func(invocation, shaped.Index) call.Handle) func(invocation) call.Handle {
		return func(c invocation) call.Handle {
			l, _ := p.of(c.op(0))
			return pick(c, l.Entries(), func(entry shaped.Index) call.Handle { return f(c, entry) })
		}
	}
	return []entry{
		queries(fmt.Sprintf("%ssOf(op: Op) -> (static: Attr, dynamic: ValueRange)", p), fmt.Sprintf("The %ss, as they are written.", noun), func(c invocation) []call.Handle {
			if l, ok := p.of(c.op(0)); ok {
				return c.mixedResults(l)
			}
			return nil
		}),
		query(fmt.Sprintf("%sAt(op: Op, index: Attr) -> Attr", p), fmt.Sprintf("One %s. Fails unless it is known.", noun), at(knownEntry)),
		query(fmt.Sprintf("Dynamic%sAt(op: Op, index: Attr) -> Value", p), fmt.Sprintf("The operand that one %s is. Fails if it is static.", noun),
			at(func(_ invocation, entry shaped.Index) call.Handle { return call.OfValue(entry.Value) })),
		creating(query(fmt.Sprintf("Materialize%s(op: Op, index: Attr) -> Value", p), fmt.Sprintf("That operand, or a new constant for a static %s. Only a rewrite may call it.", noun),
			at(func(c invocation, entry shaped.Index) call.Handle {
				return call.OfValue(entry.Materialize(c.Rewriter, c.op(0).Location()))
			}))),
		test(fmt.Sprintf("HasStatic%ss(op: Op)", p), fmt.Sprintf("No %s is an operand.", noun), holds(func(l shaped.List) bool { return len(l.Values) == 0 })),
		test(fmt.Sprintf("Has%s%ss(op: Op)", usual, p), fmt.Sprintf("Each %s is known to be %d.", noun, n), holds(func(l shaped.List) bool { return l.AllAre(n) })),
		test(fmt.Sprintf("HaveSame%ss(a: Op, b: Op)", p), fmt.Sprintf("Each %s is the same value or the same known number in both.", noun), func(c invocation) bool {
			a, hasA := p.of(c.op(0))
			b, hasB := p.of(c.op(1))
			return hasA && hasB && slices.EqualFunc(a.Entries(), b.Entries(), shaped.Index.Same)
		}),
	}
}

// of returns a part of op's slice, or else an empty list. The interface fixes the names.
func (p slicePart) of(op *ir.Operation) (_ shaped.List, ok bool) {
	if !interfaces.OffsetSizeAndStride.In(op.Interfaces()) {
		return shaped.List{}, false
	}
	name := strings.ToLower(string(p)) + "s"
	return mixedList(op.Context(), op.Attr("static_"+name), op.Group(name))
}

// mixedList reads an array of integers that has a value for each dynamic one.
func mixedList(c *ir.Context, static ir.Attribute, dynamic []*ir.Value) (_ shaped.List, ok bool) {
	entries, ok := sizesIn(c, static)
	if !ok || shaped.NumDynamic(entries) != len(dynamic) || slices.ContainsFunc(dynamic, shaped.IsNotIndex) {
		return shaped.List{}, false
	}
	return shaped.List{Static: entries, Values: dynamic}, true
}

// mixed returns the entries of the list that two arguments should be, from the i-th on.
func (c invocation) mixed(i int) (_ []shaped.Index, ok bool) {
	l, ok := mixedList(c.Context, c.attr(i), c.values(i+1))
	return l.Entries(), ok
}

// mixedResults returns two results for each list.
func (c invocation) mixedResults(lists ...shaped.List) (results []call.Handle) {
	for _, l := range lists {
		results = append(results, c.integers(l.Static), call.OfValues(l.Values))
	}
	return results
}

func knownEntry(c invocation, entry shaped.Index) call.Handle {
	if n := entry.Constant(); n != ir.Dynamic {
		return c.count(n)
	}
	return failure()
}

func makeMixed(c invocation) []call.Handle {
	values := slices.Clone(c.values(0))
	if slices.ContainsFunc(values, shaped.IsNotIndex) {
		return nil
	}
	l, _ := shaped.List{Static: slices.Repeat([]int64{ir.Dynamic}, len(values)), Values: values}.FoldConstants(shaped.NonNegative)
	return c.mixedResults(l)
}

func mixedSplice(c invocation) []call.Handle {
	list, _ := c.mixed(0)
	others, ok := c.mixed(3)
	if i, isIndex := c.index(2, int64(len(list))); ok && isIndex {
		return c.mixedResults(shaped.ListOf(slices.Replace(list, i, i+1, others...)))
	}
	return nil
}

func mixedConcat(c invocation) []call.Handle {
	list, isList := c.mixed(0)
	if others, ok := c.mixed(2); ok && isList {
		return c.mixedResults(shaped.ListOf(append(list, others...)))
	}
	return nil
}
