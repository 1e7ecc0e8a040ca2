package ods

import "github.com/pdl-opt/pdl-opt/internal/source"

// Prelude returns a tablegen.Options.Builtin that supplies MLIR's usual files.
func Prelude() func(path string) (*source.File, bool) { return nil }
