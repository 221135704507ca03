#include "judge/enclosure.h"

#include <algorithm>

namespace ponnuki {
namespace {

constexpr int kMostOpenPoints = 18;
// A wider region is open ground.
constexpr int kWidestEyeSpace = 10;

class Enclosure {
 public:
  // A chain that is likely to live is a wall when it has `backing` points of room outside the fight. With
  // fewer it may be thought alive only because its neighbour is thought dead, so it has to fight too.
  Enclosure(const Grid& grid, const Presumption& presumption, std::optional<Colour> favoured, int backing)
      : grid_(grid), presumption_(presumption), favoured_(favoured), backing_(backing), walled_(grid) {}

  std::optional<Fight> around(Point stone) {
    const Colour holder = colour_of(grid_[stone]);
    // The holder's chains come first, so that the other side cannot count them as its room.
    for (Point next = stone; !next.is_pass();) {
      take_in(next);
      if (points_.empty() || open_points_ > kMostOpenPoints) return std::nullopt;
      next = mortal_neighbour(holder);
      if (next.is_pass()) next = mortal_neighbour(opponent(holder));
    }
    return Fight::over(walled_, points_);
  }

 private:
  // A chain, with the empty regions beside it.
  void take_in(Point stone) {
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

    // The favoured side's chain joins the ground that it touches; the other's is lost if it has no more.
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

  // A stone beside the fight that is no wall, or the pass.
  Point mortal_neighbour(Colour colour) const {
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
    if (presumption_.proven[stone] == own) return true;
    if (presumption_.likely[stone] != own) return false;
    PointMap<bool> seen = inside_;
    int room = 0;
    flood(stone, seen, [&](Point point) {
      if (room >= backing_ || presumption_.likely[point] != own) return false;
      room += grid_[point] == own ? 0 : 1;
      return true;
    });
    return room >= backing_;
  }

  const Grid& grid_;
  const Presumption& presumption_;
  std::optional<Colour> favoured_;
  int backing_;
  // With stones on the ground that is given away.
  Grid walled_;
  PointMap<bool> inside_;
  std::vector<Point> points_;
  int open_points_ = 0;
};

}  // namespace

std::optional<Fight> enclose(const Grid& grid, Point stone, const Presumption& presumption,
                             std::optional<Colour> favoured) {
  // Room that no killing shape fills; failing that, the least in which two eyes fit.
  for (const int backing : {Fight::kLargeChain, 2}) {
    if (auto fight = Enclosure(grid, presumption, favoured, backing).around(stone)) return fight;
  }
  return std::nullopt;
}

}  // namespace ponnuki
