package ods

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/internal/tablegen"
)

func BenchmarkIncludeArithOps(b *testing.B) {
	for b.Loop() {
		c := dialects.NewContext()
		l := NewLoader(c, native.New(c, bytecode.Natives{}), tablegen.Options{})
		if _, err := l.Include("mlir/Dialect/Arith/IR/ArithOps.td", source.Position{}); err != nil {
			b.Fatal(err)
		}
	}
}
