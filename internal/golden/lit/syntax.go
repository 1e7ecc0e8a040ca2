package lit

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A pipeline is commands joined by "|".
type pipeline struct {
	after    string // the "&&", "||" or ";" before it
	commands []command
}

type command struct {
	words     []word
	redirects []redirect
}

// A word has lost its quotes, and has its paths in place.
type word struct {
	text    string
	pattern string // if it has wildcards, the same for path.Match
}

type redirect struct {
	operator string // such as "<", "2>>" or "2>&"
	target   word
}

// A lineParser reads the language of lit's own shell. That is less than sh's:
// $, #, ~, brackets and keywords are text like any other.
type lineParser struct {
	rest  string
	paths []definition
}

func parseCommandLine(text string, paths []definition) ([]pipeline, error) {
	p := &lineParser{strings.TrimSpace(text), paths}
	if p.rest == "" {
		return nil, nil
	}
	var pipelines []pipeline
	var current pipeline
	for {
		c, err := p.command()
		if err != nil {
			return nil, err
		}
		current.commands = append(current.commands, c)
		switch operator := p.accept("&&", "||", ";", "|", "&"); operator {
		case "":
			return append(pipelines, current), nil
		case "&":
			return nil, errors.New("commands cannot run in the background")
		case "&&", "||", ";":
			pipelines, current = append(pipelines, current), pipeline{after: operator}
		}
	}
}

// accept reads the first of the operators that comes next, if any does.
func (p *lineParser) accept(operators ...string) string {
	for _, operator := range operators {
		if rest, ok := strings.CutPrefix(p.rest, operator); ok {
			p.rest = rest
			return operator
		}
	}
	return ""
}

// redirection reads an operator such as "2>>", if one comes next.
func (p *lineParser) redirection() (string, error) {
	start := strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	p.rest = strings.TrimLeft(start, "0123456789")
	if len(p.rest) < len(start) && strings.HasPrefix(p.rest, "&") || p.accept("&>>", "&>", ">>", ">&", ">", "<<", "<&", "<") == "" {
		p.rest = start
	}
	switch operator := start[:len(start)-len(p.rest)]; operator {
	case "", "<", ">", ">>", ">&", "&>", "2>", "2>>", "2>&":
		p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
		return operator, nil
	default:
		return "", fmt.Errorf("lit's shell has no redirection '%s'", operator)
	}
}

// command reads words and redirections up to an operator that ends a command.
func (p *lineParser) command() (c command, err error) {
	for {
		operator, err := p.redirection()
		if err != nil {
			return c, err
		}
		before := p.rest
		w, err := p.word("|&;<>")
		switch {
		case err != nil:
			return c, err
		case len(c.words) == 0 && operator != "":
			return c, fmt.Errorf("expected a command before '%s'", operator)
		case len(c.words) == 0 && before == "":
			return c, errors.New("expected a command at the end of the line")
		case len(c.words) == 0 && w.text == "":
			return c, fmt.Errorf("expected a command at '%s'", before)
		case operator == "2>&" && w.text != "1" && w.text != "2":
			return c, fmt.Errorf("lit's shell has no redirection '2>&%s'", w.text)
		case operator != "" && w.text == "":
			return c, fmt.Errorf("expected a file after '%s'", operator)
		case operator != "":
			c.redirects = append(c.redirects, redirect{operator, w})
		case p.rest == before:
			return c, nil
		default:
			c.words = append(c.words, w)
		}
	}
}

// path reads a substitution such as %s, if one comes next.
func (p *lineParser) path() (value string, ok bool) {
	if p.rest[0] == '%' {
		for _, d := range p.paths {
			if p.accept(d.name) != "" {
				return d.value, true
			}
		}
	}
	return "", false
}

// word reads up to a blank or one of the operators.
func (p *lineParser) word(operators string) (word, error) {
	var text, pattern strings.Builder
	var quote rune
	var hasWildcard, hasQuotedWildcard bool
	for start := len(p.rest); p.rest != ""; {
		if value, ok := p.path(); ok {
			text.WriteString(value)
			pattern.WriteString(quotePattern(value))
			continue
		}
		c, size := utf8.DecodeRuneInString(p.rest)
		if quote == 0 && (unicode.IsSpace(c) || strings.ContainsRune(operators, c)) {
			break
		}
		isFirst := len(p.rest) == start
		p.rest = p.rest[size:]
		next, nextSize := utf8.DecodeRuneInString(p.rest)
		switch {
		case quote != 0 && c == quote:
			quote = 0
			continue
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
			continue
		case c == '\\' && quote == 0 && !isFirst: // lit keeps a backslash that starts a word
			if next == '%' || p.rest == "" {
				continue
			}
			c, p.rest = next, p.rest[nextSize:]
		case c == '\\' && quote == '"' && strings.ContainsRune(`"\$`, next):
			c, p.rest = next, p.rest[nextSize:]
		case c == '*' || c == '?':
			hasWildcard, hasQuotedWildcard = hasWildcard || quote == 0, hasQuotedWildcard || quote != 0
		}
		if text.WriteRune(c); c == '\\' {
			pattern.WriteRune(c)
		}
		pattern.WriteRune(c)
	}
	switch {
	case quote != 0:
		return word{}, fmt.Errorf("the quote %c is never closed", quote)
	case hasWildcard && hasQuotedWildcard:
		return word{}, fmt.Errorf("'%s' has wildcards both inside and outside quotes", text.String())
	case hasWildcard:
		return word{text.String(), pattern.String()}, nil
	}
	return word{text: text.String()}, nil
}

// SplitWords cuts text into words at the blanks outside quotes.
func SplitWords(text string) ([]string, error) {
	var words []string
	for p := (lineParser{rest: strings.TrimSpace(text)}); p.rest != ""; p.rest = strings.TrimSpace(p.rest) {
		w, err := p.word("")
		if err != nil {
			return nil, err
		}
		words = append(words, w.text)
	}
	return words, nil
}

// quoteWords writes a command so that a shell would read the same words.
func quoteWords(argv ...string) string {
	quoted := make([]string, len(argv))
	for i, arg := range argv {
		if arg == "" || arg != "!" && strings.ContainsAny(arg, " \t\n|&;<>()$`\\\"'*?[]{}#~!") {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		quoted[i] = arg
	}
	return strings.Join(quoted, " ")
}
