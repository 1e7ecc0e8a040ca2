package asm

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A ForeignParser is the ir.AsmParser that hooks are given, with what syntax in C++ needs besides.
// That goes on after an error, to add its own.
type ForeignParser interface {
	ir.OpParser

	// Try returns the error with which read abandons the parse. The parse must still be abandoned in the end.
	Try(read func()) error
	Abandon(error)
	// Bracketed reads [...], with read for what is not empty. As in MLIR, a missing ] is an error even after one of read.
	Bracketed(read func())
	// Errorf returns the error with which Failf would abandon it.
	Errorf(at ir.Location, format string, args ...any) *ir.Diagnostic
	// Unexpected abandons it, because something should have come before the next token.
	Unexpected(message string)

	// Subject returns the dialect of the op, type or attribute that is being read, and where its name stands.
	Subject() (dialect string, at ir.Location)
	// Body returns the text of that type or attribute, after the name of its dialect.
	Body() string
	// ResultNames returns those that the op is given, each with its index in its group.
	ResultNames() []ir.OperandRef

	// SkipByte consumes the first byte of the next token.
	SkipByte()
	// WideInt reads an integer of any size, which it makes at least so wide.
	WideInt(width int) number.Int
	FloatIn(number.Format) number.Float
	// CustomOpName reads the name of an op, as its custom form has it.
	CustomOpName() string
	// DefinedType and DefinedAttr read what follows the mnemonic of a type, or of an attribute whose type t may be given.
	DefinedType(def *ir.EntityDef) ir.Type
	DefinedAttr(def *ir.EntityDef, t ir.Type) ir.Attribute
}

// A ForeignPrinter is the same for the ir.OpPrinter.
type ForeignPrinter interface {
	ir.OpPrinter

	Indent(levels int)
	GenericOp(op *ir.Operation, withName bool)
	// OptionalLocation writes " loc(...)" if locations are being printed.
	OptionalLocation(ir.LocationAttr)
}

// Body writes what follows the mnemonic of a dialect's type or attribute.
func Body(p ir.AsmPrinter, e ir.Entity, def *ir.EntityDef, params []ir.Attribute) {
	if def.Write != nil {
		def.Write(p, e)
	} else if def.Print != nil {
		def.Print(p, params)
	}
}
