package load

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/drr"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/project"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An inclusion is a file of rules in a file of C++.
type inclusion struct {
	rules string
	unit  *check.Unit
}

// A Rule is a DRR rule of a project. Its C++ is checked only when Program is called.
type Rule struct {
	drr.Heading
	Program func() *Program
}

// A Program is patterns that are ready to be compiled.
type Program struct {
	Set     *rule.Set
	Natives call.Natives
	// Unsupported, if not nil, is why the rewrite cannot run. It is also the error of the constraints that cannot.
	Unsupported *ir.Diagnostic
}

func mayHaveRules(text string) bool {
	return slices.ContainsFunc([]string{"Pat<", "Pat <", "Pattern<", "Pattern ", "Pattern{"}, func(sign string) bool { return strings.Contains(text, sign) })
}

// rulesText returns what -gen-rewriters or mlir-pdll would write. The class of a DRR rule is declared when it is named.
func (b *Build) rulesText(at project.Include) string {
	path := b.project.Likeliest(b.sourcesOf(at, mayHaveRules, ".td", ".pdll"), at)
	if path == "" || b.included[inclusion{path, at.Unit}] {
		return ""
	}
	b.included[inclusion{path, at.Unit}] = true
	const populate = "template <class... Configs> static void %s(::mlir::RewritePatternSet &patterns, Configs &&...) { patterns.add<::pdl::Rules>(%s, \"\"); }\n"
	if extension(path) == ".pdll" {
		return fmt.Sprintf(populate, "populateGeneratedPDLLPatterns", scan.Quote(path))
	}
	program := b.loader.env.Library().Program
	program.DeferNamespace(at.Namespace, b.mayBeRuleOf(path), func() {
		var text strings.Builder
		for _, r := range b.Rules(path) {
			if r.Name != "" {
				fmt.Fprintf(&text, "struct %s : ::pdl::Rules { %[1]s(::mlir::MLIRContext *) : ::pdl::Rules(%s, \"%[1]s\") {} };\n", r.Name, scan.Quote(path))
			}
		}
		program.Declare(at.Unit, syntax.File(scan.Tokens(source.NewFile("<"+at.Path+">", "namespace "+at.Namespace+" {\n"+text.String()+"}"))))
	})
	return fmt.Sprintf(populate, "populateWithGenerated", scan.Quote(path))
}

// mayBeRuleOf returns a test of whether a name may be that of a rule, which spares evaluating the file until one is named.
func (b *Build) mayBeRuleOf(path string) func(name string) bool {
	names, prefixes := map[string]bool{}, []string(nil)
	for _, m := range regexp.MustCompile(`\bdef(m?)\s+(\w+)\s*(#?)[^:;]*:\s*(\w+)`).FindAllStringSubmatch(b.text(path), -1) {
		switch name, parent := m[2], m[4]; {
		case strings.HasPrefix(parent, "NativeCodeCall") || strings.HasSuffix(parent, "Constraint"):
		case m[1]+m[3] != "":
			prefixes = append(prefixes, name)
		default:
			names[name] = true
		}
	}
	return func(name string) bool {
		return names[name] || slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
}

// Rules returns those of a .td file, in the order of populateWithGenerated. A fault in the file is fatal.
func (b *Build) Rules(path string) []*Rule {
	if known, ok := b.rules[path]; ok {
		return known
	}
	l := b.loader
	file, err := l.open("pattern", path)
	must(err)
	records, err := l.ods.Load(file)
	must(err)
	var all []*Rule
	for _, record := range records.DerivedFrom("Pattern") {
		heading, err := l.ruleCompiler().Heading(file, record)
		must(err)
		all = append(all, &Rule{Heading: heading, Program: sync.OnceValue(func() *Program { return b.compileRule(file, record) })})
	}
	b.rules[path] = all
	return all
}

func (b *Build) compileRule(file *source.File, record *tablegen.Record) *Program {
	compiler := b.loader.ruleCompiler()
	module, unsupported, err := compiler.CompileRule(file, record)
	must(err)
	p := b.read(module, compiler.Natives())
	if unsupported == nil {
		return p
	}
	p.Unsupported = unsupported.Err.Notef(source.Position{}, "--natives can supply helpers, and --emit=natives writes a start for them")
	trap := drr.NativeOf(func(*call.Call) (bool, error) { return false, p.Unsupported })
	p.Natives = p.Natives.With(call.Natives{})
	for op := range module.PostOrder() {
		if name := ir.AttrAs[*ir.StringAttr](op, "name"); name != nil && (op.Is(pdl.ApplyNativeConstraintOp) || op.Is(pdl.ApplyNativeRewriteOp)) && p.Natives.Rewrites[name.Value].Run == nil {
			p.Natives.Constraints[name.Value], p.Natives.Rewrites[name.Value] = trap, trap
		}
	}
	return p
}

// PDLL returns the patterns of a .pdll file. A fault in that is fatal.
func (b *Build) PDLL(path string) *Program {
	if b.programs[path] == nil {
		l := b.loader
		file, err := l.open("pattern", path)
		must(err)
		l.result.Natives = std.With(l.result.Natives)
		module, err := l.pdll(file)
		must(err)
		must(verify.Op(module))
		b.programs[path] = b.read(module, l.result.Natives)
	}
	return b.programs[path]
}

func (b *Build) read(module *ir.Operation, natives call.Natives) *Program {
	set, err := rule.Read(module, b.loader.notes)
	must(err)
	return &Program{Set: set, Natives: natives}
}
