// Package classes writes the C++ classes that mlir-tblgen would generate for a dialect.
//
// Each is written, as text, when its name is first looked up: from a record that package ods has
// described, or from the definition that a built-in dialect has in Go. It holds nothing but
// a handle, so its accessors ask the IR.
package classes

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Table has the classes of all dialects of a library. The first to be given a name keeps it.
type Table struct {
	library  *api.Library
	unit     *check.Unit
	builtins []string // the dialects that are written in Go

	// These need the program's lock.
	dialects map[string]*dialect
	byKey    map[string]string  // see [api.Dialects]
	written  []func() *writer   // the classes that have methods
	types    map[[2]string]bool // those that [writer.known] has found, with the namespace

	loaded       sync.Map // has the names of the ops that come from records
	entities     sync.Map // of a key to its *ir.EntityDef
	initializers sync.Map // of a dialect's name to a func(*api.Run)
	enums        sync.Map // of a class to its *ir.Enum
}

type dialect struct {
	namespace string
	extras    func() map[string]*syntax.Class // see [Table.deferExtras]; may be nil
	builtin   func() *ir.Dialect              // nil once its classes are declared, or if it has none
}

// NewTable returns a table that has the dialects which the library's context has by now.
func NewTable(l *api.Library) *Table {
	t := &Table{library: l, unit: l.Program.NewGeneratedUnit(), dialects: map[string]*dialect{}, byKey: map[string]string{}, types: map[[2]string]bool{}}
	for name := range l.Context.DialectNames() {
		d := &dialect{namespace: "mlir::" + name, builtin: func() *ir.Dialect { return l.Context.Dialect(name) }}
		t.builtins = append(t.builtins, name)
		isExtra := api.ExtraFunctions(name)
		wanted := func(member string) bool { return isGeneratedName(member) || isExtra(member) }
		if name == "builtin" {
			d.namespace, wanted = "mlir", func(name string) bool { return strings.HasSuffix(name, "Op") || name == "BuiltinDialect" }
		}
		t.dialects[name] = d
		l.Program.DeferNamespace(d.namespace, wanted, func() { t.declareBuiltin(name) })
	}
	l.Program.Defer(iteratorType, func() { t.declareBuiltin("linalg") })
	return t
}

// isGeneratedName is false of the names for which no dialect need be loaded.
func isGeneratedName(name string) bool {
	return 'A' <= name[0] && name[0] <= 'Z' || name == "shapeType" || name == "mxint8Type" ||
		slices.ContainsFunc([]string{"stringify", "symbolize", "bitEnum", "getMaxEnumVal"}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// AddDialect gives a dialect its namespace. If it is built in, this must come before it is registered anew.
func (t *Table) AddDialect(name, namespace string) {
	builtin := t.library.Context.Dialect(name)
	t.library.Program.Locked(nil, func() {
		if d := t.dialects[name]; d == nil {
			t.dialects[name] = &dialect{namespace: namespace}
			t.library.Program.ScopeAt(namespace, t.unit)
			t.deferExtras(name, namespace)
		} else if d.builtin != nil {
			d.builtin = func() *ir.Dialect { return builtin }
		}
	})
}

// Namespace returns that of a dialect, or "". It needs the program's lock.
func (t *Table) Namespace(name string) string {
	if d := t.dialects[name]; d != nil {
		return d.namespace
	}
	return ""
}

// IsBuiltin reports whether a dialect is written in Go.
func (t *Table) IsBuiltin(dialect string) bool { return slices.Contains(t.builtins, dialect) }

// AddOp adds the class of an op. describe must not load its dialect.
func (t *Table) AddOp(class, name string, describe func() Op) {
	t.loaded.Store(name, true)
	t.library.Program.Locked(nil, func() { t.addOp(class, name, t.withExtras(class, name, describe)) })
}

func (t *Table) addOp(class, name string, describe func() Op) {
	t.add(name, class, nil, func(w *writer) { w.op(name, describe()) })
	t.addAdaptors(class, describe)
}

// AddEntity adds the class of a type or an attribute.
func (t *Table) AddEntity(e Entity) { t.library.Program.Locked(nil, func() { t.addEntity(e) }) }

func (t *Table) addEntity(e Entity) {
	t.entities.LoadOrStore(e.key(), e.Def)
	t.add(e.key(), e.Class, nil, func(w *writer) { w.entity(e) })
}

// AddEnum adds an enum, with its functions.
func (t *Table) AddEnum(e Enum) { t.library.Program.Locked(nil, func() { t.addEnum(e) }) }

func (t *Table) addEnum(e Enum) {
	t.enums.LoadOrStore(e.Class, e.Cases)
	t.add("", e.Class, e.functions(), func(w *writer) { w.enum(e) })
	if e.IntAttr != "" {
		t.add("", e.IntAttr, nil, func(w *writer) { w.enumAttr(e) })
	}
}

// AddInterface adds an interface or a trait, unless the prelude or a project has its class.
func (t *Table) AddInterface(i Interface) {
	t.library.Program.Locked(nil, func() {
		if i.IsTrait && t.library.Sources != nil {
			t.library.Program.Defer(i.Class, func() { t.library.Sources(shortName(i.Class)) })
		}
		t.add("", i.Class, nil, func(w *writer) { w.iface(i) })
	})
}

// add puts off a class until it, or one of some other names in its namespace, is looked up.
func (t *Table) add(key, class string, others []string, write func(*writer)) {
	if key != "" && t.byKey[key] == "" {
		t.byKey[key] = class
	}
	p, namespace := t.library.Program, class[:max(0, strings.LastIndex(class, "::"))]
	written := sync.OnceValue(func() *writer {
		w := &writer{table: t, namespace: namespace, class: shortName(class)}
		write(w)
		return w
	})
	declare := func() {
		if !p.Defines(class) {
			p.Declare(t.unit, written().declarations())
		}
	}
	for _, name := range append(others, shortName(class)) {
		p.Defer(namespace+"::"+name, declare)
	}
	if key != "" {
		t.written = append(t.written, written)
	}
}

// ClassOf implements api.Dialects.
func (t *Table) ClassOf(key string) string {
	name, _, _ := strings.Cut(strings.TrimLeft(key, "!#"), ".")
	t.declareBuiltin(name)
	if class := t.byKey[key]; class != "" {
		return "::" + strings.TrimPrefix(class, "::")
	}
	return ""
}

// MayHaveMethod implements api.Dialects.
func (t *Table) MayHaveMethod(name string) bool {
	has := func(written func() *writer) bool { return written().mayHaveMethod(name) }
	if slices.ContainsFunc(t.written, has) {
		return true
	}
	for _, dialect := range slices.Sorted(maps.Keys(t.dialects)) {
		t.declareBuiltin(dialect)
	}
	return slices.ContainsFunc(t.written, has)
}

// IsLoaded implements api.Dialects.
func (t *Table) IsLoaded(op string) bool {
	_, is := t.loaded.Load(op)
	return is
}

// Entity implements api.Dialects.
func (t *Table) Entity(key string) *ir.EntityDef {
	def, _ := t.entities.Load(key)
	found, _ := def.(*ir.EntityDef)
	return found
}

// Enum implements api.Dialects.
func (t *Table) Enum(class string) *ir.Enum {
	enum, _ := t.enums.Load(class)
	found, _ := enum.(*ir.Enum)
	return found
}

func shortName(class string) string { return class[strings.LastIndexByte(class, ':')+1:] }
