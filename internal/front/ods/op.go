package ods

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An opBuilder makes the definition of an op from its record.
type opBuilder struct {
	*Loader
	op     *loadedOp
	def    *ir.OpDef
	traits []*tablegen.Record
	code   string // what the record and its traits add to the op's class
	values map[string]PropertyValue

	uses      []use            // the predicates that the verifier evaluates
	leftOver  []verifier       // what a project's op is checked for besides its definition
	gaps      []string         // what else the definition lacks
	missing   []native.Missing // the functions that would give the op its syntax
	underived error            // why a rule gives no type, though it would in MLIR
}

// A use is a check, and what it is of.
type use struct {
	*check
	what string
}

func (l *Loader) buildOp(op *loadedOp) *opBuilder {
	b := &opBuilder{
		Loader: l, op: op, values: map[string]PropertyValue{},
		def:    &ir.OpDef{Name: op.Name, Record: op.Record.Name},
		traits: allTraits(op.Record),
	}
	def := b.def
	b.code = inlineCode(append([]*tablegen.Record{op.Record}, b.traits...)...)
	for _, arg := range op.Args {
		name := arg.Name
		switch arg.Kind {
		case Operand:
			name = cmp.Or(name, fmt.Sprint("odsArg", arg.Index))
			def.Operands = append(def.Operands, b.group(name, arg))
		case Attribute:
			def.Attrs = append(def.Attrs, b.attr(name, Attr{arg.Constraint}))
		case Property:
			def.Attrs = append(def.Attrs, b.property(name, arg.Constraint))
		}
		if arg.Kind != Operand {
			def.Effects |= effectsOf(arg.decorators)
		}
		def.Arguments = append(def.Arguments, name)
	}
	for _, result := range op.Results {
		def.Results = append(def.Results, b.group(cmp.Or(result.Name, fmt.Sprint("odsResult", result.Index)), result))
	}
	regions := op.Record.Dag("regions")
	for i, arg := range regions.Args {
		def.Regions = append(def.Regions, b.region(regions.Names[i], unwrap(arg.(*tablegen.Record))))
	}
	def.Successors = op.successors()
	def.Interfaces = interfacesOf(b.traits)
	for _, trait := range b.traits {
		b.trait(trait)
	}
	if d := op.dialect.record; d.IsSet("usePropertiesForAttributes") && !d.Bool("usePropertiesForAttributes") &&
		!slices.ContainsFunc(op.Args, func(arg Part) bool { return arg.Kind == Property }) {
		def.Traits |= ir.NoProperties
	}
	if l.usage != nil {
		def.Verify = l.usage.note
	}
	b.bytecode()
	b.effects()
	b.inference()
	b.verifiers()
	b.fold()
	b.foldTraits()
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
			b.unchecked(lacking(name), "has no default for '%s': %v", name, err)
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
	results := b.op.Results
	if b.op.Implements("OpAsmOpInterface") {
		b.asmInterface()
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
