#include "miner/leads.h"
#include "net/symmetry.h"
#include "reading/solver/framing.h"

namespace ponnuki::miner {
namespace {

// Groups move to this board, where the wall has open ground behind it.
constexpr Size kGroupBoard = Size::square(13);
constexpr int kFewestGroupStones = 4;
constexpr int kMostGroupStones = 13;
constexpr int kDeepestGroup = 6;
constexpr int kLongestGroup = 10;
// With more empty points inside, a group is rarely a move or two from seki.
constexpr int kRoomiestSeki = 7;

// Whether the defender could be stopped here at once, as in a gap of one point or under the end of a wall.
bool is_guarded(const Grid& grid, Point point, const Points& wall) {
  const int line = grid.size().line_of(point);
  const auto beside = std::ranges::count_if(wall, [&](Point stone) { return distance(stone, point) == 1; });
  const auto is_above = [&](Point stone) {
    return distance(stone, point) == grid.size().line_of(stone) - line && grid.size().line_of(stone) <= 3;
  };
  return beside >= 2 || std::ranges::any_of(wall, is_above);
}

// Whether the wall is whole to the eye, so that the problem does not rest on where the zone ends.
bool is_sealed(const Lead& group) {
  const Grid& grid = group.grid;
  const Cell attacker = stone_of(opponent(colour_of(grid[group.target.front()])));
  const Points wall = grid.all(attacker);
  const Box box(wall);
  PointMap<bool> seen;
  for (const Point stone : grid.all(grid[group.target.front()])) {
    const Points reached = flood(stone, seen, [&](Point point) {
      return grid[point] != attacker && grid[point] != Cell::Edge && !is_guarded(grid, point, wall);
    });
    if (std::ranges::any_of(reached,
                            [&](Point point) { return point.x() > box.right || point.y() > box.bottom; }))
      return false;
  }
  return true;
}

// The ground of a group and the wall that lines it, with the stones that hold that wall together.
Grid group_and_wall(const Grid& grid, const Problem& tight) {
  const Cell attacker = stone_of(tight.attacker());
  Points ground = tight.zone;
  std::erase_if(ground, [&](Point point) { return grid[point] == attacker; });
  Points wall = points_near(grid, ground, 1);
  std::erase_if(wall, [&](Point point) { return grid[point] != attacker; });
  const Grid lined = keeping(grid, joined(ground, wall));
  Grid kept = lined;
  for (const Point stone : grid.adjacent(wall, attacker)) {
    const Points beside = lined.adjacent({stone}, attacker);
    const auto is_weak = [&](Point near) { return lined.connected(near).size() == 1; };
    if (beside.size() >= 2 && std::ranges::any_of(beside, is_weak)) kept.set(stone, attacker);
  }
  return kept;
}

// Turns a group to lie along the top edge of kGroupBoard, near its left corner. Nothing if it needs more
// edges.
std::optional<Lead> moved_to_corner(const Grid& grid, const Points& target) {
  const Size size = grid.size();
  const Points stones = stones_on(grid);
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const auto turned = [&](Points points) {
      for (Point& point : points) point = under_symmetry(point, symmetry, size);
      return points;
    };
    const Points places = turned(stones);
    const Box box(places);
    const Box own(turned(grid.all(grid[target.front()])));
    if (box.top > 1 || box.bottom >= kDeepestGroup || box.right >= kLongestGroup ||
        own.right >= size.width - 2 || box.right == size.width - 1 || box.left > size.width - 1 - box.right) {
      continue;
    }
    Lead lead{Grid(kGroupBoard), Stake::Life, turned(target)};
    for (std::size_t i = 0; i < stones.size(); ++i) lead.grid.set(places[i], grid[stones[i]]);
    return lead;
  }
  return std::nullopt;
}

// Takes the target afresh from the stones as they stand.
std::optional<Lead> as_group(const Grid& grid, Cell defender) {
  const auto stones = std::ssize(grid.all(defender));
  if (stones < kFewestGroupStones || stones > kMostGroupStones || !grid.smothered().empty())
    return std::nullopt;
  for (const Points& target : enclosed_groups(grid)) {
    if (grid[target.front()] != defender) continue;
    Lead group{grid, Stake::Life, target};
    const auto is_in_atari = [&](Point stone) { return liberty_count(grid, stone) < 2; };
    if (std::ranges::any_of(target, is_in_atari) || !is_sealed(group)) break;
    return group;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Lead> group_leads(const Grid& grid) {
  std::vector<Lead> leads;
  for (const Points& target : enclosed_groups(grid)) {
    if (target.size() < 3 || target.size() > kMostGroupStones) continue;
    const std::optional<Problem> tight = frame_life(grid, target, 0);
    if (!tight) continue;
    const std::optional<Lead> moved = moved_to_corner(group_and_wall(grid, *tight), target);
    if (!moved) continue;
    if (auto group = as_group(moved->grid, grid[target.front()])) leads.push_back(std::move(*group));
  }
  return leads;
}

std::optional<Lead> varied_group(Lead group, int changes, Random& random) {
  const std::optional<Problem> tight = frame_life(group.grid, group.target, 0);
  if (!tight) return std::nullopt;
  const Cell defender = stone_of(tight->defender());
  for (int change = 0; change < changes; ++change) {
    const Point point = tight->zone[random.below(static_cast<int>(tight->zone.size()))];
    const Cell added = random.percent(50) ? Cell::Black : Cell::White;
    group.grid.set(point, is_stone(group.grid[point]) ? Cell::Empty : added);
  }
  return as_group(group.grid, defender);
}

std::optional<Lead> invaded_group(Lead group, Random& random) {
  const std::optional<Problem> tight = frame_life(group.grid, group.target, 0);
  if (!tight) return std::nullopt;
  Grid& grid = group.grid;
  const Cell attacker = stone_of(tight->attacker());
  const Cell defender = stone_of(tight->defender());
  Points inside;
  for (const Point point : tight->zone) {
    if (grid[point] != Cell::Empty) continue;
    // Gaps in the group are mostly closed, since a seki leaves it no move to spare.
    if (!grid.touches(point, attacker)) {
      inside.push_back(point);
    } else if (grid.touches(point, defender) && random.percent(70)) {
      grid.set(point, random.percent(60) ? defender : attacker);
    }
  }
  Points open = inside;
  for (int left = 1 + random.below(3); left > 0 && !open.empty(); --left) {
    const Point stone = open[random.below(static_cast<int>(open.size()))];
    grid.set(stone, attacker);
    open = grid.adjacent(grid.connected(stone), Cell::Empty);
    std::erase_if(open, [&](Point point) { return !std::ranges::contains(inside, point); });
  }
  if (std::ranges::count(inside, Cell::Empty, [&](Point point) { return grid[point]; }) > kRoomiestSeki)
    return std::nullopt;
  return as_group(grid, defender);
}

}  // namespace ponnuki::miner
