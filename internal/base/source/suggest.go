package source

import (
	"fmt"
	"iter"
	"strings"
)

// Suggest returns "; did you mean 'x'?" for the candidate nearest to a
// mistyped name, or "" if none is near. It is meant to end a message.
func Suggest(name string, candidates iter.Seq[string]) string {
	best, bestDistance := "", min(len(name), (len(name)+2)/3+1) // a name is not near one that has none of its letters
	for candidate := range candidates {
		if gap := len(candidate) - len(name); gap > bestDistance || -gap > bestDistance {
			continue
		}
		// Ties go to the least name, since candidates may come from a map.
		d := 0
		if !strings.EqualFold(name, candidate) {
			d = EditDistance(name, candidate)
		}
		if d < bestDistance || d == bestDistance && candidate < best {
			best, bestDistance = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean '%s'?", best)
}

// EditDistance counts the insertions, deletions, substitutions and swaps of
// neighbours that turn a into b.
func EditDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			substitute := old[j-1]
			if a[i-1] != b[j-1] {
				substitute++
			}
			row[j] = min(substitute, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
