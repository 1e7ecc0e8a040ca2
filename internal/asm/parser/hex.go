package parser

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
)

// The weights of a model are long literals in hexadecimal, which no piece can take, since
// the ops around them share names. So another core decodes those in the second half of the text.

const (
	longHex     = 16 << 10 // digits
	worthHelper = 4 << 20  // bytes of text
)

// A hexHelper decodes the long literals from an offset on. Where they start is a
// guess, which counts only if the lexer finds the same text there.
type hexHelper struct {
	from    int
	done    chan struct{}
	decoded map[int]decodedHex // by the offset of the first digit
}

type decodedHex struct {
	digits int
	data   string
}

// hexString returns the bytes of a token such as "0x01FF".
func (p *reader) hexString(t token) (string, bool) {
	digits, ok := strings.CutPrefix(p.spelling(t), `"0x`)
	if !ok {
		return "", false
	}
	digits = digits[:len(digits)-1]
	switch at, left := int(t.start)+len(`"0x`), len(p.text)-int(t.end); {
	case len(digits) < longHex:
	case p.hexHelper == nil && p.threads && left >= worthHelper:
		p.hexHelper = &hexHelper{from: len(p.text) - left/2, done: make(chan struct{}), decoded: map[int]decodedHex{}}
		go p.hexHelper.decode(p.text)
	case p.hexHelper != nil && at >= p.hexHelper.from:
		<-p.hexHelper.done
		if known := p.hexHelper.decoded[at]; known.digits == len(digits) {
			return known.data, true
		}
	}
	return asm.FromHex(digits)
}

func (h *hexHelper) decode(text string) {
	defer close(h.done)
	for at := h.from; ; {
		length := strings.IndexByte(text[at:], '"')
		if length < 0 {
			return
		}
		if digits, ok := strings.CutPrefix(text[at:at+length], "0x"); ok && len(digits) >= longHex {
			if data, ok := asm.FromHex(digits); ok {
				h.decoded[at+len("0x")] = decodedHex{len(digits), data}
			}
		}
		at += length + 1
	}
}
