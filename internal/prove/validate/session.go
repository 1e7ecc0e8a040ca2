// Package validate checks each rewrite and fold of a real run, as package prove does an instance.
//
// A [Session] lasts for a run, and gives each driver an observer. That notes what one
// rewrite changes (change.go), cuts it out as two functions (excerpt.go), and has them
// compared (validator.go). A value that no op with a meaning defines is an input.
package validate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/prove"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
)

const (
	workForEach   = 2_000_000 // comparison, at an effort of 1
	maxRemembered = 1 << 14   // comparisons
)

// A Session validates all the drivers of a run. Goroutines may share it.
type Session struct {
	ctx      context.Context
	options  prove.Options
	checkers sync.Pool

	mu    sync.Mutex
	tally Tally
	known map[string]refine.Result // by the text of both functions
}

// A Tally counts the rewrites and folds that were not refuted.
type Tally struct {
	Proved, Tested int
	Skipped        map[string]int // by reason
}

// NewSession returns a session whose work ends with ctx.
func NewSession(ctx context.Context, options prove.Options) *Session {
	return &Session{
		ctx: ctx, options: options, tally: Tally{Skipped: map[string]int{}}, known: map[string]refine.Result{},
		checkers: sync.Pool{New: func() any { return &refine.Checker{Options: options.Options} }},
	}
}

// Watch returns the observer for a driver of some patterns.
func (s *Session) Watch(patterns *driver.Patterns) driver.Judge {
	return &validator{session: s, patterns: patterns}
}

// Tally returns the counts so far.
func (s *Session) Tally() Tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Tally{s.tally.Proved, s.tally.Tested, maps.Clone(s.tally.Skipped)}
}

func (s *Session) count(result refine.Result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch result.Outcome {
	case refine.Proved:
		s.tally.Proved++
	case refine.Tested:
		s.tally.Tested++
	default:
		s.tally.Skipped[result.Reason]++
	}
}

// compare remembers its answers, since a program repeats itself.
func (s *Session) compare(checker *refine.Checker, source, target refine.Function) (refine.Result, error) {
	const maxKey = 4 << 10
	text := printer.New(printer.Options{Generic: true, LocalScope: true})
	key := string(text.Append(text.Append(nil, source.Operation), target.Operation))
	s.mu.Lock()
	result, ok := s.known[key]
	s.mu.Unlock()
	if ok {
		return result, nil
	}

	ctx, cancel := s.options.Limit(s.ctx)
	defer cancel()
	budget := solve.Budget(workForEach * max(s.options.Effort, 1))
	result, err := checker.Check(ctx, refine.Pair{Source: source, Target: target, IndexWidths: s.options.IndexWidths()}, &budget)
	if errors.Is(err, context.DeadlineExceeded) && s.ctx.Err() == nil {
		return skip(s.options.OutOfTime()), nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && result.Outcome != refine.Refuted && len(key) <= maxKey && len(s.known) < maxRemembered {
		s.known[key] = result
	}
	return result, err
}

func skip(reason string) refine.Result {
	return refine.Result{Outcome: refine.Meaningless, Reason: reason}
}

// String gives the counts on one line, and then each reason for skipping, the most frequent first.
func (t Tally) String() string {
	skipped, reasons := 0, slices.Collect(maps.Keys(t.Skipped))
	slices.SortFunc(reasons, func(a, b string) int { return cmp.Or(t.Skipped[b]-t.Skipped[a], strings.Compare(a, b)) })
	var list strings.Builder
	for _, reason := range reasons {
		skipped += t.Skipped[reason]
		fmt.Fprintf(&list, "%6d skipped: %s\n", t.Skipped[reason], reason)
	}
	return fmt.Sprintf("rewrites and folds: %d proved, %d tested, %d skipped\n%s", t.Proved, t.Tested, skipped, &list)
}
