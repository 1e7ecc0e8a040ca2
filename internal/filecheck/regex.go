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
	spansLines bool // can match a newline
}

func compileRegex(posix string, ignoreCase bool) (*regex, error) {
	translated, err := translateRegex(posix)
	if err != nil {
		return nil, err
	}
	flags := syntax.PerlX
	if ignoreCase {
		flags |= syntax.FoldCase
	}
	tree, err := syntax.Parse(translated, flags)
	if invalid, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, errors.New(invalid.Code.String())
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		return nil, err
	}
	spansLines := slices.ContainsFunc(program.Inst, func(inst syntax.Inst) bool { return inst.MatchRune('\n') })
	return &regex{program, tree.MaxCap(), spansLines}, nil
}

// translateRegex respells an expression for package syntax, and refuses what
// LLVM refuses. The main difference: a backslash only ever quotes, so \d is d.
func translateRegex(posix string) (string, error) {
	errEmpty := errors.New("empty (sub)expression")
	errParens := errors.New("parentheses not balanced")
	var out strings.Builder
	depth, canRepeat, isBranchEmpty := 0, false, true
	for c := (cursor{rest: posix}); c.rest != ""; {
		token := c.take(1).rest
		if token == "(" && c.accept(")") {
			token = "()"
		}
		if isBranchEmpty && (token == "|" || token == ")" && depth > 0) {
			return "", errEmpty
		}
		isRepeat := strings.Contains("*+?", token) || token == "{" && span(c.rest, isDigit) > 0
		if isRepeat && !canRepeat {
			return "", errors.New("repetition-operator operand invalid")
		}
		isBranchEmpty = token == "(" || token == "|"
		canRepeat = !isRepeat && !isBranchEmpty && token != "^"

		var err error
		switch token {
		case "(":
			depth++
		case ")":
			if depth--; depth < 0 {
				err = errParens
			}
		case "()", "|", "^", "$", ".", "*", "+", "?":
		case "[":
			token, err = translateBracket(&c)
		case `\`:
			if c.rest == "" {
				return "", errors.New(`trailing backslash (\)`)
			}
			if '1' <= c.rest[0] && c.rest[0] <= '9' {
				return "", errors.New("numbered back-references are not supported; use [[NAME:...]] and [[NAME]]")
			}
			token = quoteByte(c.take(1).rest[0])
		default:
			if isRepeat {
				token, err = translateBounds(&c)
			} else {
				token = quoteByte(token[0])
			}
		}
		if err != nil {
			return "", err
		}
		out.WriteString(token)
	}
	if depth > 0 {
		return "", errParens
	}
	if isBranchEmpty {
		return "", errEmpty
	}
	return out.String(), nil
}

func quoteByte(c byte) string { return fmt.Sprintf(`\x%02x`, c) }

// translateBounds reads {m}, {m,} or {m,n} after its opening brace.
func translateBounds(c *cursor) (string, error) {
	end := strings.IndexByte(c.rest, '}')
	if end < 0 {
		return "", errors.New("braces not balanced")
	}
	bounds := strings.SplitN(c.take(end).rest, ",", 2)
	c.accept("}")
	for i, bound := range bounds {
		if bound == "" {
			continue
		}
		n, err := strconv.ParseUint(bound, 10, 0)
		if err != nil || n > maxRepeat {
			return "", errors.New("invalid repetition count(s)")
		}
		bounds[i] = strconv.FormatUint(n, 10)
	}
	return "{" + strings.Join(bounds, ",") + "}", nil
}

// translateBracket reads a bracket expression after its opening bracket.
func translateBracket(c *cursor) (string, error) {
	if c.accept("[:<:]]") || c.accept("[:>:]]") {
		return `\b`, nil
	}
	class := []byte("[")
	if c.accept("^") {
		class = append(class, `^\n`...)
	}
	for first := true; first || !c.accept("]"); first = false {
		if c.rest == "" {
			return "", errors.New("brackets ([ ]) not balanced")
		}
		if c.accept("[:") {
			name := c.takeWhile(isLetter)
			if !c.accept(":]") {
				return "", errors.New("invalid character class")
			}
			class = append(class, "[:"+name+":]"...)
			continue
		}
		if !first && len(c.rest) > 1 && c.rest[0] == '-' && c.rest[1] != ']' {
			return "", errors.New("invalid character range")
		}
		class = append(class, bracketElement(c)...)
		if len(c.rest) > 1 && c.rest[1] != ']' && c.accept("-") {
			class = append(class, "-"+bracketElement(c)...)
		}
	}
	return string(class) + "]", nil
}

// bracketElement reads one byte, which may be spelled [.x.] or [=x=].
func bracketElement(c *cursor) string {
	if s := c.rest; len(s) >= 5 && (s[:2]+s[3:5] == "[..]" || s[:2]+s[3:5] == "[==]") {
		return quoteByte(c.take(5).rest[2])
	}
	return quoteByte(c.take(1).rest[0])
}
