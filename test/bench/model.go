package main

import "fmt"

// weights writes constants of 256 KiB in hexadecimal. Every other one is a resource.
func (g *generator) weights(count int) {
	const tensor, size = "tensor<128x512xf32>", 128 * 512 * 4
	data := func() {
		for range size / 8 {
			fmt.Fprintf(g.out, "%016X", g.Uint64())
		}
	}
	for i := range count {
		if i%2 == 0 {
			g.line("%%%d = arith.constant dense_resource<layer%[1]d> : %s", i, tensor)
			continue
		}
		fmt.Fprintf(g.out, `%%%d = arith.constant dense<"0x`, i)
		data()
		g.line(`"> : %s`, tensor)
	}
	g.line("{-#\n  dialect_resources: {\n    builtin: {")
	for i := 0; i < count; i += 2 {
		if i > 0 {
			g.line(",")
		}
		fmt.Fprintf(g.out, `      layer%d: "0x40000000`, i) // the alignment
		data()
		g.out.WriteByte('"')
	}
	g.line("\n    }\n  }\n#-}")
}

// kernels writes functions as a compiler of models has them before and after it assigns buffers.
func (g *generator) kernels(count int) {
	for i := range count {
		pick(g, g.layers, g.loops)(fmt.Sprint("kernel", i), 16)
	}
}

// layers writes a chain of steps on tensors.
func (g *generator) layers(name string, steps int) {
	const same = "affine_map<(m, n) -> (m, n)>"
	rows, columns := 8<<g.IntN(4), 8<<g.IntN(4)
	matrix := func(rows, columns int) string { return fmt.Sprintf("tensor<%dx%dxf32>", rows, columns) }
	t, square := matrix(rows, columns), matrix(columns, columns)
	g.line("func.func @%s(%%t0: %s, %%w: %s, %%row: index) -> %[2]s {", name, t, square)
	g.line("  %%zero = arith.constant 0.0 : f32")
	for i := 1; i <= steps; i++ {
		last, earlier := i-1, g.IntN(i)
		switch g.IntN(4) {
		case 0:
			g.line("  %%e%d = tensor.empty() : %s", i, t)
			g.line("  %%z%d = linalg.fill ins(%%zero : f32) outs(%%e%[1]d : %s) -> %[2]s", i, t)
			g.line("  %%t%d = linalg.matmul ins(%%t%d, %%w : %s, %s) outs(%%z%[1]d : %[3]s) -> %[3]s", i, last, t, square)
		case 1:
			g.line("  %%e%d = tensor.empty() : %s", i, t)
			g.line(`  %%t%d = linalg.generic {indexing_maps = [%s, %[2]s, %[2]s], iterator_types = ["parallel", "parallel"]}`, i, same)
			g.line("      ins(%%t%d, %%t%d : %s, %[3]s) outs(%%e%d : %[3]s) {", last, earlier, t, i)
			g.line("  ^bb0(%%a: f32, %%b: f32, %%old: f32):\n    %%new = arith.%s %%a, %%b : f32", pick(g, "addf", "mulf", "maximumf"))
			g.line("    linalg.yield %%new : f32\n  } -> %s", t)
		case 2:
			height := 1 << g.IntN(3)
			slice := matrix(height, columns)
			g.line("  %%s%d = tensor.extract_slice %%t%d[%%row, 0] [%d, %d] [1, 1] : %s to %s", i, earlier, height, columns, t, slice)
			g.line("  %%t%d = tensor.insert_slice %%s%[1]d into %%t%d[%d, 0] [%d, %d] [1, 1] : %s into %s", i, last, g.IntN(4), height, columns, slice, t)
		default:
			flat := fmt.Sprintf("tensor<%dxf32>", rows*columns)
			g.line("  %%f%d = tensor.collapse_shape %%t%d [[0, 1]] : %s into %s", i, last, t, flat)
			g.line("  %%t%d = tensor.expand_shape %%f%[1]d [[0, 1]] output_shape [%d, %d] : %s into %s", i, rows, columns, flat, t)
		}
	}
	g.line("  return %%t%d : %s\n}", steps, t)
}

// loops writes steps that each fill a new buffer from earlier ones.
func (g *generator) loops(name string, steps int) {
	rows, columns := 8<<g.IntN(4), 8<<g.IntN(4)
	m := fmt.Sprintf("memref<%dx%dxf32>", rows, columns)
	g.line("func.func @%s(%%m0: %s, %%scale: f32) -> %[2]s {", name, m)
	for i := 1; i <= steps; i++ {
		last, earlier := i-1, g.IntN(i)
		g.line("  %%m%d = memref.alloc() : %s", i, m)
		switch g.IntN(3) {
		case 0:
			g.line("  affine.for %%i = 0 to %d {\n    affine.for %%j = 0 to %d {", rows, columns)
			g.line("      %%k = affine.apply affine_map<(j) -> ((j + %d) mod %d)>(%%j)", 1+g.IntN(3), columns)
			g.line("      %%a = affine.load %%m%d[%%i, %%j] : %s\n      %%b = affine.load %%m%d[%%i, %%k] : %[2]s", last, m, earlier)
			g.line("      %%c = arith.addf %%a, %%b : f32\n      affine.store %%c, %%m%d[%%i, %%j] : %s\n    }\n  }", i, m)
		case 1:
			lanes := 4 << g.IntN(2)
			v := fmt.Sprintf("vector<%dxf32>", lanes)
			g.line("  affine.for %%i = 0 to %d {\n    affine.for %%j = 0 to %d step %d {", rows, columns, lanes)
			g.line("      %%pad = arith.constant 0.0 : f32\n      %%s = vector.broadcast %%scale : f32 to %s", v)
			g.line("      %%a = vector.transfer_read %%m%d[%%i, %%j], %%pad {in_bounds = [true]} : %s, %s", last, m, v)
			g.line("      %%b = vector.load %%m%d[%%i, %%j] : %s, %s\n      %%c = vector.fma %%a, %%s, %%b : %[3]s", earlier, m, v)
			g.line("      vector.transfer_write %%c, %%m%d[%%i, %%j] : %s, %s\n    }\n  }", i, v, m)
		default:
			top := 1 + g.IntN(4)
			view := fmt.Sprintf("memref<4x%dxf32, strided<[%[1]d, 1], offset: %d>>", columns, top*columns)
			g.line("  memref.copy %%m%d, %%m%d : %s to %[3]s", last, i, m)
			g.line("  %%v%d = memref.subview %%m%[1]d[%d, 0] [4, %d] [1, 1] : %s to %s", i, top, columns, m, view)
			g.line("  linalg.fill ins(%%scale : f32) outs(%%v%d : %s)", i, view)
		}
	}
	g.line("  return %%m%d : %s\n}", steps, m)
}
