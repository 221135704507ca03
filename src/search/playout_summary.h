#pragma once

#include <vector>

#include "rules/board.h"
#include "rules/position.h"
#include "rules/random.h"

namespace ponnuki {

// How a number of playouts from one board turned out.
struct PlayoutSummary {
  // Indexed by Size::offset, from -1 (always White's) to 1 (always Black's).
  std::vector<float> ownership;
  // Black's area less White's in each game, without komi, lowest first.
  std::vector<int> black_leads;
};

PlayoutSummary run_playouts(const Board& board, Colour first, int playouts, Random& random);

// What to take off the area that Black leads a playout by, to get its lead under the position's rules.
double playout_komi(const Position& position, Colour first);

}  // namespace ponnuki
