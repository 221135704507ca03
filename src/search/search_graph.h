// The positions of a guided search, in which move orders that meet share one node. The method is that of
// KataGo's docs/GraphSearch.md: edges count their own visits, and a node's value is worked out from its
// children's.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "search/guided_node.h"

namespace ponnuki {

class SearchGraph {
 public:
  explicit SearchGraph(const SearchParameters& parameters) : parameters_(parameters) {}

  GuidedNode& root() { return root_; }
  const GuidedNode& root() const { return root_; }
  std::size_t size() const { return nodes_.size(); }

  // The node for `position`, which is one move on from `parent`. A new one has no visits.
  GuidedNode& child_for(const GuidedNode& parent, const Position& position);
  // Where `moves` lead from the root; null if they leave the graph.
  const GuidedNode* follow(std::span<const Move> moves) const;
  // Frees what `root` does not lead to, and values the rest again by `utility`.
  void set_root(GuidedNode root, const Utility& utility);

 private:
  void revalue(GuidedNode& node, const Utility& utility);

  SearchParameters parameters_;
  // The root is apart, since its moves may be restricted and its pass never ends the game.
  GuidedNode root_;
  std::unordered_map<std::uint64_t, GuidedNode> nodes_;
  ValueBias bias_;
  int generation_ = 0;
};

}  // namespace ponnuki
