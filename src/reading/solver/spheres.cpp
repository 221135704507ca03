#include "reading/solver/spheres.h"

#include <algorithm>

#include "rules/life.h"

namespace ponnuki::solver {

bool is_ground_of(Point point, const PointMap<int>& own, const PointMap<int>& other) {
  if (own[point] >= other[point]) return false;
  return own[point] <= 1 ||
         std::ranges::none_of(point.neighbours(), [&](Point near) { return other[near] < own[near]; });
}

Spheres::Spheres(const Grid& grid) : pass_alive_(pass_alive_area(grid)) {
  const auto is_empty = [&](Point point) { return grid[point] == Cell::Empty; };
  const PerColour<PointMap<int>> steps{distances_from(grid.all(Cell::Black), is_empty),
                                       distances_from(grid.all(Cell::White), is_empty)};
  PointMap<bool> seen;
  for (const Point stone : grid.points()) {
    if (seen[stone] || !is_stone(grid[stone])) continue;
    Sphere sphere{.colour = colour_of(grid[stone])};
    const auto belongs = [&](Point point) {
      return is_ground_of(point, steps[sphere.colour], steps[opponent(sphere.colour)]);
    };
    for (const Point point : flood(stone, seen, belongs)) {
      index_[point] = static_cast<int>(spheres_.size());
      if (is_empty(point)) {
        ++sphere.room;
      } else {
        sphere.stones.push_back(point);
        sphere.is_pass_alive = sphere.is_pass_alive || pass_alive_[point] == grid[point];
      }
    }
    spheres_.push_back(std::move(sphere));
  }
}

}  // namespace ponnuki::solver
