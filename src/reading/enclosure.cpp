#include "reading/enclosure.h"

#include <algorithm>

#include "reading/solver/solver.h"

namespace ponnuki {
namespace {

// A fight with more empty points than this is not searched, since the solver would seldom finish it.
// By judgement, as is the next; both are checked on the benchmarks in docs/endings.md.
constexpr int kMostOpenPoints = 18;
// An empty region with more points than this is open ground, and no longer one group's eye space.
constexpr int kWidestEyeSpace = 10;
// A chain with fewer liberties can be put in atari during the fight, however likely it is to live.
constexpr std::size_t kFewestWallLiberties = 3;

class Enclosure {
 public:
  // A chain that is likely to live is a wall when it has `wall_room` points of its own outside the fight.
  // With fewer it may be thought alive only because its neighbour is thought dead, so it joins the fight.
  Enclosure(const Grid& grid, const AssumedOwners& assumed, std::optional<Colour> favoured, int wall_room)
      : grid_(grid), assumed_(assumed), favoured_(favoured), wall_room_(wall_room), walled_(grid) {}

  std::optional<Problem> around(Point stone) {
    const Colour defender = colour_of(grid_[stone]);
    // The defender's chains come first, so that the other side cannot count them as its room.
    for (Point next = stone; !next.is_pass();) {
      add_chain(next);
      if (points_.empty() || open_points_ > kMostOpenPoints) return std::nullopt;
      next = capturable_neighbour(defender);
      if (next.is_pass()) next = capturable_neighbour(opponent(defender));
    }
    Problem problem{
        .grid = walled_, .stake = Stake::Points, .target = grid_.connected(stone), .zone = points_};
    if (!is_valid(problem)) return std::nullopt;
    return problem;
  }

 private:
  // Adds a chain to the fight, with the empty regions beside it.
  void add_chain(Point stone) {
    const auto chain = flood(stone, inside_, [&](Point point) { return grid_[point] == grid_[stone]; });
    const auto liberties = grid_.adjacent(chain, Cell::Empty);
    std::vector<Point> open;
    for (const Point liberty : liberties) {
      if (inside_[liberty]) continue;
      const auto region = flood(liberty, inside_, [&](Point point) { return grid_[point] == Cell::Empty; });
      if (is_given_away(region)) {
        give_away(region);
      } else {
        open.insert(open.end(), region.begin(), region.end());
      }
    }

    // A chain of the favoured side that touches given ground becomes part of the wall. So does a chain of the
    // other side whose every liberty was given away, since it is as good as captured.
    const auto given =
        std::ranges::count_if(liberties, [&](Point point) { return walled_[point] != Cell::Empty; });
    if (given > 0 && (colour_of(grid_[stone]) == favoured_ || given == std::ssize(liberties))) {
      give_away(chain);
      for (const Point point : open) inside_[point] = false;
      return;
    }
    points_.insert(points_.end(), chain.begin(), chain.end());
    points_.insert(points_.end(), open.begin(), open.end());
    open_points_ += static_cast<int>(open.size());
  }

  void give_away(const std::vector<Point>& points) {
    for (const Point point : points) walled_.set(point, stone_of(*favoured_));
  }

  bool is_given_away(const std::vector<Point>& region) const {
    if (!favoured_) return false;
    return std::ssize(region) > kWidestEyeSpace ||
           std::ranges::any_of(grid_.adjacent(region, stone_of(*favoured_)),
                               [&](Point stone) { return !inside_[stone] && is_wall(stone); });
  }

  // A stone beside the fight that is not part of a wall, or the pass if there is none.
  Point capturable_neighbour(Colour colour) const {
    PointMap<bool> seen = inside_;
    for (const Point stone : grid_.adjacent(points_, stone_of(colour))) {
      if (seen[stone]) continue;
      if (!is_wall(stone)) return stone;
      flood(stone, seen, [&](Point point) { return grid_[point] == grid_[stone]; });
    }
    return Point::pass();
  }

  bool is_wall(Point stone) const {
    const Cell own = grid_[stone];
    if (assumed_.proven[stone] == own) return true;
    if (assumed_.likely[stone] != own ||
        grid_.adjacent(grid_.connected(stone), Cell::Empty).size() < kFewestWallLiberties) {
      return false;
    }
    PointMap<bool> seen = inside_;
    int room = 0;
    flood(stone, seen, [&](Point point) {
      if (room >= wall_room_ || assumed_.likely[point] != own) return false;
      room += grid_[point] == own ? 0 : 1;
      return true;
    });
    return room >= wall_room_;
  }

  const Grid& grid_;
  const AssumedOwners& assumed_;
  std::optional<Colour> favoured_;
  int wall_room_;
  // The board, with stones of the favoured side on all that was given away.
  Grid walled_;
  PointMap<bool> inside_;
  std::vector<Point> points_;
  int open_points_ = 0;
};

}  // namespace

std::optional<Problem> enclose(const Grid& grid, Point stone, const AssumedOwners& assumed,
                               std::optional<Colour> favoured) {
  // First ask that a wall has more room than any killing shape. If the fight is then too large, ask only for
  // the least room in which two eyes fit.
  for (const int wall_room : {kLargeChain, 2}) {
    if (auto fight = Enclosure(grid, assumed, favoured, wall_room).around(stone)) return fight;
  }
  return std::nullopt;
}

}  // namespace ponnuki
