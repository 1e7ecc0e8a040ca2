package prove

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/prove/instance"
	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/ir"
)

// findings are what a trial has found so far.
type findings struct {
	offered int    // valid instances that were offered to the engine
	hasGaps bool   // the rule admits instances that are not compared
	aside   string // why the first that it matched was not
	doubt   string // why the first that was compared is neither right nor wrong

	proved, sampled int // instances that are right for all inputs, and for those that were tried
	types           []ir.Type
	constants       []ir.Attribute
	indexWidths     []int

	refutation *refine.Counterexample
}

func (f *findings) setAside(why string) { f.hasGaps, f.aside = true, cmp.Or(f.aside, why) }

func (f *findings) record(typing *instance.Typing, made *instance.Instance, indexWidths []int, result refine.Result) {
	switch result.Outcome {
	case refine.Refuted:
		f.refutation, f.types = result.Counterexample, typing.Types()
		return
	case refine.Undecided, refine.Meaningless:
		f.setAside(result.Reason)
		return
	case refine.Proved:
		f.proved++
	default:
		f.sampled, f.doubt = f.sampled+1, cmp.Or(f.doubt, result.Reason)
	}
	f.types, f.constants = append(f.types, typing.Types()...), append(f.constants, made.Constants...)
	if slices.ContainsFunc(typing.Types(), func(t ir.Type) bool { return ir.Is[*ir.IndexType](ir.ElementType(t)) }) {
		f.indexWidths = append(f.indexWidths, indexWidths...)
	}
}

func (f *findings) verdict() Verdict {
	total := f.proved + f.sampled
	switch {
	case f.refutation != nil:
		return Verdict{Kind: Refuted, Detail: f.refutation.Fault + ", " + f.where(), Counterexample: f.refutation}
	case total == 0 && f.aside != "":
		return skipped(f.aside)
	case f.offered == 0:
		return skipped("no valid instance of its match was found")
	case total == 0:
		return skipped("it applied to none of " + source.Counted(f.offered, "instance") + " of its match")
	case !f.hasGaps && f.sampled == 0:
		return Verdict{Kind: Proved, Detail: f.where()}
	}
	detail := f.where() + spellConstants(f.constants) + "; " + source.Counted(total, "instance")
	switch {
	case f.sampled == 0:
		detail += ", for every input"
	case f.proved == 0:
		detail += ", for some inputs"
	default:
		detail += fmt.Sprintf(", %d of them for every input", f.proved)
	}
	if f.doubt != "" {
		detail += "; " + f.doubt
	}
	if f.aside != "" {
		detail += "; in others, " + f.aside
	}
	return Verdict{Kind: Tested, Detail: detail}
}

// where names the types: the scalars, and then the elements of each shape.
func (f *findings) where() string {
	types := sample.Distinct(f.types)
	slices.SortStableFunc(types, func(a, b ir.Type) int { return instance.Size(a) - instance.Size(b) })
	var scalars, shapes, elements []string
	for _, t := range types {
		if element := ir.ElementType(t).String(); ir.ShapeOf(t) == nil {
			scalars = append(scalars, element)
		} else {
			shapes, elements = append(shapes, t.String()), append(elements, element)
		}
	}
	if len(shapes) > 3 {
		for i := range shapes {
			shapes[i] = strings.Replace(shapes[i], elements[i], "T", 1)
		}
		shapes = []string{strings.Join(sample.Distinct(shapes), ", ") + " with T of {" + strings.Join(sample.Distinct(elements), ", ") + "}"}
	}
	text := "at " + strings.Join(append(scalars, shapes...), ", ")
	switch widths := sample.Distinct(f.indexWidths); {
	case f.refutation != nil || len(widths) == 0:
	case len(widths) == 1:
		text += fmt.Sprintf(" (index of %d bits)", widths[0])
	default:
		text += " (index of 32 and 64 bits)"
	}
	return text
}

// spellConstants names the first numbers that were chosen, and counts the rest.
func spellConstants(constants []ir.Attribute) string {
	const mostNamed = 8
	var names []string
	for _, a := range sample.Distinct(constants) {
		var bits []number.Int
		switch a := a.(type) {
		case *ir.IntegerAttr:
			bits = append(bits, number.Int(a.Value))
		case *ir.FloatAttr:
			bits = append(bits, number.Float(a.Value).Bits())
		case *ir.DenseAttr:
			if bits = append(bits, number.Int(a.Bits(0))); !a.IsSplat() {
				bits = append(bits, number.Int(a.Bits(1)))
			}
		}
		sort := sample.SortOf(ir.TypeOf(a), ir.IndexWidth)
		if len(bits) == 1 {
			names = append(names, sort.Spell(bits[0]))
		} else {
			names = append(names, "["+sort.Spell(bits[0])+", "+sort.Spell(bits[1])+"]")
		}
	}
	switch names = sample.Distinct(names); {
	case len(names) == 0:
		return ""
	case len(names) > mostNamed:
		return fmt.Sprintf("; constants %s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return "; constants " + strings.Join(names, ", ")
}
