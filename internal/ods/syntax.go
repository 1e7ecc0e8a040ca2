package ods

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

var directivePattern = lazyRegexp(`custom\s*<\s*(\w+)\s*>\s*(?:\(([^)]*))?`)

// syntax gives the op its assembly format, or says why it cannot have it.
func (b *opBuilder) syntax() {
	def := b.def
	if b.op.Record.Bool("hasCustomAssemblyFormat") {
		def.MissingSyntax = "its syntax is written in C++"
	}
	if def.Format = b.op.Record.Text("assemblyFormat"); def.Format == "" {
		return
	}
	if def.MissingSyntax = b.obstacle(); def.MissingSyntax != "" {
		def.Format, def.Directives = "", nil
	}
}

// obstacle finds the op's directives, and returns what keeps its format from working, if anything.
func (b *opBuilder) obstacle() string {
	def := b.def
	for _, match := range directivePattern().FindAllStringSubmatch(def.Format, -1) {
		name := match[1]
		directive, ok := b.env.Directive(name)
		if !ok {
			directive, ok = b.stockDirective(name, strings.Split(match[2], ","))
		}
		if !ok {
			return fmt.Sprintf("custom<%[1]s> is written in C++; define parse%[1]s and print%[1]s with --natives", name)
		}
		def.Directives = append(def.Directives, directive)
	}
	for _, name := range b.complex {
		if regexp.MustCompile(`\$` + regexp.QuoteMeta(name) + `\b`).MatchString(def.Format) {
			return fmt.Sprintf("the syntax of its property '%s' is written in C++", name)
		}
	}
	err := format.Check(def)
	switch {
	case err == nil:
		return ""
	case !strings.Contains(err.Error(), "is not buildable"):
	case b.op.Implements("InferTypeOpInterface"):
		return fmt.Sprintf("its result types are inferred in C++; define %s with --natives", b.op.Inference().Function)
	case b.underived != nil:
		return fmt.Sprintf("one of its types is derived in C++: %v", b.underived)
	}
	b.gap("has a format that cannot be used: %v", errors.Unwrap(err))
	return err.Error()
}

// stockDirective returns one of MLIR's own directives, if it takes these arguments.
func (b *opBuilder) stockDirective(name string, args []string) (ir.Directive, bool) {
	isSizes := func(i int) bool {
		attr := b.def.Attr(strings.Trim(args[i], "$ \t\n"))
		return attr != nil && !attr.Optional && attr.Constraint.Style == ir.DenseArrayStyle && ir.IsSignless(attr.Constraint.Type, 64)
	}
	switch name {
	case "DynamicIndexList":
		plain := len(args) >= 2 && isSizes(1) && !strings.Contains(strings.Join(args[2:], ""), "$")
		return format.DynamicIndexList(), plain
	case "DimensionList":
		return dimensionList(), len(args) == 1 && isSizes(0)
	}
	return ir.Directive{}, false
}

// dimensionList implements custom<DimensionList>($sizes): 4x?x8, or [] for none.
func dimensionList() ir.Directive {
	return ir.Directive{
		Name: "DimensionList",
		Parse: func(p ir.OpParser, args []*ir.Slot) {
			var sizes []int64
			if p.Accept("[") {
				p.Expect("]")
			} else {
				sizes = p.Dims(false)
			}
			args[0].Attr = p.Context().IntArrayAttr(64, sizes...)
		},
		Print: func(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
			sizes := args[0].Attr.(*ir.DenseArrayAttr).Int64s()
			if len(sizes) == 0 {
				p.Text("[]")
			}
			for i, size := range sizes {
				if i > 0 {
					p.Text("x")
				}
				p.Size(size)
			}
		},
	}
}
