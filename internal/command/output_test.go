package command

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(failure, err)
	}
}

func TestOutputThroughLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Mkdir("dir", 0o777), os.Symlink("../target", "dir/inner"), os.Symlink("dir/inner", "link")); err != nil {
		t.Skip(err)
	}
	for _, step := range []struct {
		text    string
		failure error
		want    string
	}{{"created", nil, "created"}, {"replaced", nil, "replaced"}, {"half", io.ErrShortWrite, "replaced"}} {
		if err := writeOutput("link", nil, writing(step.text, step.failure)); !errors.Is(err, step.failure) {
			t.Fatalf("writing %q: %v", step.text, err)
		}
		if got, err := os.ReadFile("target"); string(got) != step.want {
			t.Errorf("after writing %q the target holds %q (%v), want %q", step.text, got, err, step.want)
		}
		names, _ := filepath.Glob("*")
		if diff := cmp.Diff([]string{"dir", "link", "target"}, names); diff != "" {
			t.Errorf("files (-want +got):\n%s", diff)
		}
	}
}

func TestOutputThatCannotBeOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Symlink("cycle", "cycle"); err != nil {
		t.Skip(err)
	}
	for _, path := range []string{"", ".", "absent/file", "cycle"} {
		if err := writeOutput(path, nil, writing("text", nil)); err == nil || !strings.HasPrefix(err.Error(), "cannot open output file") {
			t.Errorf("%q: got %v", path, err)
		}
	}
}

func TestOutputToStdoutByName(t *testing.T) {
	var stdout strings.Builder
	if err := writeOutput("/dev/stdout", &stdout, writing("text", nil)); err != nil || stdout.String() != "text" {
		t.Errorf("got %q, %v", stdout.String(), err)
	}
}
