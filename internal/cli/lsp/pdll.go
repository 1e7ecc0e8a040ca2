package lsp

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/pdll"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

const pdllKeywords = "Attr Block Constraint Op Pattern Region Rewrite Type TypeRange Value ValueRange attr before benefit clone_block clone_region " +
	"erase inline_block let move_block not only op recursion replace return rewrite take_region terminator type with"

func newPDLL() *language {
	opensOp := regexp.MustCompile(`\b[oO]p\s*<\s*$`)
	endsInOp := regexp.MustCompile(`\bop\s*<\s*([\w.]+)\s*>\s*$`)
	return &language{
		name: "pdll", extension: ".pdll", holdsCxx: true,
		arguments: func(path string) []string { return []string{"--patterns", path} },
		complete: func(c cursor) offer {
			typed, dotted := c.word("^"), c.word("^.")
			inComment, inString := c.inProse("//")
			switch open := c.openBracket(); {
			case inString && strings.HasPrefix(strings.TrimSpace(c.line), "#include"):
				return c.includes([]string{std.IncludePath}, ".pdll", ".td")
			case inComment || inString:
				return offer{}
			case opensOp.MatchString(c.lead(dotted)):
				return offer{typed: dotted, symbols: c.ops(dotted)}
			case strings.HasSuffix(c.lead(typed), "."):
				return offer{typed: typed, symbols: c.members(strings.TrimSuffix(dotted, "."+typed))}
			case c.startsAttribute(open):
				if op := endsInOp.FindStringSubmatch(lastLine(withoutOperands(c.before[:open]))); op != nil {
					return offer{typed: typed, symbols: c.parts(op[1], anAttribute)}
				}
			}
			if typed == "" && strings.HasSuffix(c.line, "{") { // the brace has set this off, and a new line is what comes next
				return offer{}
			}
			return offer{typed, c.visible(xref.Variable, xref.Function, xref.Native), pdllKeywords}
		},
	}
}

// members returns what may follow a variable and a dot.
func (c cursor) members(variable string) []*xref.Symbol {
	for _, s := range slices.Backward(c.visible(xref.Variable)) {
		if s.Name == variable {
			// Results have names only once their op's file is included, and then they are among the members.
			results := slices.DeleteFunc(c.parts(s.Op, aResult), func(r *xref.Symbol) bool { return !slices.Contains(s.Members, r.Name) })
			return slices.Concat(named(xref.Field, s.Members), results, c.parts(s.Op, aRegion))
		}
	}
	return nil
}

// withoutOperands takes off the list in brackets that text ends in, if it does.
func withoutOperands(text string) string {
	text = strings.TrimRight(text, " \t\n")
	if inner, ok := strings.CutSuffix(text, ")"); ok {
		return text[:max(0, cursor{before: inner}.openBracket())]
	}
	return text
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

func standardNatives() []*xref.Symbol {
	index := xref.New("")
	pdll.IndexStandard(index)
	return index.Symbols
}
