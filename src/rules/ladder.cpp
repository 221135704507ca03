#include "rules/ladder.h"

#include <algorithm>

namespace ponnuki {
namespace {

constexpr int kMaxLadderMoves = 25000;

int max_ladder_depth(Size size) {
  return size.area() * 3 / 2;
}

}  // namespace

bool LadderReader::is_caught(Point stone) {
  target_ = stone;
  defender_ = colour_of(board_[stone]);
  moves_tried_ = 0;
  // A pass erases the ko point, and undoing it brings that back.
  board_.play({opponent(defender_), Point::pass()});
  const bool caught = caught_when_defending(0);
  board_.undo();
  return caught && moves_tried_ < kMaxLadderMoves;
}

PointList<2> LadderReader::working_attacks(Point stone) {
  const Colour attacker = opponent(colour_of(board_[stone]));
  PointList<2> attacks;
  for (const Point liberty : board_.liberties<2>(stone)) {
    if (!board_.play({attacker, liberty})) continue;
    if (is_caught(stone)) attacks.add(liberty);
    board_.undo();
  }
  return attacks;
}

bool LadderReader::caught_when_defending(int depth) {
  if (depth >= max_ladder_depth(board_.grid().size())) return true;
  const auto liberties = board_.liberties<2>(target_);
  if (liberties.size() == 2 || !board_.ko().is_pass() || moves_tried_ >= kMaxLadderMoves) return false;

  const auto escapes = [&](Point point) {
    if (!board_.play({defender_, point})) return false;
    ++moves_tried_;
    const bool caught = caught_when_attacked(depth + 1);
    board_.undo();
    return !caught;
  };
  return std::ranges::none_of(board_.counter_captures(target_), escapes) &&
         std::ranges::none_of(liberties, escapes);
}

bool LadderReader::caught_when_attacked(int depth) {
  if (depth >= max_ladder_depth(board_.grid().size())) return true;
  const auto liberties = board_.liberties<3>(target_);
  if (liberties.size() != 2) return liberties.size() < 2;
  if (is_double_ko(liberties)) return true;

  // Running out onto three empty points is an escape, so such a liberty must be the one blocked.
  const bool apart = distance(liberties[0], liberties[1]) > 1;
  const auto is_exit = [&](Point liberty) {
    return apart && board_.grid().count_neighbours(liberty, Cell::Empty) >= 3;
  };
  for (int i = 0; i < 2; ++i) {
    if (is_exit(liberties[1 - i]) || !board_.play({opponent(defender_), liberties[i]})) continue;
    ++moves_tried_;
    const bool caught = caught_when_defending(depth + 1);
    board_.undo();
    if (caught) return true;
  }
  return false;
}

bool LadderReader::is_double_ko(const PointList<3>& liberties) {
  if (!is_ko_mouth(liberties[0]) || !is_ko_mouth(liberties[1])) return false;
  for (const Point liberty : liberties) {
    PointList<4> after_filling;
    for (const Point near : liberty.neighbours()) {
      if (board_[near] == Cell::Edge) continue;
      for (const Point other : board_.liberties<4>(near)) after_filling.add(other);
    }
    // The list also holds the point that was filled.
    if (after_filling.full()) return false;
  }
  return board_.counter_captures(target_).empty();
}

bool LadderReader::is_ko_mouth(Point liberty) {
  const Grid& grid = board_.grid();
  if (grid.touches(liberty, Cell::Empty) || grid.touches(liberty, stone_of(opponent(defender_))))
    return false;
  int in_atari = 0;
  for (const Point near : liberty.neighbours()) {
    if (grid[near] == Cell::Edge || board_.liberties<2>(near).size() != 1) continue;
    if (grid.touches(near, stone_of(defender_))) return false;
    ++in_atari;
  }
  return in_atari == 1;
}

}  // namespace ponnuki
