package ir

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
)

// An OpState holds the parts of an operation that is yet to be created.
type OpState struct {
	Name       *OpName
	Loc        Location
	Operands   []*Value
	Types      []Type // of the results
	Successors []*Block
	Regions    []*Region // which belong to no op yet

	// The attributes, from three sources of which any may be empty. Those that
	// a registered op defines become its properties, wherever they were given,
	// except that Dictionary cannot set a [Property].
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
	if s.Dictionary == nil {
		return nil
	}
	a := s.Dictionary.Get(name)
	if def := s.Name.def; a != nil && def != nil && def.IsInherent(name) && !def.claims(name) {
		return nil
	}
	return a
}

// AllAttrs returns the attributes from all three sources.
func (s *OpState) AllAttrs() *DictionaryAttr {
	var entries []NamedAttr
	if s.Dictionary != nil {
		entries = append(entries, s.Dictionary.Entries...)
	}
	if properties, ok := s.Properties.(*DictionaryAttr); ok && properties != nil {
		entries = append(entries, properties.Entries...)
	}
	return s.Name.ctx.DictionaryAttr(append(entries, s.Attrs...)...)
}

// AddGroups adds operands group by group, and their segment sizes if the op has them.
func (s *OpState) AddGroups(groups ...[]*Value) {
	sizes := make([]int64, 0, 8)
	for _, values := range groups {
		s.Operands, sizes = append(s.Operands, values...), append(sizes, int64(len(values)))
	}
	if s.Name.Has(AttrSizedOperands) {
		s.Set(OperandSegmentSizes, s.Name.ctx.IntArrayAttr(32, sizes...))
	}
}

// Reset empties s and keeps its memory.
func (s *OpState) Reset() {
	s.Name, s.Loc, s.Properties, s.Dictionary = nil, Location{}, nil, nil
	s.Operands, s.Types, s.Successors, s.Regions, s.Attrs = s.Operands[:0], s.Types[:0], s.Successors[:0], s.Regions[:0], s.Attrs[:0]
}

type arena = friend.Arena[slabs, *slabs]

// slabs are the memory of the ops that a Rewriter makes.
type slabs struct {
	ops      slab.Slab[Operation]
	values   slab.Slab[Value]
	uses     slab.Slab[Use]
	controls slab.Slab[control]
	regions  slab.Slab[*Region]
	edges    slab.Slab[Edge]
}

func (s *slabs) Recycle() {
	s.ops.Recycle()
	s.values.Recycle()
	s.uses.Recycle()
	s.controls.Recycle()
	s.regions.Recycle()
	s.edges.Recycle()
}

func (r *Rewriter) memory() *slabs { return friend.SlabsOf(&r.arena) }

// New returns an op that is in no block. It keeps none of the slices of s.
func (r *Rewriter) New(s *OpState) *Operation {
	memory := r.memory()
	op := memory.ops.New()
	op.name = s.Name
	op.SetLocation(s.Loc)
	op.properties, op.attrs = s.attributes()
	if len(s.Types) > 0 {
		op.results = pack(memory.values.Make(len(s.Types)))
		for i, t := range s.Types {
			v := op.results.at(i)
			v.typ, v.op, v.index = t, op, uint32(i)
		}
	}
	if len(s.Operands) > 0 {
		op.operands = pack(memory.uses.Make(len(s.Operands)))
		for i, v := range s.Operands {
			op.operands.at(i).owner = op
			op.operands.at(i).Set(v)
		}
	}
	if len(s.Regions)+len(s.Successors) > 0 {
		op.control = memory.controls.New()
		op.control.regions, op.control.successors = memory.regions.Make(len(s.Regions)), memory.edges.Make(len(s.Successors))
		for i, region := range s.Regions {
			op.control.regions[i], region.op = region, op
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

// Build makes and inserts an op that has no successors, and no regions but a body
// that it implies. If types is nil and the op can infer its result types, it does.
func (r *Rewriter) Build(name string, loc Location, types []Type, operands []*Value, attrs ...NamedAttr) *Operation {
	s := OpState{Name: r.ctx.OpName(name), Loc: loc, Types: types, Operands: operands, Attrs: attrs}
	if def := s.Name.def; def != nil && (def.Complete != nil || types == nil && def.CanInferTypes()) {
		return r.Create(r.completed(s)) // a copy, so that only these go to the heap
	}
	return r.Create(&s)
}

// completed adds what s implies. If a hook fails, the verifier finds the parts missing.
func (r *Rewriter) completed(s OpState) *OpState {
	if def := s.Name.def; def.Complete != nil {
		s.Attrs = slices.Clip(s.Attrs)
		_ = def.Complete(r, &s)
	} else {
		s.Types, _ = def.InferResultTypes(&s)
	}
	return &s
}
