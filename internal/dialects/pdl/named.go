package pdl

import (
	"fmt"
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NoSuchOp reports whether a pattern names an op that its dialect rules out. If
// so, hint suggests the nearest name, to end a message.
func NoSuchOp(name *ir.OpName) (hint string, ruledOut bool) {
	d := name.Dialect()
	if d == nil || d.AllowUnknownOps || name.Def() != nil {
		return "", false
	}
	return source.Suggest(name.String(), func(yield func(string) bool) {
		for _, def := range d.Ops {
			if !yield(def.Name) {
				return
			}
		}
	}), true
}

// Bounds returns how many values the operand or result groups of an op can hold.
func Bounds(groups []ir.Group) (least, most int) {
	for i := range groups {
		switch groups[i].Arity {
		case ir.One:
			least++
			most++
		case ir.Optional:
			most++
		case ir.Variadic:
			most = math.MaxInt32 / 2
		}
	}
	return least, most
}

// Count returns how many elements a list of handles stands for, which is only
// a lower bound if some are ranges.
func Count(handles []*ir.Value) (count int, exact bool) {
	for _, v := range handles {
		if !KindOfValue(v).IsRange() {
			count++
		}
	}
	return count, count == len(handles)
}

// RegionsMismatch is [CountMismatch] for the regions of an op.
func RegionsMismatch(def *ir.OpDef, count int, exact bool) string {
	groups := make([]ir.Group, len(def.Regions))
	for i, region := range def.Regions {
		if region.Variadic {
			groups[i].Arity = ir.Variadic
		}
	}
	return CountMismatch(groups, "region", count, exact)
}

// CountMismatch says how a count of operands or results, as Count returns it,
// misses the groups of an op: "1 operand, but it has 2". It is "" if they can agree.
func CountMismatch(groups []ir.Group, noun string, count int, exact bool) string {
	least, most := Bounds(groups)
	if count <= most && (count >= least || !exact) {
		return ""
	}
	given, wanted := source.Counted(count, noun), fmt.Sprint(least)
	if !exact {
		given = "at least " + given
	}
	switch {
	case least == most:
	case count < least:
		wanted = "at least " + wanted
	default:
		wanted = fmt.Sprint("at most ", most)
	}
	return given + ", but it has " + wanted
}
