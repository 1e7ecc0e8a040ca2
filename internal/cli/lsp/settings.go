package lsp

import (
	"path/filepath"
	"slices"
	"strings"
)

// Settings add to what RUN lines say. They come from flags, and from the client's initializationOptions.
type Settings struct {
	IncludeDirs []string `json:"includeDirs"`
	Defines     []string `json:"defines"`
	Projects    []string `json:"projects"`
	Aliases     []string `json:"aliases"` // NAME or NAME=ARGS
	// These are for the commands that name no file of their kind.
	Dialects []string `json:"dialects"`
	Natives  []string `json:"natives"`
}

// absolute returns s with its paths taken from a folder, since each test runs in its own.
func (s Settings) absolute(dir string) Settings {
	for _, paths := range []*[]string{&s.IncludeDirs, &s.Projects, &s.Dialects, &s.Natives} {
		*paths = slices.Clone(*paths)
		for i, path := range *paths {
			if filepath.IsAbs(path) {
				continue
			}
			whole, _ := filepath.Abs(filepath.Join(dir, path))
			if _, err := filepath.EvalSymlinks(whole); err == nil || paths != &s.Dialects { // which may be an include
				(*paths)[i] = whole
			}
		}
	}
	return s
}

func (s Settings) with(more Settings) Settings {
	return Settings{
		IncludeDirs: slices.Concat(s.IncludeDirs, more.IncludeDirs), Defines: slices.Concat(s.Defines, more.Defines),
		Projects: slices.Concat(s.Projects, more.Projects), Aliases: slices.Concat(s.Aliases, more.Aliases),
		Dialects: slices.Concat(s.Dialects, more.Dialects), Natives: slices.Concat(s.Natives, more.Natives),
	}
}

// arguments returns those that a command of a RUN line gives to pdl-opt, if it names that.
func (s Settings) arguments(words []string) (args []string, ok bool) {
	for _, alias := range slices.Concat(s.Aliases, []string{"pdl-opt"}) {
		if name, first, _ := strings.Cut(alias, "="); len(words) > 0 && name == words[0] {
			return slices.Concat(strings.Fields(first), words[1:]), true
		}
	}
	return nil, false
}

// flags returns the arguments that every command gets after its own.
func (s Settings) flags() (args []string) {
	for _, flag := range []struct {
		name   string
		values []string
	}{{"--include-dir=", s.IncludeDirs}, {"--define=", s.Defines}, {"--project=", s.Projects}} {
		for _, value := range flag.values {
			args = append(args, flag.name+value)
		}
	}
	return args
}
