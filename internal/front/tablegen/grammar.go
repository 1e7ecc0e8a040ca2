package tablegen

import "github.com/alecthomas/participle/v2/lexer"

// The grammar is left-factored, and needs no lookahead. Its unit is the
// phrase: a statement up to its ';' or the start of what it encloses, or one
// item of a record's body.
//
// A tree is shared by all phrases of the same shape, so the tokens in it hold
// only their index in the phrase: see Loader.token.

type phraseNode struct {
	Let        *letNode     `parser:"  @@"`
	Def        *defNode     `parser:"| 'def' @@"`
	Class      *classNode   `parser:"| 'class' @@"`
	Field      *fieldNode   `parser:"| @@"`
	Multiclass *classNode   `parser:"| 'multiclass' @@"`
	Defm       *defNode     `parser:"| 'defm' @@"`
	Defvar     *defvarNode  `parser:"| @@"`
	Defset     *defsetNode  `parser:"| @@"`
	Deftype    *deftypeNode `parser:"| @@"`
	Foreach    *foreachNode `parser:"| @@"`
	If         *valueNode   `parser:"| 'if' @@ 'then'"`
	Assert     *assertNode  `parser:"| @@"`
	Dump       *valueNode   `parser:"| 'dump' @@ ';'"`
}

type classNode struct {
	Name       lexer.Token        `parser:"@Ident"`
	Parameters []*declarationNode `parser:"('<' @@ (',' @@)* '>')?"`
	Parents    []*nameNode        `parser:"(':' @@ (',' @@)*)?"`
	HasBody    bool               `parser:"(';' | @Block | \"';' or '{'\")"`
}

type defNode struct {
	Name    *valueNode  `parser:"@@?"`
	Parents []*nameNode `parser:"(':' @@ (',' @@)*)?"`
	HasBody bool        `parser:"(';' | @Block | \"';' or '{'\")"`
}

type fieldNode struct {
	Loose       *declarationNode `parser:"( 'field' @@"`
	Declaration *declarationNode `parser:"| @@ ) ';'"`
}

type declarationNode struct {
	Type  *typeNode   `parser:"@@"`
	Name  lexer.Token `parser:"@Ident"`
	Value *valueNode  `parser:"('=' @@)?"`
}

type letNode struct {
	Items []*letItemNode `parser:"'let' @@ (',' @@)*"`
	End   lexer.Token    `parser:"@(';' | 'in' | \"';' or 'in'\")"`
}

type letItemNode struct {
	Name  lexer.Token  `parser:"@Ident"`
	Bits  []*rangeNode `parser:"('{' @@ (',' @@)* '}' | '<' @@ (',' @@)* '>')?"`
	Value *valueNode   `parser:"'=' @@"`
}

type defvarNode struct {
	Name  lexer.Token `parser:"'defvar' @Ident"`
	Value *valueNode  `parser:"'=' @@ ';'"`
}

type defsetNode struct {
	Type *typeNode   `parser:"'defset' @@"`
	Name lexer.Token `parser:"@Ident '=' Block"`
}

type deftypeNode struct {
	Name lexer.Token `parser:"'deftype' @Ident"`
	Type *typeNode   `parser:"'=' @@ ';'"`
}

type foreachNode struct {
	Name   lexer.Token  `parser:"'foreach' @Ident '='"`
	Ranges []*rangeNode `parser:"( '{' @@ (',' @@)* '}'"`
	Over   *rangeNode   `parser:"| @@ | \"a list or range\") 'in'"`
}

type assertNode struct {
	Condition *valueNode `parser:"'assert' @@"`
	Message   *valueNode `parser:"',' @@ ';'"`
}

type typeNode struct {
	Name  lexer.Token `parser:"  @(Ident | 'string' | 'code' | 'int' | 'bit' | 'dag')"`
	Elem  *typeNode   `parser:"| 'list' '<' @@ '>'"`
	Width lexer.Token `parser:"| 'bits' '<' @Literal '>'"`
}

// A rangeNode is 1, 1...3, 1 - 3, or 1-3, whose end is a negative literal.
type rangeNode struct {
	Start   *valueNode  `parser:"@@"`
	End     *valueNode  `parser:"( ('...' | '-') @@"`
	Negated lexer.Token `parser:"| @Literal )?"`
}

// A valueNode is an operand with its suffixes. A paste is a suffix that takes
// all the rest.
type valueNode struct {
	Tokens   []lexer.Token
	Name     *nameNode     `parser:"( @@"`
	Literal  bool          `parser:"| @Literal"`
	List     *listNode     `parser:"| '[' @@"`
	Dag      *dagNode      `parser:"| '(' @@"`
	Operator *operatorNode `parser:"| Bang @@"`
	Bits     *bitsNode     `parser:"| '{' @@ )"`
	Suffixes []*suffixNode `parser:"@@*"`
}

type suffixNode struct {
	Paste lexer.Token  `parser:"  @'#'"`
	Right *valueNode   `parser:"  @@?"`
	Field lexer.Token  `parser:"| '.' @Ident"`
	Slice *sliceNode   `parser:"| '[' @@"`
	Bits  []*rangeNode `parser:"| '{' @@ (',' @@)* '}'"`
}

type sliceNode struct {
	First *rangeNode   `parser:"@@"`
	Comma bool         `parser:"( @','"`
	Rest  []*rangeNode `parser:"  (?! ',') @@? )* ']'"`
}

// A nameNode is an identifier, or a class with its template arguments.
type nameNode struct {
	Name    lexer.Token     `parser:"@Ident"`
	HasArgs bool            `parser:"( @'<'"`
	Args    []*argumentNode `parser:"  (@@ (',' @@)*)? '>' )?"`
}

// An argumentNode is `value` or `name = value`.
type argumentNode struct {
	First *valueNode `parser:"@@"`
	Named *valueNode `parser:"('=' @@)?"`
}

type listNode struct {
	Elems []*valueNode `parser:"(@@ (',' (?! ',') @@?)*)? ']'"`
	Type  *typeNode    `parser:"('<' @@ '>')?"`
}

type bitsNode struct {
	Elems []*valueNode `parser:"(@@ (',' (?! ',') @@?)*)? '}'"`
}

type dagNode struct {
	Operator *valueNode    `parser:"@@"`
	Name     lexer.Token   `parser:"(':' @Var)?"`
	Args     []*dagArgNode `parser:"(@@ (',' @@)*)? ')'"`
}

type dagArgNode struct {
	Value    *valueNode  `parser:"  @@"`
	Name     lexer.Token `parser:"  (':' @Var)?"`
	OnlyName lexer.Token `parser:"| @Var"`
}

type operatorNode struct {
	Type     *typeNode      `parser:"('<' @@ '>')?"`
	Operands []*operandNode `parser:"'(' (@@ (',' (?! ',') @@?)*)? ')'"`
}

// An operandNode is `value`, or in !cond `condition: value`.
type operandNode struct {
	Value *valueNode `parser:"@@"`
	Then  *valueNode `parser:"(':' @@)?"`
}
