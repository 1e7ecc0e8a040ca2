package object

import (
	"maps"
	"slices"
	"strings"
)

// This file lists what could have been meant by a name that is unknown. Each
// function takes the scope of that name, and returns last parts.

// ClassNames returns the classes in a scope.
func (l *Library) ClassNames(scope []string) (names []string) {
	if isStandard(scope) {
		for name := range builtins().classes {
			if !strings.Contains(name, "::") {
				names = append(names, name)
			}
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for name, entries := range l.entries {
		if slices.ContainsFunc(entries, func(e *entry) bool {
			return len(scope) <= len(e.namespace) && slices.Equal(scope, e.namespace[len(e.namespace)-len(scope):])
		}) {
			names = append(names, name)
		}
	}
	return names
}

// FunctionNames returns the free functions in a scope, or the static ones of the class that it names.
func (l *Library) FunctionNames(scope []string, home string) []string {
	names := l.memberNames(scope, home, func(m *members) []string { return slices.Collect(maps.Keys(m.statics)) })
	return slices.DeleteFunc(names, func(name string) bool { return name == "new" })
}

// ConstantNames is FunctionNames for constants and enum cases.
func (l *Library) ConstantNames(scope []string, home string) []string {
	return l.memberNames(scope, home, func(m *members) []string { return slices.Collect(maps.Keys(m.constants)) })
}

func (l *Library) memberNames(scope []string, home string, pick func(*members) []string) (names []string) {
	var class *Class
	if len(scope) > 0 {
		class = l.Class(scope, home)
	}
	if class == nil && isStandard(scope) {
		class = builtins().global
	}
	for each := range class.lineage {
		if each.members != nil {
			names = append(names, pick(each.members())...)
		}
	}
	return names
}

// DerivedMethodNames returns the methods of c and of the table's classes that derive from it. c may be nil, for any class.
func DerivedMethodNames(c *Class) []string {
	names := c.MethodNames()
	for _, each := range builtins().order {
		if c == nil || each.derivesFrom(c) {
			names = append(names, each.MethodNames()...)
		}
	}
	return names
}
