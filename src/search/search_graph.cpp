#include "search/search_graph.h"

#include <algorithm>
#include <bit>

#include "rules/random.h"
#include "rules/score.h"

namespace ponnuki {
namespace {

// A repetition soon after needs a capture or a sacrifice, and a pass may end the game. After any other move,
// the way that a board came about does not limit what can follow.
bool history_matters(const Position& position) {
  const Point last = position.moves().back().point;
  return last.is_pass() || !position.last_captured().empty() || !is_stone(position.grid()[last]) ||
         position.board().in_atari(last);
}

}  // namespace

GuidedNode& SearchGraph::child_for(const GuidedNode& parent, const Position& position) {
  // The move number keeps the graph free of cycles. Under territory scoring, the komi holds the prisoners.
  std::uint64_t key = scramble(position.board().hash() + position.move_count());
  key = scramble(key + std::bit_cast<std::uint64_t>(area_komi(position)));
  if (!parameters_.shares_transpositions || history_matters(position))
    key = scramble(key + parent.key) + position.moves().back().point.index();
  const auto [found, is_new] = nodes_.try_emplace(key);
  GuidedNode& node = found->second;
  if (is_new) {
    node.key = key;
    node.to_move = position.to_move();
    node.generation = generation_;
    if (parameters_.value_bias > 0) node.bias = bias_.share_for(position);
  }
  return node;
}

const GuidedNode* SearchGraph::follow(std::span<const Move> moves) const {
  const GuidedNode* node = &root_;
  for (const Move move : moves) {
    const auto edge = std::ranges::find(node->edges, move.point, &GuidedNode::Edge::point);
    if (move.colour != node->to_move || edge == node->edges.end() || edge->visits == 0) return nullptr;
    node = edge->child;
  }
  return node;
}

void SearchGraph::set_root(GuidedNode root, const Utility& utility) {
  root_ = std::move(root);
  root_.key = scramble(++generation_);
  bias_.clear();
  revalue(root_, utility);
  std::erase_if(nodes_, [&](const auto& entry) { return entry.second.generation != generation_; });
}

void SearchGraph::revalue(GuidedNode& node, const Utility& utility) {
  node.generation = generation_;
  for (GuidedNode::Edge& edge : node.edges) {
    if (edge.visits == 0) edge.child = nullptr;
    if (edge.visits > 0 && edge.child->generation != generation_) revalue(*edge.child, utility);
  }
  bias_.renew(node.bias);
  node.own_utility = utility.of(node.outcome);
  node.update(parameters_);
}

}  // namespace ponnuki
