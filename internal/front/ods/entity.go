package ods

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An entity is the first TypeDef or AttrDef of a name.
type entity struct {
	record  *tablegen.Record
	dialect *dialect
	def     *ir.EntityDef

	defined, verbatim bool
}

// strippable reports whether formats leave out the entity's name.
func (e *entity) strippable() bool {
	return e.record.IsSet("assemblyFormat") || e.record.Bool("hasCustomAssemblyFormat")
}

// sigilOf tells what concerns types from what concerns attributes, since they may share names.
func sigilOf(r *tablegen.Record) string {
	switch {
	case r.IsA("TypeDef"), r.IsA("TypeInterface"), r.IsA("NativeTypeTrait"):
		return "!"
	case r.IsA("AttrDef"), r.IsA("AttrInterface"), r.IsA("NativeAttrTrait"):
		return "#"
	}
	return ""
}

func entityClass(r *tablegen.Record) string {
	return qualify(r.Def("dialect").Text("cppNamespace"), r.Text("cppClassName"))
}

// addEntity returns an entity that is yet to be defined, or nil if it is known or has no name.
func (l *Loader) addEntity(r *tablegen.Record) *entity {
	d, mnemonic := l.dialects[r.Def("dialect").Text("name")], r.Text("mnemonic")
	if d == nil {
		return nil
	}
	if mnemonic == "" && l.isInProject(d) { // its dialect's own parser and printer give it its syntax
		mnemonic = r.Text("cppClassName") + api.Unnamed
	}
	name := d.name + "." + mnemonic
	if d.unnamed = d.unnamed || mnemonic == ""; mnemonic == "" || l.entities[sigilOf(r)+name] != nil {
		return nil
	}
	e := &entity{record: r, dialect: d}
	l.entities[sigilOf(r)+name] = e
	l.classes.add(entityClass(r), d.name, e)
	list, find := &d.attrs, (*ir.Dialect).Attr
	if r.IsA("TypeDef") {
		list, find = &d.types, (*ir.Dialect).Type
	}
	if d.builtin != nil {
		if e.def = find(d.builtin, name); e.def != nil {
			e.defined = true
			return nil
		}
	}
	traits := allTraits(r)
	e.def = &ir.EntityDef{Name: name, Record: r.Name, Class: r.Text("cppClassName"), Interfaces: interfacesOf(traits)}
	if l.hasCode(r) {
		l.implement(e)
	}
	l.defineAlias(e, traits)
	*list = append(*list, e)
	return e
}

// define gives an entity its parameters and syntax, once all classes that they may name are known.
func (l *Loader) define(e *entity) {
	if e.defined {
		return
	}
	e.defined = true
	r, def := e.record, e.def
	var params []param
	var ownType *tablegen.Record
	declared := describeEntity(r, def)
	if dag := r.Dag("parameters"); dag != nil {
		for i, arg := range dag.Args {
			if record, _ := arg.(*tablegen.Record); record.IsA("AttributeSelfTypeParameter") {
				def.Typed, ownType = true, record
				declared.OwnType = classes.OwnType{Name: dag.Names[i], Type: trimmed(record, "cppType"), Index: i}
			} else {
				params = append(params, l.param(dag.Names[i], arg, e.dialect.name))
			}
		}
	}
	switch {
	case l.isInProject(e.dialect):
		l.defineInProject(e, params, &declared)
	case len(params) == 0 && !e.strippable():
	case r.IsSet("assemblyFormat") && !slices.ContainsFunc(params, func(p param) bool { return !p.known }) && l.defineSyntax(e, params) == nil:
		for _, p := range params {
			declared.Params = append(declared.Params, p.cppType)
		}
	default:
		l.defineVerbatim(def, len(params) == 0)
		e.verbatim, declared.Verbatim = true, len(params) > 0
		def.Typed = def.Typed || r.IsA("AttrDef") && len(params) > 0 // its C++ may read a type that follows
	}
	if ownType != nil && !e.verbatim {
		def.OwnType = l.ownType(ownType, e.dialect.name)
	}
	if r.IsA("EnumAttr") && len(params) == 1 && !e.verbatim {
		def.Enum = params[0].Enum
	}
	l.env.Classes.AddEntity(declared)
}

// ownType returns the check, and the default, of an AttributeSelfTypeParameter.
func (l *Loader) ownType(r *tablegen.Record, dialect string) func(ir.Type) (ir.Type, error) {
	class, builder := l.classCheck(trimmed(r, "cppType"), "Type", dialect), trimmed(r, "defaultValue")
	implied := sync.OnceValues(func() (ir.Type, error) {
		if builder == "" && localName(r.Text("cppType")) == "Type" {
			return l.ctx.NoneType(), nil
		}
		if t, err := evaluate[ir.Type](l, builder, dialect); err == nil && t != nil {
			return t, nil
		}
		return nil, errors.New("expected a trailing type")
	})
	return func(given ir.Type) (ir.Type, error) {
		switch {
		case given == nil:
			return implied()
		case !class.allows(given):
			return nil, errors.New("invalid kind of type specified")
		}
		return given, nil
	}
}

// classCheck returns the check that an object of a C++ class, Type or Attribute, is a cppType.
func (l *Loader) classCheck(cppType, class, dialect string) *check {
	isa := func() predicate { return predicate{text: "::llvm::isa<" + cppType + ">($_self)"} }
	return l.newCheck(nil, isa, native.Snippet{Params: self(class), Dialect: dialect})
}

// defineSyntax gives the entity its assembly format.
func (l *Loader) defineSyntax(e *entity, params []param) error {
	text := e.record.Text("assemblyFormat")
	var directives []format.EntityDirective
	if l.isInProject(e.dialect) {
		text = numberUses(text)
		directives = l.entityDirectives(e, text, params)
	}
	compile := func(defaults bool) (*ir.EntityDef, error) {
		def, plain := &ir.EntityDef{Name: e.def.Name}, make([]format.Param, len(params))
		for i, p := range params {
			if plain[i] = p.Param; defaults {
				plain[i].Default = l.paramDefault(p, e.dialect.name)
				plain[i].Optional = p.Optional && plain[i].Default == nil
			}
		}
		return def, format.DefineEntity(l.ctx, def, text, plain, directives...)
	}
	trial, err := compile(false)
	if err != nil {
		return err
	}
	// Defaults may name entities that are yet to be declared.
	syntax := sync.OnceValue(func() *ir.EntityDef {
		def, _ := compile(true)
		return def
	})
	checks := l.paramChecks(params, e.dialect.name)
	e.def.Params = trial.Params
	e.def.Print = func(p ir.AsmPrinter, values []ir.Attribute) { syntax().Print(p, values) }
	e.def.Parse = func(p ir.AsmParser) []ir.Attribute {
		at, values := p.Here(), syntax().Parse(p)
		for i, check := range checks {
			switch param := params[i]; {
			case check == nil || values[i] == nil || !slices.ContainsFunc(param.entities(values[i]), check.refuses):
			case param.constraint() != nil:
				p.Failf(at, "failed to verify '%s': %s", param.Name, cmp.Or(param.record.Text("summary"), param.cppType))
			case param.Kind == format.TypeParam:
				p.Failf(at, "invalid kind of type specified: '%s' must be %s", param.Name, param.cppType)
			default:
				p.Failf(at, "invalid kind of attribute specified: '%s' must be %s", param.Name, param.cppType)
			}
		}
		return values
	}
	return nil
}
