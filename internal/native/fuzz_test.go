package native

import (
	"slices"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		"1 + 2 * -3 >> 1 ? 0x1Fu : (int8_t)'a' % 2.5f",
		"::llvm::isa<::mlir::IntegerType, IndexType>(arg.getType()) && !sum.getDefiningOp<arith::AddIOp>()->hasOneUse()",
		"llvm::all_of(cast<DenseI64ArrayAttr>(ints).asArrayRef().drop_front(1), [&](auto n) -> bool { return n > 0; })",
		"APInt n; if (matchPattern(c, m_ConstantInt(&n))) return n.sext(64).udiv(3) << 2; for (Value x : op->getOperands()) n += 1;",
		`DenseElementsAttr::get(RankedTensorType::get({2, 1}, $_builder.getIntegerType(8)), ArrayRef<int>{1, 2}) == dense`,
		`$_builder.getDictionaryAttr({{"a\n", list}}).get("a") /* c */ == nullptr; // d`,
		"cast<ElementsAttr>(huge).getValues<APFloat>()[7] * APFloat(1.0)",
	} {
		f.Add(seed)
	}
	fixture := newFixture(f, call.Natives{})
	f.Fuzz(func(t *testing.T, text string) {
		fixture.compiled.Clear()
		if got := fixture.show(text); strings.HasPrefix(got, "fault: internal fault") {
			t.Errorf("%s: %s", text, got)
		}
	})
}

// TestEveryRowTakesAnything calls the whole table with all sorts of arguments, most of them wrong.
func TestEveryRowTakesAnything(t *testing.T) {
	f := newFixture(t, call.Natives{})
	samples := slices.Clone(f.args)
	for _, text := range []string{
		"nullptr", "0", "-1", "2", "2.5", "true", `"s"`, "{}", "{1, 2}", "{arg}", "{arg.getType()}", "{list}", "{$_loc}", "$_builder", "$_ctxt", "$_loc",
		"APInt(8, 3)", "APInt(0, 0)", "APFloat(1.0)", "APFloat::IEEEhalf()", "m_Any()", "Out()", "op->getBlock()", "op->getParentRegion()",
		"op->getName()", "*arg.use_begin()", "arg.use_begin()", "arg.use_end()", "arg.getType()", "t.getType()", "v.getType()", "z.getType()",
		"$_builder.getF32Type()", "$_builder.getIndexType()", "$_builder.getTupleType({})", "$_builder.getFunctionType({}, {})",
		"UnrankedTensorType::get(arg.getType())", "MemRefType::get({2}, arg.getType())", "RankedTensorType::get({0}, arg.getType())",
		"$_builder.getBoolAttr(true)", "$_builder.getF32FloatAttr(1)", `$_builder.getStringAttr("s")`, "$_builder.getI64TensorAttr({})",
		"$_builder.getMultiDimIdentityMap(2)", "op->getAttrDictionary()", "op->getAttrs()[0]", `SymbolRefAttr::get($_ctxt, "f")`,
	} {
		x, err := f.Compile(Snippet{Text: text, Params: f.params})
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		o, err := x.Eval(f.args...)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		samples = append(samples, o)
	}
	samples = slices.DeleteFunc(samples, func(o Object) bool { return o == Object(f.args[len(f.args)-1]) }) // the huge splat is slow to visit

	for _, member := range object.Members() {
		var try func(args []Object)
		try = func(args []Object) {
			r := &object.Run{Library: f.library, Rewriter: ir.NewRewriter(f.ctx)}
			class, more := member.Param(len(args))
			if !more {
				var err error
				func() {
					defer object.Catch(&err)
					spell(r.Call([]*object.Func{member}, slices.Clone(args)))
				}()
				if err != nil && strings.HasPrefix(err.Error(), "internal fault") {
					t.Fatalf("%s on %s: %v", member.Signature, spell(object.ListOf(args)), err)
				}
				return
			}
			if class == object.Builtin("Classes") {
				for _, name := range []string{"IntegerAttr", "APInt", "APFloat", "int", "StringRef", "Operation", "ArrayRef"} {
					try(append(args, object.Classes{object.Builtin(name)}))
				}
				return
			}
			for _, o := range samples {
				if _, ok := r.TryConvert(o, class); ok || o == nil {
					try(append(args, o))
				}
			}
		}
		if !member.Mutates {
			try(nil)
		}
	}
}
