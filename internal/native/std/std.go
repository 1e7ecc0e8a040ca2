// Package std has the standard natives, which every pattern may call.
//
// They stand in one table, [sections], from which come the registry, the
// built-in PDLL include, and the tables of docs/standard-natives.md. Their names
// and meanings are a promise to users.
package std

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
)

// IncludePath is the name by which PDLL includes the declarations of the natives.
const IncludePath = "pdl-opt/std.pdll"

// A section is a family of natives.
type section struct {
	title   string
	entries []entry
}

func sections() []section {
	return []section{
		{"Values and ops", valueEntries()},
		{"Changing ops", changeEntries()},
		{"Constants", constantEntries()},
		{"Integers", integerEntries()},
		{"Floats", floatEntries()},
		{"Types", typeEntries()},
		{"Ranges, arrays and dictionaries", collectionEntries()},
		{"Editing lists", editEntries()},
		{"Affine maps", mapEntries()},
		{"Structured ops", structuredEntries()},
		{"Iterator types", iteratorEntries()},
		{"Offsets, sizes and strides", sliceEntries()},
		{"AMD's builtins", builtinEntries()},
	}
}

// An entry is one native.
type entry struct {
	signature string // in PDLL: "DimOf(type: Type, index: Attr) -> Attr"
	doc       string
	run       func(*call.Call) (ok bool, err error)

	constraint, rewrite bool // where it may be called
}

// test returns a constraint that has no result.
func test(signature, doc string, holds func(invocation) bool) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) { return holds(invocation{c}), nil }, true, false}
}

// query returns a constraint and rewrite that fails if its one result is null.
func query(signature, doc string, result func(invocation) call.Handle) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) {
		h := result(invocation{c})
		if len(c.Results) > 0 {
			c.Results[0] = h
		}
		return !h.IsNull(), nil
	}, true, true}
}

// queries returns a constraint and rewrite that has several results, or else fails.
func queries(signature, doc string, results func(invocation) []call.Handle) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) {
		all := results(invocation{c})
		copy(c.Results, all)
		return all != nil, nil
	}, true, true}
}

// creating makes a query a rewrite alone, so that it may create ops.
func creating(e entry) entry {
	e.constraint = false
	return e
}

// change returns a rewrite that has no result.
func change(signature, doc string, run func(invocation) error) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) { return true, run(invocation{c}) }, false, true}
}

func (e entry) name() string {
	name, _, _ := strings.Cut(e.signature, "(")
	return name
}

// kinds reads the signature.
func (e entry) kinds() (args, results []call.Kind) {
	kinds := map[string]call.Kind{
		"Attr": call.Attribute, "Op": call.Operation, "Type": call.Type, "Value": call.Value,
		"TypeRange": call.TypeRange, "ValueRange": call.ValueRange,
	}
	read := func(list string) (all []call.Kind) {
		for item := range strings.SplitSeq(strings.Trim(list, "()"), ", ") {
			all = append(all, kinds[item[strings.LastIndex(item, " ")+1:]])
		}
		return all
	}
	params, result, hasResults := strings.Cut(e.signature, " -> ")
	if hasResults {
		results = read(result)
	}
	return read(params), results
}

func (e entry) native() call.Native {
	n := call.Native{Run: e.run}
	n.Args, n.Results = e.kinds()
	if slices.Contains(n.Args, call.ValueRange) || slices.Contains(n.Args, call.TypeRange) {
		// PDLL passes one value or type for a range as it is.
		n.Check = func(args, results []call.Kind) error {
			if !slices.EqualFunc(args, n.Args, fits) || len(results) > 0 && !slices.Equal(results, n.Results) {
				return fmt.Errorf("its signature is %s", e.signature)
			}
			return nil
		}
	}
	return n
}

func fits(given, wanted call.Kind) bool {
	return given == wanted || given == call.Value && wanted == call.ValueRange || given == call.Type && wanted == call.TypeRange
}

var registry = sync.OnceValue(func() call.Natives {
	all := call.Natives{Constraints: map[string]call.Native{}, Rewrites: map[string]call.Native{}}
	for _, s := range sections() {
		for _, e := range s.entries {
			n := e.native()
			if e.constraint {
				all.Constraints[e.name()] = n
			}
			if e.rewrite {
				all.Rewrites[e.name()] = n
			}
		}
	}
	return all
})

// With returns the standard natives and others, which win where both have a name.
func With(others call.Natives) call.Natives { return registry().With(others) }

// Declares reports whether there is a standard native of this name.
func Declares(name string) bool { return registry().Constraints[name].Run != nil || IsRewrite(name) }

// IsRewrite reports whether a rewrite may call the standard native of this name.
func IsRewrite(name string) bool { return registry().Rewrites[name].Run != nil }

// Include returns the file that [IncludePath] names, which has one line for each native.
func Include() *source.File {
	var b strings.Builder
	for _, s := range sections() {
		for _, e := range s.entries {
			keyword := "Rewrite"
			if e.constraint {
				keyword = "Constraint"
			}
			fmt.Fprintf(&b, "%s %s; // %s\n", keyword, e.signature, e.doc)
		}
	}
	return source.NewFile(IncludePath, b.String())
}
