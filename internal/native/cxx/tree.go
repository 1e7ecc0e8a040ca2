// Package cxx parses the C++ that TableGen and PDLL files hold: expressions, and
// the few statements that lambdas need.
//
// It is a precedence parser rather than a participle grammar. C++ tells a
// template's < from less-than, a cast from parentheses and a declaration from an
// expression only by trying, which a grammar with no lookahead cannot; and every
// run that loads a .td file would pay for building the grammar.
package cxx

import "strings"

// An Expr is an expression: a pointer to one of the structs below.
type Expr interface{ isExpr() }

type (
	// A Name is x, $0, ::a::b or a type such as SmallVector<Type, 2>. A type
	// has lost its const, * and &.
	Name struct {
		Path []string
		Args []*Name // of a template, less those that are numbers
	}

	// A Literal holds nil, a bool, int32, uint32, int64, uint64, float32, float64 or string.
	Literal struct{ Value any }

	// Spread is $1..., which stands for the placeholders from that one on.
	Spread struct{ From int }

	// Unary is -x, !x, ~x, *x or &x.
	Unary struct {
		Op string
		X  Expr
	}

	// Binary is x + y and the like.
	Binary struct {
		Op   string
		X, Y Expr
	}

	// Assign is x = y. The parser spells x += y out.
	Assign struct{ To, From Expr }

	// Conditional is x ? y : z.
	Conditional struct{ If, Then, Else Expr }

	// Call is f(x) or T{x}.
	Call struct {
		Callee Expr
		Args   []Expr
		Braced bool
	}

	// Member is x.name or x->name.
	Member struct {
		X     Expr
		Name  *Name
		Arrow bool
	}

	// Index is x[i].
	Index struct{ X, At Expr }

	// Cast is (T)x or static_cast<T>(x).
	Cast struct {
		Type *Name
		X    Expr
	}

	// Braces is {x, y}.
	Braces struct{ Elems []Expr }

	// Lambda is [&](T x) -> U { ... }. What it captures makes no difference.
	Lambda struct {
		Params []Variable
		Result *Name // may be nil
		Body   []Stmt
	}
)

// A Variable is declared by a lambda, a loop or a statement.
type Variable struct {
	Type *Name
	Name string
}

// A Stmt is a statement: a pointer to one of the structs below.
type Stmt interface{ isStmt() }

type (
	// Do is an expression as a statement.
	Do struct{ X Expr }

	// Declare is T x = y. The parser spells T x(y) and T x as calls of T.
	Declare struct {
		Variable
		Value Expr
	}

	// Return is return x, where x may be nil.
	Return struct{ X Expr }

	// If is if (x) y else z. Its Condition is a Do or a Declare.
	If struct {
		Condition  Stmt
		Then, Else []Stmt
	}

	// For is for (T x : range) body.
	For struct {
		Variable
		Range Expr
		Body  []Stmt
	}

	// Block is { ... }.
	Block struct{ Body []Stmt }
)

// Last returns the name without its namespaces and classes.
func (n *Name) Last() string { return n.Path[len(n.Path)-1] }

// Scope returns the name less its last part, or nil if it has only one.
func (n *Name) Scope() *Name {
	if len(n.Path) == 1 {
		return nil
	}
	return &Name{Path: n.Path[:len(n.Path)-1]}
}

// String returns the name without its template arguments.
func (n *Name) String() string { return strings.Join(n.Path, "::") }

func (*Name) isExpr()        {}
func (*Literal) isExpr()     {}
func (*Spread) isExpr()      {}
func (*Unary) isExpr()       {}
func (*Binary) isExpr()      {}
func (*Assign) isExpr()      {}
func (*Conditional) isExpr() {}
func (*Call) isExpr()        {}
func (*Member) isExpr()      {}
func (*Index) isExpr()       {}
func (*Cast) isExpr()        {}
func (*Braces) isExpr()      {}
func (*Lambda) isExpr()      {}

func (*Do) isStmt()      {}
func (*Declare) isStmt() {}
func (*Return) isStmt()  {}
func (*If) isStmt()      {}
func (*For) isStmt()     {}
func (*Block) isStmt()   {}
