package api

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
)

// ExtraFunctions returns a test of whether [Library.Extras] has a function of some name outside its
// classes. It lets a lookup leave alone the dialects that cannot answer it.
func ExtraFunctions(dialect string) func(name string) bool {
	names := sync.OnceValue(func() map[string]bool {
		text, _ := prelude.ReadFile("prelude/dialects/" + dialect + ".h")
		found := map[string]bool{}
		for _, match := range regexp.MustCompile(`(?m)^(?:template .* )?inline [^(]*?(\w+)\(`).FindAllSubmatch(text, -1) {
			found[string(match[1])] = true
		}
		return found
	})
	return func(name string) bool { return names()[name] }
}

// HasExtras reports whether [Library.Extras] has anything for a dialect.
func HasExtras(dialect string) bool { return header("dialects/"+dialect) != nil }

// VerifierOf returns the method of the class that pdl::verifiers has for one of MLIR's
// interfaces or traits: verifyTrait or verifyRegionTrait. It is "" if there is no such class.
func VerifierOf(class string) string {
	_, rest, _ := strings.Cut(verifiers, "\nPDL_VERIFIER("+strings.TrimPrefix(class, "OpTrait::")+", ")
	method, _, _ := strings.Cut(rest, ",")
	return method
}

//go:embed prelude/verifiers.h
var verifiers string
