package passes

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/observe"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Settings say how pipelines are run.
type Settings struct {
	VerifyEach bool // verify after each pass, and otherwise not at all
	Rewriting  *Rewriting
	Dump       Dump
	Timer      *Timer // may be nil
}

// DefaultSettings returns mlir-opt's defaults.
func DefaultSettings() Settings { return Settings{VerifyEach: true, Rewriting: DefaultRewriting()} }

// A Manager runs pipelines. Goroutines may share it, unless its observers are [observe.Observers.Serial].
type Manager struct {
	Settings
	Library   *library.Library
	Observers *observe.Observers

	RegisteredOnly bool                       // ops of unknown dialects do not verify
	Describe       func(*ir.Operation) string // for the verifier's errors; may be nil
}

// NewManager returns a manager with the default settings, no patterns and no observers.
func NewManager() *Manager {
	patterns := library.Empty()
	return &Manager{Settings: DefaultSettings(), Library: patterns, Observers: observe.New(observe.Options{}, patterns, false)}
}

// Run runs p on op, which must be verified, with at most so many goroutines at once.
func (m *Manager) Run(ctx context.Context, p *Pipeline, op *ir.Operation, out Output, threads int) error {
	return task{m, out, threads, m.Timer}.runPipeline(ctx, p, op)
}

// A task is the run of a pipeline on one op.
type task struct {
	*Manager
	out     Output
	threads int
	timer   *Timer // of the pipeline
}

func (t task) runPipeline(ctx context.Context, p *Pipeline, op *ir.Operation) error {
	if p.anchor != "" && !op.Is(p.anchor) {
		return op.Location().Errorf("can't run '%s' pass manager on '%s' op", p.anchor, op.Name())
	}
	for i := range p.steps {
		s := &p.steps[i]
		err := ctx.Err()
		switch {
		case err != nil:
		case s.nested != nil:
			err = t.runNested(ctx, s, op)
		default:
			err = t.runPass(ctx, s, op)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t task) runPass(ctx context.Context, s *step, op *ir.Operation) error {
	switch {
	case op.Def() == nil:
		return op.Errorf("trying to schedule a pass on an unregistered operation")
	case !op.Has(ir.IsolatedFromAbove):
		return op.Errorf("trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'")
	case !s.pass.runsOn(op):
		return op.Errorf("trying to schedule pass '%s' on an unsupported operation", s.pass.title)
	}

	dumpAfter := t.Dump.around(t.out.Err, &s.pass, op, t.VerifyEach)
	stop := t.timer.child(s.pass.title, s).start()
	monitor := t.Observers.NewMonitor(t.out.Err, t.out.Warn, t.VerifyEach)
	err := t.runOnAnyIR(ctx, s, op, &Env{t.out, t.threads, t.Library, t.Rewriting, monitor, t})
	if err == nil && t.VerifyEach && !s.pass.readOnly {
		err = monitor.Blame(t.verify(op))
	}
	stop()
	dumpAfter(err)
	return err
}

// runOnAnyIR runs the pass. Without VerifyEach, an earlier pass may have left
// IR that trips this one, and then it is the IR that is at fault.
func (t task) runOnAnyIR(ctx context.Context, s *step, op *ir.Operation, env *Env) (err error) {
	if !t.VerifyEach {
		defer func() {
			if fault := recover(); fault != nil {
				if err = t.verify(op); err == nil {
					panic(fault)
				}
				source.Diagnostics(err)[0].Notef(source.Position{}, "%s cannot run on invalid IR; leave out --verify-each=false to see what made it so", s.pass.Name)
			}
		}()
	}
	return s.run(ctx, op, env)
}

func (t task) verify(op *ir.Operation) error {
	return verify.Options{Threads: t.threads > 1, RegisteredOnly: t.RegisteredOnly, Describe: t.Describe}.Op(op)
}

func (t task) runNested(ctx context.Context, s *step, parent *ir.Operation) error {
	var ops []*ir.Operation
	threads := t.threads
	for op := range children(parent) {
		if s.pipelineFor(op) != nil {
			if ops = append(ops, op); !op.Has(ir.IsolatedFromAbove) {
				threads = 1
			}
		}
	}
	workers := min(threads, len(ops))
	if t.Observers.Serial() {
		workers = 1
	}
	if workers > 1 {
		threads = 1 // for each of them
	}
	errs := make([]error, len(ops))
	withOrderedOutput(t.out, workers, len(ops), func(i int, out Output) {
		p := s.pipelineFor(ops[i])
		timer := t.timer.child(fmt.Sprintf("'%s' Pipeline", cmp.Or(p.anchor, anyOp)), s)
		defer timer.start()()
		errs[i] = task{t.Manager, out, threads, timer}.runPipeline(ctx, p, ops[i])
	})
	if err := errors.Join(errs...); err != nil || !t.VerifyEach {
		return err
	}
	return t.verify(parent)
}
