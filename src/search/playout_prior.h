#pragma once

#include "rules/board.h"
#include "search/tactics.h"

namespace ponnuki {

// The wins and losses that a move is credited with before any playout has tried it.
struct Prior {
  float wins = 0;
  float losses = 0;
};

// Priors for the moves of one board, from ladders, shapes and closeness to the last move. They make the
// playout search try the likely moves first.
class PlayoutPriors {
 public:
  PlayoutPriors(const Board& board, Move last);

  Prior of(Point point) const;

 private:
  void measure_closeness(Point last);

  const Board& board_;
  Colour colour_;
  PointMap<Tactics> tactics_;
  // 3 beside the last move's chain, 1 less for each step away, down to 0. A whole chain is one step (the
  // common fate graph distance).
  PointMap<std::uint8_t> closeness_;
};

}  // namespace ponnuki
