package parser

import "github.com/alecthomas/participle/v2/lexer"

// This file declares the two languages that nest within attributes: locations, and affine expressions.
//
// One tree serves every phrase of the same shape, so it holds no literals: the
// Offset of a Token or a Pos is an index into the tokens of the phrase.
//
// A | ends its tag: participle lexes the next tag anew each time that it looks past
// the end of one, which it does twice more if the | comes first.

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
	Metadata *lexer.Token   `parser:"'fused' ('<' @Metadata ('>' | \"expected '>' after fused location metadata\"))?"`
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
	Name lexer.Token `parser:"@Word"`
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
	Leaf    *lexer.Token  `parser:"@(Word | Integer) |"`
	Empty   *lexer.Token  `parser:"'(' (@')' |"`
	Group   *sumSyntax    `parser:"  @@ ')' | \"expected affine expression\") |"`
	Negated *factorSyntax `parser:"'-' (@@ | \"expected affine expression\")"`
}

type useSyntax struct {
	Name  lexer.Token  `parser:"@Value"`
	Index *lexer.Token `parser:"@Hash?"`
}

// missing returns the message for when the production of that name does not match.
func missing(production string) string {
	switch production {
	case "PlaceSyntax":
		return "expected location instance"
	case "VariableSyntax":
		return "expected bare identifier"
	case "ProductSyntax", "FactorSyntax":
		return "missing right operand of binary operator"
	}
	return "expected affine expression"
}
