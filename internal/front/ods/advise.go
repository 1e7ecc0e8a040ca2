package ods

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// AdviseName ends the message about an unknown class or def, if a file of the prelude has it.
func AdviseName(name string) string {
	definition := regexp.MustCompile(`(?m)^(def|class|multiclass) ` + regexp.QuoteMeta(name) + `\b`)
	for _, include := range PreludePaths() {
		if file, _ := Prelude(include); definition.MatchString(file.Text()) {
			return fmt.Sprintf("; it needs `include \"%s\"`", include)
		}
	}
	return ""
}

// AdviseInclude ends the message about an include that was not found.
func AdviseInclude(include string) string {
	for _, builtin := range PreludePaths() {
		if strings.HasSuffix(builtin, "/"+include) || strings.EqualFold(builtin, include) {
			return fmt.Sprintf("; did you mean '%s'?", builtin)
		}
	}
	// Paths are long, so the usual measure would find most of them near.
	hint := source.Suggest(include, func(yield func(string) bool) {
		for builtin := range preludeSections() {
			isNear := source.EditDistance(include, builtin) <= 2 || builtin == strings.TrimSuffix(include, ".td")+"Ops.td"
			if isNear && !yield(builtin) {
				return
			}
		}
	})
	if hint != "" {
		return hint
	}
	if strings.HasPrefix(include, "mlir/") {
		return "; it is not among the built-in files, so give MLIR's include folder with -I"
	}
	return "; give the folder that it is in with -I"
}
