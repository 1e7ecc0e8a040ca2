// Whether two ops, or two regions, are the same but for the names of their values.

namespace mlir {
struct OperationEquivalence {
  enum Flags { None = 0, IgnoreLocations = 1, IgnoreDiscardableAttrs = 2, IgnoreProperties = 4 };
  using Check_ = function_ref<LogicalResult(Value, Value)>;
  using Mark_ = function_ref<void(Value, Value)>;
  using CheckAll_ = function_ref<LogicalResult(ValueRange, ValueRange)>;

  static LogicalResult ignoreValueEquivalence(Value, Value) { return success(); }
  static LogicalResult exactValueMatch(Value a, Value b) { return success(a == b); }
  static llvm::hash_code ignoreHashValue(Value) { return {}; }
  static llvm::hash_code directHashValue(Value value) { return llvm::hash_value(value); }
  // It leaves out the values, which a hash may.
  static llvm::hash_code computeHash(Operation *op, function_ref<llvm::hash_code(Value)> = nullptr, function_ref<llvm::hash_code(Value)> = nullptr, Flags = None) {
    return llvm::hash_combine(op->getName().getStringRef(), op->getNumOperands(), op->getResultTypes());
  }

  static bool isEquivalentTo(Operation *a, Operation *b, Check_ check, Mark_ mark = nullptr, Flags flags = None, CheckAll_ checkCommutative = nullptr) {
    if (a == b) return true;
    if (!areAlike_(a, b, flags)) return false;
    auto same = [&](Value x, Value y) { return x == y || (x.getType() == y.getType() && succeeded(check(x, y))); };
    bool commutes = checkCommutative && a->hasTrait<OpTrait::IsCommutative>();
    if (commutes ? failed(checkCommutative(a->getOperands(), b->getOperands())) : !llvm::equal(a->getOperands(), b->getOperands(), same)) return false;
    if (!pairUp_(a->getResults(), b->getResults(), mark)) return false;
    return llvm::equal(a->getRegions(), b->getRegions(), [&](Region &x, Region &y) { return isRegionEquivalentTo(&x, &y, check, mark, flags); });
  }
  static bool isRegionEquivalentTo(Region *a, Region *b, Check_ check, Mark_ mark, Flags flags, CheckAll_ checkCommutative = nullptr) {
    DenseMap<Block *, Block *> partners;
    auto arePartners = [&](Block *x, Block *y) { return partners.try_emplace(x, y).first->second == y; };
    auto sameLoc = [&](Value x, Value y) { return (flags & IgnoreLocations) || x.getLoc() == y.getLoc(); };
    auto sameOp = [&](Operation &x, Operation &y) {
      return isEquivalentTo(&x, &y, check, mark, flags, checkCommutative) && llvm::equal(x.getSuccessors(), y.getSuccessors(), arePartners);
    };
    return llvm::equal(*a, *b, [&](Block &x, Block &y) {
      return arePartners(&x, &y) && llvm::equal(x.getArguments(), y.getArguments(), sameLoc) && pairUp_(x.getArguments(), y.getArguments(), mark) && llvm::equal(x, y, sameOp);
    });
  }
  static bool isEquivalentTo(Operation *a, Operation *b, Flags flags) {
    return withPairs_([&](Check_ check, Mark_ mark, CheckAll_ all) { return isEquivalentTo(a, b, check, mark, flags, all); });
  }
  static bool isRegionEquivalentTo(Region *a, Region *b, Flags flags) {
    return withPairs_([&](Check_ check, Mark_ mark, CheckAll_ all) { return isRegionEquivalentTo(a, b, check, mark, flags, all); });
  }

  static bool areAlike_(Operation *a, Operation *b, Flags flags) {
    return a->getName() == b->getName() && a->getNumOperands() == b->getNumOperands() && a->getNumResults() == b->getNumResults() &&
           a->getNumRegions() == b->getNumRegions() && a->getNumSuccessors() == b->getNumSuccessors() &&
           ((flags & IgnoreDiscardableAttrs) || a->getRawDictionaryAttrs() == b->getRawDictionaryAttrs()) &&
           ((flags & IgnoreProperties) || a->getPropertiesAsAttribute() == b->getPropertiesAsAttribute()) &&
           ((flags & IgnoreLocations) || a->getLoc() == b->getLoc());
  }
  static bool pairUp_(ValueRange a, ValueRange b, Mark_ mark) {
    return llvm::equal(a, b, [&](Value x, Value y) { return x.getType() == y.getType() && (!mark || (mark(x, y), true)); });
  }
  // Gives compare the callbacks by which a value is the same as itself, and as the one that it was paired with.
  template <class F> static bool withPairs_(F compare) {
    DenseMap<Value, Value> pairs;
    auto check = [&](Value x, Value y) { return success(x == y || pairs.lookup(x) == y); };
    auto checkAll = [&](ValueRange a, ValueRange b) {
      SmallVector<Value> left(b.begin(), b.end());
      for (Value x : a) {
        auto y = llvm::find_if(left, [&](Value each) { return succeeded(check(x, each)); });
        if (y == left.end()) return failure();
        left.erase(y);
      }
      return success();
    };
    return compare(check, [&](Value x, Value y) { pairs.try_emplace(x, y); }, checkAll);
  }
};
inline OperationEquivalence::Flags operator|(OperationEquivalence::Flags a, OperationEquivalence::Flags b) { return OperationEquivalence::Flags(int(a) | int(b)); }
} // namespace mlir
