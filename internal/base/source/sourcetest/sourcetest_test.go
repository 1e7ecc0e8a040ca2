package sourcetest

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestUnmark(t *testing.T) {
	text, ranges := Unmark("é«b\ncd» «»")
	if diff := cmp.Diff([]Range{{1, 3, 2, 3}, {2, 4, 2, 4}}, ranges); diff != "" || text != "éb\ncd " {
		t.Errorf("%q (-want +got):\n%s", text, diff)
	}
}
