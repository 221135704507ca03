#pragma once

#include <bitset>

#include "rules/grid.h"

namespace ponnuki {

// The 3x3 shapes in which a move in the middle is urgent for either side: hane, cuts, and their kin
// on the edge (Gelly, Wang, Munos and Teytaud, 2006).
class Shapes {
 public:
  static const Shapes& table();

  bool is_urgent(const Grid& grid, Point point) const {
    unsigned code = 0;
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        if (dx != 0 || dy != 0) code = code << 2 | static_cast<unsigned>(grid[point.shifted(dx, dy)]);
      }
    }
    return urgent_[code];
  }

 private:
  Shapes();

  std::bitset<1 << 16> urgent_;
};

}  // namespace ponnuki
