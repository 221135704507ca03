#include "miner/shapes.h"

#include <limits>

#include "net/evaluator.h"
#include "net/symmetry.h"
#include "rules/random.h"

namespace ponnuki::miner {

Points joined(Points first, const Points& second) {
  for (const Point point : second) {
    if (!std::ranges::contains(first, point)) first.push_back(point);
  }
  return first;
}

Points stones_on(const Grid& grid) {
  return joined(grid.all(Cell::Black), grid.all(Cell::White));
}

Points chains_at(const Grid& grid, const Points& stones) {
  Points all;
  for (const Point stone : stones) {
    if (!std::ranges::contains(all, stone)) all = joined(std::move(all), grid.connected(stone));
  }
  return all;
}

Points liberties_of(const Grid& grid, Point stone) {
  return grid.adjacent(grid.connected(stone), Cell::Empty);
}

int liberty_count(const Grid& grid, Point stone) {
  return static_cast<int>(liberties_of(grid, stone).size());
}

bool breaks_a_chain(const Grid& grid, const Points& stones) {
  const Grid after = grid.without(stones);
  const Points rest = after.adjacent(stones, grid[stones.front()]);
  return !rest.empty() &&
         after.connected(rest.front()).size() + stones.size() != grid.connected(rest.front()).size();
}

int steps_to(Point point, const Points& points) {
  int least = kMaxSide;
  for (const Point other : points)
    least = std::min(least, std::max(std::abs(point.x() - other.x()), std::abs(point.y() - other.y())));
  return least;
}

Points points_near(const Grid& grid, const Points& points, int steps) {
  Points near;
  for (const Point point : grid.points()) {
    if (steps_to(point, points) <= steps) near.push_back(point);
  }
  return near;
}

Box::Box(const Points& points) {
  for (const Point point : points) {
    left = std::min(left, point.x());
    top = std::min(top, point.y());
    right = std::max(right, point.x());
    bottom = std::max(bottom, point.y());
  }
}

bool Box::contains(Point point) const {
  return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
}

Grid keeping(const Grid& grid, const Points& points) {
  Grid kept(grid.size());
  for (const Point point : points) kept.set(point, grid[point]);
  return kept;
}

Grid with_colours_swapped(const Grid& grid) {
  Grid swapped(grid.size());
  for (const Point point : grid.points()) {
    if (is_stone(grid[point])) swapped.set(point, stone_of(opponent(colour_of(grid[point]))));
  }
  return swapped;
}

std::uint64_t shape_key(const Grid& grid, const Points& points) {
  const Points around = points_near(grid, points, 1);
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    Points turned = around;
    for (Point& point : turned) point = under_symmetry(point, symmetry, grid.size());
    const Box box(turned);
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < around.size(); ++i) {
      const int place = Point::at(turned[i].x() - box.left, turned[i].y() - box.top).index();
      key ^= scramble(4 * place + static_cast<int>(grid[around[i]]));
    }
    least = std::min(least, key);
  }
  return least;
}

int clumsiness(const Grid& grid) {
  int total = 0;
  for (const Point corner : grid.points()) {
    const std::array square{grid[corner], grid[corner.shifted(1, 0)], grid[corner.shifted(0, 1)],
                            grid[corner.shifted(1, 1)]};
    const auto most =
        std::max(std::ranges::count(square, Cell::Black), std::ranges::count(square, Cell::White));
    if (most == 4) total += 2;
    if (most == 3 && std::ranges::contains(square, Cell::Empty)) total += 1;
  }
  return total;
}

}  // namespace ponnuki::miner
