package object

import (
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// attributeBuilders are the rows such as getI32IntegerAttr, getF32ArrayAttr and getI64TensorAttr.
func attributeBuilders() (rows []row) {
	add := func(name, param, result string, b body) {
		rows = append(rows, row{"get" + name + "(" + param + ") " + result, b})
	}
	array := func(name, class string, each func(*Run, Object) ir.Attribute) {
		add(name+"ArrayAttr", "ArrayRef<"+class+">", "ArrayAttr", tail(with1(func(r *Run, l *List) ir.Attribute {
			return arrayAttr(r, As[[]ir.Attribute](r.mapList(l, func(e Object) Object { return each(r, e) })))
		})))
	}
	array("Str", "StringRef", func(r *Run, s Object) ir.Attribute { return stringAttr(r, s.(string)) })
	array("Type", "Type", func(r *Run, t Object) ir.Attribute { return typeAttr(r, t.(ir.Type)) })
	array("AffineMap", "AffineMapAttr", func(_ *Run, m Object) ir.Attribute { return m.(ir.Attribute) })

	index := scalarKind{"Index", "int64_t", func(c *ir.Context) ir.Type { return c.IndexType() }}
	half := scalarKind{"F16", "float", func(c *ir.Context) ir.Type { return c.FloatType(number.F16) }}
	signed := scalarKind{"SI32", "int", func(c *ir.Context) ir.Type { return c.IntegerType(32, ir.Signed) }}
	unsigned := scalarKind{"UI32", "unsigned", func(c *ir.Context) ir.Type { return c.IntegerType(32, ir.Unsigned) }}
	for _, k := range append(scalarKinds(), index, half, signed, unsigned) {
		scalar := func(r *Run, o Object) ir.Attribute { return r.numberAttr(k.of(r.Context), o) }
		switch {
		case k.name == "Bool":
			add("BoolAttr", k.class, "BoolAttr", tail(with1(scalar)))
		case k.name == "Index":
			add("IndexAttr", k.class, "IntegerAttr", tail(with1(scalar)))
		case k.name[0] == 'F':
			add(k.name+"FloatAttr", k.class, "FloatAttr", tail(with1(scalar)))
		default:
			add(k.name+"IntegerAttr", k.class, "IntegerAttr", tail(with1(scalar)))
		}
		among := func(names string) bool { return strings.Contains(names, " "+k.name+" ") }
		if among(" Bool I32 I64 Index F32 F64 ") {
			array(k.name, k.class, scalar)
			add(k.name+"VectorAttr", "ArrayRef<"+k.class+">", "DenseElementsAttr", tail(with1(func(r *Run, l *List) ir.Attribute {
				return denseAttr(r, vectorType(r, []int64{int64(l.Len)}, k.of(r.Context), nil), l)
			})))
		}
		if among(" I32 I64 Index ") {
			add(k.name+"TensorAttr", "ArrayRef<"+k.class+">", "DenseIntElementsAttr", tail(with1(func(r *Run, l *List) ir.Attribute {
				return denseAttr(r, r.Context.TensorType(ir.Shape{Dims: []int64{int64(l.Len)}, Elem: k.of(r.Context)}, nil), l)
			})))
		}
	}
	for _, k := range scalarKinds() {
		add("Dense"+k.name+"ArrayAttr", "ArrayRef<"+k.class+">", "Dense"+k.name+"ArrayAttr", k.denseArray())
	}
	return rows
}

// uniform is getZeroAttr or getOneAttr, which give null for a type that has no such constant.
func uniform(value int64) body {
	return tail(with1(func(r *Run, t ir.Type) ir.Attribute {
		var scalar ir.Attribute
		switch elem := ir.ElementType(t).(type) {
		case *ir.FloatType:
			scalar = floatAttr(r, elem, value)
		case *ir.IntegerType, *ir.IndexType:
			scalar = integerAttr(r, elem, value)
		}
		if s := ir.ShapeOf(t); scalar == nil || s == nil {
			return scalar
		} else if s.Unranked || ir.Is[*ir.MemRefType](t) {
			return nil
		}
		return denseAttr(r, t, scalar)
	}))
}

func (t *table) addBuilder() {
	get := tail(with2(func(r *Run, class Classes, args *List) Object {
		overloads := class[0].Statics("get")
		if overloads == nil {
			Failf("%s has no function 'get'", class[0].Name)
		}
		if params := overloads[0].params; len(params) > 0 && params[0].class == Builtin("MLIRContext") {
			return r.Call(overloads, append([]Object{r.Context}, r.Elements(args)...))
		}
		return r.Call(overloads, r.Elements(args))
	}))
	rows := []row{
		{"new(MLIRContext)", constant(Builder{})},
		{"getContext() MLIRContext", with0(func(r *Run) *ir.Context { return r.Context })},
		{"getUnknownLoc() Location", constant(ir.Location{})},
		{"getFusedLoc(ArrayRef<Location>, Attribute?) Location", tail(with2(fusedLoc))},
		{"getType<T>(any...) T", get},
		{"getAttr<T>(any...) T", get},
		{"getIndexType() IndexType", with0(func(r *Run) ir.Type { return r.Context.IndexType() })},
		{"getNoneType() NoneType", with0(func(r *Run) ir.Type { return r.Context.NoneType() })},
		{"getIntegerType(unsigned, bool?) IntegerType", tail(with2(func(r *Run, width int, signed Object) ir.Type {
			signedness := ir.Signless
			if signed == true {
				signedness = ir.Signed
			} else if signed == false {
				signedness = ir.Unsigned
			}
			return integerType(r.Context, width, int(signedness))
		}))},
		{"getTupleType(TypeRange) TupleType", tail(with1(tupleType))},
		{"getFunctionType(TypeRange, TypeRange) FunctionType", tail(with2(func(r *Run, in, out []ir.Type) ir.Type { return r.Context.FunctionType(in, out) }))},
		{"getUnitAttr() UnitAttr", with0(func(r *Run) ir.Attribute { return r.Context.UnitAttr() })},
		{"getIntegerAttr(Type, APInt) IntegerAttr", tail(with2(integerAttr))},
		{"getIntegerAttr(Type, int64_t) IntegerAttr", tail(with2(integerAttr))},
		{"getFloatAttr(FloatType, APFloat) FloatAttr", tail(with2(floatAttr))},
		{"getFloatAttr(FloatType, double) FloatAttr", tail(with2(floatAttr))},
		{"getStringAttr(StringRef) StringAttr", tail(with1(stringAttr))},
		{"getArrayAttr(ArrayRef<Attribute>) ArrayAttr", tail(with1(arrayAttr))},
		{"getNamedAttr(StringRef, Attribute) NamedAttribute", tail(fn2(namedAttr))},
		{"getDictionaryAttr(ArrayRef<NamedAttribute>) DictionaryAttr", tail(with1(dictionaryAttr))},
		{"getZeroAttr(Type) TypedAttr", uniform(0)},
		{"getOneAttr(Type) TypedAttr", uniform(1)},
		{"getMultiDimIdentityMap(unsigned) AffineMapAttr", tail(with1(identityMap))},
	}
	for _, width := range []int{1, 2, 4, 8, 16, 32, 64} {
		rows = append(rows, row{"getI" + strconv.Itoa(width) + "Type() IntegerType", with0(func(r *Run) ir.Type { return r.Context.IntType(width) })})
	}
	for _, f := range commonFormats() {
		rows = append(rows, row{"get" + strings.ToUpper(f.String()) + "Type() FloatType", with0(func(r *Run) ir.Type { return r.Context.FloatType(f) })})
	}
	t.class("Builder", is[Builder], append(rows, attributeBuilders()...))
	t.addRewriter()
}

// replace is replaceOp.
func replace(r *Run, op *ir.Operation, values []*ir.Value) Object {
	if len(values) != op.NumResults() {
		Failf("%s has %d results, but is replaced with %d values", Describe(op), op.NumResults(), len(values))
	}
	for _, v := range values {
		if v.DefiningOp() == op {
			Failf("%s is replaced with its own result", Describe(op))
		}
	}
	r.Rewriter.Replace(alive(op), values...)
	return nil
}

func (t *table) addRewriter() {
	type op = *ir.Operation
	// create<T>(loc, args) is T::create(builder, loc, args).
	create := func(r *Run, class Classes, loc ir.Location, args *List) Object {
		overloads := class[0].Statics("create")
		if overloads == nil {
			Failf("%s is not an op that can be created", class[0].Name)
		}
		return r.Call(overloads, append([]Object{Builder{}, loc}, r.Elements(args)...))
	}
	placed := func(o op) op {
		if alive(o).Block() == nil {
			Failf("%s is in no block", Describe(o))
		}
		return o
	}
	moveTo := func(at func(op) ir.InsertPoint) body {
		return tail(with1(func(r *Run, o op) Object {
			r.Rewriter.Point = at(placed(o))
			return nil
		}))
	}
	t.alias(t.class("PatternRewriter: Builder", is[Builder], []row{
		{"mutating create<T>(Location, any...) T", tail(with3(create))},
		{"mutating clone(Operation) Operation", tail(with1(func(r *Run, o op) op { return r.Rewriter.Clone(alive(o), new(ir.Mapping)) }))},
		{"mutating setInsertionPoint(Operation)", moveTo(ir.Before)},
		{"mutating setInsertionPointAfter(Operation)", moveTo(ir.After)},
		{"mutating replaceOp(Operation, ValueRange)", tail(with2(replace))},
		{"mutating replaceOpWithNewOp<T>(Operation, any...) T", tail(with3(func(r *Run, class Classes, old op, args *List) op {
			created := create(r, class, old.Location(), args).(op)
			replace(r, old, created.Results())
			return created
		}))},
		{"mutating replaceAllUsesWith(Value, Value)", tail(with2(replaceUses))},
		{"mutating eraseOp(Operation)", tail(with1(func(r *Run, o op) Object {
			if o.HasUses() {
				Failf("%s is erased while its results are still used", Describe(o))
			}
			r.Rewriter.Erase(alive(o))
			return nil
		}))},
		{"mutating modifyOpInPlace(Operation, function)", tail(with2(func(r *Run, o op, change *Lambda) Object {
			return r.modify(o, func() { r.Apply(change) })
		}))},
		{"notifyMatchFailure(any, any) bool", constant(false)},
	}), "OpBuilder RewriterBase IRRewriter")
}
