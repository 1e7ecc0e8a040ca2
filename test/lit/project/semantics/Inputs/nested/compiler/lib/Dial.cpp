using namespace mlir;

#define GET_OP_CLASSES
#include "Dial/DialOps.cpp.inc"

// The level is the speed where that is left to its default, and there is none where it is given.
LogicalResult dial::SetOp::canonicalize(SetOp op, PatternRewriter &rewriter) {
  std::optional<uint64_t> level;
  if (!op.getSpeedAttr())
    level = op.getSpeed();
  if (op.getLevel() == level)
    return failure();
  rewriter.modifyOpInPlace(op, [&] { op.setLevel(level); });
  return success();
}
