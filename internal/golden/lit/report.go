package lit

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

// A Report tells a person how the tests went.
type Report struct {
	Out        io.Writer
	Verbose    bool     // name every test, not only those that need attention
	Details    bool     // show the details of tests that have not failed, too
	Named      []Status // name the tests with these outcomes, too
	Quiet      bool     // say nothing unless a test fails
	NoProgress bool

	progressWidth int // of the progress line, while it shows
}

func (r *Report) status(s Status) string {
	color := source.Green
	if s.IsFailure() {
		color = source.Red
	}
	return source.StyleFor(r.Out).Paint(color, string(s))
}

func (r *Report) result(result Result) {
	if !r.Quiet {
		fmt.Fprint(r.Out, result.Warnings)
	}
	if result.Status.IsFailure() || r.Details {
		fmt.Fprintf(r.Out, "%s: %s\n%s\n", r.status(result.Status), result.Test, result.Details)
	} else if r.Verbose || result.Status == Updated || slices.Contains(r.Named, result.Status) {
		fmt.Fprintf(r.Out, "%s: %s\n", r.status(result.Status), result.Test)
	}
}

func (r *Report) progress(done, total int) {
	const width = 30
	if !r.Quiet && !r.NoProgress && source.IsTerminal(r.Out) {
		r.progressWidth, _ = fmt.Fprintf(r.Out, "[%-*s] %d/%d", width, strings.Repeat("=", width*done/total), done, total)
	}
}

func (r *Report) clearProgress() {
	if r.progressWidth > 0 {
		fmt.Fprintf(r.Out, "\r%*s\r", r.progressWidth, "")
		r.progressWidth = 0
	}
}

// Coverage lists the patterns that no test fired, and reports whether there are none.
func (r *Report) Coverage(results []Result) (isFull bool) {
	patterns := sumCoverage(results)
	unfired, skipped := slices.DeleteFunc(slices.Clone(patterns), func(p report.Pattern) bool { return p.Hits > 0 }), 0
	for _, p := range unfired {
		if p.Skipped == "" {
			fmt.Fprintf(r.Out, "%s: never fired: %s\n", p.Position(), p.Name)
			continue
		}
		skipped++
		fmt.Fprintf(r.Out, "%s: skipped: %s, as %s\n", p.Position(), p.Name, p.Skipped)
	}
	fmt.Fprintf(r.Out, "%d of %d patterns fired", len(patterns)-len(unfired), len(patterns))
	if skipped > 0 {
		fmt.Fprintf(r.Out, ", %d skipped", skipped)
	}
	fmt.Fprintln(r.Out)
	return len(unfired) == 0
}

// Summary names the failed tests again, counts all, and reports whether none failed.
func (r *Report) Summary(results []Result) bool {
	for _, result := range results {
		if result.Status.IsFailure() {
			fmt.Fprintf(r.Out, "failed: %s\n", result.Test)
		}
	}
	failed, skipped := tally(results)
	if r.Quiet && failed == 0 {
		return true
	}
	fmt.Fprintf(r.Out, "%d passed, %d failed", len(results)-failed-skipped, failed)
	if skipped > 0 {
		fmt.Fprintf(r.Out, ", %d skipped", skipped)
	}
	fmt.Fprintln(r.Out)
	return failed == 0
}

func tally(results []Result) (failed, skipped int) {
	for _, result := range results {
		if result.Status.IsFailure() {
			failed++
		} else if result.Status == Unsupported {
			skipped++
		}
	}
	return failed, skipped
}
