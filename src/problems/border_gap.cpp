#include "problems/border_gap.h"

#include <algorithm>

#include "rules/score.h"

namespace ponnuki {
namespace {

// Less than this is an endgame move, and no open border.
constexpr int kLeastEnclosed = 5;

int black_territory(const Position& position) {
  return score(position).tallies.black.territory;
}

}  // namespace

std::vector<Point> moves_that_close_a_border(const Grid& grid) {
  const Position position(grid, Colour::Black, 0);
  const int before = black_territory(position);
  std::vector<Point> moves = position.legal_points(Colour::Black);
  PointMap<int> gain;
  int most = 0;
  for (const Point move : moves) {
    gain[move] = black_territory(position.after(move)) - before;
    most = std::max(most, gain[move]);
  }
  std::erase_if(moves, [&](Point move) { return gain[move] < kLeastEnclosed || 2 * gain[move] < most; });
  return moves;
}

bool all_close_a_border(const Grid& grid, const std::vector<Point>& moves) {
  const std::vector<Point> closing = moves_that_close_a_border(grid);
  return std::ranges::all_of(moves, [&](Point move) { return std::ranges::contains(closing, move); });
}

}  // namespace ponnuki
