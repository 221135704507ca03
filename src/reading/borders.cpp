#include "reading/borders.h"

#include <algorithm>

#include "rules/area.h"

namespace ponnuki {
namespace {

// The fewest uncounted points that make a border open. A single one is an ordinary leftover of a game, and
// not worth playing on for. By judgement, checked on the benchmarks in docs/endings.md.
constexpr int kSmallestOpenGround = 2;

}  // namespace

std::vector<Point> open_border_gaps(Colour colour, const Grid& grid, const OwnershipMap& expected,
                                    const std::vector<Point>& dead,
                                    const std::vector<Point>& seki_liberties) {
  const Grid cleared = grid.without(dead);
  const Grid owners = count_area(cleared).owners;
  const Cell theirs = stone_of(opponent(colour));
  const auto is_own_ground = [&](Point point) {
    return cleared[point] == Cell::Empty && !cleared.touches(point, theirs) &&
           expected.of(colour, point) > kFirmlyOwned;
  };

  std::vector<Point> gaps;
  for (const auto& region : cleared.components(Cell::Empty)) {
    if (owners[region.front()] != Cell::Empty) continue;
    if (std::ranges::find_first_of(region, seki_liberties) != region.end()) continue;
    std::vector<Point> ground;
    std::ranges::copy_if(region, std::back_inserter(ground), is_own_ground);
    if (std::ssize(ground) < kSmallestOpenGround) continue;

    // There are two ways to close it: with stones all round the ground, or with stones against the other
    // side's. The one that takes fewer stones is given.
    std::vector<Point> around_ground = cleared.adjacent(ground, Cell::Empty);
    std::erase_if(around_ground, is_own_ground);
    std::vector<Point> against_theirs;
    std::ranges::copy_if(region, std::back_inserter(against_theirs),
                         [&](Point point) { return cleared.touches(point, theirs); });
    for (const Point gap : around_ground.size() < against_theirs.size() ? around_ground : against_theirs) {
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
