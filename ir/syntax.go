package ir

// Phrase names something that a parser may see the start of.
type Phrase uint8

// The phrases that AsmParser.Sees knows.
const (
	AKeyword Phrase = iota
	AnInteger
	AString
	ASymbol
	AType
	AnAttribute
	AnOperand
	ASuccessor
)

// An AsmParser reads the custom syntax of a type or attribute.
//
// Its methods return no errors. On bad input they abandon the whole parse, hooks
// included, with a diagnostic, so a hook is written as if all input were good.
type AsmParser interface {
	Context() *Context

	// Here returns the location of the next token.
	Here() Location
	// Failf abandons the parse. Within an op, the message gets MLIR's prefix
	// "custom op 'name' ".
	Failf(at Location, format string, args ...any)

	// Peek returns the text of the next token.
	Peek() string
	// Sees reports whether the next token can start a phrase.
	Sees(Phrase) bool
	// Accept consumes the next token if it is the given keyword or punctuation.
	Accept(token string) bool
	// Expect is Accept for a token that must come.
	Expect(token string)

	Keyword() string
	Quoted() string // a string literal
	Symbol() string // @name
	Int() int64     // with its sign; also true and false
	Float() float64
	// Dims reads 4x?x8, or with trailingX, 4x?x8x.
	Dims(trailingX bool) []int64

	Type() Type
	// Attribute reads an attribute. If t is not nil, it is the attribute's type
	// and no ": type" follows.
	Attribute(t Type) Attribute
	// Dictionary reads {a = 1, b}.
	Dictionary() *DictionaryAttr
	// AffineMap reads (d0, d1) -> (d1, d0), without affine_map<>.
	AffineMap() *AffineMapAttr
	// StrippedType and StrippedAttr read an entity of def, with or without its name.
	StrippedType(def *EntityDef) Type
	StrippedAttr(def *EntityDef, t Type) Attribute
	// DenseArray reads [1, 2] as an array of elem.
	DenseArray(elem Type) *DenseArrayAttr
}

// An OpParser reads the custom syntax of an operation.
type OpParser interface {
	AsmParser

	// Operand reads %name or %name#1.
	Operand() OperandRef
	// Resolve returns the value that ref names, which must have type t. If it is
	// not yet defined, a placeholder stands for it, so ask it only for its type.
	Resolve(ref OperandRef, t Type) *Value
	// AffineExpr reads %i * 2 + symbol(%n). It calls variable for each value that is
	// named, with AffineDim or AffineSymbol, to learn what stands for it.
	AffineExpr(variable func(OperandRef, AffineKind) *AffineExpr) *AffineExpr
	// Successor reads ^name.
	Successor() *Block
	// Argument reads %name, then ": type" and an optional dictionary if asked
	// to, and an optional location.
	Argument(withType, withAttrs bool) Argument
	// OptionalLocation reads loc(...), if that comes next.
	OptionalLocation() (Location, bool)
	// Region reads { blocks }. If there are args, they become the arguments of
	// its entry block, which then has no label.
	Region(args ...Argument) *Region
	// Build returns an op that is in no block and has no operands or results,
	// such as an implicit terminator.
	Build(name string, loc Location) *Operation
	// Append adds an op from Build to the end of b.
	Append(b *Block, op *Operation)
	// Builder returns the rewriter that makes the parser's ops, for those that the
	// syntax only implies. Its insertion point is free to change.
	Builder() *Rewriter
}

// An OperandRef is the name of a value whose type has yet to be read.
type OperandRef struct {
	Name  string // with its %
	Index int    // after #
	Loc   Location
}

// An Argument declares an argument of a region's entry block.
type Argument struct {
	Ref   OperandRef
	Type  Type
	Attrs *DictionaryAttr // may be nil
	Loc   Location
}

// An AsmPrinter writes the custom syntax of a type or attribute.
type AsmPrinter interface {
	Text(string)
	Int(int64)
	Size(int64)
	Quoted(string)
	Keyword(string)
	Symbol(string)
	Type(Type)
	Types([]Type)
	Signature(inputs, results []Type)
	Attribute(Attribute)
	Untyped(Attribute)
	Stripped(Entity)
	AffineMap(*AffineMapAttr)
	// AffineExpr calls variable to write each dimension and symbol.
	AffineExpr(e *AffineExpr, variable func(*AffineExpr))
}

// An OpPrinter writes the custom syntax of an operation, after its name.
type OpPrinter interface {
	AsmPrinter

	Value(*Value)
	// Values writes values with commas between them.
	Values([]*Value)
	Successor(*Block)
	// Argument writes %name, then ": type" if asked to, attrs, and the location
	// if locations are being printed.
	Argument(arg *Value, withType bool, attrs []NamedAttr)
	// Attrs writes prefix and " {a = 1}" for the attributes that are not
	// elided, or nothing if all are. The prefix is "" or " attributes".
	Attrs(prefix string, attrs []NamedAttr, elided ...string)
	// Region writes { blocks }.
	Region(r *Region, show RegionParts)
	// Op writes an op in its custom or generic form, without its results and location.
	Op(*Operation)
	// Newline starts a line, at the op's indentation.
	Newline()
	// Fail makes the printing end in an error.
	Fail(error)
}

// RegionParts says which optional parts of a region are printed.
type RegionParts uint8

// The optional parts of a region.
const (
	EntryArgs   RegionParts = 1 << iota // the label of an entry block that has arguments
	Terminators                         // the terminator of the entry block
	EmptyEntry                          // the label of an entry block that is empty
	Indented                            // not a part: the region stands one level deeper than its op
)

// A Directive implements custom<Name>(...) of an assembly format.
type Directive struct {
	Name string
	// Parse fills in a Slot for each argument. That of a ref(...) is filled already.
	Parse func(p OpParser, args []*Slot)
	Print func(p OpPrinter, op *Operation, args []*Slot)
}

// A Slot holds one argument of a directive, in the field that suits its kind.
type Slot struct {
	Refs       []OperandRef // operands, when parsing
	Values     []*Value     // operands, when printing
	Sizes      []int        // how Refs, Values or Types divide, in a variadic of variadics
	Types      []Type
	Attr       Attribute // attr-dict is a dictionary, and a literal is a string
	Regions    []*Region
	Successors []*Block
	Variadic   bool // the argument stands for any number of things
}
