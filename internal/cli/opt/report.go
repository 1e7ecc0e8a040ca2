package opt

import (
	"io"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/observe"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A reporter shows diagnostics, or holds them back for the checker of expected ones.
type reporter struct {
	*Job
	w     io.Writer
	input *source.File // may be nil

	held    []*source.Diagnostic
	failed  bool
	warned  bool // of what WarningsFail makes an error
	crashed bool // which no comment can expect
	aborted bool // by a source.Fatal, whatever was expected
}

func (j *Job) newReporter(input *source.File) *reporter {
	if j.Expect != nil && input != nil {
		j.Expect.Scan(input)
	}
	return &reporter{Job: j, w: j.Stderr, input: input}
}

// fork returns a reporter for another goroutine, to be joined later.
func (r *reporter) fork(w io.Writer) *reporter {
	return &reporter{Job: r.Job, w: w, input: r.input}
}

func (r *reporter) join(forked *reporter) {
	r.held, r.warned = append(r.held, forked.held...), r.warned || forked.warned
	r.failed, r.crashed, r.aborted = r.failed || forked.failed, r.crashed || forked.crashed, r.aborted || forked.aborted
}

func (r *reporter) fail(err error) {
	r.failed = true
	r.reportAll(source.Diagnostics(err))
}

func (r *reporter) reportAll(diagnostics []*source.Diagnostic) {
	for _, d := range diagnostics {
		r.report(d)
	}
}

func (r *reporter) crash(chunk source.Position, fault any) {
	if fatal, ok := fault.(*source.Fatal); ok {
		r.aborted = true
		for _, d := range source.Diagnostics(fatal.Err) {
			r.show(d)
		}
		return
	}
	r.crashed = true
	chunk.File = nil // one line is enough
	d := source.Errorf(chunk, "internal error in the chunk that starts here: %v", fault)
	r.Observe.Log.Add(d)
	io.WriteString(r.w, d.Render(bool(r.Style)))
}

func (r *reporter) report(d *source.Diagnostic) {
	if failure, ok := d.Subject.(passes.Failure); ok && (failure.IsExplained || r.Expect != nil) {
		return
	}
	if r.Expect != nil {
		d.Notes = slices.DeleteFunc(d.Notes, func(note *source.Diagnostic) bool {
			_, isAside := note.Subject.(observe.Aside)
			return isAside
		})
		r.held = append(r.held, r.promoted(d))
		return
	}
	if op, ok := d.Subject.(*ir.Operation); ok && r.ShowOp {
		withOp := *d
		withOp.Notes = append([]*source.Diagnostic{r.currentOp(op)}, d.Notes...)
		d = &withOp
	}
	r.show(d)
}

// maxDescription is the most bytes of an op that a diagnostic quotes.
const maxDescription = 16 << 10

// describe returns op, which may be invalid, as a diagnostic quotes it.
func (j *Job) describe(op *ir.Operation) string {
	elideAbove := int64(16)
	options := printer.Options{Generic: true, LocalScope: true, DebugInfo: j.Printer.DebugInfo, ElideAbove: &elideAbove}
	var head headWriter
	printer.New(options).Print(&head, op)
	text := strings.TrimSpace(string(head))
	if len(text) > maxDescription {
		text = text[:maxDescription] + " ..."
	}
	return text
}

// A headWriter drops what comes well after maxDescription bytes.
type headWriter []byte

func (h *headWriter) Write(data []byte) (int, error) {
	*h = append(*h, data[:min(len(data), 2*maxDescription-len(*h))]...)
	return len(data), nil
}

func (r *reporter) currentOp(op *ir.Operation) *source.Diagnostic {
	text := r.describe(op)
	if strings.Contains(text, "\n") {
		text = "\n" + text
	}
	return &source.Diagnostic{Severity: source.Note, Pos: op.Position(), Message: "see current operation: " + text}
}

// promoted returns d as an error, if it is a warning and those fail the job.
func (r *reporter) promoted(d *source.Diagnostic) *source.Diagnostic {
	if d.Severity != source.Warning || !r.WarningsFail {
		return d
	}
	asError := *d
	asError.Severity = source.Error
	return &asError
}

func (r *reporter) show(d *source.Diagnostic) {
	r.warned = r.warned || r.WarningsFail && d.Severity == source.Warning
	d = r.located(r.promoted(d))
	r.Observe.Log.Add(d)
	if r.Hear != nil {
		r.Hear(d)
		return
	}
	io.WriteString(r.w, d.Render(bool(r.Style)))
}

// located returns d with the text of the input where a loc(...) has only named it.
func (r *reporter) located(d *source.Diagnostic) *source.Diagnostic {
	found := *d
	if r.input != nil && !r.input.IsBytecode() && d.Pos.File == nil && d.Pos.Name == r.input.Name() {
		found.Pos.File = r.input
	}
	found.Notes = nil
	for _, note := range d.Notes {
		found.Notes = append(found.Notes, r.located(note))
	}
	return &found
}

// verdict returns ErrReported if the job has failed. If diagnostics are being
// checked, it has only if they were not as expected.
func (r *reporter) verdict() error {
	if r.Expect != nil {
		for _, d := range r.held {
			r.Expect.Check(d)
		}
		problems := source.Diagnostics(r.Expect.Verdict())
		for _, problem := range problems {
			r.show(problem)
		}
		r.failed = len(problems) > 0
	}
	if r.crashed {
		return ErrCrashed
	}
	if r.failed || r.aborted || r.warned {
		return ErrReported
	}
	return nil
}
