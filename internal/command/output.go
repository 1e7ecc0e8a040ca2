package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// writeOutput calls write with the file at path, or with stdout if path is "-".
// A regular file is replaced only if write succeeds, so it may be the input too.
func writeOutput(path string, stdout io.Writer, write func(io.Writer) error) error {
	if path == "-" || path == "/dev/stdout" { // which may be a file that others write to
		return write(stdout)
	}
	cannotOpen := func(err error) error {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		return fmt.Errorf("cannot open output file '%s': %w", path, err)
	}

	// Opening it shows whether the user may write it, which a rename would not ask.
	var old fs.FileInfo
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		if old, err = file.Stat(); err == nil && !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
			return cmp.Or(write(file), file.Close())
		}
		file.Close()
	} else if path == "" || !errors.Is(err, fs.ErrNotExist) {
		return cannotOpen(err)
	}

	target := followLinks(path)
	name := fmt.Sprintf("%s.%d.tmp", target, os.Getpid())
	defer removeOnSignal(name)()
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotOpen(err)
	}
	defer os.Remove(name)
	if old != nil {
		err = draft.Chmod(old.Mode().Perm())
	}
	if err := cmp.Or(err, write(draft), draft.Close()); err != nil {
		return err
	}
	return os.Rename(name, target)
}

// followLinks returns the file that path stands for, which need not exist yet.
// The links must not form a cycle.
func followLinks(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		dir, _ := filepath.Split(path)
		target = dir + target // Join would resolve ".." without regard to links
	}
	return followLinks(target)
}

// removeOnSignal removes a file and exits if the user interrupts the run before stop is called.
func removeOnSignal(path string) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		if _, ok := <-signals; ok {
			os.Remove(path)
			os.Exit(1)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
