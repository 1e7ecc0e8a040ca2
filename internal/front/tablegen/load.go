// Package tablegen evaluates TableGen files to the records that llvm-tblgen
// gives.
//
// Text passes through these stages, one phrase at a time:
//
//	lexer.go, preprocess.go    tokens, #ifdef and include
//	grammar.go, phrase.go      the syntax of a statement's head or a body's item
//	statement.go, class.go     statements, classes and defs
//	scope.go, check.go         local names; assert and dump
//	template.go, field.go      template arguments; fields and let
//	expand.go                  foreach, if, multiclass and defm
//	expression.go, operator.go values, with their types checked
//	range.go, opcode.go        slices and ranges; the table of operators
//	resolve.go, fold*.go       substitution of variables, and evaluation
//	instance.go                the anonymous defs that Class<args> stands for
//	error.go, recover.go       places, and the errors after which a load goes on
//	limits.go, hint.go         the budget of a load; the ends of messages about unknown names
//	index.go                   the cross-reference, for an editor
//
// value.go, types.go, record.go and records.go have the data, and print.go and
// json.go write it out.
//
// As in llvm-tblgen, a value is evaluated as far as it can be when it is read,
// and again whenever one of its variables is replaced. That decides when a
// class such as Foo<1> is instantiated, and so how anonymous records are
// numbered.
package tablegen

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// Options says how to load files.
type Options struct {
	// Finder finds and reads the includes.
	source.Finder
	// Macros are defined for #ifdef.
	Macros []string
	// Builtin, if not nil, supplies the includes that no folder has. It is
	// asked first for the includes of its own files. A path that has once
	// been found keeps its meaning.
	Builtin func(path string) (*source.File, bool)
	// Adviser adds to the errors about what is not found.
	Adviser Adviser
	// Dump, if not nil, receives the note of each dump statement.
	Dump func(*source.Diagnostic)
	// Remember names the classes that [Record.Argument] and [Record.Overrides] may ask about.
	Remember []string
	// Independent names a class whose defs nothing refers to, as rules are. If it is not "",
	// a load goes on without any def that has an error and is in no loop or multiclass.
	Independent string
	// Shapes, if not zero, lets loaders on one goroutine share their parsing.
	Shapes Shapes
	// Index, if not nil, is filled in when [Load] is given its root.
	Index *xref.Index
	// Cancel ends a load with an error.
	Cancel source.Cancel
}

// Load evaluates one file. If it can go on after each error, as it can after a failed
// assert, it returns the records as well as the errors.
func Load(file *source.File, options Options) (*Records, error) {
	l := NewLoader(options)
	l.startIndex(options.Index.For(file))
	err := l.Load(file)
	l.index.finish()
	if l.stopped {
		return nil, err
	}
	return l.Records(), err
}

// A Loader evaluates several files to one set of records, as if one file
// included them all. Each load returns all errors so far, for [source.Diagnostics].
type Loader struct {
	options Options
	records *Records
	errors  source.ErrorList
	stopped bool // by an error
	budget

	poisoned map[string]*source.Diagnostic // the errors of defs that were left out, by their names
	index    *indexer                      // may be nil

	in     *scanner
	phrase []token                // the tokens that the current syntax tree refers to
	shapes map[string]*phraseNode // syntax trees by the shape of their tokens
	shape  []byte

	globals      map[string]Value // defsets, and defvars outside any block
	aliases      map[string]*valueType
	multiclasses map[string]*multiclass
	instances    map[uint64][]instance
	hasher       hasher
	anonymous    int // the number of the next anonymous record

	// What encloses the current phrase.
	scope      *scope
	record     *Record
	multiclass *multiclass
	loops      []*loop
	lets       []assignment
	defsets    []*defset
}

// NewLoader returns a loader that has no records yet.
func NewLoader(options Options) *Loader {
	l := &Loader{
		options:      options,
		records:      &Records{defs: map[string]*Record{}, classes: map[string]*Record{}},
		globals:      map[string]Value{},
		aliases:      map[string]*valueType{},
		multiclasses: map[string]*multiclass{},
		instances:    map[uint64][]instance{},
	}
	if l.shapes = options.Shapes.trees; l.shapes == nil {
		l.shapes = map[string]*phraseNode{}
	}
	l.cancel, l.in = options.Cancel, newScanner(options, &l.budget)
	return l
}

// Records returns the loader's records, to which later loads add.
func (l *Loader) Records() *Records { return l.records }

// Load evaluates file.
func (l *Loader) Load(file *source.File) error {
	return l.run(func() *source.File { return file })
}

// Include evaluates the file that `include "path"` would name if it stood at
// from, which may be the zero Position.
func (l *Loader) Include(path string, from source.Position) error {
	return l.run(func() *source.File {
		file, err := l.in.find(path, from.File)
		if err != nil {
			panic(failure{includeError(from, err)})
		}
		return file
	})
}

func (l *Loader) run(open func() *source.File) (err error) {
	if l.stopped {
		return l.errors.Err()
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			l.stop(r.Diagnostic)
		case abort:
			l.stop(r.Diagnostic)
		default:
			panic(r)
		}
		err = l.errors.Err()
	}()
	l.in.start(open())
	for l.in.token.kind != tokenEOF {
		l.statement()
	}
	return nil
}
