package lit

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// Discover returns the sorted test files that paths name or hold.
func Discover(paths []string) ([]string, error) {
	suffixes := []string{".mlir", ".pdll", ".td", ".test"}
	var tests []string
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			tests = append(tests, filepath.Clean(root))
			continue
		}
		err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || path == "." {
				return err
			}
			hidden := entry.Name()[0] == '.'
			if entry.IsDir() && (hidden || entry.Name() == "Inputs" || entry.Name() == "Output") {
				return fs.SkipDir
			}
			if !entry.IsDir() && !hidden && slices.Contains(suffixes, filepath.Ext(path)) {
				tests = append(tests, filepath.Join(root, path))
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", root, err)
		}
	}
	slices.Sort(tests)
	return slices.Compact(tests), nil
}

// Filter returns the tests whose paths match keep and not drop. Either may be nil.
func Filter(tests []string, keep, drop *regexp.Regexp) []string {
	return slices.DeleteFunc(slices.Clone(tests), func(test string) bool {
		test = filepath.ToSlash(test)
		return keep != nil && !keep.MatchString(test) || drop != nil && drop.MatchString(test)
	})
}

// Shard deals tests into count shards, and returns the n-th, counted from 1.
func Shard(tests []string, n, count int) []string {
	var shard []string
	for i, test := range tests {
		if i%count == n-1 {
			shard = append(shard, test)
		}
	}
	return shard
}
