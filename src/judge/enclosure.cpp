#include "judge/enclosure.h"

#include <algorithm>

namespace ponnuki {
namespace {

constexpr int kMostOpenPoints = 18;

class Enclosure {
 public:
  // A standing chain is a wall when it has `backing` points of room outside the fight. With fewer, it may
  // stand only because the chain in question was thought dead, so it has to fight too.
  Enclosure(const Grid& grid, const PointMap<Footing>& footings, int backing)
      : grid_(grid), footings_(footings), backing_(backing) {}

  std::optional<Fight> around(Point stone) {
    take_in(stone);
    // Chains wait until the open points in reach are in, since those do not count as backing.
    for (std::size_t i = 0; i < points_.size(); ++i) {
      for (const Point near : points_[i].neighbours()) {
        if (open_points_ > kMostOpenPoints) return std::nullopt;
        if (is_stone(grid_[near]) && !inside_[near] && !is_wall(near)) take_in(near);
      }
    }
    return open_points_ > kMostOpenPoints ? std::nullopt : Fight::over(grid_, points_);
  }

 private:
  // A chain, with the empty regions beside it.
  void take_in(Point stone) {
    const auto chain = flood(stone, inside_, [&](Point point) { return grid_[point] == grid_[stone]; });
    points_.insert(points_.end(), chain.begin(), chain.end());
    for (const Point liberty : grid_.adjacent(chain, Cell::Empty)) {
      if (inside_[liberty]) continue;
      const auto region = flood(liberty, inside_, [&](Point point) { return grid_[point] == Cell::Empty; });
      points_.insert(points_.end(), region.begin(), region.end());
      open_points_ += static_cast<int>(region.size());
    }
  }

  bool is_wall(Point stone) const {
    if (footings_[stone] != Footing::Standing) return footings_[stone] == Footing::Proven;
    PointMap<bool> seen = inside_;
    const auto behind = flood(stone, seen, [&](Point point) {
      return grid_[point] == grid_[stone] || grid_[point] == Cell::Empty ||
             footings_[point] == Footing::Falling;
    });
    return std::ranges::count_if(behind, [&](Point point) { return grid_[point] != grid_[stone]; }) >=
           backing_;
  }

  const Grid& grid_;
  const PointMap<Footing>& footings_;
  int backing_;
  PointMap<bool> inside_;
  std::vector<Point> points_;
  int open_points_ = 0;
};

}  // namespace

std::optional<Fight> enclose(const Grid& grid, Point stone, const PointMap<Footing>& footings) {
  // Room that no killing shape fills; failing that, the least in which two eyes fit.
  for (const int backing : {Fight::kLargeChain, 3}) {
    if (auto fight = Enclosure(grid, footings, backing).around(stone)) return fight;
  }
  return std::nullopt;
}

}  // namespace ponnuki
