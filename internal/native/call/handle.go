package call

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Kind is one of PDL's types.
type Kind uint8

// The kinds.
const (
	Attribute      = Kind(pdl.Attribute)      // !pdl.attribute
	Operation      = Kind(pdl.Operation)      // !pdl.operation
	Type           = Kind(pdl.Type)           // !pdl.type
	Value          = Kind(pdl.Value)          // !pdl.value
	AttributeRange = Kind(pdl.AttributeRange) // !pdl.range<attribute>
	OperationRange = Kind(pdl.OperationRange) // !pdl.range<operation>
	TypeRange      = Kind(pdl.TypeRange)      // !pdl.range<type>
	ValueRange     = Kind(pdl.ValueRange)     // !pdl.range<value>
	Region         = Kind(pdl.Region)         // !pdl.region
	Block          = Kind(pdl.Block)          // !pdl.block
)

// String returns the kind as PDL spells it.
func (k Kind) String() string { return pdl.Kind(k).String() }

// A Handle is an argument or result of a native: something of one [Kind], or
// null. Each accessor returns nil if the handle is null or of another kind.
type Handle struct {
	kind Kind
	to   any // a range is held by a pointer to its slice, which costs no allocation
}

// Null returns the handle to nothing, such as an attribute that is absent.
func Null(k Kind) Handle { return Handle{kind: k} }

// OfAttr returns a handle to a, which may be nil.
func OfAttr(a ir.Attribute) Handle { return Handle{Attribute, a} }

// OfOp returns a handle to op, which may be nil.
func OfOp(op *ir.Operation) Handle {
	if op == nil {
		return Null(Operation)
	}
	return Handle{Operation, op}
}

// OfType returns a handle to t, which may be nil.
func OfType(t ir.Type) Handle { return Handle{Type, t} }

// OfValue returns a handle to v, which may be nil.
func OfValue(v *ir.Value) Handle {
	if v == nil {
		return Null(Value)
	}
	return Handle{Value, v}
}

// OfRegion returns a handle to r, which may be nil.
func OfRegion(r *ir.Region) Handle {
	if r == nil {
		return Null(Region)
	}
	return Handle{Region, r}
}

// OfBlock returns a handle to b, which may be nil.
func OfBlock(b *ir.Block) Handle {
	if b == nil {
		return Null(Block)
	}
	return Handle{Block, b}
}

// OfAttrs returns a handle to a range of attributes. A nil slice is empty, not null.
func OfAttrs(attrs []ir.Attribute) Handle { return Handle{AttributeRange, &attrs} }

// OfOps returns a handle to a range of ops. A nil slice is empty, not null.
func OfOps(ops []*ir.Operation) Handle { return Handle{OperationRange, &ops} }

// OfTypes returns a handle to a range of types. A nil slice is empty, not null.
func OfTypes(types []ir.Type) Handle { return Handle{TypeRange, &types} }

// OfValues returns a handle to a range of values. A nil slice is empty, not null.
func OfValues(values []*ir.Value) Handle { return Handle{ValueRange, &values} }

// OfRange returns a handle of a kind to the slice at list, which it does not copy.
func OfRange[T any](k Kind, list *[]T) Handle { return Handle{k, list} }

// Kind returns the kind of h, which a null handle has too.
func (h Handle) Kind() Kind { return h.kind }

// IsNull reports whether h refers to nothing.
func (h Handle) IsNull() bool { return h.to == nil }

// Attr returns the attribute that h refers to.
func (h Handle) Attr() ir.Attribute { return target[ir.Attribute](h) }

// Op returns the op that h refers to.
func (h Handle) Op() *ir.Operation { return target[*ir.Operation](h) }

// Type returns the type that h refers to.
func (h Handle) Type() ir.Type { return target[ir.Type](h) }

// Value returns the value that h refers to.
func (h Handle) Value() *ir.Value { return target[*ir.Value](h) }

// Region returns the region that h refers to.
func (h Handle) Region() *ir.Region { return target[*ir.Region](h) }

// Block returns the block that h refers to.
func (h Handle) Block() *ir.Block { return target[*ir.Block](h) }

// Attrs returns the attributes of a range.
func (h Handle) Attrs() []ir.Attribute { return elements[ir.Attribute](h) }

// Ops returns the ops of a range.
func (h Handle) Ops() []*ir.Operation { return elements[*ir.Operation](h) }

// Types returns the types of a range.
func (h Handle) Types() []ir.Type { return elements[ir.Type](h) }

// Values returns the values of a range.
func (h Handle) Values() []*ir.Value { return elements[*ir.Value](h) }

func target[T any](h Handle) T {
	t, _ := h.to.(T)
	return t
}

func elements[T any](h Handle) []T {
	if list := target[*[]T](h); list != nil {
		return *list
	}
	return nil
}

// String describes what h refers to, for a message.
func (h Handle) String() string {
	if h.IsNull() {
		return "null"
	}
	switch h.kind {
	case Attribute:
		return h.Attr().String()
	case Operation:
		return "'" + h.Op().Name().String() + "'"
	case Type:
		return h.Type().String()
	case Value:
		v := h.Value()
		if v.DefiningOp() == nil {
			return fmt.Sprintf("block argument #%d", v.Index())
		}
		return fmt.Sprintf("result #%d of %s", v.Index(), OfOp(v.DefiningOp()))
	case Region:
		if op := h.Region().Parent(); op != nil {
			return fmt.Sprintf("region #%d of %s", slices.Index(op.Regions(), h.Region()), OfOp(op))
		}
		return "a region"
	case Block:
		if region := h.Block().Region(); region != nil {
			return fmt.Sprintf("block #%d of %s", h.Block().Index(), OfRegion(region))
		}
		return "a block"
	case AttributeRange:
		return describeAll(h.Attrs(), OfAttr)
	case OperationRange:
		return describeAll(h.Ops(), OfOp)
	case TypeRange:
		return describeAll(h.Types(), OfType)
	}
	return describeAll(h.Values(), OfValue)
}

func describeAll[T any](list []T, handle func(T) Handle) string {
	const most = 8
	var parts []string
	for _, each := range list[:min(len(list), most)] {
		parts = append(parts, handle(each).String())
	}
	if len(list) > most {
		parts = append(parts, fmt.Sprintf("and %d more", len(list)-most))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
