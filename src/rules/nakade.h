#pragma once

#include "rules/grid.h"

// Nakade: the small eye spaces that one move inside reduces to a single eye.
namespace ponnuki {

// The point that decides whether the small enclosed space at `start` makes two eyes, or the pass.
Point vital_point(const Grid& grid, Point start);

// Whether the chain that `move` makes would, once captured, leave room for only one eye.
bool makes_killing_shape(const Grid& grid, Move move);

// Whether the empty space at `start` makes only one eye if the other side plays in it first.
bool is_one_eye(const Grid& grid, Point start);

}  // namespace ponnuki
