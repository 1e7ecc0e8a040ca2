package classes

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/ir"
)

// addAdaptors adds the classes that give an op's accessors to other operands, such as constants.
func (t *Table) addAdaptors(class string, describe func() Op) {
	t.add("", class+"GenericAdaptor", []string{shortName(class) + "Adaptor"}, func(w *writer) { w.adaptors(shortName(class), describe()) })
}

func (w *writer) adaptors(class string, op Op) {
	w.printf("template <class RangeT> class %s : public ::pdl::Adaptor<%s, RangeT> {\npublic:\nusing ::pdl::Adaptor<%[2]s, RangeT>::Adaptor;", w.class, class)
	for i, p := range op.operands() {
		switch get := Accessor("get", p.Name); {
		case p.Name == "":
		case p.Segments != "":
			w.printf("auto %s() const { return this->groups_(%d, %s); }", get, i, scan.Quote(p.Segments))
		case p.Arity == ir.Variadic:
			w.printf("RangeT %s() const { return this->getODSOperands(%d); }", get, i)
		default:
			w.printf("auto %s() const { return this->single_(%d); }", get, i)
		}
	}
	for _, p := range op.Arguments {
		if p.Attr != nil {
			effective := fmt.Sprintf("this->attr_(%s)", scan.Quote(p.Name))
			w.attrGetters(p.Name, *p.Attr, effective, effective) // unlike the op, it gives a default as an attribute too
		}
	}
	for i, r := range op.Regions {
		if get := Accessor("get", r.Name); r.Name != "" && r.Variadic {
			w.printf("::mlir::RegionRange %s() const { return this->getRegions().drop_front(%d); }", get, i)
		} else if r.Name != "" {
			w.printf("::mlir::Region &%s() const { return *this->getRegions()[%d]; }", get, i)
		}
	}
	w.printf("};\nusing %sAdaptor = %s<::mlir::ValueRange>;", class, w.class)
}

func (op Op) operands() []Part {
	return slices.DeleteFunc(slices.Clone(op.Arguments), func(p Part) bool { return p.Attr != nil })
}

// adaptorNames writes what the class of an op calls its adaptors.
func (w *writer) adaptorNames() {
	w.printf("using Adaptor = %sAdaptor;\ntemplate <class RangeT> using GenericAdaptor = %[1]sGenericAdaptor<RangeT>;", w.class)
	w.printf("using FoldAdaptor = GenericAdaptor<::llvm::ArrayRef<::mlir::Attribute>>;")
}

// properties writes a view of an op's inherent attributes. To assign to a member is to set that attribute.
func (w *writer) properties(op Op) {
	w.printf("struct Properties : ::pdl::Properties {\nusing ::pdl::Properties::Properties;")
	for _, p := range op.Arguments {
		if p.Attr != nil {
			w.printf("::pdl::Property<%s> %s{*this, %s};", w.storage(*p.Attr), p.Name, scan.Quote(p.Name))
			w.printf("%s %s() const { return %s; }", w.storage(*p.Attr), Accessor("get", p.Name), p.Name)
			w.printf("void %s(%s odsValue) { %s = odsValue; }", Accessor("set", p.Name), w.storage(*p.Attr), p.Name)
		}
	}
	w.printf("};")
}
