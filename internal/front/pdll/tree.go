package pdll

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
)

// A sort is a type, less the name of an op and the elements of a tuple.
type sort string

const (
	attrSort       sort = "Attr"
	opSort         sort = "Op"
	typeSort       sort = "Type"
	typeRangeSort  sort = "TypeRange"
	valueSort      sort = "Value"
	valueRangeSort sort = "ValueRange"
	regionSort     sort = "Region"
	blockSort      sort = "Block"
	tupleSort      sort = "Tuple"
	constraintSort sort = "Constraint"
	rewriteSort    sort = "Rewrite"
)

// kind returns the PDL type of a sort. ok is false if no one handle stands for it.
func (s sort) kind() (k pdl.Kind, ok bool) {
	switch s {
	case attrSort:
		return pdl.Attribute, true
	case opSort:
		return pdl.Operation, true
	case typeSort:
		return pdl.Type, true
	case typeRangeSort:
		return pdl.TypeRange, true
	case valueSort:
		return pdl.Value, true
	case valueRangeSort:
		return pdl.ValueRange, true
	case regionSort:
		return pdl.Region, true
	case blockSort:
		return pdl.Block, true
	}
	return 0, false
}

// element returns the sort of the elements of a range, and any other sort itself.
func (s sort) element() sort { return sort(strings.TrimSuffix(string(s), "Range")) }

// An exprType is the type of an expression. The zero exprType is yet to be inferred.
type exprType struct {
	sort     sort
	opName   string  // of an Op; "" for any
	op       *ods.Op // if an included .td file defines it
	elements []field // of a Tuple
}

// A field is an element of a tuple type.
type field struct {
	label string
	typ   exprType
}

func (t exprType) kind() pdl.Kind {
	k, _ := t.sort.kind()
	return k
}

func (t exprType) equal(u exprType) bool {
	return t.sort == u.sort && t.opName == u.opName && slices.EqualFunc(t.elements, u.elements, func(a, b field) bool {
		return a.label == b.label && a.typ.equal(b.typ)
	})
}

// refine returns the more exact of two types, if one covers the other.
func (t exprType) refine(u exprType) (_ exprType, ok bool) {
	switch {
	case t.sort == "", t.sort == opSort && u.sort == opSort && t.opName == "":
		return u, true
	case t.sort == opSort && u.sort == opSort && u.opName == "":
		return t, true
	}
	return t, t.equal(u)
}

func (t exprType) String() string {
	switch {
	case t.opName != "":
		return "Op<" + t.opName + ">"
	case t.sort != tupleSort:
		return string(t.sort)
	}
	parts := make([]string, len(t.elements))
	for i, e := range t.elements {
		if parts[i] = e.typ.String(); e.label != "" {
			parts[i] = e.label + ": " + parts[i]
		}
	}
	return "Tuple<" + strings.Join(parts, ", ") + ">"
}

// A declaration is a *pattern, a *callable or a *variable.
type declaration interface{ declared() *name }

// A name is what every declaration has. Its text is "" if it has none.
type name struct {
	text string
	at   span
}

func (n *name) declared() *name { return n }

type pattern struct {
	name
	start      span
	benefit    int
	hasBenefit bool
	body       []statement
}

// A callable is a constraint or a rewrite.
type callable struct {
	name
	sort    sort
	params  []*variable
	results []*variable // as declared
	result  exprType

	// The body of one that is written in PDLL.
	body     []statement
	returned *expr // may be nil

	native   bool
	code     *string          // its C++ body, if any
	record   *tablegen.Record // if it is imported from ODS
	ending   string           // of the other name by which a standard one was called, or ""
	standard bool             // declared by the built-in include
}

type variable struct {
	name
	typ    exprType
	init   *expr // may be nil
	typeOf *expr // the t of Value<t>; may be nil
	checks []check
	isPart bool // the op that lists it binds it: a region, a block or its arguments
}

// A check is a Constraint in the list of a variable.
type check struct {
	constraint *callable
	at         span
}

// An expr is a checked expression.
type expr struct {
	at   span
	typ  exprType
	form form
}

// A form is one of the types below, a *part or an *inlining.
type form interface{ isForm() }

type (
	// A literal is attr<"1 : i8"> or type<"i8">.
	literal struct {
		quoted string // as written
		at     span   // of that
	}
	// An operation is op<name>(operands) {attrs} -> (types).
	operation struct {
		operands, types []*expr
		attrs           []namedExpr
		infers          bool // it is new, and has no list of types
		regions         []*region
	}
	// A callExpr is callee(args), or not callee(args).
	callExpr struct {
		callee  *callable
		args    []*expr
		negated bool
	}
	// A member is of.index: an element of a tuple, or a result or group of results.
	member struct {
		of    *expr
		index int
	}
	// A results is an op where a Value or ValueRange is needed.
	results struct{ of *expr }
	// A tuple is (a, b). If its type is a range, it joins its elements.
	tuple struct{ elements []*expr }
)

type namedExpr struct {
	name  string
	value *expr
}

func (*literal) isForm()   {}
func (*operation) isForm() {}
func (*callExpr) isForm()  {}
func (*member) isForm()    {}
func (*results) isForm()   {}
func (*tuple) isForm()     {}
func (*variable) isForm()  {}
func (*callable) isForm()  {}

// A statement is an *expr, which a let is too, a *change or a *move.
type statement interface{ isStatement() }

// A change is erase root, replace root with values, or rewrite root with { body }.
type change struct {
	at     span
	root   *expr
	erase  bool
	values []*expr
	body   []statement
}

func (*expr) isStatement()   {}
func (*change) isStatement() {}

func reference(v *variable) *expr { return &expr{at: v.at, typ: v.typ, form: v} }
