package filecheck

import (
	"index/suffixarray"
	"slices"
	"strings"
)

// scansPerIndex is about how many scans of a text take as long as indexing it.
const scansPerIndex = 200

// A haystack finds fixed text in the input. Ordered directives scan it once in
// all. DAG and NOT directives each scan it anew, so many of them earn it an index.
type haystack struct {
	text        string
	scanned     int
	index       *suffixarray.Index
	occurrences map[string][]int // in order
}

// find returns the first offset of needle in the region, or -1.
func (h *haystack) find(needle string, in region) int {
	if h.index == nil || needle == "" {
		n := strings.Index(h.text[in.start:in.end], needle)
		if n < 0 {
			h.charge(in.end - in.start)
			return -1
		}
		h.charge(n)
		return in.start + n
	}
	offsets := h.all(needle)
	if i, _ := slices.BinarySearch(offsets, in.start); i < len(offsets) && offsets[i]+len(needle) <= in.end {
		return offsets[i]
	}
	return -1
}

func (h *haystack) charge(bytes int) {
	if h.scanned += bytes; h.index == nil && h.scanned/scansPerIndex > len(h.text) {
		h.index, h.occurrences = suffixarray.New([]byte(h.text)), map[string][]int{}
	}
}

func (h *haystack) all(needle string) []int {
	offsets, ok := h.occurrences[needle]
	if !ok {
		offsets = h.index.Lookup([]byte(needle), -1)
		slices.Sort(offsets)
		h.occurrences[needle] = offsets
	}
	return offsets
}

// isRarer reports whether a is likely to occur less often than b.
func (h *haystack) isRarer(a, b string) bool {
	if h.index == nil || a == "" || b == "" {
		return len(a) > len(b)
	}
	return len(h.all(a)) < len(h.all(b))
}
