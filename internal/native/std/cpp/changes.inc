inline bool CopyDiscardableAttrs(PatternRewriter &rewriter, Operation *from,
                                 Operation *to) {
  SmallVector<NamedAttribute> lacking;
  for (NamedAttribute attr : cast<DictionaryAttr>(DiscardableAttrsOf(from)))
    if (!to->getAttr(attr.getName()))
      lacking.push_back(attr);
  if (!lacking.empty())
    rewriter.modifyOpInPlace(to, [&] {
      for (NamedAttribute attr : lacking)
        to->setAttr(attr.getName(), attr.getValue());
    });
  return true;
}

/// An op cannot gain regions in MLIR, so `to` must have as many as `from`.
inline bool MoveRegions(PatternRewriter &rewriter, Operation *from,
                        Operation *to) {
  if (from->isAncestor(to) || from->getNumRegions() != to->getNumRegions() ||
      !llvm::all_of(to->getRegions(), std::mem_fn(&Region::empty)))
    return false;
  for (auto [source, target] : llvm::zip(from->getRegions(), to->getRegions()))
    rewriter.inlineRegionBefore(source, target, target.end());
  return true;
}

inline Operation *CloneWith(PatternRewriter &rewriter, Operation *op,
                            Values operands, Attribute attrs) {
  if (!isa<DictionaryAttr>(attrs) || operands.size() != op->getNumOperands())
    return nullptr;
  Operation *clone = rewriter.clone(*op);
  rewriter.modifyOpInPlace(clone, [&] {
    clone->setOperands(operands);
    clone->removeDiscardableAttr(linalgCache);
    for (NamedAttribute attr : cast<DictionaryAttr>(attrs))
      clone->setAttr(attr.getName(), attr.getValue());
  });
  return clone;
}
