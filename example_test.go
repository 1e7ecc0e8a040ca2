package pdlopt_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
	"github.com/pdl-opt/pdl-opt/printer"
)

const doubleNegation = `
func.func @f(%x: i32) -> i32 {
  %0 = toy.neg %x : i32
  %1 = toy.neg %0 : i32
  return %1 : i32
}`

// Load patterns, parse IR, rewrite it, and print it.
func Example() {
	c := dialects.NewContext()
	patterns, err := pdlopt.Load(c, pdlopt.LoadOptions{Patterns: []string{"examples/toy/Inputs/rules.pdll"}})
	if err != nil {
		log.Fatal(err)
	}
	module, err := pdlopt.Parse(c, "input.mlir", doubleNegation)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := driver.New(c, patterns, driver.DefaultConfig()).Apply(context.Background(), module); err != nil {
		log.Fatal(err)
	}
	printer.New(printer.Options{}).Print(os.Stdout, module)
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     return %arg0 : i32
	//   }
	// }
}

// The language of a file of patterns is told by its extension.
func ExampleLoad() {
	for _, rules := range []string{"rules.mlir", "rules.pdll", "rules.td"} {
		c := dialects.NewContext()
		patterns, err := pdlopt.Load(c, pdlopt.LoadOptions{
			Dialects: []string{"examples/toy/Inputs/toy.td"},
			Patterns: []string{"examples/toy/Inputs/" + rules},
		})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(rules, len(patterns.All()))
	}
	// Output:
	// rules.mlir 3
	// rules.pdll 3
	// rules.td 3
}

// A native is a Go function that patterns call by name.
func ExampleLoad_native() {
	isDebug := bytecode.Native{
		Args: []bytecode.Kind{bytecode.Attribute},
		Run: func(call *bytecode.Call) (bool, error) {
			level, ok := call.Args[0].Attr().(*ir.IntegerAttr)
			return ok && level.Int64() > 2, nil
		},
	}
	c := dialects.NewContext()
	patterns, err := pdlopt.Load(c, pdlopt.LoadOptions{
		Patterns: []string{"testdata/drop-logs.pdll"},
		Natives:  bytecode.Natives{Constraints: map[string]bytecode.Native{"IsDebug": isDebug}},
	})
	if err != nil {
		log.Fatal(err)
	}
	module, err := pdlopt.Parse(c, "input.mlir", `"test.log"() {level = 1} : () -> ()  "test.log"() {level = 3} : () -> ()`)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := driver.New(c, patterns, driver.DefaultConfig()).Apply(context.Background(), module); err != nil {
		log.Fatal(err)
	}
	module.Walk(func(op *ir.Operation) bool {
		fmt.Println(op.Name(), op.Attr("level"))
		return true
	})
	// Output:
	// builtin.module <nil>
	// test.log 1 : i64
}

// A pattern may be written in Go. This one never finishes, and the driver says so.
func ExampleLoad_goPattern() {
	swap := ir.Pattern{Name: "swap", Root: "test.pair", Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
		r.Modify(op, func() { op.SetOperands(op.Operand(1), op.Operand(0)) })
		return true
	}}
	c := dialects.NewContext()
	patterns, err := pdlopt.Load(c, pdlopt.LoadOptions{GoPatterns: []ir.Pattern{swap}})
	if err != nil {
		log.Fatal(err)
	}
	module, err := pdlopt.Parse(c, "input.mlir", `%0:2 = "test.two"() : () -> (i1, i1)  "test.pair"(%0#0, %0#1) : (i1, i1) -> ()`)
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	result, err := driver.New(c, patterns, driver.DefaultConfig()).Apply(ctx, module)
	fmt.Println(result.Stop)
	fmt.Println(err)
	// Output:
	// looping
	// input.mlir:1:39: error: rewriting does not converge: pattern swap keeps applying in a cycle
}

// PDL that is in memory is compiled by package bytecode. It may call the standard natives.
func Example_compile() {
	c := dialects.NewContext()
	rules, err := pdlopt.Parse(c, "rules.mlir", `
pdl.pattern @drop_unused : benefit(1) {
  %types = types
  %op = operation "test.maybe" -> (%types : !pdl.range<type>)
  apply_native_constraint "IsUnused"(%op : !pdl.operation)
  rewrite %op { erase %op }
}`)
	if err != nil {
		log.Fatal(err)
	}
	var compiler bytecode.Compiler // for one program, bytecode.Compile will do
	program, err := compiler.Compile([]*ir.Operation{rules}, bytecode.Natives{}, bytecode.Options{})
	if err != nil {
		log.Fatal(err)
	}
	patterns := driver.NewPatterns(driver.Sources{Program: program})

	module, err := pdlopt.Parse(c, "input.mlir", `%0 = "test.maybe"() : () -> i1  %1 = "test.maybe"() : () -> i8  "test.use"(%1) : (i8) -> ()`)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := driver.New(c, patterns, driver.DefaultConfig()).Apply(context.Background(), module); err != nil {
		log.Fatal(err)
	}
	printer.New(printer.Options{}).Print(os.Stdout, module)
	// Output:
	// module {
	//   %0 = "test.maybe"() : () -> i8
	//   "test.use"(%0) : (i8) -> ()
	// }
}

// A driver can also start from chosen ops, or try each op just once.
func Example_drivers() {
	countDown := ir.Pattern{Root: "test.count", Rewrite: func(r *ir.Rewriter, op *ir.Operation) bool {
		n := ir.AttrAs[*ir.IntegerAttr](op, "n")
		if n.Int64() == 0 {
			return false
		}
		r.Modify(op, func() { op.SetAttr("n", r.Context().IntAttr(n.Type, n.Int64()-1)) })
		return true
	}}
	c := dialects.NewContext()
	module, err := pdlopt.Parse(c, "input.mlir", `"test.count"() {n = 5} : () -> ()  "test.count"() {n = 5} : () -> ()`)
	if err != nil {
		log.Fatal(err)
	}
	body := module.Region(0).Entry()
	d := driver.New(c, driver.NewPatterns(driver.Sources{Go: []ir.Pattern{countDown}}), driver.DefaultConfig())

	if _, err := d.Walk(context.Background(), module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(body.First().Attr("n"), body.Last().Attr("n"))
	if _, err := d.ApplyToOps(context.Background(), []*ir.Operation{body.First()}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(body.First().Attr("n"), body.Last().Attr("n"))
	// Output:
	// 4 : i64 4 : i64
	// 0 : i64 4 : i64
}

// IR is changed through a rewriter, with or without a driver.
func Example_rewriter() {
	c := dialects.NewContext()
	module, err := pdlopt.Parse(c, "input.mlir", `
func.func @f(%x: i8, %y: i8) -> i8 {
  %0 = arith.minsi %x, %y : i8
  return %0 : i8
}`)
	if err != nil {
		log.Fatal(err)
	}
	r := ir.NewRewriter(c)
	for op := range module.PostOrder() {
		if op.Is("arith.minsi") {
			r.Point = ir.Before(op)
			r.ReplaceWithNew(op, "arith.minui", op.Operands())
		}
	}
	printer.New(printer.Options{}).Print(os.Stdout, module)
	// Output:
	// module {
	//   func.func @f(%arg0: i8, %arg1: i8) -> i8 {
	//     %0 = arith.minui %arg0, %arg1 : i8
	//     return %0 : i8
	//   }
	// }
}

// A dialect in Go is plain data, from which come its syntax and its verifier.
func Example_dialect() {
	c := dialects.NewContext()
	c.Register("bits", func(c *ir.Context) *ir.Dialect {
		integer := ir.TypeConstraint{Summary: "integer", Allows: func(t ir.Type) bool { return ir.Is[*ir.IntegerType](t) }}
		return &ir.Dialect{Ops: []*ir.OpDef{{
			Name:     "bits.reverse",
			Operands: []ir.Group{{Name: "input", Type: integer}},
			Results:  []ir.Group{{Name: "result", Type: integer}},
			Traits:   ir.Pure | ir.SameOperandsAndResultType,
			Format:   "$input attr-dict `:` type($input)",
		}}}
	})
	_, err := pdlopt.Parse(c, "input.mlir", `func.func @f(%x: f32) { %0 = bits.reverse %x : f32  return }`)
	fmt.Println(err)
	// Output: input.mlir:1:30: error: 'bits.reverse' op operand #0 must be integer, but got 'f32'
}

func ExampleRunPipeline() {
	c := dialects.NewContext()
	module, err := pdlopt.Parse(c, "input.mlir", `
func.func @f() -> i8 {
  %0 = arith.constant 100 : i8
  %1 = arith.addi %0, %0 : i8
  return %1 : i8
}`)
	if err == nil {
		err = pdlopt.RunPipeline(context.Background(), module, "builtin.module(func.func(canonicalize))", os.Stderr)
	}
	if err != nil {
		log.Fatal(err)
	}
	for op := range module.PostOrder() {
		if op.Is("func.return") {
			fmt.Println(op.Operand(0).Constant())
		}
	}
	// Output: -56 : i8
}

// Errors are values that carry their places.
func ExampleDiagnostics() {
	_, err := pdlopt.Parse(dialects.NewContext(), "input.mlir", "%0 = arith.constant 1 : i8\n%1 = arith.addi %0, %0 : i32")
	for _, d := range pdlopt.Diagnostics(err) {
		fmt.Println("line", d.Pos.Line, "column", d.Pos.Column)
		fmt.Print(d.Render(false))
	}
	// Output:
	// line 2 column 17
	// input.mlir:2:17: error: use of value '%0' expects different type than prior uses: 'i32' vs 'i8'
	// %1 = arith.addi %0, %0 : i32
	//                 ^
	// input.mlir:1:1: note: prior use here
	// %0 = arith.constant 1 : i8
	// ^
}

// Package parser has options, and also reads single types and attributes.
func ExampleVerify() {
	p := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true})
	module, err := p.Parse("input.mlir", `func.func @f() -> i32 { "my.op"() : () -> ()  return }`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pdlopt.Verify(module))
	// Output: input.mlir:1:47: error: 'func.return' op has 0 operands, but enclosing function (@f) returns 1
}

// A pdl-opt of one's own is a main function that passes its dialects and natives to Main.
func ExampleMain() {
	answers := func(c *ir.Context) *ir.Dialect {
		return &ir.Dialect{
			Ops: []*ir.OpDef{{
				Name:    "answer.get",
				Results: []ir.Group{{Name: "result", Type: ir.TypeConstraint{Exact: c.IntType(32)}}},
				Traits:  ir.Pure,
				Format:  "attr-dict",
				Fold: func(op *ir.Operation, _ []ir.Attribute) ir.Folded {
					return ir.Folded{Constant: c.IntAttr(c.IntType(32), 42)}
				},
			}},
			Materialize: c.Dialect("arith").Materialize,
		}
	}
	pdlopt.Main([]string{"--canonicalize", "testdata/answer.mlir"}, pdlopt.Extensions{
		Dialects: map[string]func(*ir.Context) *ir.Dialect{"answer": answers},
	})
	// Output:
	// module {
	//   %c42_i32 = arith.constant 42 : i32
	//   "test.use"(%c42_i32) : (i32) -> ()
	// }
}
