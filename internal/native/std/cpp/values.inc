inline bool HasNoUses(Value value) { return value.use_empty(); }
inline bool HasOneUse(Value value) { return value.hasOneUse(); }

inline bool HasUseCount(Value value, Attribute count) {
  std::optional<int64_t> n = integerIn(count);
  return n && llvm::isUInt<32>(*n) && value.hasNUses(*n);
}

inline Attribute UseCountOf(Value value) {
  return countAttr(value.getContext(), value.getNumUses());
}

inline bool IsUnused(Operation *op) { return op->use_empty(); }
inline bool IsBlockArgument(Value value) { return isa<BlockArgument>(value); }
inline bool IsSameValue(Value a, Value b) { return a == b; }
inline bool IsSameOp(Operation *a, Operation *b) { return a == b; }

inline bool InSameBlock(Operation *a, Operation *b) {
  return a->getBlock() && a->getBlock() == b->getBlock();
}

inline bool IsBeforeInBlock(Operation *a, Operation *b) {
  return InSameBlock(a, b) && a != b && a->isBeforeInBlock(b);
}

/// MLIR takes these ops for pure, though they may divide by zero.
inline bool mayDivideByZero(Operation *op) {
  return llvm::is_contained<std::initializer_list<StringRef>>(
      {"arith.remsi", "arith.remui", "arith.floordivsi"},
      op->getName().getStringRef());
}

inline bool IsPure(Operation *op) {
  auto check = [](Operation *inner) {
    return mayDivideByZero(inner) ? WalkResult::interrupt()
                                  : WalkResult::advance();
  };
  return isPure(op) && !op->walk(check).wasInterrupted();
}

inline bool IsMemoryEffectFree(Operation *op) { return isMemoryEffectFree(op); }

inline bool HasAttr(Operation *op, Attribute name) {
  auto text = dyn_cast<StringAttr>(name);
  return text && op->getAttr(text.getValue());
}

/// Named linalg ops keep their maps in this attribute, which is never printed
/// and would be wrong on another op.
inline constexpr StringLiteral linalgCache =
    linalg::LinalgDialect::kMemoizedIndexingMapsAttrName;

inline Attribute DiscardableAttrsOf(Operation *op) {
  NamedAttrList attrs(op->getDiscardableAttrDictionary());
  attrs.erase(linalgCache);
  return attrs.getDictionary(op->getContext());
}
