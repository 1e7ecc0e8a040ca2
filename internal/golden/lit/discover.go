package lit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// Discover returns the sorted test files that paths name or hold, and the paths that hold none.
func Discover(paths []string) (tests, barren []string, err error) {
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, nil, fileError("cannot open", root, err)
		}
		if root = tidy(root); !info.IsDir() {
			tests = append(tests, root)
			continue
		}
		found, err := walk(root, inheritedSuffixes(root), []fs.FileInfo{info})
		if err != nil {
			return nil, nil, err
		}
		if tests = append(tests, found...); len(found) == 0 {
			barren = append(barren, root)
		}
	}
	slices.Sort(tests)
	return slices.Compact(tests), barren, nil
}

// tidy cleans a path, unless a link before a ".." would then lead elsewhere.
func tidy(path string) string {
	if real := RealPath(path); real != RealPath(filepath.Clean(path)) {
		return real
	}
	return filepath.Clean(path)
}

// walk returns the tests in dir, following links to any folder but those that it is in.
func walk(dir string, suffixes []string, ancestors []fs.FileInfo) (tests []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fileError("cannot list", dir, err)
	}
	suffixes = slices.Concat(suffixes, configuredSuffixes(dir))
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		switch {
		case err != nil || !info.IsDir(): // a broken link is a test that cannot run
			if name[0] != '.' && !isConfig(name) && slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(name, s) }) {
				tests = append(tests, path)
			}
		case slices.Contains([]string{"Inputs", "Output", ".git", ".svn"}, name):
		case !slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
			found, err := walk(path, suffixes, append(ancestors, info))
			if err != nil {
				return nil, err
			}
			tests = append(tests, found...)
		}
	}
	return tests, nil
}

func configNames() []string {
	return []string{"lit.cfg.py", "lit.cfg", "lit.local.cfg", "lit.local.cfg.py"}
}

func isConfig(name string) bool {
	return slices.Contains(configNames(), name) || name == "lit.site.cfg.py"
}

// configuredSuffixes returns the suffixes that lit's configuration in dir spells out.
// The rest of it is Python, and is not run.
func configuredSuffixes(dir string) (suffixes []string) {
	for _, name := range configNames() {
		config, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			continue
		}
		statement := regexp.MustCompile(`(?m)^\s*config\.suffixes(?:\s*[+|]?=|\.(?:add|append|extend|update))[^\])}]*`)
		for _, list := range statement.FindAllString(string(config), -1) {
			for _, quoted := range regexp.MustCompile(`#.*|["']([-.\w]+)["']`).FindAllStringSubmatch(list, -1) {
				if quoted[1] != "" {
					suffixes = append(suffixes, quoted[1])
				}
			}
		}
	}
	return suffixes
}

// inheritedSuffixes returns our own suffixes, and those configured above dir.
func inheritedSuffixes(dir string) []string {
	suffixes := []string{".mlir", ".pdll", ".td", ".test"}
	for dir, err := filepath.Abs(dir); err == nil && dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		suffixes = append(suffixes, configuredSuffixes(dir)...)
	}
	return suffixes
}

// CompileRegexp compiles a user's regular expression in the place of the %s in frame.
func CompileRegexp(expr, frame string) (*regexp.Regexp, error) {
	re, err := regexp.Compile(expr) // first alone, so that it cannot close the frame's brackets
	if err == nil {
		re, err = regexp.Compile(fmt.Sprintf(frame, expr))
	}
	if invalid, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, fmt.Errorf("'%s' is not a regular expression: %s", expr, invalid.Code)
	}
	return re, err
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
