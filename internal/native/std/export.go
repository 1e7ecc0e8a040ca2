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

func exportedInclude() string {
	var b strings.Builder
	fmt.Fprintf(&b, "// The standard natives of pdl-opt, for mlir-pdll. `pdl-opt export-std` wrote this file.\n"+
		"// The C++ that mlir-pdll makes of it needs #include %q first.\n", HeaderPath)
	for _, e := range declared() {
		fmt.Fprintf(&b, "\n/// %s\n%s %s [{\n  return ::pdl_opt::call(::pdl_opt::%s, rewriter, results, args);\n}];\n", e.doc, e.keyword(), e.signature, e.cppName())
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
	b.WriteString("\n/// Registers every native, for patterns in plain PDL. Those of mlir-pdll need no call of it.\n" +
		"inline void registerStandardNatives(PDLPatternModule &patterns) {\n")
	for _, e := range declared() {
		if e.constraint {
			fmt.Fprintf(&b, "  patterns.registerConstraintFunction(%q, forPDL(%s));\n", e.name(), e.cppName())
		}
		if e.rewrite {
			fmt.Fprintf(&b, "  patterns.registerRewriteFunction(%q, forPDL(%s));\n", e.name(), e.cppName())
		}
	}
	fmt.Fprintf(&b, "}\n\n%s\n", cppFile("epilogue"))
	for _, e := range declared() {
		fmt.Fprintf(&b, "#define %sPDLFn(...) PDL_OPT_%s(%[1]sPDLFn)\n", e.name(), strings.ToUpper(e.keyword()))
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
