package instance

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/ir"
)

// maxListedBits is the width up to which every constant, or every set of flags, is an option.
const maxListedBits = 8

// attributes returns the options for a slot, where nil is none. isAll reports whether it admits no others.
func (t *Typing) attributes(s *slot) (options []ir.Attribute, isAll bool) {
	if s.fixed != nil {
		return []ir.Attribute{s.fixed}, true
	}
	c := t.context
	var constraint ir.AttrConstraint
	if s.def != nil {
		constraint = s.def.Constraint
	}
	switch {
	case constraint.Enum != nil:
		values, all := enumValues(constraint.Enum)
		for _, v := range values {
			if constraint.Def != nil {
				options = append(options, c.EnumAttr(constraint.Def, v))
			} else {
				options = append(options, c.IntAttr(c.IntType(constraint.Enum.Width), int64(v)))
			}
		}
		isAll = all
	case constraint.Style == ir.UnitStyle:
		options, isAll = []ir.Attribute{c.UnitAttr()}, true
	case s.class != nil:
		options, isAll = t.constants(t.types.of(s.class))
	case constraint.Type != nil:
		options, isAll = t.constants(constraint.Type)
	default:
		for _, of := range [...]ir.Type{c.IntType(64), c.IntType(32), c.I1(), c.FloatType(number.F32), c.FloatType(number.F64)} {
			more, _ := t.constants(of)
			options = append(options, more...)
		}
	}
	if s.def != nil && s.def.Default != nil {
		options = sample.Distinct(slices.Insert(options, 0, s.def.Default))
	}
	options = slices.DeleteFunc(options, func(a ir.Attribute) bool { return constraint.Allows != nil && !constraint.Allows(a) })
	if s.mayBeAbsent {
		options = slices.Insert(options, 0, nil)
	}
	return options, isAll
}

// enumValues returns the cases of an enum, and if those are flags, their sets, the smallest first.
func enumValues(e *ir.Enum) (values []uint64, isAll bool) {
	var all uint64
	for _, c := range e.Cases {
		values, all = append(values, c.Value), all|c.Value
	}
	if e.Separator == "" || bits.OnesCount64(all) > maxListedBits {
		return values, e.Separator == ""
	}
	var sets []uint64
	for set := all; set != 0; set = (set - 1) & all {
		sets = append(sets, set)
	}
	slices.SortStableFunc(sets, func(a, b uint64) int { return bits.OnesCount64(a) - bits.OnesCount64(b) })
	return sample.Distinct(slices.Concat([]uint64{0}, values, sets)), true
}

// constants returns those to try of a type, and whether they are all.
func (t *Typing) constants(of ir.Type) (options []ir.Attribute, isAll bool) {
	c, shape, element := t.context, ir.ShapeOf(of), ir.ElementType(of)
	if width, ok := ir.BitWidth(element); !ok || width == 0 || shape != nil && (!shape.IsStatic() || ir.Is[*ir.MemRefType](of)) {
		return nil, false
	}
	sort := sample.SortOf(of, ir.IndexWidth)
	numbers := t.numbers(sort, ir.Is[*ir.IndexType](element))
	for _, n := range numbers {
		if sort.IsFloat {
			options = append(options, elementwise.Fill(c, of, number.FloatFromBits(sort.Format, n)))
		} else {
			options = append(options, elementwise.Fill(c, of, n))
		}
	}
	if vector, ok := of.(*ir.VectorType); shape != nil && (!ok || vector.Scalable == nil) {
		options = append(options, t.mixtures(of, numbers[:min(len(numbers), 7)])...)
	}
	return options, shape == nil && sort.Width <= maxListedBits
}

// mixtures returns constants of a shaped type whose first element is another number than the rest.
func (t *Typing) mixtures(of ir.Type, numbers []number.Int) (mixed []ir.Attribute) {
	const maxElements = 1024
	count := ir.ShapeOf(of).NumElements()
	for _, first := range numbers {
		for _, rest := range numbers {
			if first != rest && 1 < count && count <= maxElements {
				data := append(first.AppendBytes(nil), slices.Repeat(rest.AppendBytes(nil), int(count-1))...)
				mixed = append(mixed, t.context.DenseAttr(of, string(data)))
			}
		}
	}
	return mixed
}

// numbers returns the edges of a sort, what a native may compare them with, and a few more.
func (t *Typing) numbers(sort sample.Sort, isIndex bool) []number.Int {
	if sort.Width <= maxListedBits && (!sort.IsFloat || t.isOnly) {
		return sort.Values()
	}
	numbers, one := sort.Edges(), number.NewInt(sort.Width, 1)
	if !sort.IsFloat {
		widths := []int{sort.Width}
		for _, each := range t.Types() {
			widths = append(widths, sample.SortOf(each, ir.IndexWidth).Width)
		}
		if isIndex {
			widths = append(widths, 32)
		}
		for _, w := range sample.Distinct(widths) {
			power := one.Shl(uint(w - 1))
			numbers = append(numbers, number.NewInt(sort.Width, int64(w)), number.NewInt(sort.Width, int64(w-1)), number.NewInt(sort.Width, int64(sort.Width-w)),
				power, power.Neg(), power.Sub(one), power.Add(power).Sub(one))
		}
		for _, n := range t.spelledIntegers() {
			n = n.SExt(sort.Width)
			numbers = append(numbers, n, n.Add(one), n.Sub(one))
		}
		for _, n := range [...]int64{5, 7, 8, -3, -4, 16, 255, 256} {
			numbers = append(numbers, number.NewInt(sort.Width, n))
		}
	}
	for _, a := range t.literals {
		if a, ok := a.(*ir.FloatAttr); ok && sort.IsFloat {
			if x, _ := number.Float(a.Value).Convert(sort.Format, number.NearestEven); x.IsRepresentable() {
				numbers = append(numbers, x.Bits())
			}
		}
	}
	rng := rand.New(rand.NewPCG(uint64(sort.Width), 0))
	for range 6 {
		numbers = append(numbers, sort.Random(rng))
	}
	return sample.Distinct(numbers)
}
