package project

import (
	"cmp"
	"runtime"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// An index holds the source files that could be read.
type index struct {
	files  []*file
	byPath map[string]*file
	byName map[string][]*file // those that may declare it
	err    error              // of the first that could not
}

// A reading gives a file with its outline. Whoever asks first does the work.
type reading func() (*file, error)

// readAhead has another core skim the files and read the prelude, while this one evaluates records.
func (p *Project) readAhead(finder source.Finder, paths []string) {
	readings := make([]reading, len(paths))
	for i, path := range paths {
		readings[i] = sync.OnceValues(func() (*file, error) {
			text, err := finder.Open(path)
			if err != nil {
				return nil, unreadable(path, err)
			}
			return &file{File: text, outline: skim(text)}, nil
		})
	}
	p.index = sync.OnceValue(func() *index { return p.newIndex(paths, readings) })
	go func() {
		defer func() { _ = recover() }() // a reading panics again for whoever needs it
		for _, read := range readings {
			read()
		}
		p.library.ReadAhead()
	}()
}

func (p *Project) newIndex(paths []string, readings []reading) *index {
	parallel.For(runtime.GOMAXPROCS(0), len(readings), func(_, i int) { readings[i]() })
	x := &index{byPath: map[string]*file{}, byName: map[string][]*file{}}
	for i, read := range readings {
		f, err := read()
		if err != nil {
			x.err = cmp.Or(x.err, err)
			continue
		}
		x.files, x.byPath[paths[i]] = append(x.files, f), f
		if isPasted(paths[i]) {
			continue
		}
		for name := range f.names {
			x.byName[name] = append(x.byName[name], f)
		}
		for _, namespace := range f.namespaces {
			p.library.Program.ScopeAt(namespace, nil)
		}
	}
	return x
}

// Wait completes the index, and returns the error of the first file that could not be read.
func (p *Project) Wait() error { return p.index().err }
