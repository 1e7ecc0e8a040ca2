package classes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Entity describes the class of a dialect's type or attribute.
type Entity struct {
	Class  string // "::mlir::toy::RingAttr"
	IsAttr bool
	Def    *ir.EntityDef
	// Params has the C++ type of each parameter of Def, or "" if that is not known.
	Params     []string
	Interfaces []string
	Builders   []Builder
	// Declarations go into the class, and Definitions after it.
	Declarations, Definitions string
	// Verbatim marks one whose syntax needs C++, so that it holds only its text.
	Verbatim bool

	// IsWhole marks one whose C++ is all at hand. The rest is only for those.
	Storage                                     string // the class of its storage, if that is written by hand
	Base                                        string // the class that it derives from
	IsWhole                                     bool
	Syntax                                      Syntax
	OwnType                                     OwnType
	Verifies, SkipDefaultBuilders, OwnAccessors bool
}

// A Syntax says where the parse and print of a class come from.
type Syntax uint8

// The sources of syntax.
const (
	NoSyntax Syntax = iota
	Formatted
	HandWritten
)

// OwnType is the parameter that holds the type of a typed attribute.
type OwnType struct {
	Name, Type string
	Index      int // among the others
}

// Arguments returns each parameter of an instance as get takes it, after a comma.
func (e Entity) Arguments(instance string) string {
	var args []string
	for i, cppType := range e.Params {
		args = append(args, fmt.Sprintf(", ::pdl::kept<::pdl::bare<%s>>(::pdl::parameter(%s, %d))", cppType, instance, i))
	}
	if e.Def.Typed {
		args = slices.Insert(args, e.OwnType.Index, fmt.Sprintf(", ::pdl::as<%s>(::mlir::TypedAttr(%s).getType())", e.OwnType.Type, instance))
	}
	return strings.Join(args, "")
}

func (e Entity) key() string {
	if e.IsAttr {
		return "#" + e.Def.Name
	}
	return "!" + e.Def.Name
}

func (w *writer) entity(e Entity) {
	root, base, name := "::mlir::Type", "::mlir::Type", scan.Quote(e.Def.Name)
	if e.IsAttr {
		root, base = "::mlir::Attribute", "::mlir::Attribute"
	}
	if e.IsWhole {
		base = w.known(e.Base, root)
	}
	if e.Def.Typed && base == root {
		base = "::mlir::TypedAttr"
	} else if e.Def.Typed {
		base += ", public ::mlir::TypedAttr"
	}
	w.open(base, e.Interfaces)
	_, mnemonic, _ := strings.Cut(e.Def.Name, ".")
	w.printf("static bool classof(%s x) { return ::pdl::isEntity(x, %s); }", root, name)
	w.printf("static ::llvm::StringRef getMnemonic() { return %s; }", scan.Quote(mnemonic))
	if e.Verbatim {
		w.printf("static %s fromText(::llvm::StringRef text) { return ::pdl::as<%[1]s>(::pdl::fromText('%c', %s, text)); }", w.class, e.key()[0], name)
		w.printf("::llvm::StringRef getText() const { return ::pdl::keptText(*this); }")
	} else {
		w.parameters(e)
	}
	w.syntax(e)
	w.close(e.Declarations, e.Definitions)
}

func (w *writer) syntax(e Entity) {
	name := scan.Quote(e.Def.Name)
	if e.IsWhole {
		dialect, _, _ := strings.Cut(e.Def.Name, ".")
		w.printf("static constexpr ::llvm::StringLiteral name = %s, dialectName = %s;", name, scan.Quote(dialect))
	}
	if e.Def.Alias != "" {
		w.printf("::mlir::OpAsmAliasResult getAlias(::llvm::raw_ostream &os) const { os << %s; return ::mlir::OpAsmAliasResult::OverridableAlias; }", scan.Quote(e.Def.Alias))
	}
	head, parse := "::mlir::Type parse(::mlir::AsmParser &parser)", "::mlir::Type x; parser.typeBody_(x, "+name+"); return x;"
	if e.IsAttr {
		head, parse = "::mlir::Attribute parse(::mlir::AsmParser &parser, ::mlir::Type type)", "::mlir::Attribute x; parser.attributeBody_(x, "+name+", type); return x;"
	}
	write := "printer.body_(::pdl::as<::pdl::opaque>(*this));"
	switch {
	case e.Syntax == HandWritten:
		parse, write = "", ""
	case e.Syntax == NoSyntax && (e.IsWhole || e.Def.Parse == nil):
		return
	}
	w.printf("static constexpr bool pdl_parses = true;\nstatic %s%s\nvoid print(::mlir::AsmPrinter &printer) const%s", head, body(parse), body(write))
}

// parameters writes their accessors, and each get.
func (w *writer) parameters(e Entity) {
	var params []Param
	var stored []string
	for i, name := range e.Def.Params {
		p := Param{Type: "::pdl::dynamic", Name: fmt.Sprint("odsParam", i)}
		if e.IsWhole { // its type may be a member of the class
			p.Type = e.Params[i]
		} else if i < len(e.Params) {
			p.Type = w.known(e.Params[i], p.Type)
		}
		if value := "::pdl::bare<" + p.Type + ">"; !e.OwnAccessors {
			w.printf("%s %s() const { return ::pdl::kept<%[1]s>(::pdl::parameter(*this, %[3]d)); }", value, Accessor("get", name), i)
		}
		params, stored = append(params, p), append(stored, "::pdl::keep("+p.Name+")")
	}
	types, values, fields := make([]string, len(params)), "", ""
	for i, p := range params {
		types[i] = "::pdl::bare<" + p.Type + ">"
		value := fmt.Sprintf("::pdl::kept<%s>(::pdl::parameter(of_, %d))", types[i], i)
		values, fields = values+", "+value, fields+fmt.Sprintf("%s %s = %s;\n", types[i], e.Def.Params[i], value)
	}
	if e.Storage != "" {
		w.printf("%s *getImpl() const { auto of_ = ::pdl::as<::pdl::opaque>(*this); return ::pdl::storageOf<%[1]s>(of_%s); }", e.Storage, values)
	} else if e.IsWhole {
		w.printf("struct Storage_ {\n::pdl::opaque of_;\n%s};\nconst Storage_ *getImpl() const { return new Storage_{::pdl::as<::pdl::opaque>(*this)}; }", fields)
	}
	w.printf("using Params_ = ::pdl::Params<%s>;", strings.Join(types, ", "))
	made := fmt.Sprintf("%s, {%s}", scan.Quote(e.Def.Name), strings.Join(stored, ", "))
	switch {
	case e.Def.Typed && e.IsWhole:
		params, made = slices.Insert(params, e.OwnType.Index, Param{Type: e.OwnType.Type, Name: "odsType"}), "makeAttribute("+made+", odsType)"
		w.printf("%s %s() const { return ::pdl::as<%[1]s>(::mlir::TypedAttr::getType()); }", e.OwnType.Type, Accessor("get", e.OwnType.Name))
	case e.Def.Typed:
		params, made = append(params, Param{Type: "::mlir::Type", Name: "odsType"}), "makeAttribute("+made+", odsType)"
	case e.IsAttr:
		made = "makeAttribute(" + made + ", {})"
	default:
		made = "makeType(" + made + ")"
	}
	w.builderOf(e, params, made)
}

// builderOf writes each get and getChecked. made is the call that makes an instance of the parameters.
func (w *writer) builderOf(e Entity, params []Param, made string) {
	const emitter = "::llvm::function_ref<::mlir::InFlightDiagnostic()> emitError"
	verify := ""
	if e.Verifies {
		w.printf("static ::llvm::LogicalResult verify(%s%s);", emitter, declared(params))
		verify = fmt.Sprintf("if (::llvm::failed(%s::verify(emitError%s))) return {};", w.class, named(params))
	}
	usual := fmt.Sprintf(`static %s get(::mlir::MLIRContext *context%s) { return ::pdl::as<%[1]s>(::pdl::%[3]s); }
static %[1]s getChecked(%[4]s, ::mlir::MLIRContext *context%[2]s) { %[5]s return ::pdl::as<%[1]s>(::pdl::%[3]s); }`, w.class, declared(params), made, emitter, verify)
	w.printf("struct Base {\n%s\n};", usual)
	for _, b := range e.Builders {
		list := ", ::mlir::MLIRContext *context" + declared(b.Params)
		if b.InfersContext {
			list = declared(b.Params)
		}
		code, result := strings.ReplaceAll(b.Body, "$_ctxt", "context"), cmp.Or(b.Result, w.class)
		w.printf("static %s get(%s) %s", result, listed(list), body(strings.ReplaceAll(code, "$_get", "Base::get")))
		if e.Verifies {
			w.printf("static %s getChecked(%s%s) %s", result, emitter, list, body(strings.ReplaceAll(code, "$_get(", "Base::getChecked(emitError, ")))
		}
	}
	if !e.SkipDefaultBuilders || len(params) == 0 {
		w.printf("%s", usual)
	}
	w.printf(`template <class... Args> static %s getChecked(::mlir::Location loc, Args &&...args) {
return getChecked([&] { return ::mlir::emitError(loc); }, ::std::forward<Args>(args)...);
}`, w.class)
}

// named returns the names of parameters, each after a comma.
func named(params []Param) (text string) {
	for _, p := range params {
		text += ", " + p.Name
	}
	return text
}
