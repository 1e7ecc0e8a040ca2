package tablegen

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// BenchmarkArithOps loads MLIR's arith dialect from the folder $MLIR_INCLUDE_DIR.
func BenchmarkArithOps(b *testing.B) {
	dir := os.Getenv("MLIR_INCLUDE_DIR")
	file, err := source.Open(filepath.Join(dir, "mlir/Dialect/Arith/IR/ArithOps.td"))
	if err != nil {
		b.Skipf("set MLIR_INCLUDE_DIR to MLIR's include folder: %v", err)
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Load(file, Options{Finder: source.Finder{IncludeDirs: []string{dir}}}); err != nil {
			b.Fatal(err)
		}
	}
}
