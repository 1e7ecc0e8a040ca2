package verify

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func symbol(op *ir.Operation) error {
	if op.Has(ir.OptionalSymbol) && op.Attr(ir.SymbolName) == nil {
		return nil
	}
	if _, ok := op.SymbolName(); !ok {
		return op.Errorf("requires string attribute '%s'", ir.SymbolName)
	}
	switch visibility := op.Attr(ir.SymbolVisibility).(type) {
	case nil:
	case *ir.StringAttr:
		if !slices.Contains([]string{"public", "private", "nested"}, visibility.Value) {
			return op.Errorf(`visibility expected to be one of ["public", "private", "nested"], but got %s`, visibility)
		}
	default:
		return op.Errorf("requires visibility attribute '%s' to be a string attribute, but got %s", ir.SymbolVisibility, visibility)
	}
	if op.NumResults() != 0 {
		return op.Errorf("symbols must not have results")
	}
	if parent := op.Parent(); parent != nil && !parent.MayHave(ir.SymbolTable) {
		return op.Errorf("symbol's parent must have the SymbolTable trait")
	}
	return nil
}

// Declaration checks a symbol that is defined elsewhere.
func Declaration(op *ir.Operation) error {
	if visibility := ir.AttrAs[*ir.StringAttr](op, ir.SymbolVisibility); visibility == nil || visibility.Value == "public" {
		return op.Errorf("symbol declaration cannot have public visibility")
	}
	return nil
}

// usesSymbols reports whether op, or one of its discardable attributes, has symbols to be checked.
func usesSymbols(op *ir.Operation) bool {
	return op.Def() != nil && op.Def().VerifySymbols != nil || slices.ContainsFunc(op.Discardable().Entries, func(a ir.NamedAttr) bool {
		_, ok := ir.InterfaceOf[interfaces.SymbolUserAttr](interfaces.OfEntity(a.Value))
		return ok
	})
}

func symbolUses(op *ir.Operation, symbols *ir.SymbolTables) error {
	if def := op.Def(); def != nil && def.VerifySymbols != nil {
		if err := def.VerifySymbols(op, symbols); err != nil {
			return err
		}
	}
	for _, a := range op.Discardable().Entries {
		if user, ok := ir.InterfaceOf[interfaces.SymbolUserAttr](interfaces.OfEntity(a.Value)); ok {
			if err := user.Verify(op, a.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// symbolTable verifies a table, and the ops in it that use symbols, which may come in any order.
func symbolTable(table *ir.Operation, users []*ir.Operation) error {
	if len(table.Regions()) != 1 {
		return table.Errorf("Operations with a 'SymbolTable' must have exactly one region")
	}
	if table.Region(0).NumBlocks() != 1 {
		return table.Errorf("Operations with a 'SymbolTable' must have exactly one block")
	}
	if err := uniqueSymbols(table.Region(0).Entry()); err != nil || len(users) == 0 {
		return err
	}

	var symbols ir.SymbolTables
	if slices.ContainsFunc(users, func(op *ir.Operation) bool { return symbolUses(op, &symbols) != nil }) {
		for op := range nested(table.Regions(), func(op *ir.Operation) bool { return !op.Has(ir.SymbolTable) }) {
			if err := symbolUses(op, &symbols); err != nil {
				return err
			}
		}
	}
	return nil
}

func uniqueSymbols(b *ir.Block) error {
	defined := map[string]*ir.Operation{}
	for op := range b.Ops() {
		if name, ok := op.SymbolName(); ok {
			if first := defined[name]; first != nil {
				return op.PlainErrorf("redefinition of symbol named '%s'", name).
					Notef(first.Position(), "see existing symbol definition here")
			}
			defined[name] = op
		}
	}
	return nil
}
