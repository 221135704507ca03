#include "campaign/puzzle.h"

#include <algorithm>

namespace ponnuki {
namespace {

PuzzleAnswer kind_of_miss(const Grid& grid, const Target& target, Point point) {
  const auto in_target = [&](Point near) { return std::ranges::contains(target.stones, near); };
  if (point.is_pass()) return PuzzleAnswer::Passes;
  if (in_target(point)) return PuzzleAnswer::OnTheTarget;
  if (is_stone(grid[point])) return PuzzleAnswer::OnOwnStone;
  if (std::ranges::any_of(point.diagonals(), in_target)) return PuzzleAnswer::Diagonal;
  return distance(point, target.liberty) == 1 ? PuzzleAnswer::BesideTheLiberty : PuzzleAnswer::FarAway;
}

}  // namespace

Target target_of(const Level& puzzle) {
  Board board = puzzle.start().board();
  const Colour defender = opponent(puzzle.player);
  const std::vector<Point> stones = board.grid().all(stone_of(defender));
  const Point liberty = board.last_liberty(stones.front());
  board.play({defender, liberty});
  return {stones, liberty, board.liberties<kMaxArea>(liberty).size()};
}

PuzzleAttempt attempt_puzzle(const Level& puzzle, Point point) {
  Position position = puzzle.start();
  if (position.play({puzzle.player, point}) && position.captures(puzzle.player) > 0)
    return {PuzzleAnswer::Captures, position};
  return {kind_of_miss(position.setup(), target_of(puzzle), point), puzzle.start()};
}

}  // namespace ponnuki
