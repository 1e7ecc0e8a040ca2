package std

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
)

// HeaderPath is the name by which C++ includes the bodies of the natives.
const HeaderPath = "pdl-opt/std.h"

// The parts of the header. Each may use what those before it define.
//
//go:embed cpp
var cppFiles embed.FS

// Export returns the texts of [IncludePath] for mlir-pdll, and of the [HeaderPath] that its output needs.
func Export() (include, header string) { return exportedInclude(), exportedHeader() }

func (e entry) cppName() string { return cmp.Or(e.cpp, e.name()) }

// declared returns the entries of the exported include: all, each followed by those for its other names.
func declared() (all []entry) {
	for _, e := range allEntries() {
		if all = append(all, e); !e.isQuery() {
			continue
		}
		name, tail := e.name(), e.signature[len(e.name()):]
		if e.rewrite {
			all = append(all, entry{name + InRewrite + tail, e.doc, e.run, false, true, e.cppName()})
		}
		params, _, _ := strings.Cut(tail, " -> ")
		all = append(all, entry{name + Succeeds + params, "`" + name + "` does not fail.", e.run, true, false, e.cppName()})
	}
	return all
}

// exportedName returns the name of the native that has the body of e in the exported include.
func (e entry) exportedName() string {
	if e.isQuery() {
		return "pdl_opt_" + e.name()
	}
	return e.name()
}

// cppFunction returns an expression for the PDLRewriteFunction of e.
func (e entry) cppFunction() string {
	adapter := "forPDL"
	if strings.HasSuffix(e.name(), Succeeds) {
		adapter = "withoutResults"
	}
	return fmt.Sprintf("::pdl_opt::%s(::pdl_opt::%s)", adapter, e.cppName())
}

func exportedInclude() string {
	var b strings.Builder
	fmt.Fprintf(&b, `// The standard natives of pdl-opt, for mlir-pdll, as "pdl-opt export-std" wrote them.
// The C++ that mlir-pdll makes of them needs #include %q first.
//
// MLIR 22 cannot lower two patterns that ask one constraint with results in
// different branches of its matcher. So each call of such a constraint gets a
// last argument that no other call has.
`, HeaderPath)
	for _, e := range declared() {
		body := fmt.Sprintf("[{\n  return %s(rewriter, results, args);\n}];", e.cppFunction())
		if !e.isQuery() {
			fmt.Fprintf(&b, "\n/// %s\n%s %s %s\n", e.doc, e.keyword(), e.signature, body)
			continue
		}
		params, results, _ := strings.Cut(e.signature[len(e.name())+1:], ")")
		args := each(strings.Split(params, ", "), func(param string) string { return param[:strings.IndexByte(param, ':')] })
		fmt.Fprintf(&b, "\nConstraint %s(%s, unique: Attr)%s %s\n", e.exportedName(), params, results, body)
		fmt.Fprintf(&b, "/// %s\nConstraint %s =>\n  %s(%s, attr<\"distinct[0]<>\">);\n", e.doc, e.signature, e.exportedName(), strings.Join(args, ", "))
	}
	return b.String()
}

func exportedHeader() string {
	var b strings.Builder
	b.WriteString(cppFile("prologue"))
	writePart := func(title, file string) {
		rule := "//===" + strings.Repeat("-", 70) + "===//"
		fmt.Fprintf(&b, "\n%s\n// %s\n%[1]s\n\n%[3]s", rule, title, cppFile(file))
	}
	writePart("Arguments and results", "call")
	for _, s := range sections() {
		writePart(s.title, s.cpp)
	}
	b.WriteString("\ninline void addStandardNatives(PDLPatternModule &patterns) {\n")
	for _, e := range allEntries() {
		function := strings.ReplaceAll(e.cppFunction(), "::pdl_opt::", "")
		if e.constraint {
			fmt.Fprintf(&b, "  patterns.registerConstraintFunction(%q, %s);\n", e.name(), function)
		}
		if e.rewrite {
			fmt.Fprintf(&b, "  patterns.registerRewriteFunction(%q, %s);\n", e.name(), function)
		}
	}
	fmt.Fprintf(&b, "}\n\n%s\n", cppFile("epilogue"))
	for _, e := range declared() {
		fmt.Fprintf(&b, "#define %sPDLFn(...) PDL_OPT_%s(%[1]sPDLFn)\n", e.exportedName(), strings.ToUpper(e.keyword()))
	}
	b.WriteString("\n#endif // PDL_OPT_STD_H\n")
	return b.String()
}

func cppFile(name string) string {
	text, err := cppFiles.ReadFile("cpp/" + name + ".inc")
	if err != nil {
		panic(err) // the table names a file that is not embedded
	}
	return string(text)
}
