package lower

import (
	"encoding/binary"

	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A stepKind is a way to get from one entity to another. Among predicates that
// are otherwise equal, those on an earlier kind are asked first.
type stepKind uint8

const (
	toOp stepKind = iota // the root, the op that defines a value, or that of a loop's turn
	toOperand
	toOperandGroup
	toAttribute
	toConstraintResult
	toResult
	toResultGroup
	toType
	toAttributeLiteral
	toTypeLiteral
	toUsers
	toEachUser

	// Only rules that look into bodies take these.
	toPart // a region, a block or arguments
	toTerminator
	toParent
	toBlockOps
	toEachOp
)

// noIndex is the index of the group of all operands, or of all results.
const noIndex = rule.All

// A step is the last part of the path to a position.
type step struct {
	from       *position    // nil for the root, a literal or a constraint's result
	constraint *constraint  // whose result it is
	attr       ir.Attribute // a literal, the name of an attribute, the sizes of groups, or the end of a range of arguments
	index      int          // of the operand, result, group or part; for a loop, of the root that it looks for
	kind       stepKind
	yields     pdl.Kind
}

// A position is an entity near the root op, named by the path to it. Equal
// paths are one position, in all patterns.
type position struct {
	step
	id    int
	depth int // how many ops, or steps into and out of bodies, away from the root it is
	stage int // how long a chain of constraints, or of loops in bodies, must run before it has a value

	// Where the matcher is being written:
	value *ir.Value // that holds it
	known counts    // if it is an op

	// What is asked of it and the first steps from it, which need no look-up in a table.
	asked [isEqual]*predicate
	near  [6]*position
}

// A questionKind is something to ask of a position. Among predicates that are
// otherwise equal, an earlier kind is asked first.
type questionKind uint8

const (
	isNotNull questionKind = iota
	hasName
	hasType
	hasValue
	hasMinOperands
	hasOperands
	hasMinResults
	hasResults
	isEqual
	satisfies
	hasParts // so many regions, blocks or arguments
)

// A question is asked of a position.
type question struct {
	of         *position
	other      *position   // for isEqual
	constraint *constraint // for satisfies
	count      int32       // for hasParts
	kind       questionKind
}

// A predicate is a question that some patterns ask, whatever answers they expect.
type predicate struct {
	question
	id    int
	stage int // the latest of those of its positions

	askedBy  *pattern     // the last to ask it,
	expected ir.Attribute // and the first answer that it expects

	uses   uint32 // how often it is asked
	weight uint32 // how much the patterns that ask it share
	rank   int    // its place in the order of asking
}

// A check is a predicate in one pattern.
type check struct {
	*predicate
	answer ir.Attribute // nil for yes
	source ir.Location  // of the node that asks
}

// A constraint is a native constraint applied to some positions.
type constraint struct {
	call    *rule.Call // the first to do so
	args    []*position
	results []*position
	stage   int // how long a chain of constraints it needs the results of
}

// A table has one T for each key, and lists them in the order of their making.
type table[K comparable, T any] struct {
	byKey map[K]*T
	all   []*T
	store slab.Slab[T]
}

func (t *table[K, T]) reset() {
	t.byKey, t.all = emptied(t.byKey), t.all[:0]
	t.store.Recycle()
}

// add returns a new T, which has no key.
func (t *table[K, T]) add() *T {
	made := t.store.New()
	t.all = append(t.all, made)
	return made
}

// get returns the T for a key, and whether that is new and yet to be filled in.
func (t *table[K, T]) get(key K) (_ *T, isNew bool) {
	found := t.byKey[key]
	if isNew = found == nil; isNew {
		found = t.add()
		t.byKey[key] = found
	}
	return found, isNew
}

// emptied returns an empty map, which is m unless that is nil or slow to clear.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil || len(m) > 256 {
		return map[K]V{}
	}
	clear(m)
	return m
}

// zeroed returns n zeros, in the memory of list if that has room.
// cleared empties a list for reuse. What stayed past its end would keep all of an earlier input alive.
func cleared[T any](list []T) []T {
	clear(list)
	return list[:0]
}

func zeroed[T any](list []T, n int) []T { return append(cleared(list), make([]T, n)...) }

// A vocabulary holds the positions, predicates and constraints of all patterns.
type vocabulary struct {
	positions   table[step, position]
	predicates  table[question, predicate]
	constraints table[constraintKey, constraint]
}

type constraintKey struct {
	name, args, results string
	negated             bool
	order               int
}

func (v *vocabulary) position(s step) *position {
	p, isNew := v.findPosition(s)
	if isNew {
		p.step, p.id = s, len(v.positions.all)
		if s.from != nil {
			p.depth, p.stage = s.from.depth, s.from.stage
		}
		switch {
		case s.kind == toConstraintResult:
			p.stage = s.constraint.stage + 1
		case s.kind == toEachOp: // all that can be asked of one loop's op comes before the next loop
			p.depth, p.stage = p.depth+1, max(p.stage, s.index+1)
		case s.from != nil && (s.kind == toOp || s.kind >= toPart):
			p.depth++
		}
	}
	return p
}

func (v *vocabulary) findPosition(s step) (_ *position, isNew bool) {
	for i := 0; s.from != nil && i < len(s.from.near); i++ {
		switch p := s.from.near[i]; {
		case p == nil:
			s.from.near[i] = v.positions.add()
			return s.from.near[i], true
		case p.kind == s.kind && p.index == s.index && p.step == s:
			return p, false
		}
	}
	return v.positions.get(s)
}

func (v *vocabulary) predicate(q question) *predicate {
	p, isNew := v.findPredicate(q)
	if isNew {
		p.question, p.id, p.stage = q, len(v.predicates.all), q.of.stage
		if q.other != nil {
			p.stage = max(p.stage, q.other.stage)
		} else if q.constraint != nil {
			p.stage = q.constraint.stage
		}
	}
	return p
}

func (v *vocabulary) findPredicate(q question) (_ *predicate, isNew bool) {
	if q.kind >= isEqual {
		return v.predicates.get(q)
	}
	if isNew = q.of.asked[q.kind] == nil; isNew {
		q.of.asked[q.kind] = v.predicates.add()
	}
	return q.of.asked[q.kind], isNew
}

// constraint returns what a call does to args.
func (v *vocabulary) constraint(call *rule.Call, args []*position) *constraint {
	var ids, kinds []byte
	for _, arg := range args {
		ids = binary.AppendUvarint(ids, uint64(arg.id))
	}
	for _, result := range call.Results {
		kinds = append(kinds, byte(result.Kind()))
	}
	c, isNew := v.constraints.get(constraintKey{call.Name, string(ids), string(kinds), call.Negated, call.Order})
	if isNew {
		c.call, c.args, c.stage = call, args, call.Order
		for _, arg := range args {
			c.stage = max(c.stage, arg.stage)
		}
		for i, kind := range kinds {
			c.results = append(c.results, v.position(step{kind: toConstraintResult, constraint: c, index: i, yields: pdl.Kind(kind)}))
		}
	}
	return c
}
