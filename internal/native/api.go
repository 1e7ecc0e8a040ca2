package native

import (
	"errors"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Object is what an expression computes with. Callers may pass in nil, a
// bool, an int64, a float64, a string, an ir.Type, an ir.Attribute, an
// *ir.Value, an *ir.Operation, an *ir.Region, an *ir.Block, an ir.Location, or a
// slice of types, attributes, values or ops. They read results with [As].
type Object = any

// An Env holds the classes and helpers that snippets may name.
type Env struct {
	ctx     *ir.Context
	natives bytecode.Natives
}

// New returns an Env for the dialects of c. Snippets may call the natives as helpers.
func New(c *ir.Context, natives bytecode.Natives) *Env { return &Env{c, natives} }

var errNoEvaluator = errors.New("no evaluator")

// LoadScript runs a Starlark file, whose functions become helpers and natives.
func (e *Env) LoadScript(file *source.File) error { return errNoEvaluator }

// Natives returns those that New was given, and the functions of all scripts.
func (e *Env) Natives() bytecode.Natives { return e.natives }

// Defines reports whether a script has a function of this name.
func (e *Env) Defines(name string) bool { return false }

// Directive returns custom<name>, if scripts define both parse<name> and print<name>.
func (e *Env) Directive(name string) (ir.Directive, bool) { return ir.Directive{}, false }

// DeclareDialect puts the classes that a dialect has so far into a C++
// namespace. It must precede ir.Context.Register of that dialect, whose further
// classes must then be declared one by one. In return, the dialect's load
// function may compile and evaluate snippets that name no op.
func (e *Env) DeclareDialect(dialect, cppNamespace string) {}

// DeclareOp names the C++ class of an op: "::mlir::toy::AddOp", "toy.add".
func (e *Env) DeclareOp(class, name string) {}

// An Entity describes the C++ class of a dialect's type or attribute.
type Entity struct {
	Class   string // "::mlir::toy::RingAttr"
	Dialect string
	// Def is called on first use. It must return the definition that the context has, or will have.
	Def func() *ir.EntityDef
	// Params has the C++ type of each parameter: "::llvm::ArrayRef<int64_t>".
	// Class::get stores them as [Env.Store] does.
	Params []string
}

// DeclareType names the class of a type, with its accessors and its get.
func (e *Env) DeclareType(t Entity) {}

// DeclareAttr names the class of an attribute, with its accessors and its get.
func (e *Env) DeclareAttr(a Entity) {}

// DeclareEnum names a C++ enum, its cases, and stringifyX, symbolizeX and so on.
// If intAttr is not empty, it is the class of the IntegerAttrs that hold the
// enum, as an IntEnumAttr generates it: "::mlir::arith::CmpIPredicateAttr".
func (e *Env) DeclareEnum(class, dialect string, enum *ir.Enum, intAttr string) {}

// DeclareInterface names an interface or trait, for isa and hasTrait. has is given
// the name of an op, or the EntityDef.Name of a type or attribute. Ops, types and
// attributes of unknown dialects have every interface.
func (e *Env) DeclareInterface(class string, has func(name string) bool) {}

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
func (e *Env) DeclareAttrKind(record string, kind AttrKind) {}

// Store returns a parameter of a C++ type as an EntityDef holds it: a bool as
// an i1, an enum as an integer of its width, any other integer as an i64, a
// float or double as an f64, an APInt or APFloat at its own width, a string as a
// StringAttr, a type as a TypeAttr, a list as an ArrayAttr, and null as nil.
func (e *Env) Store(cppType string, o Object) (ir.Attribute, error) { return nil, errNoEvaluator }

// A Snippet is C++ code: an expression, or statements that end in a return.
//
// Besides its Params it may use $_builder and rewriter, $_ctxt and $_ctx, and $_loc.
type Snippet struct {
	Text   string
	Params []Param

	// Def names the TableGen def or PDLL declaration that holds the text, if any.
	// A script's function of that name takes the text's place, and is given the Params.
	Def string
	// Dialect is the one whose classes win where a name such as ConstantOp is ambiguous.
	Dialect string
	// Rewrites lets the code create and change ops.
	Rewrites bool
}

// A Param declares a placeholder or variable.
type Param struct {
	// Name is "$0", "$_self", "$name" or a plain "name". "$1..." in the text stands
	// for "$1", "$2" and so on. If there is a "$_op" whose Class is an op's name, the
	// text may call that op's accessors bare, and name its parts as in "$lhs".
	Name string
	// Class is its C++ type, as exact as is known: "Value", "ValueRange", "Type",
	// "Attribute", "::mlir::IntegerAttr", "Operation *", or the name of an op, as in
	// "arith.addi". If it is empty or unknown, methods are found at run time.
	Class string
	// Out marks what the code sets, as through &$0.
	Out bool
}

// An Expr is a compiled snippet. It is safe for concurrent use.
type Expr struct{}

// Compile compiles a snippet, or finds it in a cache. It is safe for concurrent
// use, so it can be put off with sync.OnceValues. The error is an
// *UnsupportedError, a *PlaceholderError or another mistake in the text; it has
// no position, since the caller knows where the text is.
func (e *Env) Compile(s Snippet) (*Expr, error) { return nil, errNoEvaluator }

// Eval evaluates x where it cannot change the IR, with an argument for each
// Param. A fault, such as a bad cast, is an error with no position, or if it
// happens in a script, a *source.Diagnostic.
func (x *Expr) Eval(args ...Object) (Object, error) { return nil, errNoEvaluator }

// Holds is Eval for a condition.
func (x *Expr) Holds(args ...Object) (bool, error) { return false, errNoEvaluator }

// Native returns x as a constraint, or if its snippet Rewrites, as a rewrite.
// The arguments are the Params that are not Out; they may be null.
//
// If there are Out params, they are the results, and x is the condition for
// success. If not, the results are x's value, converted to the kinds that the
// call declares: an op gives its results, and a list is spread over several. A
// constraint with no results holds if x is true; one with results, unless x is
// false or null.
func (x *Expr) Native() bytecode.Native { return bytecode.Native{} }

// Result lists the Go types that [As] gives.
type Result interface {
	any
}

// As converts a result to a bool, int64, float64, string, ir.Type, ir.Attribute,
// *ir.Value, *ir.Operation, []ir.Type, []ir.Attribute or []*ir.Value, as C++ would
// without a cast. Null gives a nil type, attribute, value or op.
func As[T Result](o Object) (T, error) {
	var zero T
	return zero, errNoEvaluator
}

// FromHandle returns what a handle refers to.
func FromHandle(h bytecode.Handle) Object { return nil }

// ToHandle converts an object to a handle of the given kind.
func ToHandle(o Object, kind bytecode.Kind) (bytecode.Handle, error) {
	return bytecode.Null(kind), errNoEvaluator
}
