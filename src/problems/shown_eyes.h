#pragma once

#include "reading/solver/solver.h"

namespace ponnuki {

struct ShownEyes {
  std::vector<Point> real;
  std::vector<Point> false_ones;
};

// The eyes of the target on `grid` that illustrate `reason`. An eye is a space that the defender's stones
// close off, with any attacking stones inside it. Nothing where the picture would not match the words, as
// when one of two sure eyes has yet to be closed.
ShownEyes shown_eyes(const Problem& problem, const Grid& grid, Reason reason);

}  // namespace ponnuki
