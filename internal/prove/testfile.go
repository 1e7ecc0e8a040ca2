package prove

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/ir"
)

// WriteTest writes the counterexamples of some verdicts as a golden test, which fails for
// as long as any of the rules is wrong on them. arguments are the words that load the rules.
func WriteTest(w io.Writer, refuted []Verdict, arguments []string) error {
	var runs, chunks []string
	for _, v := range refuted {
		// Neither a fold nor another pattern may come first.
		run := slices.Concat([]string{"// RUN: pdl-opt"}, arguments, []string{"--validate --driver=walk"})
		if v.Name != "" && !strings.ContainsAny(v.Name, ",\r\n") {
			run = append(run, RunWord("--enable-patterns="+v.Name))
		}
		if slices.ContainsFunc(v.Counterexample.Function.Ops(), func(op *ir.Operation) bool { return op.Def() == nil }) {
			run = append(run, "--allow-unregistered-dialect")
		}
		runs = append(runs, strings.Join(append(run, "--split-input-file %s\n"), " "))

		// A name or a path must not read as a directive.
		comment := regexp.MustCompile(`([A-Z]{3,})([:.])`).ReplaceAllString(strings.TrimSuffix(v.String(), "\n"), "$1 $2")
		chunk := "\n// " + strings.ReplaceAll(comment, "\n", "\n// ") + "\n" + textOf(v.Counterexample.Function)
		if len(v.Counterexample.Inputs) > 0 { // which --validate, with less work, may not find again
			chunk += "\n" + textOf(v.Counterexample.Concrete)
		}
		chunks = append(chunks, chunk)
	}
	_, err := io.WriteString(w, strings.Join(slices.Compact(runs), "")+strings.Join(chunks, "\n// -----\n"))
	return err
}

func textOf(f refine.Function) string {
	return strings.TrimSpace(string(printer.New(printer.Options{LocalScope: true}).Append(nil, f.Operation))) + "\n"
}

// RunWord spells text as one word of a RUN line.
func RunWord(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"'\|&;<>*?$#()`, r) }) {
		text = "'" + strings.ReplaceAll(text, "'", `'"'"'`) + "'"
	}
	return strings.ReplaceAll(text, "%", "%%")
}
