package native

import (
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
)

// A nearMiss is an unknown name in C++, with a way to list those of its kind.
// That waits until a message is shown, as most such names never are.
type nearMiss struct {
	name       string
	candidates func() []string
}

// hint returns " (did you mean 'x'?)" or "". An unknown name is more often a
// project's own than a slip, so it asks for more likeness than is usual.
func (n *nearMiss) hint() string {
	if n == nil {
		return ""
	}
	near := slices.DeleteFunc(n.candidates(), func(other string) bool {
		return other == n.name || !strings.EqualFold(other, n.name) && source.EditDistance(other, n.name) > min(2, (len(n.name)+5)/8)
	})
	if hint, ok := strings.CutPrefix(source.Suggest(n.name, slices.Values(near)), "; "); ok {
		return " (" + hint + ")"
	}
	return ""
}

func scopeOf(n *cxx.Name) []string { return n.Path[:len(n.Path)-1] }

func (e *Env) scriptNames() (names []string) {
	for f := range e.scripts.Functions() {
		names = append(names, f.Name())
	}
	return names
}

func (c *compiler) nearFunction(n *cxx.Name) *nearMiss {
	this := c.this()
	return &nearMiss{n.Last(), func() []string {
		names := slices.Concat(c.library.FunctionNames(scopeOf(n), c.Dialect), c.scriptNames(), slices.Collect(maps.Keys(c.natives.Constraints)))
		if this != nil {
			names = append(names, this.class.MethodNames()...)
		}
		return names
	}}
}

func (c *compiler) nearMethod(class *object.Class, name string) *nearMiss {
	return &nearMiss{name, func() []string { return append(object.DerivedMethodNames(class), c.scriptNames()...) }}
}

func (c *compiler) nearClass(n *cxx.Name) *nearMiss {
	return &nearMiss{n.Last(), func() []string { return c.library.ClassNames(scopeOf(n)) }}
}

func (c *compiler) nearValue(n *cxx.Name) *nearMiss {
	variables := slices.Clone(c.scope)
	return &nearMiss{n.Last(), func() []string {
		names := c.library.ConstantNames(scopeOf(n), c.Dialect)
		if len(n.Path) == 1 {
			for _, v := range variables {
				names = append(names, v.name)
			}
		}
		return names
	}}
}
