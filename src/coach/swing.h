#pragma once

#include <vector>

#include "coach/move_comparison.h"

// Where on the board the best move does better than the move played.
namespace ponnuki {

// The connected points, stones among them, at which the mover is better off after the best move. It is the
// largest such place near the best move, or near the reply to the move played. Empty unless it accounts for
// most of the points lost.
std::vector<Point> main_swing(const MoveComparison& moves);

// The stones of `owner` whose chains are owned at least `least` less by the mover after the move played.
// Whole chains as they stand after that move, the largest first; only chains with a stone in `place`.
std::vector<Point> stones_that_swing(const MoveComparison& moves, const std::vector<Point>& place,
                                     Colour owner, float least);

}  // namespace ponnuki
