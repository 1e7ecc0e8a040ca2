/// A mixed list, each of whose entries is an index attribute or a value.
using Mixed = SmallVector<OpFoldResult>;
/// The two parts in which an op holds a mixed list.
using Parts = std::tuple<Attribute, Values>;

inline bool isIndex(Value value) { return value.getType().isIndex(); }

/// Reads an array of integers that has a value for each dynamic one.
inline std::optional<Mixed> mixedOf(Attribute statics, ValueRange dynamics) {
  std::optional<Integers> entries =
      statics ? integersIn(statics) : std::nullopt;
  if (!entries || !llvm::all_of(dynamics, isIndex) ||
      size_t(llvm::count(*entries, ShapedType::kDynamic)) != dynamics.size())
    return std::nullopt;
  return getMixedValues(*entries, dynamics, statics.getContext());
}

inline std::optional<Parts> partsOf(MLIRContext *context,
                                    const std::optional<Mixed> &list) {
  if (!list)
    return std::nullopt;
  auto [statics, dynamics] = decomposeMixedValues(*list);
  return Parts(DenseI64ArrayAttr::get(context, statics), dynamics);
}

inline std::optional<Mixed> offsetsOf(Operation *op) {
  auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
  return slice ? mixedOf(op->getAttr("static_offsets"), slice.getOffsets())
               : std::nullopt;
}
inline std::optional<Mixed> sizesOf(Operation *op) {
  auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
  return slice ? mixedOf(op->getAttr("static_sizes"), slice.getSizes())
               : std::nullopt;
}
inline std::optional<Mixed> stridesOf(Operation *op) {
  auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
  return slice ? mixedOf(op->getAttr("static_strides"), slice.getStrides())
               : std::nullopt;
}

/// The number that an entry is known to be.
inline std::optional<int64_t> known(OpFoldResult entry) {
  std::optional<int64_t> n = entry ? getConstantIntValue(entry) : std::nullopt;
  return n == ShapedType::kDynamic ? std::nullopt : n;
}

inline OpFoldResult entryAt(const std::optional<Mixed> &list, Attribute index) {
  return list ? pick(*list, index) : OpFoldResult();
}

inline Value materialize(OpBuilder &builder, Location loc, OpFoldResult entry) {
  if (!entry || isa<Value>(entry))
    return dyn_cast_if_present<Value>(entry);
  return arith::ConstantIndexOp::create(builder, loc, *known(entry));
}

inline bool allStatic(const std::optional<Mixed> &list) {
  return list && llvm::all_of(*list, llvm::IsaPred<Attribute>);
}

inline bool allKnownAs(const std::optional<Mixed> &list, int64_t n) {
  return list && llvm::all_of(*list, [&](auto e) { return known(e) == n; });
}

inline bool allSame(const std::optional<Mixed> &a,
                    const std::optional<Mixed> &b) {
  auto same = [](OpFoldResult x, OpFoldResult y) {
    return x == y || (known(x) && known(x) == known(y));
  };
  return a && b && std::equal(a->begin(), a->end(), b->begin(), b->end(), same);
}

inline std::optional<Parts> OffsetsOf(Operation *op) {
  return partsOf(op->getContext(), offsetsOf(op));
}
inline Attribute OffsetAt(Operation *op, Attribute index) {
  return countAttr(op->getContext(), known(entryAt(offsetsOf(op), index)));
}
inline Value DynamicOffsetAt(Operation *op, Attribute index) {
  return dyn_cast_if_present<Value>(entryAt(offsetsOf(op), index));
}
inline Value MaterializeOffset(PatternRewriter &rewriter, Operation *op,
                               Attribute index) {
  return materialize(rewriter, op->getLoc(), entryAt(offsetsOf(op), index));
}
inline bool HasStaticOffsets(Operation *op) { return allStatic(offsetsOf(op)); }
inline bool HasZeroOffsets(Operation *op) {
  return allKnownAs(offsetsOf(op), 0);
}
inline bool HaveSameOffsets(Operation *a, Operation *b) {
  return allSame(offsetsOf(a), offsetsOf(b));
}

inline std::optional<Parts> SizesOf(Operation *op) {
  return partsOf(op->getContext(), sizesOf(op));
}
inline Attribute SizeAt(Operation *op, Attribute index) {
  return countAttr(op->getContext(), known(entryAt(sizesOf(op), index)));
}
inline Value DynamicSizeAt(Operation *op, Attribute index) {
  return dyn_cast_if_present<Value>(entryAt(sizesOf(op), index));
}
inline Value MaterializeSize(PatternRewriter &rewriter, Operation *op,
                             Attribute index) {
  return materialize(rewriter, op->getLoc(), entryAt(sizesOf(op), index));
}
inline bool HasStaticSizes(Operation *op) { return allStatic(sizesOf(op)); }
inline bool HasUnitSizes(Operation *op) { return allKnownAs(sizesOf(op), 1); }
inline bool HaveSameSizes(Operation *a, Operation *b) {
  return allSame(sizesOf(a), sizesOf(b));
}

inline std::optional<Parts> StridesOf(Operation *op) {
  return partsOf(op->getContext(), stridesOf(op));
}
inline Attribute StrideAt(Operation *op, Attribute index) {
  return countAttr(op->getContext(), known(entryAt(stridesOf(op), index)));
}
inline Value DynamicStrideAt(Operation *op, Attribute index) {
  return dyn_cast_if_present<Value>(entryAt(stridesOf(op), index));
}
inline Value MaterializeStride(PatternRewriter &rewriter, Operation *op,
                               Attribute index) {
  return materialize(rewriter, op->getLoc(), entryAt(stridesOf(op), index));
}
inline bool HasStaticStrides(Operation *op) { return allStatic(stridesOf(op)); }
inline bool HasUnitStrides(Operation *op) {
  return allKnownAs(stridesOf(op), 1);
}
inline bool HaveSameStrides(Operation *a, Operation *b) {
  return allSame(stridesOf(a), stridesOf(b));
}

inline std::optional<Parts> MakeMixed(PatternRewriter &rewriter,
                                      Values values) {
  if (!llvm::all_of(values, isIndex))
    return std::nullopt;
  Mixed list(values.begin(), values.end());
  for (OpFoldResult &entry : list)
    if (known(entry) >= 0)
      entry = rewriter.getIndexAttr(*known(entry));
  return partsOf(rewriter.getContext(), list);
}

inline std::optional<Parts> MixedSplice(Attribute statics, Values dynamics,
                                        Attribute index, Attribute newStatics,
                                        Values newDynamics) {
  std::optional<Mixed> list = mixedOf(statics, dynamics);
  std::optional<Mixed> others = mixedOf(newStatics, newDynamics);
  if (!list || !others)
    return std::nullopt;
  return partsOf(statics.getContext(), splice(*list, index, *others));
}

inline std::optional<Parts> MixedConcat(Attribute statics, Values dynamics,
                                        Attribute newStatics,
                                        Values newDynamics) {
  std::optional<Mixed> list = mixedOf(statics, dynamics);
  std::optional<Mixed> others = mixedOf(newStatics, newDynamics);
  if (!list || !others)
    return std::nullopt;
  return partsOf(statics.getContext(), concat(*list, *others));
}

struct Slice {
  explicit Slice(Operation *op)
      : offsets(*offsetsOf(op)), sizes(*sizesOf(op)), strides(*stridesOf(op)) {}

  /// Whether nothing static lies outside a shape.
  bool fits(ArrayRef<int64_t> shape) const {
    for (auto [dim, offset, size, stride] :
         llvm::zip(shape, offsets, sizes, strides)) {
      if (isa<Value>(offset))
        continue;
      if (*known(offset) < 0)
        return false;
      if (ShapedType::isDynamic(dim))
        continue;
      std::optional<int64_t> last = known(offset);
      if (isa<Attribute>(size) && isa<Attribute>(stride))
        last = llvm::checkedMulAdd(*known(size) - 1, *known(stride), *last);
      if (*known(offset) >= dim || !last || *last >= dim)
        return false;
    }
    return true;
  }

  Mixed offsets, sizes, strides;
};

/// Computes what is static of a slice of a slice, and creates ops for the rest.
/// A trial, which has no builder, creates nothing.
class SliceComposer {
public:
  SliceComposer(Operation *outer, OpBuilder *builder)
      : outer(outer), builder(builder) {}

  Slice compose(Operation *inner, const llvm::SmallBitVector &dropped) {
    Slice part(outer), all(inner);
    for (size_t dim = 0, i = 0; dim < dropped.size(); ++dim) {
      if (dropped[dim])
        continue;
      OpFoldResult step = all.strides[dim];
      all.offsets[dim] = add(all.offsets[dim], mul(part.offsets[i], step));
      all.sizes[dim] = part.sizes[i];
      all.strides[dim] = mul(part.strides[i++], step);
    }
    return all;
  }

  bool overflowed = false;

private:
  OpFoldResult number(int64_t n) {
    return Builder(outer->getContext()).getIndexAttr(n);
  }

  OpFoldResult add(OpFoldResult a, OpFoldResult b) {
    return apply<arith::AddIOp>(llvm::checkedAdd<int64_t>, number(0), a, b);
  }

  OpFoldResult mul(OpFoldResult a, OpFoldResult b) {
    if (a == number(0) || b == number(0))
      return number(0);
    return apply<arith::MulIOp>(llvm::checkedMul<int64_t>, number(1), a, b);
  }

  template <typename OpT, typename Checked>
  OpFoldResult apply(Checked exact, OpFoldResult neutral, OpFoldResult a,
                     OpFoldResult b) {
    if (a == neutral || b == neutral)
      return a == neutral ? b : a;
    if (isa<Attribute>(a) && isa<Attribute>(b)) {
      int64_t n = exact(*known(a), *known(b)).value_or(ShapedType::kDynamic);
      overflowed |= ShapedType::isDynamic(n);
      return number(overflowed ? 0 : n);
    }
    if (!builder)
      return outer->getResult(0); // any value will do
    Value lhs = materialize(*builder, outer->getLoc(), a);
    Value rhs = materialize(*builder, outer->getLoc(), b);
    return OpT::create(*builder, outer->getLoc(), lhs, rhs).getResult();
  }

  Operation *outer;
  OpBuilder *builder;
};

inline llvm::SmallBitVector droppedDims(Operation *slice) {
  if (auto view = dyn_cast<memref::SubViewOp>(slice))
    return view.getDroppedDims();
  return cast<tensor::ExtractSliceOp>(slice).getDroppedDims();
}

inline bool CanComposeSlices(Operation *outer, Operation *inner) {
  for (Operation *op : {outer, inner})
    if (!isa<tensor::ExtractSliceOp, memref::SubViewOp>(op) || !isSound(op))
      return false;
  if (outer->getOperand(0) != inner->getResult(0))
    return false;
  // Code that never runs may be out of bounds, which must not become static.
  SliceComposer trial(outer, nullptr);
  Slice slice = trial.compose(inner, droppedDims(inner));
  auto source = cast<ShapedType>(inner->getOperand(0).getType());
  return !trial.overflowed && slice.fits(source.getShape());
}

inline std::optional<std::tuple<Parts, Parts, Parts>>
ComposeSlices(PatternRewriter &rewriter, Operation *outer, Operation *inner) {
  if (!CanComposeSlices(outer, inner))
    return std::nullopt;
  Slice slice =
      SliceComposer(outer, &rewriter).compose(inner, droppedDims(inner));
  MLIRContext *context = rewriter.getContext();
  return std::tuple(*partsOf(context, slice.offsets),
                    *partsOf(context, slice.sizes),
                    *partsOf(context, slice.strides));
}
