package interfaces_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

func builtinOps() (defs []*ir.OpDef) {
	c := dialects.NewContext()
	for name := range c.DialectNames() {
		defs = append(defs, c.Dialect(name).Ops...)
	}
	return defs
}

// The lists are those of the op classes in MLIR 22's headers.
func TestImplementers(t *testing.T) {
	loops := []string{"affine.for", "scf.for", "scf.forall", "scf.parallel", "scf.while"}
	functions := []string{"func.func", "pdl_interp.func"}
	defs := builtinOps()
	for class, want := range map[string][]string{
		"BranchOpInterface":            {"cf.br", "cf.cond_br", "cf.switch"},
		"CallOpInterface":              {"func.call", "func.call_indirect"},
		"CallableOpInterface":          functions,
		"DestinationStyleOpInterface":  {"bufferization.materialize_in_destination", "scf.forall", "tensor.insert", "tensor.insert_slice", "vector.transfer_read", "vector.transfer_write"},
		"FunctionOpInterface":          functions,
		"InParallelOpInterface":        {"scf.forall.in_parallel"},
		"LoopLikeOpInterface":          append([]string{"affine.parallel", "tosa.while_loop"}, loops...),
		"ParallelCombiningOpInterface": {"tensor.parallel_insert_slice"},
		"RegionBranchOpInterface":      append(loops, "affine.if", "memref.alloca_scope", "scf.execute_region", "scf.if", "scf.index_switch"),
		"SelectLikeOpInterface":        {"arith.select"},
		"ShapedDimOpInterface":         {"memref.dim", "tensor.dim"},
		"OffsetSizeAndStrideOpInterface": {
			"memref.reinterpret_cast", "memref.subview", "tensor.extract_slice", "tensor.insert_slice", "tensor.parallel_insert_slice",
		},
		"arith::ArithIntegerOverflowFlagsInterface": {"arith.addi", "arith.muli", "arith.shli", "arith.subi", "arith.trunci"},
		"ViewLikeOpInterface": {
			"memref.assume_alignment", "memref.cast", "memref.collapse_shape", "memref.expand_shape", "memref.extract_strided_metadata",
			"memref.memory_space_cast", "memref.reinterpret_cast", "memref.reshape", "memref.subview", "memref.view", "vector.type_cast",
		},
		"vector::MaskableOpInterface": {
			"vector.contract", "vector.gather", "vector.multi_reduction", "vector.outerproduct", "vector.reduction", "vector.transfer_read", "vector.transfer_write",
		},
		"arith::ArithRoundingModeInterface": {"arith.scaling_truncf", "arith.truncf"},
	} {
		var got []string
		for _, def := range defs {
			if def.Interfaces.Has(class) && !strings.HasPrefix(def.Name, "linalg.") { // see below
				got = append(got, def.Name)
			}
		}
		slices.Sort(got)
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), got); diff != "" {
			t.Errorf("%s:\n%s", class, diff)
		}
	}
	for _, def := range defs {
		if name, ok := strings.CutPrefix(def.Name, "linalg."); ok {
			for class, want := range map[string]bool{
				"DestinationStyleOpInterface":    name != "yield" && name != "index",
				"linalg::LinalgOp":               len(def.Regions) > 0,
				"linalg::ContractionOpInterface": regexp.MustCompile(`^(batch_(reduce_)?)?(matmul|matvec|vecmat|mmt4d|dot|contract)$`).MatchString(name),
				"linalg::ConvolutionOpInterface": regexp.MustCompile(`^((depthwise_)?conv|pooling)_`).MatchString(name),
				"linalg::FillOpInterface":        name == "fill",
			} {
				if got := def.Interfaces.Has(class); got != want {
					t.Errorf("%s implements %s: %t, want %t", def.Name, class, got, want)
				}
			}
		}
		if got, want := interfaces.ArithFastMath.In(def.Interfaces), def.Attr("fastmath") != nil; got != want {
			t.Errorf("%s implements %s: %t, want %t", def.Name, interfaces.ArithFastMath, got, want)
		}
	}
}

func TestIsTracked(t *testing.T) {
	for _, def := range builtinOps() {
		for _, i := range def.Interfaces {
			private := slices.Contains([]string{interfaces.ParallelRegion.Class(), interfaces.Meaning{}.Class(), "OpTrait::FirstAttrDerivedResultType"}, i.Class())
			if !private && !interfaces.IsTracked(interfaces.Declare("::mlir::"+i.Class())) {
				t.Errorf("%s lists %s, which is not tracked", def.Name, i.Class())
			}
		}
	}
	for _, class := range []string{"::mlir::TilingInterface", "::toy::LoopLikeOpInterface"} {
		if interfaces.IsTracked(interfaces.Declare(class)) {
			t.Errorf("%s is tracked", class)
		}
	}
}

func TestDeclaredHasNoHooks(t *testing.T) {
	style := interfaces.DestinationStyle{Inits: "outs"}
	for _, test := range []struct {
		list          ir.Interfaces
		listed, hooks bool
	}{
		{nil, false, false},
		{ir.Interfaces{interfaces.LoopLike}, false, false},
		{ir.Interfaces{interfaces.Declare("mlir::DestinationStyleOpInterface")}, true, false},
		{ir.Interfaces{interfaces.LoopLike, style, interfaces.Call}, true, true},
	} {
		got, hooks := ir.InterfaceOf[interfaces.DestinationStyle](test.list)
		if listed := test.list.Has(style.Class()); listed != test.listed || hooks != test.hooks || (got == style) != hooks {
			t.Errorf("%v: listed %t, hooks %t (%v); want %t, %t", test.list, listed, hooks, got, test.listed, test.hooks)
		}
	}
}

func TestTiedInit(t *testing.T) {
	module, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true}).Parse("in", `
		%a, %b, %x, %i = "t.source"() : () -> (tensor<4xf32>, tensor<4xf32>, f32, index)
		%inserted = tensor.insert %x into %b[%i] : tensor<4xf32>
		%slice = tensor.insert_slice %b into %a[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
		%loop:2 = scf.forall (%j) in (%i) shared_outs(%p = %b, %q = %a) -> (tensor<4xf32>, tensor<4xf32>) { scf.forall.in_parallel {} }
		%cast = tensor.cast %a : tensor<4xf32> to tensor<?xf32>`)
	if err != nil {
		t.Fatal(err)
	}
	source := module.Region(0).Entry().First()
	var got []int // for each result, the number of its init among those of the source
	for op := range source.Block().Ops() {
		for _, result := range op.Results() {
			got = append(got, slices.Index(source.Results(), interfaces.TiedInit(result)))
		}
	}
	if diff := cmp.Diff([]int{-1, -1, -1, -1, 1, 0, 1, 0, -1}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEdgesKeepTheirOrder(t *testing.T) {
	var list interfaces.Edges
	want := []interfaces.Edge{}
	for i := range 11 {
		if diff := cmp.Diff(want, list.All()); diff != "" {
			t.Errorf("%d edges (-want +got):\n%s", i, diff)
		}
		list.Add(interfaces.Edge{To: i})
		want = append(want, interfaces.Edge{To: i})
	}
}
