package tablegen

// A scope holds the names that a block, a record or a multiclass declares.
type scope struct {
	parent   *scope
	vars     map[string]Value
	record   *Record
	template *template
}

func (s *scope) define(name string, v Value) {
	if s.vars == nil {
		s.vars = map[string]Value{}
	}
	s.vars[name] = v
}

// lookup returns nil for a name that is global or undefined.
func (l *Loader) lookup(name string) Value {
	for s := l.scope; s != nil; s = s.parent {
		l.spend(1)
		if v := s.vars[name]; v != nil {
			return v
		}
		if f := s.record.field(name); f != nil {
			return newVariable(opField, name, f.typ)
		}
		if s.template != nil {
			if i, ok := s.template.index[name]; ok {
				return s.template.parameters[i].variable
			}
			if name == "NAME" {
				return s.template.name
			}
		}
	}
	return nil
}

// global returns the def, defset or top-level defvar of that name, or nil.
func (l *Loader) global(name string) Value {
	if def := l.records.defs[name]; def != nil {
		return def
	}
	return l.globals[name]
}

func (l *Loader) openScope(s scope) {
	s.parent = l.scope
	l.scope = &s
}

func (l *Loader) closeScope() { l.scope = l.scope.parent }
