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
