package verify

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// SignatureAttrs checks the attributes of a function's arguments, or else of its results, of which it has want.
// array may be nil.
func SignatureAttrs(op *ir.Operation, ofArguments bool, array *ir.ArrayAttr, want int) error {
	what := "result"
	if ofArguments {
		what = "argument"
	}
	if array == nil {
		return nil
	}
	if len(array.Elems) != want {
		return op.Errorf("expects %s attribute array to have the same number of elements as the number of function %[1]ss, got %d, but expected %d", what, len(array.Elems), want)
	}
	for i, each := range array.Elems {
		dictionary, ok := each.(*ir.DictionaryAttr)
		if !ok {
			return op.Errorf("expects %s attribute dictionary to be a DictionaryAttr, but got `%s`", what, each)
		}
		for _, a := range dictionary.Entries {
			if !strings.Contains(a.Name, ".") {
				return op.Errorf("%ss may only have dialect attributes", what)
			}
			if err := signatureAttr(op, ofArguments, i, a); err != nil {
				return err
			}
		}
	}
	return nil
}

// EntryBlock checks that the body of a function, if it has one, takes its inputs.
func EntryBlock(op *ir.Operation, inputs []ir.Type) error {
	entry := op.Region(0).Entry()
	if entry == nil {
		return nil
	}
	if len(entry.Args()) != len(inputs) {
		return op.Errorf("entry block must have %d arguments to match function signature", len(inputs))
	}
	for i, arg := range entry.Args() {
		if want := inputs[i]; arg.Type() != want {
			return op.Errorf("type of entry block argument #%d('%s') must match the type of the corresponding argument in function signature('%s')", i, arg.Type(), want)
		}
	}
	return nil
}
