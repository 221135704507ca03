#pragma once

#include "rules/size.h"

namespace ponnuki {

// Where one of the eight symmetries takes a point, numbered as in KataGo. On a board that is not
// square, 4 to 7 leave out the swap of x and y, and so repeat 0 to 3.
constexpr Point under_symmetry(Point point, int symmetry, Size size) {
  if (point.is_pass()) return point;
  const int x = (symmetry & 2) != 0 ? size.width - 1 - point.x() : point.x();
  const int y = (symmetry & 1) != 0 ? size.height - 1 - point.y() : point.y();
  return (symmetry & 4) != 0 && size.width == size.height ? Point::at(y, x) : Point::at(x, y);
}

}  // namespace ponnuki
