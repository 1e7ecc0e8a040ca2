package verify

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Nesting checks what the definition of op, if it has one, says of its parent,
// and of its regions and the ops that end them. It looks at no type.
func Nesting(op *ir.Operation) error {
	def := op.Def()
	if def == nil {
		return nil
	}
	if err := cmp.Or(counts(op, def), structure(op, def)); err != nil {
		return err
	}
	if err := regionConstraints(op, def); err != nil || def.Terminator == "" {
		return err
	}
	return implicitTerminators(op)
}
