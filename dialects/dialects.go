// Package dialects registers the dialects that are built into pdl-opt.
package dialects

import (
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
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
	register(c, affine.Name, affine.Dialect)
	register(c, arith.Name, arith.Dialect)
	register(c, bufferization.Name, bufferization.Dialect)
	register(c, builtin.Name, builtin.Dialect)
	register(c, cf.Name, cf.Dialect)
	register(c, complex.Name, complex.Dialect)
	register(c, funcs.Name, funcs.Dialect)
	register(c, index.Name, index.Dialect)
	register(c, linalg.Name, linalg.Dialect)
	register(c, math.Name, math.Dialect)
	register(c, memref.Name, memref.Dialect)
	register(c, pdl.Name, pdl.Dialect)
	register(c, pdlinterp.Name, pdlinterp.Dialect)
	register(c, quant.Name, quant.Dialect)
	register(c, scf.Name, scf.Dialect)
	register(c, tensor.Name, tensor.Dialect)
	register(c, test.Name, test.Dialect)
	register(c, tosa.Name, tosa.Dialect)
	register(c, ub.Name, ub.Dialect)
	register(c, vector.Name, vector.Dialect)
	return c
}

func register(c *ir.Context, name string, load func(*ir.Context) *ir.Dialect) {
	c.Register(name, func(c *ir.Context) *ir.Dialect {
		d := load(c)
		for _, def := range d.Ops {
			friend.SetBuiltIn(def)
		}
		return d
	})
}
