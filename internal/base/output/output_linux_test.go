package output

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestKeepsOwnerAndMode(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, mode := range []os.FileMode{0o600, 0o666, 0o750, 0o755 | os.ModeSticky} {
		must(t, os.WriteFile("f", nil, 0o600), os.Chmod("f", mode))
		os.Chown("f", 1234, 5678) // which only root may
		var before, after syscall.Stat_t
		must(t, syscall.Stat("f", &before), WriteFile("f", []byte("new")), syscall.Stat("f", &after))
		if before.Mode != after.Mode || before.Uid != after.Uid || before.Gid != after.Gid {
			t.Errorf("%+v became %+v", before, after)
		}
		wantFiles(t, map[string]string{"f": "new"})
	}
}

func TestKeepsExtendedAttributes(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("f", nil, 0o600))
	if err := syscall.Setxattr("f", "user.tag", []byte("x"), 0); err != nil {
		t.Skip(err)
	}
	must(t, WriteFile("f", []byte("new")))
	if _, err := syscall.Getxattr("f", "user.tag", nil); err != nil {
		t.Error(err)
	}
}

func TestWritableFileInReadOnlyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("f", []byte("older"), 0o600), os.Chmod(".", 0o555))
	defer os.Chmod(".", 0o755)
	must(t, WriteFile("f", []byte("new")))
	wantFiles(t, map[string]string{"f": "new"})
}

// A limit on the size of files stands for a full disk.
func TestFailedWriteLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	long := strings.Repeat("old ", 1<<19)
	want := map[string]string{"plain": "old", "short": "old", "short2": "old", "long": long, "long2": long}
	for _, name := range []string{"plain", "short", "long"} {
		must(t, os.WriteFile(name, []byte(want[name]), 0o666))
	}
	var limit syscall.Rlimit
	must(t, os.Link("short", "short2"), os.Link("long", "long2"), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	defer syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)
	for _, name := range []string{"absent", "plain", "short", "long"} {
		if err := WriteFile(name, make([]byte, 3<<19)); fmt.Sprint(err) != "cannot write output file '"+name+"': file too large" {
			t.Errorf("%s: got %v", name, err)
		}
	}
	wantFiles(t, want)
}

func TestDescriptors(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		folder string
		flags  int
		want   string
	}{
		{"/dev/fd", syscall.O_WRONLY | syscall.O_APPEND, "earlier new later"},
		{"/proc/self/fd", syscall.O_WRONLY | syscall.O_TRUNC, "new later"},
		{"/proc/thread-self/fd", syscall.O_RDWR | syscall.O_APPEND, "earlier new later"},
		{"/dev/fd", syscall.O_RDONLY, "new "},
	} {
		must(t, os.WriteFile("log", []byte("earlier "), 0o666))
		fd, err := syscall.Open("log", test.flags, 0)
		must(t, err, WriteFile(fmt.Sprint(test.folder, "/", fd), []byte("new ")))
		syscall.Write(fd, []byte("later"))
		syscall.Close(fd)
		wantFiles(t, map[string]string{"log": test.want})
	}

	own, err := os.Open("log")
	must(t, err)
	defer own.Close()
	if err := WriteFile(fmt.Sprint("/dev/fd/", own.Fd()), nil); err == nil {
		t.Error("a descriptor that the caller did not pass was written to")
	}
}

func TestPipe(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o666))
	done := make(chan error)
	go func() { done <- WriteFile("pipe", []byte("text")) }()
	reader, err := os.Open("pipe")
	must(t, err)
	defer reader.Close()
	if got, err := io.ReadAll(reader); string(got) != "text" {
		t.Errorf("got %q, %v", got, err)
	}
	must(t, <-done)
}

func TestTextGoesToDiskAsItComes(t *testing.T) {
	t.Chdir(t.TempDir())
	if file, err := createUnnamed(".", 0o600); err != nil {
		t.Skip(err)
	} else {
		file.Close()
	}
	line := []byte(strings.Repeat("x", 1023) + "\n")
	const lines = 16 << 10
	for _, before := range []map[string]string{{}, {"f": strings.Repeat(string(line), lines)}} {
		must(t, Write("f", func(w io.Writer) error {
			var start, end runtime.MemStats
			runtime.ReadMemStats(&start)
			for range lines {
				w.Write(line)
			}
			if runtime.ReadMemStats(&end); end.TotalAlloc-start.TotalAlloc > 1<<20 {
				t.Errorf("%d bytes were allocated", end.TotalAlloc-start.TotalAlloc)
			}
			wantFiles(t, before) // which is what a process that is killed now leaves
			return nil
		}))
	}
}

func TestNewFileHeedsTheUmask(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, WriteFile("f", nil))
	if info, err := os.Stat("f"); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

// No draft can be named in such a folder.
func TestLongestPath(t *testing.T) {
	t.Chdir(t.TempDir())
	dir := strings.Repeat("./", (syscall.PathMax-2)/2)
	for _, text := range []string{"created", "new"} {
		must(t, WriteFile(dir+"f", []byte(text)))
		wantFiles(t, map[string]string{"f": text})
	}
}
