package check

import (
	"fmt"
	"slices"
	"unicode"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A Helper is a function of a script or of Go that stands in for one of C++.
type Helper interface {
	// Check reports whether it takes n arguments.
	Check(n int) error
	// Call takes and gives cells of type dynamic.
	Call(t *run.Thread, args []run.Cell) run.Cell
	// Value returns it as a dynamic.
	Value() run.Cell
	// IsScript is true of one that also takes the place of a function of the prelude.
	IsScript() bool
}

// standInFor returns the name under which a script supplies another: f for ns::f, and T_f for T::f.
func standInFor(n *syntax.Name) string {
	if count := len(n.Parts); count > 1 && unicode.IsUpper(rune(n.Parts[count-2].Text[0])) {
		return n.Parts[count-2].Text + "_" + n.Last().Text
	}
	return n.Last().Text
}

// helperFor returns what takes the place of the function that a call names, or nil.
func (c checker) helperFor(n *syntax.Name, found []entity) Helper {
	functions, name := functionsIn(found), standInFor(n)
	if c.scope.unit.Role == Library || len(functions) < len(found) || slices.ContainsFunc(functions, (*function).takesObject) {
		return nil
	}
	if functions != nil && !n.IsQualified() {
		name = functions[0].standIn()
	}
	helper := c.host.Helper(name)
	if helper == nil || !helper.IsScript() && slices.ContainsFunc(functions, (*function).isLibrary) {
		return nil
	}
	return helper
}

// helperForMethod returns what takes the place of a method that the project declares, or nil.
func (c checker) helperForMethod(f *function) Helper {
	if c.scope.unit.Role == Library || f.decl == nil || f.scope.unit.Role != File && (f.decl.Body != nil || f.isLibrary()) {
		return nil
	}
	if helper := c.host.Helper(f.standIn()); helper != nil && helper.IsScript() {
		return helper
	}
	return nil
}

func (c checker) callInstead(helper Helper, n *syntax.Name, found []entity, x *syntax.Call) operand {
	args := c.operands(x.Args.Elems)
	if functions := functionsIn(found); functions != nil && !functions[0].isLibrary() {
		return c.callHelperAs(helper, overloads{functions: functions, args: c.arguments(n.Last().Args), hasArgs: n.Last().HasArgs}, args, freeCall, n.Pos())
	}
	return c.callHelper(helper, args, n.Pos())
}

// callHelperAs calls a helper with the types that the function it stands in for declares.
func (c checker) callHelperAs(helper Helper, set overloads, operands []operand, how form, pos scan.Pos) operand {
	var m *match
	if c.catch(func() { m = c.resolve(set, operands, how) }); m == nil || hasAuto(m.function.decl.Signature.Result) {
		return c.callHelper(helper, operands, pos)
	}
	args := operands
	if m.hasObject {
		args = operands[1:]
	}
	for i := range min(len(args), len(m.function.params)) {
		// What a script sees as a value of its own, it can change only through an Out.
		if t := m.function.params[i].typ; t.kind == lvalueKind && !t.elem.isConst && args[i].category == lvalue {
			args[i].isOut = c.in(c.prelude).evaluateCall("pdl::isCopied", t.elem)
		}
	}
	result := c.callHelper(helper, operands, pos)
	if t := c.resultOf(m.function); t.kind != voidKind {
		return c.converted(result, t)
	}
	return operand{typ: c.void, value: result.value}
}

// evaluateCall returns what a predicate of the prelude says of a type.
func (c checker) evaluateCall(predicate string, t *Type) bool {
	c.fn = &body{}
	return c.execute(c.library(predicate, []*Type{t}).value, syntax.At{}).N != 0
}

func (c checker) callHelper(helper Helper, args []operand, pos scan.Pos) operand {
	if err := helper.Check(len(args)); err != nil {
		panic(&Error{Pos: pos, Message: err.Error(), IsMistake: true, fatal: true})
	}
	values := make([]run.Expr, len(args))
	for i, arg := range args {
		if arg.isOut {
			arg = c.library("pdl::out", nil, arg)
		}
		values[i] = c.implicit(arg, c.dynamic())
	}
	return operand{typ: c.dynamic(), value: run.Call(&run.Site{Pos: pos, Callee: "a helper"}, run.NativeFunc(helper.Call), values), pos: pos}
}

// A Lack is something that a snippet names and nothing supplies.
type Lack struct {
	Reason   string
	Function string       // that a script could define
	Args     *syntax.List // of the call; nil if there is none
	IsMethod bool
	IsClass  bool

	name string
	pos  scan.Pos
	near func() []string
}

// Near returns the unknown name, and those of its kind.
func (l Lack) Near(p *Program) (name string, others []string) {
	if l.near != nil {
		p.Locked(nil, func() { p.catch(func() { others = l.near() }) })
	}
	if l.name == "" {
		return l.Function, others
	}
	return l.name, others
}

// lack notes what is unknown, and lets the checking of a snippet go on. In other code, that ends the statement.
func (c checker) lack(n *syntax.Name, l Lack) operand {
	report := c.scope.unit.report
	if report == nil {
		panic(&Error{Pos: n.Pos(), Message: l.Reason, StandIn: l.Function, fatal: !l.IsMethod})
	}
	l.pos = n.Pos()
	report.Lacks = append(report.Lacks, l)
	return operand{typ: c.dynamic(), value: run.Constant(run.Cell{})}
}

// unknown ends the statement, at a name that means nothing.
func (c checker) unknown(n *syntax.Name, kind string) {
	if t, ok := c.qualifier(n).(*Type); ok {
		c.unknownMember(t, n, "member")
	}
	fatalf(n.Pos(), "unknown %s '%s'", kind, n)
}

// unknownMember is a failed substitution, unless the prelude may have left the member out.
func (c checker) unknownMember(t *Type, n *syntax.Name, kind string) {
	isGap := t.kind == classKind && t.class.outer.unit.Role == Library && t.class.outer.home().name == "mlir" && c.scope.unit.Role == File
	panic(&Error{Pos: n.Pos(), Message: fmt.Sprintf("'%s' has no %s '%s'", t.bare, kind, n.Last().Text), fatal: isGap})
}

// isStrict reports whether an unknown name is simply an error: in a substitution, or as a member of a type.
func (c checker) isStrict(n *syntax.Name) bool {
	_, isMember := c.qualifier(n).(*Type)
	return c.scope.unit.report == nil && (isMember || c.scope.unit.Role == Library)
}

func (c checker) unknownFunction(n *syntax.Name, args []operand, x *syntax.Call) operand {
	if len(args) == 0 && c.host.Helper("isa_"+n.Last().Text) != nil {
		return c.construct(c.unknownClass(n), nil, false, n.Pos())
	}
	if c.isStrict(n) {
		c.unknown(n, "function")
	}
	return c.lack(n, Lack{Reason: fmt.Sprintf("unknown helper '%s'", n), Function: standInFor(n), Args: x.Args, name: n.Last().Text, near: c.nearNames(n, isFunction)})
}

func (c checker) unknownValue(n *syntax.Name) operand {
	name := standInFor(n)
	if name[0] == '$' {
		panic(&Error{Pos: n.Pos(), Message: name, IsPlaceholder: true, fatal: true})
	}
	if c.scope.unit.Role != Library {
		if helper := c.host.Helper(name); helper != nil && helper.Check(0) == nil && helper.Check(1) != nil {
			return c.callHelper(helper, nil, n.Pos())
		} else if helper != nil {
			return operand{typ: c.dynamic(), value: run.Constant(helper.Value())}
		} else if value, ok := c.host.Constant(name); ok {
			return operand{typ: c.dynamic(), value: run.Constant(value)}
		}
	}
	if c.scope.unit.report == nil {
		c.unknown(n, "name")
	}
	return c.lack(n, Lack{Reason: fmt.Sprintf("unknown name '%s'", n), Function: name, name: n.Last().Text, near: c.nearNames(n, isValue)})
}

// unknownClass returns the class whose instances a script picks out.
func (c checker) unknownClass(n *syntax.Name) *Type {
	name := n.Last().Text
	switch {
	case c.scope.unit.Role != Library && c.host.Helper("isa_"+name) != nil:
	case c.scope.unit.report == nil:
		c.unknown(n, "class")
	default:
		c.lack(n, Lack{Reason: fmt.Sprintf("unknown class '%s'", n), Function: "isa_" + name, IsClass: true, name: name, near: c.nearNames(n, asQualifier.admits)})
	}
	if !isWord(name) {
		errorf(n.Pos(), "expected a type")
	}
	if c.known["pdl::foreign::"+name] == nil {
		unit := &Unit{Role: Generated}
		c.Declare(unit, syntax.File(scan.Tokens(source.NewFile("<stand-in>", c.host.ForeignClass(name)))))
	}
	return c.Named("pdl::foreign::" + name)
}

func (c checker) unknownMethod(object operand, n *syntax.Name, templateArgs []*Type, args []operand, list *syntax.List) operand {
	name, role := n.Last().Text, c.scope.unit.Role
	helper := c.host.Helper(name)
	switch {
	case role == Snippet && isClass(object) && object.typ.class.held == asHandle && c.mayHaveMethod(object.typ, name):
		// A snippet may leave out the cast to a derived class.
		if object.typ.class.isEntity {
			object = c.addressOf(c.materialize(object))
		}
		return c.callDynamicMethod(c.converted(object, c.dynamic()), n, templateArgs, args, list)
	case role == Snippet && len(c.receivers(object)) > 1 && c.methods(c.receivers(object)[1].typ, name) != nil:
		return c.callMethod(c.receivers(object)[1], n, templateArgs, args, list)
	case helper != nil && helper.IsScript() && role != Library:
		return c.callHelper(helper, append([]operand{object}, args...), n.Pos())
	case c.scope.unit.report == nil && role != Library && !c.fn.unevaluated:
		panic(&Error{Pos: n.Pos(), Message: fmt.Sprintf("unknown method '%s' of '%s'", name, object.typ.bare), StandIn: name})
	case c.scope.unit.report == nil:
		c.unknownMember(object.typ, n, "method")
	}
	class := object.typ.bare.String()
	if isClass(object) && object.typ.class.outer.home().name == "foreign" {
		class = object.typ.class.name
	}
	return c.lack(n, Lack{Reason: fmt.Sprintf("unknown method '%s' of '%s'", name, class), Function: name, IsMethod: true, Args: list, near: c.nearMethods(object.typ)})
}

// derivedClasses returns the classes of MLIR that derive from t, which may be nil for all, and whose text has a word.
func (c checker) derivedClasses(t *Type, word string) (found []*Type) {
	visit := func(ns *namespace) {
		for _, members := range ns.members {
			for _, m := range members {
				k, ok := m.entity.(*Type)
				if !ok || k.kind != classKind || m.unit.Role != Library || k.class.decl == nil {
					continue
				}
				hasWord := word == "" || slices.ContainsFunc(k.class.decl.Body, func(t scan.Token) bool { return t.Text == word })
				if hasWord && (t == nil || c.derives(k, t) || c.sharesRoot(k, t)) {
					found = append(found, k)
				}
			}
		}
	}
	c.global.child("mlir").walk(visit)
	if t == nil {
		visit(c.global.child("llvm"))
		visit(c.global.child("pdl"))
	}
	return found
}

// sharesRoot reports whether t is an interface that an instance of k may have.
func (c checker) sharesRoot(k, t *Type) bool {
	return c.derives(t, c.Named("pdl::Interface")) && slices.ContainsFunc(t.class.bases, func(base *class) bool { return c.derives(k, base.typ) })
}

// mayHaveMethod reports whether an instance of t, which may be nil, may turn out to have a method.
func (c checker) mayHaveMethod(t *Type, name string) bool {
	if slices.ContainsFunc(c.derivedClasses(t, name), func(k *Type) bool { return c.methods(k, name) != nil }) {
		return true
	}
	if t == nil {
		return slices.Contains([]string{"has_value", "value", "value_or", "size", "empty", "begin", "end", "front", "back"}, name) || c.host.MayHaveMethod(name)
	}
	isRoot := slices.ContainsFunc([]string{"Type", "Attribute", "TypedAttr", "Operation"}, func(root string) bool { return t.bare == c.Named("mlir::"+root) })
	return (isRoot || c.derives(t, c.Named("pdl::Interface"))) && c.host.MayHaveMethod(name)
}
