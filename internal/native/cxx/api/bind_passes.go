package api

import (
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

func (b bindings) bindPasses() {
	add := func(r *Run, p *Pipeline, s Step) {
		r.thread.Allocate(1, opSize)
		p.Steps = append(p.Steps, s)
	}
	b.in("mlir::OpPassManager", methods{
		"make_": fn2(func(anchor string, implicit bool) *Pipeline {
			return &Pipeline{Anchor: anchor, NestsImplicitly: implicit}
		}),
		"size": fn1(func(p *Pipeline) int { return len(p.Steps) }),
		"run_": with2(func(r *Run, p *Pipeline, op operation) bool { return r.engine().RunPipeline(p, op) }),
		"nest_": with2(func(r *Run, p *Pipeline, anchor string) cell {
			inner := &Pipeline{Anchor: anchor, NestsImplicitly: p.NestsImplicitly}
			add(r, p, Step{Nested: inner})
			return reference(inner)
		}),
		"addWritten_": do2(func(r *Run, p *Pipeline, pass cell) { add(r, p, Step{Pass: r.openPasses().wrap(r, pass)}) }),
		"addNamed_":   do3(func(r *Run, p *Pipeline, name, options string) { add(r, p, Step{Name: name, Options: options}) }),
	})
	b.in("mlir", methods{"parseType": parsing((*parser.Parser).Type), "parseAttribute": parsing((*parser.Parser).Attribute)})
	b.in("pdl", methods{
		"describeOption": do4(func(r *Run, name, kind, help string, isList bool) {
			r.Passes.options = append(r.Passes.options, PassOption{name, help, kind, isList})
		}),
		"createPass": with2(func(r *Run, record string, options cell) cell {
			class, err := r.openPasses().classOf(record)
			if err != nil {
				panic(&run.Fault{Err: err})
			}
			return r.Passes.create(r, class, options)
		}),
	})
}

func parsing[T any](parse func(*parser.Parser, string) (T, error)) run.Native {
	return with1(func(r *Run, text string) cell {
		r.thread.Step(len(text))
		parsed, err := parse(parser.New(r.Context, parser.Options{}), text)
		if err != nil {
			r.Log(source.Diagnostics(err)[0].Render(false))
			return cell{}
		}
		return Encode(r, parsed)
	})
}
