package asm

import (
	"encoding/hex"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestHexAgreesWithTheLibrary(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, size := range []int{0, 1, 3, 4, 5, 7, 8, 9, 17, 2047, 2048, 2049, 10_001} {
		data := make([]byte, size)
		random.Read(data)
		lower := hex.EncodeToString(data)
		upper := strings.ToUpper(lower)
		s := Speller{Buffer: []byte("0x")}
		if s.Hex(string(data)); string(s.Buffer) != "0x"+upper {
			t.Errorf("%d bytes are written wrongly", size)
		}
		for _, digits := range []string{lower, upper} {
			if got, ok := FromHex(digits); !ok || got != string(data) {
				t.Errorf("%d bytes are read wrongly", size)
			}
			if _, ok := FromHex(digits + "0"); ok {
				t.Errorf("%d bytes and a half are accepted", size)
			}
		}
	}
}

func TestFromHexChecksEachDigit(t *testing.T) {
	for at := range 22 {
		for c := range 256 {
			digits := []byte(strings.Repeat("aB", 11))
			digits[at] = byte(c)
			want, err := hex.DecodeString(string(digits))
			if got, ok := FromHex(string(digits)); ok != (err == nil) || ok && got != string(want) {
				t.Errorf("FromHex(%q) = %q, %v", digits, got, ok)
			}
		}
	}
}
