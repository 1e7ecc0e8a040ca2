package parser

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
)

// The weights of a model are long literals in hexadecimal. Pieces cannot take those that are
// resources, or longer than a piece may be. So another core decodes the later ones ahead of the reader.

const (
	longHex     = 16 << 10 // digits
	worthHelper = 4 << 20  // bytes of text
	helperShare = 65       // percent of that text: the reader still has to lex all of it
)

// A hexHelper decodes the long literals from an offset on. Where they start is a
// guess, which counts only if the lexer finds the same text there.
type hexHelper struct {
	from    int
	decoded chan decodedHex // in order, with room for all
	latest  decodedHex      // that the reader has received
}

type decodedHex struct {
	at, digits int // the offset of the first, and their number
	data       string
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
		p.hexHelper = &hexHelper{from: len(p.text) - left/100*helperShare, decoded: make(chan decodedHex, left/longHex)}
		go p.hexHelper.decode(p.text)
	case p.hexHelper != nil && at >= p.hexHelper.from:
		if known := p.hexHelper.await(at); known.at == at && known.digits == len(digits) {
			return known.data, true
		}
	}
	return asm.FromHex(digits)
}

// await returns the first literal that is not before an offset, if there is one.
func (h *hexHelper) await(at int) decodedHex {
	for more := true; more && h.latest.at < at; {
		h.latest, more = <-h.decoded
	}
	return h.latest
}

func (h *hexHelper) decode(text string) {
	defer close(h.decoded)
	for at := h.from; ; {
		length := strings.IndexByte(text[at:], '"')
		if length < 0 {
			return
		}
		if digits, ok := strings.CutPrefix(text[at:at+length], "0x"); ok && len(digits) >= longHex {
			if data, ok := asm.FromHex(digits); ok {
				h.decoded <- decodedHex{at + len("0x"), len(digits), data}
			}
		}
		at += length + 1
	}
}
