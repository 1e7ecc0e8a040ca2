package pdll

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
)

// Link readies the patterns to be run, given the natives that the run has so
// far. It returns those that it made of C++ bodies and ODS constraints.
//
// A native from Go or Starlark takes the place of a body of its name. If the
// name has any other meaning, the body's calls are given a name of their own.
func (u *Unit) Link(known call.Natives, notes *rule.Notes) (made call.Natives, unsupported []native.Unsupported) {
	l := u.newLinker(known)
	unsupported = l.unsupported(u.patterns)
	for _, p := range u.patterns {
		var code []*native.Expr
		for _, site := range p.calls {
			link, c := l.link(site.callee, p), p.op.Context()
			if link.code != nil {
				code = append(code, link.code)
			}
			site.op.SetAttr("name", c.StringAttr(link.name))
			if summary := site.callee.summary(); summary != link.name && site.callee.sort == constraintSort {
				notes.OnCall(site.op).Summary = summary
			}
		}
		notes.OnRule(p.op).Traps = native.TrapsOf(code)
	}
	noteSurprises(u.patterns, notes)
	return l.made, unsupported
}

// Unsupported returns the patterns that [Unit.Link] could not ready, and changes none.
func (u *Unit) Unsupported(known call.Natives) []native.Unsupported {
	return u.newLinker(known).unsupported(u.patterns)
}

func (u *Unit) newLinker(known call.Natives) *linker {
	made := call.Natives{Constraints: map[string]call.Native{}, Rewrites: map[string]call.Native{}}
	return &linker{env: u.env, file: u.Module.Position().Name, supplied: u.env.Natives(), known: known, made: made, links: map[linkKey]*link{}}
}

func (l *linker) unsupported(patterns []*generated) (unsupported []native.Unsupported) {
	for _, p := range patterns {
		lacks := native.Unsupported{Pattern: p.op}
		for _, site := range p.calls {
			link := l.link(site.callee, p)
			if link.missing != nil && lacks.Add(site.at.Position(), link.problem, link.missing...) && link.remedy != "" {
				lacks.Err.Notef(placeOf(site.callee), "%s", link.remedy)
				link.remedy = "" // once is enough
			}
		}
		for _, created := range p.untyped {
			if created.needsCxx() {
				helper := created.def.Inference()
				lacks.Add(created.at.Position(), fmt.Sprintf("`%s` infers its result types in C++: %s; list them with `-> (...)`, or supply it with --natives",
					created.def.Name, helper.Reason), helper)
			}
		}
		if lacks.Err != nil {
			unsupported = append(unsupported, lacks)
		}
	}
	return unsupported
}

type linker struct {
	env      *native.Env
	file     string
	supplied call.Natives // by the user
	known    call.Natives
	made     call.Natives
	links    map[linkKey]*link
}

// A linkKey is a declaration, and the dialect whose classes win in its body, or "".
type linkKey struct {
	*callable
	dialect string
}

// A link is the native that a declaration stands for, or why there is none.
type link struct {
	name            string
	code            *native.Expr // may be nil
	missing         []native.Missing
	problem, remedy string
}

// link returns what f stands for in a pattern. A body that cannot stand alone may
// mean the classes of the dialect that the pattern rewrites, as the C++ of DRR does.
func (l *linker) link(f *callable, in *generated) *link {
	plain := l.linkFor(linkKey{callable: f})
	if dialect, _, _ := strings.Cut(in.rootName(), "."); plain.missing != nil && f.code != nil && dialect != "" {
		if local := l.linkFor(linkKey{f, dialect}); local.missing == nil {
			return local
		}
	}
	return plain
}

func (l *linker) linkFor(key linkKey) *link {
	if l.links[key] == nil {
		l.links[key] = l.resolve(key.callable, key.dialect)
	}
	return l.links[key]
}

func (l *linker) resolve(f *callable, dialect string) *link {
	k, role := &link{name: f.text}, call.Role(f.role())
	_, isSupplied := role.In(l.supplied)[f.text]
	_, isKnown := role.In(l.known)[f.text]
	respelled, isRespelled := l.env.ScriptNative(f.text)
	made := role.In(l.made)
	hasCode := f.code != nil || f.record != nil
	snippet, isRegistered := l.env.Registered(f.text, l.file, len(f.params))
	switch {
	case isSupplied, isKnown && !hasCode && !isRegistered:
		return k
	case isRespelled:
		made[f.text] = respelled
		return k
	case hasCode:
		snippet = f.snippet()
	case !isRegistered:
		k.problem = fmt.Sprintf("unknown native %s '%s'", role, f.text)
		k.missing = []native.Missing{f.whole(k.problem)}
		k.problem += role.Suggest(f.text, l.known)
		k.remedy = "it is declared here with no body, so a function of that name must come from --natives"
		return k
	}

	snippet.InPattern, snippet.File, snippet.Condition = true, l.file, f.sort == constraintSort && len(f.results) == 0
	snippet.Dialect = cmp.Or(snippet.Dialect, dialect)
	compiled, err := l.env.Compile(snippet)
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
	if _, isMade := made[f.text]; isKnown || isMade {
		k.name = fmt.Sprintf("%s (%s)", f.text, placeOf(f))
	}
	if _, isMade := made[k.name]; isMade && dialect != "" {
		k.name += " for " + dialect
	}
	k.code = compiled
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
	if f.sort == rewriteSort {
		m.Params = []string{"rewriter", "loc"}
	}
	for _, param := range f.params {
		if native.IsImplicit(param.text) {
			m.Params = append(m.Params, param.text+"_")
		} else {
			m.Params = append(m.Params, param.text)
		}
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
	case v.typ.sort == regionSort, v.typ.sort == blockSort:
		return string(v.typ.sort) + " *"
	case v.typ.sort == attrSort:
		return "Attribute"
	}
	return string(v.typ.sort)
}
