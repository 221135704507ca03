#pragma once

#include <vector>

#include "rules/position.h"

namespace ponnuki {

// The most stones that have fixed points on this board: 9, 4 or 0.
int max_fixed_handicap(Size size);

// GTP's fixed_handicap points. Empty unless `stones` is from 2 to max_fixed_handicap.
std::vector<Point> fixed_handicap(Size size, int stones);

// The fixed points, then the emptiest ones off the edge. Fewer than `stones` when those run out.
std::vector<Point> free_handicap(Size size, int stones);

// Black on `stones` with White to move; without stones, an even game.
Position handicap_position(Size size, const std::vector<Point>& stones, double komi, const Rules& rules = {});

// How many stones Black began with, when White began with none.
int handicap_of(const Position& position);

// Some programs and records give a handicap as moves: two or more black stones on an empty board, with
// nothing but White's passes between them. Returns how many moves that takes, up to the last of those stones,
// or 0.
int handicap_move_count(const Position& position);

// The same game with such a handicap as its set-up, and only the later moves as its history.
Position with_handicap_set_up(const Position& position);

// The dots that are printed on the board.
std::vector<Point> star_points(Size size);

}  // namespace ponnuki
