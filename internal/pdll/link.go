package pdll

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/ods"
	"github.com/pdl-opt/pdl-opt/internal/source"
)

// Link readies the patterns to be run, given the natives that the run has so
// far. It returns those that it made of C++ bodies and ODS constraints.
//
// A native from Go or Starlark takes the place of a body of its name. If the
// name has any other meaning, the body's calls are given a name of their own.
func (u *Unit) Link(known bytecode.Natives) (made bytecode.Natives, unsupported []native.Unsupported) {
	made = bytecode.Natives{Constraints: map[string]bytecode.Native{}, Rewrites: map[string]bytecode.Native{}}
	l := linker{env: u.env, supplied: u.env.Natives(), known: known, made: made, links: map[*callable]*link{}}
	for _, p := range u.patterns {
		lacks := native.Unsupported{Pattern: p.op}
		for _, call := range p.calls {
			link, c := l.link(call.callee), p.op.Context()
			call.op.SetAttr("name", c.StringAttr(link.name))
			if summary := call.callee.summary(); summary != link.name && call.callee.sort == constraintSort {
				call.op.SetAttr(pdl.SummaryAttr, c.StringAttr(summary))
			}
			if link.missing != nil && lacks.Err == nil {
				lacks.Err = call.op.Location().Errorf("%s", link.problem)
				if link.remedy != "" {
					lacks.Err.Notef(placeOf(call.callee), "%s", link.remedy)
					link.remedy = "" // once is enough
				}
			}
			lacks.Missing = append(lacks.Missing, link.missing...)
		}
		for _, created := range p.untyped {
			if !created.needsCxx() {
				continue
			}
			helper := created.def.Inference()
			if lacks.Missing = append(lacks.Missing, helper); lacks.Err == nil {
				lacks.Err = created.op.Location().Errorf("`%s` infers its result types in C++: %s; list them with `-> (...)`, or supply it with --natives",
					created.def.Name, helper.Reason)
			}
		}
		if lacks.Err != nil {
			unsupported = append(unsupported, lacks)
		}
	}
	noteSurprises(u.patterns)
	return made, unsupported
}

type linker struct {
	env      *native.Env
	supplied bytecode.Natives // by the user
	known    bytecode.Natives
	made     bytecode.Natives
	links    map[*callable]*link
}

// A link is the native that a declaration stands for, or why there is none.
type link struct {
	name            string
	missing         []native.Missing
	problem, remedy string
}

func (f *callable) tableIn(natives bytecode.Natives) map[string]bytecode.Native {
	if f.sort == rewriteSort {
		return natives.Rewrites
	}
	return natives.Constraints
}

func (l *linker) link(f *callable) *link {
	if l.links[f] == nil {
		l.links[f] = l.resolve(f)
	}
	return l.links[f]
}

func (l *linker) resolve(f *callable) *link {
	k, known := &link{name: f.text}, f.tableIn(l.known)
	_, isSupplied := f.tableIn(l.supplied)[f.text]
	_, isKnown := known[f.text]
	hasCode := f.code != nil || f.record != nil
	switch {
	case isSupplied, isKnown && !hasCode:
		return k
	case !hasCode:
		k.problem = fmt.Sprintf("unknown native %s '%s'", f.role(), f.text)
		k.missing = []native.Missing{f.whole(k.problem)}
		k.problem += source.Suggest(f.text, maps.Keys(known))
		k.remedy = "it is declared here with no body, so a function of that name must come from --natives"
		return k
	}

	compiled, err := l.env.Compile(f.snippet())
	if err != nil {
		k.problem = fmt.Sprintf("cannot evaluate the C++ of `%s`: %v", f.text, err)
		k.missing = []native.Missing{f.whole(k.problem)}
		if lacks, ok := errors.AsType[*native.UnsupportedError](err); ok &&
			!slices.ContainsFunc(lacks.Missing, func(m native.Missing) bool { return m.Function == "" }) {
			k.missing = lacks.Missing
		}
		k.remedy = "it is defined here; --natives can supply what it lacks, and --emit=natives writes a start for that"
		return k
	}
	made := f.tableIn(l.made)
	if _, isMade := made[f.text]; isKnown || isMade {
		k.name = fmt.Sprintf("%s (%s)", f.text, placeOf(f))
	}
	run := compiled.Native()
	run.Nullable = false // PDLL cannot name what is absent
	made[k.name] = run
	return k
}

// whole returns the function that would take the place of all of f.
func (f *callable) whole(reason string) native.Missing {
	m := native.Missing{Reason: reason}
	if !strings.HasPrefix(f.text, "<") {
		m.Function = f.text
	}
	for _, param := range f.params {
		m.Params = append(m.Params, param.text)
	}
	return m
}

// summary returns what --explain calls a constraint.
func (f *callable) summary() string {
	if f.record == nil || ods.Summary(f.record) == f.text {
		return f.text
	}
	return f.text + ": " + ods.Summary(f.record)
}

func (f *callable) snippet() native.Snippet {
	if r := f.record; r != nil {
		s := native.Snippet{
			Params:  []native.Param{{Name: "$_self", Class: f.params[0].class()}},
			Dialect: r.Def("dialect").Text("name"),
			Text:    "::llvm::isa<" + f.class() + ">($_self)",
		}
		if !r.IsA("OpInterface") {
			s.Text = ods.Condition(r)
		}
		return s
	}
	s := native.Snippet{Text: *f.code, Rewrites: f.sort == rewriteSort}
	for _, param := range f.params {
		s.Params = append(s.Params, native.Param{Name: param.text, Class: param.class()})
	}
	return s
}

// class returns the C++ class of what an imported constraint allows.
func (f *callable) class() string {
	if f.record.IsA("OpInterface") {
		return ods.TraitClass(f.record)
	}
	return strings.TrimSpace(cmp.Or(f.record.Text("storageType"), f.record.Text("cppType")))
}

// class returns the C++ class with which a body sees an argument.
func (v *variable) class() string {
	switch {
	case len(v.checks) > 0 && v.checks[0].constraint.record != nil:
		return v.checks[0].constraint.class()
	case v.typ.op != nil:
		return v.typ.opName
	case v.typ.sort == opSort:
		return "Operation *"
	case v.typ.sort == attrSort:
		return "Attribute"
	}
	return string(v.typ.sort)
}
