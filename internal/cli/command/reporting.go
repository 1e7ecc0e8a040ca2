package command

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

// reporting declares the flags by which CI reads and judges the diagnostics of a job.
func (g flagGroup) reporting(job *opt.Job, sarifFile *string) {
	g.BoolVar(&job.WarningsFail, "Werror", false, "make each warning an error")
	g.reportFile(sarifFile, "sarif", "also write all diagnostics to `FILE` as SARIF 2.1.0, even if the run fails")
}

// reportFile declares a flag that names a file to write. Were its value left out, it would take an input for that.
func (g flagGroup) reportFile(path *string, name, help string) {
	g.Func(name, help, func(value string) error {
		if slices.Contains([]string{".mlir", ".mlirbc", ".pdll", ".td", ".star", ".test"}, strings.ToLower(filepath.Ext(value))) {
			return fmt.Errorf("expected a file to write a report to, but '%s' is named like an input", value)
		}
		*path = value
		return nil
	})
}

// logged runs a job, and then writes its diagnostics to a file as SARIF, unless path is "".
func logged(job *opt.Job, path string, run func() error) error {
	if path == "" {
		return run()
	}
	job.Observe.Log = new(report.Log)
	err := func() (err error) {
		defer source.CatchFatal(&err)
		return run()
	}()
	if _, isReported := errors.AsType[exitStatus](err); !isReported {
		for _, d := range source.Diagnostics(err) {
			job.Observe.Log.Add(d)
		}
	}
	if failure := output.Write(path, func(w io.Writer) error { return job.Observe.Log.Write(w, version()) }); failure != nil {
		if printError(job.Stderr, failure); err == nil {
			return exitStatus(1)
		}
	}
	return err
}
