package native

import (
	"cmp"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/native/script"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Object is what an expression computes with. Callers may pass in nil, a
// bool, an int64, a float64, a string, an ir.Type, an ir.Attribute, an
// *ir.Value, an *ir.Operation, an *ir.Region, an *ir.Block, an ir.Location, or a
// slice of types, attributes, values or ops. They read results with [As].
type Object = object.Object

// An Env holds the classes and helpers that snippets may name.
type Env struct {
	library *object.Library
	scripts *script.Set
	natives call.Natives // written in Go

	compiled sync.Map // an *Expr for each cacheKey
}

// New returns an Env for the dialects of c. Snippets may call the natives as helpers.
func New(c *ir.Context, natives call.Natives) *Env {
	library := object.NewLibrary(c)
	return &Env{library: library, scripts: script.NewSet(library), natives: natives}
}

// WithoutOps returns a view of e for a dialect's load function. Its snippets
// cannot name an op, whose definition they would wait for for ever.
func (e *Env) WithoutOps() *Env {
	return &Env{library: e.library.WithoutOps(), scripts: e.scripts, natives: e.natives}
}

// LoadScript runs a Starlark file, whose functions become helpers and natives.
func (e *Env) LoadScript(file *source.File) error { return e.scripts.Load(file) }

// CheckScripts reports the names that scripts use and nothing defines. It must
// wait until all scripts are loaded and all dialects declared.
func (e *Env) CheckScripts() error { return e.scripts.Check() }

// Natives returns those that New was given, and the functions of all scripts.
func (e *Env) Natives() call.Natives {
	all := e.natives.With(call.Natives{})
	for f := range e.scripts.Functions() {
		all.Constraints[f.Name()], all.Rewrites[f.Name()] = e.scriptNative(f), e.scriptNative(f)
	}
	return all
}

// ScriptNative returns the native that a script supplies for a name, which it may have had to respell.
func (e *Env) ScriptNative(name string) (_ call.Native, ok bool) {
	if f := e.helper(name); f != nil {
		return e.scriptNative(f), true
	}
	return call.Native{}, false
}

// Defines reports whether a script supplies a function of this name.
func (e *Env) Defines(name string) bool { return e.helper(name) != nil }

// helper returns the function that supplies a name, or nil.
func (e *Env) helper(name string) *script.Function {
	return cmp.Or(e.scripts.Function(name), e.scripts.Function(FunctionName(name)))
}

// DeclareDialect puts the classes that a dialect has so far into a C++
// namespace. It must precede ir.Context.Register of that dialect, whose further
// classes must then be declared one by one. In return, the dialect's load
// function may compile and evaluate snippets, with [Env.WithoutOps].
func (e *Env) DeclareDialect(dialect, cppNamespace string) {
	e.library.DeclareDialect(dialect, cppNamespace)
}

// DeclareOp names the C++ class of an op: "::mlir::toy::AddOp", "toy.add".
func (e *Env) DeclareOp(class, name string) { e.library.DeclareOp(class, name) }

// An Entity describes the C++ class of a dialect's type or attribute. Class::get
// stores its parameters as [Env.Store] does.
type Entity = object.Entity

// DeclareType names the class of a type, with its accessors and its get.
func (e *Env) DeclareType(t Entity) { e.library.DeclareEntity(t, false) }

// DeclareAttr names the class of an attribute, with its accessors and its get.
func (e *Env) DeclareAttr(a Entity) { e.library.DeclareEntity(a, true) }

// DeclareEnum names a C++ enum, its cases, and stringifyX and symbolizeX.
// If intAttr is not empty, it is the class of the IntegerAttrs that hold the
// enum, as an IntEnumAttr generates it: "::mlir::arith::CmpIPredicateAttr".
func (e *Env) DeclareEnum(class, dialect string, enum *ir.Enum, intAttr string) {
	e.library.DeclareEnum(class, dialect, enum, intAttr)
}

// DeclareInterface names an interface or trait, for isa and hasTrait, which ask the
// definition. implied, if not nil, picks out ops that have it without listing it. Types
// and attributes of unknown dialects have every interface, and unregistered ops none.
func (e *Env) DeclareInterface(class string, implied func(*ir.OpDef) bool) {
	e.library.DeclareInterface(class, implied)
}

// An AttrKind holds the C++ fields of an ODS Attr record.
type AttrKind struct {
	Storage string // storageType
	Return  string // returnType
	Convert string // convertFromStorage
	Build   string // constBuilderCall
}

// DeclareAttrKind says how accessors such as getFoo() read, and Op::create
// builds, the attributes whose constraint has this Record. It is seldom needed:
// without it, they go by the constraint's Style, Type, Enum and Def.
func (e *Env) DeclareAttrKind(record string, kind AttrKind) {
	apply := func(text string, param Param, arg Object) Object {
		x, err := e.Compile(Snippet{Text: text, Params: []Param{param}})
		if err == nil {
			arg, err = x.Eval(arg)
		}
		if err != nil {
			object.Failf("in the C++ of %s: %w", record, err)
		}
		return arg
	}
	declared := object.AttrKind{Storage: kind.Storage, Return: kind.Return}
	if kind.Convert != "" {
		declared.Read = func(a ir.Attribute) Object { return apply(kind.Convert, Param{Name: "$_self", Class: kind.Storage}, a) }
	}
	if kind.Build != "" {
		declared.Build = func(o Object) ir.Attribute {
			return convert[ir.Attribute](&object.Run{Library: e.library}, apply(kind.Build, Param{Name: "$0"}, o), "Attribute")
		}
	}
	e.library.DeclareAttrKind(record, declared)
}

// Store returns a parameter of a C++ type as an EntityDef holds it: a bool as
// an i1, an enum as an integer of its width, any other integer as an i64, a
// float or double as an f64, an APInt or APFloat at its own width, a string as a
// StringAttr, a type as a TypeAttr, a list as an ArrayAttr, and null as nil.
func (e *Env) Store(cppType string, o Object) (_ ir.Attribute, err error) {
	defer object.Catch(&err)
	r := object.Run{Library: e.library}
	return r.Store(object.Of(o), e.library.ParseType(cppType, "")), nil
}
