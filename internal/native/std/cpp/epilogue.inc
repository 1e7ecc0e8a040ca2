/// Readies patterns in plain PDL to call the natives. A function that is
/// already registered stays. Patterns from mlir-pdll do not need this.
inline void registerStandardNatives(PDLPatternModule &patterns) {
  llvm::StringMap<PDLConstraintFunction> own =
      patterns.getConstraintFunctions();
  addStandardNatives(patterns);
  // As std.pdll does, and for the reason that it gives.
  patterns.getModule().walk([&](pdl::ApplyNativeConstraintOp op) {
    if (op->getNumResults() == 0 || own.contains(op.getName()) ||
        !patterns.getConstraintFunctions().contains(op.getName()))
      return;
    OpBuilder builder(op);
    Value unique = pdl::AttributeOp::create(
        builder, op.getLoc(), DistinctAttr::create(builder.getUnitAttr()));
    op.getArgsMutable().append(unique);
  });
}

} // namespace pdl_opt

// For each native that a rule calls, mlir-pdll defines and registers
//
//   static RESULT NamePDLFn(PatternRewriter &rewriter, PARAMETERS) { BODY }
//
// With that signature a constraint cannot return a result, a rewrite cannot
// fail, and one value cannot stand for a range. So a macro gives each function
// PDL's general signature instead. It takes arguments, so it changes the
// definition and leaves the registration alone.
#define PDL_OPT_CONSTRAINT(name)                                               \
  name(::mlir::PatternRewriter &rewriter, ::mlir::PDLResultList &results,      \
       ::llvm::ArrayRef<::mlir::PDLValue> args)

// A rewrite needs another RESULT too, so an unused pointer takes the first.
#define PDL_OPT_REWRITE(name)                                                  \
  (*name##Unused [[maybe_unused]])();                                          \
  static ::llvm::LogicalResult PDL_OPT_CONSTRAINT(name)
