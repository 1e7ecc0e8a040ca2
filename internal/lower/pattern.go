package lower

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A pattern is what the two halves of the lowering find out about a pdl.pattern.
type pattern struct {
	op      *ir.Operation
	index   int // among all
	invalid error

	// From the collector.
	rootName *ir.StringAttr // of the op that matching starts from; may be nil
	checks   []check
	guards   []guard
	found    []finding // the values of the match that the rewrite names, less constants
	matchErr error

	// From the writer of rewriters.
	rewriter   *ir.Region // the body of the function
	needs      []link     // the values that it takes, with their first users
	rewriteErr error

	inputs []finding // what the matcher passes: all that is found, until join picks what is needed
}

// A finding says where a value of a pattern is matched.
type finding struct {
	value *ir.Value
	at    *position
}

// join gives the rewriter its inputs from the match, and returns the pattern's first error.
func (p *pattern) join() error {
	if err := cmp.Or(p.invalid, p.matchErr); err != nil {
		return err
	}
	if slices.EqualFunc(p.found, p.needs, func(f finding, need link) bool { return f.value == need.value }) {
		return p.rewriteErr
	}
	p.inputs = make([]finding, len(p.needs))
	for i, need := range p.needs {
		j := p.indexOf(need.value)
		if j < 0 {
			return unbound(need.value, need.user)
		}
		p.inputs[i] = p.found[j]
	}
	return p.rewriteErr
}

func (p *pattern) indexOf(v *ir.Value) int {
	return slices.IndexFunc(p.found, func(f finding) bool { return f.value == v })
}

// narrow gives the right inputs to a record_match that was written before join.
func (p *pattern) narrow(record *ir.Operation) {
	if slices.Equal(p.inputs, p.found) {
		return
	}
	inputs := make([]*ir.Value, len(p.inputs))
	for i, input := range p.inputs {
		inputs[i] = record.Operand(p.indexOf(input.value))
	}
	record.SetGroup("inputs", inputs...)
}
