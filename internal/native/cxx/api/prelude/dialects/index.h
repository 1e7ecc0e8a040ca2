// What index adds in C++ to the classes of its ops.

namespace mlir::index {
struct ConstantOp_extra {
  void build(int64_t value) { state.addAttribute("value", builder.getIndexAttr(value)), state.addTypes(builder.getIndexType()); }
};
} // namespace mlir::index
