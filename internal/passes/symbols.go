package passes

import (
	"context"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// symbolDCE erases the symbols that nothing outside root can name, and that
// nothing which stays refers to.
func symbolDCE(_ context.Context, root *ir.Operation, env *Env) error {
	if !root.Has(ir.SymbolTable) {
		return root.Errorf(" was scheduled to run under SymbolDCE, but does not define a symbol table")
	}
	l := symbolLiveness{live: map[*ir.Operation]bool{}}
	if err := l.scan(root); err != nil {
		return err
	}
	if env.Monitor.Linting() {
		l.lint(root, env.Warn)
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
	asMLIR bool // it sees only the references that MLIR does
}

func (l *symbolLiveness) scan(root *ir.Operation) error {
	return l.scanTable(root, root.Parent() == nil || !isSymbol(root) || visibility(root) == "private")
}

// lint warns of the live symbols that MLIR erases.
func (l *symbolLiveness) lint(root *ir.Operation, warn func(*ir.Diagnostic)) {
	mlir := symbolLiveness{live: map[*ir.Operation]bool{}, asMLIR: true}
	_ = mlir.scan(root) // it visits only what l has, with no error
	root.Walk(func(op *ir.Operation) bool {
		lost := l.live[op] && !mlir.live[op]
		if name, _ := op.SymbolName(); lost {
			warn(source.MLIRMiscompiles.Warningf(op.Position(), "MLIR 22 miscompiles this: it erases the symbol '%s', as it finds no reference "+
				"on the outermost op, in the type of a value or the location of an op, or in the properties or text of an unknown dialect", name))
		}
		return !lost
	})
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
	refs := parts.Walk{Wanted: parts.HoldsSymbol, Visit: func(e ir.Entity) bool {
		if ref, ok := e.(*ir.SymbolRefAttr); ok {
			for _, symbol := range l.resolve(table, ref) {
				keep(symbol)
			}
		}
		return !l.asMLIR || !ir.Is[*ir.OpaqueType](e) && !ir.Is[*ir.OpaqueAttr](e)
	}}
	if table.Parent() == nil && !l.asMLIR { // there is no outer table for its own references to mean
		refs.Op(table)
	}
	for op := range children(table) {
		if !isSymbol(op) || op.Has(ir.KeptSymbol) || visibility(op) == "public" || visibility(op) == "nested" && !hidden {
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
			if d := op.Name().Dialect(); len(op.Regions()) == 1 && (d == nil || d.Partial && op.Def() == nil) {
				err = user.PlainErrorf("operation contains potentially unknown symbol table, meaning that we can't reliable compute symbol uses")
				return false
			}
			if !l.asMLIR {
				refs.Op(op)
			} else if refs.Entity(op.Discardable()); op.Def() != nil {
				refs.Entity(op.Properties())
			}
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
