package lit

import (
	"errors"
	"fmt"
	"strings"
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

// A word has lost its quotes, but still has its substitutions, such as %s.
// They are made later, so that a path with spaces stays one word.
type word struct {
	text   string
	isGlob bool
}

type redirect struct {
	operator string // such as "<", "2>>" or "2>&"
	target   string
}

// parseCommandLine parses the part of the shell's language that lit knows.
func parseCommandLine(text string) ([]pipeline, error) {
	var pipelines []pipeline
	var current pipeline
	for {
		c, rest, err := parseCommand(text)
		if err != nil {
			return nil, err
		}
		operator := leadingOperator(rest, "&&", "||", ";", "|", "&")
		switch {
		case operator == "&":
			return nil, errors.New("commands cannot run in the background")
		case len(c.words) > 0:
			current.commands = append(current.commands, c)
		case operator != "":
			return nil, fmt.Errorf("expected a command before '%s'", operator)
		case len(c.redirects) > 0 || len(current.commands) > 0 || len(current.after) == 2:
			return nil, errors.New("expected a command at the end of the line")
		default:
			return pipelines, nil
		}
		if operator != "|" {
			pipelines, current = append(pipelines, current), pipeline{after: operator}
		}
		text = rest[len(operator):]
	}
}

func leadingOperator(text string, operators ...string) string {
	for _, operator := range operators {
		if strings.HasPrefix(text, operator) {
			return operator
		}
	}
	return ""
}

// parseCommand reads words and redirections up to an operator that ends a command.
func parseCommand(text string) (c command, rest string, err error) {
	for {
		text = strings.TrimLeft(text, " \t")
		operator := leadingOperator(text, "<", "0<", ">>", ">&", ">", "1>>", "1>&", "1>", "2>>", "2>&", "2>", "&>>", "&>")
		text = strings.TrimLeft(text[len(operator):], " \t")
		w, rest, err := parseWord(text)
		switch {
		case err != nil:
			return c, "", err
		case rest == text && operator != "":
			return c, "", fmt.Errorf("expected a file after '%s'", operator)
		case rest == text:
			return c, rest, nil
		case operator != "":
			c.redirects = append(c.redirects, redirect{operator, w.text})
		default:
			c.words = append(c.words, w)
		}
		text = rest
	}
}

func parseWord(text string) (w word, rest string, err error) {
	var b strings.Builder
	var quote byte
	i := 0
	for ; i < len(text) && (quote != 0 || strings.IndexByte(" \t|&;<>", text[i]) < 0); i++ {
		switch c := text[i]; {
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case c == '\\' && i+1 < len(text) && (quote == 0 || quote == '"' && (text[i+1] == '"' || text[i+1] == '\\')):
			i++
			b.WriteByte(text[i])
		default:
			w.isGlob = w.isGlob || quote == 0 && (c == '*' || c == '?')
			b.WriteByte(c)
		}
	}
	if quote != 0 {
		return w, "", fmt.Errorf("the quote %c is never closed", quote)
	}
	w.text = b.String()
	return w, text[i:], nil
}

// quoteWords writes a command so that a shell would read the same words.
func quoteWords(argv []string) string {
	quoted := make([]string, len(argv))
	for i, arg := range argv {
		if arg == "" || strings.ContainsAny(arg, " \t\n|&;<>()$`\\\"'*?[]{}#~!") {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		quoted[i] = arg
	}
	return strings.Join(quoted, " ")
}
