package ir

import "github.com/pdl-opt/pdl-opt/internal/base/friend"

// An OpDef defines an operation. It holds what an ODS record would, as data.
// Hooks, any of which may be nil, are for what MLIR too writes by hand.
type OpDef struct {
	Name   string // "arith.addi"
	Record string // the name of its TableGen def, "Arith_AddIOp"

	Operands   []Group
	Results    []Group
	Attrs      []AttrDef
	Regions    []RegionDef
	Successors []SuccessorDef
	// Arguments names operands and attributes in the order of the ODS record,
	// which DRR follows. It is nil if all operands come first.
	Arguments []string

	Traits     Trait
	Effects    Effect   // on memory at large; a Group has those on its values
	Parents    []string // the ops that may hold this one; any, if empty
	Terminator string   // the op that ends its blocks, where the syntax may omit it
	Rules      []TypeRule
	Interfaces Interfaces

	Format         string // an ODS assemblyFormat
	Directives     []Directive
	DefaultDialect string // whose name ops in its regions may omit

	// MissingSyntax says why an op that has a custom form in MLIR has none here.
	MissingSyntax string

	// Parse and Print are the syntax after the op's name, for an op with no Format.
	Parse func(p OpParser, s *OpState)
	Print func(p OpPrinter, op *Operation)
	// NeedsGeneric reports whether hooks or directives would lose something of a valid op.
	NeedsGeneric func(op *Operation) bool

	// ResultName and ArgName suggest names such as "c0_i32", or return "".
	ResultName func(result *Value) string
	ArgName    func(arg *Value) string

	// VerifyTraits takes the place of the checks of Traits that follow the declared
	// constraints, for an op that has traits of its own to check among them.
	VerifyTraits func(op *Operation) error
	// Verify runs after all declared constraints hold, VerifyRegions after
	// nested ops are verified too, and VerifySymbols when the enclosing symbol
	// table is.
	Verify        func(op *Operation) error
	VerifyRegions func(op *Operation) error
	VerifySymbols func(op *Operation, symbols *SymbolTables) error

	// EffectsOf gives the op's own effects, where they depend on its operands or
	// attributes. It takes the place of those that are declared.
	EffectsOf func(op *Operation) Effect
	// Speculatable limits the traits of speculation to some ops.
	Speculatable func(op *Operation) bool

	// InferTypes gives the result types, where Rules and Traits cannot.
	InferTypes func(s *OpState) ([]Type, error)
	// AllowsTypes reports whether an op may have result types other than those inferred.
	AllowsTypes func(inferred, actual []Type) bool

	// Complete is for an op whose body follows from its other parts, as that of
	// linalg.matmul does. It adds that body to s, which has no regions yet, and any
	// segment sizes, attributes and result types that are implied and not given.
	// NeedsGeneric then tells whether an op has come to hold another body.
	Complete func(r *Rewriter, s *OpState) error

	// Fold simplifies an op of one result, given the constant, or nil, behind
	// each operand. If it changes op in place, it returns op's own result.
	Fold func(op *Operation, constants []Attribute) Folded
	// FoldAll is Fold for any other number of results. If it changes op in
	// place, it returns none, and true.
	FoldAll func(op *Operation, constants []Attribute) ([]Folded, bool)

	// Canonicalize returns the op's canonicalization patterns. One with no Root is
	// for this op. One for another op must apply only where this dialect has an op too.
	Canonicalize func() []Pattern

	//lint:ignore U1000 package friend reaches it
	provenance
}

type provenance = friend.Provenance

// Arity says how many values a group has.
type Arity uint8

// The arities of groups.
const (
	One Arity = iota
	Optional
	Variadic
)

// A Group is one declared operand or result, which stands for a run of values.
type Group struct {
	Name    string
	Type    TypeConstraint
	Arity   Arity
	Effects Effect
	// Segments names the attribute that divides a variadic of variadics.
	Segments string
}

// A TypeConstraint is a set of types. The zero TypeConstraint holds all.
type TypeConstraint struct {
	Record  string // the name of its TableGen def, "I32"
	Summary string // "32-bit signless integer"
	Allows  func(Type) bool
	Exact   Type       // the only type in the set, which syntax need not spell
	Def     *EntityDef // the definition of all its types, which syntax need not name

	// Class, if not nil, stands for the C++ class of its types, outside which
	// syntax takes none. ClassName is its name in errors, if it has one.
	Class     func(Type) bool
	ClassName string // "builtin.tensor"
}

// An AttrDef is one inherent attribute. An op that lacks one with a Default is
// given the default when it is created, unless the attribute is Optional too.
type AttrDef struct {
	Name       string
	Constraint AttrConstraint
	Optional   bool
	Default    Attribute
	Property   *Property // if not nil, the attribute only stands for a value of C++
}

// A Property says how a value that is no attribute in MLIR is held as one. An
// entry of the same name in an op's dictionary is a discardable attribute.
type Property struct {
	// Zero is the value of one that is not given and has no default.
	Zero Attribute
	// Convert returns the attribute that holds the value which a stands for.
	Convert func(a Attribute) (Attribute, error)

	// The syntax in an assembly format, if it is known.
	Sees  func(AsmParser) bool
	Parse func(AsmParser) Attribute
	Print func(AsmPrinter, Attribute)
}

// An AttrConstraint is a set of attributes. The zero AttrConstraint holds all.
type AttrConstraint struct {
	Record  string // the name of its TableGen def, "I32Attr"
	Summary string // "32-bit signless integer attribute"
	Allows  func(Attribute) bool
	// Class, if not nil, stands for the C++ class of its attributes, outside which
	// syntax takes none. It looks at nothing but the Go type.
	Class func(Attribute) bool

	// The rest says how an assembly format spells its attributes.
	Style AttrStyle
	Type  Type       // the type of them all, or of a dense array's elements
	Enum  *Enum      // if they are integers, or wrap one, that go by these names
	Def   *EntityDef // the definition of them all, which syntax need not name
}

// AttrStyle picks out the attributes that assembly formats treat in a way of their own.
type AttrStyle uint8

// The styles of attributes.
const (
	PlainStyle      AttrStyle = iota
	UnitStyle                 // present or absent, with no text
	SymbolNameStyle           // a string written as @name
	TypeStyle                 // a TypeAttr
	DenseArrayStyle           // [1, 2], without array<>
)

// A RegionDef is one declared region. Only the last may be variadic.
type RegionDef struct {
	Name     string
	Variadic bool
	Summary  string // of Allows, "region with 1 blocks"
	Allows   func(*Region) bool
}

// A SuccessorDef is one declared successor. Only the last may be variadic.
type SuccessorDef struct {
	Name     string
	Variadic bool
	Operands string // the group that gives the block its arguments, if the op is a branch
}

// A TypeRule relates the types of an op's operands, results and typed
// attributes, by name. The verifier checks it; the parser and the type
// inferencer use it to find types that were not given. It has one of four forms.
type TypeRule struct {
	Summary string // "all of {lhs, rhs} have same type"

	Same []string // AllTypesMatch

	From, To  string
	Derive    func(Type) Type   // TypesMatchWith: each value of To has this type
	DeriveAll func(Type) []Type // RangedTypesMatchWith: the values of To have these

	Holds func(*Operation) bool // any other predicate
}

// A Trait is a set of properties that hold for every op of a definition.
type Trait uint64

// The traits, named as in ODS.
const (
	Terminator Trait = 1 << iota
	ReturnLike
	NoTerminator
	SingleBlock
	NoRegionArguments
	GraphRegions
	IsolatedFromAbove
	Symbol
	OptionalSymbol // with Symbol: an op that has no name is no symbol
	SymbolTable
	AutomaticAllocationScope
	AffineScope

	ConstantLike
	Commutative
	Idempotent
	Involution
	CastLike // a cast between equal types folds away

	NoMemoryEffect
	RecursiveMemoryEffects
	AlwaysSpeculatable
	RecursivelySpeculatable

	AttrSizedOperands
	AttrSizedResults
	SameTypeOperands
	SameOperandsAndResultType
	SameOperandsShape
	SameOperandsAndResultShape
	SameOperandsElementType
	SameOperandsAndResultElementType
	SameOperandsAndResultRank
	Elementwise

	// These are for what a record leaves to C++, or to its dialect.
	UnknownRegionKinds // with GraphRegions: a region of several blocks is no graph
	KeptSymbol         // with Symbol: the op may be needed though nothing refers to it
	NoProperties       // the generic form has the inherent attributes in its dictionary

	Pure = NoMemoryEffect | AlwaysSpeculatable
)

// Attr returns the definition of the named attribute, or nil.
func (d *OpDef) Attr(name string) *AttrDef {
	for i := range d.Attrs {
		if d.Attrs[i].Name == name {
			return &d.Attrs[i]
		}
	}
	return nil
}

// IsInherent reports whether an attribute of this name is one of the op's properties.
func (d *OpDef) IsInherent(name string) bool {
	return d.Attr(name) != nil ||
		d.Traits&AttrSizedOperands != 0 && name == OperandSegmentSizes ||
		d.Traits&AttrSizedResults != 0 && name == ResultSegmentSizes
}

// claims reports whether an entry of the op's dictionary is an inherent attribute.
func (d *OpDef) claims(name string) bool {
	if attr := d.Attr(name); attr != nil {
		return attr.Property == nil
	}
	return d.IsInherent(name)
}

func (d *OpDef) defaultProperties(c *Context) *DictionaryAttr {
	var entries []NamedAttr
	for _, a := range d.Attrs {
		switch {
		case a.Optional:
		case a.Default == nil && a.Property != nil:
			entries = append(entries, NamedAttr{a.Name, a.Property.Zero})
		default:
			entries = append(entries, NamedAttr{a.Name, a.Default})
		}
	}
	if d.Traits&AttrSizedOperands != 0 {
		entries = append(entries, NamedAttr{OperandSegmentSizes, c.IntArrayAttr(32, make([]int64, len(d.Operands))...)})
	}
	if d.Traits&AttrSizedResults != 0 {
		entries = append(entries, NamedAttr{ResultSegmentSizes, c.IntArrayAttr(32, make([]int64, len(d.Results))...)})
	}
	return c.DictionaryAttr(entries...)
}
