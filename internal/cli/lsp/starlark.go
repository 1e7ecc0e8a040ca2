package lsp

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/xref"
)

const starlarkKeywords = "and break continue def elif else for if in lambda not or pass return while"

func newStarlark() *language {
	return &language{
		name: "starlark", extension: ".star",
		arguments: func(path string) []string { return []string{"--natives", path} },
		complete: func(c cursor) offer {
			typed, dotted := c.word(""), c.word(".")
			if inComment, inString := c.inProse("#"); inComment || inString || c.records == nil || dotted == "" && !strings.HasSuffix(c.line, " ") {
				return offer{}
			}
			if owner, ok := strings.CutSuffix(strings.TrimSuffix(dotted, typed), "."); ok {
				return offer{typed: typed, symbols: named(xref.Function, c.records.Env().ScriptNames(strings.Split(owner, ".")...))}
			}
			return offer{typed, slices.Concat(named(xref.Function, c.records.Env().ScriptNames()), c.visible(xref.Variable, xref.Constant, xref.Native)), starlarkKeywords}
		},
	}
}
