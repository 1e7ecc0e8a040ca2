package verify

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// dialectAttrs has each discardable attribute of op checked by the dialect that it is named after.
func dialectAttrs(op *ir.Operation) error {
	for _, a := range op.Discardable().Entries {
		if d := dialectOf(op.Context(), a); d != nil && d.VerifyOpAttr != nil {
			if err := d.VerifyOpAttr(op, a); err != nil {
				return err
			}
		}
	}
	return nil
}

// ArgAttr has an attribute of an argument of op checked by the dialect that it is named after.
func ArgAttr(op *ir.Operation, a ir.NamedAttr) error {
	if d := dialectOf(op.Context(), a); d != nil && d.VerifyArgAttr != nil {
		return d.VerifyArgAttr(op, a)
	}
	return nil
}

// signatureAttr has an attribute of a function's argument, or else of its result, checked by its index.
func signatureAttr(op *ir.Operation, ofArgument bool, index int, a ir.NamedAttr) error {
	switch d := dialectOf(op.Context(), a); {
	case d != nil && ofArgument && d.VerifyRegionArgAttr != nil:
		return d.VerifyRegionArgAttr(op, index, a)
	case d != nil && !ofArgument && d.VerifyRegionResultAttr != nil:
		return d.VerifyRegionResultAttr(op, index, a)
	case ofArgument:
		return ArgAttr(op, a)
	}
	return nil
}

func dialectOf(c *ir.Context, a ir.NamedAttr) *ir.Dialect {
	if name, _, ok := strings.Cut(a.Name, "."); ok {
		return c.Dialect(name)
	}
	return nil
}
