#include "game/setup.h"

#include <cmath>

#include "rules/handicap.h"

namespace ponnuki {
namespace {

// The handicap that teachers traditionally give a beginner on 19x19.
constexpr int kMaxFreeHandicap = 25;

std::optional<Grid> placed_stones(const Setup& setup) {
  Grid grid(setup.size);
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const Point point : setup.stones[colour]) {
      if (grid[point] != Cell::Empty) return std::nullopt;
      grid.set(point, stone_of(colour));
    }
  }
  return grid.smothered().empty() ? std::optional(grid) : std::nullopt;
}

}  // namespace

int max_handicap(Size size, bool is_free) {
  if (!is_free) return max_fixed_handicap(size);
  // No more than a bot finds room for.
  return static_cast<int>(free_handicap(size, kMaxFreeHandicap).size());
}

std::expected<Position, SetupFault> starting_position(const Setup& setup) {
  if (!setup.size.is_valid()) return std::unexpected(SetupFault::Size);
  if (std::abs(setup.komi) > kMaxKomi || setup.komi * 2 != std::floor(setup.komi * 2)) {
    return std::unexpected(SetupFault::Komi);
  }
  if (!setup.is_person(Colour::Black) && !setup.is_person(Colour::White))
    return std::unexpected(SetupFault::Seats);
  // No clock could run while a link is on its way.
  if (setup.remote && (!setup.is_two_players() || setup.clocks.black || setup.clocks.white))
    return std::unexpected(SetupFault::Seats);
  if (setup.handicap != 0 && setup.free_handicap) {
    if (setup.handicap < 2 || setup.handicap >= setup.size.area() || setup.is_from_position())
      return std::unexpected(SetupFault::Handicap);
    return Position(setup.size, setup.komi, setup.rules);
  }
  if (setup.handicap != 0) {
    const std::vector<Point> points = fixed_handicap(setup.size, setup.handicap);
    if (points.empty() || setup.is_from_position()) return std::unexpected(SetupFault::Handicap);
    return handicap_position(setup.size, points, setup.komi, setup.rules);
  }
  const std::optional<Grid> grid = placed_stones(setup);
  if (!grid) return std::unexpected(SetupFault::Stones);
  return Position(*grid, setup.first, setup.komi, setup.rules);
}

}  // namespace ponnuki
