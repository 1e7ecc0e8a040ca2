package classes

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Builder is a way to make an op, a type or an attribute.
type Builder struct {
	Params []Param
	Body   string // "" if a .cpp file has it

	// For a type or an attribute.
	InfersContext bool
	Result        string // "" for its own class
}

// A Param is a parameter in C++.
type Param struct {
	Type, Name string
	Default    string // may be ""
}

// declared returns a list of parameters, each after a comma.
func declared(params []Param) (text string) {
	for _, p := range params {
		if text += ", " + p.Type + " " + p.Name; p.Default != "" {
			text += " = " + p.Default
		}
	}
	return text
}

// passed returns the arguments that pass parameters on, each after a comma.
func passed(params []Param) (text string) {
	for _, p := range params {
		text += fmt.Sprintf(", static_cast<decltype(%s) &&>(%[1]s)", p.Name)
	}
	return text
}

func body(text string) string {
	if text == "" {
		return ";"
	}
	return "{\n" + text + "\n}"
}

// builders writes each build of an op, with its creates. Of two that fit a call alike, the first is taken.
func (w *writer) builders(op Op) {
	all := sync.OnceValue(func() []Builder {
		if op.SkipDefaultBuilders {
			return op.Builders
		}
		return slices.Concat(op.Builders, w.defaultBuilders(op))
	})
	w.member("build", func() {
		for _, b := range all() {
			code := strings.ReplaceAll(strings.ReplaceAll(b.Body, "$_builder", "odsBuilder"), "$_state", "odsState")
			w.printf("static void build(::mlir::OpBuilder &odsBuilder, ::mlir::OperationState &odsState%s) %s", declared(b.Params), body(code))
		}
	})
	w.member("create", func() {
		for _, b := range all() {
			params, args := declared(b.Params), passed(b.Params)
			w.printf(`static %s create(::mlir::OpBuilder &odsBuilder, ::mlir::Location odsLoc%s) {
::mlir::OperationState odsState(odsLoc, getOperationName());
build(odsBuilder, odsState%s);
return %[1]s(odsBuilder.create(odsState));
}`, w.class, params, args)
			w.printf("static %s create(::mlir::ImplicitLocOpBuilder &odsBuilder%s) { return create(odsBuilder, odsBuilder.getLoc()%s); }", w.class, params, args)
		}
	})
}

func (w *writer) defaultBuilders(op Op) (all []Builder) {
	const infer = "odsState.inferTypes_();"
	allTypes := Builder{Params: []Param{{Type: "::mlir::TypeRange", Name: "resultTypes"}}, Body: "odsState.addTypes(resultTypes);"}
	variants := []Builder{w.arguments(op, false)}
	if slices.ContainsFunc(op.Arguments, func(p Part) bool { return p.Attr != nil && w.isUnwrapped(*p.Attr) }) {
		variants = append(variants, w.arguments(op, true))
	}
	for _, args := range variants {
		all = append(all, join(resultTypes(op), args), join(allTypes, args))
		if len(op.Results) > 0 {
			all = append(all, join(args, Builder{Body: infer}))
		}
		// Many of MLIR's ops have such a builder in C++.
		if op.isBuiltin && len(op.Results) == 1 && len(args.Params) > 0 {
			args.Params = slices.Clone(args.Params)
			if i := slices.IndexFunc(args.Params, func(p Param) bool { return p.Default != "" }); i > 0 {
				all = append(all, join(Builder{Params: args.Params[:i]}, join(resultTypes(op), Builder{Params: args.Params[i:], Body: args.Body})))
			}
			for i := range args.Params {
				args.Params[i].Default = ""
			}
			all = append(all, join(args, resultTypes(op)))
		}
	}
	collective := Builder{
		Params: []Param{{Type: "::mlir::ValueRange", Name: "operands"}, {"::llvm::ArrayRef<::mlir::NamedAttribute>", "attributes", "{}"}},
		Body:   "odsState.addOperands(operands); odsState.addAttributes(attributes);" + addRegions(op, "0"),
	}
	return append(all, join(allTypes, collective), join(collective, Builder{Body: infer}))
}

func join(a, b Builder) Builder {
	return Builder{Params: slices.Concat(a.Params, b.Params), Body: a.Body + "\n" + b.Body}
}

// group returns the parameter for a group of values or types, and the code that adds it with a method of the state.
func group(p Part, name, class, add string) (param Param, code, size string) {
	switch p.Arity {
	case ir.Variadic:
		return Param{Type: class + "Range", Name: name}, fmt.Sprintf("odsState.%s(%s);\n", add, name), "int(" + name + ".size())"
	case ir.Optional:
		return Param{Type: class, Name: name}, fmt.Sprintf("if (%[2]s) odsState.%[1]s(%[2]s);\n", add, name), "int(bool(" + name + "))"
	}
	return Param{Type: class, Name: name}, fmt.Sprintf("odsState.%s(%s);\n", add, name), "1"
}

func addSizes(name string, sizes []string) string {
	return fmt.Sprintf("odsState.addAttribute(%s, odsBuilder.getDenseI32ArrayAttr({%s}));\n", scan.Quote(name), strings.Join(sizes, ", "))
}

func resultTypes(op Op) (b Builder) {
	var sizes []string
	for i, p := range op.Results {
		param, code, size := group(p, fmt.Sprint("odsType", i), "::mlir::Type", "addTypes")
		b.Params, b.Body, sizes = append(b.Params, param), b.Body+code, append(sizes, size)
	}
	if op.Traits&ir.AttrSizedResults != 0 {
		b.Body += addSizes(ir.ResultSegmentSizes, sizes)
	}
	return b
}

// isUnwrapped reports whether builders also take the value of an attribute.
func (w *writer) isUnwrapped(a Attr) bool {
	return a.Build != "" && a.Return != a.Storage && w.storage(a) == a.Storage && w.known(a.Return, "") != ""
}

// arguments returns the part of a builder that takes each operand, attribute and successor.
func (w *writer) arguments(op Op, unwrapped bool) (b Builder) {
	var sizes []string
	for i, p := range op.Arguments {
		name := fmt.Sprint("odsArg", i)
		param, code, size := group(p, name, "::mlir::Value", "addOperands")
		switch a := p.Attr; {
		case a == nil && p.Segments != "":
			param.Type, size = "::llvm::ArrayRef<::mlir::ValueRange>", "odsState.addGroups_("+scan.Quote(p.Segments)+", "+name+")"
			code, size = "int odsSize"+name+" = "+size+";\n", "odsSize"+name
			fallthrough
		case a == nil:
			if sizes = append(sizes, size); op.isBuiltin && p.Arity != ir.One && i > 0 {
				param.Default = "{}"
			}
		case slices.ContainsFunc(op.Arguments, func(other Part) bool { return other.Segments == p.Name }):
			continue
		case unwrapped && w.isUnwrapped(*a):
			param.Type, param.Default = a.Return, a.Default
			code = fmt.Sprintf("odsState.addPresent_(%s, %s);\n", scan.Quote(p.Name), strings.ReplaceAll(a.Build, "$0", name))
		default:
			param.Type, code = w.storage(*a), fmt.Sprintf("odsState.addPresent_(%s, %s);\n", scan.Quote(p.Name), name)
			if a.Optional || a.Default != "" {
				param.Default = "{}"
			}
		}
		b.Params, b.Body = append(b.Params, param), b.Body+code
	}
	if op.Traits&ir.AttrSizedOperands != 0 {
		b.Body += addSizes(ir.OperandSegmentSizes, sizes)
	}
	for i, s := range op.Successors {
		param := Param{Type: "::mlir::Block *", Name: fmt.Sprint("odsSuccessor", i)}
		if s.Variadic {
			param.Type = "::mlir::BlockRange"
		}
		b.Params, b.Body = append(b.Params, param), b.Body+"odsState.addSuccessors("+param.Name+");\n"
	}
	if slices.ContainsFunc(op.Regions, func(r ir.RegionDef) bool { return r.Variadic }) {
		b.Params = append(b.Params, Param{Type: "unsigned", Name: "odsRegions"})
	}
	b.Body += addRegions(op, "odsRegions")
	// Only the last parameters can be left out.
	for i := len(b.Params) - 2; i >= 0; i-- {
		if b.Params[i+1].Default == "" {
			b.Params[i].Default = ""
		}
	}
	return b
}

// addRegions gives the state its regions. A built-in op gets them when it is made, perhaps with a body.
func addRegions(op Op, count string) (code string) {
	for _, r := range op.Regions {
		if r.Variadic {
			code += "for (unsigned i = 0; i < " + count + "; ++i) odsState.addRegion();\n"
		} else if !op.isBuiltin || len(op.Regions) > 1 {
			code += "odsState.addRegion();\n"
		}
	}
	return code
}
