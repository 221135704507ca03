#pragma once

#include <optional>
#include <vector>

#include "rules/point.h"

namespace ponnuki {

// One move at the root of a search. All figures are from the point of view of the side to move there.
struct Candidate {
  Point point;
  int visits = 0;
  // The network's policy for the move.
  float prior = 0;
  // The chance of winning, from 0 to 1.
  float win = 0;
  // In points, komi included.
  float lead = 0;
  float score_stdev = 0;
  float no_result = 0;
  // What the search maximises (see utility.h), and its lower confidence bound.
  float utility = 0;
  float utility_lcb = 0;
  // The expected play, starting with `point`.
  std::vector<Point> line;
  // Set for a move that was not searched itself, because the board is symmetrical: the move whose figures
  // it repeats.
  std::optional<Point> symmetry_of;
};

struct Analysis {
  // The moves that were searched, best first. With a single visit, the network's first choice alone.
  std::vector<Candidate> candidates;
  // Includes the visits that were kept from earlier searches.
  int visits = 0;
  float win = 0;
  float lead = 0;
  // Indexed by Size::offset, from the point of view of the side to move, averaged over the search.
  std::vector<float> ownership;
};

}  // namespace ponnuki
