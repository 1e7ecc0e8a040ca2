package ods

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// writeOps writes a record of the given class for each op of a built-in dialect.
// It has what patterns read of an op; verifying stays with the definition.
func writeOps(w *strings.Builder, d *ir.Dialect, class string) {
	for _, def := range d.Ops {
		if def.Record == "" {
			continue
		}
		fmt.Fprintf(w, "def %s : %s<%q, [%s]> {\n", def.Record, class, strings.TrimPrefix(def.Name, d.Name+"."), strings.Join(traitsOf(def), ", "))
		writeDag(w, "arguments", "ins", constraint.ArgumentNames(def), func(name string) string {
			if attr := def.Attr(name); attr != nil {
				return attrText(attr) + ":$" + name
			}
			return groupText(def.Operands[slices.IndexFunc(def.Operands, func(g ir.Group) bool { return g.Name == name })])
		})
		writeDag(w, "results", "outs", def.Results, groupText)
		writeDag(w, "regions", "region", def.Regions, func(r ir.RegionDef) string { return partText("Region", r.Name, r.Variadic) })
		writeDag(w, "successors", "successor", def.Successors, func(s ir.SuccessorDef) string { return partText("Successor", s.Name, s.Variadic) })
		w.WriteString("}\n")
	}
}

func writeDag[T any](w *strings.Builder, field, operator string, items []T, text func(T) string) {
	if len(items) == 0 {
		return
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	fmt.Fprintf(w, "  let %s = (%s %s);\n", field, operator, strings.Join(texts, ", "))
}

func bound(text, name string) string {
	if name == "" {
		return text
	}
	return text + ":$" + name
}

func partText(kind, name string, variadic bool) string {
	if variadic {
		return bound("Variadic"+kind+"<Any"+kind+">", name)
	}
	return bound("Any"+kind, name)
}

func groupText(g ir.Group) string {
	text := cmp.Or(g.Type.Record, fmt.Sprintf("TypeAlias<AnyType, %q>", strings.TrimPrefix(g.Type.Summary, "variadic of ")))
	switch {
	case g.Segments != "":
		text = fmt.Sprintf("VariadicOfVariadic<%s, %q>", text, g.Segments)
	case g.Arity == ir.Variadic:
		text = "Variadic<" + text + ">"
	case g.Arity == ir.Optional:
		text = "Optional<" + text + ">"
	}
	return bound(text, g.Name)
}

func attrText(a *ir.AttrDef) string {
	text := cmp.Or(a.Constraint.Record, "AnyAttr")
	switch {
	case a.Property != nil: // its record has the default
	case a.Default != nil && a.Optional:
		return fmt.Sprintf("DefaultValuedOptionalAttr<%s, %s>", text, defaultText(a))
	case a.Default != nil:
		return fmt.Sprintf("DefaultValuedAttr<%s, %s>", text, defaultText(a))
	case a.Optional && a.Constraint.Style != ir.UnitStyle:
		return "OptionalAttr<" + text + ">"
	}
	return text
}

// defaultText returns TableGen for the C++ from which the const builder makes the default.
func defaultText(a *ir.AttrDef) string {
	value, isInteger := ir.EnumValue(a.Default)
	switch enum := a.Constraint.Enum; {
	case enum != nil:
		i := slices.IndexFunc(enum.Cases, func(c ir.EnumCase) bool { return c.Value == value })
		return fmt.Sprintf("%s.returnType # %q", a.Constraint.Record, "::"+enum.Cases[i].Symbol)
	case isInteger:
		literal, _, _ := strings.Cut(a.Default.String(), " ")
		return strconv.Quote(literal)
	}
	if dense, ok := a.Default.(*ir.DenseAttr); ok {
		elems := make([]string, ir.ShapeOf(dense.Type).NumElements())
		width, _ := ir.BitWidth(ir.ElementType(dense.Type))
		for i := range elems {
			elems[i] = fmt.Sprintf("int%d_t(%s)", width, dense.Bits(i))
		}
		return `"{` + strings.Join(elems, ", ") + `}"`
	}
	return `"{}"`
}

func traitsOf(def *ir.OpDef) (traits []string) {
	for _, known := range interfaces.KnownTraits() {
		if def.Traits&known.Bit != 0 {
			traits = append(traits, cmp.Or(known.Record, known.Class))
		}
	}
	if def.Traits&ir.NoMemoryEffect != 0 {
		traits = append(traits, "NoMemoryEffect")
	}
	for _, i := range def.Interfaces {
		if _, isOurs := i.(interfaces.Meaning); !isOurs { // no record stands for it
			traits = append(traits, shortName(i.Class()))
		}
	}
	// Only a rule of equal types can be put into words; for the others, the definition infers.
	infers := def.InferTypes != nil
	for _, rule := range def.Rules {
		if rule.Same != nil {
			traits = append(traits, `AllTypesMatch<["`+strings.Join(rule.Same, `", "`)+`"]>`)
		}
		infers = infers || rule.Derive != nil && def.CanInferTypes()
	}
	if infers {
		traits = append(traits, "InferTypeOpInterface")
	}
	return traits
}
