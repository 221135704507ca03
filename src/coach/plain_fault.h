#pragma once

#include "rules/position.h"

namespace ponnuki {

// Once stones have run, a chase is called a ladder if their escape takes this many more moves. By judgement.
inline constexpr std::size_t kShortestLadderUnderWay = 3;

// Whether the rules alone cast doubt on `played`, as position.to_move()'s move: it fills an eye, adds to a
// chain that can then be captured by force, or starts a broken ladder against the chain that the opponent
// has just added to. The network often takes such a move for a harmless threat, until it has searched a
// while.
bool has_plain_fault(const Position& position, Point played);

}  // namespace ponnuki
