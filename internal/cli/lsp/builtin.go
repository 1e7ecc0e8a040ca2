package lsp

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/lit"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
)

// isBuiltin reports whether a file comes from the binary.
func isBuiltin(file *source.File) bool {
	return strings.HasPrefix(file.Name(), "<") || file.Name() == std.IncludePath
}

// builtinFiles are read-only copies of the built-in files that the user has asked to go to, since
// an editor opens only what is on disk. They are in a temporary folder, for as long as the session lasts.
type builtinFiles struct {
	mu        sync.Mutex
	dir       string // "" until one is needed
	isRemoved bool
}

// path returns where the copy of a file is.
func (b *builtinFiles) path(file *source.File) (_ string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.isRemoved {
		return "", os.ErrClosed
	}
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "pdl-opt-builtin-"); err != nil {
			return "", err
		}
	}
	name := strings.NewReplacer("<prelude>", "", "<", "", ">", "").Replace(file.Name())
	path := filepath.Join(b.dir, filepath.Clean(string(filepath.Separator)+name))
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, []byte(file.Text()), 0o400)
}

// holds reports whether a path is that of a copy.
func (b *builtinFiles) holds(path string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.dir != "" && strings.HasPrefix(lit.RealPath(path), lit.RealPath(b.dir)+string(filepath.Separator))
}

func (b *builtinFiles) remove() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.isRemoved = true; b.dir != "" {
		os.RemoveAll(b.dir)
	}
}
