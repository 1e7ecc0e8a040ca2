package filecheck

import (
	"regexp/syntax"
	"slices"
	"strings"
)

// A search may take so many steps, and so many more for each byte of text.
// Only back-references make it superlinear, so only they are held to this.
const baseSteps, stepsPerByte = 1 << 24, 64

// A search finds the leftmost, longest match of a pattern. Among matches of
// that length, each piece in turn takes as much as it can, as POSIX requires.
// Package regexp has neither that rule nor back-references, so the search runs
// the pieces' programs itself.
type search struct {
	pieces  []piece // with substitutions made
	text    string
	visited []stateSet // for each piece, the states whose outcome is already known
	bounds  []int      // where each piece starts on the path being tried, then its end
	best    []int      // the bounds of the best match so far
	steps   int64
	limit   int64
	work    []state
}

// A state is an instruction of a program, at an offset in the text.
type state struct{ pc, offset int }

// A stateSet has a word of bits for each instruction and 64 offsets.
type stateSet map[uint64]uint64

// add adds s, and reports whether it was new.
func (set stateSet) add(s state) bool {
	key, bit := uint64(s.pc)<<32|uint64(s.offset/64), uint64(1)<<(s.offset%64)
	word := set[key]
	set[key] = word | bit
	return word&bit == 0
}

// find returns where each piece of the first match in text starts, and where
// the last ends; or nil. It is not ok if it gave up.
func find(pieces []piece, text string) (bounds []int, ok bool) {
	s := &search{pieces: pieces, text: text, visited: make([]stateSet, len(pieces)), bounds: make([]int, len(pieces)+1)}
	if slices.ContainsFunc(pieces, func(p piece) bool { return p.backRef > 0 }) {
		s.limit = baseSteps + stepsPerByte*int64(len(text))
	}
	for from := 0; from <= len(text) && s.best == nil && !s.gaveUp(); {
		first, last := s.candidates(from)
		for from = first; from <= last && s.best == nil && !s.gaveUp(); from++ {
			s.try(0, from)
		}
	}
	return s.best, !s.gaveUp()
}

func (s *search) gaveUp() bool { return s.limit > 0 && s.steps > s.limit }

// candidates returns the next range of offsets where a match may start, going
// by the first fixed text of the pattern.
func (s *search) candidates(from int) (first, last int) {
	for i, p := range s.pieces {
		if p.regex != nil && p.regex.spansLines {
			break
		}
		if p.regex != nil || p.backRef > 0 {
			continue
		}
		n := strings.Index(s.text[from:], p.text)
		if n < 0 {
			return len(s.text) + 1, len(s.text)
		}
		if i == 0 {
			return from + n, from + n
		}
		return from + strings.LastIndexByte(s.text[from:from+n], '\n') + 1, from + n
	}
	return from, len(s.text)
}

// try matches the pieces from the i-th on, at offset.
func (s *search) try(i, offset int) {
	s.bounds[i] = offset
	if i == len(s.pieces) {
		if s.best == nil || offset > s.best[i] {
			s.best = slices.Clone(s.bounds)
		}
		return
	}
	p := &s.pieces[i]
	if p.regex == nil {
		want := p.text
		if p.backRef > 0 {
			want = s.text[s.bounds[i-p.backRef]:s.bounds[i-p.backRef+1]]
		}
		if strings.HasPrefix(s.text[offset:], want) {
			s.try(i+1, offset+len(want))
		}
		return
	}
	if s.visited[i] == nil {
		s.visited[i] = stateSet{}
	}
	for _, end := range slices.Backward(s.ends(p.regex.program, offset, s.visited[i])) {
		if s.gaveUp() {
			return
		}
		s.try(i+1, end)
		if p.referredBy > 0 {
			// What the pieces up to the reference found held only for this text.
			clear(s.visited[i+1 : p.referredBy])
		}
	}
	if p.referredBy > 0 {
		s.visited[i] = nil
	}
}

// ends returns, in order, the offsets where a match of program from offset
// can end, less those that an earlier call has returned.
func (s *search) ends(program *syntax.Prog, offset int, visited stateSet) []int {
	var ends []int
	s.work = append(s.work[:0], state{program.Start, offset})
	for len(s.work) > 0 {
		at := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		for alive := true; alive; s.steps++ {
			inst := &program.Inst[at.pc]
			switch inst.Op {
			case syntax.InstFail:
				alive = false
			case syntax.InstMatch:
				if alive = false; visited.add(at) {
					ends = append(ends, at.offset)
				}
			case syntax.InstAlt, syntax.InstAltMatch:
				if alive = visited.add(at); alive {
					s.work = append(s.work, state{int(inst.Arg), at.offset})
				}
			case syntax.InstEmptyWidth:
				alive = inst.MatchEmptyWidth(s.byteAt(at.offset-1), s.byteAt(at.offset))
			case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
				alive = at.offset < len(s.text) && inst.MatchRune(s.byteAt(at.offset))
				at.offset++
			}
			at.pc = int(inst.Out)
		}
	}
	slices.Sort(ends)
	return ends
}

// byteAt returns the byte at offset, or -1 outside the text.
func (s *search) byteAt(offset int) rune {
	if offset < 0 || offset >= len(s.text) {
		return -1
	}
	return rune(s.text[offset])
}
