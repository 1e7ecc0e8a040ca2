// Rewrite patterns, their sets, and the drivers that apply them.

namespace mlir {
class PatternBenefit {
  unsigned value_ = 65535;

public:
  PatternBenefit() = default;
  PatternBenefit(unsigned benefit) : value_(benefit) { if (benefit >= 65535) pdl::fail("a benefit must be less than 65535"); }
  static PatternBenefit impossibleToMatch() { return PatternBenefit(); }
  bool isImpossibleToMatch() const { return value_ == 65535; }
  unsigned short getBenefit() const { return value_; }
#define PDL_COMPARES_BENEFITS(op) bool operator op(const PatternBenefit &other) const { return value_ op other.value_; }
  PDL_COMPARES_BENEFITS(==) PDL_COMPARES_BENEFITS(!=) PDL_COMPARES_BENEFITS(<) PDL_COMPARES_BENEFITS(<=) PDL_COMPARES_BENEFITS(>) PDL_COMPARES_BENEFITS(>=)
};

class Pattern {
public:
  struct MatchAnyOpTypeTag {};
  struct MatchInterfaceOpTypeTag {};
  struct MatchTraitOpTypeTag {};

  StringRef root_, name_;
  pdl::type_info class_, rootClass_; // the latter is an interface or a trait
  PatternBenefit benefit_;
  SmallVector<StringRef> labels_;
  bool recurses_ = false;

  Pattern(StringRef root, PatternBenefit benefit, MLIRContext *, ArrayRef<StringRef> = {}) : root_(root), benefit_(benefit) {}
  Pattern(MatchAnyOpTypeTag, PatternBenefit benefit, MLIRContext *, ArrayRef<StringRef> = {}) : benefit_(benefit) {}
  Pattern(MatchInterfaceOpTypeTag, TypeID id, PatternBenefit benefit, MLIRContext *, ArrayRef<StringRef> = {}) : rootClass_(id.type_), benefit_(benefit) {}
  Pattern(MatchTraitOpTypeTag, TypeID id, PatternBenefit benefit, MLIRContext *, ArrayRef<StringRef> = {}) : rootClass_(id.type_), benefit_(benefit) {}
  MLIRContext *getContext() const { return pdl::context(); }
  PatternBenefit getBenefit() const { return benefit_; }
  std::optional<OperationName> getRootKind() const { if (root_.empty()) return std::nullopt; return OperationName(root_, getContext()); }
  StringRef getDebugName() const { return name_; }
  void setDebugName(StringRef name) { name_ = name; }
  ArrayRef<StringRef> getDebugLabels() const { return labels_; }
  void addDebugLabels(ArrayRef<StringRef> labels) { labels_.append(labels.begin(), labels.end()); }
  void addDebugLabels(StringRef label) { labels_.push_back(label); }
  bool hasBoundedRewriteRecursion() const { return recurses_; }
  void setHasBoundedRewriteRecursion(bool recurses = true) { recurses_ = recurses; }
};

class RewritePattern : public Pattern {
public:
  using Pattern::Pattern;
  virtual ~RewritePattern() = default;
  virtual LogicalResult matchAndRewrite(Operation *op, PatternRewriter &rewriter) const = 0;
  virtual bool isRoot_(Operation *op) const { return pdl::implements(op, rootClass_); }
  virtual void freeze_(FrozenRewritePatternSet &set) const {
    if (!benefit_.isImpossibleToMatch()) set.addWritten_(this, class_, name_, root_, pdl::isSet(rootClass_), benefit_.value_);
  }
  template <class T, class... Args> static std::unique_ptr<T> create(Args &&...args) { return std::unique_ptr<T>(make_<T>(std::forward<Args>(args)...)); }
  template <class T, class... Args> static T *make_(Args &&...args) {
    T *pattern = new T(std::forward<Args>(args)...);
    if constexpr (requires { pattern->initialize(); }) pattern->initialize();
    static_cast<RewritePattern *>(pattern)->class_ = __describe<T>;
    return pattern;
  }
};

namespace detail {
template <class SourceOp> struct OpOrInterfaceRewritePatternBase : RewritePattern {
  using RewritePattern::RewritePattern;
  LogicalResult matchAndRewrite(Operation *op, PatternRewriter &rewriter) const final { return matchAndRewrite(llvm::cast<SourceOp>(op), rewriter); }
  virtual LogicalResult matchAndRewrite(SourceOp op, PatternRewriter &rewriter) const = 0;
  bool isRoot_(Operation *op) const override { return llvm::isa<SourceOp>(op); }
};
} // namespace detail

template <class SourceOp> struct OpRewritePattern : detail::OpOrInterfaceRewritePatternBase<SourceOp> {
  using Base = OpRewritePattern;
  OpRewritePattern(MLIRContext *context, PatternBenefit benefit = 1, ArrayRef<StringRef> = {})
      : detail::OpOrInterfaceRewritePatternBase<SourceOp>(SourceOp::getOperationName(), benefit, context) {}
};
template <class SourceOp> struct OpInterfaceRewritePattern : detail::OpOrInterfaceRewritePatternBase<SourceOp> {
  using Base = OpInterfaceRewritePattern;
  OpInterfaceRewritePattern(MLIRContext *context, PatternBenefit benefit = 1)
      : detail::OpOrInterfaceRewritePatternBase<SourceOp>(Pattern::MatchInterfaceOpTypeTag(), TypeID::get<SourceOp>(), benefit, context) {}
};
template <template <class> class Trait> class OpTraitRewritePattern : public RewritePattern {
public:
  using Base = OpTraitRewritePattern;
  OpTraitRewritePattern(MLIRContext *context, PatternBenefit benefit = 1) : RewritePattern(Pattern::MatchTraitOpTypeTag(), TypeID{__describe<Trait>}, benefit, context) {}
};

class RegisteredOperationName : public OperationName {
public:
  static std::optional<RegisteredOperationName> lookup(StringRef name, MLIRContext *context) {
    if (OperationName found(name, context); found.isRegistered()) return pdl::as<RegisteredOperationName>(found);
    return std::nullopt;
  }
  void getCanonicalizationPatterns(RewritePatternSet &set, MLIRContext *) const { set.add<pdl::Canonical>(getStringRef()); }
};

// The natives that a project registers are found in its text, when a pattern names one.
struct PDLPatternModule {
  template <class F> void registerConstraintFunction(StringRef, F &&) {}
  template <class F> void registerRewriteFunction(StringRef, F &&) {}
};
} // namespace mlir

namespace pdl {
// Stands for patterns that are not C++: a rule of a .td file, or with no name, all of a .td or .pdll file.
struct Rules : mlir::RewritePattern {
  llvm::StringRef file_, rule_;
  Rules(llvm::StringRef file, llvm::StringRef rule) : mlir::RewritePattern(MatchAnyOpTypeTag(), 1, nullptr), file_(file), rule_(rule) {}
  void freeze_(mlir::FrozenRewritePatternSet &set) const override { set.addRules_(file_, rule_); }
};
// Stands for the canonicalization patterns of an op, or of a dialect itself.
struct Canonical : mlir::RewritePattern {
  llvm::StringRef owner_;
  explicit Canonical(llvm::StringRef owner) : mlir::RewritePattern(MatchAnyOpTypeTag(), 1, nullptr), owner_(owner) {}
  void freeze_(mlir::FrozenRewritePatternSet &set) const override { set.addCanonical_(owner_); }
};
template <class Op> struct FunctionPattern : mlir::OpRewritePattern<Op> {
  llvm::LogicalResult (*function_)(Op, mlir::PatternRewriter &);
  FunctionPattern(llvm::LogicalResult (*function)(Op, mlir::PatternRewriter &), mlir::PatternBenefit benefit) : mlir::OpRewritePattern<Op>(nullptr, benefit), function_(function) {}
  llvm::LogicalResult matchAndRewrite(Op op, mlir::PatternRewriter &rewriter) const override { return function_(op, rewriter); }
};
} // namespace pdl

namespace mlir {
class RewritePatternSet {
  std::vector<std::unique_ptr<RewritePattern>> patterns_;
  PDLPatternModule natives_;
  void adopt_(RewritePattern *pattern) { patterns_.push_(std::unique_ptr<RewritePattern>(pattern)); }

public:
  RewritePatternSet(MLIRContext *) {}
  RewritePatternSet(MLIRContext *, std::unique_ptr<RewritePattern> pattern) { add(std::move(pattern)); }
  MLIRContext *getContext() const { return pdl::context(); }
  std::vector<std::unique_ptr<RewritePattern>> &getNativePatterns() { return patterns_; }
  PDLPatternModule &getPDLPatterns() { return natives_; }
  void clear() { patterns_.clear(); }
  template <class... Ts, class... Args> RewritePatternSet &addWithLabel(ArrayRef<StringRef>, Args &&...args) { return add<Ts...>(args...); }
#define PDL_ADDS_PATTERNS(add)                                                                                                  \
  template <class... Ts, class Arg, class... Args> RewritePatternSet &add(Arg &&arg, Args &&...args) requires(sizeof...(Ts) != 0) { \
    (adopt_(RewritePattern::make_<Ts>(arg, args...)), ...);                                                                     \
    return *this;                                                                                                               \
  }                                                                                                                             \
  template <class... Ts> RewritePatternSet &add() { (adopt_(RewritePattern::make_<Ts>()), ...); return *this; }                 \
  RewritePatternSet &add(std::unique_ptr<RewritePattern> pattern) { patterns_.push_back(std::move(pattern)); return *this; }    \
  template <class Op> RewritePatternSet &add(LogicalResult (*function)(Op, PatternRewriter &), PatternBenefit benefit = 1, ArrayRef<StringRef> = {}) { \
    adopt_(RewritePattern::make_<pdl::FunctionPattern<Op>>(function, benefit));                                                 \
    return *this;                                                                                                               \
  }
  PDL_ADDS_PATTERNS(add) PDL_ADDS_PATTERNS(insert)
};

class [[pdl::handle]] FrozenRewritePatternSet {
  static pdl::opaque make_(ArrayRef<std::string> disabled, ArrayRef<std::string> enabled);
  void addWritten_(const RewritePattern *pattern, pdl::type_info type, StringRef name, StringRef root, bool choosesRoots, unsigned benefit);
  void addRules_(StringRef file, StringRef rule);
  void addCanonical_(StringRef owner);

public:
  FrozenRewritePatternSet() = default;
  FrozenRewritePatternSet(RewritePatternSet &&patterns, ArrayRef<std::string> disabled = {}, ArrayRef<std::string> enabled = {}) {
    pdl::alias<pdl::opaque>(*this) = make_(disabled, enabled);
    for (auto &pattern : patterns.patterns_) pattern.to_->freeze_(*this);
    patterns.patterns_.cut_(0, patterns.patterns_.size()); // which deletes none
  }
};

enum class GreedyRewriteStrictness { AnyOp, ExistingAndNewOps, ExistingOps };
enum class GreedySimplifyRegionLevel { Disabled, Normal, Aggressive };

class GreedyRewriteConfig {
public:
  static constexpr int64_t kNoLimit = -1;
#define PDL_SETTING(T, field, initial, get, set) \
  T field = initial;                             \
  T get() const { return field; }                \
  GreedyRewriteConfig &set { field = value; return *this; }
  // The fields have the names by which they were public before MLIR 21.
  PDL_SETTING(bool, useTopDownTraversal, false, getUseTopDownTraversal, setUseTopDownTraversal(bool value = true))
  PDL_SETTING(GreedySimplifyRegionLevel, enableRegionSimplification, GreedySimplifyRegionLevel::Aggressive, getRegionSimplificationLevel, setRegionSimplificationLevel(GreedySimplifyRegionLevel value))
  PDL_SETTING(int64_t, maxIterations, 10, getMaxIterations, setMaxIterations(int64_t value))
  PDL_SETTING(int64_t, maxNumRewrites, -1, getMaxNumRewrites, setMaxNumRewrites(int64_t value))
  PDL_SETTING(GreedyRewriteStrictness, strictMode, GreedyRewriteStrictness::AnyOp, getStrictness, setStrictness(GreedyRewriteStrictness value))
  PDL_SETTING(bool, fold, true, isFoldingEnabled, enableFolding(bool value = true))
  PDL_SETTING(bool, cseConstants, true, isConstantCSEEnabled, enableConstantCSE(bool value = true))
  GreedyRewriteConfig &setScope(Region *scope);
  GreedyRewriteConfig &setListener(OpBuilder::Listener *listener);
  pdl::opaque settings_() const { return make_(useTopDownTraversal, enableRegionSimplification, maxIterations, maxNumRewrites, strictMode, fold, cseConstants); }
  static pdl::opaque make_(bool, GreedySimplifyRegionLevel, int64_t, int64_t, GreedyRewriteStrictness, bool, bool);
};
} // namespace mlir

namespace pdl {
// These say whether the run converged.
bool applyToRegions(mlir::FrozenRewritePatternSet patterns, opaque settings, mlir::RegionRange regions, bool &changed);
bool applyToOps(mlir::FrozenRewritePatternSet patterns, opaque settings, llvm::ArrayRef<mlir::Operation *> ops, bool &changed, bool &allErased);
void applyByWalk(mlir::FrozenRewritePatternSet patterns, mlir::Operation *op);
inline void needsConversion() { fail("this needs dialect conversion, which pdl-opt lacks: it runs the passes that walk the IR, or use the greedy or the walk driver"); }
} // namespace pdl

namespace mlir {
#define PDL_APPLIES(apply, applyToSome)                                                                                                          \
  inline LogicalResult apply(Region &region, const FrozenRewritePatternSet &patterns, GreedyRewriteConfig config = GreedyRewriteConfig(), bool *changed = nullptr) { \
    bool ignored = false;                                                                                                                        \
    return success(pdl::applyToRegions(patterns, config.settings_(), SmallVector<Region *>{&region}, changed ? *changed : ignored));             \
  }                                                                                                                                              \
  inline LogicalResult apply(Operation *op, const FrozenRewritePatternSet &patterns, GreedyRewriteConfig config = GreedyRewriteConfig(), bool *changed = nullptr) { \
    bool ignored = false;                                                                                                                        \
    return success(pdl::applyToRegions(patterns, config.settings_(), op->getRegions(), changed ? *changed : ignored));                           \
  }                                                                                                                                              \
  inline LogicalResult applyToSome(ArrayRef<Operation *> ops, const FrozenRewritePatternSet &patterns, GreedyRewriteConfig config = GreedyRewriteConfig(), \
                                   bool *changed = nullptr, bool *allErased = nullptr) {                                                         \
    bool ignored = false;                                                                                                                        \
    return success(pdl::applyToOps(patterns, config.settings_(), ops, changed ? *changed : ignored, allErased ? *allErased : ignored));          \
  }
PDL_APPLIES(applyPatternsGreedily, applyOpPatternsGreedily)
PDL_APPLIES(applyPatternsAndFoldGreedily, applyOpPatternsAndFold) // their names before MLIR 20
inline void walkAndApplyPatterns(Operation *op, const FrozenRewritePatternSet &patterns) { pdl::applyByWalk(patterns, op); }

// Of dialect conversion there is only enough to say that it is missing.
struct ConversionTarget {
  ConversionTarget(MLIRContext &) { pdl::needsConversion(); }
  virtual ~ConversionTarget() = default;
};
struct TypeConverter {
  TypeConverter() { pdl::needsConversion(); }
  virtual ~TypeConverter() = default;
};
class ConversionPatternRewriter : public PatternRewriter {};
struct ConversionPattern : RewritePattern {
  template <class... Args> ConversionPattern(Args &&...) : RewritePattern(MatchAnyOpTypeTag(), 1, nullptr) { pdl::needsConversion(); }
};
template <class SourceOp> struct OpConversionPattern : ConversionPattern {
  using Base = OpConversionPattern;
  using OpAdaptor = typename SourceOp::Adaptor;
  using ConversionPattern::ConversionPattern;
};
template <class SourceOp> struct OpInterfaceConversionPattern : ConversionPattern { using ConversionPattern::ConversionPattern; };
template <template <class> class Trait> struct OpTraitConversionPattern : ConversionPattern { using ConversionPattern::ConversionPattern; };
template <class... Args> LogicalResult applyPartialConversion(Args &&...) { return pdl::needsConversion(), failure(); }
template <class... Args> LogicalResult applyFullConversion(Args &&...) { return pdl::needsConversion(), failure(); }
} // namespace mlir
