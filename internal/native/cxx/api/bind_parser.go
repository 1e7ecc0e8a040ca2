package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

type asmParser = asm.ForeignParser

// attempts makes a method of the parser that gives a ParseResult. read gets the arguments after the receiver.
func attempts(read func(r *Run, p asmParser, a []cell)) run.Native {
	return func(t *run.Thread, a []cell) cell {
		r := RunOf(t)
		p := Decode[asmParser](r, a[0])
		err := p.Try(func() { read(r, p, a[1:]) })
		if err != nil && r.Emitted == nil { // a script has called, which takes no failure
			p.Abandon(err)
		} else if err != nil {
			t.Allocate(opSize, opSize)
			*r.Emitted = append(*r.Emitted, source.Diagnostics(err)...)
		}
		return run.Bool(err == nil)
	}
}

// reads is attempts for a method whose first parameter takes what it has read.
func reads[T any](read func(r *Run, p asmParser, a []cell) T) run.Native {
	return attempts(func(r *Run, p asmParser, a []cell) { *variable(a[0]) = Encode(r, read(r, p, a)) })
}

func readsPlain[T any](read func(asmParser) T) run.Native {
	return reads(func(_ *Run, p asmParser, _ []cell) T { return read(p) })
}

func (b bindings) bindAsmParser() {
	b.in("mlir::AsmParser", methods{
		"sees_": fn2(func(p asmParser, phrase int) bool { return p.Sees(ir.Phrase(phrase)) }),
		"peek_": fn1(asmParser.Peek), "accept_": fn2(asmParser.Accept), "getCurrentLocation": fn1(asmParser.Here),
		"getNameLoc":  fn1(func(p asmParser) ir.Location { _, at := p.Subject(); return at }),
		"skipByte_":   do1(func(_ *Run, p asmParser) { p.SkipByte() }),
		"error_":      fn2(func(p asmParser, at ir.Location) *ir.Diagnostic { return p.Errorf(at, "") }),
		"unexpected_": attempts(func(r *Run, p asmParser, a []cell) { p.Unexpected(Decode[string](r, a[0])) }),
		"string_":     readsPlain(asmParser.Quoted), "symbol_": readsPlain(asmParser.Symbol), "type_": readsPlain(asmParser.Type),
		"dictionary_": readsPlain(asmParser.Dictionary), "parseAffineMap": readsPlain(asmParser.AffineMap),
		"integer_": reads(func(r *Run, p asmParser, a []cell) number.Int { return p.WideInt(Decode[number.Int](r, a[0]).Width()) }),
		"float_": reads(func(r *Run, p asmParser, a []cell) number.Float {
			return p.FloatIn(Decode[number.Float](r, a[0]).Format())
		}),
		"attribute_":  reads(func(_ *Run, p asmParser, a []cell) ir.Attribute { return p.Attribute(orNull[ir.Type](a[1])) }),
		"dimensions_": reads(func(_ *Run, p asmParser, a []cell) []int64 { return p.Dims(a[1].N != 0) }),
		"denseArray_": reads(func(r *Run, p asmParser, a []cell) ir.Attribute {
			return format.ParseDenseArray(p, Decode[ir.Type](r, a[1]))
		}),
		"typeBody_": reads(func(r *Run, p asmParser, a []cell) ir.Type {
			return p.DefinedType(r.Dialects.Entity("!" + Decode[string](r, a[1])))
		}),
		"attributeBody_": reads(func(r *Run, p asmParser, a []cell) ir.Attribute {
			return p.DefinedAttr(r.Dialects.Entity("#"+Decode[string](r, a[1])), orNull[ir.Type](a[2]))
		}),
		"entityNamed_": with3(func(r *Run, p asmParser, sigil int, mnemonic string) string {
			dialect, _ := p.Subject()
			if def := r.Dialects.Entity(string(rune(sigil)) + dialect + "." + mnemonic); def != nil {
				return def.Name
			}
			return ""
		}),
	})
	b["llvm::SMLoc::getPointer"] = fn1(func(at ir.Location) cell {
		if position := at.Position(); position.File != nil {
			return cell{N: uint64(position.Offset()), P: position.File.Text()}
		}
		return cell{}
	})
	b["mlir::DialectAsmParser::getFullSymbolSpec"] = fn1(asmParser.Body)
}

func (b bindings) bindOpAsmParser() {
	b.in("mlir::OpAsmParser", methods{
		"operand_": attempts(func(r *Run, p asmParser, a []cell) {
			ref := p.Operand()
			if a[2].N == 0 && ref.Index != 0 {
				p.Abandon(ref.Loc.Errorf("result number not allowed in argument list"))
			}
			*variable(a[0]), *variable(a[1]) = Encode(r, ref.Name), Encode(r, ref.Index)
		}),
		"resolve_": reads(func(r *Run, p asmParser, a []cell) value {
			return p.Resolve(ir.OperandRef{Loc: Decode[ir.Location](r, a[1]), Name: Decode[string](r, a[2]), Index: int(a[3].N)}, Decode[ir.Type](r, a[4]))
		}),
		"location_":      readsPlain(func(p asmParser) ir.Location { loc, _ := p.OptionalLocation(); return loc }),
		"name_":          readsPlain(asmParser.CustomOpName),
		"parseSuccessor": readsPlain(asmParser.Successor),
		"argument_": with4(func(_ *Run, at ir.Location, name string, t ir.Type, loc ir.Location) ir.Argument {
			return ir.Argument{Ref: ir.OperandRef{Name: name, Loc: at}, Type: t, Loc: loc}
		}),
		"region_": attempts(func(r *Run, p asmParser, a []cell) {
			into := Decode[region](r, a[0])
			p.Builder().InlineRegion(p.Region(sliceOf[ir.Argument](r, a[1])...), into, nil)
		}),
		"affineExpr_": reads(affineExprOfValues),
		"fieldsOf_": with3(func(r *Run, ref ir.OperandRef, name, index cell) ir.Location {
			*variable(name), *variable(index) = Encode(r, ref.Name), Encode(r, ref.Index)
			return ref.Loc
		}),
		"getNumResults": fn1(func(p asmParser) int { return len(p.ResultNames()) }),
		"resultName_": with3(func(r *Run, p asmParser, i int, index cell) string {
			names := p.ResultNames()
			if r.thread.Step(len(names)); i >= len(names) {
				*variable(index) = cell{N: 1<<32 - 1}
				return ""
			}
			*variable(index) = Encode(r, names[i].Index)
			return names[i].Name[1:]
		}),
	})
}

// affineExprOfValues adds the values that it meets to the dimensions in a[1], or to the symbols in a[2].
func affineExprOfValues(r *Run, p asmParser, a []cell) *ir.AffineExpr {
	return p.AffineExpr(func(ref ir.OperandRef, kind ir.AffineKind) *ir.AffineExpr {
		list := variable(a[1])
		if kind == ir.AffineSymbol {
			list = variable(a[2])
		}
		refs := sliceOf[ir.OperandRef](r, *list)
		i := slices.IndexFunc(refs, func(other ir.OperandRef) bool { return other.Name == ref.Name && other.Index == ref.Index })
		if i < 0 {
			i, *list = len(refs), ViewOf(r, append(refs, ref))
		}
		return r.Context.AffineLeaf(kind, int64(i))
	})
}
