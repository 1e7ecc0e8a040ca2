// Package parser reads MLIR text into IR.
//
// Ops, types and attributes are read by recursive descent, and looked up by their
// text where that comes again (cache.go). Locations and affine expressions are
// declared as participle grammars (grammar.go), whose trees are cached by shape
// (phrase.go). The custom syntax of each op drives the reader itself (custom.go).
package parser

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxDepth is how deeply regions, types and attributes may nest.
const maxDepth = asm.MaxDepth

// Options change what a Parser accepts.
type Options struct {
	// AllowUnregistered admits the ops, types and attributes of unknown dialects.
	AllowUnregistered bool
	// NoImplicitModule asks for exactly one top-level op, and wraps it in no module.
	NoImplicitModule bool
	// Patterns says that the text holds patterns, where the older spelling
	// "func @name" means pdl_interp.func. So it does in any module @patterns.
	Patterns bool
	// Threads reads long blocks on all cores. The result is the same.
	Threads bool
	// Lint, if not nil, hears of text that MLIR 22 gets wrong. It turns Threads off.
	Lint func(*ir.Diagnostic)
	// Index, if not nil, is filled in when its root is read. That turns Threads off, and is ended by Cancel.
	Index  *xref.Index
	Cancel source.Cancel
}

// A Parser reads text into one context. Its caches outlive each input, so it
// pays to keep it. It belongs to one goroutine at a time.
type Parser struct {
	ctx     *ir.Context
	options Options
	formats format.Cache
	opNames map[string]opSpelling

	types        cache[ir.Type]
	attrs        cache[ir.Attribute]
	dictionaries cache[*ir.DictionaryAttr]

	locations production[locSyntax, ir.LocationAttr]
	affines   production[affineSyntax, ir.Attribute]
	sums      production[sumSyntax, *ir.AffineExpr]

	// cachesSpellings says that a value cached by its text holds an ir.TextAttr,
	// whose spelling each input must note for itself.
	cachesSpellings bool

	// What one input after another uses.
	values   valueNames
	frames   []*frame // one for each op being read, and spare ones
	stack    []token  // of the phrases being read
	shape    []byte
	gathered map[int32]ir.Attribute // the metadata among those tokens, by their offsets
}

// memory holds the IR of one input.
type memory struct {
	builder *ir.Rewriter
	blocks  slab.Slab[ir.Block]
	regions slab.Slab[ir.Region]
}

func newMemory(ctx *ir.Context) *memory { return &memory{builder: ir.NewRewriter(ctx)} }

// New returns a parser for a context, which must know the builtin dialect.
func New(ctx *ir.Context, options Options) *Parser {
	p := &Parser{ctx: ctx, options: options, opNames: map[string]opSpelling{}, values: newValueNames()}
	p.locations.grammar, p.affines.grammar, p.sums.grammar = locGrammar, affineGrammar, sumGrammar
	return p
}

// Parse reads a whole file, and returns its one module or a new module that holds
// its ops. It does not verify them. An error is an [*ir.Diagnostic], or several joined.
func (p *Parser) Parse(name, text string) (*ir.Operation, error) {
	file := source.NewFile(name, text)
	op, _, err := p.ParseRange(file, 0, len(file.Text()))
	return op, err
}

// ParseRange is like Parse for the bytes of a file from start up to end. It also
// returns their appendix, for the printer.
func (p *Parser) ParseRange(file *source.File, start, end int) (op *ir.Operation, appendix asm.Appendix, err error) {
	err = p.run(file, start, end, func(r *reader) { op, appendix = r.topLevel(file.Name(), start), r.appendix })
	return op, appendix, err
}

// Type reads text that is one type.
func (p *Parser) Type(text string) (t ir.Type, err error) {
	err = p.whole(text, func(r *reader) { t = r.Type() })
	return t, err
}

// Attribute reads text that is one attribute.
func (p *Parser) Attribute(text string) (a ir.Attribute, err error) {
	err = p.whole(text, func(r *reader) { a = r.Attribute(nil) })
	return a, err
}

func (p *Parser) whole(text string, read func(*reader)) error {
	file := source.NewFile("<string>", text)
	return p.run(file, 0, len(file.Text()), func(r *reader) {
		if read(r); r.tok.kind != eof {
			r.failf(r.tok, "found trailing characters: '%s'", r.text[r.tok.start:])
		}
	})
}

// A reader is the state of a Parser on one input.
type reader struct {
	*Parser
	tokenizer
	tok    token // the next one
	start  int   // of the input, in the file
	origin *asm.Origin
	*memory
	depth int
	index *indexer // may be nil

	threads   bool       // it may have helpers
	piece     *piece     // nil unless it is a helper
	setbacks  int        // how often helpers were not worth it; each doubles the wait for the next
	hexHelper *hexHelper // nil until weights are met

	afterMnemonic int // where KeptText finds the body of an entity that has a name, or 0

	subject subject
	file
	scope
	nested int // how many of the frames are in use
}

// A bailout is the panic that carries a diagnostic out of a parse.
type bailout struct{ err error }

func (p *Parser) run(file *source.File, start, end int, read func(*reader)) error {
	r := &reader{
		Parser: p, tokenizer: tokenizer{text: file.Text()[:end]},
		start: start, origin: asm.OriginOf(file), memory: newMemory(p.ctx), threads: p.options.Threads && p.options.Lint == nil,
	}
	if r.input = r.text; p.cachesSpellings {
		p.types, p.attrs, p.dictionaries, p.cachesSpellings = nil, nil, nil, false
	}
	if index := p.options.Index.For(file); index != nil {
		r.index, r.threads = r.newIndexer(index), false
		defer r.index.finish()
	}
	defer p.values.truncate(0)
	r.seek(start)
	return r.attempt(func() { read(r) })
}

// attempt returns the error with which read fails.
func (p *reader) attempt(read func()) (err error) {
	defer func() {
		p.stack, p.gathered = p.stack[:0], nil
		switch failure := recover().(type) {
		case nil:
		case bailout:
			err = failure.err
		default:
			panic(failure)
		}
	}()
	read()
	return nil
}

func (p *reader) next() { p.tok = p.lex() }

func (p *reader) seek(offset int) {
	p.offset = offset
	p.next()
}

func (p *reader) accept(k kind) bool {
	if p.tok.kind != k {
		return false
	}
	p.next()
	return true
}

// expect consumes and returns a token of a kind, or fails with a message.
func (p *reader) expect(k kind, message string) token {
	t := p.tok
	if !p.accept(k) {
		p.unexpected("%s", message)
	}
	return t
}

// open consumes a bracket within which things may nest, and close its match.
func (p *reader) open(k kind, message string) { p.descend(p.expect(k, message)) }

func (p *reader) close(k kind, message string) {
	p.expect(k, message)
	p.depth--
}

// descend counts one more level of nesting, which starts at t.
func (p *reader) descend(t token) {
	if p.depth++; p.depth > maxDepth {
		p.tooDeep(t)
	}
}

// elsewhere reads from another offset, and then comes back.
func (p *reader) elsewhere(offset int, read func()) {
	tok, resume, consumed, problem := p.tok, p.offset, p.consumed, p.problem
	p.seek(offset)
	read()
	p.tok, p.offset, p.consumed, p.problem = tok, resume, consumed, problem
}

func (p *reader) at(t token) ir.Location {
	if t.kind == eof { // the end of a file is shown on its last line
		return p.origin.At(max(p.start, int(t.start)-1))
	}
	return p.origin.At(int(t.start))
}

// fail abandons the parse. A token that the lexer rejected is the first error.
func (p *reader) fail(err error) {
	if p.tok.kind == invalid {
		err = p.at(p.tok).Errorf("%s", p.problem)
	}
	panic(bailout{err})
}

func (p *reader) failf(t token, format string, args ...any) { p.fail(p.at(t).Errorf(format, args...)) }

// unexpected fails because something should have come before the next token. As
// in MLIR, the error is placed where it should have been: after the token before.
func (p *reader) unexpected(format string, args ...any) {
	end := int(p.tok.start)
	if p.tok.kind == eof {
		end = max(p.start, end-1)
	}
	for before := p.text[p.start:end]; ; {
		if before = strings.TrimRight(before, " \t"); before == "" {
			break
		}
		trimmed, endsLine := strings.CutSuffix(before, "\n")
		if !endsLine {
			end = p.start + len(before)
			break
		}
		line := strings.LastIndexByte(trimmed, '\n') + 1
		code, _, _ := strings.Cut(trimmed[line:], "//")
		before = trimmed[:line+len(code)]
	}
	p.fail(p.origin.At(end).Errorf(format, args...))
}

// miscompiles warns that MLIR gets the text at t wrong, each time that the text is read.
func (p *reader) miscompiles(t token, format string, args ...any) {
	p.Miscompiles(p.at(t), format, args...)
}

// Miscompiles implements format.Linter.
func (p *reader) Miscompiles(at ir.Location, format string, args ...any) {
	if p.options.Lint != nil {
		p.fileFacts++
		p.options.Lint(source.MLIRMiscompiles.Warningf(at.Position(), "MLIR 22 miscompiles this: "+format, args...))
	}
}

func (p *reader) tooDeep(t token) {
	p.failf(t, "the nesting here is deeper than the limit of %d levels", maxDepth)
}

// topLevel reads a whole input: ops, aliases and resources.
func (p *reader) topLevel(name string, start int) *ir.Operation {
	loc := p.origin.At(start)
	if start == 0 {
		loc = p.ctx.FileLoc(ir.FileRange{Name: name}).Location()
	}
	module := builtin.NewModule(p.builder, "", loc)
	body := builtin.Body(module)
	p.scope = scope{defaultDialect: "builtin", inPatterns: p.options.Patterns}
	p.inRegion(func() {
		for s := (series{block: body, start: p.tok.start}); p.tok.kind != eof; {
			switch p.tok.kind {
			case hashName, bangName:
				p.aliasDefinition()
			case metadataOpen:
				p.metadata()
			default:
				p.continueSeries(&s)
			}
		}
		p.checkValuesDefined()
		p.resolveLocations()
	})
	return p.root(module)
}

// root returns the op that an input stands for, given a new module that holds all its ops.
func (p *reader) root(module *ir.Operation) *ir.Operation {
	if p.options.Patterns && len(p.appendix.Blobs) > 0 {
		p.checkBareKeys(module)
	}

	body := builtin.Body(module)
	only := body.First()
	switch single := only != nil && only == body.Last(); {
	case single && (p.options.NoImplicitModule || only.Is(builtin.Module)):
		p.builder.Move(only, ir.InsertPoint{})
		return only
	case p.options.NoImplicitModule:
		count := 0
		for range body.Ops() {
			count++
		}
		p.fail(module.Location().Errorf("source must contain a single top-level operation, found: %d", count))
	}
	return module
}
