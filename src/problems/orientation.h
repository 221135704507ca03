#pragma once

#include "reading/solver/problem.h"

namespace ponnuki {

// The board's eight symmetries, and then the same with the colours swapped. 0 changes nothing.
inline constexpr int kOrientationsAsBlack = 8;
inline constexpr int kOrientations = 2 * kOrientationsAsBlack;

Point oriented(Point point, int orientation, Size size);
// The same fight, as it looks in that orientation.
Problem oriented(const Problem& problem, int orientation);

}  // namespace ponnuki
