package output

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// draftName returns a new name beside target. It is short, since target's may be as long as any can be.
func draftName(target string) string {
	dir, _ := filepath.Split(target)
	return fmt.Sprintf("%s.%012x.tmp", dir, rand.Uint64()>>16)
}

func newDraft(target string, perm fs.FileMode) (*os.File, error) {
	return os.OpenFile(draftName(target), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
}

// create makes a file where there was none.
func create(target string, text *pages) error {
	file, err := newDraft(target, 0o666)
	if err != nil { // the path of the folder may leave no room for the draft's name
		if file, err = os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
			return err
		}
	}
	if err = cmp.Or(text.copyTo(file, 0, text.size), file.Close()); err == nil {
		err = os.Rename(file.Name(), target)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return err
}

// replace puts a draft in the place of old, if it can make one that differs only in its text.
func replace(old *os.File, target string, text *pages) (replaced bool, err error) {
	draft, err := newDraft(target, 0o600)
	if err != nil {
		return false, nil
	}
	alike := imitate(draft, old)
	if alike {
		err = text.copyTo(draft, 0, text.size)
	}
	err = cmp.Or(err, draft.Close())
	// A rename fails if the file is a mount point, as in a container.
	if replaced = alike && err == nil && os.Rename(draft.Name(), target) == nil; !replaced {
		os.Remove(draft.Name())
	}
	return replaced, err
}

// overwrite writes text into file. What lies beyond the old end goes first: that
// is where a full disk shows, and cutting it off again needs no room.
func overwrite(file *os.File, path string, text *pages) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	overlap := min(info.Size(), text.size)
	old := head(path, overlap)
	if err = text.copyTo(file, overlap, text.size); err == nil {
		if err = text.copyTo(file, 0, overlap); err == nil {
			err = file.Truncate(text.size)
		}
		if err != nil {
			file.WriteAt(old, 0)
		}
	}
	if err != nil {
		file.Truncate(info.Size())
	}
	return err
}

// head returns the first n bytes of a file, or as many as the user may read.
func head(path string, n int64) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data := make([]byte, n)
	read, _ := io.ReadFull(io.NewSectionReader(file, 0, n), data)
	return data[:read]
}

// holdSignals puts off a request to end the process until release is called.
func holdSignals() (release func()) {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	return func() {
		signal.Stop(held)
		if len(held) > 0 {
			if self, err := os.FindProcess(os.Getpid()); err == nil {
				self.Signal(<-held)
			}
		}
	}
}
