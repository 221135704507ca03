#pragma once

#include <memory>
#include <vector>

#include "search/analysis.h"
#include "search/utility.h"

namespace ponnuki {

// A position in the guided search. Its figures are all for the side to move at the root.
struct GuidedNode {
  struct Edge {
    Point point;
    float prior = 0;
    std::unique_ptr<GuidedNode> child;

    int visits() const { return child ? child->totals.visits : 0; }
  };

  struct Totals {
    int visits = 0;
    double utility = 0;
    double utility_squared = 0;
    double win = 0;
    double lead = 0;
    double score_stdev = 0;

    void add(const Prospect& result, float its_utility, int times = 1);
    void add(const Totals& other);
    float mean(double total) const { return static_cast<float>(total / visits); }
  };

  // Likeliest first. Empty while the node waits for the network, and once the game is over.
  std::vector<Edge> edges;
  // The network's own view, or the exact result.
  Prospect prospect;
  float own_utility = 0;
  Totals totals;
  // Descents through here whose evaluation has not come back.
  int in_flight = 0;

  // The edge to try next. `side` is +1 where the root's side moves, else -1.
  Edge& select(int side, bool is_root);
  // Recomputes this subtree's totals for a new search; `flip` when that is for the other side.
  void reweigh(const Utility& utility, bool flip);
  // The searched moves from here, best first.
  std::vector<Candidate> candidates() const;
};

}  // namespace ponnuki
