#pragma once

#include <vector>

#include "rules/board.h"
#include "rules/random.h"

namespace ponnuki {

// How tactical playouts from one board turned out.
struct Survey {
  // By Size::offset, from -1 (White's) to 1 (Black's).
  std::vector<float> ownership;
  // Black's area less White's in each game, without komi, lowest first.
  std::vector<int> black_leads;
};

Survey survey_playouts(const Board& board, Colour first, int playouts, Random& random);

}  // namespace ponnuki
