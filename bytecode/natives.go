package bytecode

import (
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Natives are the Go functions that patterns may call, by name: Constraints for
// pdl.apply_native_constraint, and Rewrites for pdl.apply_native_rewrite and for
// pdl.rewrite with "name". With joins two sets. The zero Natives has none.
type Natives = call.Natives

// A Native is a constraint or a rewrite. Its fields are:
//
//   - Args, Results []Kind: the signature that each call must have. A call may leave out the last results.
//   - Check func(args, results []Kind) error: if not nil, judges each call in place of that signature.
//   - Nullable bool: lets Run see null arguments. Without it, one fails a constraint and is an error in a rewrite.
//   - Run func(*Call) (ok bool, err error): may be called from several goroutines at once. If it
//     returns false, a constraint does not hold, and a rewrite declines the match, which is an
//     error once the IR has changed. An error stops the run.
type Native = call.Native

// A Call is what a native is given. It and the slices of its ranges are valid
// until the native returns, and the native must not change those slices. Its fields are:
//
//   - Args []Handle.
//   - Results []Handle: a null of each kind that the call declares, for the native to replace.
//   - Context *ir.Context.
//   - Location ir.Location: for new ops. A rewrite may change it, for those that the pattern creates next.
//   - Rewriter *ir.Rewriter: makes all changes to the IR. It is nil in a constraint.
type Call = call.Call

// A Handle is an argument or result of a native: something of one [Kind], or null.
// Its methods Attr, Op, Type, Value, Region and Block, and Attrs, Ops, Types and Values
// for a range, return nil if it is null or of another kind. Kind and IsNull tell which.
type Handle = call.Handle

// A Kind is one of PDL's types.
type Kind = call.Kind

// The kinds.
const (
	Attribute      = call.Attribute      // !pdl.attribute
	Operation      = call.Operation      // !pdl.operation
	Type           = call.Type           // !pdl.type
	Value          = call.Value          // !pdl.value
	AttributeRange = call.AttributeRange // !pdl.range<attribute>
	OperationRange = call.OperationRange // !pdl.range<operation>
	TypeRange      = call.TypeRange      // !pdl.range<type>
	ValueRange     = call.ValueRange     // !pdl.range<value>
	Region         = call.Region         // !pdl.region
	Block          = call.Block          // !pdl.block
)

// Null returns the handle to nothing, such as an attribute that is absent.
func Null(k Kind) Handle { return call.Null(k) }

// OfAttr returns a handle to a, which may be nil.
func OfAttr(a ir.Attribute) Handle { return call.OfAttr(a) }

// OfOp returns a handle to op, which may be nil.
func OfOp(op *ir.Operation) Handle { return call.OfOp(op) }

// OfType returns a handle to t, which may be nil.
func OfType(t ir.Type) Handle { return call.OfType(t) }

// OfValue returns a handle to v, which may be nil.
func OfValue(v *ir.Value) Handle { return call.OfValue(v) }

// OfRegion returns a handle to r, which may be nil.
func OfRegion(r *ir.Region) Handle { return call.OfRegion(r) }

// OfBlock returns a handle to b, which may be nil.
func OfBlock(b *ir.Block) Handle { return call.OfBlock(b) }

// OfAttrs returns a handle to a range of attributes. A nil slice is empty, not null.
func OfAttrs(attrs []ir.Attribute) Handle { return call.OfAttrs(attrs) }

// OfOps returns a handle to a range of ops. A nil slice is empty, not null.
func OfOps(ops []*ir.Operation) Handle { return call.OfOps(ops) }

// OfTypes returns a handle to a range of types. A nil slice is empty, not null.
func OfTypes(types []ir.Type) Handle { return call.OfTypes(types) }

// OfValues returns a handle to a range of values. A nil slice is empty, not null.
func OfValues(values []*ir.Value) Handle { return call.OfValues(values) }
