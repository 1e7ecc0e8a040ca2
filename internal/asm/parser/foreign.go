package parser

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file implements asm.ForeignParser.

// A subject is the dialect's type or attribute that is being read.
type subject struct {
	dialect, body string
	start         int
}

func (p *reader) Try(read func()) (err error) {
	text, stack, depth, nested, subject, labels := p.text, len(p.stack), p.depth, p.nested, p.subject, p.labels
	defer func() {
		failure := recover()
		if failure == nil {
			return
		}
		abandoned, isError := failure.(bailout)
		if p.fatal = p.fatal || p.depth >= maxDepth; !isError || p.fatal {
			panic(failure)
		}
		p.text, p.stack, p.depth, p.nested, p.subject, p.labels = text, p.stack[:stack], depth, nested, subject, labels
		err = abandoned.err
	}()
	read()
	return nil
}

func (p *reader) Abandon(err error) { panic(bailout{err}) }

func (p *reader) Bracketed(read func()) {
	if p.expect('[', "expected '['"); p.accept(']') {
		return
	}
	if err := p.Try(read); err != nil {
		p.Abandon(errors.Join(err, p.Try(func() { p.expect(']', "expected ']'") })))
	}
	p.expect(']', "expected ']'")
}

func (p *reader) Errorf(at ir.Location, format string, args ...any) *ir.Diagnostic {
	message := fmt.Sprintf(format, args...)
	if p.inCustomOp() {
		message = fmt.Sprintf("custom op '%s' %s", p.frames[p.nested-1].state.Name, message)
	}
	return at.Errorf("%s", message)
}

func (p *reader) inCustomOp() bool {
	return p.nested > 0 && p.frames[p.nested-1].custom && p.subject == subject{}
}

func (p *reader) Unexpected(message string) { p.unexpected("%s", message) }

func (p *reader) Subject() (dialect string, at ir.Location) {
	if p.inCustomOp() {
		state := &p.frames[p.nested-1].state
		return state.Name.Namespace(), state.Loc
	}
	return p.subject.dialect, p.origin.At(p.subject.start)
}

func (p *reader) Body() string { return p.subject.body }

func (p *reader) ResultNames() (names []ir.OperandRef) {
	const most = 1_000_000 // a few bytes may claim a billion results
	for _, group := range p.frames[p.nested-1].results {
		for i := range min(group.count, most-len(names)) {
			names = append(names, ir.OperandRef{Name: p.spelling(group.name), Index: i})
		}
	}
	return names
}

func (p *reader) SkipByte() { p.seek(min(int(p.tok.start)+1, len(p.text))) }

// WideInt gives a literal four bits for each digit, as MLIR does, and one more if it needs that for its sign.
func (p *reader) WideInt(width int) number.Int {
	if p.tok.kind == word {
		return number.NewUint(max(width, 2), uint64(p.Int()))
	}
	negative := p.accept('-')
	t := p.expect(integer, "expected integer value")
	digits, _ := digitsOf(p.spelling(t))
	if digits = strings.TrimLeft(digits, "0"); digits == "" {
		return number.NewUint(64, 0)
	} else if len(digits) > maxDigits {
		p.failf(t, "this integer has more than the limit of %d digits", maxDigits)
	}
	width = max(width, 4*len(digits))
	n, _ := magnitude(p.spelling(t), width)
	if n.IsNegative() {
		n, _ = magnitude(p.spelling(t), width+1)
	}
	if negative {
		return n.Neg()
	}
	return n
}

func (p *reader) FloatIn(format number.Format) number.Float {
	negative := p.accept('-')
	t := p.tok
	if t.kind != float && t.kind != integer {
		p.Failf(p.Here(), "expected floating point literal")
	}
	p.next()
	return p.floatValue(t, negative, format)
}

func (p *reader) CustomOpName() string {
	if p.tok.kind != word {
		p.failf(p.tok, "expected bare identifier or keyword")
	}
	name := p.Keyword()
	if !strings.Contains(name, ".") && p.defaultDialect != "" {
		return p.defaultDialect + "." + name
	}
	return name
}

func (p *reader) DefinedType(def *ir.EntityDef) ir.Type {
	if def.Read != nil {
		return p.nestedEntity(func() ir.Entity { return def.Read(p, nil) }).(ir.Type)
	}
	at := p.Here()
	return p.checked(def, at, p.ctx.DialectType(def, p.params(def)...)).(ir.Type)
}

func (p *reader) DefinedAttr(def *ir.EntityDef, t ir.Type) ir.Attribute {
	if def.Read != nil {
		return p.nestedEntity(func() ir.Entity { return def.Read(p, t) }).(ir.Attribute)
	}
	at := p.Here()
	return p.checked(def, at, p.formattedAttr(def, t)).(ir.Attribute)
}

func (p *reader) checked(def *ir.EntityDef, at ir.Location, e ir.Entity) ir.Entity {
	if def.Check == nil {
		return e
	}
	return def.Check(p, at, e)
}

func (p *reader) nestedEntity(read func() ir.Entity) ir.Entity {
	p.descend(p.tok)
	e := read()
	p.depth--
	return e
}
