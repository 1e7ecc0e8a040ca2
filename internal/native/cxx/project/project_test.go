package project

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
)

// lockedFS refuses to open one of its files or folders.
type lockedFS struct {
	fs.FS
	locked string
}

func (l lockedFS) Open(name string) (fs.File, error) {
	if name == l.locked {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return l.FS.Open(name)
}

func TestWhatCannotBeReadIsNamedOnce(t *testing.T) {
	for _, locked := range []string{"toy", "toy/lib", "toy/lib/Ops.cpp"} {
		finder := source.Finder{FS: lockedFS{fstest.MapFS{"toy/lib/Ops.cpp": {}}, locked}}
		p, err := Open(api.NewLibrary(asm.NewContext()), finder, []string{"toy"})
		if err == nil {
			err = p.Wait()
		}
		if want := "cannot read '" + locked + "' of the project: permission denied"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
