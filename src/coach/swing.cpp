#include "coach/swing.h"

#include <algorithm>

#include "coach/named_stones.h"

namespace ponnuki {
namespace {

// Both by judgement, and checked on the games in docs/review.md.

// A smaller difference in a point's ownership is as often the network's noise.
constexpr float kLeastSwing = 0.15F;
// The share of the points lost that one place must hold to be the reason for them.
constexpr float kSwingShareOfLoss = 0.5F;

}  // namespace

std::vector<Point> main_swing(const MoveComparison& moves) {
  const Size size = moves.before.size();
  const auto swings = [&](Point point) {
    return size.contains(point) && moves.ownership_lost({&point, 1}) >= kLeastSwing;
  };
  std::vector<Point> largest;
  float most = kSwingShareOfLoss * moves.points_lost();
  PointMap<bool> seen;
  for (const Point point : size.points()) {
    if (seen[point] || !(are_near(point, moves.best.move.point) || are_near(point, moves.played.reply())) ||
        !swings(point))
      continue;
    std::vector<Point> place = flood(point, seen, swings);
    if (const float lost = moves.points_lost_at(place); lost > most) {
      most = lost;
      largest = std::move(place);
    }
  }
  return largest;
}

std::vector<Point> stones_that_swing(const MoveComparison& moves, const std::vector<Point>& place,
                                     Colour owner, float least) {
  const Grid& grid = moves.played.position.grid();
  std::vector<Point> stones;
  for (auto chain : grid.components(stone_of(owner))) {
    // The stone just played is not on the board after the best move.
    std::erase(chain, moves.played.move.point);
    if (std::ranges::find_first_of(chain, place) != chain.end() && moves.ownership_lost(chain) >= least)
      stones.push_back(chain.front());
  }
  return whole_chains(grid, stones);
}

}  // namespace ponnuki
