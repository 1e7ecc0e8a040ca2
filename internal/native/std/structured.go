package std

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

func structuredEntries() []entry {
	return []entry{
		query("InputsOf(op: Op) -> ValueRange", "The operands of a destination-style op that are not inits: its `ins`.", ofDestinations(interfaces.Inputs)),
		query("InitsOf(op: Op) -> ValueRange", "The inits of a destination-style op: its `outs`.", ofDestinations(interfaces.Inits)),
		query("IndexingMapsOf(op: Op) -> Attr", "The `[...]` of the maps of all operands.", func(c invocation) call.Handle {
			if maps, ok := indexingMaps(c.op(0)); ok {
				return arrayOf(c, maps)
			}
			return failure()
		}),
		query("OperandMapOf(op: Op, index: Attr) -> Attr", "The map of one operand.", func(c invocation) call.Handle {
			maps, _ := indexingMaps(c.op(0))
			return pick(c, maps, func(m *affinemap.Map) call.Handle { return call.OfAttr(m) })
		}),
		query("ResultMapOf(result: Value) -> Attr", "The map of the init that a result of a destination-style op updates.", resultMap),
		test("IsEinsum(op: Op, formula: Attr)", "The maps and iterators are those of a formula such as `\"mk,kn->mn\"`, whatever the order of the loops.", isEinsum),
	}
}

func ofDestinations(operands func(*ir.Operation) []*ir.Value) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if _, ok := ir.InterfaceOf[interfaces.DestinationStyle](c.op(0).Interfaces()); ok {
			return call.OfValues(operands(c.op(0)))
		}
		return failure()
	}
}

// indexingMaps returns a map for each operand of op, or else none. A rewrite may have made op invalid.
func indexingMaps(op *ir.Operation) (maps []*affinemap.Map, ok bool) {
	if loops, isStructured := ir.InterfaceOf[interfaces.Structured](op.Interfaces()); !isStructured {
		maps, ok = mapsIn(op.Attr("indexing_maps"))
	} else if ok = verify.IsSound(op); ok {
		maps = loops.Maps(op)
	}
	if !ok || len(maps) != op.NumOperands() {
		return nil, false
	}
	return maps, true
}

func resultMap(c invocation) call.Handle {
	result := c.value(0)
	if op := result.DefiningOp(); op != nil {
		// An op that has results has no buffers, so they pair off with its inits.
		inits := interfaces.InitSpan(op)
		if maps, ok := indexingMaps(op); ok && inits.Len() == op.NumResults() {
			return call.OfAttr(maps[inits.Start+result.Index()])
		}
	}
	return failure()
}

func isEinsum(c invocation) bool {
	op := c.op(0)
	formula, _ := c.text(1)
	inputs, outputs, hasArrow := strings.Cut(strings.ReplaceAll(formula, " ", ""), "->")
	indices := strings.Split(inputs+","+outputs, ",")
	maps, _ := indexingMaps(op)
	iterators, ok := iteratorsIn(iteratorTypes(op))
	inits := max(1, interfaces.InitSpan(op).Len()) // vector.contract has an accumulator instead
	if !hasArrow || !ok || inits != 1+strings.Count(outputs, ",") || len(maps) != len(indices) {
		return false
	}
	letters, ok := nameLoops(len(iterators), maps, indices)
	return ok && slices.EqualFunc(letters, iterators, func(letter byte, iterator string) bool {
		return (iterator == parallel) == (strings.IndexByte(outputs, letter) >= 0)
	})
}

// nameLoops gives each loop a letter of its own, so that the results of each map spell its indices.
func nameLoops(loops int, maps []*affinemap.Map, indices []string) (letters []byte, ok bool) {
	letters = make([]byte, loops)
	for i, m := range maps {
		if m.Dims != loops || m.Symbols != 0 || len(m.Results) != len(indices[i]) {
			return nil, false
		}
		for j, loop := range affinemap.Positions(m) {
			letter := indices[i][j]
			if lower := letter | 0x20; loop < 0 || lower < 'a' || lower > 'z' {
				return nil, false
			}
			if letters[loop] == 0 && !slices.Contains(letters, letter) {
				letters[loop] = letter
			}
			if letters[loop] != letter {
				return nil, false
			}
		}
	}
	return letters, !slices.Contains(letters, 0)
}
