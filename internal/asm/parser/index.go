package parser

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An indexer fills in the cross-reference of one input.
//
// Types and attributes are cached by their text, so no hook sees each @symbol and
// #alias in them. Those are found among the tokens, once the definitions are known.
type indexer struct {
	*xref.Index
	*reader
	tokenizer // of all the input, where the reader may see only a part
	tokens    []token

	open      []*xref.Symbol         // whose scopes have not ended
	defined   map[int]*xref.Symbol   // values, by the offsets of their names
	early     map[string][]xref.Span // the uses of values that are yet to be defined
	blocks    map[*blockBinding]*xref.Symbol
	spellings map[string][]*xref.Symbol // symbols and aliases
	region    int                       // the offset of the innermost
}

func (p *reader) newIndexer(index *xref.Index) *indexer {
	x := &indexer{
		Index: index, reader: p, tokenizer: tokenizer{text: p.text}, defined: map[int]*xref.Symbol{}, early: map[string][]xref.Span{},
		blocks: map[*blockBinding]*xref.Symbol{}, spellings: map[string][]*xref.Symbol{},
	}
	for lexer := (tokenizer{text: p.text, offset: p.start}); lexer.offset < len(lexer.text); {
		from := lexer.offset
		if t := lexer.lex(); t.kind != invalid && t.kind != eof {
			x.tokens = append(x.tokens, t)
		} else {
			lexer.offset = max(lexer.offset, from) + 1
		}
	}
	return x
}

func (x *indexer) span(start, end int) xref.Span {
	return xref.Span{File: x.origin.File(), Start: start, End: end}
}

func (x *indexer) spanOf(t token) xref.Span { return x.span(int(t.start), int(t.end)) }

// since returns the tokens that have been read from first on.
func (x *indexer) since(first token) []token {
	find := func(t token) int {
		i, _ := slices.BinarySearchFunc(x.tokens, t.start, func(t token, start int32) int { return int(t.start - start) })
		return i
	}
	if tokens := x.tokens[find(first):max(find(first), find(x.tok))]; len(tokens) > 0 {
		return tokens
	}
	return []token{first}
}

// inRegion ends the scopes that read starts. After an error, they reach to the end of the input.
func (x *indexer) inRegion(read func()) {
	outer, count := x.region, len(x.open)
	x.region = int(x.tok.start)
	read()
	for _, s := range x.open[count:] {
		s.Scope.End = int(x.tok.start)
	}
	x.region, x.open = outer, x.open[:count]
}

// add defines a symbol that is visible from an offset to the end of the current region.
func (x *indexer) add(s xref.Symbol, from int, signature func() string) *xref.Symbol {
	s.Scope = x.span(from, len(x.text))
	s.Describe = func() xref.Description { return xref.Description{Signature: signature()} }
	x.open = append(x.open, x.Define(s))
	return x.open[len(x.open)-1]
}

func (x *indexer) defineValues(name string, b binding) {
	from, first := int(b.at), b.first
	if op := first.DefiningOp(); op != nil {
		from = x.Ops[op].End
	}
	s := x.add(xref.Symbol{Name: name, At: x.span(int(b.at), int(b.at)+len(name))}, from, func() string {
		types := make([]string, b.count)
		for i := range types {
			types[i] = b.value(i).Type().String()
		}
		if op := first.DefiningOp(); op != nil {
			return name + " = " + op.Name().String() + " : " + strings.Join(types, ", ")
		}
		return name + ": " + types[0]
	})
	x.defined[int(b.at)] = s
	for _, at := range x.early[name] {
		x.Use(at, s)
	}
	delete(x.early, name)
}

func (x *indexer) useValue(ref ir.OperandRef) {
	start := asm.Offset(ref.Loc)
	if !strings.HasPrefix(x.text[min(start, len(x.text)):], ref.Name) {
		return // custom syntax has made it up
	}
	if at, b := x.span(start, start+len(ref.Name)), x.values.lookup(ref.Name); b.first != nil {
		x.Use(at, x.defined[int(b.at)])
	} else {
		x.early[ref.Name] = append(x.early[ref.Name], at)
	}
}

func (x *indexer) useBlock(t token, b *blockBinding) {
	if name := x.spelling(t); x.blocks[b] == nil {
		x.blocks[b] = x.add(xref.Symbol{Name: name}, x.region, func() string {
			var types []string
			for _, arg := range b.block.Args() {
				types = append(types, arg.Type().String())
			}
			return name + "(" + strings.Join(types, ", ") + ")"
		})
	}
	x.Use(x.spanOf(t), x.blocks[b])
}

// defineBlock makes the use that was just noted the definition.
func (x *indexer) defineBlock(b *blockBinding) {
	last := len(x.Uses) - 1
	x.blocks[b].At, x.Uses = x.Uses[last].At, x.Uses[:last]
}

func (x *indexer) defineAlias(name token, value ir.Entity) {
	tokens, text := x.since(name), x.spelling(name)
	s := xref.Symbol{Name: text, Kind: xref.Constant, At: x.spanOf(name), Extent: x.span(int(name.start), int(tokens[len(tokens)-1].end))}
	x.spellings[text] = append(x.spellings[text], x.add(s, x.start, func() string { return text + " = " + source.Brief(value.String()) }))
}

func (x *indexer) useOp(name token, op *ir.OpName) {
	if x.options.Cancel.Requested() {
		x.failf(name, source.Cancelled)
	}
	x.UseOp(x.spanOf(name), op.String())
}

// operation notes an op that has been read from first on.
func (x *indexer) operation(op *ir.Operation, first token) {
	tokens := x.since(first)
	whole := x.span(int(first.start), int(tokens[len(tokens)-1].end))
	name := max(0, slices.IndexFunc(tokens, func(t token) bool { return t.kind == word || t.kind == quoted }))
	x.Ops[op] = x.span(int(tokens[name].start), whole.End)
	// find returns the token that spells some text, or else the op's name.
	find := func(text string) (_ token, ok bool) {
		i := slices.IndexFunc(tokens[name+1:], func(t token) bool {
			return t.kind == symbolName && symbolValue(x.spelling(t)) == text || t.kind == quoted && unquote(x.spelling(t)) == text
		})
		return tokens[name+1+i], i >= 0
	}

	if symbol, isNamed := op.SymbolName(); isNamed || op.Is(pdl.PatternOp) {
		at, _ := find(symbol)
		s := xref.Symbol{Name: "@" + symbol, Kind: xref.Global, At: x.spanOf(at), Extent: whole}
		if op.Is(pdl.PatternOp) {
			s.Kind = xref.Pattern
		}
		if !isNamed {
			s.Name = op.Name().String()
		}
		x.spellings[s.Name] = append(x.spellings[s.Name], x.add(s, x.region, func() string {
			head, _, _ := strings.Cut(whole.Text(), "\n")
			return source.Brief(strings.TrimRight(head, " \t{"))
		}))
	}
	if kind, attr := quotedName(op); attr != nil {
		if at, ok := find(attr.Value); ok && kind == xref.Op {
			x.UseOp(x.spanOf(at), attr.Value)
		} else if ok {
			x.Use(x.spanOf(at), x.Foreign(kind, "", attr.Value))
		}
	}
}

// quotedName returns the name of the op or native that a step of a pattern is about, or nil.
func quotedName(op *ir.Operation) (xref.Kind, *ir.StringAttr) {
	switch op.Name().String() {
	case pdl.OperationOp:
		return xref.Op, ir.AttrAs[*ir.StringAttr](op, "opName")
	case pdlinterp.CreateOperationOp, pdlinterp.CheckOperationNameOp:
		return xref.Op, ir.AttrAs[*ir.StringAttr](op, "name")
	case pdl.ApplyNativeConstraintOp, pdl.ApplyNativeRewriteOp, pdl.RewriteOp, pdlinterp.ApplyConstraintOp, pdlinterp.ApplyRewriteOp:
		return xref.Native, ir.AttrAs[*ir.StringAttr](op, "name")
	}
	return 0, nil
}

// finish notes the uses of symbols and aliases.
func (x *indexer) finish() {
	var outer *xref.Symbol // the @a of @a::@b
	for i, t := range x.tokens {
		name, from := x.spelling(t), int(t.start)
		switch t.kind {
		case symbolName:
			if name = "@" + symbolValue(name); i > 2 && x.tokens[i-1].kind == ':' && x.tokens[i-2].kind == ':' && outer != nil {
				from = outer.Extent.End - 1
			}
		case hashName, bangName:
		default:
			continue
		}
		outer = nil
		for _, s := range x.spellings[name] {
			if s.Scope.Touches(from) && (outer == nil || s.Scope.Start > outer.Scope.Start) {
				outer = s
			}
		}
		if outer != nil && outer.At != x.spanOf(t) {
			x.Use(x.spanOf(t), outer)
		}
	}
}
