#pragma once

#include <vector>

#include "rules/position.h"

// What the rules alone find wrong with a move.
namespace ponnuki {

bool extends_chain_in_atari(const Position& before, Move move);

// Whether a move at `point` takes, or adds to, a chain that is in atari.
bool settles_atari(const Position& position, Point point);

struct BrokenLadder {
  std::vector<Point> chain;
  // From the position after the atari, until the chain is free.
  std::vector<Move> escape;
};

// The opposing chains that `move` chases in a ladder that they get out of.
std::vector<BrokenLadder> broken_ladders(const Position& before, Move move);

// Whether `played`, as position.to_move()'s move, fills an eye, adds to a chain that can then be captured by
// force, or chases in a broken ladder. The network often takes such a move for a harmless threat, until it
// has searched a while.
bool has_plain_fault(const Position& position, Point played);

}  // namespace ponnuki
