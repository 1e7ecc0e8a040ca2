package lsp

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A verdict is what the prover has found of a pattern in the document.
type verdict struct {
	offset  int
	summary string
	full    string
}

// prove is the third stage.
func (a *analysis) prove(func(*source.Diagnostic)) {}
