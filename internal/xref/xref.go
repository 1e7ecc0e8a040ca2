// Package xref is the cross-reference of a file: what it defines, and what each name in it means.
//
// A front end fills an [Index] in as it reads, as go/types fills in an Info, and so it holds
// all that came before an error. Only the language server asks for one.
package xref

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Span is the bytes of a file from Start up to End. The zero Span is nowhere.
type Span struct {
	File       *source.File
	Start, End int
}

// SpanOf returns the text at a position, or nowhere if that is not at hand.
func SpanOf(p source.Position) Span {
	if p.File == nil {
		return Span{}
	}
	if _, ok := p.File.Line(p.Line); !ok {
		return Span{}
	}
	size := len(p.File.Text())
	start := min(max(p.Offset(), 0), size)
	return Span{p.File, start, min(start+p.Length, size)}
}

// Touches reports whether a cursor at offset is in s or at its end.
func (s Span) Touches(offset int) bool { return s.File != nil && s.Start <= offset && offset <= s.End }

// Text returns the text of s.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text()[s.Start:s.End]
}

// A Kind is a class of symbols.
type Kind uint8

// The kinds.
const (
	Variable Kind = iota // also a parameter, an SSA value, a label, and a $name of a DAG
	Pattern              // in any language
	Function             // a Constraint or Rewrite that is written in PDLL
	Native               // one that is not, or a function of a script, which may supply one
	Class                // of TableGen, or a multiclass
	Constant             // a def, a global variable, or an alias in IR
	Field                // of a record
	Op                   // by its own name, as in "arith.addi", or by that of its record
	Part                 // an operand, attribute, result or region of an op
	Global               // a symbol of IR, as in @main
	File                 // what an include names
)

// A Symbol is what a name stands for.
type Symbol struct {
	Name string
	Kind Kind
	// At is the name where it is defined. It is nowhere for what other files may define, such as an op.
	At Span
	// Extent is the whole definition of what belongs in an outline, and otherwise nowhere.
	Extent Span
	// Scope is where it can be named. It is nowhere if that is everywhere.
	Scope Span
	// Op names the op that a record defines, a variable holds or a part belongs to. It may be "".
	Op string
	// Members are the names that may follow it and a dot, besides those of its Op.
	Members []string
	// Describe, which may be nil, is put off because few symbols are ever looked at.
	Describe func() Description
}

// A Description is what a reader is told of a symbol.
type Description struct {
	Signature string // in the language of the file
	Doc       string // Markdown
}

// A Use is a place where a symbol is named, other than its definition.
type Use struct {
	At     Span
	Symbol *Symbol
}

// An Index is the cross-reference of one file and its includes. It belongs to one goroutine.
type Index struct {
	Root    string // the name of the file
	Symbols []*Symbol
	Uses    []Use
	Ops     map[*ir.Operation]Span // from the name of each op that was parsed, to its end

	foreign map[foreignKey]*Symbol
}

type foreignKey struct {
	kind     Kind
	op, name string
}

// New returns an empty index for the file of a name.
func New(root string) *Index {
	return &Index{Root: root, Ops: map[*ir.Operation]Span{}, foreign: map[foreignKey]*Symbol{}}
}

// For returns x if it is the index of file, and otherwise nil. x may be nil.
func (x *Index) For(file *source.File) *Index {
	if x == nil || file.Name() != x.Root {
		return nil
	}
	return x
}

// Define adds a symbol.
func (x *Index) Define(s Symbol) *Symbol {
	x.Symbols = append(x.Symbols, &s)
	return &s
}

// Use notes that a symbol, which may be nil, is named somewhere.
func (x *Index) Use(at Span, s *Symbol) {
	if s != nil {
		x.Uses = append(x.Uses, Use{at, s})
	}
}

// Foreign returns an op, a part of op, or a native, of which the file has only the name.
func (x *Index) Foreign(kind Kind, op, name string) *Symbol {
	key := foreignKey{kind, op, name}
	if x.foreign[key] == nil {
		x.foreign[key] = &Symbol{Name: name, Kind: kind, Op: op}
	}
	return x.foreign[key]
}

// UseOp notes that an op is named somewhere.
func (x *Index) UseOp(at Span, name string) { x.Use(at, x.Foreign(Op, name, name)) }

// UseFile notes an include.
func (x *Index) UseFile(at Span, file *source.File) {
	x.Use(at, &Symbol{Name: file.Name(), Kind: File, At: Span{File: file}})
}

// At returns the name at an offset of the root, and what it stands for. Of two that touch there, it is the later.
func (x *Index) At(offset int) (found Use, ok bool) {
	consider := func(u Use) {
		if u.At.Touches(offset) && u.At.File.Name() == x.Root && (!ok || u.At.Start > found.At.Start) {
			found, ok = u, true
		}
	}
	for _, s := range x.Symbols {
		consider(Use{s.At, s})
	}
	for _, u := range x.Uses {
		consider(u)
	}
	return found, ok
}

// Visible returns the symbols that can be named at an offset of the root.
func (x *Index) Visible(offset int) (visible []*Symbol) {
	for _, s := range x.Symbols {
		if s.Scope.File == nil || s.Scope.Touches(offset) && s.Scope.File.Name() == x.Root {
			visible = append(visible, s)
		}
	}
	return visible
}
