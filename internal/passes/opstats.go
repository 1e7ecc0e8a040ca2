package passes

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

func printOpStats(options *OptionSet) runner {
	var asJSON bool
	options.bool(&asJSON, "json", "Print the counts as JSON")
	return func(_ context.Context, root *ir.Operation, env *Env) error {
		counts := map[string]int{}
		for op := range root.PostOrder() {
			counts[op.Name().String()]++
		}
		format := countsAsTable
		if asJSON {
			format = countsAsJSON
		}
		_, err := env.Err.Write(format(slices.Sorted(maps.Keys(counts)), counts))
		return err
	}
}

func countsAsJSON(names []string, counts map[string]int) []byte {
	var lines [][]byte
	for _, name := range names {
		quoted, _ := json.Marshal(name) // a string always has a JSON form
		lines = append(lines, fmt.Appendf(nil, "  %s : %d", quoted, counts[name]))
	}
	return fmt.Appendf(nil, "{\n%s\n}\n", bytes.Join(lines, []byte(",\n")))
}

// countsAsTable lines the names up on their first dots.
func countsAsTable(names []string, counts map[string]int) []byte {
	cut := func(name string) (prefix, rest string) {
		i := strings.IndexByte(name, '.') + 1
		return name[:i], name[i:]
	}
	left, right := 1, 0
	for _, name := range names {
		prefix, rest := cut(name)
		left, right = max(left, len(prefix)), max(right, len(rest))
	}
	text := []byte("Operations encountered:\n-----------------------\n")
	for _, name := range names {
		prefix, rest := cut(name)
		text = fmt.Appendf(text, "  %*s%-*s , %d\n", left, prefix, right, rest, counts[name])
	}
	return text
}
