package format

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// List reads one or more items with commas between them.
func List[T any](p ir.AsmParser, item func() T) []T {
	var few [8]T // which spares the heap the growing of a short list
	items := AppendList(few[:0], p, item)
	return append(make([]T, 0, len(items)), items...)
}

// AppendList is List with room for the items.
func AppendList[T any](items []T, p ir.AsmParser, item func() T) []T {
	for more := true; more; more = p.Accept(",") {
		items = append(items, item())
	}
	return items
}

// Delimited reads a list, which may be empty, between the two brackets in pair, such as "()".
func Delimited[T any](p ir.AsmParser, pair string, item func() T) (items []T) {
	p.Expect(pair[:1])
	if !p.Accept(pair[1:]) {
		items = List(p, item)
		p.Expect(pair[1:])
	}
	return items
}

// PrintList writes items with commas between them.
func PrintList[T any](p ir.AsmPrinter, items []T, print func(T)) {
	for i, item := range items {
		if i > 0 {
			p.Text(", ")
		}
		print(item)
	}
}

// Operands reads a list of operands, which may be empty. It is short enough to be
// inlined, as are Resolve and ResolveAs, which keeps a usual list off the heap.
// They stay so only if a profile cannot have their helpers inlined into them.
func Operands(p ir.OpParser) []ir.OperandRef { return appendOperands(make([]ir.OperandRef, 0, 6), p) }

//go:noinline
func appendOperands(refs []ir.OperandRef, p ir.OpParser) []ir.OperandRef {
	if !p.Sees(ir.AnOperand) {
		return refs
	}
	return AppendList(refs, p, p.Operand)
}

// Resolve returns the values of refs, which have one type each. at is where a
// wrong number of types is reported.
func Resolve(p ir.OpParser, at ir.Location, refs []ir.OperandRef, types []ir.Type) []*ir.Value {
	return appendResolved(make([]*ir.Value, 0, len(refs)), p, at, refs, types)
}

//go:noinline
func appendResolved(values []*ir.Value, p ir.OpParser, at ir.Location, refs []ir.OperandRef, types []ir.Type) []*ir.Value {
	if len(refs) != len(types) {
		p.Failf(at, "number of operands and types do not match: got %d operands and %d types", len(refs), len(types))
	}
	for i, ref := range refs {
		values = append(values, p.Resolve(ref, types[i]))
	}
	return values
}

// ResolveAs returns the values of refs, which all have type t.
func ResolveAs(p ir.OpParser, refs []ir.OperandRef, t ir.Type) []*ir.Value {
	return appendResolvedAs(make([]*ir.Value, 0, len(refs)), p, refs, t)
}

//go:noinline
func appendResolvedAs(values []*ir.Value, p ir.OpParser, refs []ir.OperandRef, t ir.Type) []*ir.Value {
	for _, ref := range refs {
		values = append(values, p.Resolve(ref, t))
	}
	return values
}

// AttrOfKind reads an attribute that must be a T. t is as for [ir.AsmParser.Attribute].
func AttrOfKind[T ir.Attribute](p ir.AsmParser, t ir.Type) T {
	at := p.Here()
	a, ok := p.Attribute(t).(T)
	if !ok {
		p.Failf(at, "invalid kind of attribute specified")
	}
	return a
}

// TypeOfKind reads a type that must be a T.
func TypeOfKind[T ir.Type](p ir.AsmParser) T {
	at := p.Here()
	t := p.Type()
	typed, ok := t.(T)
	if !ok {
		failKind(p, at, constraint.ClassName[T](), t)
	}
	return typed
}

// failKind refuses a type that is not of a class, which may have no name.
func failKind(p ir.AsmParser, at ir.Location, class string, t ir.Type) {
	if class == "" {
		p.Failf(at, "invalid kind of type specified")
	}
	p.Failf(at, "invalid kind of type specified: expected %s, but found '%s'", class, t)
}

// ArrowTypes reads "-> type" or "-> (types)", if an arrow comes next.
func ArrowTypes(p ir.AsmParser) []ir.Type {
	switch {
	case !p.Accept("->"):
		return nil
	case p.Peek() == "(":
		return Delimited(p, "()", p.Type)
	}
	return []ir.Type{p.Type()}
}

// PrintArrowTypes writes " -> type" or " -> (types)", unless there are no types.
func PrintArrowTypes(p ir.AsmPrinter, types []ir.Type) {
	switch {
	case len(types) == 0:
	case len(types) == 1 && !ir.Is[*ir.FunctionType](types[0]):
		p.Text(" -> ")
		p.Type(types[0])
	default:
		p.Text(" -> (")
		p.Types(types)
		p.Text(")")
	}
}

// AttrDict reads the op's dictionary of attributes, if one comes next.
func AttrDict(p ir.OpParser, s *ir.OpState) {
	if p.Peek() == "{" {
		s.Attrs = append(s.Attrs, p.Dictionary().Entries...)
	}
}

// AttrDictWithKeyword reads "attributes {...}", if that comes next.
func AttrDictWithKeyword(p ir.OpParser, s *ir.OpState) {
	if p.Accept("attributes") {
		s.Attrs = append(s.Attrs, p.Dictionary().Entries...)
	}
}

// EnsureTerminator gives r a block if it has none, and ends its last block with
// the op's implicit terminator unless that block may have a terminator.
func EnsureTerminator(p ir.OpParser, s *ir.OpState, r *ir.Region) {
	if r.NumBlocks() == 0 {
		r.Append(new(ir.Block))
	}
	if last := r.Last().Last(); last == nil || !last.Has(ir.Terminator) {
		p.Append(r.Last(), p.Build(s.Name.Def().Terminator, s.Loc))
	}
}
