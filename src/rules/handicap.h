#pragma once

#include <vector>

#include "rules/position.h"

namespace ponnuki {

inline constexpr double kHandicapKomi = 0.5;

// The most stones that have fixed points on this board: 9, 4 or 0.
int max_fixed_handicap(Size size);

// GTP's fixed_handicap points. Empty unless `stones` is from 2 to max_fixed_handicap.
std::vector<Point> fixed_handicap(Size size, int stones);

// The fixed points, then the emptiest ones off the edge. Fewer than `stones` when those run out.
std::vector<Point> free_handicap(Size size, int stones);

// Black on `stones` with White to move; without stones, an even game.
Position handicap_position(Size size, const std::vector<Point>& stones, double komi);

// How many stones Black began with, when White began with none.
int handicap_of(const Position& position);

// The dots that are printed on the board.
std::vector<Point> star_points(Size size);

}  // namespace ponnuki
