package format

import (
	"encoding/binary"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// assemble moves what has been read into the op's state, with the types and
// segment sizes that follow from it.
func (f *frame) assemble() {
	s := f.s
	for _, v := range f.regions {
		regions := f.slot(v).Regions
		if s.Regions = append(s.Regions, regions...); v.arity == ir.One && len(regions) == 0 {
			s.Regions = append(s.Regions, new(ir.Region))
		}
	}
	for _, v := range f.successors {
		s.Successors = append(s.Successors, f.slot(v).Successors...)
	}
	for _, v := range f.derived {
		f.deriveTypes(v)
	}
	f.resolveOperands()
	if f.sizeOperands {
		f.setSizes(ir.OperandSegmentSizes, len(f.operands), func(i int) int { return len(f.slot(f.operands[i]).Refs) })
	}
	if f.sizeResults {
		f.setSizes(ir.ResultSegmentSizes, len(f.results), func(i int) int { return len(f.slot(f.results[i]).Types) })
	}

	if !f.infersTypes {
		for _, v := range f.results {
			s.Types = append(s.Types, f.slot(v).Types...)
		}
		return
	}
	types, err := f.def.InferResultTypes(s)
	if err != nil {
		f.p.Failf(s.Loc, "%s", source.Diagnostics(err)[0].Message)
	}
	s.Types = append(s.Types, types...)
}

// deriveTypes gives v the types that the format does not spell.
func (f *frame) deriveTypes(v *variable) {
	slot, rule := f.slot(v), v.rule
	t := v.group.Type.Exact
	switch {
	case t != nil:
	case v.from.kind == attrVariable:
		if t = ir.TypeOf(f.s.Attr(v.from.name)); t == nil && (v.arity == ir.One || len(slot.Refs) > 0) {
			f.p.Failf(f.s.Loc, "invalid kind of attribute specified")
		}
	case v.from.arity == ir.Variadic && v.arity == ir.Variadic && rule == nil:
		slot.Types = append(slot.Types, f.slot(v.from).Types...)
		return
	case len(f.slot(v.from).Types) > 0:
		t = f.slot(v.from).Types[0]
		if constraint := &v.from.group.Type; rule != nil && constraint.Allows != nil && !constraint.Allows(t) {
			f.p.Failf(f.s.Loc, "'%s' must be %s, but got '%s'", v.from.name, constraint.Summary, t)
		}
	}
	if t != nil && rule != nil {
		if rule.DeriveAll != nil {
			slot.Types = append(slot.Types, rule.DeriveAll(t)...)
			return
		}
		if t = rule.Derive(t); t == nil {
			f.p.Failf(f.s.Loc, "failed to verify that %s", rule.Summary)
		}
	}
	count := 1
	if v.kind == operandVariable && v.bound {
		count = len(slot.Refs)
	}
	for i := 0; i < count && t != nil; i++ {
		slot.Types = append(slot.Types, t)
	}
}

func (f *frame) resolveOperands() {
	together := len(f.operands) == 1 && f.operands[0].index == all
	if f.allTypes == nil && !together {
		for _, v := range f.operands {
			slot := f.slot(v)
			f.resolve(slot.at, slot.Refs, slot.Types)
		}
	} else {
		f.resolveTogether()
	}
	for _, v := range f.operands {
		if v.nested() {
			sizes := f.slot(v).Sizes
			f.setSizes(v.group.Segments, len(sizes), func(i int) int { return sizes[i] })
		}
	}
}

// resolveTogether is for a format that lists all operands, or all their types, as one.
func (f *frame) resolveTogether() {
	refs, at := []ir.OperandRef(nil), f.s.Loc
	if len(f.operands) == 1 {
		slot := f.slot(f.operands[0])
		if refs = slot.Refs; f.operands[0].index == all {
			at = slot.at
		}
	} else {
		for _, v := range f.operands {
			refs = append(refs, f.slot(v).Refs...)
		}
	}
	if f.allTypes != nil {
		f.resolve(at, refs, f.slot(f.allTypes).Types)
		return
	}
	var types []ir.Type
	for _, v := range f.variables[:len(f.def.Operands)] {
		types = append(types, f.slot(v).Types...)
	}
	if len(f.def.Operands) == 1 && len(types) == 1 && slices.Contains(f.derived, f.variables[0]) {
		types = slices.Repeat(types, len(refs))
	}
	f.resolve(at, refs, types)
}

func (f *frame) resolve(at ir.Location, refs []ir.OperandRef, types []ir.Type) {
	f.s.Operands = appendResolved(f.s.Operands, f.p, at, refs, types)
}

// setSizes sets an attribute to an array of count sizes.
func (f *frame) setSizes(name string, count int, size func(int) int) {
	f.bytes = f.bytes[:0]
	for i := range count {
		f.bytes = binary.LittleEndian.AppendUint32(f.bytes, uint32(size(i)))
	}
	sizes := f.sizes[string(f.bytes)]
	if sizes == nil {
		c := f.p.Context()
		sizes = c.DenseArrayAttr(c.IntType(32), string(f.bytes))
		if f.sizes == nil {
			f.sizes = map[string]*ir.DenseArrayAttr{}
		}
		f.sizes[sizes.Data] = sizes
	}
	f.s.Set(name, sizes)
}
