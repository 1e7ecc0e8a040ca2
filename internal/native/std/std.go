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

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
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
		{"AMD's builtins", builtinEntries()},
	}
}

// An entry is one native.
type entry struct {
	signature string // in PDLL: "DimOf(type: Type, index: Attr) -> Attr"
	doc       string
	run       func(*bytecode.Call) (ok bool, err error)

	constraint, rewrite bool // where it may be called
}

// test returns a constraint that has no result.
func test(signature, doc string, holds func(call) bool) entry {
	return entry{signature, doc, func(c *bytecode.Call) (bool, error) { return holds(call{c}), nil }, true, false}
}

// query returns a constraint and rewrite that fails if its one result is null.
func query(signature, doc string, result func(call) bytecode.Handle) entry {
	return entry{signature, doc, func(c *bytecode.Call) (bool, error) {
		h := result(call{c})
		if len(c.Results) > 0 {
			c.Results[0] = h
		}
		return !h.IsNull(), nil
	}, true, true}
}

// change returns a rewrite that has no result.
func change(signature, doc string, run func(call) error) entry {
	return entry{signature, doc, func(c *bytecode.Call) (bool, error) { return true, run(call{c}) }, false, true}
}

func (e entry) name() string {
	name, _, _ := strings.Cut(e.signature, "(")
	return name
}

// kinds reads the signature.
func (e entry) kinds() (args, results []bytecode.Kind) {
	kinds := map[string]bytecode.Kind{
		"Attr": bytecode.Attribute, "Op": bytecode.Operation, "Type": bytecode.Type, "Value": bytecode.Value,
		"TypeRange": bytecode.TypeRange, "ValueRange": bytecode.ValueRange,
	}
	params, result, _ := strings.Cut(e.signature, ")")
	for param := range strings.SplitSeq(params, ", ") {
		_, kind, _ := strings.Cut(param, ": ")
		args = append(args, kinds[kind])
	}
	if kind, ok := strings.CutPrefix(result, " -> "); ok {
		results = append(results, kinds[kind])
	}
	return args, results
}

func (e entry) native() bytecode.Native {
	n := bytecode.Native{Run: e.run}
	n.Args, n.Results = e.kinds()
	if slices.Contains(n.Args, bytecode.ValueRange) || slices.Contains(n.Args, bytecode.TypeRange) {
		// PDLL passes one value or type for a range as it is.
		n.Check = func(args, results []bytecode.Kind) error {
			if !slices.EqualFunc(args, n.Args, fits) || len(results) > 0 && !slices.Equal(results, n.Results) {
				return fmt.Errorf("its signature is %s", e.signature)
			}
			return nil
		}
	}
	return n
}

func fits(given, wanted bytecode.Kind) bool {
	return given == wanted || given == bytecode.Value && wanted == bytecode.ValueRange || given == bytecode.Type && wanted == bytecode.TypeRange
}

var registry = sync.OnceValue(func() bytecode.Natives {
	all := bytecode.Natives{Constraints: map[string]bytecode.Native{}, Rewrites: map[string]bytecode.Native{}}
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
func With(others bytecode.Natives) bytecode.Natives { return registry().With(others) }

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
