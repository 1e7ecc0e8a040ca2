package std

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
)

func TestEveryNativeHasABodyInCpp(t *testing.T) {
	_, header := Export()
	got := map[string][]string{} // the classes of the parameters of each function whose name is capitalized
	for _, match := range regexp.MustCompile(`(?m)^inline [^(=]*\b([A-Z]\w*)\(([^)]*)\) \{`).FindAllStringSubmatch(header, -1) {
		for param := range strings.SplitSeq(strings.TrimPrefix(match[2], "PatternRewriter &rewriter,"), ",") {
			got[match[1]] = append(got[match[1]], strings.Fields(param)[0])
		}
	}
	classes := map[call.Kind]string{
		call.Attribute: "Attribute", call.Operation: "Operation", call.Type: "Type", call.Value: "Value", call.TypeRange: "Types", call.ValueRange: "Values",
	}
	want := map[string][]string{}
	for _, e := range declared() {
		args, _ := e.kinds()
		want[e.cppName()] = each(args, func(k call.Kind) string { return classes[k] })
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the natives (-Go +C++):\n%s", diff)
	}
}
