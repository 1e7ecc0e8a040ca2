package opt

import (
	"context"
	"io"

	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/mlirbc"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A worker processes chunks one after another, and keeps its caches between them.
type worker struct {
	*Job
	input   *source.File
	manager *passes.Manager
	threads int
	parser  *parser.Parser
	printer *printer.Printer
	parsing *reporter // hears the parser's lint while the input is being read, and is nil otherwise
}

func (j *Job) newWorker(input *source.File, manager *passes.Manager, threads int) *worker {
	w := &worker{Job: j, input: input, manager: manager, threads: threads}
	w.reset()
	return w
}

func (w *worker) reset() {
	reading := w.Parser
	reading.Threads = w.threads > 1
	if w.Observe.Lint {
		reading.Lint = func(d *ir.Diagnostic) {
			if w.parsing != nil {
				w.parsing.report(d)
			}
		}
	}
	w.parser, w.printer = parser.New(w.Context, reading), printer.New(w.Printer)
	if w.threads > 1 {
		w.printer.UseThreads()
	}
}

// process reports the errors of a chunk to r. Even a fault of our own spoils only that chunk.
func (w *worker) process(ctx context.Context, chunk source.Chunk, out io.Writer, r *reporter) {
	defer func() {
		if fault := recover(); fault != nil {
			w.reset()
			r.crash(w.input.Position(chunk.Start), fault)
		}
	}()
	if err := w.transform(ctx, chunk, out, r); err != nil {
		r.fail(err)
	}
	if w.AfterChunk != nil {
		w.AfterChunk()
	}
}

func (w *worker) transform(ctx context.Context, chunk source.Chunk, out io.Writer, r *reporter) error {
	stop := w.Passes.Timer.Time("Parser")
	w.parsing = r
	op, appendix, err := mlirbc.Parse(w.parser, w.input, chunk)
	w.parsing = nil
	if err == nil {
		err = verify.Options{Threads: w.threads > 1, Describe: w.describe}.Op(op)
	}
	stop()
	if err == nil && w.VerifyRoundtrip {
		err = w.checkRoundtrip(op)
	}
	if err != nil {
		return err
	}

	pipeline := w.Pipeline
	if pipeline.Empty() && op.Is(builtin.Module) && passes.IsPDLTest(op) {
		if pipeline, err = passes.New(passes.Spec{Name: passes.TestPDL}); err != nil {
			return err
		}
	}
	if err := w.manager.Run(ctx, pipeline, op, passes.Output{Out: out, Err: r.w, Warn: r.report}, w.threads); err != nil {
		return err
	}

	defer w.Passes.Timer.Time("Output")()
	if w.Bytecode != nil {
		options := *w.Bytecode
		if w.Observe.Lint {
			options.Lint = r.report
		}
		return mlirbc.Write(out, op, appendix, options)
	}
	if !w.Passes.VerifyEach && !pipeline.Empty() && verify.Op(op) != nil {
		options := w.Printer
		options.Generic = true // custom syntax relies on valid ops
		return printer.New(options).PrintFile(out, op, appendix)
	}
	if w.Observe.Lint && !w.Printer.Generic {
		r.reportAll(lint.LostBodies(op))
	}
	return w.printer.PrintFile(out, op, appendix)
}

// checkRoundtrip checks that op reads back from its text as the same IR. As in
// MLIR that is the generic form: custom syntax leaves out some locations.
func (w *worker) checkRoundtrip(op *ir.Operation) error {
	generic := printer.New(printer.Options{Generic: true, DebugInfo: true})
	reference := string(generic.Append(nil, op))
	again, err := w.parser.Parse("<round trip>", reference)
	if err != nil {
		problem := source.Diagnostics(err)[0]
		return op.PlainErrorf("failed to parse the printed IR back, cannot verify round-trip").Notef(problem.Pos, "%s", problem.Message)
	}
	if got := string(generic.Append(nil, again)); got != reference {
		return op.PlainErrorf("textual roundTrip testing roundtripped module differs from reference:\n"+
			"<<<<<<Reference\n%s\n=====\n%s\n>>>>>roundtripped", reference, got)
	}
	return nil
}
