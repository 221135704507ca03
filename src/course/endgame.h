#pragma once

#include "course/exercise.h"
#include "course/feedback.h"

// The best play in an exercise's zone, by exhaustive search of the area count. A new stone that ends up
// walled off from all of its side's first stones is dead.
namespace ponnuki {

// The search grows about threefold with each point. At this many it takes a fraction of a second.
inline constexpr int kLargestEndgameZone = 9;

bool has_searchable_zone(const Exercise& exercise);

// The moves of the side to move that are best, and better than a pass. None when it should pass.
std::vector<Point> best_endgame_moves(const Exercise& exercise, const Position& position);
Point best_endgame_move(const Exercise& exercise, const Position& position);

// `point` is legal in `before`, and may be the pass or lie outside the zone.
Feedback judge_endgame_move(const Exercise& exercise, const Position& before, Point point);

}  // namespace ponnuki
