package parser

import (
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/funcs"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A frame holds an op while it is read. Frames are reused, with their slices.
type frame struct {
	state    ir.OpState
	results  []resultName
	operands []ir.OperandRef
	custom   bool
}

type resultName struct {
	name  token
	count int
}

// An opSpelling is what the text of a name stood for when it was last read.
type opSpelling struct {
	name           *ir.OpName
	defaultDialect string // which matters only to a word with no dot
	anywhere       bool
}

// operation reads an op, and adds it to the end of b.
func (p *reader) operation(b *ir.Block) {
	if p.nested == len(p.frames) {
		p.frames = append(p.frames, new(frame))
	}
	f := p.frames[p.nested]
	p.nested++
	first := p.tok
	p.head(f)
	if f.custom {
		p.customBody(f)
	} else {
		p.genericBody(f)
	}
	p.nested--

	var later token
	if p.tok.kind == word && p.Peek() == "loc" {
		f.state.Loc, later = p.trailingLocation()
	}
	p.builder.Point = ir.AtEnd(b)
	op := p.builder.Create(&f.state)
	if later != (token{}) {
		p.deferred = append(p.deferred, deferredLocation{later, op})
	}
	if p.index != nil {
		p.index.operation(op, first)
	}
	p.nameResults(op, f, first)
}

func (f *frame) numResults() int {
	n := 0
	for _, r := range f.results {
		n += r.count
	}
	return n
}

func (p *reader) nameResults(op *ir.Operation, f *frame, first token) {
	switch named := f.numResults(); {
	case named == 0:
	case op.NumResults() == 0:
		p.failf(first, "cannot name an operation with no results")
	case op.NumResults() != named:
		p.failf(first, "operation defines %d results but was provided %d to bind", op.NumResults(), named)
	}
	next := 0
	for _, r := range f.results {
		p.define(p.spelling(r.name), p.at(r.name), op.Result(next), r.count)
		next += r.count
	}
}

// head reads the names of an op's results, and its own name.
func (p *reader) head(f *frame) {
	f.state.Reset()
	f.results, f.operands = f.results[:0], f.operands[:0]
	if p.tok.kind == valueName {
		for more := true; more; more = p.accept(',') {
			f.results = append(f.results, p.resultName())
		}
		p.expect('=', "expected '=' after SSA name")
	}
	name := p.tok
	if f.custom = p.accept(word); !f.custom {
		p.expect(quoted, "expected operation name in quotes")
	}
	if f.state.Name, f.state.Loc = p.opName(name), p.at(name); p.index != nil {
		p.index.useOp(name, f.state.Name)
	}
}

// resultName reads %name or %name:count.
func (p *reader) resultName() resultName {
	name := p.expect(valueName, "expected valid ssa identifier")
	if !p.accept(':') {
		return resultName{name, 1}
	}
	t := p.expect(integer, "expected integer number of results")
	count, ok := parseUint(p.spelling(t))
	if !ok || count < 1 || count > source.MaxSize {
		p.failf(t, "expected named operation to have at least 1 result")
	}
	return resultName{name, int(count)}
}

func (p *reader) operandRef(t token) ir.OperandRef {
	return ir.OperandRef{Name: p.spelling(t), Loc: p.origin.At(int(t.start))}
}

func (p *reader) resultNumber(t token) int {
	n, err := strconv.ParseUint(p.spelling(t)[1:], 10, 31)
	if err != nil {
		p.failf(t, "invalid SSA value result number")
	}
	return int(n)
}

// opName returns the op that a string or a word names.
func (p *reader) opName(t token) *ir.OpName {
	text := p.spelling(t)
	if text == "func" { // the older spelling
		if text = funcs.Func; p.inPatterns {
			text = pdlinterp.FuncOp
		}
	}
	known := p.opNames[text]
	if known.name != nil && (known.anywhere || known.defaultDialect == p.defaultDialect) {
		return known.name
	}
	known = opSpelling{defaultDialect: p.defaultDialect, anywhere: t.kind != word || strings.Contains(text, ".")}
	if t.kind == word {
		known.name = p.customName(t, text)
	} else {
		known.name = p.genericName(t)
	}
	p.opNames[text] = known
	return known.name
}

func (p *reader) genericName(t token) *ir.OpName {
	text := unquote(p.spelling(t))
	switch {
	case text == "":
		p.failf(t, "empty operation name is invalid")
	case strings.Contains(text, "\x00"):
		p.failf(t, "null character not allowed in operation name")
	}
	name := p.ctx.OpName(text)
	if name.Dialect() == nil && !p.options.AllowUnregistered {
		p.fail(p.origin.At(int(t.end)).Errorf("operation being parsed with an unregistered dialect. " + useAllowUnregistered))
	}
	if d := name.Dialect(); d != nil && d.Partial && !d.AllowUnknownOps && !p.options.AllowUnregistered && name.Def() == nil && text != d.Name {
		p.fail(p.at(t).Errorf("%s", verify.UnknownOp(name)))
	}
	return name
}

const useAllowUnregistered = "If this is intended, please use -allow-unregistered-dialect with the MLIR tool used"

func (p *reader) customName(t token, text string) *ir.OpName {
	if _, _, isType := integerTypeName(text); isType {
		p.tok = t
		p.unexpected("expected operation name in quotes")
	}
	name, tried := p.ctx.OpName(text), ""
	if name.Def() == nil && !strings.Contains(text, ".") {
		name = p.ctx.OpName(p.defaultDialect + "." + text)
		tried = " (tried '" + name.String() + "' as well)"
	}
	at := p.at(t)
	switch def, dialect := name.Def(), name.Dialect(); {
	case def != nil && format.HasSyntax(def):
	case def != nil && def.MissingSyntax != "":
		p.fail(at.Errorf("custom op '%s' can be read only in generic form: %s", name, def.MissingSyntax))
	case def != nil:
		p.fail(at.Errorf("custom op '%s' has no custom assembly form; write it in generic form", name))
	case dialect != nil:
		p.fail(at.Errorf("custom op '%s' is unknown%s%s", text, tried, source.Suggest(name.String(), func(yield func(string) bool) {
			for _, def := range dialect.Ops {
				if !yield(def.Name) {
					return
				}
			}
		})))
	case tried != "":
		p.fail(at.Errorf("Dialect `' not found for custom op '%s'%s", text, tried))
	default:
		p.fail(at.Errorf("Dialect `%s' not found for custom op '%s'", name.Namespace(), text).Notef(at.Position(),
			"the dialect is not built in; load it with --dialect FILE.td or --project DIR, or if it is one of MLIR's, give MLIR's include folder with -I; "+
				"or give its ops in generic form (mlir-opt --mlir-print-op-generic) with --allow-unregistered-dialect"))
	}
	return name
}

// genericBody reads what follows the name: (operands) [successors] <{properties}> ({regions}) {attributes} : type.
func (p *reader) genericBody(f *frame) {
	s := &f.state
	p.expect('(', "expected '(' to start operand list")
	for more := p.tok.kind == valueName; more; more = p.accept(',') {
		f.operands = append(f.operands, p.Operand())
	}
	if p.expect(')', "expected ')' to end operand list"); p.tok.kind == '[' {
		p.successors(s)
	}
	if p.accept('<') {
		s.Properties = p.Attribute(nil)
		p.expect('>', "expected '>' to close properties")
	}
	if p.accept('(') {
		for more := true; more; more = p.accept(',') {
			s.Regions = append(s.Regions, p.Region())
		}
		p.expect(')', "expected ')' to end region list")
	}

	if p.tok.kind == '{' {
		s.Dictionary = p.Dictionary()
	}
	p.expect(':', "expected ':' followed by operation type")
	at := p.tok
	signature, ok := p.Type().(*ir.FunctionType)
	if !ok {
		p.failf(at, "expected function type")
	}
	if len(signature.Inputs) != len(f.operands) {
		p.failf(at, "expected %s but had %d", source.Counted(len(f.operands), "operand type"), len(signature.Inputs))
	}
	s.Types = append(s.Types, signature.Results...)
	for i, ref := range f.operands {
		s.Operands = append(s.Operands, p.Resolve(ref, signature.Inputs[i]))
	}
	if s.Name.Def() != nil {
		p.checkProperties(s)
	}
}

func (p *reader) successors(s *ir.OpState) {
	if s.Name.Def() != nil && !s.Name.Has(ir.Terminator) {
		p.failf(p.tok, "successors in non-terminator")
	}
	if p.next(); p.tok.kind == ']' {
		p.unexpected("expected list element")
	}
	for more := true; more; more = p.accept(',') {
		s.Successors = append(s.Successors, p.Successor())
	}
	p.expect(']', "expected ',' or ']'")
}

// customBody reads what follows the name of an op in custom syntax.
func (p *reader) customBody(f *frame) {
	outerDialect, outerPatterns := p.defaultDialect, p.inPatterns
	p.defaultDialect = f.state.Name.Def().DefaultDialect
	if p.tok.kind == symbolName && f.state.Name.String() == builtin.Module {
		p.inPatterns = p.Peek() == "@patterns" || p.inPatterns && p.Peek() != "@ir"
	}
	if p.piece != nil && mayInspect(f.state.Name.Def()) {
		p.piece.inspected = true
		p.guardPlaceholders()
	}
	p.formats.Parse(p, &f.state)
	p.defaultDialect, p.inPatterns = outerDialect, outerPatterns
}
