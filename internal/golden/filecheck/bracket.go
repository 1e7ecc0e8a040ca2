package filecheck

import (
	"errors"
	"regexp/syntax"
	"slices"
	"strings"
)

// A byteSet is the bytes that a bracket expression lists.
type byteSet [256]bool

// addRanges adds the bytes from each even byte of ranges to the next.
func (s *byteSet) addRanges(ranges string) {
	for i := 0; i < len(ranges); i += 2 {
		for c := ranges[i]; c != ranges[i+1]; c++ {
			s[c] = true
		}
		s[ranges[i+1]] = true
	}
}

// bracket reads a bracket expression after its opening bracket.
func (t *translator) bracket() (string, error) {
	for _, edge := range []string{"<", ">"} {
		if t.accept("[:" + edge + ":]]") {
			return t.capture(capture{edge: edge[0]}, "()"), nil
		}
	}
	negated := t.accept("^")
	set, err := readByteSet(&t.cursor)
	if t.flags&syntax.FoldCase != 0 {
		for c := 'a'; c <= 'z'; c++ {
			set[c] = set[c] || set[c&^0x20]
		}
	}
	if negated && t.flags&syntax.ClassNL == 0 {
		set['\n'] = true
	}
	class := `[\x{100}` // no byte, so that the class is never empty
	for c := 0; c < len(set); c++ {
		if first := c; set[c] != negated {
			for c+1 < len(set) && set[c+1] != negated {
				c++
			}
			class += quoteByte(byte(first)) + "-" + quoteByte(byte(c))
		}
	}
	return class + "]", err
}

var (
	errBrackets = errors.New("brackets ([ ]) not balanced")
	errRange    = errors.New("invalid character range")
)

func readByteSet(c *cursor) (set byteSet, err error) {
	if c.rest != "" && (c.rest[0] == ']' || c.rest[0] == '-') {
		set[c.take(1).rest[0]] = true
	}
	for !c.accept("]") {
		switch {
		case c.accept("-]"):
			set['-'] = true
			return set, nil
		case c.accept("-"):
			return set, errRange
		case c.accept("[:"):
			ranges := classRanges(c.takeWhile(isLetter))
			if ranges == "" || !c.accept(":]") {
				return set, errors.New("invalid character class")
			}
			set.addRanges(ranges)
		case c.accept("[="):
			b, err := readCollatingElement(c, "=]")
			if set[b] = true; err != nil {
				return set, err
			}
		default:
			first, err := readSymbol(c)
			last := first
			if err == nil && len(c.rest) > 1 && c.rest[1] != ']' && c.accept("-") {
				last, err = readSymbol(c)
			}
			if err != nil {
				return set, err
			}
			if int8(first) > int8(last) { // LLVM compares signed chars
				return set, errRange
			}
			set.addRanges(string([]byte{first, last}))
		}
	}
	return set, nil
}

func classRanges(name string) string {
	return map[string]string{
		"alnum": "09AZaz", "alpha": "AZaz", "blank": "\t\t  ", "cntrl": "\x01\x1f\x7f\x7f", "digit": "09", "graph": "!~",
		"lower": "az", "print": " ~", "punct": "!/:@[`{~", "space": "\t\r  ", "upper": "AZ", "xdigit": "09AFaf",
	}[name]
}

// readSymbol reads one byte, which may be spelled [.x.].
func readSymbol(c *cursor) (byte, error) {
	switch {
	case c.rest == "":
		return 0, errBrackets
	case c.accept("[."):
		return readCollatingElement(c, ".]")
	}
	return c.take(1).rest[0], nil
}

// portableNames are POSIX's names for the ASCII characters in order, with "?" for a letter.
const portableNames = `NUL SOH STX ETX EOT ENQ ACK BEL,alert BS,backspace HT,tab LF,newline VT,vertical-tab FF,form-feed
CR,carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC IS4,FS IS3,GS IS2,RS IS1,US
space exclamation-mark quotation-mark number-sign dollar-sign percent-sign ampersand apostrophe left-parenthesis
right-parenthesis asterisk plus-sign comma hyphen,hyphen-minus period,full-stop slash,solidus
zero one two three four five six seven eight nine colon semicolon less-than-sign equals-sign greater-than-sign question-mark
commercial-at ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?
left-square-bracket backslash,reverse-solidus right-square-bracket circumflex,circumflex-accent underscore,low-line
grave-accent ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?
left-brace,left-curly-bracket vertical-line right-brace,right-curly-bracket tilde DEL`

// readCollatingElement reads a byte or its name, and the end after it.
func readCollatingElement(c *cursor, end string) (byte, error) {
	name, _, ok := strings.Cut(c.rest, end)
	if !ok {
		return 0, errBrackets
	}
	if c.take(len(name) + len(end)); len(name) == 1 {
		return name[0], nil
	}
	code := slices.IndexFunc(strings.Fields(portableNames), func(names string) bool { return slices.Contains(strings.Split(names, ","), name) })
	if code < 0 {
		return 0, errors.New("invalid collating element")
	}
	return byte(code), nil
}
