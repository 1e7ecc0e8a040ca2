package lit

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Command is one of those in a RUN line.
type Command struct {
	Pos      source.Position // of the line
	Words    []string        // after any "not"
	Stdin    string          // the file after "<", or ""
	MustFail bool
}

// Commands returns those of a test whose name is an absolute path, and runs none. temp is what %t stands for.
// They are the ones that run in the test's folder, so they end at the first that leaves it.
func Commands(test *source.File, temp string) (commands []Command, err error) {
	groups, err := scanDirectives(test)
	if err != nil || groups["RUN:"] == nil {
		return nil, err
	}
	s := script{steps: groups["RUN:"]}
	lines, err := s.runLines(&substitutions{paths: pathSubstitutions(test.Name(), temp)})
	for _, line := range lines {
		for _, p := range line.pipelines {
			for _, c := range p.commands {
				var wrapped process
				words, err := wrapped.stripWrappers(c.words)
				if err != nil || len(words) == 0 {
					continue
				}
				if slices.Contains([]string{"cd", "pushd"}, words[0].text) {
					return commands, nil
				}
				found := Command{Pos: line.pos, Words: expandWildcards(test.Folder(), words...), MustFail: len(wrapped.wrappers)%2 == 1}
				if i := slices.IndexFunc(c.redirects, func(r redirect) bool { return r.operator == "<" }); i >= 0 {
					found.Stdin = c.redirects[i].target.text
				}
				commands = append(commands, found)
			}
		}
	}
	return commands, err
}
