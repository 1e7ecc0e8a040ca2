package ods

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/ir"
)

// BuildAttr evaluates the const builder of a, with the C++ text value for $0.
// value may be a.Default(), or the value of a ConstantAttr.
func (l *Loader) BuildAttr(a Attr, value string) (ir.Attribute, error) {
	return l.buildAttr(a, value, a.Base().Def("dialect").Text("name"))
}

func (l *Loader) buildAttr(a Attr, value, dialect string) (ir.Attribute, error) {
	if value == "{}" && localName(a.StorageType()) == "IntegerAttr" {
		value = "0"
	}
	return evaluate[ir.Attribute](l, strings.ReplaceAll(a.ConstBuilder(), "$0", value), dialect)
}

// BuildType evaluates the builderCall of a type constraint, which must have one.
func (l *Loader) BuildType(constraint *tablegen.Record) (ir.Type, error) {
	return evaluate[ir.Type](l, builderCall(constraint), constraint.Def("dialect").Text("name"))
}

func evaluate[T any](l *Loader, text, dialect string) (result T, err error) {
	object, err := l.eval(text, dialect)
	if err != nil {
		return result, err
	}
	return native.As[T](object)
}

func (l *Loader) eval(text, dialect string) (native.Object, error) {
	expr, err := l.env.Compile(native.Snippet{Text: text, Dialect: dialect})
	if err != nil {
		return nil, err
	}
	return expr.Eval()
}

// stored evaluates C++ to the attribute that holds a value of a C++ type.
func (l *Loader) stored(cppType, text, dialect string) (ir.Attribute, error) {
	object, err := l.eval(text, dialect)
	if err != nil {
		return nil, err
	}
	return l.env.Store(cppType, object)
}
