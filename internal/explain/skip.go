package explain

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Skipped returns a remark for each of the first skips, or of those that have a name if that is not "".
func Skipped(skips []rule.Skip, name string) (remarks []*ir.Diagnostic) {
	skips = slices.DeleteFunc(slices.Clone(skips), func(s rule.Skip) bool { return name != "" && s.Name != name })
	slices.SortFunc(skips, func(a, b rule.Skip) int {
		return cmp.Or(cmp.Compare(a.At.Name, b.At.Name), cmp.Compare(a.At.Line, b.At.Line), cmp.Compare(a.At.Column, b.At.Column),
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.Reason, b.Reason))
	})
	for _, s := range skips[:min(len(skips), maxRemarks)] {
		who := "this pattern"
		if s.Name != "" {
			who = "pattern @" + s.Name
		}
		remarks = append(remarks, remarkf(s.At, "%s was skipped, as %s", who, s.Reason))
	}
	if more := len(skips) - len(remarks); more > 0 {
		remarks = append(remarks, leftOut(more, "further skipped pattern"))
	}
	return remarks
}
