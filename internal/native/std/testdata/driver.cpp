// A compiler that takes in rules as a user's would, for mlir_test.go.
//
//   driver RULES INPUT   applies a file of PDL, or a set that rules.inc lists
//   driver - SAMPLE      calls the native that each line of standard input
//   names

#include "pdl-opt/std.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <deque>
#include <iostream>
#include <map>

using namespace mlir;

// Defines ruleSets, a map from names to functions that populate a set.
#include "rules.inc"

namespace {

struct Results : PDLResultList {
  Results() : PDLResultList(/*maxNumResults=*/6) {}
  using PDLResultList::results;
};

/// The counterpart of the fixture in std_test.go.
class Fixture {
public:
  explicit Fixture(ModuleOp sample) : context(sample.getContext()) {
    sample.walk([&](Operation *op) {
      if (auto id = op->getAttrOfType<StringAttr>("id"))
        ops[id] = op;
    });
  }

  /// Runs "NAME | KIND:TEXT | ...", and spells what that gives.
  std::string run(const PDLPatternModule &natives, StringRef line) {
    SmallVector<StringRef> words;
    line.split(words, " | ");
    SmallVector<PDLValue> args;
    for (StringRef word : llvm::drop_begin(words))
      args.push_back(argument(word.split(':').first, word.split(':').second));
    PDLRewriteFunction native = natives.getRewriteFunctions().lookup(words[0]);
    if (!native)
      native = natives.getConstraintFunctions().lookup(words[0]);

    PatternRewriter rewriter(context);
    rewriter.setInsertionPointToEnd(&created);
    Results results;
    if (failed(native(rewriter, results, args)))
      return "fails";
    if (results.results.empty())
      return "holds";
    std::string text;
    llvm::raw_string_ostream os(text);
    llvm::interleave(
        results.results, os, [&](PDLValue result) { spell(os, result); },
        " | ");
    return text;
  }

  ~Fixture() { created.dropAllReferences(); }

private:
  Value value(StringRef id) {
    return id == "argument" ? ops["quotient"]->getOperand(1)
                            : ops[id]->getResult(0);
  }

  PDLValue argument(StringRef kind, StringRef text) {
    if (kind == "Attr")
      return parseAttribute(text, context);
    if (kind == "Type")
      return parseType(text, context);
    if (kind == "Op")
      return ops[text];
    if (kind == "Value")
      return value(text);
    SmallVector<StringRef> words;
    llvm::SplitString(text, words);
    if (kind == "TypeRange") {
      auto &list = typeLists.emplace_back();
      for (StringRef word : words)
        list.push_back(parseType(word, context));
      return &typeRanges.emplace_back(list);
    }
    auto &list = valueLists.emplace_back();
    for (StringRef word : words)
      list.push_back(value(word));
    return &valueRanges.emplace_back(list);
  }

  template <typename Range>
  void spellAll(raw_ostream &os, Range range) {
    os << '[';
    llvm::interleave(
        range, os, [&](auto item) { spell(os, item); }, " ");
    os << ']';
  }

  void spell(raw_ostream &os, PDLValue result) {
    if (result.isa<ValueRange>())
      return spellAll(os, result.cast<ValueRange>());
    if (result.isa<TypeRange>())
      return spellAll(os, result.cast<TypeRange>());
    if (result.isa<Operation *>()) {
      Operation *op = result.cast<Operation *>();
      spellAll(os << op->getName(), op->getOperands());
      os << ' ' << op->getDiscardableAttrDictionary();
      return;
    }
    if (!result.isa<Value>())
      return result.print(os);
    Operation *op = result.cast<Value>().getDefiningOp();
    Attribute constant;
    if (!op) {
      os << "argument";
    } else if (auto id = op->getAttrOfType<StringAttr>("id")) {
      os << id.getValue();
    } else if (matchPattern(op, m_Constant(&constant))) {
      os << constant;
    } else {
      os << op->getName();
      spellAll(os, op->getOperands());
    }
  }

  MLIRContext *context;
  llvm::StringMap<Operation *> ops;
  Block created;
  // A PDLValue only points at its range.
  std::deque<pdl_opt::Types> typeLists;
  std::deque<pdl_opt::Values> valueLists;
  std::deque<TypeRange> typeRanges;
  std::deque<ValueRange> valueRanges;
};

} // namespace

int main(int, char **argv) {
  DialectRegistry registry;
  registerAllDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.loadAllAvailableDialects();
  context.allowUnregisteredDialects();

  bool callsNatives = StringRef(argv[1]) == "-";
  RewritePatternSet patterns(&context);
  if (StringRef(argv[1]).ends_with(".mlir")) {
    PDLPatternModule rules(parseSourceFile<ModuleOp>(argv[1], &context));
    pdl_opt::registerStandardNatives(rules);
    patterns.add(std::move(rules));
  } else {
    ruleSets.at(callsNatives ? "all" : argv[1])(patterns);
  }
  auto module = parseSourceFile<ModuleOp>(
      argv[2], ParserConfig(&context, /*verifyAfterParse=*/!callsNatives));
  if (!module)
    return 1;

  if (callsNatives) {
    Fixture fixture(*module);
    for (std::string line; std::getline(std::cin, line);)
      std::cout << fixture.run(patterns.getPDLPatterns(), line) << std::endl;
    return 0;
  }
  if (failed(applyPatternsGreedily(*module, std::move(patterns))) ||
      failed(verify(*module)))
    return 1;
  module->print(llvm::outs());
  return 0;
}
