#pragma once

#include "rules/size.h"

namespace ponnuki {

// How a game is expected to end, from one side's point of view.
struct Outcome {
  float win = 0;
  float lead = 0;
  float score_mean = 0;
  float score_stdev = 0;
  float no_result = 0;

  Outcome for_opponent() const { return {1 - win, -lead, -score_mean, score_stdev, no_result}; }
};

// What the search maximises, as in KataGo: mostly winning, and a little the score. The score counts twice.
// The static term is centred on an even game. The dynamic term is centred near the score that is expected
// now, so that points still matter to a side that is far ahead or behind.
class Utility {
 public:
  Utility() = default;
  // `expected_score` and every outcome given to of() must be from the same side's point of view.
  Utility(Size size, float expected_score, float score_weight);

  float of(const Outcome& outcome) const;

 private:
  // The square root of the board's area, by which scores are scaled.
  float side_ = 1;
  float centre_ = 0;
  float score_weight_ = 1;
};

}  // namespace ponnuki
