#include "reading/connection.h"

#include <algorithm>

#include "reading/ladder_line.h"

namespace ponnuki {

std::vector<Point> loosely_connected(const Grid& grid, Point stone) {
  const auto is_own = [&](Point point) { return grid[point] == grid[stone]; };
  PointMap<bool> seen;
  std::vector<Point> group = flood(stone, seen, is_own);
  for (std::size_t known = 0; known < group.size();) {
    known = group.size();
    for (const Point near : grid.adjacent(grid.adjacent(group, Cell::Empty), grid[stone])) {
      if (!seen[near]) std::ranges::copy(flood(near, seen, is_own), std::back_inserter(group));
    }
  }
  return group;
}

std::vector<Point> stones_cut_by(const Position& position, Move move) {
  if (move.point.is_pass() || !position.is_legal(move)) return {};
  const Position cut = position.after(move);
  const Grid& grid = cut.grid();
  const std::vector<Point> touched = grid.adjacent({move.point}, stone_of(opponent(move.colour)));
  if (touched.size() < 2 || !ladder_line(cut, move.point).empty()) return {};

  const std::vector<Point> group = loosely_connected(grid, touched.front());
  const auto apart =
      std::ranges::find_if(touched, [&](Point stone) { return !std::ranges::contains(group, stone); });
  if (apart == touched.end()) return {};
  std::vector<Point> stones = grid.connected(touched.front());
  std::ranges::copy(grid.connected(*apart), std::back_inserter(stones));
  return stones;
}

}  // namespace ponnuki
