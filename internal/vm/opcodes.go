package vm

// An opcode is the first word of an instruction.
type opcode uint32

// The opcodes, each with its fields. Constants sit in registers that never
// change, so they need no instruction, and checking against one is opEqual.
const (
	// Control.

	opFinalize opcode = iota // ends the matcher or rewriter
	opJump                   // to: goes there
	opLoop                   // cursor: starts a loop, by setting its cursor to the first element
	opNext                   // cursor element range body done: takes the next element, if there is one
	opObserve                // edge to: tells the observer which way a test went

	// Predicates, which go to yes or no.

	opNotNull      // r yes no
	opEqual        // a b yes no: null equals only null, and ranges compare by element
	opHasName      // op name yes no
	opOperandCount // op least most yes no
	opResultCount  // op least most yes no
	opConstraint   // call results args yes no: runs a native, whose results are null if it fails

	// Switches. The first of their targets is the default.

	opSwitchName         // op table targets
	opSwitchOperandCount // op table targets
	opSwitchResultCount  // op table targets
	opSwitchAttr         // attr table targets
	opSwitchType         // type table targets
	opSwitchTypes        // types table targets

	// Getters, which set their first field, to null if there is no such thing.

	opOperand      // value op index
	opResult       // value op index
	opOperands     // values op group: a group or all, as a range or as its only value
	opResults      // values op group: likewise
	opOperandGroup // values op group sizes: like opOperands, for groups of given sizes
	opResultGroup  // values op group sizes: likewise
	opAttr         // attr op name
	opAttrType     // type attr
	opValueType    // type value
	opValueTypes   // types values
	opDefiningOp   // op values: of a value, or of the first of a range
	opUsers        // ops values: the owner of each use of a value, or of all of a range
	opFindUsers    // ops value filter keys: opUsers, less some that the loop over them would reject
	opExtract      // element range index
	opRange        // range parts: joins elements and ranges; null if any is

	// Effects.

	opRecord  // pattern inputs ops to: notes a match, and goes on
	opCreate  // op creation operands attrs types: leaves out null attributes
	opErase   // removal op
	opReplace // removal op values
	opRewrite // call results args: runs a native

	// Predicates and getters of bodies.

	opPartCount   // whole least most yes no: the regions of an op, blocks of a region or arguments of a block
	opOnlyOps     // block ops yes no: the block holds no other op
	opEffectOrder // ops yes no: each comes before those later in the list, unless their order does not matter
	opPart        // part whole index: a region, a block or an argument, from the end if the index is negative
	opArgs        // values block first end: the end counts from the last argument
	opBlockOps    // ops block
	opTerminator  // op block
	opParent      // parent child: the block of a value or op, the region of a block, or the op of a region

	// Effects on bodies.

	opCreateBlock // site results region types: gives the block, and then its arguments for each entry of types
	opPushPoint   // site place: new ops go before an op, or last in a block but before its terminator
	opPopPoint    // site: they go where they went before the last opPushPoint
	opTake        // site source dest: moves the blocks of a region to the start of another, or a block before another
	opCloneRegion // site source dest: like opTake, with copies
	opInline      // site yielded block values terminated: moves the ops but the terminator to where new ops go
	opCloneBlock  // site yielded block values terminated: like opInline, with copies

	numOpcodes
)

// allGroups is the group of opOperands and opResults that stands for all values.
const allGroups = 1<<32 - 1

// A field says how to read one part of an instruction.
type field byte

// The fields. A list is its length, then as many words.
const (
	output    field = '='
	outputs   field = '<' // a list
	input     field = 'r'
	inputs    field = 'R' // a list
	address   field = 'a'
	addresses field = 'A' // a list
	number    field = '#'
	signed    field = '-'

	// The rest are indices in the tables of the program.
	opName      field = 'n'
	attrName    field = 's'
	callSite    field = 'f'
	patternInfo field = 'p'
	createSite  field = 'c'
	switchTable field = 'w'
	usersFilter field = 'u'
	sizesTable  field = 'g'
	otherSite   field = '_' // of no interest to a reader
)

// instructions has the mnemonic and the fields of each opcode.
var instructions = [numOpcodes]struct{ mnemonic, fields string }{
	opFinalize:           {"finalize", ""},
	opJump:               {"jump", "a"},
	opLoop:               {"loop", "#"},
	opNext:               {"next", "#=raa"},
	opObserve:            {"observe", "_a"},
	opNotNull:            {"not_null", "raa"},
	opEqual:              {"equal", "rraa"},
	opHasName:            {"has_name", "rnaa"},
	opOperandCount:       {"operand_count", "r##aa"},
	opResultCount:        {"result_count", "r##aa"},
	opConstraint:         {"constraint", "f<Raa"},
	opSwitchName:         {"switch_name", "rwA"},
	opSwitchOperandCount: {"switch_operand_count", "rwA"},
	opSwitchResultCount:  {"switch_result_count", "rwA"},
	opSwitchAttr:         {"switch_attr", "rwA"},
	opSwitchType:         {"switch_type", "rwA"},
	opSwitchTypes:        {"switch_types", "rwA"},
	opOperand:            {"operand", "=r#"},
	opResult:             {"result", "=r#"},
	opOperands:           {"operands", "=r#"},
	opResults:            {"results", "=r#"},
	opOperandGroup:       {"operands", "=r#g"},
	opResultGroup:        {"results", "=r#g"},
	opAttr:               {"attr", "=rs"},
	opAttrType:           {"attr_type", "=r"},
	opValueType:          {"value_type", "=r"},
	opValueTypes:         {"value_types", "=r"},
	opDefiningOp:         {"defining_op", "=r"},
	opUsers:              {"users", "=r"},
	opFindUsers:          {"find_users", "=ruR"},
	opExtract:            {"extract", "=r#"},
	opRange:              {"range", "=R"},
	opRecord:             {"record", "pRRa"},
	opCreate:             {"create", "=cRRR"},
	opErase:              {"erase", "_r"},
	opReplace:            {"replace", "_rR"},
	opRewrite:            {"rewrite", "f<R"},
	opPartCount:          {"part_count", "r##aa"},
	opOnlyOps:            {"only_ops", "rRaa"},
	opEffectOrder:        {"effect_order", "Raa"},
	opPart:               {"part", "=r-"},
	opArgs:               {"args", "=r--"},
	opBlockOps:           {"block_ops", "=r"},
	opTerminator:         {"terminator", "=r"},
	opParent:             {"parent", "=r"},
	opCreateBlock:        {"create_block", "_<rR"},
	opPushPoint:          {"push_point", "_r"},
	opPopPoint:           {"pop_point", "_"},
	opTake:               {"take", "_rr"},
	opCloneRegion:        {"clone_region", "_rr"},
	opInline:             {"inline", "_=rR_"},
	opCloneBlock:         {"clone_block", "_=rR_"},
}

// A word is one unit of code.
type word = uint32

// cut returns the list at the start of code, and what follows it.
func cut(code []word) (list, rest []word) { return code[1 : 1+code[0]], code[1+code[0]:] }
