// Package syntax parses C++17.
//
// It works on demand. [File] skims the declarations of a namespace, and skips the
// bodies of classes and functions by their braces; [Class.Members] and [Body.Parse]
// read those when they are first needed.
//
// What cannot be parsed becomes a [Bad] node, and parsing goes on after it. So a
// construct that is not supported matters only to the code that uses it.
package syntax

import "github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"

// A Node is a part of the tree.
type Node interface{ Pos() scan.Pos }

// At is the place of a node.
type At scan.Pos

// Pos implements Node.
func (a At) Pos() scan.Pos { return scan.Pos(a) }

// The sorts of nodes. A [Name] is both a Type and an Expr, until it is looked up.
type (
	Type interface{ Node }
	Expr interface{ Node }
	Stmt interface{ Node }
	Decl interface{ Node }
)

// Bad stands for a declaration or statement that could not be parsed.
type Bad struct {
	At
	Message string
	Names   []string // that it may have declared
}

// A Name is ::a::b<c>::d.
type Name struct {
	At
	Global bool
	Root   Type // the decltype(x) before the first ::; may be nil
	Parts  []Part
}

// A Part is one name between the colons of a [Name].
type Part struct {
	Text    string // "size", "operator+", [Conversion] or [Destructor]
	HasArgs bool
	Args    []Node // each a Type, an Expr, an [Either] or an [Expansion]
	Target  Type   // of a Conversion
}

// The Text of the special members.
const (
	Constructor = "constructor of"
	Destructor  = "~"
	Conversion  = "operator to"
)

// Last returns the part that is named.
func (n *Name) Last() *Part { return &n.Parts[len(n.Parts)-1] }

// IsQualified reports whether n has a ::.
func (n *Name) IsQualified() bool { return n.Global || n.Root != nil || len(n.Parts) > 1 }

// Qualifier returns n without its last part.
func (n *Name) Qualifier() *Name { return &Name{n.At, n.Global, n.Root, n.Parts[:len(n.Parts)-1]} }

// String returns n without its template arguments.
func (n *Name) String() (text string) {
	for i, part := range n.Parts {
		if i > 0 || n.Global {
			text += "::"
		}
		text += part.Text
	}
	return text
}

type (
	// Either is a template argument such as f(x), which is a type only if f is one.
	Either struct {
		At
		Type Type
		Expr Expr
	}

	// An Expansion is X...
	Expansion struct {
		At
		X     Node
		Names []string // in X, of which some are packs
	}
)

// Types, besides [Name].
type (
	// Builtin is void, bool or a number, in a standard spelling such as "unsigned long".
	Builtin struct {
		At
		Text string
	}

	// Auto is auto, or with Exact, decltype(auto).
	Auto struct {
		At
		Exact bool
	}

	// Decltype is decltype(X).
	Decltype struct {
		At
		X Expr
	}

	// Const is const Elem.
	Const struct {
		At
		Elem Type
	}

	// Pointer is Elem *.
	Pointer struct {
		At
		Elem Type
	}

	// Reference is Elem &, or Elem &&.
	Reference struct {
		At
		Elem   Type
		RValue bool
	}

	// Array is Elem[Size], where Size may be nil.
	Array struct {
		At
		Elem Type
		Size Expr
	}

	// Signature is Result(Params).
	Signature struct {
		At
		Result         Type // nil for a constructor or destructor
		Params         []*Param
		Variadic       bool // it ends in C's ...
		Const          bool
		LValue, RValue bool // it has the qualifier & or &&
	}

	// A Param is a parameter of a function.
	Param struct {
		At
		Name    string
		Type    Type // for a pack, an Expansion
		Default Expr // may be nil
	}
)

// Expressions, besides [Name].
type (
	// A Literal is a number, a character, adjacent strings, true, false, nullptr or this.
	Literal struct {
		At
		Tokens []scan.Token
	}

	// Paren is (X).
	Paren struct {
		At
		X Expr
	}

	// Unary is Op X, or X Op. Op may also be "delete", "sizeof" or "noexcept".
	Unary struct {
		At
		Op      string
		X       Expr
		Postfix bool
	}

	// Binary is X Op Y, for assignments and the comma too, or with the Op "[]", X[Y].
	Binary struct {
		At
		Op   string
		X, Y Expr
	}

	// Conditional is If ? Then : Else.
	Conditional struct {
		At
		If, Then, Else Expr
	}

	// Call is Callee(Args) or Callee{Args}, where Callee may be a type.
	Call struct {
		At
		Callee Node
		Args   *List
	}

	// A List is (Elems) or {Elems}.
	List struct {
		At
		Braced bool
		Elems  []Expr
		Fields []string // for each element, its .name = or ""; nil if none has one
	}

	// Member is X.Name or X->Name.
	Member struct {
		At
		X     Expr
		Arrow bool
		Name  *Name
	}

	// Cast is Keyword<To>(X), or with no Keyword, (To)X.
	Cast struct {
		At
		Keyword string
		To      Type
		X       Expr
	}

	// New is new (Place) Type(Init). Place and Init may be nil.
	New struct {
		At
		Place Expr
		Type  Type
		Init  *List
	}

	// PackSize is sizeof...(Name).
	PackSize struct {
		At
		Name string
	}

	// A Fold is (Left Op ... Op Right). One side has a pack, and the other may be nil.
	Fold struct {
		At
		Op          string
		Left, Right *Expansion
	}

	// Requires is C++20's requires { X; }, with which the prelude chooses among overloads.
	Requires struct {
		At
		Exprs []Expr
	}

	// A Lambda is [Captures](params) { body }.
	Lambda struct {
		At
		Default  string // "&", "=" or ""
		Captures []Capture
		Func     *Func // its operator(); generic if a parameter was auto
	}

	// A Capture is Name or &Name, with an Init that may be nil.
	Capture struct {
		Name        string
		ByReference bool
		Init        Expr
	}
)

// Statements, besides declarations and expressions.
type (
	// A Block is { Stmts }.
	Block struct {
		At
		Stmts []Stmt
	}

	// Group is the declarations of one statement.
	Group struct {
		At
		Decls []Decl
	}

	// If is if (Init; Condition) Then else Else. A Condition is an Expr or a *Var.
	If struct {
		At
		Constexpr  bool
		Init       Stmt
		Condition  Node
		Then, Else Stmt
	}

	// Switch is switch (Init; Condition) Body.
	Switch struct {
		At
		Init      Stmt
		Condition Node
		Body      *Block
	}

	// A Case is the label case Value:, or with no Value, default:.
	Case struct {
		At
		Value Expr
	}

	// A Loop is for (Init; Condition; Step) Body, or a while, or with TestsLast, a do.
	Loop struct {
		At
		Init      Stmt
		Condition Node
		Step      Expr
		Body      Stmt
		TestsLast bool
	}

	// RangeLoop is for (Var : Range) Body.
	RangeLoop struct {
		At
		Var   *Var
		Range Expr
		Body  Stmt
	}

	// A Jump is break, continue, or return X, where X may be nil.
	Jump struct {
		At
		Keyword string
		X       Expr
	}
)

// Specifiers are the keywords and attributes that a declaration has.
type Specifiers uint16

// The specifiers. Handle and Entity are attributes of the prelude's classes: see package check.
const (
	Static Specifiers = 1 << iota
	Extern
	Constexpr
	Virtual
	Explicit
	Friend
	Mutable
	Typedef
	Defaulted
	Deleted
	Pure
	Handle
	Entity
	Identity // the function gives the cell of its one argument
)

// Has reports whether s has any of the given ones.
func (s Specifiers) Has(some Specifiers) bool { return s&some != 0 }

// Declarations.
type (
	// A Template is the head template <Params>. It has none for an explicit specialization.
	Template struct {
		Params []*TemplateParam
		Outer  *Template // the head before this one, in a member's definition outside its class
	}

	// A TemplateParam stands for a type or a template, or if it has a Type, for a value.
	TemplateParam struct {
		Name    string
		Type    Type
		Pack    bool
		Default Node
	}

	// Namespace is namespace Name { Decls }. One that is anonymous or inline, or an extern "C", has no Name.
	Namespace struct {
		At
		Name      string
		Anonymous bool
		Decls     []Decl
	}

	// UsingNamespace is using namespace Name.
	UsingNamespace struct {
		At
		Name *Name
	}

	// Using is using Target, which gives that the name Name; or namespace Name = Target.
	Using struct {
		At
		Name   string
		Target *Name
	}

	// Alias is using Name = Type, or a typedef.
	Alias struct {
		At
		Template *Template
		Name     string
		Type     Type
	}

	// A Class is a class, struct or union. It has no Body if it is only declared.
	Class struct {
		At
		Template *Template
		Specifiers
		Name  *Name
		Union bool
		Bases []Base
		Body  []scan.Token // with its braces
		// Deferred gives, by their name, more members of a class that is generated. They come before those of the Body.
		Deferred map[string]func() []Decl

		members []Decl
	}

	// A Base is one of a Class.
	Base struct {
		Type        Type
		IsDependent bool // it names a parameter of the class's template
	}

	// An Enum is enum Name : Base { Cases }.
	Enum struct {
		At
		Name            string
		Scoped, Defined bool
		Base            Type // may be nil
		Cases           []EnumCase
	}

	// An EnumCase is Name = Value, where Value may be nil.
	EnumCase struct {
		Name  string
		Value Expr
	}

	// A Func declares a function, and defines it if it has a Body.
	Func struct {
		At
		Template *Template
		Specifiers
		Name      *Name
		Signature *Signature
		Requires  Expr // may be nil
		Body      *Body
	}

	// A Var is a variable or a field, or with Bindings in place of a Name, auto [a, b].
	Var struct {
		At
		Template *Template
		Specifiers
		Name     *Name
		Bindings []string
		Type     Type
		Init     Expr // may be nil
		Direct   bool // Init is a *List that no = comes before
	}

	// Generated marks where a file includes one that its build would write.
	Generated struct {
		At
		Path string
	}
)

// A Body is that of a function, after its parameters.
type Body struct {
	Tokens []scan.Token

	Inits []*Call // of a constructor's members and bases; like Block, set by Parse
	Block *Block
}

// IsExpression reports whether a statement is one.
func IsExpression(s Stmt) bool {
	switch s.(type) {
	case *Bad, *Block, *Group, *If, *Switch, *Case, *Loop, *RangeLoop, *Jump:
		return false
	}
	return true
}
