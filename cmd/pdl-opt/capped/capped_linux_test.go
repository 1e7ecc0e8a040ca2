//go:build !race

package capped_test

import (
	"os"
	"os/exec"
	"testing"

	_ "go.starlark.net/starlark"

	"github.com/pdl-opt/pdl-opt/cmd/pdl-opt/capped"
)

func TestStartsQuietlyUnderACap(t *testing.T) {
	if os.Getenv("UNDER_CAP") != "" {
		if got := capped.Restore(); got != 3<<30 {
			t.Fatalf("got a cap of %d bytes", got)
		}
		return
	}
	again := exec.Command("sh", "-c", `ulimit -v 3145728 && UNDER_CAP=1 exec "$0"`, os.Args[0])
	if out, err := again.CombinedOutput(); err != nil || string(out[:min(len(out), 4)]) != "PASS" {
		t.Errorf("%v\n%s", err, out)
	}
}
