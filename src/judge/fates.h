#pragma once

#include <vector>

#include "judge/enclosure.h"
#include "judge/holdings.h"

namespace ponnuki {

// What becomes of one chain.
struct ChainFate {
  Colour colour = Colour::Black;
  std::vector<Point> stones;
  bool dead = false;
  bool unsettled = false;
  bool proven = false;
};

struct Fates {
  std::vector<ChainFate> chains;
  // The estimate behind them.
  Holdings holdings;
  Presumption presumption;

  std::vector<Point> dead_stones() const;
};

// Proofs first, then reading where a fight is closed, then the estimates. `network` may be null.
Fates decide_fates(const Grid& grid, Evaluator* network, Random& random);

}  // namespace ponnuki
