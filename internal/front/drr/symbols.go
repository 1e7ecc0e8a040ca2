package drr

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A symbol is a name that a rule binds.
type symbol struct {
	node     *node   // that binds it first
	operands []*node // that bind it, if it names operands, which alone may be bound again
	inEither bool
	optional bool // it names an operand that may be absent
	attr     bool // it names an attribute or property
	matched  bool // in the source pattern
	checked  bool // a constraint of the rule names it

	// One of these is set once the code that binds it is written.
	op       *instance
	entities []entity // one for each time that it is bound
}

// splitName takes "x__1" apart. The index is -1 if there is none.
func splitName(name string) (base string, index int) {
	if i := strings.LastIndex(name, "__"); i >= 0 {
		if n, err := strconv.ParseUint(name[i+2:], 10, 31); err == nil {
			return name[:i], int(n)
		}
	}
	return name, -1
}

// bind gives the name of n, if it has one, what n has matched or made.
func (e *emitter) bind(n *node, op *instance, entities ...entity) {
	base, _ := splitName(n.name)
	if s := e.symbols[base]; s != nil && !e.inSubrule && (n.name != "_" || s.node == n) {
		s.op, s.entities = op, append(s.entities, entities...)
	}
}

// lookup returns the symbol of a name such as "x" or "x__1", and the index in that.
func (r *translation) lookup(name string) (*symbol, int) {
	base, index := splitName(name)
	s := r.symbols[base]
	if s == nil {
		r.failUnbound(name, func(*symbol) bool { return true })
	}
	if s.op == nil && s.entities == nil {
		r.failf("symbol '%s' is used before the DAG that binds it", name)
	}
	return s, index
}

// failUnbound refuses a name that nothing binds, and suggests one that is bound by now and fits its place.
func (r *translation) failUnbound(name string, fits func(*symbol) bool) {
	base, _ := splitName(name)
	candidates := maps.Clone(r.symbols)
	maps.DeleteFunc(candidates, func(_ string, s *symbol) bool { return s.op == nil && s.entities == nil || !fits(s) })
	r.failf("referencing unbound symbol '%s'%s", name, source.Suggest(base, maps.Keys(candidates)))
}

// use returns what a name stands for, which for an op is each of its results.
func (e *emitter) use(name string) []entity {
	s, index := e.lookup(name)
	if s.op != nil {
		return e.resultsOf(s.op, name)
	}
	if s.node.kind == callNode {
		return []entity{e.pick(s.node, s.entities[0], name)}
	}
	if index >= 0 {
		e.failf("'%s' picks a result of '%s', which is not an op", name, s.node.name)
	}
	return s.entities[:1]
}

// resultsOf returns the groups of results that a name for op picks. An op that has none stands for itself.
func (e *emitter) resultsOf(op *instance, name string) []entity {
	switch _, index := splitName(name); {
	case index >= len(op.Results):
		e.failf("'%s' picks result #%d of '%s', which has %s", name, index, op.Name, source.Counted(len(op.Results), "result"))
	case index >= 0:
		return []entity{e.resultGroup(op, index)}
	case len(op.Results) == 0:
		return []entity{op.entity()}
	}
	all := make([]entity, len(op.Results))
	for i := range all {
		all[i] = e.resultGroup(op, i)
	}
	return all
}

// pick returns what a name for the NativeCodeCall n picks from all that it returned.
func (e *emitter) pick(n *node, all entity, name string) entity {
	_, index := splitName(name)
	if index >= n.returns() || n.returns() == 0 {
		e.failf("'%s' is not among the %s of its NativeCodeCall", name, source.Counted(n.returns(), "value"))
	}
	if index < 0 || n.returns() == 1 {
		return all
	}
	return e.evaluate(snippet{text: fmt.Sprintf("$0[%d]", index), args: [][]entity{{all}}}, e.asObject())
}
