// Package prove says of each pattern of a library whether it is right.
//
// It makes instances of a rule's match (package instance), has the engine rewrite
// each, and compares before with after (package refine). Package validate makes
// the same comparison in a real run. All work is counted and every sample is
// seeded, so a verdict depends on the rule and the options alone.
package prove

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"
	"time"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options say how to judge.
type Options struct {
	refine.Options
	Effort     int // multiplies the work for each rule; 0 is 1
	IndexWidth int // the only one to check, or 0 for 64 and 32
	// TimeLimit, if positive, ends the work on a rule that its count does not. The verdict then says so.
	TimeLimit time.Duration
}

// IndexWidths returns those to check.
func (o Options) IndexWidths() []int {
	if o.IndexWidth != 0 {
		return []int{o.IndexWidth}
	}
	return []int{64, 32}
}

// Limit returns a context for the work on one rule or rewrite.
func (o Options) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.TimeLimit <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, o.TimeLimit)
}

// OutOfTime is the reason for skipping what has passed that limit.
func (o Options) OutOfTime() string { return fmt.Sprint("it reached the time limit of ", o.TimeLimit) }

// A Kind is one of the four verdicts.
type Kind uint8

// The verdicts.
const (
	Proved  Kind = iota // for every input, at every type, attribute and constant that the rule admits
	Tested              // no counterexample among the instances that were tried
	Refuted             // by a counterexample
	Skipped             // not judged
)

func (k Kind) String() string { return [...]string{"proved", "tested", "refuted", "skipped"}[k] }

// A Verdict is what was found of one pattern.
type Verdict struct {
	Kind           Kind
	Name           string // of the pattern; "" if it has none
	At             ir.Position
	Detail         string                 // what was tried, what goes wrong, or why it was skipped
	Counterexample *refine.Counterexample // if it is Refuted
}

// Pattern names the pattern, and says where it is.
func (v Verdict) Pattern() string {
	switch {
	case v.Name == "":
		return "the pattern at " + v.At.String()
	case v.At.Name == "":
		return v.Name
	}
	return fmt.Sprintf("@%s at %s", v.Name, v.At)
}

// String returns a line that starts with the kind, and under it any counterexample.
func (v Verdict) String() string {
	line := fmt.Sprintf("%s %s: %s\n", v.Kind, v.Pattern(), v.Detail)
	if v.Counterexample != nil {
		line += v.Counterexample.String()
	}
	return line
}

// Refutation returns a verdict of that kind as an error at its pattern.
func (v Verdict) Refutation() *ir.Diagnostic {
	who := "this pattern"
	if v.Name != "" {
		who = "pattern @" + v.Name
	}
	return v.Counterexample.Errorf(v.At, "%s is refuted: %s", who, v.Detail)
}

// Library yields a verdict for each pattern that a filter keeps, in order, with so many
// goroutines at work. An error is that of ctx or of a solver, and ends it.
func Library(ctx context.Context, selection library.Selection, options Options, threads int) iter.Seq2[Verdict, error] {
	return func(yield func(Verdict, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var group sync.WaitGroup
		defer group.Wait()
		defer cancel()

		type answer struct {
			Verdict
			err error
		}
		patterns := selection.Patterns.All()
		answers := make([]chan answer, len(patterns))
		for i := range answers {
			answers[i] = make(chan answer, 1)
		}
		if selection.Library.Loaded().Sequential {
			threads = 1
		}
		group.Go(func() {
			parallel.For(max(threads, 1), len(patterns), func(_, i int) {
				verdict, err := Pattern(ctx, selection.Library, patterns[i], options)
				answers[i] <- answer{verdict, err}
			})
		})
		for _, next := range answers {
			if a := <-next; !yield(a.Verdict, a.err) || a.err != nil {
				return
			}
		}
		for _, skip := range selection.Library.Loaded().Skipped {
			if selection.Filter.Excludes(skip.Name) == "" && !yield(Verdict{Kind: Skipped, Name: skip.Name, At: skip.At, Detail: skip.Reason}, nil) {
				return
			}
		}
	}
}

// Pattern judges one pattern of a library.
func Pattern(ctx context.Context, l *library.Library, p *driver.Pattern, options Options) (verdict Verdict, err error) {
	defer func() {
		if fault := recover(); fault != nil { // which would end the process, on a goroutine of Library
			err = fmt.Errorf("internal error while proving pattern %s: %v", p, fault)
		}
		verdict.Name, verdict.At = p.Name, p.Location().Position()
	}()
	compiled := l.Program().Pattern(p.Index)
	if compiled == nil || compiled.Rule == nil {
		return skipped("it is written in Go or pdl_interp, so only --validate can check it"), nil
	}
	limited, cancel := options.Limit(ctx)
	defer cancel()
	verdict, err = judge(limited, compiled.Rule, l.Loaded().Natives, options)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return skipped(options.OutOfTime()), nil
	}
	return verdict, err
}

func skipped(reason string) Verdict { return Verdict{Kind: Skipped, Detail: reason} }
