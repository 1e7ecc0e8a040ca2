// Package xxh3 computes the 64-bit XXH3 hash with no seed, which decides the order of an llvm::StringMap.
//
// The libraries for it probe the processor as they are initialized, which would slow every run.
package xxh3

import (
	"encoding/binary"
	"math/bits"
)

// The constants of the specification.
const (
	prime32a, prime32b, prime32c = 0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D
	prime64a, prime64b, prime64c = 0x9E3779B185EBCA87, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9
	prime64d, prime64e           = 0x85EBCA77C2B2AE63, 0x27D4EB2F165667C5
	mixerA, mixerB               = 0x165667919E3779F9, 0x9FB21C651E98DF25

	secret = "\xb8\xfe\x6c\x39\x23\xa4\x4b\xbe\x7c\x01\x81\x2c\xf7\x21\xad\x1c\xde\xd4\x6d\xe9\x83\x90\x97\xdb\x72\x40\xa4\xa4\xb7\xb3\x67\x1f" +
		"\xcb\x79\xe6\x4e\xcc\xc0\xe5\x78\x82\x5a\xd0\x7d\xcc\xff\x72\x21\xb8\x08\x46\x74\xf7\x43\x24\x8e\xe0\x35\x90\xe6\x81\x3a\x26\x4c" +
		"\x3c\x28\x52\xbb\x91\xc3\x00\xcb\x88\xd0\x65\x8b\x1b\x53\x2e\xa3\x71\x64\x48\x97\xa2\x0d\xf9\x4e\x38\x19\xef\x46\xa9\xde\xac\xd8" +
		"\xa8\xfa\x76\x3f\xe3\x9c\x34\x3f\xf9\xdc\xbb\xc7\xc7\x0b\x4f\x1d\x8a\x51\xe0\x4b\xcd\xb4\x59\x31\xc8\x9f\x7e\xc9\xd9\x78\x73\x64" +
		"\xea\xc5\xac\x83\x34\xd3\xeb\xc3\xc5\x81\xa0\xff\xfa\x13\x63\xeb\x17\x0d\xdd\x51\xb7\xf0\xda\x49\xd3\x16\x55\x26\x29\xd4\x68\x9e" +
		"\x2b\x16\xbe\x58\x7d\x47\xa1\xfc\x8f\xf8\xb8\xd1\x7a\xd0\x31\xce\x45\xcb\x3a\x8f\x95\x16\x04\x28\xaf\xd7\xfb\xca\xbb\x4b\x40\x7e"
)

// Sum returns the hash of s.
func Sum(s string) uint64 {
	switch n := len(s); {
	case n == 0:
		return scatter(word(secret, 56) ^ word(secret, 64))
	case n <= 3:
		packed := uint64(s[n-1]) | uint64(n)<<8 | uint64(s[0])<<16 | uint64(s[n/2])<<24
		return scatter(packed ^ half(secret, 0) ^ half(secret, 4))
	case n <= 8:
		h := (half(s, 0)<<32 | half(s, n-4)) ^ word(secret, 8) ^ word(secret, 16)
		h = (h ^ bits.RotateLeft64(h, 49) ^ bits.RotateLeft64(h, 24)) * mixerB
		h = (h ^ (h>>35 + uint64(n))) * mixerB
		return h ^ h>>28
	case n <= 16:
		low, high := word(s, 0)^word(secret, 24)^word(secret, 32), word(s, n-8)^word(secret, 40)^word(secret, 48)
		return avalanche(uint64(n) + bits.ReverseBytes64(low) + high + fold(low, high))
	case n <= 240:
		return medium(s)
	}
	return long(s)
}

func medium(s string) uint64 {
	n := len(s)
	h := uint64(n) * prime64a
	mix := func(at, key int) { h += fold(word(s, at)^word(secret, key), word(s, at+8)^word(secret, key+8)) }
	if n <= 128 {
		for at := 0; 2*at < n; at += 16 {
			mix(at, 2*at)
			mix(n-at-16, 2*at+16)
		}
		return avalanche(h)
	}
	for at := 0; at < 128; at += 16 {
		mix(at, at)
	}
	h = avalanche(h)
	for at := 128; at+16 <= n; at += 16 {
		mix(at, at-125)
	}
	mix(n-16, 119)
	return avalanche(h)
}

func long(s string) uint64 {
	const stripe, stripesPerBlock = 64, 16
	lanes := [8]uint64{prime32c, prime64a, prime64b, prime64c, prime64d, prime32b, prime64e, prime32a}
	absorb := func(at, key int) {
		for i := range lanes {
			data := word(s, at+8*i)
			keyed := data ^ word(secret, key+8*i)
			lanes[i^1] += data
			lanes[i] += keyed >> 32 * uint64(uint32(keyed))
		}
	}
	for n := range (len(s) - 1) / stripe {
		if absorb(n*stripe, n%stripesPerBlock*8); n%stripesPerBlock == stripesPerBlock-1 {
			for i, lane := range lanes {
				lanes[i] = (lane ^ lane>>47 ^ word(secret, 128+8*i)) * prime32a
			}
		}
	}
	absorb(len(s)-stripe, 121)
	h := uint64(len(s)) * prime64a
	for i := 0; i < len(lanes); i += 2 {
		h += fold(lanes[i]^word(secret, 11+8*i), lanes[i+1]^word(secret, 19+8*i))
	}
	return avalanche(h)
}

func word(s string, at int) uint64 { return binary.LittleEndian.Uint64([]byte(s[at : at+8])) }
func half(s string, at int) uint64 { return uint64(binary.LittleEndian.Uint32([]byte(s[at : at+4]))) }

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

func avalanche(h uint64) uint64 {
	h = (h ^ h>>37) * mixerA
	return h ^ h>>32
}

// scatter is the avalanche of XXH64.
func scatter(h uint64) uint64 {
	h = (h ^ h>>33) * prime64b
	h = (h ^ h>>29) * prime64c
	return h ^ h>>32
}
