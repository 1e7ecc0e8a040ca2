// What arith adds in C++ to the classes of its ops.

#define PDL_ARITH_CONSTANT(Name, test)                                                                          \
  PDL_DERIVED(Name)                                                                                             \
  static bool classof(Operation *op) { return ConstantOp::classof(op) && op->getResult(0).getType().test(); }   \
  template <class... Args> static Name create(ImplicitLocOpBuilder &builder, Args &&...args) requires(!__is_same<pdl::bare<__nth<0, Args...>>, Location>) { \
    return create(builder, builder.getLoc(), std::forward<Args>(args)...);                                      \
  }                                                                                                             \
  static Name of_(OpBuilder &builder, Location loc, TypedAttr value) { return pdl::as<Name>(ConstantOp::create(builder, loc, value)); }

namespace mlir::arith {
class ConstantIndexOp : public ConstantOp {
  PDL_ARITH_CONSTANT(ConstantIndexOp, isIndex)
  static ConstantIndexOp create(OpBuilder &builder, Location loc, int64_t n) { return of_(builder, loc, builder.getIndexAttr(n)); }
  int64_t value() { return cast<IntegerAttr>(getValue()).getInt(); }
};
class ConstantIntOp : public ConstantOp {
  PDL_ARITH_CONSTANT(ConstantIntOp, isSignlessInteger)
  static ConstantIntOp create(OpBuilder &builder, Location loc, int64_t n, unsigned width) { return create(builder, loc, builder.getIntegerType(width), n); }
  static ConstantIntOp create(OpBuilder &builder, Location loc, Type type, int64_t n) { return of_(builder, loc, builder.getIntegerAttr(type, n)); }
  static ConstantIntOp create(OpBuilder &builder, Location loc, Type type, const APInt &n) { return of_(builder, loc, builder.getIntegerAttr(type, n)); }
  int64_t value() { return cast<IntegerAttr>(getValue()).getInt(); }
};
class ConstantFloatOp : public ConstantOp {
  PDL_ARITH_CONSTANT(ConstantFloatOp, isFloat)
  static ConstantFloatOp create(OpBuilder &builder, Location loc, FloatType type, const APFloat &x) { return of_(builder, loc, builder.getFloatAttr(type, x)); }
  APFloat value() { return cast<FloatAttr>(getValue()).getValue(); }
};

struct ConstantOp_extra {
  static bool isBuildableWith(Attribute value, Type type) {
    auto typed = llvm::dyn_cast<TypedAttr>(value);
    if (!typed || typed.getType() != type) return false;
    if (Type element = getElementTypeOrSelf(type); element.isInteger() && !element.isSignlessInteger()) return false;
    return llvm::isa<IntegerAttr, FloatAttr, ElementsAttr>(value);
  }
  static ConstantOp materialize(OpBuilder &builder, Attribute value, Type type, Location loc) {
    return isBuildableWith(value, type) ? create(builder, loc, llvm::cast<TypedAttr>(value)) : ConstantOp();
  }
};

inline Value getZeroConstant(OpBuilder &builder, Location loc, Type type) { return ConstantOp::create(builder, loc, builder.getZeroAttr(type)); }
inline CmpIPredicate invertPredicate(CmpIPredicate predicate) {
  using P = CmpIPredicate;
  P inverses[] = {P::ne, P::eq, P::sge, P::sgt, P::sle, P::slt, P::uge, P::ugt, P::ule, P::ult};
  return inverses[int(predicate)];
}
inline bool applyCmpPredicate(CmpIPredicate predicate, const APInt &a, const APInt &b) {
  bool answers[] = {a.eq(b), a.ne(b), a.slt(b), a.sle(b), a.sgt(b), a.sge(b), a.ult(b), a.ule(b), a.ugt(b), a.uge(b)};
  return answers[int(predicate)];
}
inline bool applyCmpPredicate(CmpFPredicate predicate, const APFloat &a, const APFloat &b) {
  bool ordered = !a.isNaN() && !b.isNaN();
  bool answers[] = {false, a == b, a > b, a >= b, a < b, a <= b, ordered && a != b, ordered,
                    !ordered || a == b, !ordered || a > b, !ordered || a >= b, !ordered || a < b, !ordered || a <= b, a != b, !ordered, true};
  return answers[int(predicate)];
}
} // namespace mlir::arith
