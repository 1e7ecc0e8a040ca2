package scan

// Precedence returns how tightly a binary operator binds, from 1 for || up, or 0 for any other text.
func Precedence(operator string) int {
	switch operator {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", "<=", ">", ">=":
		return 7
	case "<<", ">>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

// Operator returns the punctuation that tokens start with, in which > is joined
// with what follows it, and how many tokens that takes.
func Operator(tokens []Token) (text string, length int) {
	if len(tokens) == 0 || tokens[0].Kind != Punctuation {
		return "", 0
	}
	joined := func(i int, text string) bool { return i < len(tokens) && tokens[i].Is(text) && !tokens[i].Spaced }
	switch {
	case tokens[0].Text != ">":
	case joined(1, ">") && joined(2, "="):
		return ">>=", 3
	case joined(1, ">"):
		return ">>", 2
	case joined(1, "="):
		return ">=", 2
	}
	return tokens[0].Text, 1
}

// A condition is the rest of the expression of an #if.
type condition struct {
	tokens  []Token
	failed  bool
	ignored bool // the value of what is being read does not count
}

// A word is the value of an operand, which is an intmax_t or a uintmax_t.
type word struct {
	bits     int64
	unsigned bool
}

func evaluate(tokens []Token) (value int64, ok bool) {
	const longest = 10_000 // which also bounds the nesting
	if len(tokens) > longest {
		return 0, false
	}
	c := condition{tokens: tokens}
	value = c.conditional().bits
	return value, !c.failed && len(c.tokens) == 0
}

func (c *condition) accept(text string) bool {
	if len(c.tokens) == 0 || !c.tokens[0].Is(text) {
		return false
	}
	c.tokens = c.tokens[1:]
	return true
}

func (c *condition) conditional() word {
	test := c.binary(1)
	if !c.accept("?") {
		return test
	}
	yes := c.ignoringIf(test.bits == 0, c.conditional)
	c.failed = !c.accept(":") || c.failed
	no := c.ignoringIf(test.bits != 0, c.conditional)
	if test.bits == 0 {
		yes, no = no, yes
	}
	return word{yes.bits, yes.unsigned || no.unsigned}
}

// ignoringIf reads an operand that C++ may not evaluate, as that of 0 && 1 / 0.
func (c *condition) ignoringIf(ignored bool, read func() word) word {
	outer := c.ignored
	defer func() { c.ignored = outer }()
	c.ignored = outer || ignored
	return read()
}

func (c *condition) binary(least int) word {
	x := c.operand()
	for {
		operator, length := Operator(c.tokens)
		if Precedence(operator) < least {
			return x
		}
		c.tokens = c.tokens[length:]
		isDecided := operator == "&&" && x.bits == 0 || operator == "||" && x.bits != 0
		y := c.ignoringIf(isDecided, func() word { return c.binary(Precedence(operator) + 1) })
		switch isShift := operator == "<<" || operator == ">>"; {
		case y.bits == 0 && (operator == "/" || operator == "%"):
			c.failed, x = c.failed || !c.ignored, word{0, x.unsigned || y.unsigned}
		case x.unsigned || y.unsigned && !isShift:
			x = apply(operator, uint64(x.bits), uint64(y.bits))
		default:
			x = apply(operator, x.bits, y.bits)
		}
	}
}

func apply[N int64 | uint64](operator string, x, y N) word {
	unsigned := ^N(0) > 0
	switch operator {
	case "/":
		return word{int64(x / y), unsigned}
	case "%":
		return word{int64(x % y), unsigned}
	}
	numbers := map[string]N{"|": x | y, "^": x ^ y, "&": x & y, "<<": x << uint64(y), ">>": x >> uint64(y), "+": x + y, "-": x - y, "*": x * y}
	if n, ok := numbers[operator]; ok {
		return word{int64(n), unsigned}
	}
	return truth(map[string]bool{
		"||": x != 0 || y != 0, "&&": x != 0 && y != 0, "==": x == y, "!=": x != y, "<": x < y, "<=": x <= y, ">": x > y, ">=": x >= y,
	}[operator])
}

func (c *condition) operand() word {
	switch {
	case len(c.tokens) == 0:
		c.failed = true
		return word{}
	case c.accept("!"):
		return truth(c.operand().bits == 0)
	case c.accept("+"):
		return c.operand()
	case c.accept("-"):
		x := c.operand()
		return word{-x.bits, x.unsigned}
	case c.accept("~"):
		x := c.operand()
		return word{^x.bits, x.unsigned}
	case c.accept("("):
		x := c.conditional()
		c.failed = !c.accept(")") || c.failed
		return x
	}
	t := c.tokens[0]
	if c.tokens = c.tokens[1:]; t.Kind == Identifier {
		// A question to the compiler, such as __has_feature(x), is answered with no.
		_, length := (&Macro{}).arguments(c.tokens)
		c.tokens = c.tokens[length:]
		return truth(t.Text == "true")
	}
	if t.Kind == Character {
		text, err := Unquote(t)
		if err != nil || len(text) != 1 {
			c.failed = true
			return word{}
		}
		return word{bits: int64(int8(text[0]))}
	}
	n, err := ParseInteger(t.Text)
	c.failed = c.failed || err != nil
	return word{int64(n.Value), n.Unsigned || int64(n.Value) < 0}
}

func truth(holds bool) word {
	if holds {
		return word{bits: 1}
	}
	return word{}
}
