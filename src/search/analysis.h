#pragma once

#include <vector>

#include "rules/point.h"

namespace ponnuki {

// All figures are for the side to move at the root.
struct Candidate {
  Point point;
  int visits = 0;
  float prior = 0;
  float win = 0;
  float lead = 0;
  float score_stdev = 0;
  // Winning and score together, and how low that may really be.
  float utility = 0;
  float utility_lcb = 0;
  // The expected play, starting with `point`.
  std::vector<Point> line;
};

struct Analysis {
  // The moves that were searched, best first. With a single visit, the network's first choice alone.
  std::vector<Candidate> candidates;
  // With those kept from earlier searches.
  int visits = 0;
  float win = 0;
  float lead = 0;
  // By Size::offset, averaged over the search.
  std::vector<float> ownership;
};

}  // namespace ponnuki
