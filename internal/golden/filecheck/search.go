package filecheck

import (
	"regexp/syntax"
	"slices"
	"strings"
)

// A search may take so many steps, and so many more for each byte of text.
// Only back-references make it superlinear, so only they are held to this.
const baseSteps, stepsPerByte = 1 << 24, 64

// tryCost is about how many bytes a scan for fixed text passes while a pattern is tried at one offset.
const tryCost = 100

// A search finds the leftmost, longest match of a pattern. Among matches of
// that length, each piece in turn takes as much as it can, as POSIX requires.
// Package regexp has neither that rule nor back-references, so the search runs
// the pieces' programs itself.
type search struct {
	pieces   []piece // with substitutions made
	input    *haystack
	base     int // the offset of text in the input
	text     string
	original string     // text before it was folded: a back-reference minds case
	numbered bool       // a piece has \1 or the like
	groups   groups     // if numbered, on the path being tried
	visited  []stateSet // for each piece, the states whose outcome is already known
	bounds   []int      // where each piece starts on the path being tried, then its end
	best     []int      // the bounds of the best match so far
	steps    int64
	limit    int64
	work     []state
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

// find returns where each piece of the first match in the region starts, and where the
// last ends, counted from the region's start; or nil. It is not ok if it gave up.
func find(pieces []piece, input *haystack, original string, in region) (bounds []int, ok bool) {
	s := &search{
		pieces: pieces, input: input, base: in.start, text: input.text[in.start:in.end], original: original[in.start:in.end],
		numbered: slices.ContainsFunc(pieces, func(p piece) bool { return p.regex != nil && p.regex.hasReferences() }),
		visited:  make([]stateSet, len(pieces)), bounds: make([]int, len(pieces)+1),
	}
	if s.numbered || slices.ContainsFunc(pieces, func(p piece) bool { return p.backRef > 0 }) {
		s.limit = baseSteps + stepsPerByte*int64(len(s.text))
	}
	clue := s.bestClue()
	for from := 0; from <= len(s.text) && s.best == nil && !s.gaveUp(); {
		first, last := s.candidates(clue, from)
		for from = first; from <= last && s.best == nil && !s.gaveUp(); from++ {
			s.try(0, from)
		}
	}
	return s.best, !s.gaveUp()
}

func (s *search) gaveUp() bool { return s.limit > 0 && s.steps > s.limit }

// A clue is fixed text that every match has, and that starts in its first line.
type clue struct {
	text     string
	isPrefix bool
}

// bestClue returns the clue that is likely to leave the fewest places to try.
func (s *search) bestClue() (best clue) {
	run := clue{isPrefix: true}
	for _, p := range s.pieces {
		if p.regex == nil && p.backRef == 0 {
			run.text += p.text
			continue
		}
		if s.input.isRarer(run.text, best.text) {
			best = run
		}
		if p.regex != nil && p.regex.spansLines || strings.Contains(run.text, "\n") {
			return best
		}
		if run = (clue{}); p.regex != nil && s.input.isRarer(p.regex.literal, best.text) {
			best = clue{text: p.regex.literal}
		}
	}
	if s.input.isRarer(run.text, best.text) {
		return run
	}
	return best
}

// candidates returns the next range of offsets where a match may start.
func (s *search) candidates(c clue, from int) (first, last int) {
	if c.text == "" {
		return from, len(s.text)
	}
	at := s.input.find(c.text, region{s.base + from, s.base + len(s.text)}) - s.base
	switch {
	case at < 0:
		return len(s.text) + 1, len(s.text)
	case c.isPrefix:
		first = at
	default:
		first = from + strings.LastIndexByte(s.text[from:at], '\n') + 1
	}
	s.input.charge(tryCost * (1 + at - first))
	return first, at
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
		text, want := s.text, p.text
		if p.backRef > 0 {
			text, want = s.original, s.original[s.bounds[i-p.backRef]:s.bounds[i-p.backRef+1]]
		}
		if s.numbered && p.isGroup() && p.groupsBefore <= MaxBackReference {
			s.groups[p.groupsBefore].region, s.groups[p.groupsBefore].isSet = region{offset, offset + len(want)}, true
		}
		if strings.HasPrefix(text[offset:], want) {
			s.try(i+1, offset+len(want))
		}
		return
	}
	if s.numbered {
		s.tryWithGroups(i, offset)
		return
	}
	if s.visited[i] == nil {
		s.visited[i] = stateSet{}
	}
	for _, end := range slices.Backward(s.ends(p.regex, offset, s.visited[i])) {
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

// ends returns, in order, the offsets where a match of re from offset
// can end, less those that an earlier call has returned.
func (s *search) ends(re *regex, offset int, visited stateSet) []int {
	var ends []int
	s.work = append(s.work[:0], state{re.program.Start, offset})
	for len(s.work) > 0 {
		at := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		for alive := true; alive; s.steps++ {
			inst := &re.program.Inst[at.pc]
			switch inst.Op {
			case syntax.InstMatch:
				if alive = false; visited.add(at) {
					ends = append(ends, at.offset)
				}
			case syntax.InstAlt, syntax.InstAltMatch:
				if alive = visited.add(at); alive {
					s.work = append(s.work, state{int(inst.Arg), at.offset})
				}
			}
			alive = alive && s.advance(re, inst, &at)
		}
	}
	slices.Sort(ends)
	return ends
}

// advance moves a state past an instruction, and reports whether the text allows that.
func (s *search) advance(re *regex, inst *syntax.Inst, at *state) bool {
	at.pc = int(inst.Out)
	switch inst.Op {
	case syntax.InstFail:
		return false
	case syntax.InstEmptyWidth:
		return inst.MatchEmptyWidth(s.byteAt(at.offset-1), s.byteAt(at.offset))
	case syntax.InstCapture:
		c := re.captures[inst.Arg/2]
		if c.edge == 0 {
			return true
		}
		before, after := syntax.IsWordChar(s.byteAt(at.offset-1)), syntax.IsWordChar(s.byteAt(at.offset))
		return before != after && after == (c.edge == '<')
	case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
		at.offset++
		return at.offset <= len(s.text) && inst.MatchRune(s.byteAt(at.offset-1))
	}
	return true
}

// byteAt returns the byte at offset, or -1 outside the text.
func (s *search) byteAt(offset int) rune {
	if offset < 0 || offset >= len(s.text) {
		return -1
	}
	return rune(s.text[offset])
}
