package filecheck

import (
	"fmt"
	"slices"
	"strings"
)

// A group is the state of matching a run of DAG directives.
type group struct {
	taken regionSet
	// resume is where the next search for each pattern starts: an equal pattern
	// would skip the same taken matches as the last.
	resume map[string]int
	// gaps are the free text in matches that were skipped. A match there changes what they skip.
	gaps regionSet
}

// matchUnordered gives each of a group of DAG directives its first match that
// overlaps no earlier one's, and returns the region that covers them all.
func (c *checker) matchUnordered(dags []*directive, in region) (region, error) {
	all := region{in.end, in.start}
	g := group{regionSet{}, map[string]int{}, regionSet{}}
	for _, d := range dags {
		found, err := c.matchFree(d, in, &g)
		if err != nil {
			return all, err
		}
		all = region{min(all.start, found.start), max(all.end, found.end)}
	}
	return all, nil
}

func (c *checker) matchFree(d *directive, in region, g *group) (region, error) {
	pieces, err := c.substitute(d)
	if err != nil || c.options.AllowDAGOverlap {
		return c.expect(d, in, 1)
	}
	key, repeatable := searchKey(pieces)
	for in.start = max(in.start, g.resume[key]); ; {
		found, err := c.expect(d, in, 1)
		if err != nil {
			return found, err
		}
		other, overlaps := g.taken.firstOverlap(found)
		if overlaps {
			if in.start = other.end; found.start < other.start {
				g.gaps.add(region{found.start, other.start})
			}
			continue
		}
		if _, ok := g.gaps.firstOverlap(found); ok {
			g.resume, g.gaps = map[string]int{}, regionSet{}
		} else if repeatable {
			g.resume[key] = in.start
		}
		g.taken.add(found)
		return found, nil
	}
}

// searchKey returns a text that is equal for patterns that match alike. A search is not
// repeatable if it counts groups, or if each match changes a variable that it uses.
func searchKey(pieces []piece) (key string, repeatable bool) {
	var b strings.Builder
	for _, p := range pieces {
		if p.regex != nil && p.regex.hasReferences() {
			return "", false
		}
		if p.defines != "" && slices.ContainsFunc(pieces, func(use piece) bool {
			return use.variable == p.defines || use.expr != nil && p.format != format{}
		}) {
			return "", false
		}
		if p.regex != nil || p.backRef > 0 {
			p.text = "" // as written, with the names of variables
		}
		fmt.Fprintf(&b, "%p %d %t %q", p.regex, p.backRef, p.defines != "", p.text)
	}
	return b.String(), true
}

// A regionSet lists each of its regions under every page of the input that it touches.
type regionSet map[int][]region

const pageSize = 128

func (s regionSet) add(r region) {
	for page := r.start / pageSize; page <= r.end/pageSize; page++ {
		if !slices.Contains(s[page], r) {
			s[page] = append(s[page], r)
		}
	}
}

// firstOverlap returns, of the regions that overlap r, the one that ends first.
func (s regionSet) firstOverlap(r region) (first region, ok bool) {
	for page := r.start / pageSize; page <= r.end/pageSize && !ok; page++ {
		for _, other := range s[page] {
			if r.start < other.end && other.start < r.end && (!ok || other.end < first.end) {
				first, ok = other, true
			}
		}
	}
	return first, ok
}
