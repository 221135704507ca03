#pragma once

#include "rules/board.h"
#include "search/tactics.h"

namespace ponnuki {

// Games that a move is credited with before any is played.
struct Prior {
  float wins = 0;
  float losses = 0;
};

// First impressions of the moves on one board, which point the playout search at its best candidates.
class PlayoutPriors {
 public:
  PlayoutPriors(const Board& board, Move last);

  Prior of(Point point) const;

 private:
  void measure_closeness(Point last);

  const Board& board_;
  Colour colour_;
  PointMap<Tactics> tactics_;
  // 3 beside the last move's chain, down to 0; crossing a chain is one step.
  PointMap<std::uint8_t> closeness_;
};

}  // namespace ponnuki
