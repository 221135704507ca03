#pragma once

#include <vector>

#include "rules/position.h"

namespace ponnuki {

// The chain at `stone`, then the chains of its colour that share a liberty with it, and so on from those.
std::vector<Point> loosely_connected(const Grid& grid, Point stone);

// The stones that `move` would cut apart: two opposing chains that it touches and that are then not
// loosely connected. Empty if there are none, or if a ladder can capture the cutting stone.
std::vector<Point> stones_cut_by(const Position& position, Move move);

}  // namespace ponnuki
