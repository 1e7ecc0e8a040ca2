package classes

import (
	"fmt"
	"slices"
	"strings"
)

// An Interface describes an interface or a trait, which is had by the definitions that list it.
type Interface struct {
	Class   string
	Sigil   string // "" for ops, "!" for types and "#" for attributes
	IsTrait bool
	// IsMissing marks a trait whose class may have a verifier, so that no op passes for verified by it.
	IsMissing bool
	// Code gives the members of an interface. It is nil where no C++ implements them.
	Code func() InterfaceCode
}

// InterfaceCode is the C++ in the record of an interface.
type InterfaceCode struct {
	Bases   []string
	Methods []Method
	// Own goes into the class of the interface, Traits into that of its trait, and Shared into both.
	Own, Traits, Shared string
	// ClassOf and Verify are statements; either may be "".
	ClassOf, Verify string
	VerifiesRegions bool
	// Registrations are the functions that may attach it to classes which do not list it.
	Registrations []string
}

// A Method is one of an interface.
type Method struct {
	Result, Name string
	Params       []Param
	IsStatic     bool
	// Body, if not "", takes the place of a call of the concrete class. Default is for a class that lacks the method.
	Body, Default string
}

// Head returns the declaration of m in the class of an op, or of a type or an attribute, less its semicolon.
func (m Method) Head(ofOp bool) string {
	head := fmt.Sprintf("%s %s(%s)", m.Result, m.Name, listed(declared(m.Params)))
	if m.IsStatic {
		return "static " + head
	} else if !ofOp {
		return head + " const"
	}
	return head
}

// listed drops the comma before the first of some parameters or arguments.
func listed(text string) string { return strings.TrimPrefix(text, ", ") }

// A subject is what can have an interface.
type subject struct {
	base, value string // the class that the interface derives from, and the type of the subject
	concrete    string // what a record calls its class
	placeholder string // and the thing itself
}

func subjectOf(sigil string) subject {
	switch sigil {
	case "!":
		return subject{"::mlir::Type", "::mlir::Type", "ConcreteType", "$_type"}
	case "#":
		return subject{"::mlir::Attribute", "::mlir::Attribute", "ConcreteAttr", "$_attr"}
	}
	return subject{"::mlir::OpState", "::mlir::Operation *", "ConcreteOp", "$_op"}
}

// in returns a record's code with its placeholders replaced.
func (s subject) in(code, value string) string {
	return strings.NewReplacer(s.placeholder, value, "$_self", value).Replace(code)
}

// baseFor returns the base through which the class has an interface or a trait, or "" if there is none.
func (w *writer) baseFor(class string) string {
	switch {
	case w.isBuiltin: // whose methods in C++ are not those that a trait would have by default
		return w.known(class, "")
	case w.known(class+"::Trait<::mlir::OpState>", "") != "":
		return class + "::Trait<" + w.class + ">"
	case w.known(class, "") != "":
		return class
	}
	return ""
}

func (w *writer) iface(i Interface) {
	s := subjectOf(i.Sigil)
	switch {
	case i.IsMissing:
		w.printf("template <class> struct %s { static ::llvm::LogicalResult verifyTrait(::mlir::Operation *); };", w.class)
	case i.IsTrait:
		w.printf("template <class> struct %s {};", w.class)
	case i.Code == nil:
		w.open(s.base+", public ::pdl::Interface", nil)
		w.printf("static bool classof(%s x) { return ::pdl::implements(x, __describe<%s>); }", s.value, w.class)
		w.close("", "")
	default:
		w.dispatcher(s, i.Sigil == "", i.Code())
	}
}

// dispatcher writes an interface whose methods call those of the class that its subject turns out to have.
func (w *writer) dispatcher(s subject, ofOp bool, code InterfaceCode) {
	bases := slices.DeleteFunc(slices.Clone(code.Bases), func(base string) bool { return w.known(base, "") == "" })
	if len(bases) == 0 {
		bases = []string{s.base, "::pdl::Interface"}
	}
	w.open(strings.Join(bases, ", public "), nil)
	w.printf("using Interface_ = %s;", w.class)
	w.printf("explicit %s(%s x) { ::pdl::alias<%[2]s>(*this) = x; }", w.class, s.value)
	w.printf("template <class T> %s(T x) requires(__is_base_of<Trait<T>, T>) { ::pdl::alias<T>(*this) = x; }", w.class)
	w.printf("static bool classof(%s x) {\nif (!::pdl::implements(x, __describe<%s>) && !attached_(x)) return false;", s.value, w.class)
	w.printf("%s odsInterfaceInstance(x);\n%s\nreturn true;\n}", w.class, s.in(code.ClassOf, "odsInterfaceInstance"))
	for _, m := range code.Methods {
		w.printf(`%s %s(%s) const {
%s odsSubject = ::pdl::as<%[4]s>(*this);
if (void *odsModel = %[5]s::attached_(odsSubject)) return static_cast<Concept *>(odsModel)->%[2]s(odsSubject%[6]s);
return ::pdl::withOwnType<%[1]s>(::pdl::as<::pdl::dynamic>(*this), [&](auto odsOwn) -> %[1]s { return Model<decltype(odsOwn)>::%[2]s(odsSubject%[6]s); });
}`, m.Result, m.Name, listed(declared(m.Params)), s.value, w.class, passed(m.Params))
	}
	w.model(s, code)
	w.trait(s, ofOp, code)
	w.externalModels(s, code)
	w.close(code.Own+"\n"+s.in(code.Shared, "(*this)"), "")
}

// opaque is what the code of a record calls its subject, in a model.
const opaque = "tablegen_opaque_val"

func (s subject) cast() string { return fmt.Sprintf("(::llvm::cast<%s>(%s))", s.concrete, opaque) }

// model writes how each method reaches a concrete class.
func (w *writer) model(s subject, code InterfaceCode) {
	w.printf("template <class %s> struct Model {", s.concrete)
	for _, m := range code.Methods {
		text := s.in(m.Body, s.cast())
		if m.Body == "" && m.IsStatic {
			text = fmt.Sprintf("return %s::%s(%s);", s.concrete, m.Name, listed(passed(m.Params)))
		} else if m.Body == "" {
			text = fmt.Sprintf("return %s.%s(%s);", s.cast(), m.Name, listed(passed(m.Params)))
		}
		w.printf("static %s %s(%s %s%s) %s", m.Result, m.Name, s.value, opaque, declared(m.Params), body(text))
	}
	w.printf("};")
}

// trait writes the base of the classes that list the interface.
func (w *writer) trait(s subject, ofOp bool, code InterfaceCode) {
	self := fmt.Sprintf("(*static_cast<const %s *>(this))", s.concrete)
	if ofOp {
		self = "(*static_cast<ConcreteOp *>(this))"
		w.printf("template <class ConcreteOp> struct Trait : ::pdl::OpTraitBase {")
	} else {
		w.printf("template <class %s> struct Trait {", s.concrete)
	}
	for _, m := range code.Methods {
		if m.Default != "" {
			w.printf("%s %s", m.Head(ofOp), body(s.in(m.Default, self)))
		}
	}
	if name := "verifyTrait"; code.Verify != "" {
		if code.VerifiesRegions {
			name = "verifyRegionTrait"
		}
		w.printf("static ::llvm::LogicalResult %s(::mlir::Operation *op) %s", name, body(s.in(code.Verify, "op")))
	}
	w.printf("%s\n};", s.in(code.Shared+"\n"+code.Traits, self))
}

// externalModels writes what attachInterface needs.
func (w *writer) externalModels(s subject, code InterfaceCode) {
	var concept, attached, defaults, calls strings.Builder
	for _, each := range code.Registrations {
		fmt.Fprintf(&calls, "{ ::mlir::DialectRegistry registry; %s(registry); }\n", each)
	}
	w.printf("static void *attached_(%s x) {\nstatic bool isDone = false;\nif (!isDone) {\nisDone = true;\n%s}", s.value, &calls)
	w.printf("return ::pdl::attached(x, __describe<%s>);\n}", w.class)
	for _, m := range code.Methods {
		head := fmt.Sprintf("%s %s(%s %s%s) const", m.Result, m.Name, s.value, opaque, declared(m.Params))
		call, fallback := fmt.Sprintf("M().%s(%s%s)", m.Name, opaque, passed(m.Params)), head
		if m.IsStatic {
			call, fallback = fmt.Sprintf("M::%s(%s)", m.Name, listed(passed(m.Params))), m.Head(true)
		}
		fmt.Fprintf(&concept, "virtual %s = 0;\n", head)
		fmt.Fprintf(&attached, "%s override { return %s; }\n", head, call)
		if m.Default != "" {
			fmt.Fprintf(&defaults, "%s %s\n", fallback, body(s.in(m.Default, s.cast())))
		}
	}
	w.printf("struct Concept {\nvirtual ~Concept() {}\n%s};\ntemplate <class M> struct Attached_ : Concept {\n%s};", &concept, &attached)
	w.printf("template <class> struct FallbackModel { using Interface_ = %s; };", w.class)
	w.printf("template <class ConcreteModel, class %s> struct ExternalModel : FallbackModel<ConcreteModel> {\nusing ConcreteEntity = %[1]s;\n%s};", s.concrete, &defaults)
}
