package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

type (
	operation = *ir.Operation
	value     = *ir.Value
	block     = *ir.Block
	region    = *ir.Region
)

func (b bindings) bindStructure() {
	b.in("mlir::Value mlir::Operation", methods{
		"getUses":    with1(func(r *Run, of cell) []*ir.Use { return r.usesOf(of, object.MaxElements) }),
		"countUses_": with2(func(r *Run, of cell, most int) int { return len(r.usesOf(of, most)) }),
		"getUsers": with1(func(r *Run, of cell) cell {
			uses := r.usesOf(of, object.MaxElements)
			return r.snapshot(len(uses), func(i int) cell { return cell{P: uses[i].Owner()} })
		}),
	})
	b.in("mlir::Value", methods{
		"getType": fn1(value.Type), "getLoc": fn1(value.Location), "index_": fn1(value.Index),
		"getDefiningOp": fn1(value.DefiningOp), "getParentBlock": fn1(value.Block),
		"setType": do2(func(r *Run, v value, t ir.Type) { r.modify(ownerOf(v), func() { v.SetType(t) }) }),
		"setLoc":  do2(func(r *Run, v value, loc ir.Location) { r.modify(ownerOf(v), func() { v.SetLocation(loc) }) }),
	})
	b["pdl::typesOf"] = fn1(ir.TypesOf)
	b.in("mlir::OpOperand", methods{
		"get": fn1((*ir.Use).Value), "getOwner": fn1((*ir.Use).Owner), "getOperandNumber": fn1((*ir.Use).Index),
		"set":  do2((*Run).setUse),
		"drop": do1(func(r *Run, use *ir.Use) { r.changer(); use.Set(nil) }),
	})
	b.in("mlir::OperationName", methods{
		"named_":              with1(func(r *Run, name string) *ir.OpName { return r.Context.OpName(name) }),
		"getStringRef":        fn1((*ir.OpName).String),
		"getDialectNamespace": fn1((*ir.OpName).Namespace),
		"isRegistered":        fn1(func(n *ir.OpName) bool { return n.Def() != nil }),
	})
	b.in("mlir", methods{
		"isPure": fn1(operation.IsPure), "isOpTriviallyDead": fn1(operation.IsDead), "wouldOpBeTriviallyDead": fn1(operation.WouldBeDead),
		"isMemoryEffectFree": fn1(func(op operation) bool { return op.Effects() == 0 }),
	})
	b["pdl::constantOf"] = fn1(func(op operation) ir.Attribute {
		if op.NumResults() != 1 {
			return nil
		}
		return op.Result(0).Constant()
	})
	b.bindOperation()
	b.bindBlocks()
}

func ownerOf(v value) operation {
	if op := v.DefiningOp(); op != nil || v.Block().Region() == nil {
		return op
	}
	return v.Block().Parent()
}

func (r *Run) setUse(use *ir.Use, v value) { r.modify(use.Owner(), func() { use.Set(r.liveValue(v)) }) }

// usesOf returns at most so many uses of a value or an op, since a constant may have a great many.
func (r *Run) usesOf(of cell, most int) (uses []*ir.Use) {
	var values []value
	if op := orNull[operation](of); op != nil {
		values = alive(op).Results()
	} else {
		values = []value{decode[value](r, of, 0)}
	}
	for _, v := range values {
		for use := range v.Uses() {
			if len(uses) >= most {
				return uses
			}
			uses = append(uses, use)
		}
	}
	return uses
}

func (b bindings) bindOperation() {
	span := func(op operation, ofResults bool, group int) ir.Span {
		if ofResults {
			return op.ResultSpan(group)
		}
		return op.OperandSpan(group)
	}
	b.in("mlir::Operation", methods{
		"is_": fn2(operation.Is), "getName": fn1(operation.Name), "getLoc": fn1(operation.Location),
		"setLoc": do2(func(r *Run, op operation, loc ir.Location) { r.modify(op, func() { op.SetLocation(loc) }) }),

		"getNumOperands": fn1(operation.NumOperands), "getOperands": fn1(operation.Operands),
		"getOperand": fn2(func(op operation, i int) value { return op.Operand(checkIndex(i, op.NumOperands())) }),
		"getOpOperands": with1(func(r *Run, op operation) cell {
			return r.snapshot(op.NumOperands(), func(i int) cell { return cell{P: op.Use(i)} })
		}),
		"splice_":       do5((*Run).spliceOperands),
		"groupStart_":   fn3(func(op operation, ofResults bool, group int) int { return span(op, ofResults, group).Start }),
		"groupSize_":    fn3(func(op operation, ofResults bool, group int) int { return span(op, ofResults, group).Len() }),
		"getNumResults": fn1(operation.NumResults), "getResults": fn1(operation.Results),
		"getResult": fn2(func(op operation, i int) value { return op.Result(checkIndex(i, op.NumResults())) }),

		"getAttr": fn2(operation.Attr), "getAttrs": fn1(operation.Attrs),
		"getDiscardableAttrDictionary": fn1(operation.Discardable), "getPropertiesAsAttribute": fn1(operation.Properties),
		"attrOrDefault_": fn2(func(op operation, name string) ir.Attribute {
			if a := op.Attr(name); a != nil || op.Def() == nil || op.Def().Attr(name) == nil {
				return a
			}
			return op.Def().Attr(name).Default
		}),
		"putAttr_": do3(func(r *Run, op operation, name string, a cell) {
			r.modify(op, func() { op.SetAttr(name, orNull[ir.Attribute](a)) })
		}),
		"setDiscardableAttrs": do2(func(r *Run, op operation, entries []ir.NamedAttr) {
			r.modify(op, func() { op.SetDiscardable(r.Context.DictionaryAttr(entries...)) })
		}),

		"getRegions": fn1(operation.Regions),
		"isErased_":  fn1(func(op cell) bool { return orNull[operation](op).Erased() }),
		"dropSuccessors_": do1(func(r *Run, op operation) {
			r.changer()
			for i := range op.NumSuccessors() {
				op.SetSuccessor(i, nil)
			}
		}),
		"getSuccessors": with1(func(r *Run, op operation) cell {
			return r.snapshot(op.NumSuccessors(), func(i int) cell { return Encode(r, op.Successor(i)) })
		}),
		"getBlock": fn1(operation.Block), "getParentOp": fn1(operation.Parent), "getNextNode": fn1(operation.Next), "getPrevNode": fn1(operation.Prev),
		"isBeforeInBlock": fn2(func(a, b operation) bool {
			if a.Block() == nil || a.Block() != b.Block() {
				run.Failf("%s and %s are not in one block", object.Describe(a), object.Describe(b))
			}
			return a.IsBefore(b)
		}),
	})
}

// spliceOperands replaces some operands. They are in a declared group, unless that is negative.
func (r *Run) spliceOperands(op operation, from, count int, values []value, group int) {
	part(nil, 0, uint64(op.NumOperands()), uint64(from), uint64(count))
	all := slices.Replace(slices.Clone(op.Operands()), from, from+count, values...)
	r.modify(op, func() {
		if group < 0 {
			op.SetOperands(all...)
			return
		}
		span := op.OperandSpan(group)
		op.SetGroup(op.Def().Operands[group].Name, all[span.Start:span.End+len(values)-count]...)
	})
}

func (r *Run) insertArgument(b block, at int, t ir.Type, loc ir.Location) value {
	r.changer()
	r.thread.Allocate(4, run.CellSize)
	checkIndex(at, len(b.Args())+1)
	return r.liveBlock(b).InsertArg(at, t, loc)
}

func (b bindings) bindBlocks() {
	b.in("mlir::Block", methods{
		"make_":  with0(func(r *Run) block { r.thread.Allocate(8, run.CellSize); return new(ir.Block) }),
		"first_": fn1(block.First), "last_": fn1(block.Last), "getArguments": fn1(block.Args), "findAncestorOpInBlock": fn2(block.Ancestor),
		"getParent": fn1(block.Region), "getNextNode": fn1(block.Next), "getPrevNode": fn1(block.Prev),
		"getNumArguments": fn1(func(b block) int { return len(b.Args()) }),
		"insertArgument":  with4((*Run).insertArgument),
		"eraseArguments": do3(func(r *Run, b block, from, count uint64) {
			r.changer()
			part(nil, 0, uint64(len(b.Args())), from, count)
			erased := slices.Clone(b.Args()[from : from+count])
			if slices.ContainsFunc(erased, value.HasUses) {
				run.Failf("a block argument is erased while it is still used")
			}
			b.EraseArgs(func(v value) bool { return slices.Contains(erased, v) })
		}),
		"getPredecessors": fn1(func(b block) (all []block) {
			for edge := range b.Edges() {
				all = append(all, edge.Owner().Block())
			}
			return all
		}),
	})
	b.in("mlir::Region", methods{
		"make_":  with0(func(r *Run) region { r.thread.Allocate(4, run.CellSize); return new(ir.Region) }),
		"first_": fn1(region.Entry), "last_": fn1(region.Last), "getParentOp": fn1(region.Parent),
		"push_back": do2((*Run).appendBlock), "takeBody": do2((*Run).takeBody),
	})
}
