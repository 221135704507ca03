#pragma once

#include <cstdint>
#include <vector>

#include "net/evaluator.h"
#include "rules/score.h"
#include "rules/verdict.h"

namespace ponnuki {

// In all of these `network` may be null: proofs and playouts then stand in for it.

// What lives and what is dead now that both sides have passed.
Verdict judge(const Position& position, Evaluator* network, std::uint64_t seed);

// How much is left to play for.
enum class PlayLeft {
  // The verdict is sure, every territory is secure, and no neutral point is worth playing.
  Nothing,
  // The territories are closed, but neutral points or unsettled stones remain.
  LastMoves,
  // Some ground is still open, so the count says little about who leads.
  OpenGround,
};

// The count if the game ended now, with the judge's best guess at the dead stones.
struct JudgedCount {
  // Who has each point of the area: Cell::Empty for nobody.
  Grid owners;
  // In points, komi included.
  double black_lead = 0;
  PlayLeft play_left = PlayLeft::OpenGround;
};

JudgedCount judge_count(const Position& position, Evaluator* network, std::uint64_t seed);

// A legal line from `position` that takes the dead group at `stone` off the board, its owner moving
// first and resisting. Empty when none is found.
std::vector<Move> show_capture(const Position& position, Point stone, Evaluator* network, std::uint64_t seed);

struct PassWarning {
  // Gaps in the borders of the side that is about to pass.
  std::vector<Point> open_borders;
  // Dead opposing stones that would count as alive.
  std::vector<Point> uncaptured;
};

// What position.to_move() would leave undone by passing. `contested` stones live if left on the board.
PassWarning warn_before_pass(const Position& position, Ending ending, const std::vector<Point>& contested,
                             Evaluator* network, std::uint64_t seed);

}  // namespace ponnuki
