package format

import "github.com/pdl-opt/pdl-opt/ir"

// A Linter is a parser that can warn of text that MLIR 22 gets wrong.
type Linter interface {
	Miscompiles(at ir.Location, format string, args ...any)
}

// Miscompiles warns, if p can and was asked to, that MLIR 22 gets the text at a place wrong.
func Miscompiles(p ir.AsmParser, at ir.Location, format string, args ...any) {
	if linter, ok := p.(Linter); ok {
		linter.Miscompiles(at, format, args...)
	}
}
