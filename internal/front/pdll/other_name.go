package pdll

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/std"
)

// otherName returns what a name such as Log2InRewrite or Log2Succeeds stands for, or nil.
// That is a declaration of its own for the same native, made here so that no run pays for the rest.
func (c *checker) otherName(text string) *callable {
	for _, ending := range []string{std.InRewrite, std.Succeeds} {
		stem, ok := strings.CutSuffix(text, ending)
		if !ok || c.standard[stem] == nil {
			continue
		}
		f := *c.standard[stem]()
		switch f.ending = ending; {
		case f.sort != constraintSort || len(f.results) == 0:
		case ending == std.Succeeds:
			f.result = exprType{sort: tupleSort}
			return &f
		case std.IsRewrite(stem):
			f.sort = rewriteSort
			return &f
		}
	}
	return nil
}
