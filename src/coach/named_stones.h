#pragma once

#include <vector>

#include "rules/position.h"

// The coach's words count stones and say where they are: "the 17 stones at C3 and E5". A player checks that
// against the board, so the coach always names whole chains, and says where each one is.
namespace ponnuki {

// Every stone of each chain that holds one of `stones`, the largest chain first.
std::vector<Point> whole_chains(const Grid& grid, const std::vector<Point>& stones);

// The first stone of each chain among `stones`, which must be whole chains of one colour.
std::vector<Point> one_stone_per_chain(const std::vector<Point>& stones);

// The opposing chains that a stone of the side to move at `point` would touch and leave with one liberty.
std::vector<Point> stones_put_in_atari(const Position& position, Point point);

}  // namespace ponnuki
