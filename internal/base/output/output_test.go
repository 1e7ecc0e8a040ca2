package output

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// wantFiles checks the names and the texts of all that the working directory holds, but for folders.
func wantFiles(t *testing.T, want map[string]string) {
	t.Helper()
	names, _ := filepath.Glob("*")
	got := map[string]string{}
	for _, name := range names {
		if data, err := os.ReadFile(name); err == nil {
			got[name] = string(data)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func failHalfway(w io.Writer) error {
	io.WriteString(w, "half")
	return io.ErrShortWrite
}

func TestSymbolicLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("a/b", 0o777), os.Symlink("a/b", "dir"), os.Symlink("../../target", "dir/inner"), os.Symlink("dir/inner", "link")); err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"created", "replaced"} {
		must(t, WriteFile("link", []byte(text)))
		if err := Write("link", failHalfway); err != io.ErrShortWrite {
			t.Errorf("got %v", err)
		}
		wantFiles(t, map[string]string{"link": text, "target": text})
	}
}

func TestHardLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old"), 0o666), os.Link("a", "b"))
	for _, lines := range []int{1, 5000, 2000, 0, 3} {
		must(t, Write("a", func(w io.Writer) error {
			for range lines {
				io.WriteString(w, "a line\n")
			}
			return nil
		}))
		Write("a", failHalfway)
		text := strings.Repeat("a line\n", lines)
		wantFiles(t, map[string]string{"a": text, "b": text})
	}
}

func TestLongestName(t *testing.T) {
	t.Chdir(t.TempDir())
	name := strings.Repeat("n", 255)
	must(t, WriteFile(name, []byte("created")), WriteFile(name, []byte("replaced")))
	wantFiles(t, map[string]string{name: "replaced"})
}

func TestNothingExistsUntilAllIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	Write("new", func(w io.Writer) error {
		defer wantFiles(t, map[string]string{})
		return failHalfway(w)
	})
	wantFiles(t, map[string]string{})
}

func TestCannotOpen(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Symlink("cycle", "cycle"); err != nil {
		t.Skip(err)
	}
	paths := []string{"", ".", "absent/", "absent/file", "cycle"}
	if must(t, os.WriteFile("read-only", nil, 0o444)); os.Geteuid() != 0 {
		paths = append(paths, "read-only")
	}
	for _, path := range paths {
		if err := WriteFile(path, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot open output file") {
			t.Errorf("%q: got %v", path, err)
		}
	}
}
