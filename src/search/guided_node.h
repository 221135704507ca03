#pragma once

#include <memory>
#include <vector>

#include "search/analysis.h"
#include "search/utility.h"

namespace ponnuki {

// A position in the guided search. Its figures are from the point of view of the side to move at the root.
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
    double no_result = 0;

    void add(const Outcome& result, float its_utility, int times = 1);
    void add(const Totals& other);
    float mean(double total) const { return static_cast<float>(total / visits); }
  };

  // Likeliest first. Empty while the node waits for the network, and once the game is over.
  std::vector<Edge> edges;
  // The network's evaluation of this position alone, or the exact result if the game is over.
  Outcome outcome;
  float own_utility = 0;
  Totals totals;
  // Visits through this node that are still waiting for the network. Each counts as a virtual loss.
  int in_flight = 0;

  // The edge to try next, by PUCT. `side` is +1 where the root's side moves, else -1.
  Edge& select(int side, bool is_root);
  // Recomputes this subtree's totals under a new search's utility. `flip` if the other side is now at the
  // root.
  void recompute_totals(const Utility& utility, bool flip);
  // The searched moves from here, best first.
  std::vector<Candidate> candidates() const;
};

}  // namespace ponnuki
