// Passes that use MLIR's utilities for copying, comparing and taking apart IR, and write down what they find.

#include "mlir/Analysis/CallGraph.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Utils/Utils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/StringSet.h"

#include <map>

using namespace mlir;

namespace tools {
using OnModule = OperationPass<ModuleOp>;

struct Components : PassWrapper<Components, OnModule> {
  StringRef getArgument() const override { return "components"; }
  void runOnOperation() override {
    const CallGraph graph(getOperation());
    std::string text;
    for (auto each = llvm::scc_begin(&graph); !each.isAtEnd(); ++each) {
      for (CallGraphNode *node : *each)
        text += node->isExternal() ? "-" : cast<func::FuncOp>(node->getCallableRegion()->getParentOp()).getName().str();
      text += each.hasCycle() ? "* " : " ";
    }
    getOperation()->setAttr("tools.components", StringAttr::get(&getContext(), text));
  }
};

// Compares each op of a function with the first.
struct Compare : PassWrapper<Compare, OnModule> {
  StringRef getArgument() const override { return "compare"; }
  void runOnOperation() override {
    using E = OperationEquivalence;
    for (auto f : getOperation().getOps<func::FuncOp>()) {
      std::string text;
      Operation *first = &f.front().front();
      for (Operation &op : f.front().without_terminator()) {
        text += E::isEquivalentTo(first, &op, E::None) ? "n" : "";
        text += E::isEquivalentTo(first, &op, E::IgnoreLocations) ? "l" : "";
        text += E::isEquivalentTo(first, &op, E::IgnoreLocations | E::IgnoreDiscardableAttrs | E::IgnoreProperties) ? "a" : "";
        text += E::isEquivalentTo(first, &op, E::ignoreValueEquivalence, nullptr, E::IgnoreLocations) ? "v," : ",";
      }
      f->setAttr("same", StringAttr::get(&getContext(), text));
    }
  }
};

struct Copy : PassWrapper<Copy, OnModule> {
  StringRef getArgument() const override { return "copy"; }
  void runOnOperation() override {
    auto f = getOperation().lookupSymbol<func::FuncOp>("copy");
    Operation *sum = &f.front().front(), *branch = f.front().getTerminator();
    OpBuilder b(branch);
    IRMapping first;
    first.map(f.getArgument(0), f.getArgument(1));
    IRMapping second = first;
    Operation *copy = b.clone(*sum, second);
    SmallVector<bool> facts = {first.contains(sum->getResult(0)), second.lookup(sum) == copy, second.getValueMap().size() == 2};
    second.erase(f.getArgument(0));
    b.clone(*sum, second);
    b.insert(cast<arith::SubIOp>(copy).clone());
    second.map(branch->getSuccessor(0), &f.back());
    b.clone(*branch, second);
    branch->erase();

    IRMapping whole;
    Operation *twin = f->clone(whole);
    facts.push_back(whole.lookup(&f.back()) == &twin->getRegion(0).back());
    facts.push_back(whole.lookup(sum) == &twin->getRegion(0).front().front());
    twin->erase();
    f->setAttr("facts", b.getDenseBoolArrayAttr(facts));
  }
};

struct Prune : PassWrapper<Prune, OnModule> {
  StringRef getArgument() const override { return "prune"; }
  void runOnOperation() override {
    auto f = getOperation().lookupSymbol<func::FuncOp>("prune");
    Block &body = f.front();
    auto choice = cast<scf::IndexSwitchOp>(body.front());
    OpBuilder b(choice);
    int64_t ops = choice.getDefaultBlock().getOperations().size() + 10 * choice.getCaseBlock(choice.getNumCases() - 1).getOperations().size();
    BlockArgument held = body.getArgument(1);
    body.insertArgument(0u, b.getI1Type(), f.getLoc());
    Value count = index::ConstantOp::create(b, f.getLoc(), ops + 100 * held.getArgNumber() + 1000 * held.getNumUses());
    choice->dropAllUses();
    choice->dropAllReferences();
    choice.erase();

    Operation *last = body.getTerminator();
    BitVector erased(last->getNumOperands());
    erased[0] = erased[2] = true;
    last->eraseOperands(erased);
    last->insertOperands(0, count);
    body.eraseArguments([](BlockArgument each) { return each.use_empty(); });
    f.setFunctionType(b.getFunctionType(body.getArgumentTypes(), last->getOperandTypes()));
    SmallVector<DictionaryAttr> attrs = {DictionaryAttr(), b.getDictionaryAttr(b.getNamedAttr("tools.kept", b.getUnitAttr()))};
    function_interface_impl::setAllResultAttrDicts(f, ArrayRef<Attribute>(attrs.begin(), attrs.end()));
  }
};

struct Outline : PassWrapper<Outline, OnModule> {
  StringRef getArgument() const override { return "outline"; }
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    auto loop = cast<scf::ForOp>(getOperation().lookupSymbol<func::FuncOp>("outline").front().back().getPrevNode());
    func::CallOp call;
    if (succeeded(outlineSingleBlockRegion(rewriter, loop.getLoc(), loop.getRegion(), "step", &call)))
      call->setAttr("made", rewriter.getUnitAttr());
  }
};

// Ops are keys by their addresses.
struct Users : PassWrapper<Users, OnModule> {
  StringRef getArgument() const override { return "users"; }
  void runOnOperation() override {
    std::map<arith::AddIOp, int> uses;
    llvm::StringSet<llvm::MallocAllocator> counted = {"arith.addi"};
    getOperation().walk([&](Operation *op) {
      for (Value each : op->getOperands())
        if (auto sum = each.getDefiningOp<arith::AddIOp>(); sum && counted.contains(op->getName().getStringRef()))
          ++uses[sum];
    });
    for (auto [sum, count] : uses)
      arith::AddIOp(sum)->setAttr("uses", Builder(&getContext()).getI32IntegerAttr(count));
  }
};

struct Careless : PassWrapper<Careless, OnModule> {
  StringRef getArgument() const override { return "careless"; }
  void runOnOperation() override {
    getOperation().walk<WalkOrder::PreOrder>([](func::FuncOp f) { f.erase(); });
  }
};

struct Dangle : PassWrapper<Dangle, OnModule> {
  StringRef getArgument() const override { return "dangle"; }
  void runOnOperation() override { getOperation()->dropAllReferences(); }
};
} // namespace tools
