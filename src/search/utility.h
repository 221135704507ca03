#pragma once

#include "rules/size.h"

namespace ponnuki {

// How a game is expected to end, for one side.
struct Prospect {
  float win = 0;
  float lead = 0;
  float score_mean = 0;
  float score_stdev = 0;

  Prospect for_opponent() const { return {1 - win, -lead, -score_mean, score_stdev}; }
};

// What the search maximises: winning, and a little the score. The second score term is centred on what
// is expected now, so that points still matter far ahead or behind. The constants are KataGo's.
class Utility {
 public:
  Utility() = default;
  // `expected_score` and the prospects later weighed are the same side's.
  Utility(Size size, float expected_score, float score_weight);

  float of(const Prospect& prospect) const;

 private:
  float side_ = 1;
  float centre_ = 0;
  float score_weight_ = 1;
};

}  // namespace ponnuki
