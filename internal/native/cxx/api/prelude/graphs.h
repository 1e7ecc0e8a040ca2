// The graph of calls, and the strongly connected components of a graph.

namespace mlir {
class CallGraphNode {
public:
  class Edge {
  public:
    enum Kind_ { Abstract_, Call_, Child_ };
    CallGraphNode *target_;
    Kind_ kind_;
    bool isAbstract() const { return kind_ == Abstract_; }
    bool isCall() const { return kind_ == Call_; }
    bool isChild() const { return kind_ == Child_; }
    CallGraphNode *getTarget() const { return target_; }
    bool operator==(const Edge &other) const { return target_ == other.target_ && kind_ == other.kind_; }
  };
  Region *region_ = nullptr;
  SmallVector<Edge> edges_;
  DenseMap<CallGraphNode *, unsigned> kinds_; // a bit for each kind of edge that leads there
  void add_(CallGraphNode *to, Edge::Kind_ kind) {
    if (unsigned &bits = kinds_[to]; !(bits >> kind & 1)) bits |= 1u << kind, edges_.push_back({to, kind});
  }

  using iterator = Edge *;
  bool isExternal() const { return !region_; }
  Region *getCallableRegion() const { if (!region_) pdl::fail("an external node of a call graph has no region"); return region_; }
  void addAbstractEdge(CallGraphNode *to) { add_(to, Edge::Abstract_); }
  void addCallEdge(CallGraphNode *to) { add_(to, Edge::Call_); }
  void addChildEdge(CallGraphNode *to) { add_(to, Edge::Child_); }
  iterator begin() const { return edges_.begin(); }
  iterator end() const { return edges_.end(); }
  bool hasChildren() const { return llvm::any_of(edges_, [](const Edge &each) { return each.isChild(); }); }
};

class CallGraph {
  SmallVector<CallGraphNode *> nodes_;
  DenseMap<Region *, CallGraphNode *> byRegion_;
  CallGraphNode *caller_ = new CallGraphNode(), *unknown_ = new CallGraphNode();
  using Calls_ = SmallVector<std::pair<CallGraphNode *, CallOpInterface>>;
  // Adds the nodes in op, and lists the calls in those.
  void gather_(Operation *op, CallGraphNode *around, Calls_ &calls) {
    if (auto call = dyn_cast<CallOpInterface>(op)) {
      if (around) calls.emplace_back(around, call);
      return;
    }
    if (auto callable = dyn_cast<CallableOpInterface>(op)) {
      if (!callable.getCallableRegion()) return;
      around = getOrAddNode(callable.getCallableRegion(), around);
    }
    for (Region &region : op->getRegions())
      for (Operation &inner : region.getOps()) gather_(&inner, around, calls);
  }

public:
  using iterator = CallGraphNode **;
  CallGraph(Operation *op) {
    Calls_ calls;
    SymbolTableCollection tables;
    gather_(op, nullptr, calls);
    for (auto [caller, call] : calls) caller->addCallEdge(resolveCallable(call, tables));
  }
  CallGraphNode *getOrAddNode(Region *region, CallGraphNode *parent) {
    CallGraphNode *&node = byRegion_[region];
    if (node) return node;
    nodes_.push_back(node = new CallGraphNode());
    node->region_ = region;
    if (parent) parent->addChildEdge(node);
    else caller_->addAbstractEdge(node);
    return node;
  }
  CallGraphNode *lookupNode(Region *region) const { return byRegion_.lookup(region); }
  CallGraphNode *getExternalCallerNode() const { return caller_; }
  CallGraphNode *getUnknownCalleeNode() const { return unknown_; }
  CallGraphNode *resolveCallable(CallOpInterface call, SymbolTableCollection &tables) const {
    auto callee = dyn_cast_or_null<CallableOpInterface>(call.resolveCallableInTable(&tables));
    CallGraphNode *node = callee ? lookupNode(callee.getCallableRegion()) : nullptr;
    return node ? node : unknown_;
  }
  iterator begin() const { return nodes_.begin(); }
  iterator end() const { return nodes_.end(); }
};
} // namespace mlir

namespace llvm {
template <class Graph> struct GraphTraits;
template <> struct GraphTraits<const mlir::CallGraphNode *> {
  using NodeRef = mlir::CallGraphNode *;
  struct ChildIteratorType {
    mlir::CallGraphNode::iterator at_;
    NodeRef operator*() const { return at_->getTarget(); }
    ChildIteratorType &operator++() { ++at_; return *this; }
    bool operator==(const ChildIteratorType &other) const { return at_ == other.at_; }
    bool operator!=(const ChildIteratorType &other) const { return at_ != other.at_; }
  };
  static NodeRef getEntryNode(NodeRef node) { return node; }
  static ChildIteratorType child_begin(NodeRef node) { return {node->begin()}; }
  static ChildIteratorType child_end(NodeRef node) { return {node->end()}; }
};
template <> struct GraphTraits<const mlir::CallGraph *> : GraphTraits<const mlir::CallGraphNode *> {
  static NodeRef getEntryNode(const mlir::CallGraph *graph) { return graph->getExternalCallerNode(); }
};

// Gives each component after those that it leads to, by Tarjan's algorithm. It finds them all at the start.
template <class Graph, class Traits = GraphTraits<Graph>> class scc_iterator {
  using Node = typename Traits::NodeRef;
  struct Visit_ { Node node; typename Traits::ChildIteratorType next; unsigned lowest; };
  SmallVector<std::vector<Node>> left_; // the current one is last

public:
  static scc_iterator begin(const Graph &graph) {
    scc_iterator all;
    DenseMap<Node, unsigned> numbers; // ~0 once a node is in a component
    SmallVector<Node> open;
    SmallVector<Visit_> path;
    auto enter = [&](Node node) {
      unsigned number = numbers.size();
      numbers[node] = number, open.push_back(node), path.push_back({node, Traits::child_begin(node), number});
    };
    for (enter(Traits::getEntryNode(graph)); !path.empty();) {
      if (Visit_ &top = path.back(); top.next != Traits::child_end(top.node)) {
        Node child = *top.next;
        if (++top.next; numbers.contains(child)) top.lowest = std::min(top.lowest, numbers[child]);
        else enter(child);
        continue;
      }
      Visit_ done = path.pop_back_val();
      if (!path.empty()) path.back().lowest = std::min(path.back().lowest, done.lowest);
      if (done.lowest != numbers[done.node]) continue;
      std::vector<Node> &component = all.left_.emplace_back();
      do numbers[component.emplace_back(open.pop_back_val())] = ~0u;
      while (component.back() != done.node);
    }
    std::reverse(all.left_.begin(), all.left_.end());
    return all;
  }
  static scc_iterator end(const Graph &) { return {}; }
  bool isAtEnd() const { return left_.empty(); }
  const std::vector<Node> &operator*() const { return left_.back(); }
  const std::vector<Node> *operator->() const { return &left_.back(); }
  scc_iterator &operator++() { left_.pop_back(); return *this; }
  bool operator==(const scc_iterator &other) const { return left_.size() == other.left_.size(); }
  bool operator!=(const scc_iterator &other) const { return !(*this == other); }
  bool hasCycle() const {
    Node node = left_.back().front();
    for (auto child = Traits::child_begin(node); child != Traits::child_end(node); ++child)
      if (*child == node) return true;
    return left_.back().size() > 1;
  }
};
template <class Graph> scc_iterator<Graph> scc_begin(const Graph &graph) { return scc_iterator<Graph>::begin(graph); }
template <class Graph> scc_iterator<Graph> scc_end(const Graph &graph) { return scc_iterator<Graph>::end(graph); }
} // namespace llvm
