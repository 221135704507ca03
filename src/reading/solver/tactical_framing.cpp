#include <algorithm>

#include "reading/ladder_line.h"
#include "reading/solver/framing.h"
#include "reading/solver/solver.h"
#include "reading/solver/spheres.h"

namespace ponnuki {
namespace {

// A chase is followed for this many steps from the target, which is room for any net. It is cut down as far
// as the least when the zone would be too large.
constexpr int kLongestChase = 4;
constexpr int kShortestChase = 2;
// A connection may be this many steps longer than the straight one, which allows for going round one stone.
constexpr int kLongestDetour = 2;

// A zone that grows from the target. It has no owner outside, so whoever reaches its border is safe.
class TacticalZone {
 public:
  TacticalZone(const Grid& grid, const std::vector<Point>& stones, Stake stake)
      : problem_{.grid = grid, .stake = stake, .target = stones} {
    for (const Point stone : stones) add(grid.connected(stone));
  }

  void add(const std::vector<Point>& points) {
    for (const Point point : points) {
      if (!std::exchange(is_inside_[point], true)) problem_.zone.push_back(point);
    }
  }

  // The empty points at most `steps` from `points`, which are added too.
  void add_around(std::vector<Point> points, int steps) {
    add(points);
    for (int step = 0; step < steps; ++step) {
      points = problem_.grid.adjacent(points, Cell::Empty);
      add(points);
    }
  }

  // The chains beside the zone that are short enough of liberties to be chased in their turn.
  std::vector<Point> weak_neighbours(int most_liberties) const {
    std::vector<Point> stones;
    for (const auto& chain : neighbours()) {
      if (std::ssize(problem_.grid.adjacent(chain, Cell::Empty)) <= most_liberties)
        stones.insert(stones.end(), chain.begin(), chain.end());
    }
    return stones;
  }

  // Takes in the chains whose every liberty is inside, and all of `colour`'s beside the zone if it is given.
  std::optional<Problem> close(int escape_liberties, std::optional<Colour> colour = {}) {
    for (const auto& chain : neighbours()) {
      const auto is_inside = [&](Point point) { return is_inside_[point]; };
      if (colour_of(problem_.grid[chain.front()]) == colour ||
          std::ranges::all_of(problem_.grid.adjacent(chain, Cell::Empty), is_inside)) {
        add(chain);
      }
    }
    problem_.escape_liberties = escape_liberties;
    if (!is_valid(problem_)) return std::nullopt;
    return problem_;
  }

 private:
  std::vector<std::vector<Point>> neighbours() const {
    const Grid& grid = problem_.grid;
    std::vector<std::vector<Point>> chains;
    PointMap<bool> seen = is_inside_;
    for (const Cell cell : {Cell::Black, Cell::White}) {
      for (const Point stone : grid.adjacent(problem_.zone, cell)) {
        if (!seen[stone])
          chains.push_back(flood(stone, seen, [&](Point near) { return grid[near] == cell; }));
      }
    }
    return chains;
  }

  Problem problem_;
  PointMap<bool> is_inside_;
};

// The points played in the ladder against the chain at `stone`, whoever starts and whether or not it works.
std::vector<Point> ladder_path(const Grid& grid, Point stone) {
  const Colour defender = colour_of(grid[stone]);
  const auto liberties = grid.adjacent(grid.connected(stone), Cell::Empty);
  std::vector<Point> path;
  if (liberties.size() > 2) return path;
  const auto follow = [&](const std::vector<Move>& line) {
    for (const Move move : line) {
      if (!move.point.is_pass()) path.push_back(move.point);
    }
  };
  Position position(grid, liberties.size() == 1 ? defender : opponent(defender), 0);
  if (liberties.size() == 1) {
    follow(broken_ladder_line(position, stone));
    if (!position.play({defender, liberties.front()})) return path;
  }
  follow(ladder_line(position, stone));
  return path;
}

}  // namespace

std::optional<Problem> frame_capture(const Grid& grid, const std::vector<Point>& stones) {
  if (!is_target(grid, stones)) return std::nullopt;
  int escape_liberties = kUsualEscapeLiberties;
  std::vector<Point> chains;
  std::vector<Point> ladders;
  for (const Point stone : stones) {
    if (std::ranges::contains(chains, stone)) continue;
    const auto chain = grid.connected(stone);
    escape_liberties =
        std::max(escape_liberties, static_cast<int>(grid.adjacent(chain, Cell::Empty).size()) + 1);
    std::ranges::copy(chain, std::back_inserter(chains));
    std::ranges::copy(ladder_path(grid, stone), std::back_inserter(ladders));
  }
  for (int chase = kLongestChase; chase >= kShortestChase; --chase) {
    TacticalZone zone(grid, stones, Stake::Capture);
    zone.add_around(chains, 1);
    const std::vector<Point> weak = zone.weak_neighbours(escape_liberties - 1);
    zone.add_around(weak, chase / 2);
    zone.add_around(chains, chase);
    zone.add_around(ladders, chase - kShortestChase);
    zone.add_around(zone.weak_neighbours(chase - kShortestChase), 1);
    if (auto problem = zone.close(escape_liberties)) return problem;
  }
  return std::nullopt;
}

std::optional<Problem> frame_connection(const Grid& grid, const std::vector<Point>& stones) {
  if (!is_target(grid, stones)) return std::nullopt;
  const Colour defender = colour_of(grid[stones.front()]);
  const auto steps_from = [&](Point stone) {
    return solver::distances_from(grid.connected(stone),
                                  [&](Point point) { return grid[point] != Cell::Edge; });
  };
  // The empty points on the ways from the first stone to each of the others.
  std::vector<Point> between;
  const auto from_first = steps_from(stones.front());
  for (const Point stone : stones) {
    if (from_first[stone] == 0) continue;
    const auto from_other = steps_from(stone);
    const auto length = [&](Point point) { return from_first[point] + from_other[point]; };
    const int shortest = length(std::ranges::min(grid.connected(stone), {}, length));
    std::ranges::copy_if(grid.all(Cell::Empty), std::back_inserter(between),
                         [&](Point point) { return length(point) <= shortest + kLongestDetour; });
  }
  TacticalZone zone(grid, stones, Stake::Connection);
  zone.add(between);
  const std::vector<Point> weak = zone.weak_neighbours(2);
  zone.add_around(between, 1);
  zone.add_around(weak, 2);
  return zone.close(kUsualEscapeLiberties, defender);
}

}  // namespace ponnuki
