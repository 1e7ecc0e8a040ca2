package tablegen

import (
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// An Adviser knows what the built-in includes hold. Each function ends a message, or returns "".
type Adviser struct {
	Name    func(string) string // for a class or def that is not defined
	Include func(string) string // for a file that was not found
}

func advise(f func(string) string, subject string) string {
	if f == nil {
		return ""
	}
	return f(subject)
}

// classHint ends the message about an unknown class.
func (l *Loader) classHint(name string) string {
	if hint := advise(l.options.Adviser.Name, name); hint != "" {
		return hint
	}
	return suggest(name, l.records.classes)
}

// valueHint ends the message about an unknown name of a value.
func (l *Loader) valueHint(name string) string {
	if l.records.classes[name] != nil {
		return "; it is a class, whose arguments go in '<>'"
	}
	names := slices.AppendSeq(slices.Sorted(maps.Keys(l.records.defs)), maps.Keys(l.globals))
	if i := slices.IndexFunc(names, func(def string) bool { return strings.HasSuffix(def, "_"+name) }); i >= 0 && len(name) > 2 {
		return "; did you mean '" + names[i] + "'?" // as C++ leaves out the prefix of a dialect
	}
	for s := l.scope; s != nil; s = s.parent {
		names = slices.AppendSeq(names, maps.Keys(s.vars))
		if s.record != nil {
			names = slices.AppendSeq(names, s.record.fieldNames())
		}
		if s.template != nil {
			names = slices.AppendSeq(names, maps.Keys(s.template.index))
		}
	}
	return source.Suggest(name, slices.Values(names))
}

func suggest[V any](name string, known map[string]V) string {
	return source.Suggest(name, maps.Keys(known))
}
