#include "reading/tesuji.h"

#include <algorithm>

namespace ponnuki {

bool is_snapback(Board board, Move move, Point target) {
  const Colour defender = opponent(move.colour);
  if (!board.allows(move)) return false;
  board.play(move);
  if (board[target] != stone_of(defender) || board.chain_size(move.point) != 1 ||
      !board.in_atari(move.point) || !board.in_atari(target)) {
    return false;
  }
  board.play({defender, board.last_liberty(move.point)});
  return board.in_atari(target) && board.last_liberty(target) == move.point && board.chain_size(target) > 2;
}

bool is_net(const Grid& grid, const std::vector<Point>& chain, Move move) {
  const std::vector<Point> liberties = grid.adjacent(chain, Cell::Empty);
  const Point point = move.point;
  Board after(grid);
  if (!after.allows(move) || after.play(move) > 0) return false;
  const auto is_in_atari = [&](Point near) { return is_stone(after[near]) && after.in_atari(near); };
  return !std::ranges::contains(liberties, point) && grid.size().line_of(point) > 1 &&
         std::ranges::none_of(point.neighbours(), is_in_atari) &&
         std::ranges::any_of(liberties, [&](Point liberty) { return distance(liberty, point) == 1; }) &&
         !grid.touches(point, stone_of(move.colour));
}

}  // namespace ponnuki
