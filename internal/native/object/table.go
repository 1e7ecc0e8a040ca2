package object

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The table holds the classes and functions of MLIR, LLVM and C++ itself.
type table struct {
	classes   map[string]*Class
	order     []*Class // bases before what derives from them
	functions []row
	global    *Class // whose statics and constants are the free ones
}

// shared is no sync.OnceValue, since the rows call builtins: that would be a cycle of initialization.
var shared struct {
	once  sync.Once
	table table
}

func builtins() *table {
	t := &shared.table
	shared.once.Do(func() {
		t.classes = make(map[string]*Class, 256)
		t.addScalars()
		t.addRanges()
		t.addNumbers()
		t.addTypes()
		t.addAttributes()
		t.addElements()
		t.addStructure()
		t.addBuilder()
		t.addMatchers()
		t.addSyntax()
		t.global = new(Class).define(func(m *members) {
			for _, each := range t.functions {
				m.add(t, nil, each)
			}
			for _, each := range standardConstants() {
				m.constants[each.name] = each.value
			}
		})
	})
	return t
}

// Builtin returns the class of the table that has a name, or nil.
func Builtin(name string) *Class { return builtins().classes[name] }

// class adds a class, given as "Name" or "Name: Base Base".
func (t *table) class(heading string, is func(Object) bool, rows []row, constants ...named) *Class {
	name, bases, _ := strings.Cut(heading, ": ")
	c := &Class{Name: name, is: is}
	for base := range strings.FieldsSeq(bases) {
		c.bases = append(c.bases, t.classes[base])
	}
	if len(rows)+len(constants) > 0 {
		c.define(func(m *members) {
			for _, each := range rows {
				m.add(t, c, each)
			}
			for _, each := range constants {
				m.constants[each.name] = each.value
			}
		})
	}
	t.classes[name], t.order = c, append(t.order, c)
	return c
}

type named struct {
	name  string
	value Object
}

// enumCases returns the cases of an enum that counts from zero.
func enumCases(names string) (cases []named) {
	for i, name := range strings.Fields(names) {
		cases = append(cases, named{name, int64(i)})
	}
	return cases
}

func (t *table) alias(c *Class, names string) {
	for name := range strings.FieldsSeq(names) {
		t.classes[name] = c
	}
}

func (t *table) free(rows []row) { t.functions = append(t.functions, rows...) }

// parse returns the class that a signature names.
func (t *table) parse(text string) *Class {
	if text == "" || text == "any" {
		return nil
	}
	name, arg, generic := strings.Cut(text, "<")
	c := t.classes[name]
	if c == nil {
		panic("the table names the unknown class " + name)
	}
	if generic {
		return c.Of(t.parse(strings.TrimSuffix(arg, ">")))
	}
	return c
}

// ListClass returns ArrayRef<elem>.
func ListClass(elem *Class) *Class { return Builtin("ArrayRef").Of(elem) }

// Of returns c<arg>, or c itself if that is no template.
func (c *Class) Of(arg *Class) *Class {
	if arg == nil {
		return c
	}
	instance := &Class{Name: c.Name + "<" + arg.Name + ">", bases: []*Class{c}, zero: c.zero}
	switch c.Name {
	case "SmallVector", "ArrayRef":
		instance.Elem, instance.from, instance.members = arg, listFrom(arg), c.members
	case "optional":
		instance.Elem, instance.Optional = arg, true
		instance.from = func(r *Run, o Object) (Object, bool) { return r.TryConvert(o, arg) }
	case "TypedValue":
		instance.is, instance.from = where(func(v *ir.Value) bool { return arg.Has(v.Type()) }), c.from
	case "numeric_limits":
		return limitsOf(arg)
	default:
		return c
	}
	return instance
}

// classOf returns the most derived class of the table that o is an instance of.
func (t *table) classOf(o Object) *Class {
	name := ""
	switch o := o.(type) {
	case nil:
		name = "optional"
	case string:
		name = "StringRef"
	case *List:
		name = "ArrayRef"
	case number.Int:
		name = "APInt"
	case *ir.Operation:
		name = "Operation"
	case *ir.Value:
		if name = "OpResult"; o.DefiningOp() == nil {
			name = "BlockArgument"
		}
	case *ir.IntegerAttr: // never a BoolAttr, whose getValue differs
		name = "IntegerAttr"
	case *ir.IntegerType:
		name = "IntegerType"
	case Builder:
		name = "PatternRewriter"
	}
	if name != "" {
		return t.classes[name]
	}
	var best *Class
	for _, c := range t.order {
		if (best == nil || c.derivesFrom(best)) && c.Has(o) {
			best = c
		}
	}
	if best == nil {
		return &Class{Name: "unknown"}
	}
	return best
}

// Members returns every row of the table: class by class, and then the free functions.
// With [Func.Param], it lets the tests of package native call each on every kind of object.
func Members() (all []*Func) {
	t := builtins()
	for _, c := range append(slices.Clip(t.order), t.global) {
		if c.members != nil {
			for _, set := range []map[string][]*Func{c.members().statics, c.members().methods} {
				for _, name := range slices.Sorted(maps.Keys(set)) {
					all = append(all, set[name]...)
				}
			}
		}
	}
	return all
}
