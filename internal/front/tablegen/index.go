package tablegen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// An indexer fills in a cross-reference. Its hooks do nothing if it is nil.
type indexer struct {
	*xref.Index
	l *Loader

	records      map[*Record]*xref.Symbol
	multiclasses map[string]*xref.Symbol
	names        map[nameKey]*xref.Symbol
	locals       []*xref.Symbol // whose scopes may not have ended
	brace        place          // the last that closed a body or block
}

// A nameKey is a name, with the scope or the record that declares it. A global has neither.
type nameKey struct {
	scope  *scope
	record *Record
	name   string
}

func (l *Loader) startIndex(index *xref.Index) {
	if index != nil {
		l.index = &indexer{Index: index, l: l, records: map[*Record]*xref.Symbol{}, multiclasses: map[string]*xref.Symbol{}, names: map[nameKey]*xref.Symbol{}}
		l.in.index = index
	}
}

func (p place) span() xref.Span {
	return xref.Span{File: p.file, Start: int(p.offset), End: int(p.offset + p.length)}
}

// finish adds the defs that no statement spells out, such as those of a defm.
func (x *indexer) finish() {
	if x != nil {
		for _, def := range x.l.records.order {
			if !def.Anonymous {
				x.symbolOf(def)
			}
		}
	}
}

func (x *indexer) symbolOf(r *Record) *xref.Symbol {
	if x.records[r] == nil {
		s := x.Define(xref.Symbol{Name: r.Name, Kind: xref.Constant, At: r.places[0].span(), Describe: r.description})
		if x.records[r] = s; r.generic != nil {
			s.Kind = xref.Class
		}
	}
	return x.records[r]
}

// begin starts a statement. The function that it returns ends the scopes in that, even after an error.
func (x *indexer) begin() (end func()) {
	outer, start := len(x.locals), x.l.in.token.at
	return func() {
		for _, s := range x.locals[outer:] {
			if next := x.l.in.token.at; next.file == start.file && next.offset > start.offset {
				s.Scope.End = int(next.offset)
			}
		}
		x.locals = x.locals[:outer]
	}
}

// extent returns the text from start to the end of what was read last.
func (x *indexer) extent(start place) xref.Span {
	whole := start.through(x.l.phraseEnd())
	if withBody := start.through(x.brace); withBody.length > whole.length {
		whole = withBody
	}
	return whole.span()
}

// record notes a def or class that starts at a keyword, once it has been read as far as it can be.
func (x *indexer) record(r *Record, keyword place) {
	s := x.symbolOf(r)
	s.At, s.Extent = r.places[0].span(), x.extent(keyword)
	if r.Anonymous {
		s.At, s.Name, s.Scope = keyword.span(), "def", keyword.span()
	} else if s.Name = s.At.Text(); s.Name != r.Name { // it is in a loop or multiclass, or at fault
		s.Scope = s.At
	}
	if r.generic == nil && r.IsA(x.l.options.Independent) {
		s.Kind = xref.Pattern
	}
}

func (x *indexer) multiclass(name token, t *template, keyword place) {
	x.multiclasses[name.text] = x.Define(xref.Symbol{
		Name: name.text, Kind: xref.Class, At: name.at.span(), Extent: x.extent(keyword),
		Describe: func() xref.Description { return xref.Description{Signature: "multiclass " + name.text + t.signature()} },
	})
}

func (x *indexer) useMulticlass(name *token) {
	if x != nil {
		x.Use(name.at.span(), x.multiclasses[name.text])
	}
}

func (x *indexer) useRecord(name *token, r *Record) {
	if x != nil {
		x.Use(name.at.span(), x.symbolOf(r))
	}
}

// local adds a variable that is visible from its name to the end of the statement.
func (x *indexer) local(name string, at place, signature func() string) *xref.Symbol {
	s := x.Define(xref.Symbol{
		Name: name, At: at.span(), Scope: xref.Span{File: at.file, Start: int(at.offset), End: len(at.file.Text())},
		Describe: func() xref.Description { return xref.Description{Signature: signature()} },
	})
	x.locals = append(x.locals, s)
	return s
}

// variable notes a parameter or a defvar in the current scope.
func (x *indexer) variable(name *token, typ *valueType) {
	if x == nil {
		return
	}
	text := name.text
	s := x.local(text, name.at, func() string { return typ.String() + " " + text })
	if x.names[nameKey{scope: x.l.scope, name: text}] = s; x.l.scope == nil {
		s.Kind, s.Scope, s.Extent, x.locals = xref.Constant, xref.Span{}, s.At, x.locals[:len(x.locals)-1]
	}
}

// field notes a field that r declares. It may be named wherever a record derives from r.
func (x *indexer) field(r *Record, name *token, typ *valueType) {
	if x == nil {
		return
	}
	text := name.text
	x.names[nameKey{record: r, name: text}] = x.Define(xref.Symbol{
		Name: text, Kind: xref.Field, At: name.at.span(), Scope: name.at.span(),
		Describe: func() xref.Description {
			return xref.Description{Signature: typ.String() + " " + text, Doc: "A field of `" + r.Name + "`."}
		},
	})
}

func (x *indexer) fieldOf(r *Record, name string) *xref.Symbol {
	for _, class := range r.superclasses {
		if s := x.names[nameKey{record: class, name: name}]; s != nil {
			return s
		}
	}
	return x.names[nameKey{record: r, name: name}]
}

func (x *indexer) useField(at place, name string, r *Record) {
	if x != nil {
		x.Use(at.span(), x.fieldOf(r, name))
	}
}

// body lets the fields that r has inherited be named in its body.
func (x *indexer) body(r *Record) {
	if x == nil || x.For(x.l.phraseEnd().file) == nil {
		return
	}
	for name := range r.fieldNames() {
		if declared := x.fieldOf(r, name); declared != nil {
			s := x.local(name, x.l.phraseEnd(), nil)
			s.Kind, s.At, s.Describe = xref.Field, declared.At, declared.Describe
		}
	}
}

// use notes a name that stands for a value. It looks where Loader.lookup does.
func (x *indexer) use(name *token, v Value) {
	if x == nil {
		return
	}
	for s := x.l.scope; s != nil; s = s.parent {
		found := x.names[nameKey{scope: s, name: name.text}]
		if found == nil && s.record != nil {
			found = x.fieldOf(s.record, name.text)
		}
		if found != nil {
			x.Use(name.at.span(), found)
			return
		}
	}
	if def, ok := v.(*Record); ok && def.Name == name.text {
		x.useRecord(name, def)
	} else {
		x.Use(name.at.span(), x.names[nameKey{name: name.text}])
	}
}

// dagNames notes the $names of the current phrase, whatever its syntax. TableGen gives them
// no meaning, but to DRR the first of a spelling binds it, and $x__1 is a part of $x.
func (x *indexer) dagNames() {
	if len(x.l.phrase) == 0 || x.For(x.l.phrase[0].at.file) == nil {
		return
	}
	bound := map[string]*xref.Symbol{}
	for _, t := range x.l.phrase {
		if t.kind != tokenVar || t.text == "$_" {
			continue
		}
		name := t.text
		if i := strings.LastIndex(name, "__"); i > 1 && span(name[i+2:], isDigit) == len(name[i+2:]) {
			name = name[:i]
		}
		if t.at.length = int32(len(name)); bound[name] != nil {
			x.Use(t.at.span(), bound[name])
		} else {
			bound[name] = x.local(name, t.at, func() string { return name })
		}
	}
}

// description gives the head of a record, and what it says of itself.
func (r *Record) description() xref.Description {
	head, parents := "def "+r.Name, r.typ.classes
	if r.generic != nil {
		head = "class " + r.Name + r.generic.signature()
		parents = slices.DeleteFunc(slices.Clone(r.superclasses), func(class *Record) bool {
			return slices.ContainsFunc(r.superclasses, func(other *Record) bool { return slices.Contains(other.superclasses, class) })
		})
	} else if r.Anonymous {
		head = "def"
	}
	if len(parents) > 0 {
		head = strings.TrimSpace(head) + " : " + strings.Join(recordNames(parents), ", ")
	}
	doc := r.Text("summary")
	if code := cmp.Or(r.Text("expression"), r.Def("predicate").Text("predExpr")); code != "" {
		doc += "\n\n```cpp\n" + strings.TrimSpace(code) + "\n```"
	}
	return xref.Description{Signature: head, Doc: strings.TrimSpace(doc)}
}

func (t *template) signature() string {
	if len(t.parameters) == 0 {
		return ""
	}
	parts := make([]string, len(t.parameters))
	for name, i := range t.index {
		p := t.parameters[i]
		if parts[i] = p.variable.typ.String() + " " + name; p.fallback != nil {
			parts[i] += " = " + source.Brief(p.fallback.String())
		}
	}
	return "<" + strings.Join(parts, ", ") + ">"
}
