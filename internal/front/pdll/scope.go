package pdll

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A checker turns syntax into the tree of tree.go.
type checker struct {
	Options
	loader   *ods.Loader
	patterns []*pattern

	files    []*source.File // being read, the outermost first
	start    *asm.Origin    // of the last of them
	budget   int            // of tokens
	imported map[string]bool
	ops      map[string]*tablegen.Record

	// PDLL lets no name hide another, so one table serves all scopes.
	names   map[string]declaration
	defined []string // the keys of names, the innermost last
	// The standard natives are the exception, so that a new one breaks no file.
	standard map[string]func() *callable

	section   sort // rewriteSort, constraintSort, or "" in the match of a pattern
	anonymous int  // counts the inline declarations that have no name
}

func newChecker(loader *ods.Loader, options Options) *checker {
	return &checker{
		Options: options, loader: loader, budget: maxTokens,
		imported: map[string]bool{}, ops: map[string]*tablegen.Record{}, names: map[string]declaration{},
	}
}

func (c *checker) at(pos lexer.Position) ir.Location { return c.start.At(pos.Offset) }

func (c *checker) nameOf(t lexer.Token) name { return name{t.Value, c.at(t.Pos)} }

// enter opens a scope in a section, and returns the function that closes it.
func (c *checker) enter(section sort) (leave func()) {
	outer, count := c.section, len(c.defined)
	c.section = section
	return func() {
		for _, text := range c.defined[count:] {
			delete(c.names, text)
		}
		c.section, c.defined = outer, c.defined[:count]
	}
}

func (c *checker) define(d declaration) {
	n := d.declared()
	if n.text == "" || n.text == "_" {
		return
	}
	if previous := c.names[n.text]; previous != nil {
		fail(n.at.Errorf("`%s` has already been defined", n.text).Notef(placeOf(previous), "see previous definition here"))
	}
	c.names[n.text], c.defined = d, append(c.defined, n.text)
}

// lookup returns what a name stands for, or nil.
func (c *checker) lookup(text string) declaration {
	if standard := c.standard[text]; standard != nil && c.names[text] == nil {
		return standard()
	}
	return c.names[text]
}

func placeOf(d declaration) source.Position {
	if f, ok := d.(*callable); ok && f.record != nil {
		return f.record.Position()
	}
	return d.declared().at.Position()
}
