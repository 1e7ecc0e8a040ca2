package ods

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/constraint"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/tablegen"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An opBuilder makes the definition of an op from its record.
type opBuilder struct {
	*Loader
	op     *loadedOp
	def    *ir.OpDef
	traits []*tablegen.Record

	uses      []use    // the predicates that the verifier evaluates
	gaps      []string // what else the definition lacks
	complex   []string // the properties whose syntax is C++
	underived error    // why a rule gives no type, though it would in MLIR
}

// A use is a check, and what it is of.
type use struct {
	*check
	what string
}

func (l *Loader) buildOp(op *loadedOp) *opBuilder {
	b := &opBuilder{
		Loader: l, op: op,
		def:    &ir.OpDef{Name: op.Name, Record: op.Record.Name},
		traits: flatten(nil, op.Record.Defs("traits")),
	}
	def := b.def
	for _, arg := range op.Args {
		name := arg.Name
		switch arg.Kind {
		case Operand:
			name = cmp.Or(name, fmt.Sprint("odsArg", arg.Index))
			def.Operands = append(def.Operands, b.group(name, arg))
		case Attribute:
			def.Attrs = append(def.Attrs, b.attr(name, Attr{arg.Constraint}))
			def.Effects |= effectsOf(arg.decorators)
		case Property:
			def.Attrs = append(def.Attrs, b.property(name, arg.Constraint))
		}
		def.Arguments = append(def.Arguments, name)
	}
	for _, result := range op.Results {
		def.Results = append(def.Results, b.group(cmp.Or(result.Name, fmt.Sprint("odsResult", result.Index)), result))
	}
	regions, successors := op.Record.Dag("regions"), op.Record.Dag("successors")
	for i, arg := range regions.Args {
		def.Regions = append(def.Regions, b.region(regions.Names[i], unwrap(arg.(*tablegen.Record))))
	}
	for i, arg := range successors.Args {
		def.Successors = append(def.Successors, ir.SuccessorDef{Name: successors.Names[i], Variadic: arg.(*tablegen.Record).IsA("VariadicSuccessor")})
	}
	for _, trait := range b.traits {
		b.trait(trait)
	}
	if def.Traits&ir.ConstantLike != 0 && len(def.Attrs) > 1 && def.Attr("value") != nil {
		def.Fold = constraint.FoldToValue
	}
	b.inference()
	b.names()
	b.syntax()
	return b
}

func (b *opBuilder) gap(format string, args ...any) {
	b.gaps = append(b.gaps, fmt.Sprintf(format, args...))
}

// constrain returns the check of a constraint on the named part of the op.
func (b *opBuilder) constrain(name string, r *tablegen.Record, class string) *check {
	c := b.checkOf(r, class, b.op.dialect.name)
	b.uses = append(b.uses, use{c, fmt.Sprintf("'%s' being %s", name, Summary(r))})
	return c
}

func (b *opBuilder) group(name string, part Part) ir.Group {
	r := part.Constraint
	if base := r.Def("baseType"); part.Arity != ir.One && base != nil {
		r = base
	}
	c := b.constrain(name, r, "Type")
	t := ir.TypeConstraint{Record: recordName(r), Summary: Summary(part.Constraint), Allows: func(t ir.Type) bool { return c.allows(t) }}
	if call := builderCall(r); call != "" {
		var err error
		if t.Exact, err = evaluate[ir.Type](b.Loader, call, b.op.dialect.name); err != nil {
			b.underived = err
		}
	}
	if e := b.classes.find(r.Text("cppType"), b.op.dialect.name); e != nil && e.strippable() {
		t.Def = e.def
	} else {
		t.Class, t.ClassName = typeClass(localName(r.Text("cppType")))
	}
	return ir.Group{Name: name, Type: t, Arity: part.Arity, Effects: effectsOf(part.decorators), Segments: part.Constraint.Text("segmentAttrName")}
}

// recordName returns the name of a def, unless it is a number that differs from file to file.
func recordName(r *tablegen.Record) string {
	if r.Anonymous {
		return ""
	}
	return r.Name
}

func (b *opBuilder) attr(name string, a Attr) ir.AttrDef {
	def := ir.AttrDef{Name: name, Constraint: b.attrConstraint(name, a), Optional: a.Optional()}
	if a.Default() == "" {
		return def
	}
	if a.ConstBuilder() != "" {
		var err error
		if def.Default, err = b.buildAttr(a, a.Default(), b.op.dialect.name); err != nil {
			b.gap("has no default for '%s': %v", name, err)
		}
	}
	def.Optional = def.Optional || def.Default == nil
	return def
}

func (b *opBuilder) attrConstraint(name string, a Attr) ir.AttrConstraint {
	base, check := a.Base(), b.constrain(name, a.Record, "Attribute")
	storage := localName(a.StorageType())
	c := ir.AttrConstraint{
		Record: recordName(base.Record), Summary: Summary(a.Record), Class: attrClass(storage),
		Allows: func(a ir.Attribute) bool { return check.allows(a) },
	}
	if t := a.Def("valueType"); builderCall(t) != "" {
		c.Type, _ = b.BuildType(t) // without it, the syntax spells the type
	}
	switch e := b.classes.find(storage, b.op.dialect.name); {
	case base.IsA("EnumAttrInfo"):
		c.Enum = readEnum(base.Record)
	case base.Name == "UnitAttr":
		c.Style, c.Type = ir.UnitStyle, nil
	case base.Name == "SymbolNameAttr":
		c.Style = ir.SymbolNameStyle
	case storage == "TypeAttr":
		c.Style, c.Type = ir.TypeStyle, nil
	case b.denseElement(storage) != nil:
		c.Style, c.Type = ir.DenseArrayStyle, b.denseElement(storage)
	case e != nil && e.strippable():
		c.Def, c.Enum = e.def, e.def.Enum
	}
	return c
}

// property holds a property as the attribute that stands for it in generic form.
func (b *opBuilder) property(name string, r *tablegen.Record) ir.AttrDef {
	c, base := b.ctx, r
	for base.Def("baseProperty") != nil && (base.IsA("DefaultValuedProp") || base.IsA("ConfinedProp")) {
		base = base.Def("baseProperty")
	}
	def := ir.AttrDef{Name: name}
	storage := localName(base.Text("storageType"))
	switch width, isInteger := integerWidth(storage); {
	case base.Name == "UnitProp" || base.Name == "UnitProperty":
		def.Constraint, def.Default = constraint.UnitAttr(), c.BoolAttr(false)
		def.Constraint.Class = nil
		def.Constraint.Allows = func(a ir.Attribute) bool { return a == def.Default || ir.Is[*ir.UnitAttr](a) }
		return def
	case base.IsA("EnumProp") && !base.Bool("storeInCustomAttribute") && !base.IsA("NamedEnumProp"):
		def.Constraint = constraint.IntEnumAttr(c, "", "", readEnum(base.Def("enum")))
	case base.IsA("IntProp") && isInteger:
		def.Constraint = constraint.IntAttr(c, width)
	case storage == "std::string":
		def.Constraint = constraint.StrAttr(c)
	default:
		b.complex = append(b.complex, name)
		b.gap("takes any attribute for the property '%s', whose conversion is C++", name)
		return ir.AttrDef{Name: name, Constraint: constraint.AnyAttr(), Optional: true}
	}
	def.Constraint.Summary = Summary(r)
	if text := trimmed(r, "defaultValue"); text != "" {
		value, err := b.stored(storage, text, b.op.dialect.name)
		if n, ok := value.(*ir.IntegerAttr); ok {
			value = c.IntAttr(def.Constraint.Type, n.Value.Int64())
		}
		if def.Default, def.Optional = value, value == nil; err != nil {
			b.gap("has no default for '%s': %v", name, err)
		}
	}
	if r.Def("predicate") != base.Def("predicate") {
		check, inBase := b.constrain(name, r, ""), def.Constraint.Allows
		def.Constraint.Allows = func(a ir.Attribute) bool {
			if text, ok := a.(*ir.StringAttr); ok {
				return inBase(a) && check.passes(text.Value)
			}
			return inBase(a) && check.passes(a.(*ir.IntegerAttr).Value.Int64())
		}
	}
	return def
}

func (b *opBuilder) region(name string, r *tablegen.Record) ir.RegionDef {
	def := ir.RegionDef{Name: name, Variadic: r.IsA("VariadicRegion"), Summary: Summary(r)}
	switch {
	case r.IsA("SizedRegion"):
		def.Allows = constraint.SizedRegion(name, int(r.Int("blocks"))).Allows
	case r.Name != "AnyRegion":
		check := b.constrain(name, r, "Region")
		def.Allows = func(r *ir.Region) bool { return check.passes(r) }
	}
	return def
}

// names gives the op the result names that ODS generates, or that its record states outright.
func (b *opBuilder) names() {
	results, code := b.op.Results, inlineCode(b.op.Record)
	b.def.DefaultDialect = firstGroup(defaultDialectPattern(), code)
	if b.op.Implements("OpAsmOpInterface") {
		if name := firstGroup(resultNamePattern(), code); name != "" && len(results) == 1 {
			b.def.ResultName = func(*ir.Value) string { return name }
		}
		return
	}
	if len(results) == 1 || !slices.ContainsFunc(results, func(p Part) bool { return p.Name != "" }) {
		return
	}
	b.def.ResultName = func(v *ir.Value) string {
		for i, result := range results {
			if span := v.DefiningOp().ResultSpan(i); span.Start == v.Index() && span.Len() > 0 {
				return result.Name
			}
		}
		return ""
	}
}

// Inference describes the script function that stands for the C++ which gives
// the op its result types: its inferReturnTypes, or a builder.
func (op *Op) Inference() native.Missing {
	name := className(op.Record.Name) + "_inferReturnTypes"
	return native.Missing{Reason: fmt.Sprintf("unknown helper '%s'", name), Function: name, Params: []string{"operands", "attributes"}}
}

// inference lets a script infer the op's result types.
func (b *opBuilder) inference() {
	name := b.op.Inference().Function
	if !b.env.Defines(name) {
		return
	}
	expr, failure := b.early.Compile(native.Snippet{Def: name, Params: []native.Param{
		{Name: "operands", Class: "ValueRange"}, {Name: "attributes", Class: "DictionaryAttr"},
	}})
	b.def.InferTypes = func(s *ir.OpState) ([]ir.Type, error) {
		if failure != nil {
			return nil, s.Loc.Errorf("%v", failure)
		}
		var attrs []ir.NamedAttr
		for _, attr := range b.def.Attrs {
			attrs = append(attrs, ir.NamedAttr{Name: attr.Name, Value: cmp.Or(s.Attr(attr.Name), attr.Default)})
		}
		result, err := expr.Eval(s.Operands, b.ctx.DictionaryAttr(attrs...))
		if err != nil {
			return nil, err
		}
		types, err := native.As[[]ir.Type](result)
		if err != nil || result == nil {
			return nil, s.Loc.Errorf("'%s' gave no list of types", name)
		}
		return types, nil
	}
}
