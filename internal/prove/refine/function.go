package refine

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/funcs"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Function is a func.func of one block, whose ops hold no regions.
type Function struct{ *ir.Operation }

// Begin makes r insert into a new block, to be the body of a function.
func Begin(r *ir.Rewriter) *ir.Block { return r.CreateBlock(new(ir.Region), nil) }

// End returns the function of a body that [Begin] made.
func End(r *ir.Rewriter, body *ir.Block, results []*ir.Value) Function {
	c := r.Context()
	r.Point = ir.AtEnd(body)
	r.Build(funcs.Return, ir.Location{}, nil, results)
	return Function{r.New(&ir.OpState{Name: c.OpName(funcs.Func), Regions: []*ir.Region{body.Region()}, Attrs: []ir.NamedAttr{
		{Name: ir.SymbolName, Value: c.StringAttr("f")},
		{Name: "function_type", Value: c.TypeAttr(c.FunctionType(ir.TypesOf(body.Args()), ir.TypesOf(results)))},
	}})}
}

// Body returns the block of f.
func (f Function) Body() *ir.Block { return f.Region(0).Entry() }

// Ops returns those of the body, less the return.
func (f Function) Ops() (ops []*ir.Operation) {
	for op := f.Body().First(); op != f.Body().Last(); op = op.Next() {
		ops = append(ops, op)
	}
	return ops
}

// Clone returns a copy of f.
func (f Function) Clone() Function {
	return Function{ir.NewRewriter(f.Context()).Clone(f.Operation, new(ir.Mapping))}
}
