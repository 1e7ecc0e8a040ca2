package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
)

// A generator writes random inputs.
type generator struct {
	out *bufio.Writer
	*rand.Rand

	located bool // each op gets a location
	ops     int
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g.out, format+"\n", args...) }

// op writes the last line of an op.
func (g *generator) op(format string, args ...any) {
	fmt.Fprintf(g.out, format, args...)
	if g.ops++; g.located {
		fmt.Fprintf(g.out, ` loc("block%d/node%d"("net.py":%[2]d:%[3]d))`, g.ops/40, g.ops, 4+g.IntN(60))
	}
	g.out.WriteByte('\n')
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// functions writes functions of the size that a front end would.
func (g *generator) functions(count int) {
	for i := range count {
		g.function(fmt.Sprint("f", i), 100)
	}
}

// locations writes functions as an exporter would: each op has a name, and a place in a program.
func (g *generator) locations(count int) {
	g.located = true
	g.functions(count)
}

// function writes integer arithmetic, with constants to fold, repeats to merge and some loops.
func (g *generator) function(name string, ops int) {
	g.line("func.func @%s(%%v0: i32, %%v1: i32, %%n: index, %%out: memref<?xi32>) -> i32 {", name)
	g.line("  %%zero = arith.constant 0 : index\n  %%one = arith.constant 1 : index")
	for i := 2; i < ops; i++ {
		a, b := i-1, max(0, i-1-g.IntN(12))
		switch g.IntN(16) {
		case 0, 1, 2:
			g.op("  %%v%d = arith.constant %d : i32", i, pick(g, 0, 1, 2, -1, g.IntN(1000)))
		case 3:
			g.op("  %%c%d = arith.cmpi %s, %%v%d, %%v%d : i32", i, pick(g, "eq", "slt", "uge"), a, b)
			g.op("  %%v%d = arith.select %%c%[1]d, %%v%d, %%v%d : i32", i, b, a)
		case 4:
			g.op("  %%v%d = memref.load %%out[%%n] : memref<?xi32>", i)
			g.op("  memref.store %%v%d, %%out[%%one] : memref<?xi32>", a)
		case 5:
			g.line("  %%v%d = scf.for %%i = %%zero to %%n step %%one iter_args(%%sum = %%v%d) -> (i32) {", i, a)
			g.op("    %%next = arith.addi %%sum, %%v%d : i32\n    scf.yield %%next : i32\n  }", b)
		default:
			g.op("  %%v%d = arith.%s %%v%d, %%v%d : i32", i, pick(g, "addi", "subi", "muli", "andi", "ori", "xori"), a, b)
		}
	}
	g.line("  return %%v%d : i32\n}", max(1, ops-1))
}

// chain writes a function whose blocks each branch to the next, or out.
func (g *generator) chain(blocks int) {
	g.line("func.func @chain(%%v0: i32, %%stop: i32) {\n  cf.br ^b1")
	for i := 1; i <= blocks; i++ {
		g.line("^b%d:\n  %%v%[1]d = arith.muli %%v%d, %%v0 : i32", i, i-1)
		g.line("  %%c%d = arith.cmpi eq, %%v%[1]d, %%stop : i32\n  cf.cond_br %%c%[1]d, ^exit, ^b%d", i, i+1)
	}
	g.line("^b%d:\n  \"demo.sink\"(%%v%d) : (i32) -> ()\n  cf.br ^exit\n^exit:\n  return\n}", blocks+1, blocks)
}

// uses writes a value with many uses, which folding replaces.
func (g *generator) uses(count int) {
	g.line("func.func @uses(%%x: i32) {\n  %%zero = arith.constant 0 : i32\n  %%same = arith.addi %%x, %%zero : i32")
	for range count {
		g.line(`  "demo.sink"(%%same) : (i32) -> ()`)
	}
	g.line("  return\n}")
}

// conditions writes branches that all test one value, and use it in their bodies.
func (g *generator) conditions(count int) {
	g.line("func.func @conditions(%%c: i1) {")
	for range count {
		g.line("  scf.if %%c {\n    \"demo.sink\"(%%c, %%c) : (i1, i1) -> ()\n  }\n  \"demo.step\"() : () -> ()")
	}
	g.line("  return\n}")
}

// unique writes ops that each have their own constant and location.
func (g *generator) unique(count int) {
	g.line("func.func @unique() {")
	for i := range count {
		value := pick(g, fmt.Sprint(i, " : i64"), fmt.Sprint(i, ".25 : f64"))
		g.line(`  %%%d = arith.constant %s loc("model.py":%d:%d)`, i, value, i+1, g.IntN(80))
	}
	g.line("  return\n}")
}

// integers and floats write one constant of about so many bytes.
func (g *generator) integers(size int) {
	g.dense(size/8, "i32", func() { fmt.Fprint(g.out, g.IntN(1e6)) })
}

func (g *generator) floats(size int) {
	g.dense(size/14, "f32", func() { fmt.Fprintf(g.out, "%e", g.NormFloat64()) })
}

func (g *generator) dense(count int, elem string, element func()) {
	g.out.WriteString("%weights = arith.constant dense<[")
	for i := range count {
		if i > 0 {
			g.out.WriteString(", ")
		}
		element()
	}
	g.line("]> : tensor<%dx%s>", count, elem)
}
