#pragma once

#include <cstdint>
#include <vector>

#include "search/search_parameters.h"
#include "search/utility.h"
#include "search/value_bias.h"

namespace ponnuki {

// A position in the guided search. Its figures are from Black's point of view.
struct GuidedNode {
  struct Edge {
    Point point;
    // Visits along this edge that are still waiting for the network. Each counts as a virtual loss.
    std::int16_t in_flight = 0;
    float prior = 0;
    // The child may have more, from other parents.
    int visits = 0;
    GuidedNode* child = nullptr;
  };

  struct Means {
    float utility = 0;
    float utility_squared = 0;
    float win = 0;
    float lead = 0;
    float score_stdev = 0;
    float no_result = 0;

    void add(const Means& other, float share);
  };

  std::uint64_t key = 0;
  // Likeliest first. Empty until the network has answered, and once the game is over.
  std::vector<Edge> edges;
  // The network's evaluation of this position, or the exact result if the game is over.
  Outcome outcome;
  float own_utility = 0;
  ValueBias::Share bias;
  // Over this position and all that were searched below it.
  Means means;
  int visits = 0;
  // The last search whose root led here.
  int generation = 0;
  Colour to_move = Colour::Black;
  bool is_waiting = false;

  // The edge to try next, by PUCT, among those that have had at most `most_share` of the visits.
  Edge& select(const SearchParameters& parameters, bool is_root, float most_share);
  // Corrects the network's `evaluation` of the position after `edge`, by this node's and by the edge's prior.
  Outcome steadied(Outcome evaluation, const Edge& edge, const SearchParameters& parameters) const;
  // Works out `means` again from the children's.
  void update(const SearchParameters& parameters);
  // Of the utility, pulled towards `prior_stdev` while visits are few.
  double utility_stdev(double prior_stdev, double prior_weight) const;
};

}  // namespace ponnuki
