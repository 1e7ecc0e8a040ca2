package filecheck

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// maxOperands bounds the size of an expression, and so the depth of recursion.
const maxOperands = 1000

// A format says how a number is written. The zero format is none.
type format struct {
	verb      byte // u, d, x or X
	precision int  // the least number of digits
	prefixed  bool // with 0x
}

func (f format) String() string { return "%" + string(f.verb) }

func (f format) base() int {
	if f.verb == 'x' || f.verb == 'X' {
		return 16
	}
	return 10
}

func (f format) prefix() string {
	if f.prefixed {
		return "0x"
	}
	return ""
}

// wildcard returns a regular expression for every number in the format.
func (f format) wildcard() string {
	lead, letters := f.prefix(), ""
	switch f.verb {
	case 'd':
		lead = "-?"
	case 'x':
		letters = "a-f"
	case 'X':
		letters = "A-F"
	}
	if f.precision == 0 {
		return fmt.Sprintf("%s[0-9%s]+", lead, letters)
	}
	return fmt.Sprintf("%s([1-9%s][0-9%[2]s]*)?[0-9%[2]s]{%d}", lead, letters, f.precision)
}

// write returns n in the format, which is not ok if the format has no sign for it.
func (f format) write(n *big.Int) (text string, ok bool) {
	digits, negative := strings.CutPrefix(n.Text(f.base()), "-")
	if f.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	text = f.prefix() + strings.Repeat("0", max(0, f.precision-len(digits))) + digits
	if negative {
		return "-" + text, f.verb == 'd'
	}
	return text, true
}

// read returns the value of text, which is a number in the format.
func (f format) read(text string) *big.Int {
	n, _ := new(big.Int).SetString(text[len(f.prefix()):], f.base())
	return n
}

// An expression is a number, a numeric variable or an operation on two expressions.
type expression interface {
	evaluate(variables) (*big.Int, error)
	// implicitFormat returns the format of the variables in the expression.
	implicitFormat() (format, error)
}

type constant struct {
	value  *big.Int
	format format // set for @LINE
}

func (c constant) evaluate(variables) (*big.Int, error) { return c.value, nil }
func (c constant) implicitFormat() (format, error)      { return c.format, nil }

type numberUse struct {
	name   cursor
	format format
}

func (u numberUse) evaluate(vars variables) (*big.Int, error) {
	if value := vars.numbers[u.name.rest]; value != nil {
		return value, nil
	}
	return nil, u.name.errorf("undefined variable: %s", u.name.rest)
}

func (u numberUse) implicitFormat() (format, error) { return u.format, nil }

type operation struct {
	at          cursor
	apply       func(result, left, right *big.Int) *big.Int // returns nil if undefined
	left, right expression
}

func (o operation) evaluate(vars variables) (*big.Int, error) {
	left, err := o.left.evaluate(vars)
	if err != nil {
		return nil, err
	}
	right, err := o.right.evaluate(vars)
	if err != nil {
		return nil, err
	}
	if result := o.apply(new(big.Int), left, right); result != nil {
		return result, nil
	}
	return nil, o.at.errorf("unable to substitute variable or numeric expression: division by zero")
}

func (o operation) implicitFormat() (format, error) {
	left, leftErr := o.left.implicitFormat()
	right, rightErr := o.right.implicitFormat()
	if err := cmp.Or(leftErr, rightErr); err != nil {
		return format{}, err
	}
	if left != right && left != (format{}) && right != (format{}) {
		return format{}, o.at.errorf("implicit format conflict between %s and %s, need an explicit format specifier", left, right)
	}
	return cmp.Or(left, right), nil
}

// function returns the operation that name calls, or nil.
func function(name string) func(result, left, right *big.Int) *big.Int {
	switch name {
	case "add", "+":
		return (*big.Int).Add
	case "sub", "-":
		return (*big.Int).Sub
	case "mul":
		return (*big.Int).Mul
	case "div":
		return func(result, left, right *big.Int) *big.Int {
			if right.Sign() == 0 {
				return nil
			}
			return result.Quo(left, right)
		}
	case "min", "max":
		return func(_, left, right *big.Int) *big.Int {
			if (left.Cmp(right) < 0) == (name == "min") {
				return left
			}
			return right
		}
	}
	return nil
}

// parseNumeric reads "%format, NAME: == expression", of which every part is optional.
func (p *parser) parseNumeric(c cursor) (number piece, err error) {
	number = piece{text: c.rest, at: c}
	if comma := strings.IndexAny(c.rest, ",("); comma >= 0 && c.rest[comma] == ',' {
		if number.format, err = parseFormat(c.take(comma)); err != nil {
			return number, err
		}
		c.accept(",")
	}
	var name cursor
	colon := strings.IndexByte(c.rest, ':')
	if colon >= 0 {
		name = c.take(colon)
		c.accept(":")
	}
	c.skipBlanks()
	constrained := c.accept("==")
	if c.skipBlanks(); c.rest == "" && constrained {
		return number, c.errorf("empty numeric expression should not have a constraint")
	}
	if c.rest != "" {
		reader := expressionReader{parser: p, cursor: c}
		if number.expr, err = reader.sum(""); err != nil {
			return number, err
		}
		if number.format.verb == 0 {
			implicit, err := number.expr.implicitFormat()
			if err != nil {
				return number, err
			}
			number.format = cmp.Or(implicit, number.format)
		}
	}
	number.format.verb = cmp.Or(number.format.verb, 'u')
	if number.expr == nil {
		number.regex = p.builtinRegex(number.format.wildcard()).regex
	}
	if colon >= 0 {
		number.defines, err = p.declareNumber(name, number.format)
	}
	return number, err
}

func parseFormat(c cursor) (f format, err error) {
	if c.skipBlanks(); !c.accept("%") {
		return f, c.errorf("invalid matching format specification in expression")
	}
	start := c
	f.prefixed = c.accept("#")
	if c.accept(".") {
		if f.precision, err = strconv.Atoi(c.takeWhile(isDigit)); err != nil || f.precision > maxRepeat {
			return f, start.errorf("invalid precision in format specifier")
		}
	}
	if c.rest = strings.TrimRight(c.rest, " \t"); c.rest != "" {
		if len(c.rest) > 1 || !strings.Contains("udxX", c.rest) {
			return f, c.errorf("invalid format specifier in expression")
		}
		f.verb = c.rest[0]
	}
	if f.prefixed && f.base() != 16 {
		return f, start.errorf("alternate form only supported for hex values")
	}
	return f, nil
}

func (p *parser) declareNumber(c cursor, f format) (string, error) {
	c.skipBlanks()
	start := c
	name, err := parseName(&c)
	c.skipBlanks()
	previous, declared := p.numbers[name]
	switch {
	case err != nil:
		return "", err
	case name[0] == '@':
		return "", start.errorf("definition of pseudo numeric variable unsupported")
	case p.strings[name]:
		return "", start.errorf("string variable with name '%s' already exists", name)
	case c.rest != "":
		return "", c.errorf("unexpected characters after numeric variable name")
	case declared && previous.format != f:
		return "", c.errorf("format different from previous variable definition")
	case !declared:
		p.numbers[name] = numberDeclaration{f, p.line}
	}
	return name, nil
}

type expressionReader struct {
	*parser
	cursor
	operands int
}

// sum reads operands joined by + and -, up to the end or one of the bytes in stops.
func (r *expressionReader) sum(stops string) (expression, error) {
	start := r.cursor
	left, err := r.operand()
	for err == nil {
		if r.skipBlanks(); r.rest == "" || strings.Contains(stops, r.rest[:1]) {
			break
		}
		operator := r.take(1)
		sum := operation{at: start, apply: function(operator.rest), left: left}
		if sum.apply == nil {
			return nil, operator.errorf("unsupported operation '%s'", operator.rest)
		}
		sum.right, err = r.operand()
		left = sum
	}
	return left, err
}

func (r *expressionReader) operand() (expression, error) {
	r.skipBlanks()
	start := r.cursor
	switch r.operands++; {
	case r.operands > maxOperands:
		return nil, r.errorf("the expression has more than %d operands", maxOperands)
	case r.rest == "":
		return nil, r.errorf("missing operand in expression")
	case r.accept("("):
		inner, err := r.sum(")")
		if err == nil && !r.accept(")") {
			err = r.errorf("missing ')' at end of nested expression")
		}
		return inner, err
	case r.accept("-") || isDigit(r.rest[0]):
		r.takeWhile(func(c byte) bool { return isDigit(c) || isLetter(c) })
		value, ok := new(big.Int).SetString(start.rest[:r.offset-start.offset], 0)
		if !ok {
			return nil, start.errorf("invalid operand format")
		}
		return constant{value: value}, nil
	}
	name, err := parseName(&r.cursor)
	if err != nil {
		return nil, start.errorf("invalid operand format")
	}
	if r.skipBlanks(); r.accept("(") {
		return r.call(start.take(len(name)))
	}
	return r.variable(start.take(len(name)))
}

func (r *expressionReader) variable(name cursor) (expression, error) {
	unsigned := format{verb: 'u'}
	declaration, declared := r.numbers[name.rest]
	switch {
	case name.rest == "@LINE" && r.line > 0:
		return constant{big.NewInt(int64(r.line)), unsigned}, nil
	case name.rest[0] == '@' && name.rest != "@LINE":
		return nil, name.errorf("invalid pseudo numeric variable '%s'", name.rest)
	case !declared:
		// A later directive may match first, so only the search can tell that it is undefined.
		declaration.format = unsigned
		r.numbers[name.rest] = declaration
	case r.line > 0 && declaration.line == r.line:
		return nil, name.errorf("numeric variable '%s' defined earlier in the same CHECK directive", name.rest)
	}
	return numberUse{name, declaration.format}, nil
}

// call reads the arguments of a function after the opening parenthesis.
func (r *expressionReader) call(name cursor) (expression, error) {
	apply := function(name.rest)
	if apply == nil {
		return nil, name.errorf("call to undefined function '%s'", name.rest)
	}
	var args []expression
	for more := !strings.HasPrefix(r.rest, ")"); more; more = r.accept(",") {
		arg, err := r.sum(",)")
		if err != nil {
			return nil, err
		}
		args = append(args, arg)
	}
	if !r.accept(")") {
		return nil, r.errorf("missing ')' at end of call expression")
	}
	if len(args) != 2 {
		return nil, name.errorf("function '%s' takes 2 arguments but %d given", name.rest, len(args))
	}
	return operation{name, apply, args[0], args[1]}, nil
}
