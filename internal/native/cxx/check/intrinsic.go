package check

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// isIntrinsic reports whether n is one of the templates, such as __is_enum<T>, with which the prelude asks about types.
func isIntrinsic(n *syntax.Name) bool {
	return len(n.Parts) == 1 && n.Last().HasArgs && strings.HasPrefix(n.Last().Text, "__")
}

// intrinsic returns the type or the constant that such a name stands for.
func (c checker) intrinsic(n *syntax.Name) *Type {
	args := c.arguments(n.Last().Args)
	if len(args) == 0 {
		fatalf(n.Pos(), "'%s' needs an argument", n)
	}
	t, last := args[0], args[len(args)-1]
	switch n.Last().Text {
	case "__decay":
		return c.decay(t)
	case "__referent":
		return t.referent()
	case "__bare":
		return t.bare
	case "__underlying":
		if t.kind != enumKind {
			errorf(n.Pos(), "'%s' is not an enum", t)
		}
		return t.elem
	case "__nth":
		if t.n >= uint64(len(args)-1) {
			errorf(n.Pos(), "there is no type number %d", t.n)
		}
		return args[1+t.n]
	case "__parameter":
		if t = c.decay(t); t.kind == classKind {
			calls := c.methods(t, "operator()")
			if len(calls) != 1 || calls[0].head != nil {
				errorf(n.Pos(), "'%s' has no single operator()", t)
			}
			t = c.pointerTo(c.typeOfParams(calls[0]))
		}
		if t.kind != pointerKind || last.n >= uint64(len(t.elem.list)) {
			errorf(n.Pos(), "'%s' has no parameter number %d", args[0], last.n)
		}
		return t.elem.list[last.n]
	case "__with_sign":
		name := strings.TrimPrefix(strings.TrimPrefix(t.name, "unsigned "), "signed ")
		if last.n == 0 {
			name = "unsigned " + name
		} else if name == "char" {
			name = "signed char"
		}
		if c.byName[name] == nil {
			errorf(n.Pos(), "'%s' is not an integer", t)
		}
		return c.byName[name]
	case "__indices":
		elems := make([]*Type, min(last.n, 1<<12))
		for i := range elems {
			elems[i] = c.constantOf(c.size, uint64(i))
		}
		return c.instantiate(templateOf(t), append([]*Type{c.size}, elems...), n)
	}
	return c.constantOf(c.boolean, run.Bool(c.predicate(n, args)).N)
}

func (c checker) predicate(n *syntax.Name, args []*Type) bool {
	t, last := args[0], args[len(args)-1]
	switch n.Last().Text {
	case "__is_same":
		return t == last
	case "__is_one_of":
		return slices.Contains(args[1:], t)
	case "__is_integral":
		return t.kind == integerKind || t.kind == boolKind
	case "__is_float":
		return t.kind == floatKind
	case "__is_signed":
		return t.kind == floatKind || t.kind == integerKind && t.number.Signed
	case "__is_enum":
		return t.kind == enumKind
	case "__is_class":
		return t.kind == classKind
	case "__is_pointer":
		return t.kind == pointerKind
	case "__is_function":
		return t.kind == functionKind
	case "__is_const":
		return t.isConst
	case "__is_base_of":
		return c.derives(last, t)
	case "__is_trivial":
		return c.isTrivial(t) && c.destructorOf(t) == nil
	case "__is_handle":
		return t.kind == classKind && c.complete(t.class).held == asHandle
	case "__is_entity":
		return c.isEntity(t)
	case "__has_destructor":
		return c.destructorOf(t) != nil
	case "__is_convertible":
		if t.kind == voidKind || last.kind == voidKind {
			return t.kind == last.kind
		}
		return c.unevaluated().conversion(operand{pos: n.Pos()}.ofType(c.rvalueTo(t)), last, implicitly) != nil
	}
	fatalf(n.Pos(), "unknown name '%s'", n)
	return false
}

// intrinsicValue is intrinsic for a name in an expression. __describe<T> gives the *Type, for Go.
func (c checker) intrinsicValue(n *syntax.Name) operand {
	if n.Last().Text == "__describe" && len(n.Last().Args) == 1 {
		return operand{typ: c.Named("pdl::type_info"), value: run.Constant(run.Cell{P: c.argument(n.Last().Args[0])})}
	}
	value := c.intrinsic(n)
	if value.kind != constantKind {
		errorf(n.Pos(), "'%s' is not a value", n)
	}
	return c.constant(value)
}
