package pdlinterp

import "github.com/pdl-opt/pdl-opt/ir"

// Name is the name of the dialect.
const Name = "pdl_interp"

// The symbols that a module of lowered patterns defines.
const (
	MatcherName   = "matcher"   // the function that is given each op
	RewritersName = "rewriters" // the module of the functions that rewrite
)

// The names of the dialect's ops.
const (
	ApplyConstraintOp     = "pdl_interp.apply_constraint"
	ApplyRewriteOp        = "pdl_interp.apply_rewrite"
	AreEqualOp            = "pdl_interp.are_equal"
	BranchOp              = "pdl_interp.branch"
	CheckAttributeOp      = "pdl_interp.check_attribute"
	CheckOperandCountOp   = "pdl_interp.check_operand_count"
	CheckOperationNameOp  = "pdl_interp.check_operation_name"
	CheckResultCountOp    = "pdl_interp.check_result_count"
	CheckTypeOp           = "pdl_interp.check_type"
	CheckTypesOp          = "pdl_interp.check_types"
	ContinueOp            = "pdl_interp.continue"
	CreateAttributeOp     = "pdl_interp.create_attribute"
	CreateOperationOp     = "pdl_interp.create_operation"
	CreateRangeOp         = "pdl_interp.create_range"
	CreateTypeOp          = "pdl_interp.create_type"
	CreateTypesOp         = "pdl_interp.create_types"
	EraseOp               = "pdl_interp.erase"
	ExtractOp             = "pdl_interp.extract"
	FinalizeOp            = "pdl_interp.finalize"
	ForEachOp             = "pdl_interp.foreach"
	FuncOp                = "pdl_interp.func"
	GetAttributeOp        = "pdl_interp.get_attribute"
	GetAttributeTypeOp    = "pdl_interp.get_attribute_type"
	GetDefiningOpOp       = "pdl_interp.get_defining_op"
	GetOperandOp          = "pdl_interp.get_operand"
	GetOperandsOp         = "pdl_interp.get_operands"
	GetResultOp           = "pdl_interp.get_result"
	GetResultsOp          = "pdl_interp.get_results"
	GetUsersOp            = "pdl_interp.get_users"
	GetValueTypeOp        = "pdl_interp.get_value_type"
	IsNotNullOp           = "pdl_interp.is_not_null"
	RecordMatchOp         = "pdl_interp.record_match"
	ReplaceOp             = "pdl_interp.replace"
	SwitchAttributeOp     = "pdl_interp.switch_attribute"
	SwitchOperandCountOp  = "pdl_interp.switch_operand_count"
	SwitchOperationNameOp = "pdl_interp.switch_operation_name"
	SwitchResultCountOp   = "pdl_interp.switch_result_count"
	SwitchTypeOp          = "pdl_interp.switch_type"
	SwitchTypesOp         = "pdl_interp.switch_types"
)

// GroupSizes is an attribute that MLIR lacks. On get_operands and get_results it
// lists the groups that the index counts: 1 for a single value, and [AnySize] for
// a range. The result is null unless the op's values divide into just those groups.
const GroupSizes = "groupSizes"

// AnySize is the entry of [GroupSizes] for a range.
const AnySize = -1

// Text returns a string attribute of op, or "".
func Text(op *ir.Operation, name string) string {
	if a := ir.AttrAs[*ir.StringAttr](op, name); a != nil {
		return a.Value
	}
	return ""
}

// Int returns an integer attribute of op, or -1.
func Int(op *ir.Operation, name string) int {
	if a := ir.AttrAs[*ir.IntegerAttr](op, name); a != nil {
		return int(a.Int64())
	}
	return -1
}
