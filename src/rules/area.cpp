#include "rules/area.h"

#include <algorithm>

namespace ponnuki {

AreaCount count_area(const Grid& grid, const std::vector<Point>& dead) {
  const Grid living = grid.without(dead);
  AreaCount count{living, {}, {}};
  for (const Point point : living.points()) {
    if (is_stone(living[point])) ++count.stones[colour_of(living[point])];
  }
  for (const auto& region : living.components(Cell::Empty)) {
    const auto reaches = [&](Cell stone) {
      return std::ranges::any_of(region, [&](Point point) { return living.touches(point, stone); });
    };
    const bool black = reaches(Cell::Black);
    if (black == reaches(Cell::White)) continue;
    const Colour owner = black ? Colour::Black : Colour::White;
    count.territory[owner] += static_cast<int>(region.size());
    for (const Point point : region) count.owners.set(point, stone_of(owner));
  }
  return count;
}

}  // namespace ponnuki
