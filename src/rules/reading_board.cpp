#include "rules/reading_board.h"

namespace ponnuki {

PointList<8> ReadingBoard::counter_captures(Point stone) {
  suspects_.clear();
  walk(stone, [&](Point near) {
    if (is_stone(grid_[near]) && grid_.count_neighbours(near, Cell::Empty) < 2) suspects_.push_back(near);
    return true;
  });
  const std::uint32_t walks_before = walks_;
  PointList<8> captures;
  for (const Point suspect : suspects_) {
    if (seen_[suspect] > walks_before) continue;
    const auto found = liberties<2>(suspect);
    if (found.size() == 1) captures.add(found[0]);
  }
  return captures;
}

bool ReadingBoard::play(Move move) {
  const Step step{move, ko_, static_cast<int>(lifted_.size())};
  Point new_ko;
  if (!move.point.is_pass()) {
    if (grid_[move.point] != Cell::Empty || move.point == ko_) return false;
    grid_.set(move.point, stone_of(move.colour));
    for (const Point near : move.point.neighbours()) {
      if (grid_[near] != stone_of(opponent(move.colour)) || !liberties<1>(near).empty()) continue;
      for (int i = 0; i < chain_size_; ++i) {
        grid_.set(chain_[i], Cell::Empty);
        lifted_.push_back(chain_[i]);
      }
    }
    const int captured = static_cast<int>(lifted_.size()) - step.first_lifted;
    if (captured == 0 && liberties<1>(move.point).empty()) {
      grid_.set(move.point, Cell::Empty);
      return false;
    }
    if (captured == 1 && !grid_.touches(move.point, stone_of(move.colour)) &&
        grid_.count_neighbours(move.point, Cell::Empty) == 1) {
      new_ko = lifted_.back();
    }
  }
  ko_ = new_ko;
  steps_.push_back(step);
  return true;
}

void ReadingBoard::undo() {
  const Step step = steps_.back();
  steps_.pop_back();
  ko_ = step.ko_before;
  if (!step.move.point.is_pass()) grid_.set(step.move.point, Cell::Empty);
  while (static_cast<int>(lifted_.size()) > step.first_lifted) {
    grid_.set(lifted_.back(), stone_of(opponent(step.move.colour)));
    lifted_.pop_back();
  }
}

}  // namespace ponnuki
