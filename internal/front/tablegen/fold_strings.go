package tablegen

import (
	"math"
	"regexp"
	"strings"
)

func (r *resolver) foldString(e *expr) Value {
	s, ok := e.args[0].(String)
	if !ok {
		return nil
	}
	switch e.op {
	case opToLower:
		return r.shiftCase(s.Text, 'A')
	case opToUpper:
		return r.shiftCase(s.Text, 'a')
	case opSubstr:
		start, startOK := asInt(e.args[1])
		length, lengthOK := e.intOperand(2, math.MaxInt64)
		if !startOK || !lengthOK {
			return nil
		}
		rest := r.from(e, s.Text, start)
		if length < 0 {
			r.refuse(e, "!substr length must be nonnegative")
		}
		return String{Text: rest[:min(length, int64(len(rest)))], Code: s.Code}
	}
	t, ok := e.args[1].(String)
	if !ok {
		return nil
	}
	switch e.op {
	case opStrConcat:
		r.reserve(1, len(s.Text)+len(t.Text))
		return String{Text: s.Text + t.Text, Code: s.Code || t.Code}
	case opMatch:
		return Bit(r.matcher(e, t.Text)(s.Text))
	}
	start, ok := e.intOperand(2, 0)
	if !ok {
		return nil
	}
	i := strings.Index(r.from(e, s.Text, start), t.Text)
	if i < 0 {
		r.spend(len(s.Text) / bytesPerStep)
		return Int(-1)
	}
	r.spend(i / bytesPerStep)
	return Int(start) + Int(i)
}

// from returns the text from the start position of !substr or !find.
func (r *resolver) from(e *expr, text string, start int64) string {
	if start < 0 || start > int64(len(text)) {
		r.refuse(e, "!%s start position is out of range 0...%d: %d", operators[e.op].name, len(text), start)
	}
	return text[start:]
}

// shiftCase flips the case of the 26 ASCII letters from first on.
func (r *resolver) shiftCase(text string, first byte) Value {
	r.reserve(1, len(text))
	b := []byte(text)
	for i, c := range b {
		if c-first < 26 {
			b[i] ^= 'a' ^ 'A'
		}
	}
	return String{Text: string(b)}
}

func (r *resolver) matcher(e *expr, pattern string) func(string) bool {
	r.spend(parseSteps * (1 + len(pattern)))
	re, err := regexp.CompilePOSIX(pattern)
	if err != nil {
		r.refuse(e, "invalid regex '%s'", pattern)
	}
	return func(text string) bool {
		r.spend(len(text) * (1 + len(pattern)/4))
		return re.MatchString(text)
	}
}

func (r *resolver) foldInterleave(e *expr) Value {
	list, listOK := e.args[0].(*List)
	separator, separatorOK := e.args[1].(String)
	if !listOK || !separatorOK || list.needs != 0 {
		return nil
	}
	r.reserve(uint64(len(list.Elems)), len(separator.Text))
	r.reserve(1, int(list.size))
	texts, code := make([]string, len(list.Elems)), false
	for i, elem := range list.Elems {
		if s, ok := elem.(String); ok {
			texts[i], code = s.Text, code || s.Code
		} else if n, ok := asInt(elem); ok {
			texts[i] = Int(n).String()
		} else {
			return nil
		}
	}
	return String{Text: strings.Join(texts, separator.Text), Code: code}
}
