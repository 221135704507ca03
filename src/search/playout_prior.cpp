#include "search/playout_prior.h"

#include <algorithm>

#include "search/shape.h"

namespace ponnuki {

PlayoutPriors::PlayoutPriors(const Board& board, Move last)
    : board_(board), colour_(opponent(last.colour)), tactics_(read_tactics(board, colour_)) {
  if (is_stone(board[last.point])) measure_closeness(last.point);
}

void PlayoutPriors::measure_closeness(Point last) {
  std::array<Point, kMaxArea> queue;
  int queued = 0;
  const auto reach = [&](Point point, int closeness) {
    const auto mark = [&](Point reached) {
      closeness_[reached] = static_cast<std::uint8_t>(closeness);
      queue[queued++] = reached;
    };
    if (board_[point] == Cell::Empty) {
      mark(point);
    } else {
      board_.for_each_stone(point, mark);
    }
  };
  reach(last, 4);
  for (int i = 0; i < queued && closeness_[queue[i]] > 1; ++i) {
    for (const Point near : queue[i].neighbours()) {
      if (board_[near] != Cell::Edge && closeness_[near] == 0) reach(near, closeness_[queue[i]] - 1);
    }
  }
}

// The numbers are playouts won or lost. They were chosen by judgement, and checked by Hard's matches in
// docs/opponents.md.
Prior PlayoutPriors::of(Point point) const {
  if (point.is_pass()) return {1, 20};
  const Grid& grid = board_.grid();
  const Tactics& tactics = tactics_[point];
  const auto by_size = [](int stones) { return stones == 0 ? 0 : std::min(10 + 10 * stones, 40); };
  constexpr std::array<int, 4> kCloseWins{0, 6, 14, 16};

  int wins = 5 + kCloseWins[closeness_[point]] + by_size(tactics.captures + tactics.rescues) +
             by_size(tactics.traps + tactics.guards) / 2;
  int losses = 5;
  if (Shapes::table().is_urgent(grid, point)) wins += 10;
  if (tactics.captures + tactics.captures_of_doomed == 0) {
    if (tactics.runs_in_vain > 0) losses += 30;
    if (board_.is_self_atari({colour_, point})) losses += 20;
  }

  // In an empty part of the board, the third and fourth lines are good and the first two are bad.
  const int line = grid.size().line_of(point);
  if (line <= 4 && is_open_ground(grid, point, line == 1 ? 2 : 3)) {
    const int weight = grid.size().area() > 100 ? 20 : 10;
    (line <= 2 ? losses : wins) += line <= 2 ? 2 * weight : weight;
  } else if (line == 1 && !grid.touches(point, Cell::Black) && !grid.touches(point, Cell::White)) {
    losses += 8;
  }
  return {static_cast<float>(wins), static_cast<float>(losses)};
}

}  // namespace ponnuki
