package filecheck

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
)

// maxRepeat is POSIX's RE_DUP_MAX.
const maxRepeat = 255

// A regex is a compiled POSIX extended regular expression. It matches bytes:
// each is given to the program as the rune of the same number.
type regex struct {
	program    *syntax.Prog
	groups     int
	spansLines bool      // can match a newline
	literal    string    // text that every match has
	captures   []capture // by their numbers in the program
}

// A capture is a pair of parentheses in a translated expression. Empty ones
// stand for what package syntax lacks. One field is set.
type capture struct {
	group     int  // its number in the expression as written
	reference int  // \1 to \9
	edge      byte // '<' for the start of a word, '>' for its end
}

func (re *regex) hasReferences() bool {
	return slices.ContainsFunc(re.captures, func(c capture) bool { return c.reference > 0 })
}

// A Regex is a POSIX extended regular expression, as LLVM reads it.
type Regex struct{ pieces []piece }

// CompileRegex returns the expression for texts that hold a match of posix. A newline is a character like any other.
func CompileRegex(posix string) (Regex, error) {
	re, err := compileRegex(posix, syntax.OneLine|syntax.DotNL|syntax.ClassNL)
	return Regex{[]piece{{regex: re}}}, err
}

// Matches reports whether text holds a match.
func (r Regex) Matches(text string) bool {
	bounds, _ := find(r.pieces, &haystack{text: text}, text, region{0, len(text)})
	return bounds != nil
}

// compileRegex takes syntax.FoldCase to match text that is folded.
func compileRegex(posix string, flags syntax.Flags) (*regex, error) {
	t := translator{cursor: cursor{rest: posix}, flags: flags, regex: &regex{captures: []capture{{}}}}
	translated, err := t.translate()
	if err != nil {
		return nil, err
	}
	tree, err := syntax.Parse(translated, flags&^syntax.FoldCase|syntax.PerlX)
	if err == nil {
		t.program, err = syntax.Compile(tree.Simplify())
	}
	if err != nil {
		return nil, errors.New("the expression is too large")
	}
	t.spansLines = slices.ContainsFunc(t.program.Inst, func(inst syntax.Inst) bool { return inst.MatchRune('\n') })
	t.literal = requiredLiteral(tree)
	return t.regex, nil
}

// requiredLiteral returns the longest fixed text that is plainly part of every match.
func requiredLiteral(tree *syntax.Regexp) (longest string) {
	switch tree.Op {
	case syntax.OpLiteral:
		for _, c := range tree.Rune {
			if c > 0xff || tree.Flags&syntax.FoldCase != 0 { // made from a class
				return ""
			}
			longest += string([]byte{byte(c)})
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, sub := range tree.Sub {
			if literal := requiredLiteral(sub); len(literal) > len(longest) {
				longest = literal
			}
		}
	}
	return longest
}

type translator struct {
	cursor
	*regex
	flags syntax.Flags
}

// capture adds a capture to the expression, and returns its spelling.
func (t *translator) capture(c capture, spelling string) string {
	t.captures = append(t.captures, c)
	return spelling
}

// translate respells an expression for package syntax, and refuses what
// LLVM refuses. The main difference: a backslash only ever quotes, so \d is d.
func (t *translator) translate() (string, error) {
	errEmpty := errors.New("empty (sub)expression")
	errParens := errors.New("parentheses not balanced")
	var out strings.Builder
	var open []int                      // the groups
	atoms, canRepeat := []int{0}, false // how many each open branch has
	for c := &t.cursor; c.rest != ""; {
		token := c.take(1).rest
		if token == "(" && c.accept(")") {
			token = "()"
		}
		branch := &atoms[len(open)]
		if *branch == 0 && (token == "|" || token == ")" && len(open) > 0) {
			return "", errEmpty
		}
		isRepeat := strings.Contains("*+?", token) || token == "{" && span(c.rest, isDigit) > 0
		if isRepeat && !canRepeat {
			return "", errors.New("repetition-operator operand invalid")
		}
		if canRepeat = !isRepeat && token != "(" && token != "|" && token != "^"; !isRepeat && token != ")" {
			*branch++
		}

		var err error
		switch token {
		case "(", "()":
			t.groups++
			if t.capture(capture{group: t.groups}, token) == "(" {
				open, atoms = append(open, t.groups), append(atoms, 0)
			}
		case ")":
			if len(open) == 0 {
				return "", errParens
			}
			open, atoms = open[:len(open)-1], atoms[:len(open)]
		case "|":
			*branch = 0
		case "^", "$", ".", "*", "+", "?":
		case "[":
			token, err = t.bracket()
		case `\`:
			if c.rest == "" {
				return "", errors.New(`trailing backslash (\)`)
			}
			quoted := c.take(1).rest[0]
			if n := int(quoted - '0'); n < 1 || n > MaxBackReference {
				token = t.quote(quoted)
			} else if token = t.capture(capture{reference: n}, "()"); n > t.groups || slices.Contains(open, n) {
				err = errors.New("invalid backreference number")
			}
		default:
			if isRepeat {
				if token, err = translateBounds(c); token == "{0}" || token == "{0,0}" {
					*branch--
				}
			} else {
				token = t.quote(token[0])
			}
		}
		if err != nil {
			return "", err
		}
		out.WriteString(token)
	}
	if len(open) > 0 {
		return "", errParens
	}
	if atoms[0] == 0 {
		return "", errEmpty
	}
	return out.String(), nil
}

func quoteByte(c byte) string { return fmt.Sprintf(`\x%02x`, c) }

func (t *translator) quote(c byte) string {
	if t.flags&syntax.FoldCase != 0 && isLetter(c) {
		c |= 0x20
	}
	return quoteByte(c)
}

// translateBounds reads {m}, {m,} or {m,n} after its opening brace.
func translateBounds(c *cursor) (string, error) {
	end := strings.IndexByte(c.rest, '}')
	if end < 0 {
		return "", errors.New("braces not balanced")
	}
	bounds := strings.SplitN(c.take(end).rest, ",", 2)
	c.accept("}")
	var least uint64
	for i, bound := range bounds {
		if bound == "" {
			continue
		}
		n, err := strconv.ParseUint(bound, 10, 0)
		if err != nil || n > maxRepeat || n < least {
			return "", errors.New("invalid repetition count(s)")
		}
		bounds[i], least = strconv.FormatUint(n, 10), n
	}
	return "{" + strings.Join(bounds, ",") + "}", nil
}
