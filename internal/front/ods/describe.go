package ods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file says what mlir-tblgen would put in the C++ class of a record.

func describeOp(op *Op) classes.Op {
	r, traits := op.Record, allTraits(op.Record)
	d := classes.Op{Interfaces: interfaceClasses(traits), Builders: describeBuilders(r), SkipDefaultBuilders: r.Bool("skipDefaultBuilders")}
	d.Declarations, d.Definitions = extraCode(r, traits)
	d.Declarations += "\n" + declaredHooks(op)
	if slices.ContainsFunc(traits, func(t *tablegen.Record) bool {
		return slices.Contains(t.Strings("alwaysOverriddenMethods"), "getSuccessorInputs") // which came after MLIR 22
	}) {
		d.Declarations += "\n::mlir::ValueRange getSuccessorInputs(::mlir::RegionSuccessor successor);"
	}
	d.InfersByRules = !op.infersInCode()
	for _, trait := range traits {
		class := TraitClass(trait)
		if d.Traits |= traitBit(trait); isAskable(trait) && !trait.IsA("InterfaceTrait") && traitBit(trait) == 0 && !slices.Contains(d.NativeTraits, class) {
			d.NativeTraits = append(d.NativeTraits, class)
		}
		if parent, ok := strings.CutPrefix(localName(class), "OpTrait::HasParent<"); ok && !strings.Contains(parent, ",") {
			d.Declarations += "\nauto getParentOp() { return ::llvm::cast<" + strings.TrimSuffix(parent, ">::Impl") + ">(getOperation()->getParentOp()); }"
		}
		if terminator, ok := strings.CutPrefix(localName(class), "OpTrait::SingleBlockImplicitTerminator<"); ok {
			d.Traits |= ir.SingleBlock
			d.Declarations += "\nusing ImplicitTerminatorOpT = " + strings.TrimSuffix(terminator, ">::Impl") + ";"
		}
	}
	for _, p := range op.Args {
		d.Arguments = append(d.Arguments, describePart(p))
	}
	for _, p := range op.Results {
		d.Results = append(d.Results, describePart(p))
	}
	regions := r.Dag("regions")
	for i, arg := range regions.Args {
		d.Regions = append(d.Regions, ir.RegionDef{Name: regions.Names[i], Variadic: unwrap(arg.(*tablegen.Record)).IsA("VariadicRegion")})
	}
	d.Successors = op.successors()
	return d
}

// declaredHooks returns the declarations of the methods that an op's record leaves to a .cpp file.
func declaredHooks(op *Op) string {
	const patterns = "static void getCanonicalizationPatterns(::mlir::RewritePatternSet &results, ::mlir::MLIRContext *context)"
	r, lines := op.Record, []string{}
	add := func(isWanted bool, text string) {
		if isWanted {
			lines = append(lines, text)
		}
	}
	add(r.Bool("hasVerifier"), "::llvm::LogicalResult verify();")
	add(r.Bool("hasRegionVerifier"), "::llvm::LogicalResult verifyRegions();")
	add(r.Bool("hasFolder") && op.hasOneResult(), "::mlir::OpFoldResult fold(FoldAdaptor adaptor);")
	add(r.Bool("hasFolder") && !op.hasOneResult(), "::llvm::LogicalResult fold(FoldAdaptor adaptor, ::llvm::SmallVectorImpl<::mlir::OpFoldResult> &results);")
	add(r.Bool("hasCustomAssemblyFormat"), "static ::mlir::ParseResult parse(::mlir::OpAsmParser &parser, ::mlir::OperationState &result);\nvoid print(::mlir::OpAsmPrinter &p);")
	add(r.Bool("hasCanonicalizeMethod"), "static ::llvm::LogicalResult canonicalize("+className(r.Name)+" op, ::mlir::PatternRewriter &rewriter);")
	add(r.Bool("hasCanonicalizer"), patterns+";")
	add(r.Bool("hasCanonicalizeMethod") && !r.Bool("hasCanonicalizer"), patterns+" { results.add(canonicalize); }")
	return strings.Join(lines, "\n")
}

func describePart(p Part) classes.Part {
	c := p.Constraint
	d := classes.Part{Name: p.Name, Arity: p.Arity, Type: trimmed(c, "cppType"), Segments: c.Text("segmentAttrName")}
	switch a := (Attr{c}); p.Kind {
	case Attribute:
		d.Attr = &classes.Attr{
			Storage: a.StorageType(), Return: a.returnType(), Convert: a.convertFromStorage(), Build: a.ConstBuilder(),
			Default: a.Default(), Optional: a.Optional(),
		}
		if base := a.Base(); a.Optional() && !base.Optional() {
			d.Attr.Inner = &classes.Attr{Storage: base.StorageType(), Return: base.returnType(), Build: base.ConstBuilder()}
		}
	case Property:
		value := trimmed(c, "interfaceType")
		d.Attr = &classes.Attr{Storage: "::mlir::Attribute", Return: value, Convert: "::pdl::load<" + value + ">($_self)", Optional: a.Default() != ""}
	}
	return d
}

func interfaceClasses(traits []*tablegen.Record) (names []string) {
	for _, trait := range traits {
		if trait.IsA("InterfaceTrait") && !trait.IsA("SideEffectsTraitBase") {
			names = append(names, TraitClass(trait))
		}
	}
	return names
}

// extraCode returns what a record and its traits add to its class, and after that.
func extraCode(r *tablegen.Record, traits []*tablegen.Record) (declarations, definitions string) {
	inside, after := []string{r.Text("extraClassDeclaration")}, []string{r.Text("extraClassDefinition")}
	for _, trait := range traits {
		inside, after = append(inside, trait.Text("extraConcreteClassDeclaration")), append(after, trait.Text("extraConcreteClassDefinition"))
	}
	inside = append(inside, declaredMethods(traits, r.IsA("Op"))...)
	return strings.Join(inside, "\n"), strings.Join(after, "\n")
}

func describeBuilders(r *tablegen.Record) (all []classes.Builder) {
	for _, each := range r.Defs("builders") {
		b := classes.Builder{Body: trimmed(each, "body"), InfersContext: each.Bool("hasInferredContextParam"), Result: trimmed(each, "returnType")}
		b.Params = describeParams(each, "dagParams")
		all = append(all, b)
	}
	return all
}

// describeParams reads the parameters that a field of r lists.
func describeParams(r *tablegen.Record, field string) (params []classes.Param) {
	dag := r.Dag(field)
	if dag == nil {
		return nil
	}
	for i, arg := range dag.Args {
		p := classes.Param{Name: cmp.Or(dag.Names[i], fmt.Sprint("odsParam", i))}
		switch arg := arg.(type) {
		case tablegen.String:
			p.Type = arg.Text
		case *tablegen.Record:
			p.Type, p.Default = arg.Text("type"), trimmed(arg, "defaultValue")
		}
		params = append(params, p)
	}
	return params
}

func describeEntity(r *tablegen.Record, def *ir.EntityDef) classes.Entity {
	traits := allTraits(r)
	e := classes.Entity{Class: entityClass(r), IsAttr: !r.IsA("TypeDef"), Def: def, Interfaces: interfaceClasses(traits), Builders: describeBuilders(r)}
	e.Base = trimmed(r, "cppBaseClassName")
	e.Declarations, e.Definitions = extraCode(r, traits)
	return e
}
