package classes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A writer writes one class, and what goes with it.
type writer struct {
	strings.Builder
	table     *Table
	namespace string
	class     string   // without that
	own       []string // the members that are written by hand instead
	isBuiltin bool     // it is that of an op which is written in Go
	// deferred, if not nil, writes the members of each name when that is looked up. Few of an op's ever are.
	deferred map[string][]func()
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

// member writes, now or later, the members of a name.
func (w *writer) member(name string, write func()) {
	if w.deferred == nil {
		write()
	} else {
		w.deferred[name] = append(w.deferred[name], write)
	}
}

// method writes a member function, unless that is written by hand.
func (w *writer) method(result, name, format string, args ...any) {
	if !slices.Contains(w.own, name) {
		w.member(name, func() { w.printf("%s %s%s", result, name, fmt.Sprintf(format, args...)) })
	}
}

func (w *writer) mayHaveMethod(name string) bool {
	return w.deferred[name] != nil || slices.ContainsFunc([]string{" ", "&", "*"}, func(before string) bool { return strings.Contains(w.String(), before+name+"(") })
}

func (w *writer) parse(text string) []syntax.Decl {
	return syntax.File(scan.Preprocess(source.NewFile("<class "+w.namespace+"::"+w.class+">", text), w.table.library.Macros(), nil))
}

// declarations returns what has been written, in its namespace.
func (w *writer) declarations() []syntax.Decl {
	all := w.parse("namespace " + strings.TrimPrefix(w.namespace, "::") + " {\n" + w.String() + "}")
	first := all[0]
	for space, ok := first.(*syntax.Namespace); ok && len(space.Decls) > 0; space, ok = first.(*syntax.Namespace) {
		first = space.Decls[0]
	}
	if class, ok := first.(*syntax.Class); ok && w.deferred != nil {
		class.Deferred = make(map[string]func() []syntax.Decl, len(w.deferred))
		for name := range w.deferred {
			class.Deferred[name] = func() []syntax.Decl { return w.members(name) }
		}
	}
	return all
}

// members writes and reads those of a name that were deferred.
func (w *writer) members(name string) []syntax.Decl {
	from := w.Len()
	for _, write := range w.deferred[name] {
		write()
	}
	decl := w.parse("struct " + w.class + " {\n" + w.String()[from:] + "};")[0]
	if class, ok := decl.(*syntax.Class); ok {
		return class.Members()
	}
	return []syntax.Decl{decl}
}

// open starts the class, with those of the interfaces that have a class as further bases.
func (w *writer) open(base string, interfaces []string) {
	bases := []string{"public " + base}
	for _, each := range interfaces {
		if base := w.baseFor(each); base != "" && !slices.Contains(bases, "public "+base) {
			bases = append(bases, "public "+base)
		}
	}
	w.printf("class %s : %s {\npublic:\n%[1]s() = default;\n%[1]s(std::nullptr_t) {}", w.class, strings.Join(bases, ", "))
	w.method("template <class... Models> static void", "attachInterface", "(::mlir::MLIRContext &) { (::pdl::attach<%s, Models>(), ...); }", w.class)
}

// close ends the class, after what its record adds to it.
func (w *writer) close(declarations, definitions string) {
	w.printf("%s\n};\n%s", declarations, strings.ReplaceAll(definitions, "$cppClass", w.class))
}

// known returns a C++ type, or fallback if nothing declares that.
func (w *writer) known(cppType, fallback string) string {
	key := [2]string{w.namespace, cppType}
	if cppType == "" || !w.table.types[key] && w.table.library.Program.TypeOf(scan.Tokens(source.NewFile("<type>", cppType)), w.namespace) == nil {
		return fallback
	}
	w.table.types[key] = true
	return cppType
}

// Accessor returns the name that ODS gives an accessor: getTrueValue for true_value.
func Accessor(verb, name string) string {
	out := []byte(verb)
	for i := 0; i < len(name); i++ {
		isLower := func(at int) bool { return at < len(name) && 'a' <= name[at] && name[at] <= 'z' }
		switch {
		case i == 0 && isLower(0):
			out = append(out, name[0]-'a'+'A')
		case i > 0 && name[i] == '_' && isLower(i+1):
			i++
			out = append(out, name[i]-'a'+'A')
		default:
			out = append(out, name[i])
		}
	}
	return string(out)
}
