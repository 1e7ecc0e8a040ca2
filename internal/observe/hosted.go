package observe

import (
	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// WatchHosted is [Monitor.WatchLibrary] for the patterns of a project's pass, which may run a driver many times.
func (m *Monitor) WatchHosted(set *library.HostedSet) (observers []driver.Observer, report func()) {
	if m.verified {
		observers, m.blame.isAside = append(observers, &m.blame), true
	}
	e := m.run.explanations
	if e == nil {
		return observers, func() {}
	}
	if a := m.run.options.Annotations; a != nil {
		annotators, finish := e.annotate(set, a)
		return append(observers, annotators...), finish
	}
	e.meet(set)
	var reports []func() []*ir.Diagnostic
	for _, program := range []*vm.Program{set.RuleProgram(e.only), set.PDLL} {
		if program != nil {
			explainer := explain.NewExplainer(e.subjectsOfProgram(program))
			observers, reports = append(observers, explainer.Relay()), append(reports, explainer.ReportTried)
		}
	}
	witness := explain.NewWitness(set.Written, e.only)
	return append(observers, witness), func() {
		var remarks []*ir.Diagnostic
		for _, report := range append(reports, witness.Report) {
			remarks = append(remarks, report()...)
		}
		e.hasSpoken = e.hasSpoken || len(remarks) > 0
		m.remark(remarks)
	}
}

func (e *explanations) annotate(set *library.HostedSet, a *explain.Annotations) (observers []driver.Observer, finish func()) {
	var annotators []*explain.Annotator
	for _, program := range []*vm.Program{set.RuleProgram(""), set.PDLL} {
		if program != nil {
			annotator := a.Watch(e.subjectsOfProgram(program), true)
			observers, annotators = append(observers, annotator), append(annotators, annotator)
		}
	}
	return observers, func() {
		for _, annotator := range annotators {
			annotator.Finish()
		}
	}
}

// meet notes the names in a set. With a project there is one goroutine, so it needs no lock.
func (e *explanations) meet(set *library.HostedSet) {
	note := func(name string, at ir.Location) {
		if e.names[name] = true; name == e.only && name != "" {
			e.hostedAt = new(at.Position())
		}
	}
	for _, p := range set.Written {
		note(p.Name, p.Location)
	}
	for _, r := range set.Rules {
		note(r.Name, r.Location)
	}
	for _, p := range set.Patterns.All() {
		note(p.Name, p.Location())
	}
}

func (e *explanations) subjectsOfProgram(program *vm.Program) *explain.Subjects {
	if e.ofHosted[program] == nil {
		e.ofHosted[program] = explain.NewSubjects(driver.NewPatterns(driver.Sources{Program: (*bytecode.Program)(program)}), program, e.only)
	}
	return e.ofHosted[program]
}
