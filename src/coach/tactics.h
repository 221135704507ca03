#pragma once

#include <optional>
#include <vector>

#include "rules/position.h"

// Tactical facts that the rules alone settle. Every line returned is legal, superko included.
namespace ponnuki {

using Chain = std::vector<Point>;

// The chains of one colour that have exactly this many liberties.
std::vector<Chain> chains_with_liberties(const Grid& grid, Colour colour, int liberties);

// With the attacker to move: the capture of the chain at `stone`, at once or by a ladder. Empty if neither
// works.
std::vector<Move> ladder_line(Position position, Point stone);

// The moves that get a chain out of atari and out of any ladder: running first, then captures.
std::vector<Point> atari_escapes(const Position& position, Point stone);

// With the chain at `stone` in atari and to move: the ladder played on until the chain is free.
// Empty if it is caught.
std::vector<Move> broken_ladder_line(Position position, Point stone);

// The stones that `move` would separate: two or more chains that it touches, left with no way to join
// in one move, by a stone that no ladder can take. Empty if it is not such a cut.
std::vector<Point> stones_cut_by(const Position& position, Move move);

}  // namespace ponnuki
