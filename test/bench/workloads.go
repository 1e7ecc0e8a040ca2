package main

// A workload is an input, which grows with its size, and the flags to run it with.
type workload struct {
	name  string
	write func(g *generator, size int)
	size  int
	flags []string
	// bytecode says that the input is converted to that first, and that the output is in it too.
	bytecode bool
	repeats  int // of each run, if it is too short to time
}

const (
	unregistered = "--allow-unregistered-dialect"
	applyPDL     = "--test-pdl-bytecode-pass"
	debugInfo    = "--mlir-print-debuginfo"
	emitBytecode = "--emit-bytecode"
)

func usualWorkloads() []workload {
	apply := []string{unregistered, applyPDL}
	return []workload{
		{name: "startup", write: func(g *generator, _ int) { g.tests(1) }, flags: apply, repeats: 10},
		{name: "split", write: (*generator).tests, size: 500, flags: []string{unregistered, applyPDL, "--split-input-file"}},
		{name: "generic", write: func(g *generator, n int) { g.payload(g.rules(200, 40), n) }, size: 50_000, flags: []string{unregistered}},
		{name: "custom", write: (*generator).functions, size: 2000},
		{name: "rewrite", write: func(g *generator, n int) { g.test(500, 40, n) }, size: 50_000, flags: apply},
		{name: "compile", write: func(g *generator, n int) { g.test(n, 40, 200) }, size: 2000, flags: apply},
		{name: "multiroot", write: (*generator).pairs, size: 4000, flags: apply},
		{name: "canonicalize", write: (*generator).functions, size: 2000, flags: []string{"--canonicalize", "--cse"}},
		{name: "locations", write: (*generator).locations, size: 2000, flags: []string{debugInfo}},
		{name: "weights", write: (*generator).weights, size: 100},
		{name: "kernels", write: (*generator).kernels, size: 2000, flags: []string{"--cse"}},
		{name: "locations-bc", write: (*generator).locations, size: 2000, flags: []string{emitBytecode}, bytecode: true},
		{name: "weights-bc", write: (*generator).weights, size: 100, flags: []string{emitBytecode}, bytecode: true},
	}
}

// extremeWorkloads have the shapes in which quadratic work, or a useless cache, would show.
func extremeWorkloads() []workload {
	simplify := []string{unregistered, "--canonicalize", "--cse"}
	return []workload{
		{name: "block", write: func(g *generator, n int) { g.function("huge", n) }, size: 500_000, flags: simplify},
		{name: "chain", write: (*generator).chain, size: 20_000, flags: simplify},
		{name: "uses", write: (*generator).uses, size: 1_000_000, flags: simplify},
		{name: "conditions", write: (*generator).conditions, size: 10_000, flags: simplify},
		{name: "patterns", write: func(g *generator, n int) { g.test(n, 40, 200) }, size: 40_000, flags: []string{unregistered, applyPDL}},
		{name: "unique", write: (*generator).unique, size: 300_000},
		{name: "integers", write: (*generator).integers, size: 100_000_000},
		{name: "floats", write: (*generator).floats, size: 100_000_000},
	}
}
