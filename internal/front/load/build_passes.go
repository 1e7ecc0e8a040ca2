package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/project"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// passMacro starts the names of the macros that choose among the parts of the include of a file of passes.
const passMacro = "GEN_PASS_"

func mayHavePasses(text string) bool {
	return strings.Contains(text, "Pass<") || strings.Contains(text, "PassBase.td")
}

// passesIn returns the Pass records that a file has or includes.
func (b *Build) passesIn(path string) []*tablegen.Record {
	if _, ok := b.passes[path]; !ok && b.text(path) != "" {
		records, err := b.loader.ods.Evaluate(b.files[path])
		must(err)
		b.passes[path] = records.DerivedFrom("PassBase")
	}
	return b.passes[path]
}

// passText returns the parts that macros choose of what -gen-pass-decls would write.
func (b *Build) passText(at project.Include, macros []string) string {
	sources := b.sourcesOf(at, mayHavePasses, ".td")
	if best := b.project.Likeliest(sources, at); best != "" {
		sources = []string{best}
	}
	var text strings.Builder
	for _, macro := range macros {
		fmt.Fprintf(&text, "#undef %s\n", macro)
	}
	var done []string
	for _, path := range sources {
		for _, pass := range b.passesIn(path) {
			wants := func(part string) bool { return slices.Contains(macros, passMacro+part) }
			if slices.Contains(done, pass.Name) {
				continue
			}
			if done = append(done, pass.Name); wants("DECL") || wants("DECL_"+strings.ToUpper(pass.Name)) {
				declarePass(&text, pass)
			}
			if wants("DEF_" + strings.ToUpper(pass.Name)) {
				fmt.Fprintf(&text, "namespace impl {\n%s}\n", passBase(pass))
			} else if wants("CLASSES") {
				text.WriteString(passBase(pass))
			}
		}
	}
	return text.String()
}

// declarePass writes the struct of a pass's options, and the functions that create it.
func declarePass(text *strings.Builder, pass *tablegen.Record) {
	const creator = "inline ::std::unique_ptr<::mlir::Pass> create%s(%s) { return ::std::unique_ptr<::mlir::Pass>(::pdl::createPass(\"%[1]s\", %[3]s)); }\n"
	options, creates := pass.Defs("options"), pass.Text("constructor") == ""
	if creates {
		fmt.Fprintf(text, creator, pass.Name, "", "nullptr")
	}
	if len(options) == 0 {
		return
	}
	fmt.Fprintf(text, "struct %sOptions {\n", pass.Name)
	for _, o := range options {
		switch typ, name := o.Text("type"), o.Text("cppName"); {
		case o.IsA("ListOption"):
			fmt.Fprintf(text, "::llvm::SmallVector<%s> %s;\n", typ, name)
		case o.Text("defaultValue") != "":
			fmt.Fprintf(text, "%s %s = %s;\n", typ, name, o.Text("defaultValue"))
		default:
			fmt.Fprintf(text, "%s %s;\n", typ, name)
		}
	}
	if text.WriteString("};\n"); creates {
		fmt.Fprintf(text, creator, pass.Name, pass.Name+"Options options", "&options")
	}
}

const passBaseHead = `template <class DerivedT> class $NameBase : public $Parent {
public:
using Base = $NameBase;
$NameBase() : $Parent(::mlir::TypeID::get<DerivedT>()) {}
$NameBase(const $NameBase &other) : $Parent(other) {}
static ::llvm::StringLiteral getArgumentName() { return $argument; }
static ::llvm::StringLiteral getPassName() { return "$Name"; }
::llvm::StringRef getArgument() const override { return $argument; }
::llvm::StringRef getName() const override { return "$Name"; }
::llvm::StringRef getDescription() const override { return $summary; }
`

// passBase returns the class from which a pass derives.
func passBase(pass *tablegen.Record) string {
	var text, copies strings.Builder
	text.WriteString(strings.NewReplacer("$Name", pass.Name, "$Parent", pass.Text("baseClass"),
		"$argument", scan.Quote(pass.Text("argument")), "$summary", scan.Quote(strings.TrimSpace(pass.Text("summary")))).Replace(passBaseHead))
	for _, o := range pass.Defs("options") {
		class, args := "Option", fmt.Sprintf("*this, %s, ::llvm::cl::desc(%s)", scan.Quote(o.Text("argument")), scan.Quote(o.Text("description")))
		if o.IsA("ListOption") {
			class = "ListOption"
		} else if value := o.Text("defaultValue"); value != "" {
			args += ", ::llvm::cl::init(" + value + ")"
		}
		if more := o.Text("additionalOptFlags"); more != "" {
			args += ", " + more
		}
		fmt.Fprintf(&text, "::pdl::%s<%s> %s{%s};\n", class, o.Text("type"), o.Text("cppName"), args)
		fmt.Fprintf(&copies, "%s = options.%[1]s; ", o.Text("cppName"))
	}
	if copies.Len() > 0 {
		fmt.Fprintf(&text, "%sBase(%[1]sOptions options) : %[1]sBase() { %s}\n", pass.Name, &copies)
	}
	for _, s := range pass.Defs("statistics") {
		fmt.Fprintf(&text, "::mlir::Pass::Statistic %s{this, \"\", \"\"};\n", s.Text("cppName"))
	}
	return text.String() + "};\n"
}

// classOfRecord finds the class that derives from the base which is generated for a record.
func (b *Build) classOfRecord(name string) (api.PassClass, error) {
	if class, ok := b.classes[name]; ok {
		return class, nil
	}
	found := slices.DeleteFunc(b.project.PassClasses(name+"Base"), func(c project.PassClass) bool { return c.Base != name+"Base" })
	if len(found) != 1 {
		return api.PassClass{}, fmt.Errorf("one class of the project should derive from %sBase, but %d do", name, len(found))
	}
	class := b.classOf(found[0])
	class.WithOptions = fmt.Sprintf("new %s(*static_cast<%sOptions *>(options))", found[0].Name, name)
	b.classes[name] = class
	return class, nil
}

func (b *Build) classOf(c project.PassClass) api.PassClass {
	return api.PassClass{Namespace: c.Namespace, Unit: b.project.SiteOfPass(c).Unit, Create: "new " + c.Name + "()"}
}

// Pass returns how to make the pass that a flag names, if a project has one.
func (b *Build) Pass(argument string) (_ api.PassClass, ok bool, _ error) {
	quoted := scan.Quote(argument)
	for _, path := range b.project.Records {
		if text := b.text(path); !strings.Contains(text, quoted) || !mayHavePasses(text) {
			continue
		}
		for _, pass := range b.passesIn(path) {
			if pass.Text("argument") != argument {
				continue
			}
			class, err := b.classOfRecord(pass.Name)
			if constructor := pass.Text("constructor"); constructor != "" { // which may give the class arguments
				class.Create, err = "("+constructor+").release()", nil
			} else if err != nil {
				err = pass.Errorf("cannot run --%s: %v", argument, err)
			}
			return class, true, err
		}
	}
	for _, c := range b.project.PassClasses(quoted) {
		if c.Argument == argument {
			class := b.classOf(c)
			if creator := b.project.Creator(c); creator != "" { // whose default arguments are those of the flag
				class.Create = fmt.Sprintf("[]() -> ::mlir::Pass * { if constexpr (::std::is_default_constructible_v<%s>) return %s; else return %s().release(); }()", c.Name, class.Create, creator)
			}
			return class, true, nil
		}
	}
	return api.PassClass{}, false, nil
}

// A Listed is a pass of a project, as far as that is known without running its code.
type Listed struct {
	Argument, Summary string
	Options           []api.PassOption
}

// List returns all passes of the projects, by name. It is slow.
func (b *Build) List() (all []Listed) {
	for _, path := range b.project.Records {
		if !mayHavePasses(b.text(path)) {
			continue
		}
		// A file of passes that cannot be read need not hide the others.
		records, _ := b.loader.ods.Evaluate(b.files[path])
		if records == nil {
			continue
		}
		for _, pass := range records.DerivedFrom("PassBase") {
			listed := Listed{Argument: pass.Text("argument"), Summary: pass.Text("summary")}
			for _, o := range pass.Defs("options") {
				listed.Options = append(listed.Options, api.PassOption{Name: o.Text("argument"), Help: o.Text("description"), Kind: o.Text("type"), IsList: o.IsA("ListOption")})
			}
			all = append(all, listed)
		}
	}
	for _, c := range b.project.PassClasses("getArgument()") {
		if c.Argument != "" {
			all = append(all, Listed{Argument: c.Argument, Summary: c.Name})
		}
	}
	slices.SortStableFunc(all, func(x, y Listed) int { return cmp.Compare(x.Argument, y.Argument) })
	return slices.CompactFunc(all, func(x, y Listed) bool { return x.Argument == y.Argument })
}
