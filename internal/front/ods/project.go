package ods

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/upstream"
	"github.com/pdl-opt/pdl-opt/internal/front/ods/survey"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/ir"
)

// projectRecords is the TableGen of a project. Each file is evaluated when something in it is first named.
type projectRecords struct {
	survey   *survey.Survey // nil without a project
	dialects map[string]*projectDialect
	read     map[*survey.File]bool
}

type projectDialect struct {
	*survey.Dialect
	isRead, isBuilt bool
	err             error
}

// OpenProject makes the dialects, enums and interfaces of the Env's project, if it has one, load on demand.
func (l *Loader) OpenProject() error {
	if l.env.Project() == nil {
		return nil
	}
	s, err := survey.New(l.Finder(), l.env.Project().Records)
	if err != nil {
		return err
	}
	l.project = projectRecords{s, map[string]*projectDialect{}, map[*survey.File]bool{}}
	builtin := slices.Collect(l.ctx.DialectNames())
	for _, d := range s.Dialects {
		if !slices.Contains(builtin, d.Name) {
			l.deferDialect(&projectDialect{Dialect: d})
		}
	}
	l.deferUpstream()
	for _, class := range s.Classes() {
		prefixes := []string{""}
		if class.IsEnum {
			prefixes = []string{"", "stringify", "symbolize", "getMaxEnumValFor"}
		}
		read := func() { abandonIf(l.readClass(class)) }
		for _, prefix := range prefixes {
			l.env.Library().Program.Defer(class.Namespace+"::"+prefix+class.Name, read)
		}
		l.env.Library().Program.Defer(class.Namespace+"::"+class.Name+"Attr", read)
	}
	return nil
}

// deferUpstream lets C++ name those of MLIR's dialects that load from records, and whose C++ the prelude has.
func (l *Loader) deferUpstream() {
	for name := range upstream.Files() {
		if isExtra := api.ExtraFunctions(name); api.HasExtras(name) && l.project.dialects[name] == nil {
			wanted := func(member string) bool { return unicode.IsUpper(rune(member[0])) || isExtra(member) }
			l.env.Library().Program.DeferNamespace("mlir::"+name, wanted, func() { abandonIf(l.LoadUpstream(name)) })
		}
	}
}

// abandonIf ends the C++ that needed a file which has errors.
func abandonIf(err error) {
	if err != nil {
		panic(&run.Fault{Err: source.Diagnostics(err)[0]})
	}
}

func (l *Loader) deferDialect(d *projectDialect) {
	l.project.dialects[d.Name] = d
	l.env.Classes.AddDialect(d.Name, d.Namespace)
	names := sync.OnceValue(d.ClassNames)
	likely := func(name string) bool { return !isBuiltinClass(name) && names()[name] }
	wanted := func(name string) bool { return unicode.IsUpper(rune(name[0])) }
	if namespace := strings.TrimPrefix(d.Namespace, "::"); namespace == "mlir" || namespace == "" { // where all code looks
		wanted = likely
	}
	l.env.Library().Program.DeferDialect(d.Namespace, wanted, likely, func() { abandonIf(l.readDialect(d)) })
	l.ctx.Register(d.Name, func(*ir.Context) *ir.Dialect {
		if wasRead := d.isRead; l.readDialect(d) != nil && !wasRead {
			// What named the dialect will fail, and this is why.
			l.env.Library().Report(source.Diagnostics(d.err)[0])
		}
		defer func() { d.isBuilt = true }()
		if loaded := l.dialects[d.Name]; loaded != nil {
			return l.buildDialect(loaded)
		}
		return &ir.Dialect{}
	})
}

// loadProjectNamedIn reads the project's dialects that a text of IR may name, while an error can still be returned.
func (l *Loader) loadProjectNamedIn(text string) error {
	if len(l.project.dialects) == 0 {
		return nil
	}
	for _, name := range namedIn(text, l.project.dialects) {
		if err := l.readDialect(l.project.dialects[name]); err != nil {
			return err
		}
	}
	return nil
}

func (l *Loader) readDialect(d *projectDialect) error {
	if d.isRead {
		return d.err
	}
	d.isRead = true
	roots := slices.DeleteFunc(d.Roots(), func(f *survey.File) bool { return l.project.read[f] })
	if len(roots) > 1 {
		// Together they share the work on their includes, unless one of those has no guard.
		if records, err := l.evaluate(roots); err == nil {
			d.err = l.register(records)
			return d.err
		}
	}
	for _, root := range roots {
		_, err := l.LoadProjectFile(root)
		d.err = errors.Join(d.err, err)
	}
	return d.err
}

// readClass reads the file of an enum or an interface, which may be a mere part of a dialect's.
func (l *Loader) readClass(class survey.Class) error {
	if l.project.read[class.File] {
		return nil
	}
	if records, err := l.evaluate([]*survey.File{class.File}); err == nil {
		return l.register(records)
	}
	for _, d := range l.project.survey.Dialects {
		if l.project.dialects[d.Name] != nil && slices.ContainsFunc(d.Files, func(f *survey.File) bool { return slices.Contains(f.Closure(), class.File) }) {
			return l.readDialect(l.project.dialects[d.Name])
		}
	}
	_, err := l.LoadProjectFile(class.File)
	return err
}

// LoadProjectFile is [Loader.Load] for a file of the project, whose own folder is an include folder too.
func (l *Loader) LoadProjectFile(file *survey.File) (*tablegen.Records, error) {
	records, err := l.evaluate([]*survey.File{file})
	if err != nil {
		return nil, err
	}
	return records, l.register(records)
}

func (l *Loader) evaluate(files []*survey.File) (*tablegen.Records, error) {
	options := l.options
	options.IncludeDirs = append(slices.Clip(options.IncludeDirs), files[0].Folder())
	reader := tablegen.NewLoader(options)
	for _, file := range files {
		if err := reader.Load(file.File); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		for _, each := range file.Closure() {
			l.project.read[each] = true
		}
	}
	return reader.Records(), nil
}
