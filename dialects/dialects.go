// Package dialects registers the dialects that are built into pdl-opt.
package dialects

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/dialects/affine"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/bufferization"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/cf"
	"github.com/pdl-opt/pdl-opt/internal/dialects/complex"
	"github.com/pdl-opt/pdl-opt/internal/dialects/funcs"
	"github.com/pdl-opt/pdl-opt/internal/dialects/index"
	"github.com/pdl-opt/pdl-opt/internal/dialects/linalg"
	"github.com/pdl-opt/pdl-opt/internal/dialects/math"
	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/dialects/quant"
	"github.com/pdl-opt/pdl-opt/internal/dialects/scf"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/dialects/test"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tosa"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/dialects/vector"
	"github.com/pdl-opt/pdl-opt/ir"
)

// NewContext returns a context that knows the built-in dialects. Each is loaded
// when it is first named.
func NewContext() *ir.Context {
	c := ir.NewContext(asm.Syntax(), printer.OpSpeller())
	c.Register(affine.Name, affine.Dialect)
	c.Register(arith.Name, arith.Dialect)
	c.Register(bufferization.Name, bufferization.Dialect)
	c.Register(builtin.Name, builtin.Dialect)
	c.Register(cf.Name, cf.Dialect)
	c.Register(complex.Name, complex.Dialect)
	c.Register(funcs.Name, funcs.Dialect)
	c.Register(index.Name, index.Dialect)
	c.Register(linalg.Name, linalg.Dialect)
	c.Register(math.Name, math.Dialect)
	c.Register(memref.Name, memref.Dialect)
	c.Register(pdl.Name, pdl.Dialect)
	c.Register(pdlinterp.Name, pdlinterp.Dialect)
	c.Register(quant.Name, quant.Dialect)
	c.Register(scf.Name, scf.Dialect)
	c.Register(tensor.Name, tensor.Dialect)
	c.Register(test.Name, test.Dialect)
	c.Register(tosa.Name, tosa.Dialect)
	c.Register(ub.Name, ub.Dialect)
	c.Register(vector.Name, vector.Dialect)
	return c
}
