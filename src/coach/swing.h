#pragma once

#include <vector>

#include "coach/move_comparison.h"

// Where on the board the best move does better than the move played.
namespace ponnuki {

// The connected points, stones among them, at which the mover is better off after the best move. It is the
// largest such place near the best move, or near the reply to the move played. Empty unless it accounts for
// most of the points lost.
std::vector<Point> main_swing(const MoveComparison& moves);

// The chains of `owner` with a stone in `place` that the mover owns at least `least` less after the move
// played, and that one of the two moves leaves in doubt. Whole chains as they stand after the move played.
std::vector<Point> stones_that_swing(const MoveComparison& moves, const std::vector<Point>& place,
                                     Colour owner, float least);

// What the move played gains over `pass`. The lead can hide a gain behind a larger fight elsewhere, so it is
// no less than what the ownership round the move shows.
float worth_of_move(const MoveComparison& moves, const Continuation& pass);

}  // namespace ponnuki
