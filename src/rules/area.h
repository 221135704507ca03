#pragma once

#include <vector>

#include "rules/grid.h"

namespace ponnuki {

struct AreaCount {
  // Who has each point: Cell::Empty for nobody.
  Grid owners;
  PerColour<int> stones;
  // Includes the points under dead stones.
  PerColour<int> territory;

  int area(Colour colour) const { return stones[colour] + territory[colour]; }
  double black_lead(double komi) const { return area(Colour::Black) - area(Colour::White) - komi; }
};

// Stones, plus the empty points that reach only one colour, once `dead` is lifted off.
AreaCount count_area(const Grid& grid, const std::vector<Point>& dead = {});

// The empty regions that reach both colours or neither, and are too wide to be the neutral points of a
// finished game: each has a point that touches no stone.
std::vector<Point> open_ground(const Grid& living);

}  // namespace ponnuki
