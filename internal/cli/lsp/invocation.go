package lsp

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/passes"
)

// An Interpreter returns what some arguments ask of pdl-opt, in a new context, and does none of it.
// It reads any files of arguments through a finder. The request is nil for a subcommand that loads no patterns.
type Interpreter func(args []string, finder source.Finder) (*Request, error)

// A Request is the meaning of a command line.
type Request struct {
	Job   *opt.Job
	Input string // "" if it reads no named file
}

// An invocation is a command that loads a document: one of a RUN line, or else one that the server makes up.
type invocation struct {
	files    overlay
	args     []string
	stdin    string
	at       source.Position // of its RUN line, if it has one
	mustFail bool
}

// job returns a new job for the invocation, and the file that it reads, if that exists by now.
// Wherever it names the document, it does so by its path.
//
// The job has only what decides the IR that comes out, and the verdicts. So no flag, now or in future,
// can make the server write a file or start a program.
func (v invocation) job() (_ *opt.Job, input string, err error) {
	a := v.files.analysis
	request, err := a.interpret(slices.Concat(v.args, a.settings.flags()), source.Finder{FS: v.files})
	if request == nil || err != nil {
		return nil, "", err
	}
	asked := request.Job
	job := &opt.Job{
		Context: asked.Context, Load: asked.Load, GoPatterns: asked.GoPatterns, Parser: asked.Parser,
		Pipeline: asked.Pipeline, Plan: asked.Plan, SplitMarker: asked.SplitMarker, Expect: asked.Expect,
		Passes: passes.Settings{VerifyEach: asked.Passes.VerifyEach, Rewriting: asked.Passes.Rewriting},
		Stderr: io.Discard,
	}
	job.Proving.Meanings, job.Proving.Effort, job.Proving.IndexWidth = asked.Proving.Meanings, asked.Proving.Effort, asked.Proving.IndexWidth
	job.Observe.Lint = asked.Observe.Lint || asked.Expect == nil
	job.Load.FS, job.Load.Cancel, job.Parser.Cancel = v.files, a.ctx.Done(), a.ctx.Done()
	if job.Load.Dialects == nil {
		job.Load.Dialects = slices.Clone(a.settings.Dialects)
	}
	if job.Load.Scripts == nil {
		job.Load.Scripts = slices.Clone(a.settings.Natives)
	}
	inputs := []string{cmp.Or(request.Input, v.stdin)}
	for _, paths := range [][]string{job.Load.Patterns, job.Load.Dialects, job.Load.Scripts, inputs} {
		for i, path := range paths {
			if path != "" && v.files.document(path) == a.doc {
				paths[i] = a.doc.path
			}
		}
	}
	if isTemporary(inputs[0]) {
		return job, "", nil
	}
	return job, inputs[0], nil
}

// loaded returns the files that options name.
func loaded(o load.Options) []string { return slices.Concat(o.Patterns, o.Dialects, o.Scripts) }

// findInvocations returns the commands that load the document: those of its own RUN lines, or else of the other
// open documents'. Failing that, one is made up. The warnings are about its RUN lines.
func (a *analysis) findInvocations() (found []invocation, warnings []*source.Diagnostic) {
	if found, warnings = a.invocationsIn(a.doc); found != nil {
		return found, warnings
	}
	for _, other := range a.open {
		if other != a.doc && strings.Contains(other.raw, filepath.Base(a.doc.path)) {
			a.noteRead(other)
			more, _ := a.invocationsIn(other)
			found = append(found, more...)
		}
	}
	if found == nil {
		found = []invocation{{files: a.filesOf(a.doc), args: a.doc.language.arguments(a.doc.path)}}
	}
	return found, warnings
}

func (a *analysis) filesOf(d *document) overlay {
	return overlay{analysis: a, dir: filepath.Dir(d.path)}
}

func (a *analysis) invocationsIn(test *document) (found []invocation, warnings []*source.Diagnostic) {
	warn := func(at source.Position, err error) {
		for _, d := range source.Diagnostics(err) {
			warnings = append(warnings, source.Warningf(cmp.Or(at, d.Pos), "this RUN line is ignored: %s", d.Message))
		}
	}
	var last []invocation
	commands, err := test.commands()
	warn(source.Position{}, err)
	for _, c := range commands {
		args, ok := a.settings.arguments(c.Words)
		if !ok {
			continue
		}
		v := invocation{a.filesOf(test), args, c.Stdin, c.Pos, c.MustFail}
		job, input, err := v.job()
		if !c.MustFail {
			warn(c.Pos, err)
		}
		if job == nil {
			continue
		}
		if paths := loaded(job.Load); input != a.doc.path && !slices.Contains(paths, a.doc.path) || slices.ContainsFunc(paths, isTemporary) {
			continue
		}
		// One that is meant to fail, or that needs no natives, tells less of what the document needs.
		if c.MustFail || job.Load.PrintOnly {
			last = append(last, v)
		} else {
			found = append(found, v)
		}
	}
	return append(found, last...), warnings
}

// isTemporary reports whether a path is that of what an earlier command would have written.
func isTemporary(path string) bool { return strings.Contains(path, temporary) }

// isArchive reports whether a document is several files, which split-file takes apart.
func (d *document) isArchive() bool {
	commands, _ := d.commands()
	for _, c := range commands {
		if len(c.Words) > 0 && c.Words[0] == "split-file" {
			return true
		}
	}
	return false
}
