package pdll

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// An indexer fills in a cross-reference. Its hooks do nothing if it is nil.
type indexer struct {
	*xref.Index
	symbols map[xref.Span]*xref.Symbol // by where they are named
	scope   xref.Span                  // of the locals of the current declaration
}

func newIndexer(index *xref.Index) *indexer {
	if index == nil {
		return nil
	}
	return &indexer{Index: index, symbols: map[xref.Span]*xref.Symbol{}}
}

func (s span) xref() xref.Span {
	return xref.Span{File: s.origin.File(), Start: int(s.offset), End: int(s.offset + s.length)}
}

// begin starts a top-level declaration in the file at start. It is in the outline even if it is at fault.
func (x *indexer) begin(start span, p parsed) {
	if x == nil {
		return
	}
	keyword, whole := start.token(p.tokens[0]), start.token(p.tokens[0]).through(p.tokens).xref()
	if x.scope = whole; p.node == nil {
		x.scope.End = p.next
	}
	s := xref.Symbol{Name: p.tokens[0].Value, Kind: xref.Function, At: keyword.xref(), Extent: whole}
	if s.Name == "Pattern" {
		s.Kind = xref.Pattern
	} else if !isCallableKeyword(s.Name) {
		return
	}
	if len(p.tokens) > 1 && p.tokens[1].Type == tokenIdent {
		s.Name, s.At = p.tokens[1].Value, start.token(p.tokens[1]).xref()
	}
	s.Describe = func() xref.Description {
		head, _, _ := strings.Cut(whole.Text(), "{")
		head, _, _ = strings.Cut(head, "=>")
		return xref.Description{Signature: source.Brief(strings.TrimSpace(head))}
	}
	x.symbols[s.At] = x.Define(s)
}

// standard notes the native that a line of the built-in include declares.
func (x *indexer) standard(line span, name string) {
	if x == nil {
		return
	}
	signature, doc, _ := strings.Cut(line.xref().Text(), "; // ")
	at := line.part(strings.IndexByte(signature, ' ')+1, len(name)).xref()
	x.symbols[at] = x.Define(xref.Symbol{Name: name, Kind: xref.Native, At: at, Describe: func() xref.Description {
		return xref.Description{Signature: signature, Doc: strings.TrimSpace(doc)}
	}})
}

// symbolOf returns the symbol of a declaration, which it adds if that is new.
func (x *indexer) symbolOf(d declaration) *xref.Symbol {
	at := xref.SpanOf(placeOf(d))
	s, known := x.symbols[at]
	if !known || s.Name != d.declared().text { // the defs of a loop share their place
		s = x.Define(xref.Symbol{Name: d.declared().text, At: at, Scope: xref.Span{File: at.File, Start: at.End, End: x.scope.End}})
		x.symbols[at] = s
	}
	switch d := d.(type) {
	case *variable:
		s.Op, s.Members = d.typ.opName, d.typ.memberNames()
		s.Describe = func() xref.Description { return xref.Description{Signature: d.text + ": " + d.typ.String()} }
	case *callable:
		if s.Kind = xref.Function; d.native {
			s.Kind = xref.Native
		}
		if d.record != nil {
			s.Kind, s.Scope = xref.Function, xref.Span{}
		}
		if !d.standard {
			s.Describe = d.description
		}
	}
	return s
}

func (x *indexer) define(d declaration) {
	if x != nil {
		x.symbolOf(d)
	}
}

// use notes that a token names d, which may be nil.
func (x *indexer) use(at span, d declaration) {
	if x != nil && d != nil {
		x.Use(at.xref(), x.symbolOf(d))
	}
}

// useOp notes the name between the brackets of n, which may be nil.
func (x *indexer) useOp(start span, n *opNameNode) {
	if x != nil && n.String() != "" {
		name := n.Tokens[1 : len(n.Tokens)-1]
		x.UseOp(start.token(name[0]).through(name).xref(), n.String())
	}
}

// usePart notes an attribute, a result or a region of an op, whose name may be "".
func (x *indexer) usePart(start span, t lexer.Token, op string) {
	if x != nil && op != "" && t.Type != tokenInt {
		x.Use(start.token(t).xref(), x.Foreign(xref.Part, op, strings.Trim(t.Value, `"`)))
	}
}

func (x *indexer) useFile(at span, file *source.File) {
	if x != nil {
		x.UseFile(at.xref(), file)
	}
}

// useRecords notes an include of a .td file, which another front end has read.
func (x *indexer) useRecords(at span, path string, finder source.Finder) {
	if x == nil {
		return
	}
	if name, _, ok := finder.Locate(path, at.origin.File()); ok {
		if file, err := finder.Open(name); err == nil {
			x.useFile(at, file)
		}
	} else if file, ok := ods.Prelude(path); ok {
		x.useFile(at, file)
	}
}

// memberNames returns the words that may follow a dot after an expression of type t.
func (t exprType) memberNames() (names []string) {
	for _, element := range t.elements {
		names = append(names, element.label)
	}
	if t.op != nil {
		for _, result := range t.op.Results {
			names = append(names, result.Name)
		}
	}
	if t.sort == blockSort {
		names = append(names, "args")
	}
	return names
}

func (f *callable) description() xref.Description {
	params := make([]string, len(f.params))
	for i, param := range f.params {
		params[i] = param.text + ": " + param.typ.String()
	}
	d := xref.Description{Signature: string(f.sort) + " " + f.text + "(" + strings.Join(params, ", ") + ")"}
	if f.result.sort != tupleSort || len(f.result.elements) > 0 {
		d.Signature += " -> " + f.result.String()
	}
	if f.record != nil {
		d.Doc = ods.Summary(f.record)
	}
	return d
}

// IndexStandard adds the standard natives to the cross-reference of a file that needs no include for them.
func IndexStandard(index *xref.Index) {
	c := checker{index: newIndexer(index)}
	c.declareStandard(std.Include())
}
