#pragma once

#include <optional>
#include <vector>

#include "coach/finding.h"
#include "coach/move_comparison.h"

// The play that is expected in one part of the board. A search goes wherever the next move is largest, which
// shows a learner nothing about the stones that were named.
namespace ponnuki {

// The finding's line for as long as it stays at what the finding is about, and then the network's moves
// there.
std::vector<Move> local_line(const MoveComparison& moves, const Finding& finding);

// The finding's line, which captures its stones, less the forcing moves elsewhere that the capture does not
// need.
std::vector<Move> without_distant_exchanges(const Position& before, const Finding& finding);

// Whether the move is at opposing stones, and the reply is next to it or to a chain that it touches.
bool is_answered(const Continuation& after);

// Whether the finding is of a missed chance that the mover is still expected to take, before the opponent has
// played there.
bool is_still_to_come(const Finding& finding, const MoveComparison& moves);

// Whether these searches too expect the opponent's answer that the finding names, or some move at its weak
// stones or its ground. True if it names none of these.
bool is_reply_expected(const Finding& finding, const MoveComparison& moves);

// The point at which the search expects a ko to be taken, beside stones that are to die or be cut.
std::optional<Point> ko_at_stones(const MoveComparison& moves, const Finding& finding);

}  // namespace ponnuki
