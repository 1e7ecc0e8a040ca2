package ir

// The attributes of an op that defines a symbol.
const (
	SymbolName       = "sym_name"
	SymbolVisibility = "sym_visibility"
)

// SymbolName returns the name of the symbol that op defines.
func (op *Operation) SymbolName() (name string, ok bool) {
	if a := AttrAs[*StringAttr](op, SymbolName); a != nil {
		return a.Value, true
	}
	return "", false
}

// SymbolTables looks symbols up. It indexes each table when first asked, so it
// must not outlive a change to them. The zero value is ready for use.
type SymbolTables struct {
	tables map[*Operation]map[string]*Operation
}

// Lookup returns the op that has a name in the table that an op defines, or nil.
func (s *SymbolTables) Lookup(table *Operation, name string) *Operation {
	symbols, ok := s.tables[table]
	if !ok {
		symbols = map[string]*Operation{}
		if regions := table.Regions(); len(regions) > 0 && regions[0].first != nil {
			for op := range regions[0].first.Backward() {
				if name, ok := op.SymbolName(); ok {
					symbols[name] = op
				}
			}
		}
		if s.tables == nil {
			s.tables = map[*Operation]map[string]*Operation{}
		}
		s.tables[table] = symbols
	}
	return symbols[name]
}

// Resolve returns the op that ref names when seen from an op, or nil. An
// unregistered op may be a symbol table, so if one is in the way and the symbol
// is found nowhere, certain is false.
func (s *SymbolTables) Resolve(from *Operation, ref *SymbolRefAttr) (target *Operation, certain bool) {
	certain = true
	for scope := from; scope != nil; scope = scope.Parent() {
		if !scope.MayHave(SymbolTable) || len(scope.Regions()) != 1 {
			continue
		}
		target = scope
		for _, name := range ref.Path {
			if target == nil || !target.MayHave(SymbolTable) {
				target = nil
				break
			}
			target = s.Lookup(target, name)
		}
		if target != nil || scope.Def() != nil {
			return target, certain || target != nil
		}
		certain = false
	}
	return nil, certain
}
