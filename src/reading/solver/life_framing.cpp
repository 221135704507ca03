#include <algorithm>

#include "reading/solver/framing.h"
#include "reading/solver/solver.h"
#include "reading/solver/spheres.h"

namespace ponnuki {
namespace {

using solver::distances_from;
using solver::kRoomOfOpenGroup;
using solver::Sphere;
using solver::Spheres;

// These were chosen by judgement, and checked on the problems in docs/solver.md.

// The attacker's stones are a wall if they have this much room: more than any killing shape.
constexpr int kRoomOfWall = kLargeChain;
// Stones are of one group if they are at most this many steps apart, as in a knight's move.
constexpr int kStepsWithinGroup = 3;
// A group's ground ends this many steps from its stones, or at the fewer if the group is out in the open.
constexpr int kDeepestGround = 6;
constexpr int kDeepestOpenGround = 2;
// A way out to living stones is searched if it is at most this many steps long.
constexpr int kLongestWayOut = 5;
// A wall with at most this many liberties can be captured.
constexpr int kLibertiesOfWeakWall = 2;

bool is_safe(const Sphere& sphere) {
  return sphere.is_pass_alive || sphere.is_in_the_open;
}

bool is_wall(const Sphere& sphere) {
  return is_safe(sphere) || sphere.room >= kRoomOfWall;
}

// `stones`, with the rest of their spheres and the enclosed spheres nearby.
std::vector<Point> group_of(const Grid& grid, const Spheres& spheres, const std::vector<Point>& stones) {
  const Colour colour = colour_of(grid[stones.front()]);
  std::vector<Point> group;
  const auto add = [&](const std::vector<Point>& more) {
    for (const Point stone : more) {
      if (!std::ranges::contains(group, stone)) group.push_back(stone);
    }
  };
  for (const Point stone : stones)
    add(is_safe(*spheres.at(stone)) ? grid.connected(stone) : spheres.at(stone)->stones);
  for (std::size_t before = 0; before != group.size();) {
    before = group.size();
    const auto steps = distances_from(group, [&](Point point) {
      const Sphere* sphere = spheres.at(point);
      return grid[point] == Cell::Empty || grid[point] == stone_of(colour) ||
             (sphere != nullptr && !is_wall(*sphere));
    });
    for (const Sphere& sphere : spheres.all()) {
      const auto is_near = [&](Point stone) { return steps[stone] <= kStepsWithinGroup; };
      if (sphere.colour == colour && !is_safe(sphere) && std::ranges::any_of(sphere.stones, is_near))
        add(sphere.stones);
    }
  }
  return group;
}

class LifeFraming {
 public:
  LifeFraming(const Grid& grid, const std::vector<Point>& stones)
      : grid_(grid),
        spheres_(grid),
        defender_(colour_of(grid[stones.front()])),
        group_(group_of(grid, spheres_, stones)) {}

  Problem frame(const std::vector<Point>& target, int margin) {
    add_ground();
    const std::vector<Point> ground = zone_;
    for (int step = 0; step < margin; ++step) add_all(grid_.adjacent(zone_, Cell::Empty));
    if (margin > kUsualMargin) add_thin_walls(ground, margin);
    while (add_neighbouring_chains() || add_pockets()) {
    }
    Problem problem{.grid = grid_, .target = target, .zone = zone_, .outside_owner = opponent(defender_)};
    for (const Point point : zone_) {
      const auto leads_out = [&](Point near) { return is_ground_[near] && !is_inside_[near]; };
      if (std::ranges::any_of(point.neighbours(), leads_out)) problem.exits.push_back(point);
    }
    return problem;
  }

 private:
  bool is_taken_to_live(Point stone) const {
    if (!is_stone(grid_[stone])) return false;
    const Sphere& sphere = *spheres_.at(stone);
    if (sphere.colour != defender_) return is_wall(sphere);
    return is_safe(sphere) && !std::ranges::contains(group_, stone);
  }

  PointMap<int> steps_from(const std::vector<Point>& stones) const {
    return distances_from(stones, [&](Point point) {
      return grid_[point] == Cell::Empty ||
             (grid_[point] == stone_of(opponent(defender_)) && !is_taken_to_live(point));
    });
  }

  std::vector<Point> living_stones(Colour colour) const {
    std::vector<Point> stones = grid_.all(stone_of(colour));
    std::erase_if(stones, [&](Point stone) { return !is_taken_to_live(stone); });
    return stones;
  }

  // The group, the ground that is nearer to it than to the walls, and its ways out.
  void add_ground() {
    const auto from_group = steps_from(group_);
    const auto from_walls = steps_from(living_stones(opponent(defender_)));
    const auto from_friends = steps_from(living_stones(defender_));
    int room = 0;
    for (const Point stone : group_) {
      if (is_ground_[stone]) continue;
      const auto ground = flood(stone, is_ground_, [&](Point point) {
        return solver::is_ground_of(point, from_group, from_walls) && from_group[point] < from_friends[point];
      });
      room +=
          static_cast<int>(std::ranges::count_if(ground, [&](Point point) { return from_group[point] > 0; }));
    }
    const int deepest = room < kRoomOfOpenGroup + kLargeChain ? kDeepestGround : kDeepestOpenGround;
    for (const Point point : grid_.points()) {
      const bool is_way_out = from_group[point] + from_friends[point] <= kLongestWayOut;
      if (is_way_out || (is_ground_[point] && from_group[point] <= deepest)) add_all({point});
    }
  }

  void add_thin_walls(const std::vector<Point>& ground, int most_liberties) {
    for (const Point stone : grid_.adjacent(ground, stone_of(opponent(defender_)))) {
      const auto chain = grid_.connected(stone);
      const auto liberties = grid_.adjacent(chain, Cell::Empty);
      if (std::ssize(liberties) > most_liberties || spheres_.pass_alive()[stone] == grid_[stone]) continue;
      add_all(chain);
      add_all(liberties);
    }
  }

  // The chains beside the zone that can be captured, with their liberties.
  bool add_neighbouring_chains() {
    const std::size_t before = zone_.size();
    for (const Colour colour : {defender_, opponent(defender_)}) {
      for (const auto& chain : grid_.components(stone_of(colour))) {
        if (spheres_.pass_alive()[chain.front()] == stone_of(colour) && !is_inside_[chain.front()]) continue;
        const auto liberties = grid_.adjacent(chain, Cell::Empty);
        const auto is_inside = [&](Point point) { return is_inside_[point]; };
        const bool touches =
            std::ranges::any_of(grid_.adjacent(chain, stone_of(opponent(colour))), is_inside);
        if (!touches && std::ranges::none_of(liberties, is_inside)) continue;
        const bool is_weak = std::ssize(liberties) <= kLibertiesOfWeakWall;
        if (is_taken_to_live(chain.front()) && !is_weak && !std::ranges::all_of(liberties, is_inside))
          continue;
        add_all(chain);
        add_all(liberties);
      }
    }
    return zone_.size() != before;
  }

  // Small spaces that the zone has cut off from the outside are no part of it.
  bool add_pockets() {
    const std::size_t before = zone_.size();
    PointMap<bool> seen = is_inside_;
    for (const Point start : grid_.adjacent(zone_, Cell::Empty)) {
      if (seen[start]) continue;
      const auto pocket = flood(start, seen, [&](Point point) { return grid_[point] == Cell::Empty; });
      const auto is_walls = [&](Point point) {
        const Sphere* sphere = spheres_.at(point);
        return sphere != nullptr && is_taken_to_live(sphere->stones.front());
      };
      if (std::ssize(pocket) < kLargeChain && std::ranges::none_of(pocket, is_walls)) add_all(pocket);
    }
    return zone_.size() != before;
  }

  void add_all(const std::vector<Point>& points) {
    for (const Point point : points) {
      if (!std::exchange(is_inside_[point], true)) zone_.push_back(point);
    }
  }

  const Grid& grid_;
  Spheres spheres_;
  Colour defender_;
  std::vector<Point> group_;
  PointMap<bool> is_ground_;
  PointMap<bool> is_inside_;
  std::vector<Point> zone_;
};

// The chains of a group that are at least half as large as its largest. To live with less is to fail.
std::vector<Point> main_chains(const Grid& grid, std::vector<Point> group) {
  std::size_t largest = 0;
  for (const Point stone : group) largest = std::max(largest, grid.connected(stone).size());
  std::erase_if(group, [&](Point stone) { return 2 * grid.connected(stone).size() < largest; });
  return group;
}

}  // namespace

std::optional<Problem> frame_life(const Grid& grid, const std::vector<Point>& stones, int margin) {
  if (!is_target(grid, stones)) return std::nullopt;
  Problem problem = LifeFraming(grid, stones).frame(stones, margin);
  if (!is_valid(problem)) return std::nullopt;
  return problem;
}

bool is_enclosed(const Grid& grid, const std::vector<Point>& stones) {
  const Spheres spheres(grid);
  const std::vector<Point> group = group_of(grid, spheres, {stones.front()});
  return std::ranges::all_of(stones, [&](Point stone) {
    return std::ranges::contains(group, stone) && !spheres.at(stone)->is_in_the_open;
  });
}

std::vector<std::vector<Point>> enclosed_groups(const Grid& grid) {
  const Spheres spheres(grid);
  std::vector<std::vector<Point>> groups;
  PointMap<bool> seen;
  for (const Sphere& sphere : spheres.all()) {
    if (is_safe(sphere) || seen[sphere.stones.front()]) continue;
    groups.push_back(group_of(grid, spheres, sphere.stones));
    for (const Point stone : groups.back()) seen[stone] = true;
  }
  std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
  for (auto& group : groups) group = main_chains(grid, std::move(group));
  return groups;
}

}  // namespace ponnuki
