#pragma once

#include <vector>

#include "rules/grid.h"

// The enclosed points that a count of territory leaves out. These functions take a board whose dead stones
// have been lifted off, and none needs the neutral points to have been filled.
namespace ponnuki {

// Whether an empty point can never be territory, and no chain beside it is short of liberties.
bool is_dame(const Grid& living, Point point);

// The false eyes that their owner must fill once the neutral points are gone, or lose stones.
std::vector<Point> false_eyes_to_fill(const Grid& living);

// A group without two eyes that lives because the opposing group beside it has not two either.
struct SekiGroup {
  std::vector<Point> stones;
  // The points that it encloses.
  std::vector<Point> eye_points;
  // The liberties that neither side dares to fill. There are none in a seki by double ko.
  std::vector<Point> shared_liberties;
};

std::vector<SekiGroup> seki_groups(const Grid& living);

}  // namespace ponnuki
