package filecheck

import (
	"regexp/syntax"
	"slices"
)

// groups holds what the groups that \1 to \9 refer to have matched.
type groups [MaxBackReference + 1]struct {
	region
	isSet bool
}

// A thread is a state with the groups that have led to it.
type thread struct {
	state
	groups groups
}

// tryWithGroups is try for a regular expression in a pattern that has \1 or the like.
func (s *search) tryWithGroups(i, offset int) {
	p, outer := &s.pieces[i], s.groups
	for _, end := range s.threadEnds(p, offset) {
		if s.gaveUp() {
			break
		}
		if s.groups = end.groups; p.isGroup() && p.groupsBefore <= MaxBackReference {
			s.groups[p.groupsBefore].region, s.groups[p.groupsBefore].isSet = region{offset, end.offset}, true
		}
		s.try(i+1, end.offset)
	}
	s.groups = outer
}

// threadEnds returns the ways in which p can match from offset, the longest first.
func (s *search) threadEnds(p *piece, offset int) (ends []thread) {
	const threadCost = 32 // in steps, so that their limit bounds memory too
	visited := map[thread]bool{}
	for work := []thread{{state{p.regex.program.Start, offset}, s.groups}}; len(work) > 0 && !s.gaveUp(); s.steps++ {
		at := work[len(work)-1]
		work = work[:len(work)-1]
		inst := &p.regex.program.Inst[at.pc]
		switch inst.Op {
		case syntax.InstMatch:
			ends = append(ends, at)
			continue
		case syntax.InstAlt, syntax.InstAltMatch:
			if s.steps += threadCost; visited[at] {
				continue
			}
			visited[at] = true
			work = append(work, thread{state{int(inst.Arg), at.offset}, at.groups})
		case syntax.InstCapture:
			if !s.capture(p, inst, &at) {
				continue
			}
		}
		if s.advance(p.regex, inst, &at.state) {
			work = append(work, at)
		}
	}
	slices.SortStableFunc(ends, func(a, b thread) int { return b.offset - a.offset })
	return ends
}

// capture records where a group starts or ends, or matches a reference to one.
func (s *search) capture(p *piece, inst *syntax.Inst, at *thread) bool {
	c, isEnd := p.regex.captures[inst.Arg/2], inst.Arg%2 == 1
	switch n := p.groupsBefore + c.group; {
	case c.reference > 0 && isEnd:
		g := at.groups[c.reference]
		end := at.offset + g.end - g.start
		if !g.isSet || end > len(s.text) || s.original[at.offset:end] != s.original[g.start:g.end] {
			return false
		}
		at.offset = end
	case c.group == 0 || n > MaxBackReference:
	case isEnd:
		at.groups[n].end, at.groups[n].isSet = at.offset, true
	default:
		at.groups[n].start, at.groups[n].isSet = at.offset, false
	}
	return true
}
