package parser

import "github.com/alecthomas/participle/v2/lexer"

// This file declares the syntax of MLIR, less the nesting of regions and the
// custom syntax of ops. The tail of a generic op is a dictionary and a type.
//
// One tree serves every phrase of the same shape, so it holds no literals: the
// Offset of a Token or a Pos is an index into the tokens of the phrase.
//
// A | ends its tag: participle lexes the next tag anew each time that it looks past
// the end of one, which it does twice more if the | comes first.

// %r, %s:2 = "name"(%a, %b#1)[^next]
// %r = name
type headSyntax struct {
	Results    []*resultSyntax `parser:"(@@ (',' @@)* ('=' | \"expected '=' after SSA name\"))?"`
	Name       lexer.Token     `parser:"( @Word | @String"`
	Operands   []*useSyntax    `parser:"  ('(' | \"expected '(' to start operand list\") (@@ (',' @@)*)? (')' | \"expected ')' to end operand list\")"`
	Successors []*blockSyntax  `parser:"  ('[' (@@ | \"expected list element\") (',' @@)* (']' | \"expected ',' or ']'\"))? | \"expected operation name in quotes\")"`
}

type resultSyntax struct {
	Name  lexer.Token  `parser:"@Value"`
	Count *lexer.Token `parser:"(':' @(Integer | \"expected integer number of results\"))?"`
}

type useSyntax struct {
	Name  lexer.Token  `parser:"@Value"`
	Index *lexer.Token `parser:"@Hash?"`
}

type blockSyntax struct {
	Name lexer.Token `parser:"@Block"`
}

type typeSyntax struct {
	Pos      lexer.Position
	Named    *namedTypeSyntax    `parser:"@@ |"`
	Function *functionTypeSyntax `parser:"@@"`
}

type functionTypeSyntax struct {
	Inputs  []*typeSyntax    `parser:"'(' (')' | @@ (',' @@)* ')' | \"expected non-function type\") ('->' | \"expected '->' in function type\")"`
	Result  *namedTypeSyntax `parser:"( @@ |"`
	Results []*typeSyntax    `parser:"  '(' (')' | @@ (',' @@)* ')' | \"expected non-function type\") | \"expected non-function type\")"`
}

type namedTypeSyntax struct {
	Name     *lexer.Token              `parser:"@(Scalar | Bang | DialectType) |"`
	Tensor   *onDemand[tensorSyntax]   `parser:"@@ |"`
	Compound *onDemand[compoundSyntax] `parser:"@@"`
}

type tensorSyntax struct {
	Pos   lexer.Position
	Shape *shapeSyntax `parser:"'tensor' ('<' | \"expected '<' in tensor type\") @@ ('>' | \"expected '>' in tensor type\")"`
}

type compoundSyntax struct {
	Pos     lexer.Position
	MemRef  *shapeSyntax  `parser:"'memref' ('<' | \"expected '<' in memref type\") @@ ('>' | \"expected ',' or '>' in memref type\") |"`
	Vector  *shapeSyntax  `parser:"'vector' ('<' | \"expected '<' in vector type\") @@ ('>' | \"expected '>' in vector type\") |"`
	Complex *nestedType   `parser:"'complex' ('<' | \"expected '<' in complex type\") @@ ('>' | \"expected '>' in complex type\") |"`
	Tuple   []*nestedType `parser:"'tuple' ('<' | \"expected '<' in tuple type\") ('>' | @@ (',' @@)* ('>' | \"expected '>' in tuple type\") | \"expected non-function type\")"`
}

type (
	nestedType = onDemand[typeSyntax]
	nestedAttr = onDemand[attrSyntax]
)

// 4x?x[8]xf32, #attribute
type shapeSyntax struct {
	Sizes []*sizeSyntax `parser:"(@@ ('x' | \"expected 'x' in dimension list\"))*"`
	Elem  *nestedType   `parser:"@@"`
	Attrs []*nestedAttr `parser:"(',' @@)*"`
}

type sizeSyntax struct {
	Pos      lexer.Position
	Scalable *lexer.Token `parser:"Integer | '?' | '*' | '[' @(Integer | \"expected integer literal\") (']' | \"missing ']' closing scalable dimension\")"`
}

type attrSyntax struct {
	Pos        lexer.Position
	Negative   bool                       `parser:"( ( @'-'"`
	Literal    *lexer.Token               `parser:"    @(Integer | Float | \"expected constant integer or floating point value\") | @(Integer | Float | String | DialectAttr) )"`
	Typed      *nestedType                `parser:"  (':' @@)? |"`
	Name       *lexer.Token               `parser:"  @('true' | 'false' | 'unit' | Hash) |"`
	Dictionary *dictionarySyntax          `parser:"  @@ |"`
	Type       *nestedType                `parser:"  @@ |"`
	Other      *onDemand[otherAttrSyntax] `parser:"  @@ )"`
}

type otherAttrSyntax struct {
	Symbols  []*symbolSyntax         `parser:"@@ (':' ':' @@)* |"`
	Array    *arraySyntax            `parser:"@@ |"`
	Location *onDemand[locSyntax]    `parser:"@@ |"`
	Affine   *onDemand[affineSyntax] `parser:"@@ |"`
	Rare     *onDemand[rareSyntax]   `parser:"@@"`
}

type symbolSyntax struct {
	Name lexer.Token `parser:"@Symbol"`
}

type arraySyntax struct {
	Elems []*nestedAttr `parser:"'[' (']' | @@ (',' @@)* (']' | \"expected ',' or ']'\") | \"expected attribute value\")"`
}

type dictionarySyntax struct {
	Entries []*entrySyntax `parser:"'{' ('}' | @@ (',' @@)* ('}' | \"expected '}' in attribute dictionary\") | \"expected attribute name\")"`
}

type entrySyntax struct {
	Name  lexer.Token `parser:"@(Word | Scalar | String)"`
	Value *attrSyntax `parser:"('=' @@)?"`
}

type rareSyntax struct {
	Pos      lexer.Position
	Dense    *lexer.Token    `parser:"( 'dense' ('<' | \"expected '<' after 'dense'\") @Elements |"`
	Sparse   *lexer.Token    `parser:"  'sparse' ('<' | \"expected '<' after 'sparse'\") @Elements |"`
	Resource *lexer.Token    `parser:"  'dense_resource' ('<' | \"expected '<' after 'dense_resource'\") @(Word | Scalar | String | \"expected identifier key for 'resource' entry\")"`
	Type     *nestedType     `parser:") '>' (':' @@)? |"`
	ArrayOf  *nestedType     `parser:"  'array' ('<' | \"expected '<' after 'array'\") @@"`
	Array    *lexer.Token    `parser:"  ('>' | ':' @Elements ('>' | \"expected '>' to close an array attribute\") | \"expected ':' after dense array type\") |"`
	Strided  *stridedSyntax  `parser:"  @@ |"`
	Distinct *distinctSyntax `parser:"  @@"`
}

type stridedSyntax struct {
	Strides []*strideSyntax `parser:"'strided' ('<' | \"expected '<' after 'strided'\") '[' (']' | @@ (',' @@)* ']' | \"expected a 64-bit signed integer or '?'\")"`
	Offset  *strideSyntax   `parser:"(',' ('offset' | \"expected 'offset' after comma\") (':' | \"expected ':' after 'offset'\") @@)? '>'"`
}

type strideSyntax struct {
	Negative bool         `parser:"'?' | @'-'"`
	Value    *lexer.Token `parser:"@(Integer | \"expected a 64-bit signed integer or '?'\") | @Integer"`
}

type distinctSyntax struct {
	ID         lexer.Token `parser:"'distinct' ('[' | \"expected '[' after 'distinct'\") @(Integer | \"expected distinct ID\") (']' | \"expected ']' to close distinct ID\")"`
	Referenced *nestedAttr `parser:"('<' | \"expected '<' after distinct ID\") @@? ('>' | \"expected '>' to close distinct attribute\")"`
}

type locSyntax struct {
	Place *placeSyntax `parser:"'loc' ('(' | \"expected '(' in location\") @@ (')' | \"expected ')' in location\")"`
}

type placeSyntax struct {
	Unknown  bool           `parser:"@'unknown' |"`
	Alias    *lexer.Token   `parser:"@(Hash | DialectAttr) |"`
	Name     *lexer.Token   `parser:"@String"`
	Range    *rangeSyntax   `parser:"( @@ |"`
	Child    *placeSyntax   `parser:"  '(' @@ (')' | \"expected ')' after child location of NameLoc\") )? |"`
	Callee   *placeSyntax   `parser:"'callsite' ('(' | \"expected '(' in callsite location\") @@"`
	Caller   *placeSyntax   `parser:"('at' | \"expected 'at' in callsite location\") @@ (')' | \"expected ')' in callsite location\") |"`
	Metadata *nestedAttr    `parser:"'fused' ('<' @@ ('>' | \"expected '>' after fused location metadata\"))?"`
	Parts    []*placeSyntax `parser:"('[' | \"expected '[' in fused location\") (']' | @@ (',' @@)* (']' | \"expected ']' in fused location\") | \"expected location instance\")"`
}

// :1:2 to 3:4
type rangeSyntax struct {
	Line      lexer.Token  `parser:"':' @(Integer | \"expected integer line number in FileLineColRange\")"`
	Column    *lexer.Token `parser:"(':' @(Integer | \"expected integer column number in FileLineColRange\")"`
	EndLine   *lexer.Token `parser:" ('to' @Integer? (':' | \"expected either integer or ':' post 'to' in FileLineColRange\")"`
	EndColumn *lexer.Token `parser:"  @(Integer | \"expected integer column number in FileLineColRange\"))?)?"`
}

type affineSyntax struct {
	Pos         lexer.Position
	IsSet       bool                `parser:"('affine_map' | @'affine_set') ('<' | \"expected '<' in affine map\")"`
	Dims        []*variableSyntax   `parser:"('(' | \"expected '(' in dimensional identifier list\") (')' | @@ (',' @@)* (')' | \"expected ')' in dimensional identifier list\") | \"expected bare identifier\")"`
	Symbols     []*variableSyntax   `parser:"('[' (']' | @@ (',' @@)* (']' | \"expected ']' in symbol list\") | \"expected bare identifier\"))?"`
	Results     []*sumSyntax        `parser:"( '->' ('(' | \"expected '(' in affine map range\") (')' | @@ (',' @@)* (')' | \"expected ')' in affine map range\") | \"expected affine expression\") |"`
	Constrained bool                `parser:"  @':' ('(' | \"expected '(' in integer set constraint list\")"`
	Constraints []*constraintSyntax `parser:"  (')' | @@ (',' @@)* (')' | \"expected ')' in integer set constraint list\") | \"expected affine expression\") | \"expected '->' or ':'\") ('>' | \"expected '>' in affine map\")"`
}

type variableSyntax struct {
	Name lexer.Token `parser:"@(Word | Scalar)"`
}

type constraintSyntax struct {
	LHS      *sumSyntax `parser:"@@"`
	Relation string     `parser:"@('>' | '<' | '=' | \"expected '== affine-expr' or '>= affine-expr' at end of affine constraint\") '='"`
	RHS      *sumSyntax `parser:"@@"`
}

type sumSyntax struct {
	First *productSyntax  `parser:"@@"`
	Rest  []*addendSyntax `parser:"@@*"`
}

type addendSyntax struct {
	Minus bool           `parser:"('+' | @'-')"`
	Term  *productSyntax `parser:"@@"`
}

type productSyntax struct {
	First *factorSyntax    `parser:"@@"`
	Rest  []*scalingSyntax `parser:"@@*"`
}

type scalingSyntax struct {
	Operator lexer.Token   `parser:"@('*' | 'mod' | 'floordiv' | 'ceildiv')"`
	Factor   *factorSyntax `parser:"@@"`
}

type factorSyntax struct {
	Symbol  *useSyntax    `parser:"'symbol' ('(' | \"expected '(' at start of SSA symbol\") (@@ | \"expected ssa identifier\") (')' | \"expected ')' at end of SSA symbol\") |"`
	Dim     *useSyntax    `parser:"@@ |"`
	Leaf    *lexer.Token  `parser:"@(Word | Scalar | Integer) |"`
	Empty   *lexer.Token  `parser:"'(' (@')' |"`
	Group   *sumSyntax    `parser:"  @@ ')' | \"expected affine expression\") |"`
	Negated *factorSyntax `parser:"'-' (@@ | \"expected affine expression\")"`
}

// missing returns the message for when the production of that name does not match.
func missing(production string) string {
	switch production {
	case "ResultSyntax":
		return "expected valid ssa identifier"
	case "UseSyntax":
		return "expected SSA operand"
	case "BlockSyntax":
		return "expected block name"
	case "AttrSyntax":
		return "expected attribute value"
	case "EntrySyntax":
		return "expected attribute name"
	case "SymbolSyntax":
		return "expected nested symbol reference identifier"
	case "StrideSyntax":
		return "expected a 64-bit signed integer or '?'"
	case "PlaceSyntax":
		return "expected location instance"
	case "VariableSyntax":
		return "expected bare identifier"
	case "SumSyntax", "ConstraintSyntax":
		return "expected affine expression"
	case "ProductSyntax", "FactorSyntax":
		return "missing right operand of binary operator"
	}
	return "expected non-function type"
}
