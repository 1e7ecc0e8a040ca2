package instance

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Typing is a sketch with all its types. What is left are some choices.
type Typing struct {
	*Sketch
	// Choices has the number of options for each, of which the first is the plainest.
	Choices []int
	// IsComplete reports whether the options are all that the rule admits at these types.
	IsComplete bool

	types  assignment
	size   int
	isOnly bool // the rule fixes all types
	attrs  map[*slot][]ir.Attribute
	leaves map[*value][]leaf
}

// A leaf is one option for a value that no matched op defines. The zero leaf is an argument.
type leaf struct {
	constant ir.Attribute
	isPoison bool
	sameAs   *value
}

// An Instance is a function that the rule may apply to.
type Instance struct {
	refine.Function
	Roots     []*ir.Operation // at which to try it
	Constants []ir.Attribute  // the numbers that were chosen
	// IsWide reports whether it is only for an index of 64 bits: a constant that
	// was chosen does not fit in 32, or the rule is told that index has 64.
	IsWide bool
}

// newTyping returns nil if a choice has no options.
func (s *Sketch) newTyping(types assignment) *Typing {
	t := &Typing{Sketch: s, types: types, IsComplete: !s.isInspected && !s.isPartial, attrs: map[*slot][]ir.Attribute{}, leaves: map[*value][]leaf{}}
	t.isOnly = len(types) == len(s.complete(assignment{}))
	for _, c := range s.classes {
		if types.of(c) == nil {
			return nil
		} else if c.parent == nil {
			t.size += Size(types[c])
		}
	}
	for _, each := range s.slots {
		options, isAll := t.attributes(each)
		if t.attrs[each], t.IsComplete = options, t.IsComplete && isAll; len(options) == 0 {
			return nil
		}
	}
	for i, v := range s.leaves {
		t.leaves[v] = t.optionsFor(v, s.leaves[:i])
	}
	return t
}

func (t *Typing) optionsFor(v *value, earlier []*value) (options []leaf) {
	if !v.isConstant {
		options = append(options, leaf{})
	}
	if !v.isConstant && !v.isInspected {
		return options
	}
	for _, other := range earlier {
		if t.isInspected && t.types.of(other.class) == t.types.of(v.class) {
			options = append(options, leaf{sameAs: other})
		}
	}
	constants, isAll := t.constants(t.types.of(v.class))
	for _, a := range constants {
		options = append(options, leaf{constant: a})
	}
	t.IsComplete = t.IsComplete && isAll
	return append(options, leaf{isPoison: true})
}

// isValid builds the plainest instance, and so counts the choices.
func (t *Typing) isValid() bool {
	plainest := t.build(func(options int) int {
		t.Choices = append(t.Choices, options)
		return 0
	})
	return verify.Op(plainest.Operation) == nil
}

// Types returns those of the values, the smallest first.
func (t *Typing) Types() (types []ir.Type) {
	for _, o := range t.ops {
		for _, v := range slices.Concat(o.operands, o.results) {
			types = append(types, t.types.of(v.class))
		}
	}
	slices.SortStableFunc(types, func(a, b ir.Type) int { return Size(a) - Size(b) })
	return sample.Distinct(types)
}

// Build returns the instance that takes the given option at each choice, or nil if that is invalid.
func (t *Typing) Build(chosen []int) *Instance {
	made := t.build(func(int) int {
		option := chosen[0]
		chosen = chosen[1:]
		return option
	})
	if verify.Op(made.Operation) != nil {
		return nil
	}
	return made
}

func (t *Typing) build(choose func(options int) int) *Instance {
	pick := func(options int) int {
		if options == 1 {
			return 0
		}
		return choose(options)
	}
	r := ir.NewRewriter(t.context)
	body, made := refine.Begin(r), new(Instance)
	made.IsWide = slices.ContainsFunc(t.measured, func(c *class) bool { return ir.Is[*ir.IndexType](ir.ElementType(t.types.of(c))) })

	attrs := map[*slot]ir.Attribute{}
	for _, s := range t.slots {
		if attrs[s] = t.attrs[s][pick(len(t.attrs[s]))]; s.fixed == nil && (s.def == nil || s.def.Constraint.Enum == nil) {
			made.note(attrs[s])
		}
	}
	values := map[*value]*ir.Value{}
	for _, v := range t.Sketch.leaves {
		switch option, of := t.leaves[v][pick(len(t.leaves[v]))], t.types.of(v.class); {
		case option.constant != nil:
			values[v] = arith.NewConstant(r, ir.Location{}, option.constant)
			made.note(option.constant)
		case option.isPoison:
			values[v] = r.Build(ub.Poison, ir.Location{}, []ir.Type{of}, nil).Result(0)
		case option.sameAs != nil:
			values[v] = values[option.sameAs]
		default:
			values[v] = body.AddArg(of, ir.Location{})
		}
	}

	var returned []*ir.Value
	for _, o := range t.ops {
		state := ir.OpState{Name: o.name}
		operands := slices.Clone(o.operands)
		for _, pair := range o.swaps {
			if i, j := slices.Index(operands, pair[0].find()), slices.Index(operands, pair[1].find()); pick(2) == 1 && i >= 0 && j >= 0 {
				operands[i], operands[j] = operands[j], operands[i]
			}
		}
		for _, v := range operands {
			state.Operands = append(state.Operands, values[v])
		}
		for _, v := range o.results {
			state.Types = append(state.Types, t.types.of(v.class))
		}
		for _, a := range o.attrs {
			state.Set(a.name, attrs[a.slot])
		}
		if o.name.Has(ir.AttrSizedOperands) && state.Attr(ir.OperandSegmentSizes) == nil {
			state.Set(ir.OperandSegmentSizes, t.context.IntArrayAttr(32, slices.Repeat([]int64{1}, len(operands))...))
		}
		created := r.Create(&state)
		if o.isRoot {
			made.Roots = append(made.Roots, created)
		}
		for i, v := range o.results {
			// What the rule may change is seen from outside. A native may ask for other uses.
			values[v] = created.Result(i)
			isSeen := (o.isRoot || o.isReplaced) && !o.isErased
			if t.isInspected && (!isSeen || len(o.results) > 1 || v.isUsed) && pick(2) == 1 {
				isSeen = !isSeen
			}
			if isSeen {
				returned = append(returned, values[v])
			}
		}
	}
	made.Function = refine.End(r, body, returned)
	return made
}

// note records an attribute that was chosen, if it is a number.
func (made *Instance) note(a ir.Attribute) {
	var bits []number.Int
	switch a := a.(type) {
	case *ir.IntegerAttr:
		bits = append(bits, number.Int(a.Value))
	case *ir.DenseAttr:
		bits = append(bits, number.Int(a.Bits(0))) // only splats are large
	case *ir.FloatAttr:
	default:
		return
	}
	made.Constants = append(made.Constants, a)
	if ir.Is[*ir.IndexType](ir.ElementType(ir.TypeOf(a))) && bits[0].SignificantBits() > 32 {
		made.IsWide = true
	}
}
