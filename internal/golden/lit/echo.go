package lit

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var (
	shellEscape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\\(?:[0-7]{1,3}|x.?.?|u.{0,4}|U.{0,8}|[abfnrtv\\'"])`)
	})
	systemEscape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)\\(?:0?[0-7]{1,3}|x[[:xdigit:]]{1,2}|[abefnrtv\\]|c.*)`)
	})
)

// shellEcho is the echo of lit's shell, whose escapes are Python's.
func shellEcho(p *process) (err error) {
	args, end, escapes := p.argv[1:], "\n", false
	for ; len(args) > 0 && (args[0] == "-n" || args[0] == "-e"); args = args[1:] {
		if escapes = escapes || args[0] == "-e"; args[0] == "-n" {
			end = ""
		}
	}
	text := strings.Join(args, " ")
	if escapes {
		text = shellEscape().ReplaceAllStringFunc(text, func(escape string) string {
			if code, notOctal := strconv.ParseUint(escape[1:], 8, 16); notOctal == nil {
				return string(rune(code))
			}
			c, _, _, invalid := strconv.UnquoteChar(escape, escape[1]) // so that either quote may be escaped
			if invalid != nil {
				err = shellErrorf("echo: the escape '%s' is malformed", escape)
			}
			return string(c)
		})
	}
	if err != nil {
		return err
	}
	return p.print(text + end)
}

// systemEcho is GNU's echo, which lit runs in a pipeline.
func systemEcho(p *process) error {
	args, end, escapes := p.argv[1:], "\n", false
	for ; len(args) > 0 && len(args[0]) > 1 && strings.TrimRight(args[0], "neE") == "-"; args = args[1:] {
		if strings.Contains(args[0], "n") {
			end = ""
		}
		if i := strings.LastIndexAny(args[0], "eE"); i >= 0 {
			escapes = args[0][i] == 'e'
		}
	}
	text := strings.Join(args, " ") + end
	if escapes {
		text = systemEscape().ReplaceAllStringFunc(text, func(escape string) string {
			if i := strings.IndexByte(`abefnrtv\`, escape[1]); i >= 0 {
				return "\a\b\x1b\f\n\r\t\v\\"[i : i+1]
			}
			digits, base := escape[1:], 8
			switch escape[1] {
			case 'c':
				return ""
			case 'x':
				digits, base = escape[2:], 16
			}
			code, _ := strconv.ParseUint(digits, base, 16) // the pattern has seen to the digits
			return string([]byte{byte(code)})
		})
	}
	return p.print(text)
}

func (p *process) print(text string) error {
	_, err := io.WriteString(p.stdout, text)
	return fileError("cannot write", "<stdout>", err)
}
