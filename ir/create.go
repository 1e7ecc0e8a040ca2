package ir

// An OpState holds the parts of an operation that is yet to be created.
type OpState struct {
	Name       *OpName
	Loc        Location
	Operands   []*Value
	Types      []Type // of the results
	Successors []*Block
	Regions    []*Region // which belong to no op yet

	// The attributes, from three sources of which any may be empty. Those that
	// a registered op defines become its properties, wherever they were given.
	Properties Attribute
	Dictionary *DictionaryAttr
	Attrs      []NamedAttr
}

// Set adds an attribute, in place of any other of that name. A nil value removes it.
func (s *OpState) Set(name string, value Attribute) {
	s.Attrs = append(s.Attrs, NamedAttr{name, value})
}

// Attr returns the attribute of the given name, or nil.
func (s *OpState) Attr(name string) Attribute {
	for i := len(s.Attrs) - 1; i >= 0; i-- {
		if s.Attrs[i].Name == name {
			return s.Attrs[i].Value
		}
	}
	if properties, ok := s.Properties.(*DictionaryAttr); ok && properties.Get(name) != nil {
		return properties.Get(name)
	}
	if s.Dictionary != nil {
		return s.Dictionary.Get(name)
	}
	return nil
}

// AddGroups adds operands group by group, and their segment sizes if the op has them.
func (s *OpState) AddGroups(groups ...[]*Value) {
	sizes := make([]int64, len(groups))
	for i, values := range groups {
		s.Operands = append(s.Operands, values...)
		sizes[i] = int64(len(values))
	}
	if s.Name.Has(AttrSizedOperands) {
		s.Set(OperandSegmentSizes, s.Name.ctx.IntArrayAttr(32, sizes...))
	}
}

// Reset empties s and keeps its memory.
func (s *OpState) Reset() {
	*s = OpState{Operands: s.Operands[:0], Types: s.Types[:0], Successors: s.Successors[:0], Regions: s.Regions[:0], Attrs: s.Attrs[:0]}
}

// sortAttributes parts the attributes into properties and discardable ones.
func (s *OpState) sortAttributes() (properties Attribute, discardable *DictionaryAttr) {
	c, def := s.Name.ctx, s.Name.def
	if discardable = s.Dictionary; discardable == nil {
		discardable = c.empty
	}
	var scratch [2][8]NamedAttr
	inherent, others := scratch[0][:0], scratch[1][:0]
	if def == nil {
		if len(s.Attrs) > 0 {
			discardable = c.DictionaryAttr(append(append(others, discardable.Entries...), s.Attrs...)...)
		}
		return s.Properties, discardable
	}

	given, ok := s.Properties.(*DictionaryAttr)
	if !ok {
		given = c.empty
	}
	for _, list := range [...][]NamedAttr{discardable.Entries, s.Attrs} {
		for _, a := range list {
			if def.IsInherent(a.Name) {
				inherent = append(inherent, a)
			} else {
				others = append(others, a)
			}
		}
	}
	if len(inherent) > 0 || len(s.Attrs) > 0 {
		discardable = c.DictionaryAttr(others...)
	}
	for _, a := range given.Entries {
		if def.IsInherent(a.Name) && s.Attr(a.Name) == a.Value {
			inherent = append(inherent, a)
		}
	}
	if len(inherent) == 0 {
		return orNil(s.Name.defaults), discardable
	}
	for _, a := range s.Name.defaults.Entries {
		if s.Attr(a.Name) == nil {
			inherent = append(inherent, a)
		}
	}
	return orNil(c.DictionaryAttr(inherent...)), discardable
}

// A slab hands out small slices of a larger array, which takes a third of the
// time of allocating each. Arrays start small, for the sake of small inputs.
type slab[T any] struct {
	free []T
	size int
}

func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.size = min(max(2*s.size, 8), 512)
		if n > s.size/2 {
			return make([]T, n)
		}
		s.free = make([]T, s.size)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// New returns an op that is in no block. It keeps none of the slices of s.
func (r *Rewriter) New(s *OpState) *Operation {
	op := &r.ops.take(1)[0]
	op.name, op.loc = s.Name, s.Loc
	op.properties, op.attrs = s.sortAttributes()
	if len(s.Types) > 0 {
		op.results = r.values.take(len(s.Types))
		for i, t := range s.Types {
			v := &op.results[i]
			v.typ, v.op, v.index = t, op, uint32(i)
		}
	}
	if len(s.Operands) > 0 {
		op.operands = r.uses.take(len(s.Operands))
		for i, v := range s.Operands {
			op.operands[i].owner = op
			op.operands[i].Set(v)
		}
	}
	if len(s.Regions)+len(s.Successors) > 0 {
		op.control = &control{regions: append([]*Region(nil), s.Regions...), successors: make([]Edge, len(s.Successors))}
		for _, region := range s.Regions {
			region.op = op
		}
		for i, b := range s.Successors {
			e := &op.control.successors[i]
			e.owner, e.index = op, i
			e.Set(b)
		}
	}
	return op
}

// Create makes an op and inserts it.
func (r *Rewriter) Create(s *OpState) *Operation { return r.Insert(r.New(s)) }

// Build makes and inserts an op that has no regions or successors. If types is
// nil and the op can infer its result types, it does.
func (r *Rewriter) Build(name string, loc Location, types []Type, operands []*Value, attrs ...NamedAttr) *Operation {
	s := OpState{Name: r.ctx.OpName(name), Loc: loc, Types: types, Operands: operands, Attrs: attrs}
	if def := s.Name.def; types == nil && def != nil && def.CanInferTypes() {
		s.Types, _ = def.InferResultTypes(&s) // on failure, the verifier finds the results missing
	}
	return r.Create(&s)
}
