package opt

import (
	"io"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/load"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/printer"
)

// Stages returns the names of the stages that Emit can print.
func Stages() []string { return []string{"pdl", "pdl-interp", "disassembly", "dot", "natives"} }

// Emit loads the patterns, and writes them to out as they are at a stage.
func (j *Job) Emit(stage string, out io.Writer) error {
	r := j.newReporter(nil)
	j.Load.PrintOnly = stage != "disassembly" && stage != "natives"
	j.Load.SkipUnsupported = j.Load.SkipUnsupported || stage == "natives"
	loaded, err := j.load(r)
	if err == nil {
		err = j.emit(stage, loaded, out)
	}
	if err != nil {
		r.fail(err)
	}
	return r.verdict()
}

func (j *Job) emit(stage string, loaded *load.Result, out io.Writer) error {
	if stage == "disassembly" {
		if err := j.compile(loaded); err != nil {
			return err
		}
		_, err := io.WriteString(out, j.Env.Patterns.Program.Disassemble())
		return err
	}

	if stage == "natives" {
		_, err := io.WriteString(out, native.Skeletons(loaded.Missing))
		return err
	}

	if stage == "dot" {
		graph, err := explain.Dot(loaded.Modules)
		if err == nil {
			_, err = io.WriteString(out, graph)
		}
		return err
	}

	module := j.combine(loaded.Modules)
	if stage == "pdl-interp" {
		var patterns []*ir.Operation
		module.Walk(func(op *ir.Operation) bool {
			if op.Is("pdl.pattern") {
				patterns = append(patterns, op)
			}
			return op.Is(builtin.Module)
		})
		if len(patterns) > 0 { // or else they were written in pdl_interp
			var err error
			if module, err = lower.Patterns(j.Context, patterns, lower.Options{}); err != nil {
				return err
			}
		}
	}
	return printer.New(j.Printer).Print(out, module)
}

// combine returns the only module, or a new one that holds them all.
func (j *Job) combine(modules []*ir.Operation) *ir.Operation {
	if len(modules) == 1 {
		return modules[0]
	}
	r := ir.NewRewriter(j.Context)
	all := builtin.NewModule(r, "", ir.Location{})
	for _, module := range modules {
		module.SetAttr(ir.SymbolName, nil) // each may be called @patterns
		r.Move(module, ir.AtEnd(builtin.Body(all)))
	}
	return all
}
