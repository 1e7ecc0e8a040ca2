// What cf adds in C++ to the classes of its ops.

namespace mlir::cf {
struct BranchOp_extra {
  void build(Block *to, ValueRange operands = {}) { state.addOperands(operands), state.addSuccessors(to); }
};
struct CondBranchOp_extra {
  void build(Value condition, Block *yes, ValueRange yesOperands, Block *no, ValueRange noOperands, ArrayRef<int32_t> weights = {}) {
    state.addGroups_("operandSegmentSizes", {ValueRange(condition), yesOperands, noOperands}), state.addSuccessors({yes, no});
    if (!weights.empty()) state.addAttribute("branch_weights", builder.getDenseI32ArrayAttr(weights));
  }
  void build(Value condition, Block *yes, Block *no, ValueRange noOperands = {}, ArrayRef<int32_t> weights = {}) { build(builder, state, condition, yes, ValueRange(), no, noOperands, weights); }
};
} // namespace mlir::cf
