#pragma once

#include <vector>

#include "rules/grid.h"

namespace ponnuki {

// Eyes as a beginner is taught to see them: small empty spaces that one colour closes in.
struct TaughtEyes {
  std::vector<std::vector<Point>> real;
  // Single points whose diagonals the opponent holds.
  std::vector<Point> false_ones;

  std::vector<Point> real_points() const;
};

TaughtEyes taught_eyes(const Grid& grid, Colour colour);

}  // namespace ponnuki
