package validate_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/prove"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/internal/prove/validate"
	"github.com/pdl-opt/pdl-opt/ir"
)

var (
	programs = flag.Int("programs", 4000, "how many random programs to canonicalize")
	seed     = flag.Uint64("seed", 1, "of those programs")
)

// families are ops that patterns look for together. A program draws from one, or from all ops.
var families = [][]string{
	{"arith.addi", "arith.subi"}, {"arith.addi", "arith.muli"}, {"arith.muli", "arith.divsi", "arith.divui"},
	{"arith.extui", "arith.extsi", "arith.trunci"}, {"arith.trunci", "arith.shrsi"},
	{"arith.extui", "arith.andi", "arith.ori", "arith.xori", "arith.cmpi"}, {"arith.extsi", "arith.andi", "arith.ori", "arith.xori", "arith.cmpi"},
	{"arith.select", "arith.xori", "arith.cmpi"}, {"arith.select"}, {"arith.addui_extended", "arith.mulsi_extended", "arith.mului_extended"},
	{"arith.index_cast", "arith.extsi"}, {"arith.index_castui", "arith.extui"},
	{"arith.negf", "arith.mulf", "arith.divf"}, {"arith.extf", "arith.truncf"}, {"arith.bitcast"},
	{"arith.sitofp", "arith.uitofp", "arith.truncf", "arith.cmpf"},
	{"index.cmp", "index.sub"}, {"index.cmp", "index.maxs", "index.mins", "index.maxu", "index.minu"},
}

// A generator makes small functions of the ops that have a meaning.
type generator struct {
	*rand.Rand
	*ir.Rewriter
	defs []*ir.OpDef

	types  []ir.Type // of the function being made
	body   *ir.Block
	values []*ir.Value
	twins  []*ir.Value // for the next op of two operands
}

func pick[T any](g *generator, list []T) T { return list[g.IntN(len(list))] }

func (g *generator) function() refine.Function {
	c := g.Context()
	g.Rewriter = ir.NewRewriter(c)
	g.types = []ir.Type{c.I1(), c.IndexType()}
	for range 3 {
		g.types = append(g.types, c.IntType(pick(g, []int{2, 3, 4, 4, 5, 6, 6, 8, 8, 16, 32, 64})))
		format := number.Format(g.IntN(int(number.NumFormats)))
		g.types = append(g.types, c.FloatType(pick(g, []number.Format{format, format, number.F8E5M2, number.F16})))
	}
	if g.IntN(6) == 0 {
		for i, t := range g.types {
			g.types[i] = c.VectorType([]int64{2}, t, nil)
		}
		g.types = append(g.types, c.I1())
	}
	defs := []*ir.OpDef{pick(g, g.defs), pick(g, g.defs)}[:1+g.IntN(2)]
	if g.IntN(3) > 0 {
		defs = nil
		for _, name := range pick(g, families) {
			defs = append(defs, c.OpName(name).Def())
		}
	}
	g.body, g.values, g.twins = refine.Begin(g.Rewriter), nil, nil
	for range 30 {
		if g.op(pick(g, defs)); len(g.values) > 7 {
			break
		}
	}
	unused := slices.DeleteFunc(g.values, func(v *ir.Value) bool { return v.HasUses() || v.Index() == 1 && g.IntN(2) == 0 })
	return refine.End(g.Rewriter, g.body, unused)
}

// op adds one, unless what it draws is invalid.
func (g *generator) op(def *ir.OpDef) {
	c, state := g.Context(), ir.OpState{Name: g.Context().OpName(def.Name)}
	typeFor := func(group ir.Group) ir.Type {
		types := slices.DeleteFunc(slices.Clone(g.types), func(t ir.Type) bool { return group.Type.Allows != nil && !group.Type.Allows(t) })
		if len(state.Operands) > 0 && def.Traits&ir.CastLike == 0 && group.Name != "true_value" {
			return state.Operands[len(state.Operands)-1].Type()
		}
		for _, v := range slices.Backward(g.values) {
			if len(state.Operands) == 0 && slices.Contains(types, v.Type()) && g.IntN(3) > 0 || group.Name == "true_value" && g.IntN(2) == 0 {
				return v.Type()
			}
		}
		if len(types) == 0 {
			return c.IndexType()
		}
		return pick(g, types)
	}
	for _, group := range def.Operands {
		state.Operands = append(state.Operands, g.operand(typeFor(group)))
	}
	if len(state.Operands) == 2 && g.twins != nil {
		state.Operands, g.twins = g.twins, nil
	}
	for _, attr := range def.Attrs {
		switch enum := attr.Constraint.Enum; {
		case attr.Optional && g.IntN(2) == 0, attr.Default != nil && g.IntN(3) == 0:
		case enum == nil:
			state.Set(attr.Name, c.UnitAttr())
		case attr.Constraint.Def == nil:
			state.Set(attr.Name, c.IntAttr(attr.Constraint.Type, int64(pick(g, enum.Cases).Value)))
		case enum.Separator == "":
			state.Set(attr.Name, c.EnumAttr(attr.Constraint.Def, pick(g, enum.Cases).Value))
		default:
			first, second := pick(g, enum.Cases), pick(g, enum.Cases)
			state.Set(attr.Name, c.EnumAttr(attr.Constraint.Def, first.Value|second.Value))
		}
	}
	if def.CanInferTypes() {
		state.Types, _ = def.InferResultTypes(&state)
	} else if t := typeFor(def.Results[0]); len(def.Results) == 2 {
		state.Types = []ir.Type{t, c.WithElement(t, c.I1())}
	} else {
		state.Types = []ir.Type{t}
	}
	op := g.Create(&state)
	if !verify.IsSound(op) {
		g.Erase(op)
		return
	}
	if g.values = append(g.values, op.Results()...); op.NumOperands() == 1 && g.IntN(2) == 0 { // as in ext(x) & ext(y)
		state.Operands[0] = g.body.AddArg(state.Operands[0].Type(), ir.Location{})
		g.twins = []*ir.Value{op.Result(0), g.Create(&state).Result(0)}
		g.values = append(g.values, g.twins[1])
	}
}

func (g *generator) operand(t ir.Type) *ir.Value {
	kind := g.IntN(20)
	for _, v := range slices.Backward(slices.Concat(g.body.Args(), g.values)) {
		if kind < 11 && v.Type() == t && g.IntN(2) == 0 {
			return v
		}
	}
	if kind == 19 && g.IntN(2) == 0 {
		return g.Build(ub.Poison, ir.Location{}, []ir.Type{t}, nil).Result(0)
	} else if kind < 12 {
		return g.body.AddArg(t, ir.Location{})
	}
	sort := sample.SortOf(t, ir.IndexWidth)
	draw := func() []byte {
		edges := sort.Edges()
		n := pick(g, []number.Int{pick(g, edges[:min(3, len(edges))]), pick(g, edges), sort.Random(g.Rand)})
		if g.IntN(4) == 0 { // as in trunci(x >> n)
			n = number.NewInt(sort.Width, int64(sort.Width-sample.SortOf(pick(g, g.types), ir.IndexWidth).Width))
		} else if ir.Is[*ir.IndexType](ir.ElementType(t)) && g.IntN(4) == 0 {
			n = pick(g, sample.Sort{Width: 32}.Edges()).SExt(ir.IndexWidth)
		}
		return n.ZExt(sort.Width).AppendBytes(nil)
	}
	c, data := g.Context(), draw()
	if ir.ShapeOf(t) == nil {
		return arith.NewConstant(g.Rewriter, ir.Location{}, c.Element(c.DenseAttr(c.VectorType([]int64{1}, t, nil), string(data)), 0))
	} else if g.IntN(3) == 0 {
		data = append(data, draw()...)
	}
	return arith.NewConstant(g.Rewriter, ir.Location{}, c.DenseAttr(t, string(data)))
}

// hits notes the patterns that applied, and the ops that folded.
type hits map[string]bool

func (h hits) Observe(e driver.Event) {
	switch e.Kind {
	case driver.Applied:
		h[e.Pattern.Name] = true
	case driver.Folded:
		h[e.Op.Name().String()] = true
	}
}

func TestOurFoldsAndPatternsAreRight(t *testing.T) {
	c := dialects.NewContext()
	g := &generator{Rand: rand.New(rand.NewPCG(*seed, 0)), Rewriter: ir.NewRewriter(c)}
	var wanted []string
	for _, name := range []string{"arith", "index", "math"} {
		for _, def := range c.Dialect(name).Ops {
			if _, ok := ir.InterfaceOf[interfaces.Meaning](def.Interfaces); !ok {
				continue
			}
			if g.defs = append(g.defs, def); def.Fold != nil || def.FoldAll != nil {
				wanted = append(wanted, def.Name)
			}
			if def.Canonicalize != nil {
				for _, p := range def.Canonicalize() {
					wanted = append(wanted, p.Name)
				}
			}
		}
	}

	session, seen, failed := validate.NewSession(t.Context(), prove.Options{}), hits{}, map[string]bool{}
	patterns := driver.NewPatterns(driver.Sources{Canonical: true})
	for i := range *programs {
		config := driver.DefaultConfig()
		config.TopDown, config.Observers = i%2 == 0, []driver.Observer{seen, session.Watch(patterns)}
		f := g.function()
		text := printer.New(printer.Options{}).Append(nil, f.Operation)
		_, err := driver.New(c, patterns, config).Apply(t.Context(), f.Operation)
		if err == nil {
			err = verify.Op(f.Operation)
		}
		if err != nil {
			d := source.Diagnostics(err)[0]
			if culprit, _, _ := strings.Cut(d.Message, ":"); !failed[culprit] {
				failed[culprit] = true
				t.Errorf("%s\n%s", d.Render(false), text)
			}
		}
	}
	t.Log(session.Tally())
	if missed := slices.DeleteFunc(wanted, func(name string) bool { return seen[name] }); len(missed) > 0 {
		t.Errorf("no program reached %v", missed)
	}
	if tally := session.Tally(); tally.Proved < 5*tally.Tested {
		t.Errorf("too few are proved: %v", tally)
	}
}
