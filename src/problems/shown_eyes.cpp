#include "problems/shown_eyes.h"

#include <algorithm>

namespace ponnuki {
namespace {

// The spaces next to the target's group that only the defender's stones and the edge surround.
std::vector<std::vector<Point>> closed_spaces(const Problem& problem, const Grid& grid) {
  const Cell defender = stone_of(problem.defender());
  PointMap<bool> in_zone;
  for (const Point point : problem.zone) in_zone[point] = true;
  std::vector<std::vector<Point>> spaces;
  PointMap<bool> seen;
  for (const Point start : problem.zone) {
    if (seen[start] || grid[start] != Cell::Empty) continue;
    std::vector<Point> space =
        flood(start, seen, [&](Point point) { return grid[point] != defender && grid[point] != Cell::Edge; });
    if (std::ssize(space) < kLargeChain &&
        std::ranges::all_of(space, [&](Point point) { return in_zone[point]; }))
      spaces.push_back(std::move(space));
  }
  return spaces;
}

}  // namespace

ShownEyes shown_eyes(const Problem& problem, const Grid& grid, Reason reason) {
  ShownEyes shown;
  int real_spaces = 0;
  for (const std::vector<Point>& space : closed_spaces(problem, grid)) {
    const bool looks_false = space.size() == 1 && !grid.is_eye(space.front(), problem.defender());
    std::vector<Point>& points = looks_false ? shown.false_ones : shown.real;
    std::ranges::copy_if(space, std::back_inserter(points),
                         [&](Point point) { return grid[point] == Cell::Empty; });
    real_spaces += looks_false ? 0 : 1;
  }
  if (reason == Reason::TwoEyes && real_spaces >= 2) return {.real = shown.real};
  if (reason == Reason::OneEye && real_spaces == 1) return shown;
  if (reason == Reason::FalseEye && real_spaces <= 1 && !shown.false_ones.empty()) return shown;
  if (reason == Reason::NoEye && real_spaces == 0) return shown;
  return {};
}

}  // namespace ponnuki
