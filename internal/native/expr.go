package native

import (
	"fmt"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Snippet is C++ code: an expression, or statements that end in a return.
//
// Besides its Params it may use $_builder and rewriter, $_ctxt and $_ctx, and $_loc.
type Snippet struct {
	Text   string
	Params []Param

	// Def names the TableGen def or PDLL declaration that holds the text, if any.
	// A script's function of that name takes the text's place, unless the text calls
	// it, and is given the Params.
	Def string
	// Dialect is the one whose classes win where a name such as ConstantOp is ambiguous.
	Dialect string
	// Rewrites lets the code create and change ops.
	Rewrites bool
	// InPattern says that the code decides a rewrite, and so may guess at nothing.
	InPattern bool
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
type Expr struct {
	library *object.Library
	params  []Param
	slots   int // of a frame, the params first
	body    func(*frame) Object
	frames  sync.Pool
}

// A frame is the state of one evaluation. A lambda cannot name itself, so the
// variables of all lambdas have slots in the one frame.
type frame struct {
	object.Run
	slots  []Object
	stack  []Object // of the arguments of calls
	result Object   // of the return that is under way
}

type cacheKey struct {
	text, params, def, dialect string
	rewrites, inPattern        bool
}

// Compile compiles a snippet, or finds it in a cache. It is safe for concurrent
// use, so it can be put off with sync.OnceValues. The error is an
// *UnsupportedError, a *PlaceholderError or another mistake in the text; it has
// no position, since the caller knows where the text is.
func (e *Env) Compile(s Snippet) (*Expr, error) {
	var params strings.Builder
	for _, p := range s.Params {
		params.WriteString(p.Name + "\n" + p.Class + "\n")
		if p.Out {
			params.WriteByte('&')
		}
	}
	key := cacheKey{s.Text, params.String(), "", s.Dialect, s.Rewrites, s.InPattern}
	if e.replaces(s) {
		key.def = s.Def
	}
	if x, ok := e.compiled.Load(key); ok {
		return x.(*Expr), nil
	}
	x, err := compile(e, s)
	if err == nil { // a failure may pass, once more is declared
		e.compiled.Store(key, x)
	}
	return x, err
}

// replaces reports whether a script's function takes the place of a snippet. A
// def is often named after the helper that it calls, and then the call stands.
func (e *Env) replaces(s Snippet) bool { return e.Defines(s.Def) && !cxx.Mentions(s.Text, s.Def) }

func (x *Expr) newFrame() *frame {
	f, ok := x.frames.Get().(*frame)
	if !ok {
		f = &frame{slots: make([]Object, x.slots)}
	}
	f.Run = object.Run{Library: x.library}
	return f
}

func (x *Expr) release(f *frame) {
	clear(f.slots)
	f.stack, f.result = f.stack[:0], nil
	x.frames.Put(f)
}

// Eval evaluates x where it cannot change the IR, with an argument for each
// Param. A fault, such as a bad cast, is an error with no position, or if it
// happens in a script, a *source.Diagnostic.
func (x *Expr) Eval(args ...Object) (Object, error) { return x.EvalIn(nil, ir.Location{}, args...) }

// EvalIn is Eval with a rewriter, which may be nil, and a location for $_loc.
func (x *Expr) EvalIn(r *ir.Rewriter, loc ir.Location, args ...Object) (result Object, err error) {
	if len(args) != len(x.params) {
		return nil, fmt.Errorf("a snippet of %s is given %d", source.Counted(len(x.params), "parameter"), len(args))
	}
	defer object.Catch(&err)
	f := x.newFrame()
	f.Rewriter, f.Loc = r, loc
	for i, arg := range args {
		f.slots[i] = object.Of(arg)
	}
	result = x.body(f)
	if object.Builtin("TypeBuilder").Has(result) {
		result = f.Convert(result, object.Builtin("Type"))
	}
	x.release(f)
	return result, nil
}

// Holds is Eval for a condition.
func (x *Expr) Holds(args ...Object) (bool, error) {
	result, err := x.Eval(args...)
	return object.Truth(result), err
}
