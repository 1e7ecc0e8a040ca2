package object

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A dialectName is a Dialect.
type dialectName string

func dialectOf(e ir.Entity) dialectName {
	name := "builtin"
	switch e := e.(type) {
	case *ir.DialectType:
		name, _, _ = strings.Cut(e.Def.Name, ".")
	case *ir.DialectAttr:
		name, _, _ = strings.Cut(e.Def.Name, ".")
	case *ir.OpaqueType:
		name = e.Dialect
	case *ir.OpaqueAttr:
		name = e.Dialect
	}
	return dialectName(name)
}

// valueFrom converts an op of one result.
func valueFrom(_ *Run, o Object) (Object, bool) {
	if op, ok := o.(*ir.Operation); ok && op.NumResults() == 1 {
		return op.Result(0), true
	}
	return nil, false
}

func onlyResult(op *ir.Operation) *ir.Value {
	if op.NumResults() != 1 {
		Failf("%s has %d results, not one", Describe(op), op.NumResults())
	}
	return op.Result(0)
}

func usesOf(values ...*ir.Value) (uses []*ir.Use) {
	for _, v := range values {
		uses = slices.AppendSeq(uses, v.Uses())
	}
	return uses
}

// useMethods are what values and ops share, given how to find the values.
func useMethods(values func(Object) []*ir.Value) []row {
	uses := func(o Object) []*ir.Use { return usesOf(values(o)...) }
	users := func(o Object) *List {
		all := uses(o)
		return &List{len(all), func(i int) Object { return all[i].Owner() }}
	}
	// count stops at limit, since a constant may have a great many uses.
	count := func(o Object, limit int) (n int) {
		for _, v := range values(o) {
			for range v.Uses() {
				if n++; n >= limit {
					return n
				}
			}
		}
		return n
	}
	return []row{
		{"use_empty() bool", fn1(func(o Object) bool { return count(o, 1) == 0 })},
		{"hasOneUse() bool", fn1(func(o Object) bool { return count(o, 2) == 1 })},
		{"hasNUses(unsigned) bool", fn2(func(o Object, n int) bool { return count(o, n+1) == n })},
		{"hasNUsesOrMore(unsigned) bool", fn2(func(o Object, n int) bool { return count(o, n) >= n })},
		{"getNumUses() unsigned", fn1(func(o Object) int { return len(uses(o)) })},
		{"getUses() ArrayRef<OpOperand>", fn1(func(o Object) *List { return ListOf(uses(o)) })},
		{"getUsers() ArrayRef<Operation>", fn1(users)},
		{"use_begin() iterator", fn1(func(o Object) Iterator { return Iterator{ListOf(uses(o)), 0} })},
		{"use_end() iterator", fn1(func(o Object) Iterator { return Iterator{ListOf(uses(o)), len(uses(o))} })},
		{"user_begin() iterator", fn1(func(o Object) Iterator { return Iterator{users(o), 0} })},
		{"user_end() iterator", fn1(func(o Object) Iterator { return Iterator{users(o), len(uses(o))} })},
	}
}

func (t *table) addStructure() {
	t.class("MLIRContext", is[*ir.Context], nil)
	t.class("Dialect", is[dialectName], []row{{"getNamespace() StringRef", fn1(func(d dialectName) string { return string(d) })}})
	t.class("OperationName", is[*ir.OpName], []row{
		{"getStringRef() StringRef", fn1((*ir.OpName).String)},
		{"getDialectNamespace() StringRef", fn1((*ir.OpName).Namespace)},
		{"stripDialect() StringRef", fn1(func(n *ir.OpName) string { return strings.TrimPrefix(n.String(), n.Namespace()+".") })},
	})

	value := t.class("Value", is[*ir.Value], slices.Concat(casts(), useMethods(func(o Object) []*ir.Value { return []*ir.Value{o.(*ir.Value)} }), []row{
		{"getType() Type", fn1((*ir.Value).Type)},
		{"getLoc() Location", fn1((*ir.Value).Location)},
		{"getDefiningOp() Operation", fn1((*ir.Value).DefiningOp)},
		{"getDefiningOp<T>() T", fn2(func(v *ir.Value, as Classes) Object { return dynCast(as, Of(v.DefiningOp())) })},
		{"getParentBlock() Block", fn1((*ir.Value).Block)},
		{"getParentRegion() Region", fn1((*ir.Value).Region)},
		{"isUsedOutsideOfBlock(Block) bool", fn2(func(v *ir.Value, b *ir.Block) bool {
			return slices.ContainsFunc(usesOf(v), func(u *ir.Use) bool { return u.Owner().Block() != b })
		})},
		{"mutating replaceAllUsesWith(Value)", with2(replaceUses)},
		{"mutating setType(Type)", with2(func(r *Run, v *ir.Value, t ir.Type) Object {
			owner := v.DefiningOp()
			if owner == nil {
				owner = v.Block().Parent()
			}
			return r.modify(owner, func() { v.SetType(t) })
		})},
	}))
	value.from = valueFrom
	t.class("OpResult: Value", where(func(v *ir.Value) bool { return v.DefiningOp() != nil }), []row{
		{"getOwner() Operation", fn1((*ir.Value).DefiningOp)},
		{"getResultNumber() unsigned", fn1((*ir.Value).Index)},
	})
	t.class("BlockArgument: Value", where(func(v *ir.Value) bool { return v.DefiningOp() == nil }), []row{
		{"getOwner() Block", fn1((*ir.Value).Block)},
		{"getArgNumber() unsigned", fn1((*ir.Value).Index)},
	})
	t.class("TypedValue: Value", nil, nil).from = valueFrom
	values := t.class("ValueRange: ArrayRef", nil, nil)
	values.Elem, values.zero, values.from = value, ListOf[Object](nil), listFrom(value)
	t.alias(values, "OperandRange ResultRange Operation::operand_range Operation::result_range")
	t.class("OpOperand", is[*ir.Use], []row{
		{"get() Value", fn1((*ir.Use).Value)},
		{"getOwner() Operation", fn1((*ir.Use).Owner)},
		{"getOperandNumber() unsigned", fn1((*ir.Use).Index)},
	})

	t.addOperation()
	arguments := func(o Object) []*ir.Value {
		if region, ok := o.(*ir.Region); !ok {
			return o.(*ir.Block).Args()
		} else if region.Entry() != nil {
			return region.Entry().Args()
		}
		return nil
	}
	argumentMethods := []row{
		{"getArguments() ValueRange", fn1(arguments)},
		{"getArgumentTypes() TypeRange", fn1(func(o Object) []ir.Type { return ir.TypesOf(arguments(o)) })},
		{"getNumArguments() unsigned", fn1(func(o Object) int { return len(arguments(o)) })},
		{"getArgument(unsigned) BlockArgument", fn2(func(o Object, i int) Object { return ListOf(arguments(o)).index(i) })},
	}
	block := t.class("Block: Range", is[*ir.Block], slices.Concat(argumentMethods, []row{
		{"getParent() Region", fn1((*ir.Block).Region)},
		{"getParentOp() Operation", fn1((*ir.Block).Parent)},
		{"getOperations() ArrayRef<Operation>", with1((*Run).AsList)},
		{"getTerminator() Operation", fn1((*ir.Block).Last)},
		{"isEntryBlock() bool", fn1((*ir.Block).IsEntry)},
	}))
	block.Elem = t.classes["Operation"]
	t.class("Region: Range", is[*ir.Region], slices.Concat(argumentMethods, []row{
		{"getParentOp() Operation", fn1((*ir.Region).Parent)},
		{"getBlocks() ArrayRef<Block>", with1((*Run).AsList)},
		{"hasOneBlock() bool", fn1(func(r *ir.Region) bool { return r.NumBlocks() == 1 })},
		{"isAncestor(Region) bool", fn2((*ir.Region).Contains)},
	})).Elem = block
}

func replaceUses(r *Run, from, to *ir.Value) Object {
	r.Rewriter.ReplaceUses(from, to)
	return nil
}

// modify changes op in place, and gives the result of a void function.
func (r *Run) modify(op *ir.Operation, change func()) Object {
	r.Rewriter.Modify(alive(op), change)
	return nil
}

func alive(op *ir.Operation) *ir.Operation {
	if op.Erased() {
		Failf("%s is used after it was erased", Describe(op))
	}
	return op
}

func setAttr(r *Run, op *ir.Operation, name string, value ir.Attribute) Object {
	return r.modify(op, func() { op.SetAttr(name, value) })
}

func (t *table) addOperation() {
	type op = *ir.Operation
	discardable := func(o op) *ir.DictionaryAttr { return o.Discardable() }
	setAll := with2(func(r *Run, o op, entries []ir.NamedAttr) Object {
		return r.modify(o, func() {
			o.SetDiscardable(r.Context.DictionaryAttr())
			for _, e := range entries {
				o.SetAttr(e.Name, e.Value)
			}
		})
	})
	hasTrait := fn2(func(o op, trait Classes) bool { return trait.admits(o) })
	t.class("Operation", is[op], slices.Concat(useMethods(func(o Object) []*ir.Value { return o.(op).Results() }), []row{
		{"getOperation() Operation", same},
		{"getContext() MLIRContext", fn1(op.Context)},
		{"getName() OperationName", fn1(op.Name)},
		{"getDialect() Dialect", fn1(func(o op) dialectName { return dialectName(o.Name().Namespace()) })},
		{"getLoc() Location", fn1(op.Location)},
		{"isRegistered() bool", fn1(func(o op) bool { return o.Def() != nil })},
		{"hasTrait<T>() bool", hasTrait},
		{"hasPromiseOrImplementsInterface<T>() bool", hasTrait},

		{"getNumOperands() unsigned", fn1(op.NumOperands)},
		{"getOperand(unsigned) Value", fn2(func(o op, i int) Object {
			return (&List{o.NumOperands(), func(i int) Object { return Of(o.Operand(i)) }}).index(i)
		})},
		{"getOperands() ValueRange", fn1(op.Operands)},
		{"getOperandTypes() TypeRange", fn1(func(o op) []ir.Type { return ir.TypesOf(o.Operands()) })},
		{"getNumResults() unsigned", fn1(op.NumResults)},
		{"getResult(unsigned) OpResult", fn2(func(o op, i int) Object { return ListOf(o.Results()).index(i) })},
		{"getResult() OpResult", fn1(onlyResult)},
		{"getType() Type", fn1(func(o op) ir.Type { return onlyResult(o).Type() })},
		{"getResults() ValueRange", fn1(op.Results)},
		{"getResultTypes() TypeRange", fn1(func(o op) []ir.Type { return ir.TypesOf(o.Results()) })},

		{"getAttr(StringRef) Attribute", fn2(op.Attr)},
		{"getAttrOfType<T>(StringRef) T", fn3(func(o op, as Classes, name string) Object { return dynCast(as, o.Attr(name)) })},
		{"hasAttr(StringRef) bool", fn2(func(o op, name string) bool { return o.Attr(name) != nil })},
		{"hasAttrOfType<T>(StringRef) bool", fn3(func(o op, as Classes, name string) bool { return as.admits(o.Attr(name)) })},
		{"getAttrs() ArrayRef<NamedAttribute>", fn1(op.Attrs)},
		{"getAttrDictionary() DictionaryAttr", with1(func(r *Run, o op) ir.Attribute { return dictionaryAttr(r, o.Attrs()) })},
		{"getDiscardableAttr(StringRef) Attribute", fn2(func(o op, name string) ir.Attribute { return discardable(o).Get(name) })},
		{"getDiscardableAttrs() ArrayRef<NamedAttribute>", fn1(func(o op) []ir.NamedAttr { return discardable(o).Entries })},
		{"getDiscardableAttrDictionary() DictionaryAttr", fn1(discardable)},

		{"getNumRegions() unsigned", fn1(func(o op) int { return len(o.Regions()) })},
		{"getRegion(unsigned) Region", fn2(func(o op, i int) Object { return ListOf(o.Regions()).index(i) })},
		{"getRegions() ArrayRef<Region>", fn1(op.Regions)},
		{"getNumSuccessors() unsigned", fn1(op.NumSuccessors)},
		{"getSuccessor(unsigned) Block", fn2(func(o op, i int) Object { return successors(o).index(i) })},
		{"getBlock() Block", fn1(op.Block)},
		{"getParentRegion() Region", fn1(op.ParentRegion)},
		{"getParentOp() Operation", fn1(op.Parent)},
		{"getParentOfType<T>() T", fn2(func(o op, as Classes) op {
			for o = o.Parent(); o != nil && !as.admits(o); {
				o = o.Parent()
			}
			return o
		})},
		{"getNextNode() Operation", fn1(op.Next)},
		{"getPrevNode() Operation", fn1(op.Prev)},
		{"isAncestor(Operation) bool", fn2(func(a, b op) bool { return a == b || a.Contains(b) })},
		{"isProperAncestor(Operation) bool", fn2(func(a, b op) bool { return a != b && a.Contains(b) })},
		{"isBeforeInBlock(Operation) bool", fn2(func(a, b op) bool {
			if a.Block() == nil || a.Block() != b.Block() {
				Failf("%s and %s are not in one block", Describe(a), Describe(b))
			}
			return a.IsBefore(b)
		})},

		{"mutating setAttr(StringRef, Attribute)", with3(setAttr)},
		{"mutating setDiscardableAttr(StringRef, Attribute)", with3(setAttr)},
		{"mutating removeAttr(StringRef)", with2(func(r *Run, o op, name string) Object { return setAttr(r, o, name, nil) })},
		{"mutating setAttrs(ArrayRef<NamedAttribute>)", setAll},
		{"mutating setDiscardableAttrs(ArrayRef<NamedAttribute>)", setAll},
		{"mutating setLoc(Location)", with2(func(r *Run, o op, loc ir.Location) Object { return r.modify(o, func() { o.SetLocation(loc) }) })},
		{"mutating setOperand(unsigned, Value)", with3(func(r *Run, o op, i int, v *ir.Value) Object {
			ListOf(o.Operands()).index(i)
			return r.modify(o, func() { o.SetOperand(i, v) })
		})},
	}))

	for _, trait := range []struct {
		name string
		ir.Trait
	}{
		{"ConstantLike", ir.ConstantLike}, {"IsCommutative", ir.Commutative}, {"IsIdempotent", ir.Idempotent},
		{"IsInvolution", ir.Involution}, {"IsTerminator", ir.Terminator}, {"ReturnLike", ir.ReturnLike},
		{"IsIsolatedFromAbove", ir.IsolatedFromAbove}, {"Elementwise", ir.Elementwise}, {"SymbolTable", ir.SymbolTable},
		{"SameTypeOperands", ir.SameTypeOperands}, {"SameOperandsAndResultType", ir.SameOperandsAndResultType},
		{"SameOperandsAndResultShape", ir.SameOperandsAndResultShape},
		{"SameOperandsAndResultElementType", ir.SameOperandsAndResultElementType},
		{"SymbolOpInterface: Operation", ir.Symbol}, {"CastOpInterface: Operation", ir.CastLike},
	} {
		t.class(trait.name, where(func(o op) bool { return o.Has(trait.Trait) }), nil)
	}
	t.free([]row{
		{"isPure(Operation) bool", fn1(op.IsPure)},
		{"isMemoryEffectFree(Operation) bool", fn1(func(o op) bool { return o.Effects() == 0 })},
		{"isOpTriviallyDead(Operation) bool", fn1(op.IsDead)},
	})
}

func successors(op *ir.Operation) *List {
	return &List{op.NumSuccessors(), func(i int) Object { return Of(op.Successor(i)) }}
}
