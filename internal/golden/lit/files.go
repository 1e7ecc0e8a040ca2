package lit

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// fileError words an error of package os, or returns nil for nil.
func fileError(action, name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s '%s': %w", action, name, source.Cause(err))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("cannot open", path, err)
	}
	defer file.Close()
	return readAll(path, file)
}

func readAll(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxOutput+1))
	if len(data) > maxOutput {
		return nil, shellError{fmt.Errorf("'%s' is larger than the limit of %d MiB", name, maxOutput>>20), Unresolved}
	}
	return data, fileError("cannot read", name, err)
}

// unixNewlines does to a text what lit does by reading it in Python's text mode.
func unixNewlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
