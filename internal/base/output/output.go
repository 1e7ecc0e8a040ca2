// Package output writes files so that a failure loses nothing and leaves no litter.
//
// No file is touched until all the text is known to be good. A draft is then
// renamed into place if nobody could tell it from the old file; any other file
// is overwritten, and gets its old contents back if that fails.
//
// Where a draft can be made without a name, it takes the text as it comes.
// Otherwise the text waits in memory: a named draft would outlive a killed process.
package output

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// WriteFile is Write for text that is already at hand.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write gives the file at path what produce writes, unless that fails. So the file may be
// an input too. A device, a pipe or a descriptor such as /dev/stderr gets the text as it comes.
func Write(path string, produce func(io.Writer) error) error {
	to := resolve(path)
	file, streams, err := to.open()
	if err != nil {
		return fmt.Errorf("cannot open output file '%s': %w", path, source.Cause(err))
	}
	defer file.Close()
	cannotWrite := func(err error) error {
		if err == nil {
			return nil
		}
		return fmt.Errorf("cannot write output file '%s': %w", path, source.Cause(err))
	}
	if streams {
		return cmp.Or(produce(file), cannotWrite(file.Close()))
	}

	var text pages
	var w io.Writer = &text
	draft := newSpool(file, to)
	if draft != nil {
		defer draft.file.Close()
		w = draft
	}
	if err := produce(w); err != nil {
		return err
	}
	defer holdSignals()()
	if draft != nil {
		if installed, err := draft.install(to.target, &text); installed || err != nil {
			return cannotWrite(err)
		}
	}
	if file == nil {
		return cannotWrite(create(to.target, &text))
	}
	if to.descriptor == "" {
		if replaced, err := replace(file, to.target, &text); replaced || err != nil {
			return cannotWrite(err)
		}
	}
	return cannotWrite(cmp.Or(overwrite(file, path, &text), file.Close()))
}

// A destination is what a path stands for.
type destination struct {
	path       string // as it was given
	target     string // once links are followed; it need not exist
	descriptor string // the folder of descriptors that target is in, if any
}

func resolve(path string) destination {
	const mostLinks = 255 // more than any system follows, so opening will report a cycle
	to := destination{path: path, target: path}
	for range mostLinks {
		dir, _ := filepath.Split(to.target)
		to.descriptor = descriptorFolder(dir)
		next, err := os.Readlink(to.target)
		if err != nil || to.descriptor != "" {
			break
		}
		if to.target = next; !filepath.IsAbs(next) {
			to.target = dir + next
		}
	}
	return to
}

// open shows whether the user may write the file, which a rename would not ask.
// It returns no file if there is none yet.
func (to destination) open() (file *os.File, streams bool, err error) {
	if file, err := to.inherited(); file != nil || err != nil {
		return file, true, err
	}
	file, err = os.OpenFile(to.path, os.O_WRONLY, 0)
	if dir, name := filepath.Split(to.target); errors.Is(err, fs.ErrNotExist) && name != "" && to.descriptor == "" {
		return nil, false, mayCreateIn(cmp.Or(dir, "."))
	} else if err != nil {
		return nil, false, err
	}
	info, err := file.Stat()
	return file, err != nil || !info.Mode().IsRegular(), nil
}
