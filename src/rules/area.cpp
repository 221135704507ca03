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

std::vector<Point> open_ground(const Grid& living) {
  const Grid owners = count_area(living).owners;
  const auto is_clear = [&](Point point) {
    return !living.touches(point, Cell::Black) && !living.touches(point, Cell::White);
  };
  std::vector<Point> open;
  for (const auto& region : owners.components(Cell::Empty)) {
    if (std::ranges::any_of(region, is_clear)) open.insert(open.end(), region.begin(), region.end());
  }
  return open;
}

}  // namespace ponnuki
