package lit

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/golden/filecheck"
)

const splitMarker = "// -----"

var (
	// symbolPattern matches the head of a function, module or pattern.
	symbolPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*(?:\w+\.)*(?:func|module|pattern) (?:\w+ )?(@[-\w$.]+|@"[^"]*")\(?`)
	})
	// namePattern matches the names of values and blocks, and the strings that hide them.
	namePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[%^](?:\d+|[A-Za-z_$.][-\w$.]*)`)
	})
	// resultsPattern matches the results that an op's line starts with.
	resultsPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*%[^=("]* = `) })
)

// definedSymbol returns the symbol that line defines, or "".
func definedSymbol(line string) string {
	if parts := symbolPattern().FindStringSubmatch(line); parts != nil {
		return parts[1]
	}
	return ""
}

// A block is the directives for one symbol's part of the output.
type block struct {
	symbol     string // empty if the part defines none
	directives []string
}

// A generator writes directives that match an output line by line, whatever
// its values and blocks are called.
type generator struct {
	options   filecheck.Options
	special   *regexp.Regexp    // text that cannot stand in a directive as it is
	variables map[string]string // for each name since the last label
	taken     map[string]bool   // the variables in use
	unlabeled strings.Builder   // the output since the last label
}

func newGenerator(check staleCheck) *generator {
	places := []string{"<stdin>"}
	for _, path := range check.paths {
		places = append(places, regexp.QuoteMeta(path))
	}
	special := `(` + strings.Join(places, "|") + `)(:\d+)?|\[\[+|\{\{+|\r|` + splitMarker + `|expected-|\*/|` + foreignText
	return &generator{options: check.options, special: regexp.MustCompile(special), variables: map[string]string{}, taken: map[string]bool{}}
}

// blocks returns the directives for the lines of one chunk.
func (g *generator) blocks(lines []string) []block {
	blocks := []block{{}}
	started, blanks := false, 0
	for _, line := range lines {
		if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed == splitMarker {
			if blanks++; line != "" {
				started = false // no directive matches this line, so the next cannot be a NEXT
			}
			continue
		}
		last := &blocks[len(blocks)-1]
		for ; blanks > 0 && started; blanks-- {
			last.directives = append(last.directives, g.directive("-EMPTY", ""))
		}
		blanks = 0

		if head := g.label(line); head != "" {
			if last.symbol != "" {
				blocks = append(blocks, block{})
				last = &blocks[len(blocks)-1]
			}
			clear(g.variables)
			clear(g.taken)
			g.unlabeled.Reset()
			last.symbol = definedSymbol(line)
			last.directives = append(last.directives, g.directive("-LABEL", g.escape(head)))
			if line = line[len(head):]; line != "" {
				last.directives = append(last.directives, g.directive("-SAME", g.pattern(line)))
			}
		} else if started {
			last.directives = append(last.directives, g.directive("-NEXT", g.pattern(line)))
		} else {
			last.directives = append(last.directives, g.directive("", g.pattern(line)))
		}
		started = true
		g.unlabeled.WriteString(line + "\n")
	}
	return blocks
}

// label returns the start of line that can be a label, or "". A label has no
// variables, and must not match any sooner.
func (g *generator) label(line string) string {
	head := symbolPattern().FindString(line)
	if head != "" && !strings.ContainsAny(line, "%^") {
		head = line
	}
	if g.options.MatchFullLines && head != line || strings.Contains(g.unlabeled.String(), strings.TrimSpace(head)) {
		return ""
	}
	return head
}

func (g *generator) directive(suffix, pattern string) string {
	name := g.options.Prefixes()[0] + suffix + ":"
	if g.options.KeepsMargins() {
		return name + pattern
	}
	return strings.TrimRight(name+strings.Repeat(" ", len("-LABEL ")-len(suffix))+pattern, " \t")
}

// pattern returns a pattern for line, with a variable for each name.
func (g *generator) pattern(line string) string {
	const anyName = "[^ ]+"
	var b strings.Builder
	results := len(resultsPattern().FindString(line))
	groups, groupOf := 0, map[string]int{} // of the definitions in this line
	done := 0
	for _, at := range namePattern().FindAllStringIndex(line, -1) {
		name := line[at[0]:at[1]]
		if name[0] == '"' {
			continue
		}
		b.WriteString(g.escape(line[done : at[0]+1]))
		done = at[1]

		// Regions that do not nest use the same names for different values.
		variable, known := g.variables[name]
		isDefinition := name[0] == '%' && (at[0] < results || strings.HasPrefix(line[done:], ": "))
		switch {
		case !known || isDefinition:
			groups++
			groupOf[name] = groups
			fmt.Fprintf(&b, "[[%s:%s]]", g.variable(name), anyName)
		case groupOf[name] > filecheck.MaxBackReference:
			fmt.Fprintf(&b, "{{%s}}", anyName)
		default:
			fmt.Fprintf(&b, "[[%s]]", variable)
		}
	}
	return b.String() + g.escape(line[done:])
}

// variable returns the variable for a name: ARG0 for %arg0, V1 for %1.
func (g *generator) variable(name string) string {
	if variable, ok := g.variables[name]; ok {
		return variable
	}
	variable := strings.NewReplacer("-", "_", ".", "_", "$", "_").Replace(strings.ToUpper(name[1:]))
	if variable[0] <= '9' {
		variable = "V" + variable
	}
	// Names such as %c-1 and %c_1 would otherwise share a variable.
	for g.taken[variable] {
		variable += "_"
	}
	g.variables[name], g.taken[variable] = variable, true
	return variable
}

// escape returns a pattern for text that FileCheck, lit and the test's own
// command all leave alone, and that holds wherever the test is checked out.
func (g *generator) escape(text string) string {
	return g.special.ReplaceAllStringFunc(text, func(special string) string {
		parts := g.special.FindStringSubmatch(special)
		last := len(special) - 1
		switch {
		case parts[2] != "":
			return "{{.*}}:{{[0-9]+}}"
		case parts[1] != "":
			return "{{.*}}"
		case special == "\r":
			return "{{.}}"
		case special[0] == '[' || special[0] == '{':
			return "{{" + regexp.QuoteMeta(special) + "}}"
		}
		return special[:last] + "{{" + regexp.QuoteMeta(special[last:]) + "}}"
	})
}
