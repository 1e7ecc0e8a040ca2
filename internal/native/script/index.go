package script

import (
	"errors"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// Index fills in the cross-reference of a script, less the lines that Starlark cannot parse.
func (s *Set) Index(file *source.File, index *xref.Index) {
	tree := s.parseLeniently(file)
	if tree == nil {
		return
	}
	// What is not bound is for Load to report.
	_ = resolve.File(tree, func(string) bool { return true }, func(string) bool { return false })
	x := indexer{index, file, map[*syntax.Ident]*xref.Symbol{}}
	for i, stmt := range tree.Stmts {
		scope := xref.Span{File: file, Start: x.offset(syntax.Start(stmt)), End: len(file.Text())}
		if i+1 < len(tree.Stmts) {
			scope.End = x.offset(syntax.Start(tree.Stmts[i+1])) - 1
		}
		syntax.Walk(stmt, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.DefStmt:
				x.function(n)
			case *syntax.Ident:
				x.name(n, scope)
			}
			return true
		})
	}
}

// parseLeniently puts a statement that does nothing in place of each of the first few lines that are at fault.
func (s *Set) parseLeniently(file *source.File) *syntax.File {
	const attempts = 8
	lines, trial := strings.Split(file.Text(), "\n"), NewSet(s.library)
	trial.files[file.Name()] = file
	for range attempts {
		tree, err := trial.parse(source.NewFile(file.Name(), strings.Join(lines, "\n")))
		fault, ok := errors.AsType[*source.Diagnostic](err)
		if !ok {
			return tree
		}
		// An open bracket shows only on a later line.
		for i := min(fault.Pos.Line, len(lines)) - 1; i >= 0; i-- {
			code := strings.TrimLeft(lines[i], " \t")
			if code == "" || code == "0" || code == "if 0:" || code[0] == '#' {
				continue
			}
			if lines[i] = strings.TrimSuffix(lines[i], code); strings.HasSuffix(code, ":") {
				lines[i] += "if 0:"
			} else {
				lines[i] += "0"
			}
			break
		}
	}
	return nil
}

type indexer struct {
	*xref.Index
	file    *source.File
	symbols map[*syntax.Ident]*xref.Symbol // by the name that first binds each
}

// offset converts a position, whose column counts characters.
func (x indexer) offset(at syntax.Position) int {
	line, ok := x.file.Line(int(at.Line))
	if !ok {
		return len(x.file.Text())
	}
	start := source.Position{File: x.file, Line: int(at.Line), Column: 1}.Offset()
	for i := range line {
		if at.Col--; at.Col <= 0 {
			return start + i
		}
	}
	return start + len(line)
}

func (x indexer) span(n syntax.Node) xref.Span {
	start := x.offset(syntax.Start(n))
	return xref.Span{File: x.file, Start: start, End: max(start, x.offset(syntax.End(n)))}
}

// symbolOf returns what a name is bound to in the file, or nil.
func (x indexer) symbolOf(name *syntax.Ident) *xref.Symbol {
	binding, _ := name.Binding.(*resolve.Binding)
	if binding == nil || binding.First == nil {
		return nil
	}
	if first := binding.First; x.symbols[first] == nil {
		s := x.Define(xref.Symbol{Name: first.Name, At: x.span(first)})
		s.Describe = func() xref.Description {
			line, _ := x.file.Line(int(first.NamePos.Line))
			return xref.Description{Signature: source.Brief(strings.TrimSpace(line))}
		}
		if x.symbols[first] = s; binding.Scope == resolve.Global {
			s.Kind, s.Extent = xref.Constant, s.At
		}
	}
	return x.symbols[binding.First]
}

func (x indexer) name(name *syntax.Ident, scope xref.Span) {
	s := x.symbolOf(name)
	switch binding, _ := name.Binding.(*resolve.Binding); {
	case s == nil && binding != nil:
		x.Use(x.span(name), x.Foreign(xref.Native, "", name.Name))
	case s == nil:
	case binding.First != name:
		x.Use(x.span(name), s)
	case s.Kind == xref.Variable:
		s.Scope = scope
	}
}

func (x indexer) function(def *syntax.DefStmt) {
	s := x.symbolOf(def.Name)
	if s == nil || s.Kind != xref.Constant {
		return
	}
	s.Kind, s.Extent = xref.Native, x.span(def)
	head := xref.Span{File: x.file, Start: s.Extent.Start, End: min(x.offset(def.Rparen)+1, len(x.file.Text()))}
	description := xref.Description{Signature: head.Text()}
	if first, ok := def.Body[0].(*syntax.ExprStmt); ok {
		if literal, ok := first.X.(*syntax.Literal); ok {
			description.Doc, _ = literal.Value.(string)
		}
	}
	s.Describe = func() xref.Description { return description }
}
