package tablegen

import "strings"

type opcode uint8

const (
	opParameter     opcode = iota // a template argument, or the iterator of a foreach statement
	opLocal                       // a variable of !foreach, !filter or !foldl
	opField                       // a field of the record that holds the value
	opAnonymousName               // NAME in an anonymous def, which may yet be renumbered
	opInstance                    // Class<args>
	opAccess                      // record.field
	opBit                         // bits{i}
	opElement                     // list[i]
	opSlice                       // list[indices]
	opInterval                    // a...b in a slice

	opAdd
	opSub
	opMul
	opDiv
	opAnd
	opOr
	opXor
	opShl
	opSra
	opSrl
	opNot
	opLogTwo

	opEq
	opNe
	opLt
	opLe
	opGt
	opGe

	opStrConcat
	opToLower
	opToUpper
	opSubstr
	opFind
	opMatch
	opInterleave

	opListConcat
	opListSplat
	opListRemove
	opListFlatten
	opHead
	opTail
	opRange

	opCon
	opDag
	opGetDagOp
	opSetDagOp
	opGetDagOpName
	opSetDagOpName
	opGetDagArg
	opSetDagArg
	opGetDagName
	opSetDagName

	opSize
	opEmpty
	opSubst
	opRepr
	opInitialized
	opCast
	opIsA
	opExists
	opInstances
	opIf
	opCond
	opForeach
	opFilter
	opFoldl
)

// An operator describes a bang operator.
type operator struct {
	name string
	// operands has a letter for each operand: see operandFits.
	operands string
	optional int        // how many of the last operands may be left out
	chains   bool       // whether more operands nest to the right
	generic  bool       // whether it takes a <type>
	result   *valueType // nil if it depends on the operands
}

var operators = [...]operator{
	opInterval: {name: "range"},

	opAdd:    {name: "add", operands: "ii", chains: true, result: intType},
	opSub:    {name: "sub", operands: "ii", result: intType},
	opMul:    {name: "mul", operands: "ii", chains: true, result: intType},
	opDiv:    {name: "div", operands: "ii", result: intType},
	opAnd:    {name: "and", operands: "ii", chains: true, result: intType},
	opOr:     {name: "or", operands: "ii", chains: true, result: intType},
	opXor:    {name: "xor", operands: "ii", chains: true, result: intType},
	opShl:    {name: "shl", operands: "ii", result: intType},
	opSra:    {name: "sra", operands: "ii", result: intType},
	opSrl:    {name: "srl", operands: "ii", result: intType},
	opNot:    {name: "not", operands: "i", result: intType},
	opLogTwo: {name: "logtwo", operands: "i", result: intType},

	opEq: {name: "eq", operands: "ee", result: bitType},
	opNe: {name: "ne", operands: "ee", result: bitType},
	opLt: {name: "lt", operands: "kk", result: bitType},
	opLe: {name: "le", operands: "kk", result: bitType},
	opGt: {name: "gt", operands: "kk", result: bitType},
	opGe: {name: "ge", operands: "kk", result: bitType},

	opStrConcat:  {name: "strconcat", operands: "ss", chains: true, result: stringType},
	opToLower:    {name: "tolower", operands: "s", result: stringType},
	opToUpper:    {name: "toupper", operands: "s", result: stringType},
	opSubstr:     {name: "substr", operands: "sii", optional: 1, result: stringType},
	opFind:       {name: "find", operands: "ssi", optional: 1, result: intType},
	opMatch:      {name: "match", operands: "ss", result: bitType},
	opInterleave: {name: "interleave", operands: "js", result: stringType},

	opListConcat:  {name: "listconcat", operands: "ll", chains: true},
	opListSplat:   {name: "listsplat", operands: ".i"},
	opListRemove:  {name: "listremove", operands: "ll"},
	opListFlatten: {name: "listflatten", operands: "l"},
	opHead:        {name: "head", operands: "l"},
	opTail:        {name: "tail", operands: "l"},
	opRange:       {name: "range", operands: "nii", optional: 2, result: intListType},

	opCon:          {name: "con", operands: "dd", chains: true, result: dagType},
	opDag:          {name: "dag", operands: ".ll", result: dagType},
	opGetDagOp:     {name: "getdagop", operands: "d", generic: true},
	opSetDagOp:     {name: "setdagop", operands: "dr", result: dagType},
	opGetDagOpName: {name: "getdagopname", operands: "d", result: stringType},
	opSetDagOpName: {name: "setdagopname", operands: "ds", result: dagType},
	opGetDagArg:    {name: "getdagarg", operands: "dk", generic: true},
	opSetDagArg:    {name: "setdagarg", operands: "dk.", result: dagType},
	opGetDagName:   {name: "getdagname", operands: "di", result: stringType},
	opSetDagName:   {name: "setdagname", operands: "dks", result: dagType},

	opSize:        {name: "size", operands: "z", result: intType},
	opEmpty:       {name: "empty", operands: "z", result: intType},
	opSubst:       {name: "subst", operands: "..."},
	opRepr:        {name: "repr", operands: ".", result: stringType},
	opInitialized: {name: "initialized", operands: ".", result: intType},
	opCast:        {name: "cast", operands: ".", generic: true},
	opIsA:         {name: "isa", operands: ".", generic: true, result: intType},
	opExists:      {name: "exists", operands: "s", generic: true, result: intType},
	opInstances:   {name: "instances", operands: "s", optional: 1, generic: true},
	opIf:          {name: "if", operands: "i.."},
	opCond:        {name: "cond", operands: "i", chains: true},
	opForeach:     {name: "foreach", operands: "..."},
	opFilter:      {name: "filter", operands: "..."},
	opFoldl:       {name: "foldl", operands: "....."},
}

// operandFits reports whether t is what a letter of operator.operands asks
// for, and says what that is.
func operandFits(letter byte, t *valueType) (ok bool, want string) {
	isInt, isString := t.convertsTo(intType), t.is(kindString)
	switch letter {
	case 'i':
		return isInt, "int"
	case 's':
		return isString, "string"
	case 'l':
		return t.is(kindList), "list"
	case 'd':
		return t.is(kindDag), "dag"
	case 'r':
		return t.is(kindRecord), "record"
	case 'k':
		return isInt || isString, "bit, bits, int, or string"
	case 'e':
		return isInt || isString || t.is(kindRecord), "bit, bits, int, string, or record"
	case 'n':
		return isInt || t.is(kindList), "int or list"
	case 'z':
		return isString || t.is(kindList) || t.is(kindDag), "string, list, or dag"
	case 'j':
		return t.is(kindList) && (t.elem.convertsTo(intType) || t.elem.is(kindString)), "list of string, int, bits, or bit"
	}
	return true, ""
}

func findOperator(t *token) opcode {
	name := t.text[1:]
	if name == "getop" || name == "setop" {
		name = strings.Replace(name, "op", "dagop", 1)
	}
	for op := opAdd; int(op) < len(operators); op++ {
		if operators[op].name == name {
			return op
		}
	}
	t.at.failf("unknown operator '%s'", t.text)
	return 0
}
