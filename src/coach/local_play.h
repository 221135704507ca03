#pragma once

#include <optional>
#include <vector>

#include "coach/finding.h"
#include "coach/move_comparison.h"

// The play that is expected in one part of the board. A search goes wherever the next move is largest, which
// shows a learner nothing about the stones that were named.
namespace ponnuki {

// A move with less policy is no part of the play that a player should expect. By judgement.
inline constexpr float kPlausiblePolicy = 0.02F;

// The move that the network likes best next to `place`, for the side to move, if it has `least_policy`.
std::optional<Point> likeliest_move_at(const std::vector<Point>& place, const Position& position,
                                       Evaluator& network, float least_policy = kPlausiblePolicy);

// The finding's line for as long as it stays at what the finding is about, and then the network's moves
// there.
std::vector<Move> local_line(const MoveComparison& moves, const Finding& finding);

// The point at which a ko is taken beside stones that are to die, in the course of the finding's line.
std::optional<Point> ko_at_stones(const Position& before, const Finding& finding);

}  // namespace ponnuki
