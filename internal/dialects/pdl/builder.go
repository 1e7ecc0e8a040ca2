package pdl

import (
	"math"

	"github.com/pdl-opt/pdl-opt/ir"
)

// MaxBenefit is the greatest benefit that a pattern can have.
const MaxBenefit = math.MaxInt16

// A Builder creates patterns, an op at a time, at the insertion point of its
// rewriter. It checks nothing: what it builds is yet to be verified.
type Builder struct {
	r     *ir.Rewriter
	types *Types
	last  *ir.Operation
}

// A NamedValue is an attribute of a pdl.operation.
type NamedValue struct {
	Name  string
	Value *ir.Value
}

// NewBuilder returns a builder that inserts with r.
func NewBuilder(r *ir.Rewriter) *Builder { return &Builder{r: r, types: TypesIn(r.Context())} }

// Pattern adds a pattern to the end of a block, which may be nil, and goes on in
// its body. An empty name leaves it unnamed. benefit is from 0 to [MaxBenefit].
func (b *Builder) Pattern(in *ir.Block, loc ir.Location, name string, benefit int) *ir.Operation {
	s := b.state(PatternOp, loc)
	s.Set(ir.SymbolName, b.optionalString(name))
	s.Set("benefit", b.integer(16, benefit))
	b.r.Point = ir.AtEnd(in)
	return b.enter(s)
}

// Rewrite ends the matcher, and goes on in the body of the rewrite. root may be nil.
func (b *Builder) Rewrite(loc ir.Location, root *ir.Value) *ir.Operation {
	return b.enter(b.state(RewriteOp, loc, optional(root), nil))
}

// InRewrite reports whether ops now go into the body of a rewrite.
func (b *Builder) InRewrite() bool {
	return b.r.Point.Block != nil && b.r.Point.Block.Parent().Is(RewriteOp)
}

// Last returns the op without a body that was created last.
func (b *Builder) Last() *ir.Operation { return b.last }

// Operand matches a value, of type t unless that is nil.
func (b *Builder) Operand(loc ir.Location, t *ir.Value) *ir.Value {
	return b.value(b.state(OperandOp, loc, optional(t)), Value)
}

// Operands matches a range of values, of the given types unless that is nil.
func (b *Builder) Operands(loc ir.Location, types *ir.Value) *ir.Value {
	return b.value(b.state(OperandsOp, loc, optional(types)), ValueRange)
}

// Attribute matches an attribute, of type t unless that is nil.
func (b *Builder) Attribute(loc ir.Location, t *ir.Value) *ir.Value {
	return b.value(b.state(AttributeOp, loc, optional(t)), Attribute)
}

// ConstantAttribute stands for one attribute.
func (b *Builder) ConstantAttribute(loc ir.Location, value ir.Attribute) *ir.Value {
	s := b.state(AttributeOp, loc)
	s.Set("value", value)
	return b.value(s, Attribute)
}

// Type matches any type.
func (b *Builder) Type(loc ir.Location) *ir.Value { return b.value(b.state(TypeOp, loc), Type) }

// ConstantType stands for one type.
func (b *Builder) ConstantType(loc ir.Location, t ir.Type) *ir.Value {
	s := b.state(TypeOp, loc)
	s.Set("constantType", b.r.Context().TypeAttr(t))
	return b.value(s, Type)
}

// Types matches any range of types.
func (b *Builder) Types(loc ir.Location) *ir.Value { return b.value(b.state(TypesOp, loc), TypeRange) }

// ConstantTypes stands for one range of types.
func (b *Builder) ConstantTypes(loc ir.Location, types ...ir.Type) *ir.Value {
	attrs := make([]ir.Attribute, len(types))
	for i, t := range types {
		attrs[i] = b.r.Context().TypeAttr(t)
	}
	s := b.state(TypesOp, loc)
	s.Set("constantTypes", b.r.Context().ArrayAttr(attrs...))
	return b.value(s, TypeRange)
}

// Operation matches an op, of any name if name is empty. In a rewrite it creates one.
func (b *Builder) Operation(loc ir.Location, name string, operands []*ir.Value, attrs []NamedValue, types []*ir.Value) *ir.Value {
	names, values := make([]ir.Attribute, len(attrs)), make([]*ir.Value, len(attrs))
	for i, a := range attrs {
		names[i], values[i] = b.r.Context().StringAttr(a.Name), a.Value
	}
	s := b.state(OperationOp, loc, operands, values, types)
	s.Set("opName", b.optionalString(name))
	s.Set("attributeValueNames", b.r.Context().ArrayAttr(names...))
	return b.value(s, Operation)
}

// Result stands for one result of an op.
func (b *Builder) Result(loc ir.Location, op *ir.Value, index int) *ir.Value {
	s := b.state(ResultOp, loc, optional(op))
	s.Set("index", b.integer(32, index))
	return b.value(s, Value)
}

// Results stands for all results of an op.
func (b *Builder) Results(loc ir.Location, op *ir.Value) *ir.Value {
	return b.value(b.state(ResultsOp, loc, optional(op)), ValueRange)
}

// ResultGroup stands for a declared group of an op's results, as a Value or a ValueRange.
func (b *Builder) ResultGroup(loc ir.Location, op *ir.Value, index int, kind Kind) *ir.Value {
	s := b.state(ResultsOp, loc, optional(op))
	s.Set("index", b.integer(32, index))
	return b.value(s, kind)
}

// Range joins elements and ranges into a TypeRange or a ValueRange, in a rewrite.
func (b *Builder) Range(loc ir.Location, kind Kind, parts ...*ir.Value) *ir.Value {
	return b.value(b.state(RangeOp, loc, parts), kind)
}

// NativeConstraint requires that a native holds of args, or if negated that it
// does not, and returns its results.
func (b *Builder) NativeConstraint(loc ir.Location, name string, negated bool, args []*ir.Value, results ...Kind) []*ir.Value {
	s := b.state(ApplyNativeConstraintOp, loc, args)
	s.Set("name", b.r.Context().StringAttr(name))
	s.Set("isNegated", b.r.Context().BoolAttr(negated))
	return b.create(s, results...).Results()
}

// NativeRewrite calls a native in a rewrite, and returns its results.
func (b *Builder) NativeRewrite(loc ir.Location, name string, args []*ir.Value, results ...Kind) []*ir.Value {
	s := b.state(ApplyNativeRewriteOp, loc, args)
	s.Set("name", b.r.Context().StringAttr(name))
	return b.create(s, results...).Results()
}

// Replace replaces an op with values and ranges of them, or with one other op.
func (b *Builder) Replace(loc ir.Location, op *ir.Value, with ...*ir.Value) {
	var byOp []*ir.Value
	if len(with) == 1 && KindOfValue(with[0]) == Operation {
		byOp, with = with, nil
	}
	b.create(b.state(ReplaceOp, loc, optional(op), byOp, with))
}

// Erase erases an op.
func (b *Builder) Erase(loc ir.Location, op *ir.Value) { b.create(b.state(EraseOp, loc, optional(op))) }

func (b *Builder) state(name string, loc ir.Location, operands ...[]*ir.Value) *ir.OpState {
	s := &ir.OpState{Name: b.r.Context().OpName(name), Loc: loc}
	s.AddGroups(operands...)
	return s
}

func (b *Builder) create(s *ir.OpState, results ...Kind) *ir.Operation {
	for _, kind := range results {
		s.Types = append(s.Types, b.types[kind])
	}
	b.last = b.r.Create(s)
	return b.last
}

func (b *Builder) value(s *ir.OpState, kind Kind) *ir.Value { return b.create(s, kind).Result(0) }

// enter creates an op with a body, and moves into that.
func (b *Builder) enter(s *ir.OpState) *ir.Operation {
	s.Regions = []*ir.Region{new(ir.Region)}
	op := b.r.Create(s)
	b.r.CreateBlock(op.Region(0), nil)
	return op
}

func (b *Builder) integer(width, n int) ir.Attribute {
	return b.r.Context().IntAttr(b.r.Context().IntType(width), int64(n))
}

func (b *Builder) optionalString(s string) ir.Attribute {
	if s == "" {
		return nil
	}
	return b.r.Context().StringAttr(s)
}

func optional(v *ir.Value) []*ir.Value {
	if v == nil {
		return nil
	}
	return []*ir.Value{v}
}
