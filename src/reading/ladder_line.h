#pragma once

#include <vector>

#include "rules/position.h"

// Ladders as lines of moves that can be shown to a player. rules/ladder.h decides whether a ladder works;
// these play it out. Every line returned is legal, superko included.
namespace ponnuki {

// With the attacker to move: the capture of the chain at `stone`, at once or by a ladder. Empty if neither
// works.
std::vector<Move> ladder_line(Position position, Point stone);

// The moves that get a chain in atari out of it and out of any ladder: running first, then captures.
std::vector<Point> atari_escapes(const Position& position, Point stone);

// With the chain at `stone` in atari and its owner to move: the ladder played on until the chain is free.
// Empty if it is caught.
std::vector<Move> broken_ladder_line(Position position, Point stone);

}  // namespace ponnuki
