#include "reading/solver/spheres.h"

#include <algorithm>

#include "rules/life.h"

namespace ponnuki::solver {
namespace {

// The stones of `colour` that reach ample ground above the first line, by steps that touch no opposing stone.
PointMap<bool> stones_with_way_out(const Grid& grid, Colour colour) {
  const auto is_free = [&](Point point) {
    return grid[point] == stone_of(colour) || (grid[point] == Cell::Empty && grid.size().line_of(point) > 1 &&
                                               !grid.touches(point, stone_of(opponent(colour))));
  };
  PointMap<bool> seen;
  PointMap<bool> is_out;
  for (const Point stone : grid.all(stone_of(colour))) {
    if (seen[stone]) continue;
    const auto ground = flood(stone, seen, is_free);
    const auto room = std::ranges::count_if(ground, [&](Point point) { return grid[point] == Cell::Empty; });
    for (const Point point : ground) is_out[point] = room >= kRoomOfOpenGroup;
  }
  return is_out;
}

}  // namespace

bool is_ground_of(Point point, const PointMap<int>& own, const PointMap<int>& other) {
  if (own[point] >= other[point]) return false;
  return own[point] <= 1 ||
         std::ranges::none_of(point.neighbours(), [&](Point near) { return other[near] < own[near]; });
}

Spheres::Spheres(const Grid& grid) : pass_alive_(pass_alive_area(grid)) {
  const auto is_empty = [&](Point point) { return grid[point] == Cell::Empty; };
  const PerColour<PointMap<int>> steps{distances_from(grid.all(Cell::Black), is_empty),
                                       distances_from(grid.all(Cell::White), is_empty)};
  const PerColour<PointMap<bool>> is_out{stones_with_way_out(grid, Colour::Black),
                                         stones_with_way_out(grid, Colour::White)};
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
        sphere.is_in_the_open = sphere.is_in_the_open || is_out[sphere.colour][point];
      }
    }
    sphere.is_in_the_open = sphere.is_in_the_open || sphere.room >= kRoomOfOpenGroup;
    spheres_.push_back(std::move(sphere));
  }
}

}  // namespace ponnuki::solver
