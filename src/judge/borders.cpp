#include "judge/borders.h"

#include <algorithm>

#include "rules/area.h"

namespace ponnuki {
namespace {

constexpr float kMeantGround = 0.5F;
// Fewer points than this are the ordinary leftovers of a game, not worth playing on for.
constexpr int kLeastLostGround = 2;

}  // namespace

std::vector<Point> open_borders_of(Colour colour, const Grid& grid, const Fates& fates,
                                   const std::vector<GroupVerdict>& groups) {
  const Grid cleared = grid.without(fates.dead_stones());
  const Grid owners = count_area(cleared).owners;
  const Cell theirs = stone_of(opponent(colour));
  PointMap<bool> in_seki;
  for (const GroupVerdict& group : groups) {
    for (const Point liberty : group.shared_liberties) in_seki[liberty] = true;
  }
  const auto is_meant = [&](Point point) {
    return cleared[point] == Cell::Empty && !cleared.touches(point, theirs) &&
           fates.holdings.grip(colour, point).mean() > kMeantGround;
  };

  std::vector<Point> gaps;
  for (const auto& region : cleared.components(Cell::Empty)) {
    if (owners[region.front()] != Cell::Empty) continue;
    if (std::ranges::any_of(region, [&](Point point) { return in_seki[point]; })) continue;
    std::vector<Point> ground;
    std::ranges::copy_if(region, std::back_inserter(ground), is_meant);
    if (std::ssize(ground) < kLeastLostGround) continue;

    // Stones along the ground's own rim would close it, and so would stones against the other side's.
    std::vector<Point> rim = cleared.adjacent(ground, Cell::Empty);
    std::erase_if(rim, is_meant);
    std::vector<Point> front;
    std::ranges::copy_if(region, std::back_inserter(front),
                         [&](Point point) { return cleared.touches(point, theirs); });
    for (const Point gap : rim.size() < front.size() ? rim : front) {
      // A dead stone in the gap has to be taken off first.
      const auto moves =
          is_stone(grid[gap]) ? grid.adjacent(grid.connected(gap), Cell::Empty) : std::vector{gap};
      gaps.insert(gaps.end(), moves.begin(), moves.end());
    }
  }
  std::ranges::sort(gaps);
  gaps.erase(std::ranges::unique(gaps).begin(), gaps.end());
  return gaps;
}

}  // namespace ponnuki
