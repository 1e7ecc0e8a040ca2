package parser

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A scope holds the names of blocks that are visible, and of values yet to be defined.
type scope struct {
	forward map[valueKey]forwardValue

	labels map[string]*blockBinding // of the innermost region

	defaultDialect string
	inPatterns     bool
}

// A binding gives a name to an argument, or to count results in a row.
type binding struct {
	first *ir.Value
	count int32
	at    int32
}

type valueKey struct {
	name  string
	index int
}

// A forwardValue stands for a value that is used before it is defined.
type forwardValue struct {
	placeholder *ir.Value
	at          ir.Location
}

type blockBinding struct {
	block   *ir.Block
	at      token
	defined bool
}

func (b binding) value(i int) *ir.Value {
	if i == 0 {
		return b.first
	}
	return b.first.DefiningOp().Result(b.first.Index() + i)
}

// Resolve implements ir.OpParser.
func (p *reader) Resolve(ref ir.OperandRef, t ir.Type) *ir.Value {
	if p.index != nil {
		p.index.useValue(ref)
	}
	var v *ir.Value
	var prior ir.Location
	if b := p.values.lookup(ref.Name); b.first != nil {
		if ref.Index >= int(b.count) {
			p.fail(ref.Loc.Errorf("reference to invalid result number"))
		}
		v, prior = b.value(ref.Index), p.origin.At(int(b.at))
	} else {
		key := valueKey{ref.Name, ref.Index}
		if p.forward == nil {
			p.forward = map[valueKey]forwardValue{}
		}
		if _, ok := p.forward[key]; !ok {
			p.forward[key] = forwardValue{asm.Placeholder(t), ref.Loc}
			p.guardPlaceholders()
		}
		v, prior = p.forward[key].placeholder, p.forward[key].at
	}
	if v.Type() != t {
		p.fail(ref.Loc.Errorf("use of value '%s' expects different type than prior uses: '%s' vs '%s'", ref.Name, t, v.Type()).
			Notef(prior.Position(), "prior use here"))
	}
	return v
}

// define gives a name to count values, from first on.
func (p *reader) define(name string, at ir.Location, first *ir.Value, count int) {
	if old := p.values.lookup(name); old.first != nil {
		p.fail(at.Errorf("redefinition of SSA value '%s'", name).Notef(p.origin.At(int(old.at)).Position(), "previously defined here"))
	}
	b := binding{first, int32(count), int32(asm.Offset(at))}
	if p.values.bind(name, b); p.index != nil {
		p.index.defineValues(name, b)
	}
	for i := 0; i < count && len(p.forward) > 0; i++ {
		early, ok := p.forward[valueKey{name, i}]
		if !ok {
			continue
		}
		v := b.value(i)
		if v.Type() != early.placeholder.Type() {
			p.fail(at.Errorf("definition of SSA value '%s#%d' has type '%s'", name, i, v.Type()).
				Notef(early.at.Position(), "previously used here with type '%s'", early.placeholder.Type()))
		}
		early.placeholder.ReplaceAllUsesWith(v)
		delete(p.forward, valueKey{name, i})
	}
}

// firstMention returns where a name was defined or used, if it was.
func (p *reader) firstMention(name string) (source.Position, bool) {
	if b := p.values.lookup(name); b.first != nil {
		return p.origin.At(int(b.at)).Position(), true
	}
	early, ok := p.forward[valueKey{name, 0}]
	return early.at.Position(), ok
}

func (p *reader) checkValuesDefined() {
	var places []ir.Location
	for _, early := range p.forward {
		places = append(places, early.at)
	}
	p.failAll(inOrder(places), "use of undeclared SSA value name")
}

func inOrder(places []ir.Location) []ir.Location {
	slices.SortFunc(places, func(a, b ir.Location) int { return cmp.Compare(asm.Offset(a), asm.Offset(b)) })
	return places
}

// block returns the binding of the block that t names, defined or not.
func (p *reader) block(t token) *blockBinding {
	name := p.spelling(t)
	if p.labels == nil {
		p.labels = map[string]*blockBinding{}
	}
	if p.labels[name] == nil {
		p.labels[name] = &blockBinding{block: p.blocks.New(), at: t}
	}
	if p.index != nil {
		p.index.useBlock(t, p.labels[name])
	}
	return p.labels[name]
}

// inRegion calls read with a scope of its own for blocks and new values.
func (p *reader) inRegion(read func()) {
	outerLabels, outerValues := p.labels, p.values.len()
	if p.labels = nil; p.index != nil {
		p.index.inRegion(read)
	} else {
		read()
	}

	var undefined []ir.Location
	for _, b := range p.labels {
		if !b.defined {
			undefined = append(undefined, p.at(b.at))
		}
	}
	p.failAll(inOrder(undefined), "reference to an undefined block")
	if p.piece != nil {
		for name := range p.values.since(outerValues) {
			p.piece.innerNames = append(p.piece.innerNames, name)
		}
	}
	p.labels = outerLabels
	p.values.truncate(outerValues)
}

// failAll reports one message at each of some places, if there are any.
func (p *reader) failAll(places []ir.Location, message string) {
	var errs []error
	for _, at := range places {
		errs = append(errs, at.Errorf("%s", message))
	}
	if len(errs) > 0 {
		p.fail(errors.Join(errs...))
	}
}
