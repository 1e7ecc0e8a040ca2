package lower

import (
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An emitter writes pdl_interp ops at its insertion point. An op is begun with
// start, completed in state, and inserted by finish or finishValue.
type emitter struct {
	*ir.Rewriter
	types *pdl.Types
	state ir.OpState

	blocks  slab.Slab[ir.Block]
	regions slab.Slab[ir.Region]
	small   [8]ir.Attribute // the first values of i32, once they are needed
	opNames []ir.Attribute  // by their index, likewise
}

// reset readies e for a context.
func (e *emitter) reset(c *ir.Context) {
	if e.Rewriter == nil || e.Context() != c {
		*e = emitter{Rewriter: ir.NewRewriter(c), types: pdl.TypesIn(c)}
	}
	e.recycle()
}

// recycle takes back all that e has written.
func (e *emitter) recycle() {
	e.Point = ir.InsertPoint{}
	friend.Recycle(e.Rewriter)
	e.blocks.Recycle()
	e.regions.Recycle()
}

// addBlock adds an empty block to a region.
func (e *emitter) addBlock(r *ir.Region) *ir.Block { return r.Append(e.blocks.New()) }

func (e *emitter) start(name string, loc ir.Location, operands ...*ir.Value) *ir.OpState {
	s := &e.state
	s.Reset()
	s.Name, s.Loc, s.Operands = e.Context().OpName(name), loc, append(s.Operands, operands...)
	return s
}

func (e *emitter) finish(successors ...*ir.Block) *ir.Operation {
	e.state.Successors = append(e.state.Successors, successors...)
	return e.Create(&e.state)
}

func (e *emitter) finishValue(kind pdl.Kind) *ir.Value {
	e.state.Types = append(e.state.Types, e.types[kind])
	return e.finish().Result(0)
}

// get writes an accessor, which takes an index unless that is noIndex.
func (e *emitter) get(name string, loc ir.Location, of *ir.Value, index int, kind pdl.Kind) *ir.Value {
	return e.getGroup(name, loc, of, index, nil, kind)
}

// getGroup is get for one of the groups that sizes describes, unless that is nil.
func (e *emitter) getGroup(name string, loc ir.Location, of *ir.Value, index int, sizes ir.Attribute, kind pdl.Kind) *ir.Value {
	s := e.start(name, loc, of)
	if sizes != nil {
		s.Set(pdlinterp.GroupSizes, sizes)
	}
	if index != noIndex {
		s.Set("index", e.i32(index))
	}
	return e.finishValue(kind)
}

// typeOf writes the accessor for the type of an attribute or value, or the types of a range.
func (e *emitter) typeOf(loc ir.Location, of *ir.Value) *ir.Value {
	switch pdl.KindOfValue(of) {
	case pdl.Attribute:
		return e.get(pdlinterp.GetAttributeTypeOp, loc, of, noIndex, pdl.Type)
	case pdl.ValueRange:
		return e.get(pdlinterp.GetValueTypeOp, loc, of, noIndex, pdl.TypeRange)
	}
	return e.get(pdlinterp.GetValueTypeOp, loc, of, noIndex, pdl.Type)
}

func (e *emitter) allResults(loc ir.Location, op *ir.Value) *ir.Value {
	return e.get(pdlinterp.GetResultsOp, loc, op, noIndex, pdl.ValueRange)
}

// constant writes the op that creates an attribute, a type or a range of types.
func (e *emitter) constant(loc ir.Location, value ir.Attribute, kind pdl.Kind) *ir.Value {
	name := pdlinterp.CreateAttributeOp
	switch kind {
	case pdl.Type:
		name = pdlinterp.CreateTypeOp
	case pdl.TypeRange:
		name = pdlinterp.CreateTypesOp
	}
	e.start(name, loc).Set("value", value)
	return e.finishValue(kind)
}

// function writes a function that takes the arguments of its body.
func (e *emitter) function(name string, loc ir.Location, body *ir.Region) *ir.Operation {
	c, s := e.Context(), e.start(pdlinterp.FuncOp, loc)
	s.Set(ir.SymbolName, c.StringAttr(name))
	s.Set(format.FunctionType, c.TypeAttr(c.FunctionType(ir.TypesOf(body.Entry().Args()), nil)))
	s.Regions = append(s.Regions, body)
	return e.finish()
}

func (e *emitter) i32(n int) ir.Attribute {
	isSmall := 0 <= n && n < len(e.small)
	if isSmall && e.small[n] != nil {
		return e.small[n]
	}
	a := e.Context().IntAttr(e.Context().IntType(32), int64(n))
	if isSmall {
		e.small[n] = a
	}
	return a
}

// opName returns a name as an attribute.
func (e *emitter) opName(name *ir.OpName) ir.Attribute {
	if missing := name.Index() + 1 - len(e.opNames); missing > 0 {
		e.opNames = append(e.opNames, make([]ir.Attribute, missing)...)
	}
	if e.opNames[name.Index()] == nil {
		e.opNames[name.Index()] = e.Context().StringAttr(name.String())
	}
	return e.opNames[name.Index()]
}
