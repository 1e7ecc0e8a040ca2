package passes

import (
	"context"

	"github.com/pdl-opt/pdl-opt/ir"
)

// symbolDCE erases the symbols that nothing outside root can name, and that
// nothing which stays refers to.
func symbolDCE(_ context.Context, root *ir.Operation, _ *Env) error {
	if !root.Has(ir.SymbolTable) {
		return root.Errorf(" was scheduled to run under SymbolDCE, but does not define a symbol table")
	}
	l := symbolLiveness{live: map[*ir.Operation]bool{}}
	if err := l.scanTable(root, root.Parent() == nil || !isSymbol(root) || visibility(root) == "private"); err != nil {
		return err
	}
	r := ir.NewRewriter(root.Context())
	root.Walk(func(op *ir.Operation) bool {
		dead := op != root && op.Parent().Has(ir.SymbolTable) && isSymbol(op) && !l.live[op]
		if dead {
			r.Erase(op)
		}
		return !dead
	})
	return nil
}

func isSymbol(op *ir.Operation) bool {
	_, named := op.SymbolName()
	return named && op.Has(ir.Symbol)
}

func visibility(op *ir.Operation) string {
	if a := ir.AttrAs[*ir.StringAttr](op, ir.SymbolVisibility); a != nil {
		return a.Value
	}
	return "public"
}

type symbolLiveness struct {
	tables ir.SymbolTables
	live   map[*ir.Operation]bool
}

// scanTable finds the live symbols of a table. hidden says that its nested
// symbols cannot be named from outside.
func (l *symbolLiveness) scanTable(table *ir.Operation, hidden bool) error {
	var pending []*ir.Operation
	keep := func(op *ir.Operation) {
		if !l.live[op] {
			l.live[op], pending = true, append(pending, op)
		}
	}
	refs := ir.EntityWalk{Wanted: ir.HoldsSymbol, Visit: func(e ir.Entity) {
		if ref, ok := e.(*ir.SymbolRefAttr); ok {
			for _, symbol := range l.resolve(table, ref) {
				keep(symbol)
			}
		}
	}}
	for op := range children(table) {
		if !isSymbol(op) || visibility(op) == "public" || visibility(op) == "nested" && !hidden {
			keep(op)
		}
	}

	for len(pending) > 0 {
		user := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		var err error
		user.Walk(func(op *ir.Operation) bool {
			if err != nil {
				return false
			}
			if len(op.Regions()) == 1 && op.Name().Dialect() == nil {
				err = user.PlainErrorf("operation contains potentially unknown symbol table, meaning that we can't reliable compute symbol uses")
				return false
			}
			refs.Op(op)
			if op.Has(ir.SymbolTable) {
				err = l.scanTable(op, hidden || !isSymbol(op) || visibility(op) == "private")
			}
			return !op.Has(ir.SymbolTable)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// resolve returns the op for each name of a path, or none if one is missing.
func (l *symbolLiveness) resolve(table *ir.Operation, ref *ir.SymbolRefAttr) (path []*ir.Operation) {
	for _, name := range ref.Path {
		if !table.Has(ir.SymbolTable) {
			return nil
		}
		if table = l.tables.Lookup(table, name); table == nil {
			return nil
		}
		path = append(path, table)
	}
	return path
}
