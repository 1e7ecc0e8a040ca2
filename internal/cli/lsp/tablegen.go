package lsp

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/xref"
)

const tablegenKeywords = "assert bit bits class code dag def defm defset deftype defvar dump else false field foreach if in include " +
	"int let list multiclass string then true"

func newTableGen() *language {
	return &language{
		name: "tablegen", extension: ".td", holdsCxx: true,
		arguments: func(path string) []string { return []string{"--patterns", path} },
		complete: func(c cursor) offer {
			typed := c.word("$")
			inComment, inString := c.inProse("//")
			switch lead := c.lead(typed); {
			case inString && strings.HasPrefix(strings.TrimSpace(c.line), "include"):
				return c.includes(nil, ".td")
			case inComment || inString || strings.HasSuffix(lead, "!") || strings.HasSuffix(lead, ".") || typed == "" && strings.HasSuffix(lead, "{"):
				return offer{}
			case strings.HasPrefix(typed, "$"):
				return offer{typed: typed, symbols: slices.Concat(c.argumentNames(), c.visible(xref.Variable))}
			case strings.TrimSpace(lead) == "let":
				return offer{typed: typed, symbols: c.visible(xref.Field)}
			}
			return offer{typed, c.visible(xref.Variable, xref.Field, xref.Class, xref.Constant, xref.Op), tablegenKeywords}
		},
	}
}

// argumentNames returns what the op of the DAG at c calls its operands and attributes.
func (c cursor) argumentNames() (symbols []*xref.Symbol) {
	dag := strings.TrimLeft(c.before[c.openBracket()+1:], " \t\n")
	for _, s := range c.visible(xref.Op) {
		if s.Name != dag[:wordEnd(dag, 0, "")] {
			continue
		}
		for _, part := range c.parts(s.Op, anOperand, anAttribute) {
			symbols = append(symbols, &xref.Symbol{Name: "$" + part.Name, Kind: xref.Part, Describe: func() xref.Description { return c.describe(part) }})
		}
	}
	return symbols
}
