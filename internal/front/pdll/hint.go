package pdll

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
)

// This file ends the messages about unknown names and words. Each hint offers only what
// could stand where the name does.

// variableHint is for a name that is used as a value.
func (c *checker) variableHint(text string) string {
	if std.Declares(text) && c.standard == nil {
		return includeHint
	}
	hint := source.Suggest(text, c.visible(func(d declaration) bool { _, ok := d.(*variable); return ok }))
	if _, err := parser.New(c.loader.Context(), parser.Options{}).Type(text); err == nil {
		return fmt.Sprintf("; a type is written `type<\"%s\">`", text)
	}
	if hint == "" && c.section != rewriteSort {
		return fmt.Sprintf("; a new variable needs a constraint, as in `%s: Value` or `%[1]s: Type`", text)
	}
	return hint
}

// labelHint is for the label of a block.
func (c *checker) labelHint(text string) string {
	return source.Suggest(text, c.visible(func(d declaration) bool { return strings.HasPrefix(d.declared().text, "^") }))
}

// calleeHint is for a name that is called.
func (c *checker) calleeHint(text string) string {
	return c.callableHint(text, nil, func(f *callable) bool {
		if c.section == rewriteSort {
			return f.sort == rewriteSort || f.computes()
		}
		return f.sort == constraintSort
	})
}

// constraintHint is for a name that constrains a variable.
func (c *checker) constraintHint(text string) string {
	core := []string{string(attrSort), string(opSort), string(typeSort), string(typeRangeSort), string(valueSort), string(valueRangeSort), string(regionSort), string(blockSort)}
	switch text { // as PDL and C++ call them
	case "Attribute":
		return "; did you mean 'Attr'?"
	case "Operation":
		return "; did you mean 'Op'?"
	case "Operand":
		return "; did you mean 'Value'?"
	}
	return c.callableHint(text, core, func(f *callable) bool { return f.sort == constraintSort && len(f.params) == 1 })
}

const includeHint = "; it is a standard native, so add `#include \"" + std.IncludePath + "\"`"

// callableHint offers the nearest of words and of the callables that fit, or else the include that is missing.
func (c *checker) callableHint(text string, words []string, fits func(*callable) bool) string {
	if std.Declares(text) && c.standard == nil {
		return includeHint
	}
	if c.baseDefines(text) {
		return "; ODS defines it, so add `#include \"" + baseInclude + "\"`"
	}
	words = slices.AppendSeq(words, c.visible(func(d declaration) bool { f, ok := d.(*callable); return ok && fits(f) }))
	own := source.Suggest(text, slices.Values(words))

	library := newChecker(c.loader, c.Options, c.errors)
	library.declareStandard(std.Include())
	for name, declare := range library.standard {
		if c.names[name] == nil && !strings.HasPrefix(name, "_") && fits(declare()) {
			words = append(words, name)
		}
	}
	hint := source.Suggest(text, slices.Values(words))
	if hint != own && c.standard == nil {
		return hint + " It needs `#include \"" + std.IncludePath + "\"`"
	}
	return hint
}

// baseInclude has the constraints that all dialects use, such as I32.
const baseInclude = "mlir/IR/OpBase.td"

func (c *checker) baseDefines(text string) bool {
	if c.base == nil {
		var err error
		if c.base, err = c.loader.Include(baseInclude, source.Position{}); err != nil {
			return false
		}
	}
	r := c.base.Def(text)
	return r.IsA("Attr") || r.IsA("Type")
}

// visible yields the names in scope whose declarations pass a test.
func (c *checker) visible(keep func(declaration) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text, d := range c.names {
			if keep(d) && !yield(text) {
				return
			}
		}
	}
}

// includeHintFor is for a .pdll file that was not found.
func includeHintFor(path string) string {
	if source.EditDistance(path, std.IncludePath) <= 2 || strings.HasSuffix(path, "std.pdll") {
		return fmt.Sprintf("; did you mean '%s'?", std.IncludePath)
	}
	return "; give the folder that it is in with -I"
}

func isNotOfWord(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// declarationHint is for text that should start with a declaration.
func declarationHint(text string) string {
	if end := strings.IndexFunc(text, isNotOfWord); end >= 0 {
		text = text[:end]
	}
	return source.Suggest(text, slices.Values([]string{includeDirective, "Constraint", "Pattern", "Rewrite"}))
}

// syntaxHint is for an error at an offset, within the declaration that starts at first.
func syntaxHint(text string, first, offset int) string {
	// A mistyped keyword reads as a name, so the error comes just after it.
	before := strings.TrimRight(text[first:offset], " \t\r\n")
	start := strings.LastIndexFunc(before, isNotOfWord) + 1
	word, lead := before[start:], strings.TrimRight(before[:start], " \t\r\n")
	var keywords []string
	switch {
	case word == "":
	case strings.HasSuffix(lead, "{") || strings.HasSuffix(lead, ";") || strings.HasSuffix(lead, "=>"):
		if strings.HasPrefix(text[offset:], "=") {
			return fmt.Sprintf("; a variable is defined with `let %s = ...`", word)
		}
		keywords = []string{"erase", "let", "replace", "return", "rewrite"}
	case strings.HasSuffix(lead, "with") && !strings.ContainsAny(lead, "{>"):
		keywords = []string{"benefit", "recursion"}
	}
	if slices.Contains(keywords, word) {
		return ""
	}
	return source.Suggest(word, slices.Values(keywords))
}
