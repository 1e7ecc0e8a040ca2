package library

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// LoadWithMeanings is [Load], and also compiles the files of patterns that give ops
// a meaning. Those share the dialects and natives, but are no part of the library.
// The program is nil if there are none.
func LoadWithMeanings(c *ir.Context, options load.Options, goPatterns []ir.Pattern, meanings []string) (*Library, *vm.Program, error) {
	own := options.Patterns
	options.Patterns = slices.Concat(own, meanings)
	loaded, err := load.Load(c, options)
	if err != nil {
		return nil, nil, err
	}
	var lowering *vm.Program
	if len(meanings) > 0 {
		if lowering, err = vm.Compile(loaded.Sets[len(own):], loaded.Natives, vm.Options{}); err != nil {
			return nil, nil, err
		}
		loaded.Sets = loaded.Sets[:len(own)]
		loaded.Skipped = slices.DeleteFunc(loaded.Skipped, func(skip rule.Skip) bool {
			return slices.Contains(meanings, skip.At.Name) && !slices.Contains(own, skip.At.Name)
		})
	}
	l, err := Compile(loaded, goPatterns)
	return l, lowering, err
}
