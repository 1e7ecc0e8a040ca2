package linalg

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// <{properties}> {attributes} ins(%a, %b : A, B) outs(%c : C)
//
// Each part is optional. parseOperands returns the inits.
func parseOperands(p ir.OpParser, s *ir.OpState) []*ir.Value {
	if p.Accept("<") {
		properties := p.Attribute(nil)
		if err := format.SetProperties(s, properties); err != nil {
			p.Failf(s.Loc, "invalid properties %s for op %s: %v", properties, s.Name, err)
		}
		p.Expect(">")
	}
	parseAttrs(p, s)
	var groups [2][]*ir.Value
	for i, keyword := range [...]string{"ins", "outs"} {
		if !p.Accept(keyword) {
			continue
		}
		at := p.Here()
		if p.Expect("("); i == 0 {
			at = p.Here()
		}
		refs := format.Operands(p)
		p.Expect(":")
		types := format.List(p, p.Type)
		p.Expect(")")
		groups[i] = format.Resolve(p, at, refs, types)
	}
	s.AddGroups(groups[:]...)
	return groups[1]
}

func printOperands(p ir.OpPrinter, op *ir.Operation) {
	operands, inputs := op.Operands(), interfaces.InitSpan(op).Start
	printGroup(p, " ins(", operands[:inputs])
	printGroup(p, " outs(", operands[inputs:])
}

func printGroup(p ir.OpPrinter, opening string, values []*ir.Value) {
	if len(values) > 0 {
		p.Text(opening)
		p.Values(values)
		p.Text(" : ")
		p.Types(ir.TypesOf(values))
		p.Text(")")
	}
}

// parseAttrs reads an optional dictionary, and checks all attributes so far, since the body depends on them.
func parseAttrs(p ir.OpParser, s *ir.OpState) {
	at := p.Here()
	format.AttrDict(p, s)
	if err := checkAttrs(s); err != nil {
		p.Failf(at, "%v", err)
	}
}

// linalg.matmul indexing_maps = [...] {attributes} ins(...) outs(...) -> T
// linalg.elementwise kind=#linalg.elementwise_kind<add> ins(...) outs(...) -> T
func (n *named) parse(p ir.OpParser, s *ir.OpState) {
	if n.formula == nil {
		p.Expect("kind")
		p.Expect("=")
		kind := p.Attribute(nil)
		if !n.kind.Allows(kind) {
			p.Failf(p.Here(), "expected ElementwiseKind attribute")
		}
		s.Set("kind", kind)
	}
	if n.flags&hasMaps != 0 {
		n.parseMaps(p, s)
	}
	at := p.Here()
	parseOperands(p, s)
	if p.Peek() == "{" {
		parseAttrs(p, s)
	}
	s.Types = append(s.Types, format.ArrowTypes(p)...)
	n.addMaps(s)
	n.parsedBody(p, s, at)
	if n.flags&hasCast != 0 && n.losesCast(s) {
		format.Miscompiles(p, s.Loc, "it ignores cast_unsigned here, and converts integers as signed ones")
	}
}

func (n *named) parseMaps(p ir.OpParser, s *ir.OpState) {
	if !p.Accept(indexingMaps) {
		if !s.Name.Def().Attr(indexingMaps).Optional {
			p.Failf(p.Here(), "expected 'indexing_maps' attribute")
		}
		return
	}
	p.Expect("=")
	maps := format.AttrOfKind[*ir.ArrayAttr](p, nil)
	if !n.maps.Allows(maps) {
		p.Failf(p.Here(), "element of indexing_maps array is not an affine_map")
	}
	s.Set(indexingMaps, maps)
}

// parsedBody adds the body of an op that has been read. The verifier finds fault with its types.
func (n *named) parsedBody(p ir.OpParser, s *ir.OpState, at ir.Location) {
	_, err := n.addBody(p.Builder(), s)
	if e, ok := err.(arityError); ok {
		p.Failf(p.Here(), "[parseNamedStructuredOpRegion] ods-gen generated region expects %d args, got %d", e.want, e.got)
	} else if err != nil {
		p.Failf(at, "%v", err)
	}
}

// losesCast reports whether MLIR 22 gives the op another body. It never reads a cast
// that is written as a property, nor any that linalg.batch_reduce_matmul has.
func (n *named) losesCast(s *ir.OpState) bool {
	properties, _ := s.Properties.(*ir.DictionaryAttr)
	unread := n.name == "batch_reduce_matmul" || properties != nil && properties.Get("cast") != nil
	return unread && castsUnsigned(s, s.Operands)
}

// castsUnsigned reports whether the attribute "cast" makes a difference to a contraction or a copy.
func castsUnsigned(op attributed, operands []*ir.Value) bool {
	to := scalarType(operands[len(operands)-1])
	if complex, ok := to.(*ir.ComplexType); ok {
		to = complex.Elem
	}
	return isUnsigned(op.Attr("cast")) && slices.ContainsFunc(operands, func(v *ir.Value) bool {
		return castOp(scalarType(v), to, true) != castOp(scalarType(v), to, false)
	})
}

func (n *named) print(p ir.OpPrinter, op *ir.Operation) {
	elided := append(make([]string, 0, 4), ir.OperandSegmentSizes, memoizedMaps)
	if n.formula == nil {
		p.Text(" kind=")
		p.Attribute(op.Attr("kind"))
		elided = append(elided, "kind")
	}
	if n.flags&hasMaps != 0 {
		if maps := ir.AttrAs[*ir.ArrayAttr](op, indexingMaps); maps != nil && maps != n.defaultMaps(op.Operands()) {
			p.Text(" indexing_maps = ")
			p.Attribute(maps)
		}
		elided = append(elided, indexingMaps)
	}
	p.Attrs("", op.Attrs(), elided...)
	printOperands(p, op)
	format.PrintArrowTypes(p, ir.TypesOf(op.Results()))
}

// linalg.generic {indexing_maps = [...], iterator_types = ["parallel"]} ins(...) outs(...) attrs = {...} {...} -> T
func (v *vocabulary) parseGeneric(p ir.OpParser, s *ir.OpState) {
	at := p.Here()
	s.Dictionary = format.AttrOfKind[*ir.DictionaryAttr](p, nil)
	keywords, ok := s.Attr(iteratorTypes).(*ir.ArrayAttr)
	if !ok {
		p.Failf(at, "expected %q array attribute", iteratorTypes)
	}
	iterators := slices.Clone(keywords.Elems)
	for i, a := range iterators {
		if keyword, ok := a.(*ir.StringAttr); ok {
			value, ok := v.iterator.Enum.Lookup(keyword.Value)
			if !ok {
				p.Failf(p.Here(), "unexpected iterator_type (%s)", keyword.Value)
			}
			iterators[i] = v.c.EnumAttr(v.iterator.Def, value)
		}
	}
	s.Set(iteratorTypes, v.c.ArrayAttr(iterators...))
	parseOperands(p, s)
	if p.Accept("attrs") {
		p.Expect("=")
		format.AttrDict(p, s)
	}
	s.Regions = append(s.Regions, p.Region())
	s.Types = append(s.Types, format.ArrowTypes(p)...)
}

func (v *vocabulary) printGeneric(p ir.OpPrinter, op *ir.Operation) {
	var keywords []ir.Attribute
	for _, t := range givenIterators(op) {
		keywords = append(keywords, v.c.StringAttr(v.iterator.Enum.Cases[t].Keyword))
	}
	traits := slices.Clone(op.Properties().(*ir.DictionaryAttr).Entries)
	traits[slices.IndexFunc(traits, func(a ir.NamedAttr) bool { return a.Name == iteratorTypes })].Value = v.c.ArrayAttr(keywords...)
	p.Attrs("", traits, ir.OperandSegmentSizes)
	printOperands(p, op)
	p.Attrs(" attrs = ", op.Discardable().Entries)
	p.Text(" ")
	p.Region(op.Region(0), ir.EntryArgs|ir.Terminators)
	format.PrintArrowTypes(p, ir.TypesOf(op.Results()))
}

// ins(...) outs(...) permutation = [1, 0] {attributes}
//
// The inits give the result types. list names the attribute in the middle, if there is one.
func parseInferred(p ir.OpParser, s *ir.OpState, list string) {
	s.Types = append(s.Types, tensorTypes(parseOperands(p, s))...)
	if list != "" {
		p.Expect(list)
		p.Expect("=")
		s.Set(list, format.ParseDenseArray(p, p.Context().IntType(64)))
	}
	format.AttrDict(p, s)
}

func printInferred(p ir.OpPrinter, op *ir.Operation, list string) {
	printOperands(p, op)
	if list != "" {
		p.Text(" " + list + " = [")
		format.PrintList(p, shaped.Ints(op, list), p.Int)
		p.Text("] ")
	}
	p.Attrs("", op.Discardable().Entries)
}

// A shortForm is the syntax of an op whose body may be given by the name of its one op:
//
//	linalg.map { arith.addf } ins(...) outs(...)
//	linalg.map ins(...) outs(...) (%x: f32, %init: f32) {...}
type shortForm struct {
	list     string                             // see parseInferred
	operands func(args []*ir.Value) []*ir.Value // of that one op
}

func mapOperands(args []*ir.Value) []*ir.Value { return args[:len(args)-1] }

func reduceOperands(args []*ir.Value) []*ir.Value {
	last := len(args) - 1
	return slices.Concat(args[last:], args[:last])
}

func (f shortForm) parse(p ir.OpParser, s *ir.OpState) {
	if !p.Accept("{") {
		parseInferred(p, s, f.list)
		args := format.Delimited(p, "()", func() ir.Argument { return p.Argument(true, true) })
		s.Regions = append(s.Regions, p.Region(args...))
		return
	}
	payload := ir.OpState{Name: p.Context().OpName(p.Keyword()), Loc: s.Loc}
	format.AttrDict(p, &payload)
	p.Expect("}")
	parseInferred(p, s, f.list)
	s.Regions = append(s.Regions, new(ir.Region))
	if len(s.Operands) == 0 {
		return
	}
	r, body := p.Builder(), s.Regions[0].Append(new(ir.Block))
	for _, v := range s.Operands {
		body.AddArg(scalarType(v), ir.Location{})
	}
	payload.Operands, payload.Types = f.operands(body.Args()), ir.TypesOf(body.Args()[len(s.Operands)-1:])
	r.Point = ir.AtEnd(body)
	r.Build(Yield, s.Loc, nil, r.Create(&payload).Results())
}

// payload returns the op that stands for the whole of a body, or nil.
func (f shortForm) payload(body *ir.Block) *ir.Operation {
	op, yield := body.First(), body.Last()
	switch {
	case op.Next() != yield || op.NumOperands() == 0 || !slices.Equal(op.Operands(), f.operands(body.Args())):
	case op.NumResults() != 1 || !slices.Equal(yield.Operands(), op.Results()):
	case len(op.Regions()) > 0 || op.Def() == nil && op.Properties() != nil || len(yield.Attrs()) > 0: // they would be lost
	default:
		return op
	}
	return nil
}

func (f shortForm) print(p ir.OpPrinter, op *ir.Operation) {
	body := op.Region(0).Entry()
	if payload := f.payload(body); payload != nil {
		p.Text(" { " + payload.Name().String())
		p.Attrs("", slices.DeleteFunc(slices.Clone(payload.Attrs()), func(a ir.NamedAttr) bool {
			flags, _ := ir.EnumValue(a.Value)
			wrapper, ok := a.Value.(*ir.DialectAttr)
			return ok && wrapper.Def.Name == arith.FastMathAttr && flags == 0
		}))
		p.Text(" }")
		printInferred(p, op, f.list)
		return
	}
	printInferred(p, op, f.list)
	p.Newline()
	p.Text("  (")
	format.PrintList(p, body.Args(), func(arg *ir.Value) { p.Argument(arg, true, nil) })
	p.Text(") ")
	p.Region(op.Region(0), ir.Terminators|ir.Indented)
}

// linalg.yield %a, %b {attributes} : A, B
func parseYield(p ir.OpParser, s *ir.OpState) {
	at, refs := p.Here(), format.Operands(p)
	format.AttrDict(p, s)
	if len(refs) > 0 {
		p.Expect(":")
		s.Operands = append(s.Operands, format.Resolve(p, at, refs, format.List(p, p.Type))...)
	}
}

func printYield(p ir.OpPrinter, op *ir.Operation) {
	values := op.Operands()
	if len(values) > 0 {
		p.Text(" ")
		p.Values(values)
	}
	p.Attrs("", op.Attrs())
	if len(values) > 0 {
		p.Text(" : ")
		p.Types(ir.TypesOf(values))
	}
}
