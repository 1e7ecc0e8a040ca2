// Package std has the standard natives, which every pattern may call.
//
// They stand in one table, [sections], from which come the registry, the
// built-in PDLL include, the files that [Export] gives to a build with MLIR, and
// the tables of docs/standard-natives.md. Their names and meanings are a promise
// to users. Each is written twice, here and in the folder cpp, and `make
// test-mlir` compares the two.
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
	cpp     string // the file of the folder cpp that has them in C++
	entries []entry
}

func sections() []section {
	return []section{
		{"Values and ops", "values", valueEntries()},
		{"Changing ops", "changes", changeEntries()},
		{"Constants", "constants", constantEntries()},
		{"Integers", "integers", integerEntries()},
		{"Floats", "floats", floatEntries()},
		{"Types", "types", typeEntries()},
		{"Ranges, arrays and dictionaries", "collections", collectionEntries()},
		{"Editing lists", "edits", editEntries()},
		{"Affine maps", "maps", mapEntries()},
		{"Structured ops", "structured", structuredEntries()},
		{"Iterator types", "iterators", iteratorEntries()},
		{"Offsets, sizes and strides", "slices", sliceEntries()},
		{"Attributes and types from text", "text", textEntries()},
		{"AMD's builtins", "builtins", builtinEntries()},
	}
}

// An entry is one native.
type entry struct {
	signature string // in PDLL: "DimOf(type: Type, index: Attr) -> Attr"
	doc       string
	run       func(*call.Call) (ok bool, err error)

	constraint, rewrite bool   // where it may be called
	cpp                 string // its function in C++, if that has another name
}

// test returns a constraint that has no result.
func test(signature, doc string, holds func(invocation) bool) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) { return holds(invocation{c}), nil }, true, false, ""}
}

// query returns a constraint and rewrite that fails if its one result is null.
func query(signature, doc string, result func(invocation) call.Handle) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) {
		h := result(invocation{c})
		if len(c.Results) > 0 {
			c.Results[0] = h
		}
		return !h.IsNull(), nil
	}, true, true, ""}
}

// queries returns a constraint and rewrite that has several results, or else fails.
func queries(signature, doc string, results func(invocation) []call.Handle) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) {
		all := results(invocation{c})
		copy(c.Results, all)
		return all != nil, nil
	}, true, true, ""}
}

// creating makes a query a rewrite alone, so that it may create ops.
func creating(e entry) entry {
	e.constraint = false
	return e
}

// change returns a rewrite that has no result.
func change(signature, doc string, run func(invocation) error) entry {
	return entry{signature, doc, func(c *call.Call) (bool, error) { return true, run(invocation{c}) }, false, true, ""}
}

func (e entry) name() string {
	name, _, _ := strings.Cut(e.signature, "(")
	return name
}

// The endings of the other names, in PDLL, of a constraint that has results. mlir-pdll lets
// no rewrite call it by its own name, and no `not` stand before that.
const (
	InRewrite = "InRewrite" // is only a rewrite
	Succeeds  = "Succeeds"  // has no results
)

var allEntries = sync.OnceValue(func() (all []entry) {
	for _, s := range sections() {
		all = append(all, s.entries...)
	}
	return all
})

// isQuery reports whether e is a constraint that has results.
func (e entry) isQuery() bool { return e.constraint && strings.Contains(e.signature, " -> ") }

// keyword returns the word with which PDLL declares e.
func (e entry) keyword() string {
	if e.constraint {
		return "Constraint"
	}
	return "Rewrite"
}

// kinds reads the signature.
func (e entry) kinds() (args, results []call.Kind) {
	read := func(list string) (all []call.Kind) {
		for item := range strings.SplitSeq(strings.Trim(list, "()"), ", ") {
			all = append(all, kindOf(item[strings.LastIndexByte(item, ' ')+1:]))
		}
		return all
	}
	params, result, hasResults := strings.Cut(e.signature, " -> ")
	if hasResults {
		results = read(result)
	}
	return read(params), results
}

func kindOf(sort string) call.Kind {
	switch sort {
	case "Op":
		return call.Operation
	case "Type":
		return call.Type
	case "Value":
		return call.Value
	case "TypeRange":
		return call.TypeRange
	case "ValueRange":
		return call.ValueRange
	}
	return call.Attribute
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
	for _, e := range allEntries() {
		n := e.native()
		if e.constraint {
			all.Constraints[e.name()] = n
		}
		if e.rewrite {
			all.Rewrites[e.name()] = n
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
	for _, e := range allEntries() {
		b.WriteString(e.keyword() + " " + e.signature + "; // " + e.doc + "\n")
	}
	return source.NewFile(IncludePath, b.String())
}
