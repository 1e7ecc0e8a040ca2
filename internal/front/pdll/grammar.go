package pdll

import "github.com/alecthomas/participle/v2/lexer"

// The grammar, in the form that package grammar describes. In its messages, ‹ and
// › stand for backquotes, which a struct tag cannot hold. A field Tokens gets all
// the tokens of its node.

type topNode struct {
	Include  *includeNode     `parser:"  @@"`
	Pattern  *patternNode     `parser:"| @@"`
	Callable *topCallableNode `parser:"| @@"`
}

type includeNode struct {
	Directive lexer.Token `parser:"@Directive"`
	Path      lexer.Token `parser:"@String?"`
}

type patternNode struct {
	Tokens   []lexer.Token
	Name     lexer.Token     `parser:"'Pattern' @Ident?"`
	Metadata []*metadataNode `parser:"('with' (@@ | 'expected pattern metadata identifier') (',' (@@ | 'expected pattern metadata identifier'))*)?"`
	Lambda   *statementNode  `parser:"( '=>' (@@ | 'expected expression') (';' | 'expected ‹;› after statement')"`
	Body     *blockNode      `parser:"| @@ | 'expected ‹{› or ‹=>› to start pattern body' )"`
}

type metadataNode struct {
	Tokens  []lexer.Token
	Benefit lexer.Token `parser:"  'benefit' ('(' | 'expected ‹(› before pattern benefit') (@Int | 'expected integral pattern benefit') (')' | 'expected ‹)› after pattern benefit')"`
	Other   lexer.Token `parser:"| @Ident"`
}

// A topCallableNode differs from a callableNode only in its syntax.
type topCallableNode struct {
	Head   *signatureNode `parser:"@@"`
	Lambda *statementNode `parser:"( '=>' (@@ | 'expected expression') (';' | 'expected ‹;› after statement')"`
	Body   *blockNode     `parser:"| @@"`
	Code   lexer.Token    `parser:"| @String (';' | 'expected ‹;› after native declaration') | ';' | 'expected ‹;› after native declaration' )"`
}

type callableNode struct {
	Head   *signatureNode `parser:"@@"`
	Lambda *statementNode `parser:"( '=>' (@@ | 'expected expression')"`
	Body   *blockNode     `parser:"| @@"`
	Code   lexer.Token    `parser:"| @String (';' | 'expected ‹;› after native declaration') | 'external declarations must be declared in global scope' )"`
}

type signatureNode struct {
	Keyword lexer.Token   `parser:"@('Constraint' | 'Rewrite')"`
	Name    lexer.Token   `parser:"@Ident? ('(' | 'expected ‹(› to start argument list')"`
	Params  []*paramNode  `parser:"(')' | @@ (',' (@@ | 'expected identifier argument name'))* (')' | 'expected ‹)› to end argument list') | 'expected identifier argument name')"`
	Results []*resultNode `parser:"('->' ('(' (@@ | 'expected identifier constraint') (',' (@@ | 'expected identifier constraint'))* (')' | 'expected ‹)› to end result list') | @@ | 'expected identifier constraint'))?"`
}

type paramNode struct {
	Name       lexer.Token     `parser:"@Ident (':' | 'expected ‹:› before argument constraint')"`
	Constraint *constraintNode `parser:"(@@ | 'expected identifier constraint')"`
}

// In a resultNode that has a Second, First is its name.
type resultNode struct {
	First  *constraintNode `parser:"@@"`
	Second *constraintNode `parser:"(':' (@@ | 'expected identifier constraint'))?"`
}

type constraintsNode struct {
	List []*constraintNode `parser:"':' ('[' (@@ | 'expected identifier constraint') (',' (@@ | 'expected identifier constraint'))* (']' | 'expected ‹]› after constraint list') | @@ | 'expected identifier constraint')"`
}

type constraintNode struct {
	Tokens []lexer.Token
	Name   lexer.Token   `parser:"  @Ident"`
	Core   string        `parser:"| @('Attr' | 'Value' | 'ValueRange')"`
	Type   *exprNode     `parser:"  ('<' (@@ | 'expected expression') ('>' | 'expected ‹>› after variable type constraint'))?"`
	Bare   string        `parser:"| @('Type' | 'TypeRange')"`
	IsOp   bool          `parser:"| @'Op'"`
	OpName *opNameNode   `parser:"  @@?"`
	Region *regionNode   `parser:"| 'Region':Keyword @@"`
	Inline *callableNode `parser:"| @@"`
}

type opNameNode struct {
	Tokens  []lexer.Token
	Dialect string `parser:"'<' (@(Ident | Keyword) ('.' | 'expected ‹.› after dialect namespace')"`
	Rest    string `parser:"(@(Ident | Keyword) @(Ident | Keyword | '.')* | 'expected operation name after dialect namespace'))? ('>' | 'expected ‹>› after operation name')"`
}

type blockNode struct {
	Statements []*statementNode `parser:"'{' (@@ (';' | 'expected ‹;› after statement'))*"`
	End        lexer.Token      `parser:"(@'}' | 'expected expression')"`
}

type statementNode struct {
	Tokens  []lexer.Token
	Let     *letNode     `parser:"  @@"`
	Replace *replaceNode `parser:"| @@"`
	Rewrite *rewriteNode `parser:"| @@"`
	Move    *moveNode    `parser:"| @@"`
	Erase   *exprNode    `parser:"| 'erase' (@@ | 'expected expression')"`
	Return  *exprNode    `parser:"| 'return' (@@ | 'expected expression')"`
	Expr    *exprNode    `parser:"| @@"`
}

type letNode struct {
	Name        lexer.Token      `parser:"'let' (@(Ident | '_') | 'expected identifier after ‹let› to name a new variable')"`
	Constraints *constraintsNode `parser:"@@?"`
	Init        *exprNode        `parser:"('=' (@@ | 'expected expression'))?"`
}

type replaceNode struct {
	Root *exprNode   `parser:"'replace' (@@ | 'expected expression') ('with' | 'expected ‹with› after root operation')"`
	List []*exprNode `parser:"( '(' (@@ | 'expected at least one replacement value, consider using ‹erase› if no replacement values are desired') (',' (@@ | 'expected expression'))* (')' | 'expected ‹)› after replacement values')"`
	Op   *opNode     `parser:"| @@"`
	One  *exprNode   `parser:"| @@ | 'expected expression' )"`
}

type rewriteNode struct {
	Root *exprNode  `parser:"'rewrite' (@@ | 'expected expression') ('with' | 'expected ‹with› before rewrite body')"`
	Body *blockNode `parser:"(@@ | 'expected ‹{› to start rewrite body')"`
}

type exprNode struct {
	Tokens      []lexer.Token
	Wildcard    *constraintsNode `parser:"  '_' (@@ | 'expected ‹:› after ‹_› variable')"`
	Inlined     *inlineNode      `parser:"| @@"`
	Name        lexer.Token      `parser:"| ( @Ident"`
	Constraints *constraintsNode `parser:"    @@?"`
	Label       lexer.Token      `parser:"  | @Label"`
	Op          *opNode          `parser:"  | @@"`
	Attr        lexer.Token      `parser:"  | 'attr' '<' (@String | 'expected string literal containing MLIR attribute') ('>' | 'expected ‹>› after attribute literal')"`
	Type        lexer.Token      `parser:"  | 'type' '<' (@String | 'expected string literal containing MLIR type') ('>' | 'expected ‹>› after type literal')"`
	Not         *notNode         `parser:"  | @@"`
	Tuple       *tupleNode       `parser:"  | @@"`
	Inline      *callableNode    `parser:"  | @@ )"`
	Suffixes    []*suffixNode    `parser:"  @@*"`
}

type suffixNode struct {
	Tokens []lexer.Token
	Member lexer.Token    `parser:"  '.' (@(Ident | Keyword | Int) | 'expected identifier or numeric member name')"`
	Call   *argumentsNode `parser:"| @@"`
}

type notNode struct {
	Name lexer.Token    `parser:"'not' (@Ident | 'expected native constraint')"`
	Call *argumentsNode `parser:"(@@ | 'expected ‹(› after function name')"`
}

type argumentsNode struct {
	List []*exprNode `parser:"'(' (')' | @@ (',' (@@ | 'expected expression'))* (')' | 'expected ‹)› after argument list') | 'expected expression')"`
}

type tupleNode struct {
	Elements []*elementNode `parser:"'(' (')' | @@ (',' (@@ | 'expected expression'))* (')' | 'expected ‹)› after tuple element list') | 'expected expression')"`
}

// In an elementNode that has a Second, First is its label.
type elementNode struct {
	First  *exprNode `parser:"@@"`
	Second *exprNode `parser:"('=' (@@ | 'expected expression'))?"`
}

// The First list of an opNode has its operands, or its regions if that is all that it lists.
type opNode struct {
	Tokens     []lexer.Token
	Name       *opNameNode      `parser:"'op':Keyword @@"`
	HasFirst   bool             `parser:"( @'('"`
	First      []*entryNode     `parser:"  (')' | @@ (',' (@@ | 'expected expression'))* (')' | 'expected ‹)› after operation operand list') | 'expected expression') )?"`
	Attrs      []*namedAttrNode `parser:"('{' (@@ | 'expected identifier or string attribute name') (',' (@@ | 'expected identifier or string attribute name'))* ('}' | 'expected ‹}› after operation attribute list'))?"`
	HasResults bool             `parser:"( @'->' ('(' | 'expected ‹(› before operation result type list')"`
	Results    []*exprNode      `parser:"  (')' | @@ (',' (@@ | 'expected expression'))* (')' | 'expected ‹)› after operation result type list') | 'expected expression') )?"`
	Regions    []*entryNode     `parser:"('(' (@@ | 'expected a region') (',' (@@ | 'expected a region'))* (')' | 'expected ‹)› after operation region list'))?"`
}

type entryNode struct {
	Tokens  []lexer.Token
	Literal *regionNode `parser:"  @@"`
	Cloned  *exprNode   `parser:"| 'clone_region':Keyword (@@ | 'expected expression')"`
	Expr    *exprNode   `parser:"| @@"`
}

type regionNode struct {
	Tokens []lexer.Token
	Items  []*itemNode `parser:"'{' @@* ('}' | 'expected a statement, a block label or ‹}›')"`
}

type itemNode struct {
	Tokens     []lexer.Token
	Head       *headNode      `parser:"  @@"`
	Terminator *exprNode      `parser:"| ( 'terminator':Keyword (@@ | 'expected expression')"`
	Statement  *statementNode `parser:"  | @@ ) (';' | 'expected ‹;› after statement')"`
}

type headNode struct {
	Only    bool        `parser:"( @'only':Keyword"`
	Closed  lexer.Token `parser:"  (@Label | 'expected a block label, such as ‹^body›, after ‹only›')"`
	Open    lexer.Token `parser:"| @Label )"`
	HasArgs bool        `parser:"( @'('"`
	Args    []*argNode  `parser:"  (')' | @@ (',' (@@ | 'expected identifier argument name'))* (')' | 'expected ‹)› to end argument list') | 'expected identifier argument name') )? (':' | 'expected ‹:› after block label')"`
}

type argNode struct {
	Name        lexer.Token      `parser:"@(Ident | '_')"`
	Constraints *constraintsNode `parser:"(@@ | 'expected ‹:› before argument constraint')"`
}

type moveNode struct {
	Keyword string    `parser:"@('take_region':Keyword | 'clone_region':Keyword | 'move_block':Keyword)"`
	Source  *exprNode `parser:"(@@ | 'expected expression') ('before' | 'expected ‹before› and a destination')"`
	Dest    *exprNode `parser:"(@@ | 'expected expression')"`
}

// The values for the arguments of an inlineNode are a call that ends its Block.
type inlineNode struct {
	Keyword string    `parser:"@('inline_block':Keyword | 'clone_block':Keyword)"`
	Block   *exprNode `parser:"(@@ | 'expected expression')"`
}

type namedAttrNode struct {
	Name  lexer.Token `parser:"@(Ident | Keyword | String)"`
	Value *exprNode   `parser:"('=' (@@ | 'expected expression'))?"`
}
