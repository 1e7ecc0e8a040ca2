// What types and attributes hold: walking and replacing their parts, and their storage.

namespace pdl {
cells<dynamic> partsOf(dynamic entity);
dynamic withParts(dynamic entity, cells<dynamic> parts);
bool isOfDialect(dynamic entity);
// Gives what takes the place of a type or an attribute.
using Mapping = llvm::function_ref<opaque(opaque)>;

// The parameters of a dialect's class. All are held as attributes, so their types say which count as parts.
template <class... Ts> struct Params {
  template <class T> static constexpr bool hasParts_() {
    if constexpr (is_optional<T> || is_list<T>) return hasParts_<typename T::value_type>();
    else return __is_base_of<mlir::Attribute, T> || __is_base_of<mlir::Type, T> || __is_one_of<T, dynamic, mlir::NamedAttribute>;
  }
  template <class T> static mlir::Attribute mapOne_(mlir::Attribute held, Mapping f) {
    using namespace mlir;
    if constexpr (!hasParts_<T>()) return held;
    else if constexpr (is_optional<T>) return mapOne_<typename T::value_type>(held, f);
    else if constexpr (is_list<T>) return ArrayAttr::get(context(), llvm::map_to_vector(cast<ArrayAttr>(held), [&](Attribute each) { return mapOne_<typename T::value_type>(each, f); }));
    else if constexpr (__is_same<T, NamedAttribute>) return as<Attribute>(mapParts(as<opaque>(held), f));
    else if (!__is_base_of<Attribute, T> && isa<TypeAttr>(held)) return TypeAttr::get(as<Type>(f(as<opaque>(cast<TypeAttr>(held).getValue()))));
    else if (__is_same<T, dynamic> && isa<IntegerAttr, FloatAttr, StringAttr, DenseArrayAttr>(held)) return held;
    else return as<Attribute>(f(as<opaque>(held)));
  }
  // Changes the first of the parts of an entity, and returns how many those are.
  static size_t map_(opaque entity, llvm::SmallVectorImpl<dynamic> &parts, Mapping f) {
    size_t i = 0, count = 0;
    ([&] { if (mlir::Attribute held = parameter(entity, i++)) parts[count++] = as<dynamic>(mapOne_<Ts>(held, f)); }(), ...);
    return count;
  }
};

// Returns a type or an attribute with each of its immediate parts mapped.
inline opaque mapParts(opaque entity, Mapping f) {
  cells<dynamic> old = partsOf(as<dynamic>(entity));
  llvm::SmallVector<dynamic> parts(old.begin(), old.end());
  size_t i = !isOfDialect(as<dynamic>(entity)) ? 0 : withOwnType<size_t>(as<dynamic>(entity), [&](auto own) -> size_t {
    if constexpr (requires { decltype(own)::Params_; }) return decltype(own)::Params_::map_(entity, parts, f);
    else return 0;
  });
  for (; i < parts.size(); ++i) parts[i] = as<dynamic>(f(as<opaque>(parts[i])));
  for (i = 0; i < parts.size(); ++i)
    if (!isSame(as<opaque>(parts[i]), as<opaque>(old[i]))) return as<opaque>(withParts(as<dynamic>(entity), parts.slice_(0, parts.size())));
  return entity;
}

// The class of the types or attributes that a callback takes, and whether one is such.
template <class F> using Taken = bare<__parameter<F, 0>>;
template <class T> bool isTaken(opaque entity) { return isInstance<T>(as<dynamic>(entity)); }
} // namespace pdl

namespace mlir {
class AttrTypeWalker {
  SmallVector<std::function<WalkResult(pdl::opaque)>> callbacks_;
  DenseMap<Attribute, bool> interrupts_[2]; // for each order, of types too
  WalkResult call_(pdl::opaque entity) {
    for (auto &each : llvm::reverse(callbacks_))
      if (WalkResult result = each(entity); result != WalkResult::advance()) return result;
    return WalkResult::advance();
  }
  bool interrupted_(pdl::opaque entity, bool isPre) {
    auto &known = interrupts_[isPre];
    if (auto found = known.find(pdl::as<Attribute>(entity)); found != known.end()) return found->second;
    known[pdl::as<Attribute>(entity)] = false;
    WalkResult result = isPre ? call_(entity) : WalkResult::advance();
    bool stops = result.wasInterrupted();
    if (result == WalkResult::advance()) pdl::mapParts(entity, [&](pdl::opaque part) { stops = stops || interrupted_(part, isPre); return part; });
    return known[pdl::as<Attribute>(entity)] = stops || (!isPre && call_(entity).wasInterrupted());
  }

public:
  template <class F> void addWalk(F callback) {
    callbacks_.push_back([callback](pdl::opaque entity) mutable -> WalkResult {
      using T = pdl::Taken<F>;
      if (!pdl::isTaken<T>(entity)) return WalkResult::advance();
      if constexpr (__is_same<decltype(callback(T())), void>) return callback(pdl::as<T>(entity)), WalkResult::advance();
      else return callback(pdl::as<T>(entity));
    });
  }
  template <WalkOrder order = WalkOrder::PostOrder, class T> WalkResult walk(T entity) {
    return interrupted_(pdl::as<pdl::opaque>(entity), order == WalkOrder::PreOrder) ? WalkResult::interrupt() : WalkResult::advance();
  }
};

class AttrTypeReplacer {
  using Answer_ = std::optional<std::pair<pdl::opaque, WalkResult>>;
  SmallVector<std::function<Answer_(pdl::opaque)>> callbacks_;
  DenseMap<Attribute, pdl::opaque> known_; // of types too; null if the replacement has failed
  template <class Root, class R> static Answer_ answer_(const R &given) {
    if constexpr (__is_same<R, std::nullopt_t>) return std::nullopt;
    else if constexpr (pdl::is_optional<R>) return given ? answer_<Root>(*given) : Answer_();
    else if constexpr (requires { given.second; }) return std::make_pair(answer_<Root>(given.first)->first, given.second);
    else if constexpr (__is_same<R, Location>) return answer_<Root>(LocationAttr(given));
    else return std::make_pair(pdl::as<pdl::opaque>(Root(given)), WalkResult::advance());
  }
  pdl::opaque replace_(pdl::opaque entity) {
    if (auto found = known_.find(pdl::as<Attribute>(entity)); found != known_.end()) return found->second;
    Answer_ answer;
    for (auto &each : llvm::reverse(callbacks_)) if ((answer = each(entity))) break;
    pdl::opaque result = answer ? answer->first : entity;
    bool fails = !pdl::isSet(result) || (answer && answer->second.wasInterrupted());
    if (!fails && !(answer && answer->second.wasSkipped()))
      result = pdl::mapParts(result, [&](pdl::opaque part) {
        pdl::opaque replaced = fails ? part : replace_(part);
        return (fails = fails || !pdl::isSet(replaced)) ? part : replaced;
      });
    return known_[pdl::as<Attribute>(entity)] = fails ? pdl::opaque() : result;
  }
  template <class T, class Set> void update_(T old, Set set) { if (T replaced = pdl::as<T>(replace(old)); replaced && replaced != old) set(replaced); }

public:
  template <class F> void addReplacement(F callback) {
    callbacks_.push_back([callback](pdl::opaque entity) mutable -> Answer_ {
      using T = pdl::Taken<F>;
      if (!pdl::isTaken<T>(entity)) return std::nullopt;
      return answer_<std::conditional_t<__is_base_of<Type, T>, Type, Attribute>>(callback(pdl::as<T>(entity)));
    });
  }
  Attribute replace(Attribute attr) { return attr ? pdl::as<Attribute>(replace_(pdl::as<pdl::opaque>(attr))) : attr; }
  Type replace(Type type) { return type ? pdl::as<Type>(replace_(pdl::as<pdl::opaque>(type))) : type; }
  void replaceElementsIn(Operation *op, bool replaceAttrs = true, bool replaceLocs = false, bool replaceTypes = false) {
    if (replaceAttrs) update_(op->getAttrDictionary(), [&](DictionaryAttr all) { op->setAttrs(all.getValue()); });
    if (replaceLocs) update_(LocationAttr(op->getLoc()), [&](LocationAttr loc) { op->setLoc(loc); });
    auto retype = [&](Value value) { if (replaceTypes) update_(value.getType(), [&](Type type) { value.setType(type); }); };
    for (Value result : op->getResults()) retype(result);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Value argument : block.getArguments()) {
          if (replaceLocs) update_(LocationAttr(argument.getLoc()), [&](LocationAttr loc) { argument.setLoc(loc); });
          retype(argument);
        }
  }
  void recursivelyReplaceElementsIn(Operation *op, bool replaceAttrs = true, bool replaceLocs = false, bool replaceTypes = false) {
    op->walk([&](Operation *each) { replaceElementsIn(each, replaceAttrs, replaceLocs, replaceTypes); });
  }
};
} // namespace mlir

namespace mlir {
// A storage that is written by hand is made from the parameters, when code first asks for it.
struct StorageAllocator_ {
  template <class T> T *allocate() { return pdl::as<T *>(new pdl::opaque()); }
  template <class T> ArrayRef<T> copyInto(ArrayRef<T> all) { return *new SmallVector<T>(all.begin(), all.end()); }
  StringRef copyInto(StringRef text) { return text; }
};
struct TypeStorage {};
struct AttributeStorage {};
using TypeStorageAllocator = StorageAllocator_;
using AttributeStorageAllocator = StorageAllocator_;
} // namespace mlir

namespace pdl {
template <class Storage, class... Ts> Storage *storageOf(opaque entity, Ts... params) {
  static llvm::DenseMap<mlir::Attribute, Storage *> made; // of types too
  mlir::StorageAllocator_ allocator;
  if (!made.contains(as<mlir::Attribute>(entity))) {
    Storage *storage;
    if constexpr (requires { Storage::getKey(params...); }) storage = Storage::construct(allocator, Storage::getKey(params...));
    else storage = Storage::construct(allocator, typename Storage::KeyTy(params...));
    made[as<mlir::Attribute>(entity)] = storage;
  }
  return made[as<mlir::Attribute>(entity)];
}
} // namespace pdl
