package native

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/project"
)

// Library returns the C++ of the run, on which an [api.Hook] is called.
func (e *Env) Library() *api.Library { return e.library }

// Project returns the checkouts that are open, or nil.
func (e *Env) Project() *project.Project { return e.project }

// OpenProject lets snippets call the C++ of checkouts. That may have global
// variables, so from then on only one goroutine may use the Env and what it makes.
func (e *Env) OpenProject(finder source.Finder, dirs []string) (err error) {
	e.project, err = project.Open(e.library, finder, dirs)
	e.sites = map[string]*project.Site{}
	return err
}

// AwaitProject returns once the C++ of an open project has been read, with the error of that.
func (e *Env) AwaitProject() error {
	if e.project == nil {
		return nil
	}
	return e.project.Wait()
}

// IsInProject reports whether a file of TableGen, by any of its paths, lies beside one of an open project's.
// It need not be one of those, since what they include may have any name.
func (e *Env) IsInProject(name string) bool {
	return e.project != nil && e.project.HasRecordsBeside(name)
}
