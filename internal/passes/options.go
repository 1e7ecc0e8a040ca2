package passes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// An Option is a setting of a pass, bound to a variable.
type Option struct {
	Name    string
	Type    string // "bool", "int", "list", or the choices as "a|b"
	Default string
	Help    string
	Set     func(value string) error
}

// An OptionSet is the options of one pass.
type OptionSet struct {
	Options []Option
	given   string // the text that was parsed
}

func (s *OptionSet) bool(v *bool, name, help string) {
	s.Options = append(s.Options, Option{name, "bool", strconv.FormatBool(*v), help, func(text string) (err error) {
		if *v = true; text != "" {
			if *v, err = strconv.ParseBool(text); err != nil {
				return fmt.Errorf("'%s' is invalid value for boolean argument! Try 0 or 1", text)
			}
		}
		return nil
	}})
}

// limit declares a count, which may be -1 for no limit.
func (s *OptionSet) limit(v *int, name, help string) {
	s.Options = append(s.Options, Option{name, "int", strconv.Itoa(*v), help + "; -1 for no limit", func(text string) error {
		n, err := strconv.ParseInt(text, 0, 0)
		if err != nil || n < -1 {
			return fmt.Errorf("'%s' value invalid for long argument! Try a count, or -1 for no limit", text)
		}
		*v = int(n)
		return nil
	}})
}

func (s *OptionSet) list(v *[]string, name, help string) {
	var given []string // replaces the default, and grows if the option is repeated
	s.Options = append(s.Options, Option{name, "list", strings.Join(*v, ","), help, func(text string) error {
		for _, item := range split(text, ",") {
			given = append(given, unquote(item))
		}
		*v = given
		return nil
	}})
}

// choice declares an option whose values are the indices of names.
func choice[T ~uint8](s *OptionSet, v *T, name, help string, names ...string) {
	s.Options = append(s.Options, Option{name, strings.Join(names, "|"), names[*v], help, func(text string) error {
		i := slices.Index(names, text)
		if i < 0 {
			return fmt.Errorf("cannot find option named '%s'; the choices are %s", text, strings.Join(names, ", "))
		}
		*v = T(i)
		return nil
	}})
}

// parse sets options from text such as "top-down=false max-iterations=3".
func (s *OptionSet) parse(text string) error {
	s.given = text
	for _, setting := range split(text, " \t\r\n") {
		name, value, _ := strings.Cut(setting, "=")
		var names []string
		for _, o := range s.Options {
			names = append(names, o.Name)
		}
		i := slices.Index(names, name)
		if i < 0 {
			return fmt.Errorf("no such option %s%s", name, source.Suggest(name, slices.Values(names)))
		}
		if err := s.Options[i].Set(unquote(value)); err != nil {
			return fmt.Errorf("for the --%s option: %w", name, err)
		}
	}
	return nil
}

// split cuts text at the separators outside quotes and braces, and drops empty parts.
func split(text, separators string) (parts []string) {
	for text != "" {
		end := indexOutside(text, separators)
		if part := strings.TrimSpace(text[:end]); part != "" {
			parts = append(parts, part)
		}
		text = text[min(end+1, len(text)):]
	}
	return parts
}

// indexOutside returns the index of the first of chars that is outside quotes
// and braces, or the length of text.
func indexOutside(text, chars string) int {
	depth, quote := 0, byte(0)
	for i := range len(text) {
		switch c := text[i]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case depth == 0 && strings.IndexByte(chars, c) >= 0:
			return i
		case c == '"' || c == '\'':
			quote = c
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return len(text)
}

// unquote takes off the quotes or braces around text.
func unquote(text string) string {
	for _, pair := range []string{`""`, "''", "{}"} {
		if n := len(text); n >= 2 && text[0] == pair[0] && text[n-1] == pair[1] && !strings.Contains(text[1:n-1], pair[:1]) {
			return text[1 : n-1]
		}
	}
	return text
}
