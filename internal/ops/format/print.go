package format

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An opWriter prints one op by its format.
type opWriter struct {
	cache   *Cache
	program *program
	p       ir.OpPrinter
	op      *ir.Operation
}

func (w *opWriter) steps(steps []*step) {
	for _, s := range steps {
		if s.printed != "" {
			w.p.Text(s.printed)
		}
		switch s.kind {
		case newlineStep:
			w.p.Newline()
		case operandStep, typeStep:
			w.values(s)
		case signatureStep:
			inputs := w.appendTypes(w.cache.types[:0], s.args[0].v)
			w.cache.types = w.appendTypes(inputs, s.args[1].v)
			w.p.Signature(inputs, w.cache.types[len(inputs):])
		case attrStep:
			w.attr(s)
		case regionStep:
			PrintList(w.p, w.regions(s.v), w.region)
		case successorStep:
			span := w.span(s.v)
			for i := span.Start; i < span.End; i++ {
				w.comma(i > span.Start)
				w.p.Successor(w.op.Successor(i))
			}
		case attrDictStep:
			if attrs := w.dictionary(); len(attrs) > 0 {
				w.p.Attrs(s.text, attrs)
			}
		case propDictStep:
			w.propDict()
		case customStep:
			w.custom(s)
		case groupStep:
			taken, _ := w.branches(s)
			w.steps(taken)
		case oilistStep:
			w.steps(s.args)
		}
	}
}

// branches returns the branch of a group that the op takes, and the other.
func (w *opWriter) branches(group *step) (taken, skipped []*step) {
	if slices.ContainsFunc(group.anchors, w.present) != group.inverted {
		return group.args, group.orElse
	}
	return group.orElse, group.args
}

func (w *opWriter) comma(needed bool) {
	if needed {
		w.p.Text(", ")
	}
}

// span returns where the operands, results, regions or successors of v lie.
func (w *opWriter) span(v *variable) ir.Span {
	var total int
	switch {
	case v.fixed || v.kind >= regionVariable && v.arity == ir.One:
		return ir.Span{Start: v.index, End: v.index + 1}
	case v.kind == operandVariable && v.index != all:
		return w.op.OperandSpan(v.index)
	case v.kind == resultVariable && v.index != all:
		return w.op.ResultSpan(v.index)
	case v.kind == operandVariable:
		total = w.op.NumOperands()
	case v.kind == resultVariable:
		total = w.op.NumResults()
	case v.kind == regionVariable:
		total = len(w.op.Regions())
	default:
		total = w.op.NumSuccessors()
	}
	return ir.Span{Start: max(v.index, 0), End: total}
}

func (w *opWriter) value(v *variable, i int) *ir.Value {
	if v.kind == operandVariable {
		return w.op.Operand(i)
	}
	return w.op.Result(i)
}

func (w *opWriter) appendTypes(types []ir.Type, v *variable) []ir.Type {
	span := w.span(v)
	for i := span.Start; i < span.End; i++ {
		types = append(types, w.value(v, i).Type())
	}
	return types
}

func (w *opWriter) regions(v *variable) []*ir.Region {
	span := w.span(v)
	return w.op.Regions()[span.Start:span.End]
}

// sizes returns how a variadic of variadics divides.
func (w *opWriter) sizes(v *variable) (sizes []int) {
	if v.nested() {
		for _, size := range ir.AttrAs[*ir.DenseArrayAttr](w.op, v.group.Segments).Int64s() {
			sizes = append(sizes, int(size))
		}
	}
	return sizes
}

// present reports whether the op has something for s to print.
func (w *opWriter) present(s *step) bool {
	switch {
	case s.ref:
		return false
	case s.kind == signatureStep:
		return w.present(s.args[0])
	case s.v == nil:
		return slices.ContainsFunc(s.args, w.present) || slices.ContainsFunc(s.orElse, w.present)
	case s.v.kind == attrVariable:
		a := w.op.Attr(s.v.name)
		return a != nil && a != s.v.attr.Default
	case s.v.kind == regionVariable && s.v.arity == ir.One:
		return w.op.Region(s.v.index).NumBlocks() > 0
	case s.v.nested():
		return len(w.sizes(s.v)) > 0
	}
	return w.span(s.v).Len() > 0
}

// values writes the operands of a step, or the types of its operands or results.
func (w *opWriter) values(s *step) {
	span := w.span(s.v)
	if !s.v.nested() {
		w.list(s, span)
		return
	}
	for i, size := range w.sizes(s.v) {
		w.comma(i > 0)
		w.p.Text("(")
		w.list(s, ir.Span{Start: span.Start, End: span.Start + size})
		w.p.Text(")")
		span.Start += size
	}
}

func (w *opWriter) list(s *step, span ir.Span) {
	for i := span.Start; i < span.End; i++ {
		w.comma(i > span.Start)
		switch v := w.value(s.v, i); {
		case s.kind == operandStep:
			w.p.Value(v)
		case s.v.arity == ir.One && s.v.group.Type.Def != nil && !s.qualified:
			w.p.Stripped(v.Type())
		default:
			w.p.Type(v.Type())
		}
	}
}

func (w *opWriter) attr(s *step) {
	a, constraint := w.op.Attr(s.v.name), &s.v.attr.Constraint
	if a == nil {
		a = s.v.attr.Default
	}
	switch {
	case a == nil:
	case s.v.attr.Property != nil:
		s.v.attr.Property.Print(w.p, a)
	case isBareEnum(constraint):
		value, _ := ir.EnumValue(a)
		text, _ := constraint.Enum.Spell(value)
		if needsQuotes(constraint.Enum, value) {
			w.p.Quoted(text)
		} else {
			w.p.Text(text)
		}
	case constraint.Style == ir.SymbolNameStyle:
		w.p.Symbol(a.(*ir.StringAttr).Value)
	case constraint.Type != nil && constraint.Style != ir.DenseArrayStyle:
		w.p.Untyped(a)
	case !s.qualified && (constraint.Def != nil || constraint.Style == ir.DenseArrayStyle):
		w.p.Stripped(a)
	default:
		w.p.Attribute(a)
	}
}

// needsQuotes reports whether a value of a bare enum is written as a string: if
// it is not a plain case, in an enum that has cases that are not plain.
func needsQuotes(enum *ir.Enum, value uint64) bool {
	plain := func(c ir.EnumCase) bool {
		return asm.IsKeyword(c.Keyword) && (enum.Separator == "" || bits.OnesCount64(c.Value) == 1)
	}
	if i := slices.IndexFunc(enum.Cases, func(c ir.EnumCase) bool { return c.Value == value }); i >= 0 {
		return !plain(enum.Cases[i])
	}
	return slices.ContainsFunc(enum.Cases, func(c ir.EnumCase) bool { return !plain(c) })
}

func (w *opWriter) region(r *ir.Region) {
	show := ir.EntryArgs | ir.Terminators
	if entry := r.Entry(); w.program.def.Terminator != "" && entry != nil {
		if last := entry.Last(); last != nil && last.NumOperands()+last.NumResults()+len(last.Attrs()) == 0 {
			show = ir.EntryArgs
		}
	}
	w.p.Region(r, show)
}

// unspoken returns the inherent attributes that the format does not spell and
// that differ from their default, in memory that the next op uses again.
func (w *opWriter) unspoken() []ir.NamedAttr {
	attrs := w.cache.attrs[:0]
	for i := range w.program.unspoken {
		def := &w.program.unspoken[i]
		if a := w.op.Attr(def.Name); a != nil && a != def.Default && (def.Property == nil || w.program.hasPropDict) {
			attrs = append(attrs, ir.NamedAttr{Name: def.Name, Value: a})
		}
	}
	w.cache.attrs = attrs
	return attrs
}

// dictionary returns the entries of attr-dict.
func (w *opWriter) dictionary() []ir.NamedAttr {
	discardable := w.op.Discardable().Entries
	if w.program.hasPropDict {
		return discardable
	}
	attrs := w.unspoken()
	if len(attrs) == 0 {
		return discardable
	}
	attrs = append(attrs, discardable...)
	slices.SortFunc(attrs, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	return attrs
}

// attributes returns all of the op's attributes, less those that stand for properties.
func (w *opWriter) attributes() []ir.NamedAttr {
	inherent := slices.DeleteFunc(slices.Clone(w.op.Attrs()), func(a ir.NamedAttr) bool {
		def := w.program.def.Attr(a.Name)
		return def != nil && def.Property != nil
	})
	return append(inherent, w.op.Discardable().Entries...)
}

func (w *opWriter) propDict() {
	w.p.Text(" ")
	if properties := w.unspoken(); len(properties) > 0 {
		w.p.Text("<")
		w.p.Attribute(w.op.Context().DictionaryAttr(properties...))
		w.p.Text(">")
	}
}

func (w *opWriter) custom(s *step) {
	c, args := w.op.Context(), w.cache.args.push(len(s.args))
	defer w.cache.args.pop(len(args))
	for i, arg := range s.args {
		args[i].Variadic = arg.v.isVariadic()
		switch slot := args[i]; arg.kind {
		case operandStep:
			slot.Values, slot.Sizes = w.op.AppendOperands(nil, w.span(arg.v)), w.sizes(arg.v)
		case typeStep:
			slot.Types, slot.Sizes = w.appendTypes(nil, arg.v), w.sizes(arg.v)
		case attrStep:
			slot.Attr = w.op.Attr(arg.v.name)
		case regionStep:
			slot.Regions = w.regions(arg.v)
		case successorStep:
			for span := w.span(arg.v); span.Len() > 0; span.Start++ {
				slot.Successors = append(slot.Successors, w.op.Successor(span.Start))
			}
		case attrDictStep:
			slot.Attr = c.DictionaryAttr(w.attributes()...)
		case propDictStep:
			slot.Attr = w.op.Properties()
		case stringStep:
			slot.Attr = c.StringAttr(arg.text)
		}
	}
	s.directive.Print(w.p, w.op, args)
}
