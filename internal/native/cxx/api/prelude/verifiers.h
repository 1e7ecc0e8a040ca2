// What MLIR's own interfaces and traits check of a project's op. Each class in pdl::verifiers has the name of one.

namespace pdl {
llvm::LogicalResult verifyDeclaration(mlir::Operation *op);
llvm::LogicalResult verifySignatureAttrs(mlir::Operation *op, bool ofArguments, mlir::ArrayAttr all, unsigned want);
llvm::LogicalResult verifyEntryBlock(mlir::Operation *op, llvm::ArrayRef<mlir::Type> inputs);
// fits is a function of two types. A region of -1 is the op itself.
llvm::LogicalResult verifySuccessor(mlir::Operation *op, unsigned successor, unsigned produced, unsigned start, unsigned count, dynamic fits);
llvm::LogicalResult verifyEdge(mlir::Operation *op, mlir::Operation *from, mlir::ValueRange sent, int region, mlir::ValueRange inputs, dynamic fits);
llvm::LogicalResult verifyWeights(mlir::Operation *op, bool ofRegions, llvm::ArrayRef<int32_t> weights);
llvm::LogicalResult verifyCarried(mlir::Operation *op, mlir::ValueRange inits, mlir::ValueRange carried, mlir::ValueRange yielded, bool hasResults, mlir::ValueRange results);
llvm::LogicalResult verifyInits(mlir::Operation *op, unsigned start, unsigned count);
llvm::LogicalResult verifyIndexList(mlir::Operation *op, llvm::StringRef what, unsigned want, llvm::ArrayRef<int64_t> known, mlir::ValueRange values);
llvm::LogicalResult verifySlice(mlir::Operation *op, unsigned offsetCount, unsigned rank, llvm::ArrayRef<int64_t> knownOffsets, mlir::ValueRange offsets,
                                llvm::ArrayRef<int64_t> knownSizes, mlir::ValueRange sizes, llvm::ArrayRef<int64_t> knownStrides, mlir::ValueRange strides);
bool hasInterface(mlir::Operation *op, llvm::StringRef name);

namespace verifiers {
using mlir::Operation, llvm::LogicalResult, llvm::success, llvm::failure;
#define PDL_VERIFIER(Name, hook, ...) \
  template <class Op> struct Name { static LogicalResult hook(Operation *op) { Op own(op); __VA_ARGS__; } };
template <class Op> auto fitting(Op own) { return [=](mlir::Type a, mlir::Type b) mutable { return own.areTypesCompatible(a, b); }; }

PDL_VERIFIER(SymbolOpInterface, verifyTrait, return op->hasAttr("sym_name") && own.isDeclaration() ? verifyDeclaration(op) : success())

PDL_VERIFIER(FunctionOpInterface, verifyTrait,
  if (failed(own.verifyType()) || failed(verifySignatureAttrs(op, true, own.getArgAttrsAttr(), own.getArgumentTypes().size())) ||
      failed(verifySignatureAttrs(op, false, own.getResAttrsAttr(), own.getResultTypes().size()))) return failure();
  if (op->getNumRegions() != 1) return op->emitOpError("expects one region");
  return own.verifyBody())

PDL_VERIFIER(BranchOpInterface, verifyTrait,
  for (unsigned i = 0; i < op->getNumSuccessors(); ++i) {
    mlir::SuccessorOperands given = own.getSuccessorOperands(i);
    if (failed(verifySuccessor(op, i, given.produced_, given.forwarded_.start_, given.forwarded_.count_, fitting(own)))) return failure();
  }
  return success())

PDL_VERIFIER(WeightedBranchOpInterface, verifyTrait, return verifyWeights(op, false, own.getWeights()))
PDL_VERIFIER(WeightedRegionBranchOpInterface, verifyTrait, return verifyWeights(op, true, own.getWeights()))

PDL_VERIFIER(RegionBranchOpInterface, verifyRegionTrait,
  for (mlir::RegionBranchPoint point : mlir::RegionBranchOpInterface(op).getAllRegionBranchPoints()) {
    llvm::SmallVector<mlir::RegionSuccessor> successors;
    own.getSuccessorRegions(point, successors);
    Operation *from = point.isParent() ? op : point.terminator_;
    for (mlir::RegionSuccessor to : successors) {
      mlir::OperandRange sent = point.isParent() ? mlir::OperandRange(own.getEntrySuccessorOperands(to)) : mlir::RegionBranchTerminatorOpInterface(from).getSuccessorOperands(to);
      int region = to.isParent() ? -1 : int(to.region_->getRegionNumber());
      if (failed(verifyEdge(op, from, sent, region, own.getSuccessorInputs(to), fitting(own)))) return failure();
    }
  }
  return success())

// An op's own getInits may be any group of its operands.
PDL_VERIFIER(LoopLikeOpInterface, verifyRegionTrait,
  mlir::LoopLikeOpInterface::Trait<Op> &loop = own;
  std::optional<mlir::ResultRange> results = own.getLoopResults();
  return verifyCarried(op, loop.getInits(), own.getRegionIterArgs(), loop.getYieldedValues(), results.has_value(), results ? mlir::ValueRange(*results) : mlir::ValueRange()))

PDL_VERIFIER(DestinationStyleOpInterface, verifyRegionTrait,
  mlir::MutableOperandRange inits = own.getDpsInitsMutable();
  return verifyInits(op, inits.start_, inits.count_))

PDL_VERIFIER(OffsetSizeAndStrideOpInterface, verifyTrait,
  auto ranks = own.getArrayAttrMaxRanks();
  if (failed(verifySlice(op, ranks[0], ranks[1], own.getStaticOffsets(), own.getOffsets(), own.getStaticSizes(), own.getSizes(), own.getStaticStrides(), own.getStrides()))) return failure();
  return verifyIndexList(op, "stride", ranks[2], own.getStaticStrides(), own.getStrides()))

PDL_VERIFIER(ShapedDimOpInterface, verifyTrait,
  if (op->getNumResults() != 1) return op->emitError("expected single op result");
  if (!op->getResult(0).getType().isIndex()) return op->emitError("expect index result type");
  return success())

PDL_VERIFIER(InParallelOpInterface, verifyTrait,
  if (op->getNumRegions() != 1) return op->emitError("expected single region op");
  if (!op->getRegion(0).hasOneBlock()) return op->emitError("expected single block op region");
  return success())

PDL_VERIFIER(SubsetOpInterface, verifyTrait,
  if (hasInterface(op, "SubsetExtractionOpInterface") != hasInterface(op, "SubsetInsertionOpInterface")) return success();
  return op->emitOpError("SubsetOpInterface ops must implement either SubsetExtractionOpInterface or SubsetInsertionOpInterface"))

PDL_VERIFIER(SubsetExtractionOpInterface, verifyTrait,
  if (op->getNumResults() != 1) return op->emitOpError("SubsetExtractionOpInterface ops must have one result");
  return success())

PDL_VERIFIER(MemorySpaceCastOpInterface, verifyTrait,
  mlir::Value from = own.getSourcePtr(), to = own.getTargetPtr();
  if (!from || !to) return op->emitError("memory space cast op must have valid source and target pointers");
  if (abstractName(from.getType()) != abstractName(to.getType())) return op->emitError("expected source and target types of the same kind");
  if (!llvm::isa<mlir::PtrLikeTypeInterface>(from.getType())) return op->emitError("source type must implement `PtrLikeTypeInterface`, but got: ") << from.getType();
  if (op->getNumResults() != 1) return op->emitError("memory space cast op must have exactly one result");
  return success())

// These two have nothing to check unless the op has a layout.
inline LogicalResult refuseLayouts(Operation *op) {
  for (mlir::NamedAttribute each : op->getAttrs())
    if (each.getName().getValue().starts_with("dlti.") || each.getValue().getDialect().getNamespace() == "dlti") fail("data layouts cannot be verified");
  return success();
}
PDL_VERIFIER(DataLayoutOpInterface, verifyTrait, return refuseLayouts(op))
PDL_VERIFIER(HasDefaultDLTIDataLayout, verifyTrait, return refuseLayouts(op))

namespace OpTrait {
PDL_VERIFIER(HasParallelRegion, verifyTrait, return mlir::OpTrait::impl::verifyOneRegion(op))
} // namespace OpTrait
} // namespace verifiers

// For parents of a dialect that was not loaded with the op's.
template <class... Parents> llvm::LogicalResult verifyParent(mlir::Operation *op) {
  if (llvm::isa_and_nonnull<Parents...>(op->getParentOp())) return llvm::success();
  llvm::SmallVector<llvm::StringRef> names = {Parents::getOperationName()...};
  return op->emitOpError() << "expects parent op " << (names.size() == 1 ? "'" : "to be one of '") << llvm::join(names, ", ") << "'";
}

template <class Attr> llvm::LogicalResult verifyLayout(Attr layout, llvm::ArrayRef<int64_t> shape, mlir::Location loc) {
  auto emit = [&] { return mlir::emitError(loc); };
  if constexpr (requires { layout.verifyLayout(shape, emit); }) return layout.verifyLayout(shape, emit);
  else if (unsigned dims = layout.getAffineMap().getNumDims(); dims != shape.size()) return emit() << "memref layout mismatch between rank and affine map: " << shape.size() << " != " << dims;
  return llvm::success();
}
} // namespace pdl

namespace mlir {
inline LogicalResult verifyListOfOperandsOrIntegers(Operation *op, StringRef what, unsigned want, ArrayRef<int64_t> known, ValueRange values) { return pdl::verifyIndexList(op, what, want, known, values); }
} // namespace mlir
