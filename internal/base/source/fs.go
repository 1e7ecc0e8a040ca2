package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// System is the file system of the operating system. Unlike [os.DirFS], it takes any path that
// the system does, and is given each as it was written: after a link, only the system knows
// where ".." leads. So is a file system that embeds it, such as one that overlays unsaved text.
type System struct{}

// Open implements [fs.FS].
func (System) Open(name string) (fs.File, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Stat implements [fs.StatFS], so that a search opens no pipe.
func (System) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// ReadDir implements [fs.ReadDirFS].
func (System) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

func (System) takesSystemPaths() {}

// Open reads a file of the system.
func Open(name string) (*File, error) { return Finder{}.Open(name) }

// A Finder finds and reads files by the paths that users write. In a file system other
// than [System], the root is the working directory, and ".." cancels the folder before it.
type Finder struct {
	FS          fs.FS // nil for System
	IncludeDirs []string
}

// resolve returns the file system, and what a path is called there.
func (f Finder) resolve(name string) (fs.FS, string) {
	switch f.FS.(type) {
	case nil:
		return System{}, name
	case interface{ takesSystemPaths() }:
		return f.FS, name
	}
	return f.FS, path.Clean(filepath.ToSlash(name))
}

// Open reads a file. Diagnostics call it name, whatever its file system does.
func (f Finder) Open(name string) (*File, error) {
	fsys, resolved := f.resolve(name)
	r, err := fsys.Open(resolved)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	file, err := Read(name, r)
	if err == nil {
		file.path = resolved
	}
	return file, err
}

// ReadDir lists a folder.
func (f Finder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(f.resolve(name)) }

// Locate returns the name of the file that an include means. It looks in the working
// directory, in each of IncludeDirs, and last beside the includer, which may be nil.
func (f Finder) Locate(include string, includer *File) (name string, beside, ok bool) {
	dirs := slices.Concat([]string{""}, f.IncludeDirs)
	if includer != nil {
		dirs = append(dirs, includer.Folder())
	}
	for i, dir := range dirs {
		if dir != "" && !os.IsPathSeparator(dir[len(dir)-1]) {
			dir += string(filepath.Separator)
		}
		if info, err := fs.Stat(f.resolve(dir + include)); err == nil && !info.IsDir() {
			return dir + include, i > len(f.IncludeDirs), true
		}
	}
	return "", false, false
}

// Same reports whether two files of one file system are one, whatever their names.
func (f *File) Same(other *File) bool {
	return f == other || f.path != "" && f.path == other.path || os.SameFile(f.info, other.info)
}

// Folder returns the part of the file's name that leads to its folder.
func (f *File) Folder() string {
	dir, _ := filepath.Split(f.name)
	return dir
}
