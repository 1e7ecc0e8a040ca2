package explain

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// To run each pattern on each op would take time as their product. So the
// patterns of one root are put in a tree by the checks that they open with.
// Those that have agreed so far and ask the same question next share a fork,
// and one of them is run to answer it for all.

// Subjects are the patterns to be explained. Each is compiled when its root is
// first met, and then serves any number of explainers, on any goroutines.
type Subjects struct {
	program *vm.Program
	name    string        // of the only pattern, or ""
	rooted  []*vm.Pattern // those whose root has a name, in order
	byRoot  map[string][]*vm.Pattern

	mu       sync.Mutex
	trees    map[string]*node
	compiled map[*ir.Operation]*machines // by what was compiled
}

// NewSubjects returns the compiled patterns of a set, or only those that have a
// name if that is not "". program is the set's.
func NewSubjects(patterns *driver.Patterns, program *vm.Program, name string) *Subjects {
	s := &Subjects{
		program: program, name: name, byRoot: map[string][]*vm.Pattern{},
		trees: map[string]*node{}, compiled: map[*ir.Operation]*machines{},
	}
	for _, each := range patterns.All() {
		if p := program.Pattern(each.Index); s.explains(p) {
			if s.byRoot[p.Root] = append(s.byRoot[p.Root], p); p.Root != "" {
				s.rooted = append(s.rooted, p)
			}
		}
	}
	return s
}

func (s *Subjects) explains(p *vm.Pattern) bool {
	return p != nil && (s.name == "" || s.name == p.Name)
}

// A node holds the patterns that make the same first checks.
type node struct {
	parent *fork
	size   int             // how many patterns pass through
	forks  []*fork         // of those that have more opening checks
	ends   []*instrumented // the others
}

// A fork is a question, with a node for each answer that some pattern wants.
type fork struct {
	depth    int             // its place in the opening of each pattern
	patterns []*instrumented // the nearest to a match first
	branches map[answer]*node
	isChoice bool // among names, attributes or types
}

// An answer is the name, attribute or type that a test found, or else whether it held.
type answer struct {
	name   string
	attr   ir.Attribute
	typ    ir.Type
	failed bool
}

// treeOf returns the tree of the patterns that have a root, which op fits.
func (s *Subjects) treeOf(root string, op *ir.Operation) *node {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.trees[root] == nil {
		g := treeBuilder{root: new(node), terms: map[term]int{}, forks: map[forkKey]*fork{}}
		for _, p := range s.byRoot[root] {
			if m := s.compile(p); m != nil {
				g.add(instrument(p, m, op))
			}
		}
		for _, f := range g.forks {
			slices.SortStableFunc(f.patterns, func(a, b *instrumented) int { return cmp.Compare(a.opening[f.depth].left, b.opening[f.depth].left) })
		}
		s.trees[root] = g.root
	}
	return s.trees[root]
}

// compile compiles a pattern to be observed. That has been done before among others, so it does not fail.
func (s *Subjects) compile(p *vm.Pattern) *machines {
	if s.compiled[p.Unit()] == nil {
		if program, err := s.program.Observable(p); err == nil {
			s.compiled[p.Unit()] = &machines{program: program}
		}
	}
	return s.compiled[p.Unit()]
}

// A treeBuilder builds a tree.
type treeBuilder struct {
	root    *node
	forks   map[forkKey]*fork
	terms   map[term]int
	numbers map[*ir.Value]int // in terms, for the pattern being added
}

type forkKey struct {
	from     *node
	question term
	wanted   int
}

// A term describes an op of a matcher, or one of its results, in a way that holds across matchers.
type term struct {
	name               *ir.OpName
	properties, others ir.Attribute
	operands           string // their numbers
	result             int
	typ                ir.Type
}

func (g *treeBuilder) add(p *instrumented) {
	g.numbers = map[*ir.Value]int{}
	n := g.root
	for depth, c := range p.opening {
		key := forkKey{n, g.termOf(c.test), c.wanted}
		wanted, isChoice := wantedBy(c.test)
		if isChoice {
			key.question.properties = nil
		}
		f := g.forks[key]
		if f == nil {
			f = &fork{depth: depth, isChoice: isChoice, branches: map[answer]*node{}}
			g.forks[key], n.forks = f, append(n.forks, f)
		}
		if f.branches[wanted] == nil {
			f.branches[wanted] = &node{parent: f}
		}
		n = f.branches[wanted]
		n.size++
		f.patterns, p.path = append(f.patterns, p), append(p.path, n)
	}
	n.ends = append(n.ends, p)
}

func (g *treeBuilder) termOf(op *ir.Operation) term {
	numbers := make([]int, op.NumOperands())
	for i := range numbers {
		numbers[i] = g.numberOf(op.Operand(i))
	}
	return term{name: op.Name(), properties: op.Properties(), others: op.Discardable(), operands: fmt.Sprint(numbers)}
}

// numberOf returns the same number for values that are found in the same way. That of the root is 0.
func (g *treeBuilder) numberOf(v *ir.Value) int {
	if op := v.DefiningOp(); op != nil && g.numbers[v] == 0 {
		t := g.termOf(op)
		if t.result, t.typ = v.Index(), v.Type(); g.terms[t] == 0 {
			g.terms[t] = len(g.terms) + 1
		}
		g.numbers[v] = g.terms[t]
	}
	return g.numbers[v]
}

// wantedBy returns the answer with which a test holds, and whether like tests may want others.
func wantedBy(test *ir.Operation) (_ answer, isChoice bool) {
	switch test.Name().String() {
	case pdlinterp.CheckOperationNameOp:
		return answer{name: pdlinterp.Text(test, "name")}, true
	case pdlinterp.CheckAttributeOp:
		return answer{attr: test.Attr("constantValue")}, true
	case pdlinterp.CheckTypeOp:
		return answer{typ: ir.AttrAs[*ir.TypeAttr](test, "type").Value}, true
	}
	return answer{}, false
}

// answerOf returns the answer that a check of f got.
func (f *fork) answerOf(c check, s vm.Step) answer {
	if !f.isChoice {
		return answer{failed: s.Successor != c.wanted}
	}
	found := s.Handle(c.test.Operand(0))
	if op := found.Op(); op != nil {
		return answer{name: op.Name().String()}
	}
	return answer{attr: found.Attr(), typ: found.Type(), failed: found.IsNull()}
}

// stops reports whether some pattern of f fails with an answer.
func (f *fork) stops(a answer) bool { return len(f.branches) > 1 || f.branches[a] == nil }
