package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeOutput calls write with the file at path, or with stdout if path is "-".
// A regular file is replaced only if write succeeds, so it may be the input too.
func writeOutput(path string, stdout io.Writer, write func(io.Writer) error) error {
	if path == "-" {
		return write(stdout)
	}
	cannotOpen := func(err error) error {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		return fmt.Errorf("cannot open output file '%s': %w", path, err)
	}

	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return cannotOpen(err)
		}
		return cmp.Or(write(device), device.Close())
	}

	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	draft, err := os.OpenFile(fmt.Sprintf("%s.%d.tmp", target, os.Getpid()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotOpen(err)
	}
	defer os.Remove(draft.Name())
	if old != nil {
		err = draft.Chmod(old.Mode().Perm())
	}
	if err := cmp.Or(err, write(draft), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target)
}
