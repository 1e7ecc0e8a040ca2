package format

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A frame holds what has been read of one op.
type frame struct {
	*program
	p     ir.OpParser
	s     *ir.OpState
	slots []slot
	bytes []byte
	args  slotStack
}

// A slot holds what has been read for one variable. It owns its slices.
type slot struct {
	ir.Slot
	at ir.Location // of the first operand
}

func (f *frame) parse(program *program, p ir.OpParser, s *ir.OpState) {
	f.program, f.p, f.s = program, p, s
	if missing := len(f.variables) - len(f.slots); missing > 0 {
		f.slots = append(f.slots, make([]slot, missing)...)
	}
	for i, v := range f.variables {
		switch slot := &f.slots[i]; v.kind {
		case operandVariable:
			slot.Refs, slot.Sizes, slot.Types, slot.at = slot.Refs[:0], slot.Sizes[:0], slot.Types[:0], s.Loc
		case resultVariable:
			slot.Types = slot.Types[:0]
		case regionVariable:
			slot.Regions = slot.Regions[:0]
		case successorVariable:
			slot.Successors = slot.Successors[:0]
		}
	}
	f.sequence(f.steps)
	f.assemble()
	if s.Dictionary != nil {
		f.overrideFromDictionary()
	}
}

// overrideFromDictionary lets an inherent attribute in attr-dict win over the
// one that the format spells, as it does in MLIR.
func (f *frame) overrideFromDictionary() {
	for _, entry := range f.s.Dictionary.Entries {
		if def := f.def.Attr(entry.Name); def != nil && def.Property == nil || def == nil && f.def.IsInherent(entry.Name) {
			f.s.Set(entry.Name, entry.Value)
		}
	}
}

func (f *frame) slot(v *variable) *slot { return &f.slots[v.slot] }

func (f *frame) sequence(steps []*step) {
	for _, s := range steps {
		f.step(s)
	}
}

func (f *frame) step(s *step) {
	switch s.kind {
	case literalStep:
		f.p.Expect(s.text)
	case operandStep:
		f.parseOperands(s.v)
	case typeStep:
		f.parseTypes(s)
	case signatureStep:
		signature := TypeOfKind[*ir.FunctionType](f.p)
		inputs, results := f.slot(s.args[0].v), f.slot(s.args[1].v)
		inputs.Types, results.Types = append(inputs.Types, signature.Inputs...), append(results.Types, signature.Results...)
	case attrStep:
		f.parseAttr(s)
	case unitStep:
		f.s.Set(s.v.name, f.p.Context().UnitAttr())
	case regionStep:
		f.parseRegions(s)
	case successorStep:
		slot := f.slot(s.v)
		for more := s.v.arity == ir.One || f.p.Sees(ir.ASuccessor); more; more = s.v.arity != ir.One && f.p.Accept(",") {
			slot.Successors = append(slot.Successors, f.p.Successor())
		}
	case attrDictStep:
		f.parseAttrDict(s)
	case propDictStep:
		f.parsePropDict()
	case customStep:
		f.parseCustom(s)
	case groupStep:
		if f.starts(s.first) {
			f.rest(s)
		} else {
			f.sequence(s.orElse)
		}
	case oilistStep:
		f.parseClauses(s.args)
	}
}

// starts reads the first element of a group, and reports whether it was there.
func (f *frame) starts(first *step) bool {
	switch first.kind {
	case literalStep:
		return f.p.Accept(first.text)
	case regionStep:
		return f.parseRegions(first)
	}
	before := f.p.Here()
	f.step(first)
	return f.p.Here() != before
}

// rest reads what follows the first element of a group.
func (f *frame) rest(group *step) { f.sequence(group.args[slices.Index(group.args, group.first)+1:]) }

func (f *frame) parseClauses(clauses []*step) {
	var seen []int
	for {
		i := slices.IndexFunc(clauses, func(clause *step) bool { return f.starts(clause.first) })
		if i < 0 {
			return
		}
		if slices.Contains(seen, i) {
			f.p.Failf(f.s.Loc, "`%s` clause can appear at most once in the expansion of the oilist directive", clauses[i].first.text)
		}
		seen = append(seen, i)
		f.rest(clauses[i])
	}
}

func (f *frame) parseOperands(v *variable) {
	p, slot := f.p, f.slot(v)
	if v.arity == ir.One {
		slot.Refs = append(slot.Refs, p.Operand())
		slot.at = slot.Refs[0].Loc
		return
	}
	slot.at = p.Here()
	list := func() {
		for more := p.Sees(ir.AnOperand); more; more = v.arity == ir.Variadic && p.Accept(",") {
			slot.Refs = append(slot.Refs, p.Operand())
		}
	}
	if !v.nested() {
		list()
		return
	}
	for more := true; more && p.Accept("("); more = p.Accept(",") {
		before := len(slot.Refs)
		list()
		p.Expect(")")
		slot.Sizes = append(slot.Sizes, len(slot.Refs)-before)
	}
}

func (f *frame) parseTypes(s *step) {
	p, v, slot := f.p, s.v, f.slot(s.v)
	switch {
	case v.nested():
		for more := true; more && p.Peek() == "("; more = p.Accept(",") {
			slot.Types = append(slot.Types, Delimited(p, "()", p.Type)...)
		}
	case v.arity == ir.Variadic:
		for more := true; more; more = p.Accept(",") {
			slot.Types = append(slot.Types, p.Type())
		}
	case v.arity == ir.Optional:
		if p.Sees(ir.AType) {
			slot.Types = append(slot.Types, p.Type())
		}
	default:
		slot.Types = append(slot.Types, f.parseType(&v.group.Type, s.qualified))
	}
}

func (f *frame) parseType(want *ir.TypeConstraint, qualified bool) ir.Type {
	if qualified || want.Def == nil && want.Class == nil {
		return f.p.Type()
	}
	at := f.p.Here()
	if want.Def == nil {
		t := f.p.Type()
		if !want.Class(t) && !ir.Is[*ir.OpaqueType](t) {
			failKind(f.p, at, want.ClassName, t)
		}
		return t
	}
	t := f.p.StrippedType(want.Def)
	if defined, ok := t.(*ir.DialectType); !ok || defined.Def.Name != want.Def.Name {
		failKind(f.p, at, want.Def.Name, t)
	}
	return t
}

func (f *frame) parseAttr(s *step) {
	p, constraint := f.p, &s.v.attr.Constraint
	at := p.Here()
	var a ir.Attribute
	switch property := s.v.attr.Property; {
	case property != nil:
		if !s.optional || property.Sees(p) {
			a = property.Parse(p)
		}
	case isBareEnum(constraint):
		a = f.parseBareEnum(s, at)
	case constraint.Style == ir.SymbolNameStyle:
		if !s.optional || p.Sees(ir.ASymbol) {
			a = p.Context().StringAttr(p.Symbol())
		}
	case s.optional && !seesAttr(p, constraint):
	case constraint.Style == ir.DenseArrayStyle:
		if next := p.Peek(); s.qualified || strings.HasPrefix(next, "#") || s.optional && next != "[" {
			a = p.Attribute(nil)
		} else {
			a = ParseDenseArray(p, constraint.Type)
		}
	case constraint.Def != nil && !s.qualified:
		a = p.StrippedAttr(constraint.Def, constraint.Type)
	default:
		a = p.Attribute(constraint.Type)
	}
	if a == nil {
		return
	}
	defined, _ := a.(*ir.DialectAttr)
	if constraint.Class != nil && !constraint.Class(a) || constraint.Def != nil && (defined == nil || defined.Def.Name != constraint.Def.Name) {
		p.Failf(at, "invalid kind of attribute specified")
	}
	f.s.Set(s.v.name, a)
}

// seesAttr reports whether an optional attribute is there. MLIR knows the first
// token of a string, an array and a symbol, so that any other may follow their absence.
func seesAttr(p ir.OpParser, constraint *ir.AttrConstraint) bool {
	switch class := constraint.Class; {
	case constraint.Def != nil && p.Peek() == "<": // as MLIR prints it
		return true
	case class == nil && ir.Is[*ir.NoneType](constraint.Type) && constraint.Style != ir.TypeStyle: // it is one of the three
		return p.Sees(ir.AString) || p.Peek() == "[" || p.Sees(ir.ASymbol)
	case class == nil || class((*ir.UnitAttr)(nil)):
	case class((*ir.StringAttr)(nil)):
		return p.Sees(ir.AString)
	case class((*ir.ArrayAttr)(nil)):
		return p.Peek() == "["
	case class((*ir.SymbolRefAttr)(nil)):
		return p.Sees(ir.ASymbol)
	}
	return p.Sees(ir.AnAttribute)
}

// isBareEnum reports whether the attributes are integers that go by a keyword.
func isBareEnum(constraint *ir.AttrConstraint) bool {
	return constraint.Enum != nil && constraint.Def == nil
}

func (f *frame) parseBareEnum(s *step, at ir.Location) ir.Attribute {
	p, enum := f.p, s.v.attr.Constraint.Enum
	value, ok := enum.Lookup(p.Peek())
	switch {
	case ok && p.Sees(ir.AKeyword):
		p.Keyword()
	case p.Sees(ir.AString):
		text := p.Quoted()
		if value, ok = lookupBits(enum, text); !ok {
			p.Failf(at, "invalid %s attribute specification: \"%s\"", s.v.name, text)
		}
	case s.optional:
		return nil
	default:
		p.Failf(at, "expected string or keyword containing one of the following enum values for attribute '%s' [%s]", s.v.name, keywords(enum))
	}
	return p.Context().IntAttr(p.Context().IntType(enum.Width), int64(value))
}

// parseRegions reports whether it read a region that has a block.
func (f *frame) parseRegions(s *step) bool {
	slot, single := f.slot(s.v), s.v.arity == ir.One
	for more := single && !s.optional || f.p.Peek() == "{"; more; more = !single && f.p.Accept(",") {
		r := f.p.Region()
		if single && s.optional && r.NumBlocks() == 0 {
			break
		}
		if f.def.Terminator != "" {
			EnsureTerminator(f.p, f.s, r)
		} else if f.def.Traits&ir.SingleBlock != 0 && r.NumBlocks() == 0 {
			r.Append(new(ir.Block))
		}
		slot.Regions = append(slot.Regions, r)
	}
	return len(slot.Regions) > 0
}

func (f *frame) parseAttrDict(s *step) {
	if s.text == "" && f.p.Peek() != "{" || s.text != "" && !f.p.Accept("attributes") {
		return
	}
	at := f.p.Here()
	f.s.Dictionary = f.p.Dictionary()
	for i := range f.def.Attrs {
		attr := &f.def.Attrs[i]
		if a := f.s.Dictionary.Get(attr.Name); a != nil && attr.Property == nil && attr.Constraint.Allows != nil && !attr.Constraint.Allows(a) {
			f.p.Failf(at, "'%s' op attribute '%s' failed to satisfy constraint: %s", f.def.Name, attr.Name, attr.Constraint.Summary)
		}
	}
}

// parseCustom gives a directive slots of its own, since it may put any slice in them.
func (f *frame) parseCustom(s *step) {
	at, args := f.p.Here(), f.args.push(len(s.args))
	defer f.args.pop(len(args))
	for i, arg := range s.args {
		switch {
		case arg.kind == stringStep:
			args[i].Attr = f.p.Context().StringAttr(arg.text)
		case !arg.ref:
		case arg.kind == attrStep:
			args[i].Attr = f.s.Attr(arg.v.name)
		case arg.v != nil:
			*args[i] = f.slot(arg.v).Slot
		case arg.kind == attrDictStep && f.s.Dictionary != nil:
			args[i].Attr = f.s.Dictionary
		}
		args[i].Variadic = arg.v.isVariadic()
	}
	s.directive.Parse(f.p, args)
	for i, arg := range s.args {
		switch got := args[i]; {
		case arg.ref:
		case arg.kind == attrStep:
			if got.Attr != nil {
				f.s.Set(arg.v.name, got.Attr)
			}
		case arg.kind == attrDictStep:
			f.s.Dictionary, _ = got.Attr.(*ir.DictionaryAttr)
		case arg.kind == propDictStep:
			f.s.Properties = got.Attr
		case arg.kind == typeStep:
			slot := f.slot(arg.v)
			slot.Types = append(slot.Types, got.Types...)
		case arg.kind == operandStep:
			slot := f.slot(arg.v)
			slot.Refs, slot.Sizes, slot.at = append(slot.Refs, got.Refs...), append(slot.Sizes, got.Sizes...), at
		default:
			slot := f.slot(arg.v)
			slot.Regions, slot.Successors = append(slot.Regions, got.Regions...), append(slot.Successors, got.Successors...)
		}
	}
}

// A slotStack lends empty slots to directives, whose regions may hold others.
type slotStack struct {
	slots []*ir.Slot
	used  int
}

func (s *slotStack) push(count int) []*ir.Slot {
	for s.used += count; len(s.slots) < s.used; {
		s.slots = append(s.slots, new(ir.Slot))
	}
	return s.slots[s.used-count : s.used : s.used]
}

func (s *slotStack) pop(count int) {
	for _, slot := range s.slots[s.used-count : s.used] {
		*slot = ir.Slot{}
	}
	s.used -= count
}
