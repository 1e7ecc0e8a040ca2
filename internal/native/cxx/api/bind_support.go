package api

import (
	"math"
	"regexp"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/affine"
	"github.com/pdl-opt/pdl-opt/internal/dialects/quant"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindSupport() {
	b.in("std", methods{"fma": fn3(math.FMA), "cbrt": fn1(math.Cbrt)})
	b.in("pdl", methods{
		"textOf": with4(func(r *Run, x number.Float, precision, padding int, truncate bool) string {
			r.thread.Allocate(precision+padding, 1)
			return x.TextIn(precision, padding, truncate)
		}),
		"abstractName":   fn1(abstractName),
		"search":         with2(search),
		"quantizedFault": quantizedFault,
		"composeAffine":  composeAffine,
		"initsStart":     fn1(func(op operation) int { return initsOf(op).Start }),
		"initsCount":     fn1(func(op operation) int { return initsOf(op).Len() }),
		"indexingMapsOf": with1(func(r *Run, op operation) cell {
			return ViewOf(r, hookOf[interfaces.Structured](op).Maps(op))
		}),
		"iteratorTypesOf": with1(func(r *Run, op operation) cell {
			types := hookOf[interfaces.Structured](op).Iterators(op)
			return r.snapshot(len(types), func(i int) cell { return run.Int(int64(types[i])) })
		}),
	})
}

func initsOf(op operation) ir.Span {
	hookOf[interfaces.DestinationStyle](op)
	return interfaces.InitSpan(op)
}

// hookOf returns how an op implements an interface in Go, as those of the built-in dialects do.
func hookOf[I ir.Interface](op operation) (found I) {
	if def := op.Def(); def != nil {
		for _, each := range def.Interfaces {
			if found, ok := each.(I); ok {
				return found
			}
		}
	}
	run.Failf("'%s' is supported only for MLIR's own ops, and not for %s", found.Class(), object.Describe(op))
	return found
}

// abstractName returns the name under which MLIR registers the class of a type.
func abstractName(t ir.Type) string {
	switch t := t.(type) {
	case *ir.DialectType:
		return t.Def.Name
	case *ir.IntegerType:
		return "builtin.integer"
	case *ir.FunctionType:
		return "builtin.function"
	case *ir.OpaqueType:
		return "builtin.opaque"
	}
	keyword, _, _ := strings.Cut(t.String(), "<")
	if shape := ir.ShapeOf(t); shape != nil && shape.Unranked {
		keyword = "unranked_" + keyword
	}
	return "builtin." + keyword
}

func search(r *Run, pattern, text string) cell {
	r.thread.Step(len(pattern) * (1 + len(text)) / 8)
	re, err := regexp.Compile(pattern)
	if err != nil {
		run.Failf("this regular expression is not supported: %w", err)
	}
	return ViewOf(r, re.FindStringSubmatch(text))
}

func quantizedFault(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	if _, err := quant.New(r.Context, uniformParts(r, a)); err != nil {
		return cell{P: err.Error()}
	}
	return cell{}
}

func composeAffine(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	var operands []shaped.Index
	for _, each := range elements(a[4]) {
		if n, ok := each.P.(*ir.IntegerAttr); ok {
			operands = append(operands, shaped.Index{Static: n.Int64()})
		} else {
			operands = append(operands, shaped.Index{Value: Decode[value](r, each)})
		}
	}
	m := Decode[*affinemap.Map](r, a[3])
	compose := map[string]func(rewriter, ir.Location, *affinemap.Map, ...shaped.Index) shaped.Index{
		affine.ApplyOp: affine.Apply, affine.MinOp: affine.Min, affine.MaxOp: affine.Max,
	}[Decode[string](r, a[2])]
	result := compose(r.placed(Decode[rewriter](r, a[0])), Decode[ir.Location](r, a[1]), m, operands...)
	if result.Value != nil {
		return cell{P: result.Value}
	}
	return cell{P: r.Context.IntAttr(r.Context.IndexType(), result.Static)}
}
