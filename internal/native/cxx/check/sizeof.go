package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// sizeOfOperand is sizeof n. A string, and an array that one fills, are held as pointers, so their types do not tell.
func (c checker) sizeOfOperand(n syntax.Node, pos scan.Pos) uint64 {
	switch n := n.(type) {
	case *syntax.Paren:
		return c.sizeOfOperand(n.X, pos)
	case *syntax.Literal:
		if n.Tokens[0].Kind == scan.String {
			return uint64(len(textOf(n))) + 1
		}
	case *syntax.Name:
		v, _ := only(c.lookup(n, asAnything)).(*variable)
		switch array := c.textArray(v); {
		case array == nil:
		case array.n > 0:
			return array.n
		case v.decl.Init != nil:
			defer c.descend(pos)()
			return c.sizeOfOperand(v.decl.Init, pos)
		default:
			fatalf(pos, "the size of '%s' is not known", n)
		}
	}
	return c.sizeOf(c.typeOrTypeOf(n), pos)
}

// textArray returns the declared type of v, which may be nil, if that is an array that a string fills.
func (c checker) textArray(v *variable) *Type {
	if v == nil || v.decl == nil || v.err != nil || hasAuto(v.decl.Type) || c.typeOfVariable(v).referent().kind != pointerKind {
		return nil
	}
	if declared := c.at(v.scope).typeOf(v.decl.Type); declared.kind == arrayKind {
		return declared
	}
	return nil
}

// typeOrTypeOf returns the type that n is, or has.
func (c checker) typeOrTypeOf(n syntax.Node) *Type {
	switch n := n.(type) {
	case *syntax.Name:
		if asQualifier.admits(elementOf(only(c.lookup(n, asAnything)))) {
			return c.typeOf(n)
		}
	case *syntax.Builtin, *syntax.Decltype, *syntax.Const, *syntax.Pointer, *syntax.Reference:
		return c.typeOf(n).referent()
	}
	return c.resolved(c.unevaluated().expression(n)).typ
}

// leftOperand checks that of x. In sizeof(T) != 0, which only asks whether T is valid, the size of a class does not matter.
func (c checker) leftOperand(x *syntax.Binary) operand {
	size, isUnary := x.X.(*syntax.Unary)
	zero, isLiteral := x.Y.(*syntax.Literal)
	if isUnary && isLiteral && size.Op == "sizeof" && zero.Tokens[0].Text == "0" && slices.Contains([]string{"!=", "==", ">"}, x.Op) {
		if t := c.typeOrTypeOf(size.X); t.kind == classKind {
			c.requireDefined(t.class, size.Pos())
			return c.constant(c.constantOf(c.size, 1))
		}
	}
	return c.expression(x.X)
}

func (c checker) sizeOf(t *Type, pos scan.Pos) uint64 {
	switch {
	case t.kind == arrayKind:
		return t.n * c.sizeOf(t.elem, pos)
	case t.kind == pointerKind:
		return 8
	case t.isScalar():
		return uint64(t.number.Bits+7) / 8
	}
	fatalf(pos, "the size of '%s' is not known", t)
	return 0
}
