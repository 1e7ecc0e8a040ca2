//go:build unix

package lit

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestDiscover(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, text := range map[string]string{
		"suite/a.mlir": "", "suite/.b.mlir": "", "suite/c.ll": "", "suite/.hidden/d.test": "", "suite/Inputs/e.test": "", "shared/f.td": "",
		"suite/llvm/lit.local.cfg": "config.suffixes = [\n  '.ll',  # not '.txt'\n]\n", "suite/llvm/g.ll": "", "suite/llvm/h.txt": "", "empty/i.txt": "",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(os.Symlink("../shared", "suite/linked"), os.Symlink("../suite", "shared/loop"), os.Symlink("gone", "suite/broken.test")); err != nil {
		t.Fatal(err)
	}
	tests, barren, err := Discover([]string{"suite", "empty"})
	want := [][]string{{"suite/.hidden/d.test", "suite/a.mlir", "suite/broken.test", "suite/linked/f.td", "suite/llvm/g.ll"}, {"empty"}}
	if diff := cmp.Diff(want, [][]string{tests, barren}); diff != "" || err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}

func TestPrograms(t *testing.T) {
	for text, want := range map[string]Status{
		"RUN: not sh -c 'kill -9 $$'":                                        Failed,
		"RUN: not --crash sh -c 'kill -9 $$'":                                Passed,
		"RUN: env PATH=/nowhere sh -c true":                                  Failed,
		"RUN: mkdir -p %t/a; cp -r %t/a %t/b; cd %t/b":                       Passed,
		"RUN: mkdir -p %t/a/b; ln -s a/b %t/l; touch %t/f; cat %t/l/../f":    Failed,
		"RUN: echo '#!/bin/sh' > %t; chmod +x %t; cp %t %t.copy; %t.copy":    Passed,
		"RUN: ulimit -n 50; sh -c 'ulimit -n' > %t; echo 50 | diff %t -":     Passed,
		"RUN: sh -c 'echo a; echo b >&2' 2>&1 > %t | count 1 && count 1 <%t": Passed,
	} {
		if got := runText(t, text, Options{}); got.Status != want {
			t.Errorf("%q: got %s, want %s; details:\n%s", text, got.Status, want, got.Details)
		}
	}
}

func TestTimeoutEndsBuiltins(t *testing.T) {
	for _, text := range []string{"RUN: mkfifo %t; cat %t", "RUN: mkfifo %t; true < %t"} {
		if got := runText(t, text, Options{Timeout: 100 * time.Millisecond}); got.Status != TimedOut {
			t.Errorf("%q: got %s, want %s; details:\n%s", text, got.Status, TimedOut, got.Details)
		}
	}
}

func TestTimeoutKillsChildren(t *testing.T) {
	fifo := filepath.Join(t.TempDir(), "fifo")
	if err := syscall.Mkfifo(fifo, 0o666); err != nil {
		t.Fatal(err)
	}
	reader, err := os.OpenFile(fifo, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	if got := runText(t, "RUN: sh -c '(sleep 5; echo alive) > "+fifo+" 2>&1; true'", Options{Timeout: 200 * time.Millisecond}); got.Status != TimedOut {
		t.Errorf("got %s, want %s; details:\n%s", got.Status, TimedOut, got.Details)
	}
	// The read ends when the last writer is gone.
	if n, _ := reader.Read(make([]byte, 1)); n > 0 {
		t.Error("a child has outlived the test")
	}
}
