package format

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An indexList mixes operands and integers, as in [%i, 4, [8], %n : index].
type indexList struct {
	brackets string
	typed    bool // each operand has its type

	static   []int64 // ir.Dynamic in each operand's place
	scalable []int64 // 1 for an entry in brackets of its own
	types    []ir.Type
}

func (l *indexList) parse(p ir.OpParser) (refs []ir.OperandRef) {
	l.static = Delimited(p, l.brackets, func() int64 {
		entry, scalable := int64(ir.Dynamic), int64(0)
		if p.Accept("[") {
			scalable = 1
		}
		if !p.Sees(ir.AnOperand) {
			entry = Integer{Width: 64}.parse(p)
		} else if refs = append(refs, p.Operand()); l.typed {
			p.Expect(":")
			l.types = append(l.types, p.Type())
		}
		if l.scalable = append(l.scalable, scalable); scalable != 0 {
			p.Expect("]")
		}
		return entry
	})
	return refs
}

func (l *indexList) print(p ir.OpPrinter, values []*ir.Value) {
	p.Text(l.brackets[:1])
	for i, entry := range l.static {
		scalable := i < len(l.scalable) && l.scalable[i] != 0
		if i > 0 {
			p.Text(", ")
		}
		if scalable {
			p.Text("[")
		}
		if entry != ir.Dynamic || len(values) == 0 {
			p.Int(entry)
		} else {
			if p.Value(values[0]); l.typed {
				p.Text(" : ")
				p.Type(values[0].Type())
			}
			values = values[1:]
		}
		if scalable {
			p.Text("]")
		}
	}
	p.Text(l.brackets[1:])
}

// IndexList reads a list that mixes operands and integers, such as [%i, 4],
// between the brackets in pair. static has ir.Dynamic in each operand's place.
func IndexList(p ir.OpParser, pair string) (refs []ir.OperandRef, static *ir.DenseArrayAttr) {
	list := indexList{brackets: pair}
	refs = list.parse(p)
	return refs, p.Context().IntArrayAttr(64, list.static...)
}

// PrintIndexList writes what IndexList reads.
func PrintIndexList(p ir.OpPrinter, pair string, values []*ir.Value, static *ir.DenseArrayAttr) {
	list := indexList{brackets: pair, static: static.Int64s()}
	list.print(p, values)
}

// DynamicIndexList implements custom<DynamicIndexList>($values, $static), which
// may go on with $scalable, type($values) or "{}", and the name of a delimiter.
func DynamicIndexList() ir.Directive {
	return ir.Directive{
		Name: "DynamicIndexList",
		Parse: func(p ir.OpParser, args []*ir.Slot) {
			list, flags, types := indexListOf(args)
			args[0].Refs = list.parse(p)
			args[1].Attr = p.Context().IntArrayAttr(64, list.static...)
			if flags != nil {
				flags.Attr = p.Context().IntArrayAttr(1, list.scalable...)
			}
			if types != nil {
				types.Types = list.types
			}
		},
		Print: func(p ir.OpPrinter, op *ir.Operation, args []*ir.Slot) {
			list, flags, _ := indexListOf(args)
			list.static = int64sOf(args[1])
			if flags != nil {
				list.scalable = int64sOf(flags)
			}
			if dynamic := (&ir.Shape{Dims: list.static}).NumDynamic(); len(args[0].Values) > dynamic {
				p.Fail(op.Errorf("has %s for a list with %d dynamic entries", source.Counted(len(args[0].Values), "value"), dynamic))
			}
			list.print(p, args[0].Values)
		},
	}
}

// int64sOf returns the elements of the dense array in a slot, which has none if it is empty.
func int64sOf(slot *ir.Slot) []int64 {
	if array, ok := slot.Attr.(*ir.DenseArrayAttr); ok {
		return array.Int64s()
	}
	return nil
}

// indexListOf returns an empty list of the form that a directive's arguments ask
// for, and the slots of its flags and its types, which may be nil.
func indexListOf(args []*ir.Slot) (list indexList, flags, types *ir.Slot) {
	list.brackets = "[]"
	for _, arg := range args[2:] {
		switch literal, ok := arg.Attr.(*ir.StringAttr); {
		case ok:
			if pair := delimiter(literal.Value); pair != "" {
				list.brackets = pair
			}
		case arg.Variadic:
			list.typed, types = true, arg
		default:
			flags = arg
		}
	}
	return list, flags, types
}

// delimiter returns the brackets that C++ names as AsmParser::Delimiter::Paren, or "".
func delimiter(cxx string) string {
	switch strings.TrimSpace(cxx[strings.LastIndexByte(cxx, ':')+1:]) {
	case "Square":
		return "[]"
	case "Paren":
		return "()"
	case "LessGreater":
		return "<>"
	case "Braces":
		return "{}"
	}
	return ""
}

// IsIndexListLiteral reports whether DynamicIndexList knows what a literal argument means.
func IsIndexListLiteral(cxx string) bool {
	return delimiter(cxx) != "" || slices.Contains([]string{"{}", "nullptr"}, strings.TrimSpace(cxx))
}

// VerifyIndexList checks that a list of op has want entries, and a value for
// each dynamic one. what names an entry, as in "offset".
func VerifyIndexList(op *ir.Operation, what string, want int, values []*ir.Value, static []int64) error {
	if len(static) != want {
		return op.PlainErrorf("expected %d %s values, got %d", want, what, len(static))
	}
	if dynamic := (&ir.Shape{Dims: static}).NumDynamic(); len(values) != dynamic {
		return op.PlainErrorf("expected %d dynamic %s values", dynamic, what)
	}
	return nil
}
