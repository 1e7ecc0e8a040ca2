package termtest

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/term"
)

func TestEveryOperationIsMade(t *testing.T) {
	seen := map[term.Op]bool{}
	for seed := range uint64(200) {
		for _, each := range term.PostOrder(New(seed).Expr(8, 4).Term) {
			seen[each.Op] = true
		}
	}
	for op := range term.Call {
		if !seen[op] {
			t.Errorf("no term has operation %d", op)
		}
	}
}
