//go:build !unix

package output

import "os"

func mayCreateIn(dir string) error {
	_, err := os.Stat(dir)
	return err
}

func descriptorFolder(string) string { return "" }

func (destination) inherited() (*os.File, error) { return nil, nil }
