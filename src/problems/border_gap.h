#pragma once

#include <vector>

#include "rules/grid.h"

namespace ponnuki {

// The moves after which the count gives Black ground that now counts for nobody: at least five points, and at
// least half as many as the best move gains. Every stone is taken to live. Top row first.
std::vector<Point> moves_that_close_a_border(const Grid& grid);

bool all_close_a_border(const Grid& grid, const std::vector<Point>& moves);

}  // namespace ponnuki
