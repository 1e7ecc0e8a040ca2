package refine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
	"github.com/pdl-opt/pdl-opt/ir"
)

const (
	maxLanes   = 1 << 14
	maxChoices = 6   // bits of a source, each setting of which is written out
	termCost   = 100 // what making a term takes from a budget
)

// A survey is what the ops of a pair need.
type survey struct {
	hasIndex, hasElements bool
	// Every op works on each element apart, so elements at which all constants agree
	// are one problem, whatever the shape. lanes has the first element of each problem.
	lanes []int
}

func (c *Checker) survey(pair Pair) (s survey) {
	var varying []*ir.DenseAttr
	var visit func(Function)
	visit = func(f Function) {
		for _, op := range f.Ops() {
			for _, v := range append(op.Operands(), op.Results()...) {
				s.hasIndex = s.hasIndex || ir.Is[*ir.IndexType](ir.ElementType(v.Type()))
			}
			if dense, ok := constantOf(op).(*ir.DenseAttr); ok && !dense.IsSplat() {
				varying = append(varying, dense)
			} else if !hasOwnMeaning(op) {
				visit(c.lower(op).Function)
			}
		}
	}
	visit(pair.Source)
	visit(pair.Target)

	elements, seen := 1, map[string]bool{}
	for _, dense := range varying {
		elements = max(elements, int(dense.Len()))
	}
	var key []byte
	for i := 0; i < elements && len(s.lanes) <= maxLanes; i++ {
		key = key[:0]
		for _, dense := range varying {
			key = element(dense, i).AppendBytes(key)
		}
		if !seen[string(key)] {
			seen[string(key)], s.lanes = true, append(s.lanes, i)
		}
	}
	s.hasElements = len(varying) > 0
	return s
}

func element(dense *ir.DenseAttr, i int) number.Int {
	if dense.IsSplat() {
		return number.Int(dense.Bits(0))
	}
	return number.Int(dense.Bits(i % int(dense.Len())))
}

// A problem is a pair at one width of index, with variables for its arguments.
type problem struct {
	*Checker
	*term.Builder
	Pair
	survey
	indexWidth int
	budget     *solve.Budget

	arguments [][]interfaces.Scalar // by lane
	inputs    []input
}

// An input is an argument, an element of one, or a choice of the target.
type input struct {
	sort         sample.Sort
	bits, poison *term.Term // poison is nil for a choice
}

func (c *Checker) newProblem(pair Pair, s survey, indexWidth int, budget *solve.Budget) *problem {
	p := &problem{Checker: c, Builder: new(term.Builder), Pair: pair, survey: s, indexWidth: indexWidth, budget: budget}
	p.arguments = make([][]interfaces.Scalar, len(s.lanes))
	for _, arg := range pair.Source.Body().Args() {
		var in input
		for lane := range s.lanes {
			if lane == 0 || ir.ShapeOf(arg.Type()) != nil {
				in.sort = p.sortOf(arg)
				in.bits, in.poison = p.Var(in.sort.Width), p.Var(1)
				p.inputs = append(p.inputs, in)
			}
			p.arguments[lane] = append(p.arguments[lane], interfaces.Scalar{Bits: in.bits, Poison: in.poison})
		}
	}
	return p
}

func (p *problem) sortOf(v *ir.Value) sample.Sort { return sample.SortOf(v.Type(), p.indexWidth) }

// An execution is one lane of a function.
type execution struct {
	values          map[*ir.Value]interfaces.Scalar
	undefinedAt     map[*ir.Operation]*term.Term
	results         []interfaces.Scalar
	undefined, open *term.Term
}

// A reading is all that an execution depends on, but for its arguments.
type reading struct {
	lane   int
	traps  bool
	choose func(*ir.Operation) *term.Term
}

func (p *problem) execute(f Function, arguments []interfaces.Scalar, r reading) execution {
	e := execution{values: map[*ir.Value]interfaces.Scalar{}, undefinedAt: map[*ir.Operation]*term.Term{}, undefined: p.Bool(false), open: p.Bool(false)}
	for i, arg := range f.Body().Args() {
		e.values[arg] = arguments[i]
	}
	operandsOf := func(op *ir.Operation) (operands []interfaces.Scalar) {
		for i := range op.NumOperands() {
			operands = append(operands, e.values[op.Operand(i)])
		}
		return operands
	}
	for _, op := range f.Ops() {
		step := p.step(op, operandsOf(op), r)
		for i, result := range step.results {
			e.values[op.Result(i)] = result
		}
		e.undefinedAt[op], e.undefined, e.open = step.undefined, p.Or(e.undefined, step.undefined), p.Or(e.open, step.open)
	}
	e.results = operandsOf(f.Body().Last())
	return e
}

// step executes one op.
func (p *problem) step(op *ir.Operation, operands []interfaces.Scalar, r reading) execution {
	never := p.Bool(false)
	if a := constantOf(op); a != nil {
		return execution{results: []interfaces.Scalar{p.constant(a, p.sortOf(op.Result(0)).Width, r.lane)}, undefined: never, open: never}
	}
	choose := r.choose
	meaning, ok := ir.InterfaceOf[interfaces.Meaning](op.Interfaces())
	if !ok {
		r.choose = func(*ir.Operation) *term.Term { return choose(op) }
		return p.execute(p.lower(op).Function, operands, r)
	}
	l := interfaces.Lane{
		Builder: p.Builder, Op: op, Operands: operands, IndexWidth: p.indexWidth, Traps: r.traps,
		Choose: func() *term.Term { return choose(op) }, Undefined: never, Open: never,
	}
	results := meaning.Of(&l)
	return execution{results: results, undefined: l.Undefined, open: l.Open}
}

// constant cuts an index to its width.
func (p *problem) constant(a ir.Attribute, width, lane int) interfaces.Scalar {
	var bits number.Int
	switch a := a.(type) {
	case *ir.IntegerAttr:
		bits = number.Int(a.Value)
	case *ir.FloatAttr:
		bits = number.Float(a.Value).Bits()
	case *ir.DenseAttr:
		bits = element(a, p.lanes[lane])
	default:
		return interfaces.Scalar{Bits: p.Int(width, 0), Poison: p.Bool(true)}
	}
	return interfaces.Scalar{Bits: p.Const(bits.ZExt(width)), Poison: p.Bool(false)}
}

// An encoding has the terms that hold where the target may not stand for the source.
type encoding struct {
	differs *term.Term // from all results that the source is known to allow
	wrong   *term.Term // and it allows no others
	isLoose bool       // even if it never differs, that is no proof
	lanes   []comparison
}

// A comparison is one lane of both functions.
type comparison struct {
	source, target execution // with the source's first choice
	wrong          *term.Term
}

func (p *problem) encode(traps bool) encoding {
	made := p.Len()
	e, defined := encoding{differs: p.Bool(false), wrong: p.Bool(false)}, p.Bool(true)
	for lane, arguments := range p.arguments {
		target := p.execute(p.Target, arguments, reading{lane, traps, func(*ir.Operation) *term.Term {
			p.inputs = append(p.inputs, input{sort: sample.Sort{Width: 1}, bits: p.Var(1)})
			return p.inputs[len(p.inputs)-1].bits
		}})
		e.isLoose = e.isLoose || !target.open.IsFalse()

		// The target must differ from whatever the source chooses.
		var first execution
		differs, open := p.Bool(true), p.Bool(false)
		for setting, choices := 0, 0; setting < 1<<min(choices, maxChoices); setting++ {
			next := 0
			source := p.execute(p.Source, arguments, reading{lane, traps, func(op *ir.Operation) *term.Term {
				// The choice of an inner op may be seen elsewhere, and so not be free.
				e.isLoose = e.isLoose || slices.ContainsFunc(slices.Collect(op.Users()), func(user *ir.Operation) bool { return !user.Has(ir.Terminator) })
				next++
				return p.Bool(setting>>(next-1)&1 != 0)
			}})
			if choices = max(choices, next); setting == 0 {
				first = source
			}
			defined, differs = p.And(defined, p.Not(source.undefined)), p.And(differs, p.violates(source, target))
			open = p.Or(open, source.open, p.Bool(choices > maxChoices))
		}
		e.lanes = append(e.lanes, comparison{first, target, p.And(differs, p.Not(open))})
		e.differs, e.wrong = p.Or(e.differs, differs), p.Or(e.wrong, e.lanes[lane].wrong)
	}
	e.differs, e.wrong = p.And(defined, e.differs), p.And(defined, e.wrong)
	p.budget.Spend(min(termCost*(p.Len()-made), int(*p.budget)))
	return e
}

// violates holds where the target does what a source that is defined does not allow.
func (p *problem) violates(source, target execution) *term.Term {
	violates := target.undefined
	for i := range source.results {
		violates = p.Or(violates, p.violatesAt(source, target, i))
	}
	return violates
}

func (p *problem) violatesAt(source, target execution, result int) *term.Term {
	before, after := source.results[result], target.results[result]
	same := p.Eq(before.Bits, after.Bits)
	if sort := p.sortOf(p.Source.Body().Last().Operand(result)); sort.IsFloat {
		same = p.Floats(sort.Format).Same(before.Bits, after.Bits)
	}
	return p.And(p.Not(before.Poison), p.Or(after.Poison, p.Not(same)))
}
