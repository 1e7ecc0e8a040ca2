package check

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// overloads are the functions that a name stands for.
type overloads struct {
	functions []*function
	args      []*Type // of the template, if they are written out
	hasArgs   bool

	// For constructors.
	implicitOnly bool
	nested       bool // the arguments take no user-defined conversion
	noCopies     bool
}

// A form says whether the first operand of a call is an object.
type form uint8

const (
	freeCall     form = iota // it is not
	methodCall               // it is, even for a static function
	operatorCall             // it is for a member, and is the first argument of any other
)

// A match is a function that takes the operands of a call.
type match struct {
	function  *function
	ways      []*conversion // one for each operand
	hasObject bool          // the first is of the object
	ambiguity *Error        // of a conversion, which is no error unless that is chosen
}

// resolve returns the best function for some operands, or nil if none takes them.
func (c checker) resolve(set overloads, operands []operand, how form) *match {
	var viable []*match
	for _, f := range set.functions {
		if m := c.attempt(f, set, operands, how); m != nil {
			viable = append(viable, m)
		}
	}
	if len(viable) == 0 {
		return nil
	}
	best := viable[0]
	for _, m := range viable[1:] {
		if c.prefers(m, best) > 0 {
			best = m
		}
	}
	for _, m := range viable {
		// The prelude is simpler than MLIR's headers, and lists the overload that wins there first.
		if m != best && c.prefers(best, m) <= 0 && !c.isSame(m.function, best.function) && isWritten(m.function) && isWritten(best.function) {
			err := &Error{Pos: posOf(operands, best), Message: "this call of '" + best.function.title() + "' is ambiguous", fatal: true}
			if best.ambiguity = err; !set.nested {
				panic(err)
			}
		}
	}
	return best
}

func posOf(operands []operand, m *match) scan.Pos {
	if len(operands) > 0 && operands[0].pos.File != nil {
		return operands[0].pos
	}
	return m.function.pos()
}

func isWritten(f *function) bool { return f.decl != nil && f.scope.unit.Role == File }

// isSame reports whether two functions are declarations of one.
func (c checker) isSame(f, g *function) bool {
	if f.isPrivate() && g.isPrivate() && f.decl.Body != nil && g.decl.Body != nil && f.decl.Pos().File != g.decl.Pos().File {
		return false
	}
	return f.scope.home() == g.scope.home() && (f.class == g.class || f.class != nil && g.class != nil) &&
		slices.EqualFunc(f.params, g.params, func(a, b param) bool { return a.typ == b.typ })
}

// mayTake reports whether the number of arguments suits a declaration.
func mayTake(s *syntax.Signature, n int) bool {
	required, open := 0, s.Variadic
	for _, param := range s.Params {
		if _, isPack := param.Type.(*syntax.Expansion); isPack {
			open = true
		} else if param.Default == nil {
			required++
		}
	}
	return n >= required && (open || n <= len(s.Params))
}

// attempt returns how f takes the operands, or nil.
func (c checker) attempt(f *function, set overloads, operands []operand, how form) *match {
	args, hasObject := operands, how == methodCall || how == operatorCall && f.class != nil
	if hasObject {
		args = operands[1:]
	}
	switch {
	case f.decl != nil && !mayTake(f.decl.Signature, len(args)), set.hasArgs && f.head == nil:
		return nil
	case set.implicitOnly && f.has(syntax.Explicit), set.noCopies && f.special >= copying:
		return nil
	case f.head != nil:
		f = c.deduceCall(f, set.args, args)
	default:
		c.insist(func() { c.sign(f) })
		if !c.isEnabled(f) {
			return nil
		}
	}
	if f == nil || len(args) > len(f.params) && (f.decl == nil || !f.decl.Signature.Variadic) || len(args) < len(f.params) && f.params[len(args)].fallback == nil {
		return nil
	}
	ways := make([]*conversion, 0, 8)
	if hasObject {
		if ways = append(ways, c.objectConversion(operands[0], f)); ways[0] == nil {
			return nil
		}
	}
	latitude := implicitly
	if set.nested {
		latitude = standardOnly
	}
	for i := range args {
		var way *conversion
		if i >= len(f.params) {
			way = c.throughEllipsis(args[i])
		} else if way = c.conversion(args[i], f.params[i].typ, latitude); way == nil {
			return nil
		}
		ways = append(ways, way)
	}
	return &match{function: f, ways: append([]*conversion(nil), ways...), hasObject: hasObject}
}

func (c checker) throughEllipsis(x operand) *conversion {
	return &conversion{rank: ellipsis, code: func() run.Expr { return c.discard(x) }}
}

// deduceCall returns the instance of a template that a call asks for, or nil.
func (c checker) deduceCall(f *function, given []*Type, args []operand) *function {
	d := c.newDeduction(f.scope, f.head.Params)
	if len(given) > 0 && !c.substitutes(func() { d.values = c.spread(d.params, given, f.decl) }) {
		return nil
	}
	for i, value := range d.values {
		d.given[i] = value != nil
	}
	if !d.matchCall(f.decl.Signature.Params, args) {
		return nil
	}
	return c.instantiateFunction(f, d.values)
}

// objectConversion returns the way from an object to the this of f, or nil.
func (c checker) objectConversion(x operand, f *function) *conversion {
	if !f.takesObject() {
		return &conversion{code: func() run.Expr { return c.discard(x) }}
	}
	s := &syntax.Signature{}
	if f.decl != nil {
		s = f.decl.Signature
	}
	if x.typ == nil || !c.derives(x.typ, f.class.typ) || s.RValue && x.category == lvalue || s.LValue && !s.Const && x.category != lvalue {
		return nil
	}
	way := &conversion{reference: c.lvalueTo(f.class.typ)}
	switch {
	case s.RValue:
		way.reference = c.rvalueTo(f.class.typ)
	case s.Const:
		way.reference = c.lvalueTo(c.constOf(f.class.typ))
	case x.typ.isConst && !f.isLibrary() && f.scope.unit.Role != Generated: // the prelude does not say const where it makes no difference
		way.rank = loose
	}
	way.code = func() run.Expr {
		if c.codeOf(f); f.native && x.category == prvalue && c.isTrivial(x.typ) && c.destructorOf(x.typ) == nil {
			return x.value
		}
		object := c.upcast(c.materialize(x), f.class).place
		if f.native {
			return run.Load(object)
		}
		return run.Refer(object)
	}
	return way
}

// prefers returns a positive number if a is the better match, a negative one if b is, or else 0.
func (c checker) prefers(a, b *match) int {
	better, worse := false, false
	for i := range a.ways {
		by := a.ways[i].compare(b.ways[i])
		better, worse = better || by < 0, worse || by > 0
	}
	f, g := a.function, b.function
	switch {
	case better != worse:
		return order(better, worse)
	case better:
		return 0
	case (f.origin == nil) != (g.origin == nil):
		return order(f.origin == nil, g.origin == nil)
	case f.origin != nil:
		if by := order(c.covers(g.origin, f.origin), c.covers(f.origin, g.origin)); by != 0 {
			return by
		}
	}
	switch {
	case f.decl != nil && g.decl != nil && (f.decl.Requires == nil) != (g.decl.Requires == nil):
		return order(f.decl.Requires != nil, g.decl.Requires != nil)
	case f.class != nil && g.class != nil && f.class != g.class: // one hides the other, or is inherited
		return order(c.distance(f.class, g.class) > 0, c.distance(g.class, f.class) > 0)
	}
	return order(isWritten(f), isWritten(g))
}

// covers reports whether the template general takes all arguments that special does.
func (c checker) covers(general, special *function) bool {
	ours, theirs := general.decl.Signature.Params, special.decl.Signature.Params
	if (general.class == nil) != (special.class == nil) {
		return false
	}
	d, opaque := c.newDeduction(general.scope, general.head.Params), c.at(c.opaque(special.scope, special.head))
	for i, param := range theirs {
		if len(ours) == 0 {
			break
		}
		pattern, isOpen := stripped(ours[min(i, len(ours)-1)].Type)
		given, isPack := stripped(param.Type)
		if i >= len(ours) && !isOpen {
			break
		}
		if isPack && !isOpen {
			return false
		}
		var t *Type
		c.catch(func() { opaque.each(param.Type, func(c checker, _ syntax.Node) { t = c.typeOf(given).bare }) })
		switch {
		case isOpen:
			if t != nil && !c.newDeduction(general.scope, general.head.Params).match(pattern, t, false) {
				return false
			}
		case t == nil:
		case !d.deduces(pattern):
			if c.newDeduction(special.scope, special.head.Params).deduces(given) {
				return false
			}
		case !d.match(pattern, t, false):
			return false
		}
	}
	_, endsOpen := stripped(lastType(theirs))
	return !endsOpen || len(theirs) <= len(ours) || len(ours) > 0 && isExpansion(lastType(ours))
}

func lastType(params []*syntax.Param) syntax.Type {
	if len(params) == 0 {
		return nil
	}
	return params[len(params)-1].Type
}

func isExpansion(n syntax.Node) bool {
	_, ok := n.(*syntax.Expansion)
	return ok
}

// stripped returns the type of a parameter without its ..., & and const, and whether it is a pack.
func stripped(t syntax.Type) (_ syntax.Type, isPack bool) {
	if x, ok := t.(*syntax.Expansion); ok {
		t, isPack = x.X, true
	}
	if reference, ok := t.(*syntax.Reference); ok {
		t = reference.Elem
	}
	if constant, ok := t.(*syntax.Const); ok {
		t = constant.Elem
	}
	return t, isPack
}

func describeAll(args []operand) string {
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = strings.Trim(arg.describe(), "'")
	}
	return "(" + strings.Join(parts, ", ") + ")"
}
