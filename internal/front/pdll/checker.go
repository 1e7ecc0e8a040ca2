package pdll

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
)

// A checker turns syntax into the tree of tree.go.
type checker struct {
	Options
	loader   *ods.Loader
	patterns []*pattern // those with no error
	errors   *source.ErrorList
	index    *indexer // may be nil

	files    []*source.File // being read, the outermost first
	start    span           // of the last of them
	read     []*source.File // all so far
	budget   int            // of tokens
	imported map[string]bool
	ops      map[string]*tablegen.Record
	base     *tablegen.Records // of baseInclude, once a hint has asked

	// PDLL lets no name hide another, so one table serves all scopes.
	names   map[string]declaration
	defined []string // the keys of names, the innermost last
	// The standard natives are the exception, so that a new one breaks no file.
	standard map[string]func() *callable

	refusals *refusals

	// What errors have left unknown.
	poisoned     map[string]bool // the names of faulty constraints and rewrites
	lacksInclude bool            // an include has failed, so only syntax can be checked

	section   sort // rewriteSort, constraintSort, or "" in the match of a pattern
	anonymous int  // counts the inline declarations that have no name
}

func newChecker(loader *ods.Loader, options Options, errors *source.ErrorList) *checker {
	return &checker{
		Options: options, loader: loader, errors: errors, budget: maxTokens,
		imported: map[string]bool{}, ops: map[string]*tablegen.Record{}, names: map[string]declaration{}, poisoned: map[string]bool{},
	}
}

// file checks the declarations of a file.
func (c *checker) file(file *source.File) {
	outer, earlier := c.start, c.read
	c.read, c.files, c.start = append(c.read, file), append(c.files, file), startOf(file)
	s := &scanner{start: c.start, text: file.Text(), budget: &c.budget, errors: c.errors}
	ok := true
	for p := range s.declarations() {
		if p.stray && !ok {
			p.err = nil // it is the rest of a declaration that ended too soon
		}
		if ok = c.declaration(p); !ok && slices.ContainsFunc(earlier, file.Same) {
			panic(abort{}) // all that it defines would be an error too
		}
	}
	c.files, c.start = c.files[:len(c.files)-1], outer
}

// declaration checks a top-level declaration, and reports whether it is sound.
func (c *checker) declaration(p parsed) (ok bool) {
	if c.Cancel.Requested() {
		fatalf(c.at(p.tokens[0]), source.Cancelled)
	}
	leave := c.enter("")
	if c.index.begin(c.start, p); c.index != nil && p.node == nil {
		c.salvage(p)
		leave()
	}
	ok = attempt(c.errors, func() {
		switch n := p.node; {
		case n == nil:
			fail(p.err)
		case n.Include != nil:
			c.include(n.Include)
		case c.lacksInclude:
		case n.Pattern != nil:
			c.patterns = append(c.patterns, c.pattern(n.Pattern))
		default:
			c.topCallable(n.Callable)
		}
	})
	if !ok {
		leave() // whatever scopes the error has left open
		c.poison(p)
	}
	return ok
}

func (c *checker) at(t lexer.Token) span { return c.start.token(t) }

// across returns the span of the tokens of a node.
func (c *checker) across(tokens []lexer.Token) span { return c.at(tokens[0]).through(tokens) }

func (c *checker) nameOf(t lexer.Token) name { return name{t.Value, c.at(t)} }
