package format

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// SetProperties gives a registered op the properties that its text has between
// < and >, or says why the op could not store them.
func SetProperties(s *ir.OpState, properties ir.Attribute) error {
	def := s.Name.Def()
	given, ok := properties.(*ir.DictionaryAttr)
	switch {
	case len(def.Attrs) == 0 && def.Traits&(ir.AttrSizedOperands|ir.AttrSizedResults) == 0:
		return errors.New("this operation does not support properties")
	case !ok:
		return errors.New("expected DictionaryAttr to set properties")
	}
	for _, a := range given.Entries {
		var err error
		switch declared := def.Attr(a.Name); {
		case a.Name == ir.OperandSegmentSizes && def.Traits&ir.AttrSizedOperands != 0:
			err = checkSizes(a.Value, len(def.Operands))
		case a.Name == ir.ResultSegmentSizes && def.Traits&ir.AttrSizedResults != 0:
			err = checkSizes(a.Value, len(def.Results))
		case declared == nil:
			err = fmt.Errorf("unknown key '%s', whose value would be lost", a.Name)
		case declared.Property != nil:
			var held ir.Attribute
			if held, err = declared.Property.Convert(a.Value); held != a.Value {
				s.Set(a.Name, held)
			}
		case !canStore(&declared.Constraint, a.Value):
			err = fmt.Errorf("%s: %s", "Invalid attribute `"+a.Name+"` in property conversion", a.Value)
		}
		if err != nil {
			return err
		}
	}
	s.Properties = given
	return nil
}

func checkSizes(a ir.Attribute, groups int) error {
	switch sizes, ok := a.(*ir.DenseArrayAttr); {
	case !ok || !ir.IsSignless(sizes.Elem, 32):
		return errors.New("expected DenseI32ArrayAttr for key `value`")
	case sizes.Len() != groups:
		return fmt.Errorf("size mismatch in attribute conversion: %d vs %d", sizes.Len(), groups)
	}
	return nil
}

// canStore reports whether a has the C++ class of a constraint. An enum or a
// dialect's attribute is a class of its own.
func canStore(c *ir.AttrConstraint, a ir.Attribute) bool {
	if c.Enum != nil || c.Def != nil {
		return c.Allows == nil || c.Allows(a)
	}
	return c.Class == nil || c.Class(a) || ir.Is[*ir.OpaqueAttr](a)
}

// parsePropDict reads the inherent attributes that the format does not spell.
func (f *frame) parsePropDict() {
	properties := f.p.Context().DictionaryAttr()
	if f.p.Accept("<") {
		properties = f.p.Dictionary()
		f.p.Expect(">")
	}
	fail := func(format string, args ...any) {
		f.p.Failf(f.s.Loc, "invalid properties %s for op %s: %s", properties, f.def.Name, fmt.Sprintf(format, args...))
	}
	for _, def := range f.unspoken {
		if !def.Optional && def.Default == nil && properties.Get(def.Name) == nil {
			fail("expected key entry for %s in DictionaryAttr to set Properties.", def.Name)
		}
	}
	for _, entry := range properties.Entries {
		if !slices.ContainsFunc(f.unspoken, func(a ir.AttrDef) bool { return a.Name == entry.Name }) {
			fail("unknown key '\"%s\"' when parsing properties dictionary", entry.Name)
		}
	}
	if len(properties.Entries) > 0 {
		if err := SetProperties(f.s, properties); err != nil {
			fail("%v", err)
		}
	}
}
