package refine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/internal/report"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Counterexample is an input at which a target may not stand for its source.
type Counterexample struct {
	Fault                  string // "-1 becomes 1"
	Inputs, Source, Target []Step
	// Function is the source. In Concrete, constants take the place of those arguments that they can.
	Function, Concrete Function
}

// A Step is an argument or an op, as it is printed, and what it comes to.
type Step struct {
	Text  string
	Value string // or several, with commas; "" if it has none or is not reached
}

// String lists the inputs and each value of both functions, a line for each.
func (c *Counterexample) String() string {
	width := 0
	for _, step := range slices.Concat(c.Inputs, c.Source, c.Target) {
		width = max(width, min(len(step.Text), 80))
	}
	var text strings.Builder
	for i, steps := range [...][]Step{c.Inputs, c.Source, c.Target} {
		if len(steps) > 0 {
			fmt.Fprintf(&text, "  %s:\n", [...]string{"inputs", "source", "target"}[i])
		}
		for _, step := range steps {
			if step.Value == "" {
				fmt.Fprintf(&text, "    %s\n", step.Text)
			} else {
				fmt.Fprintf(&text, "    %-*s  // %s\n", width, step.Text, step.Value)
			}
		}
	}
	return text.String()
}

// Errorf returns an error that has the counterexample as its note.
func (c *Counterexample) Errorf(at ir.Position, format string, args ...any) *ir.Diagnostic {
	d := source.Errorf(at, format, args...).Notef(ir.Position{}, "the counterexample is\n%s", strings.TrimRight(c.String(), "\n"))
	d.Code = report.Refuted
	return d
}

// refute shrinks a model of goal, and shows the first lane of e that is wrong then.
func (p *problem) refute(e encoding, goal *term.Term, model term.Model) Result {
	s := p.newSearch(goal)
	s.load(model)
	s.shrink()
	shown := witness{p, s.model()}
	lane := slices.IndexFunc(e.lanes, func(l comparison) bool { return shown.holds(l.wrong) })
	source, target := e.lanes[lane].source, e.lanes[lane].target

	c := &Counterexample{Fault: shown.fault(source, target), Function: p.Source, Concrete: shown.concrete(source)}
	if p.hasElements {
		c.Fault += fmt.Sprint(" in element ", p.lanes[lane])
	}
	if p.hasIndex {
		c.Fault += fmt.Sprintf(" where index has %d bits", p.indexWidth)
	}
	for i, arg := range p.Source.Body().Args() {
		c.Inputs = append(c.Inputs, Step{Text: fmt.Sprintf("%%arg%d: %s", i, arg.Type()), Value: shown.spell(source, arg)})
	}
	c.Source, c.Target = shown.steps(p.Source, source), shown.steps(p.Target, target)
	return Result{Outcome: Refuted, Counterexample: c}
}

// A witness tells what terms come to in a model.
type witness struct {
	*problem
	model term.Model
}

func (w witness) holds(t *term.Term) bool { return !w.model.Eval(t).IsZero() }

func (w witness) spell(e execution, v *ir.Value) string {
	if w.holds(e.values[v].Poison) {
		return "poison"
	}
	return w.sortOf(v).Spell(w.model.Eval(e.values[v].Bits))
}

func (w witness) concrete(e execution) Function {
	c := w.Source.Context()
	r, copies := ir.NewRewriter(c), new(ir.Mapping)
	body := Begin(r)
	for _, arg := range w.Source.Body().Args() {
		t, sort, bits := arg.Type(), w.sortOf(arg), w.model.Eval(e.values[arg].Bits)
		constant := elementwise.Fill(c, t, bits.SExt(sample.SortOf(t, ir.IndexWidth).Width))
		if sort.IsFloat {
			constant = elementwise.Fill(c, t, number.FloatFromBits(sort.Format, bits))
		}
		var made *ir.Operation
		switch {
		case ir.ShapeOf(t) != nil && len(w.lanes) > 1: // the other lanes matter too
		case w.holds(e.values[arg].Poison):
			made = r.Build(ub.Poison, ir.Location{}, []ir.Type{t}, nil)
		case constant != nil:
			made = arith.Materialize(r, constant, t, ir.Location{})
		}
		if made != nil {
			copies.Set(arg, made.Result(0))
		} else {
			copies.Set(arg, body.AddArg(t, ir.Location{}))
		}
	}
	for _, op := range w.Source.Ops() {
		r.Clone(op, copies)
	}
	results := w.Source.Body().Last().Operands()
	for i, v := range results {
		results[i] = copies.Get(v)
	}
	f := End(r, body, results)
	f.SetAttr(ir.SymbolName, c.StringAttr("at_the_input"))
	return f
}

func (w witness) fault(source, target execution) string {
	for i := 0; i < len(source.results) && !w.holds(target.undefined); i++ {
		if w.holds(w.violatesAt(source, target, i)) {
			return w.spell(source, w.Source.Body().Last().Operand(i)) + " becomes " + w.spell(target, w.Target.Body().Last().Operand(i))
		}
	}
	return "it adds undefined behaviour"
}

func (w witness) steps(f Function, e execution) (steps []Step) {
	elideAbove := int64(16)
	lines := strings.Split(string(printer.New(printer.Options{LocalScope: true, ElideAbove: &elideAbove}).Append(nil, f.Operation)), "\n")
	isReached := true
	for op := range f.Body().Ops() {
		step, values := Step{Text: strings.TrimSpace(lines[1+len(steps)])}, op.Results()
		if op == f.Body().Last() {
			values = op.Operands()
		} else if isReached && w.holds(e.undefinedAt[op]) {
			isReached, step.Value = false, "undefined behaviour"
		}
		if isReached {
			var spelled []string
			for _, v := range values {
				spelled = append(spelled, w.spell(e, v))
			}
			step.Value = strings.Join(spelled, ", ")
		}
		steps = append(steps, step)
	}
	return steps
}
