package asm

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
)

// The weights of a model are nearly all of its text. Tables of pairs of digits
// convert them over twice as fast as encoding/hex, which also has no upper case.

const hexDigits = "0123456789ABCDEF"

// hexPairs returns the two digits of each byte, little endian.
var hexPairs = sync.OnceValue(func() *[1 << 8]uint16 {
	var pairs [1 << 8]uint16
	for b := range pairs {
		pairs[b] = uint16(hexDigits[b>>4]) | uint16(hexDigits[b&15])<<8
	}
	return &pairs
})

// pairValues returns the byte that each pair of digits stands for, and -1 for any other pair.
var pairValues = sync.OnceValue(func() *[1 << 16]int16 {
	values := (*[1 << 16]int16)(slices.Repeat([]int16{-1}, 1<<16))
	digits := []byte(hexDigits + strings.ToLower(hexDigits))
	for i, high := range digits {
		for j, low := range digits {
			values[uint16(high)|uint16(low)<<8] = int16(i%16<<4 | j%16)
		}
	}
	return values
})

// Hex writes two hexadecimal digits for each byte of data.
func (s *Speller) Hex(data string) {
	b := slices.Grow(s.Buffer, 2*len(data)+4096) // room for what follows spares a copy of a huge buffer
	s.Buffer = b[:len(b)+2*len(data)]
	encodeHex(s.Buffer[len(b):], data, hexPairs())
}

func encodeHex(digits []byte, data string, pairs *[1 << 8]uint16) {
	word := func(a, b, c, d byte) uint64 {
		return uint64(pairs[a]) | uint64(pairs[b])<<16 | uint64(pairs[c])<<32 | uint64(pairs[d])<<48
	}
	for ; len(data) >= 8 && len(digits) >= 16; data, digits = data[8:], digits[16:] {
		binary.LittleEndian.PutUint64(digits, word(data[0], data[1], data[2], data[3]))
		binary.LittleEndian.PutUint64(digits[8:], word(data[4], data[5], data[6], data[7]))
	}
	for i := range len(data) {
		binary.LittleEndian.PutUint16(digits[2*i:], pairs[data[i]])
	}
}

// FromHex returns the bytes that digits stand for, if they are pairs of hexadecimal digits.
func FromHex(digits string) (string, bool) {
	if len(digits)%2 != 0 {
		return "", false
	}
	// A block at a time, since making a string of all the bytes would copy them.
	var data strings.Builder
	var block [2048]byte
	data.Grow(len(digits) / 2)
	for values := pairValues(); digits != ""; {
		n := min(len(block), len(digits)/2)
		if !decodeHex(block[:n], digits, values) {
			return "", false
		}
		data.Write(block[:n])
		digits = digits[2*n:]
	}
	return data.String(), true
}

// decodeHex fills data from the first of digits.
func decodeHex(data []byte, digits string, values *[1 << 16]int16) bool {
	value := func(pair string) int16 { return values[uint16(pair[0])|uint16(pair[1])<<8] }
	all, i := int16(0), 0 // negative once a pair is wrong
	for ; i+8 <= len(data); i += 8 {
		from, to := digits[2*i:2*i+16], (*[8]byte)(data[i:i+8])
		a, b, c, d := value(from), value(from[2:]), value(from[4:]), value(from[6:])
		to[0], to[1], to[2], to[3], all = byte(a), byte(b), byte(c), byte(d), all|a|b|c|d
		a, b, c, d = value(from[8:]), value(from[10:]), value(from[12:]), value(from[14:])
		to[4], to[5], to[6], to[7], all = byte(a), byte(b), byte(c), byte(d), all|a|b|c|d
	}
	for ; i < len(data); i++ {
		v := value(digits[2*i:])
		data[i], all = byte(v), all|v
	}
	return all >= 0
}
