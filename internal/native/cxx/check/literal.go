package check

import (
	"math"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

func (c checker) literal(x *syntax.Literal) operand {
	switch t := x.Tokens[0]; {
	case t.Kind == scan.Number && scan.IsFloat(t.Text):
		return c.floatLiteral(t)
	case t.Kind == scan.Number:
		return c.integerLiteral(t)
	case t.Is("true") || t.Is("false"):
		return c.truth(t.Is("true"))
	case t.Is("nullptr"):
		return operand{typ: c.null, value: run.Constant(run.Cell{})}
	case t.Is("this"):
		if c.fn.this == nil {
			errorf(x.Pos(), "there is no 'this' here")
		}
		return c.addressOf(*c.fn.this)
	}
	text := textOf(x)
	if x.Tokens[0].Kind == scan.String {
		return operand{typ: c.pointerTo(c.constOf(c.char)), value: run.Constant(run.Cell{P: text})}
	}
	if len(text) != 1 {
		fatalf(x.Pos(), "a character must be one byte")
	}
	return c.constant(c.constantOf(c.char, c.char.number.Wrap(uint64(text[0]))))
}

// textOf returns the bytes of a character, or of adjacent strings.
func textOf(x *syntax.Literal) string {
	var text strings.Builder
	for _, t := range x.Tokens {
		part, err := scan.Unquote(t)
		if err != nil {
			fatalf(t.Pos(), "%v", err)
		}
		text.WriteString(part)
	}
	return text.String()
}

func (c checker) floatLiteral(t scan.Token) operand {
	text, isFloat := strings.CutSuffix(strings.ToLower(strings.ReplaceAll(t.Text, "'", "")), "f")
	typ := c.double
	if isFloat {
		typ = c.float
	}
	value, err := strconv.ParseFloat(text, int(typ.number.Bits))
	if err != nil || strings.Contains(text, "_") {
		fatalf(t.Pos(), "'%s' is no float or double", t.Text)
	}
	return c.constant(c.constantOf(typ, math.Float64bits(value)))
}

// integerLiteral gives an integer the first type that holds it.
func (c checker) integerLiteral(t scan.Token) operand {
	n, err := scan.ParseInteger(t.Text)
	if err != nil {
		fatalf(t.Pos(), "%v", err)
	}
	typ := c.byName["unsigned long long"]
	for _, name := range []string{"long long", "long", "int"}[:3-n.Longs] {
		bits := c.byName[name].number.Bits
		if (n.Unsigned || !n.Decimal) && n.Value>>(bits-1) <= 1 {
			typ = c.byName["unsigned "+name]
		}
		if !n.Unsigned && n.Value>>(bits-1) == 0 {
			typ = c.byName[name]
		}
	}
	x := c.constant(c.constantOf(typ, n.Value))
	x.isNull = n.Value == 0
	return x
}
