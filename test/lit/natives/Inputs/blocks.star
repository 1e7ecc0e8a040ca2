def _new(b, loc, op, regions):
    state = OperationState(loc, "a.new")
    state.addTypes(op.getResultTypes())
    for _ in range(regions):
        state.addRegion()
    return b.create(state)

def _state(b, loc, op, x, body):
    state = OperationState(loc, "a.new")
    state.addTypes([x.getType()])
    saved = b.saveInsertionPoint()
    block = b.createBlock(state.addRegion(), None, [x.getType()], [loc])
    b.create(OperationState(loc, "a.end", block.getArguments(), []))
    b.restoreInsertionPoint(saved)
    b.replaceOp(op, b.create(state))

def _regions(b, loc, op, x, body):
    new = _new(b, loc, op, 3)
    mapping = IRMapping()
    mapping.map([body.getArgument(0)], [x])
    b.cloneRegionBefore(op.getRegion(0), new.getRegion(0), None, mapping)
    op.getRegion(0).cloneInto(new.getRegion(1), IRMapping())
    b.inlineRegionBefore(op.getRegion(0), new.getRegion(2), None)
    b.replaceOp(op, new)

def _inline(b, loc, op, x, body):
    end = body.getTerminator()
    b.inlineBlockBefore(body, op, [b.create[arith.NegFOp](loc, x)])
    b.replaceOp(op, end.getOperands())
    b.eraseOp(end)

def _branches(b, loc, op, x, body):
    new = b.create[scf.ExecuteRegionOp](loc, [x.getType()])
    entry, then = b.createBlock(new.getRegion()), b.createBlock(new.getRegion())
    exit = b.createBlock(new.getRegion(), None, [x.getType()], [loc])
    b.create[scf.YieldOp](loc, exit.getArguments())
    end = body.getTerminator()
    b.mergeBlocks(body, then, [x])
    b.setInsertionPoint(end)
    b.replaceOpWithNewOp[cf.BranchOp](end, exit, end.getOperands())
    OpBuilder.atBlockEnd(entry).create[cf.CondBranchOp](loc, op.getOperand(1), then, [], exit, [x])
    b.replaceOp(op, new)

def _walk(b, loc, op, x, body):
    names = []
    op.walk(lambda inner: names.append(inner.getName().getStringRef()))
    stopped = body.walk(lambda inner: WalkResult.interrupt()).wasInterrupted()
    new = _new(b, loc, op, 0)
    new.setAttr("seen", b.getStringAttr("%s %s" % (" ".join(names), stopped)))
    b.replaceOp(op, new)

def _spell(e):
    if isa[AffineBinaryOpExpr](e):
        operator = {AffineExprKind.Add: "add", AffineExprKind.Mul: "mul", AffineExprKind.FloorDiv: "div"}[e.getKind()]
        return "%s(%s, %s)" % (operator, _spell(e.getLHS()), _spell(e.getRHS()))
    if isa[AffineConstantExpr](e):
        return "seven" if e == 7 else str(e.getValue())
    return ("dim%d" if isa[AffineDimExpr](e) else "symbol%d") % e.getPosition()

def _affine(b, loc, op, x, body):
    new = _new(b, loc, op, 0)
    new.setAttr("read", b.getStrArrayAttr([_spell(e) for e in op.getAttr("map").getResults()]))
    d, s = b.getAffineDimExpr(0), b.getAffineSymbolExpr(0)
    new.setAttr("built", AffineMap.get(1, 1, [2 * d + s, 3 - d, d % 4, d * 6 // 2, d.ceilDiv(s)], b.getContext()))
    b.replaceOp(op, new)

def dispatch(rewriter, loc, op):
    cases = {"state": _state, "regions": _regions, "inline": _inline, "branches": _branches, "walk": _walk, "affine": _affine}
    cases[op.getAttr("do").getValue()](rewriter, loc, op, op.getOperand(0), op.getRegion(0).front())
