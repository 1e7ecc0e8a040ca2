package format

import "github.com/pdl-opt/pdl-opt/ir"

// A program is the compiled format of an op.
type program struct {
	def       *ir.OpDef
	steps     []*step
	variables []*variable // by their slot
	err       error

	// The variables that make up the op, in order. Each list has one variable
	// if the format speaks of them all together.
	operands, results, regions, successors []*variable

	derived      []*variable  // whose types follow from others, sources first
	allTypes     *variable    // type(operands), if the format has it
	infersTypes  bool         // the definition's own inference gives the result types
	unspoken     []ir.AttrDef // the inherent attributes that are left to a dictionary
	hasPropDict  bool
	mayLose      bool // some op may have more than the format can spell
	sizeOperands bool // the parser sets operandSegmentSizes
	sizeResults  bool

	sizes map[string]*ir.DenseArrayAttr // spares interning the same sizes again and again
}

// A variable is a declared part of an op, or all of its parts of one kind.
type variable struct {
	name  string
	kind  variableKind
	index int // among the declarations of its kind, or all
	slot  int
	arity ir.Arity
	group *ir.Group   // of an operand or result
	attr  *ir.AttrDef // of an attribute
	fixed bool        // an operand or result whose position is always index

	bound, typed bool // the format spells it; its type is known

	// Where the type comes from, if the format does not spell it and its group allows several.
	from *variable
	rule *ir.TypeRule // changes the type of from, unless it is nil
}

const all = -1

type variableKind uint8

const (
	operandVariable variableKind = iota
	resultVariable
	attrVariable
	regionVariable
	successorVariable
)

func (k variableKind) String() string {
	return [...]string{"operand", "result", "attribute", "region", "successor"}[k]
}

func (v *variable) isVariadic() bool { return v != nil && v.arity == ir.Variadic }

// nested reports whether v is a variadic of variadics.
func (v *variable) nested() bool { return v.group != nil && v.group.Segments != "" }

// A step parses and prints one element of a format.
type step struct {
	kind    stepKind
	printed string // before all else: a space or nothing, and the text of a literal
	text    string // a literal's token, or the keyword before a dictionary
	v       *variable

	qualified bool // an attribute or type keeps the name of its dialect
	optional  bool // an attribute may be missing from the text
	ref       bool // an argument that the directive only reads

	args      []*step // of a directive, the first branch of a group, or the clauses of an oilist
	orElse    []*step
	directive *ir.Directive

	// The parser takes a group's first branch if it finds its first element. The
	// printer does if an anchor is present, or with inverted, if none is.
	first    *step
	anchors  []*step
	inverted bool
}

type stepKind uint8

const (
	spaceStep stepKind = iota
	newlineStep
	literalStep
	operandStep
	typeStep
	signatureStep
	attrStep
	unitStep // a unit attribute that is set by getting this far
	regionStep
	successorStep
	attrDictStep
	propDictStep
	stringStep
	customStep
	groupStep
	oilistStep
)
