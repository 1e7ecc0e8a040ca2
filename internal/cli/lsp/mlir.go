package lsp

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/xref"
)

func newMLIR() *language {
	const results = `^\s*(?:%[^=]*=\s*)?`
	startsOp := regexp.MustCompile(results + `"?$`)
	opOfLine := regexp.MustCompile(results + `"?(\w+\.[\w.]+)`)
	quotesOp := regexp.MustCompile(`(?:operation|operation_name of \S+ is)\s+"$`)
	quotesNative := regexp.MustCompile(`(?:constraint|rewrite|with)\s+"$`)
	return &language{
		name: "mlir", extension: ".mlir", seesStandard: true,
		arguments: func(path string) []string {
			return []string{"--split-input-file", "--allow-unregistered-dialect", path}
		},
		complete: func(c cursor) offer {
			typed := c.word(".$")
			lead := c.lead(typed)
			inComment, inString := c.inProse("//")
			switch open := c.openBracket(); {
			case inComment:
			case quotesNative.MatchString(lead):
				return offer{typed: typed, symbols: slices.Concat(named(xref.Native, c.natives), standardNatives())}
			case quotesOp.MatchString(lead):
				return offer{typed: typed, symbols: c.ops(typed)}
			case !inString && lead != "" && strings.Contains("%^@#!", lead[len(lead)-1:]):
				return c.withSigil(lead[len(lead)-1:], typed)
			case startsOp.MatchString(lead):
				return offer{typed: typed, symbols: c.ops(typed)}
			case !inString && c.startsAttribute(open) && (typed != "" || !strings.HasSuffix(lead, ") {")):
				if op := opOfLine.FindStringSubmatch(lastLine(c.before[:open])); op != nil {
					return offer{typed: typed, symbols: c.parts(op[1], anAttribute)}
				}
			}
			return offer{}
		},
	}
}

// withSigil offers values, blocks, symbols or aliases, and with those the attributes or types of a dialect.
func (c cursor) withSigil(sigil, typed string) offer {
	symbols := c.visible(xref.Variable, xref.Global, xref.Constant, xref.Pattern)
	if dialect, _, ok := strings.Cut(typed, "."); ok && c.records != nil && c.records.Context().Dialect(dialect) != nil {
		d := c.records.Context().Dialect(dialect)
		for _, def := range d.Attrs {
			symbols = append(symbols, &xref.Symbol{Name: "#" + def.Name, Kind: xref.Class})
		}
		for _, def := range d.Types {
			symbols = append(symbols, &xref.Symbol{Name: "!" + def.Name, Kind: xref.Class})
		}
	}
	return offer{typed: sigil + typed, symbols: slices.DeleteFunc(symbols, func(s *xref.Symbol) bool { return !strings.HasPrefix(s.Name, sigil) })}
}
