#pragma once

#include "rules/reading_board.h"

namespace ponnuki {

// Reads ladders as KataGo does, shortcuts and limits included: its networks learned from these answers.
// The defender counts as free once it has three liberties or a ko.
class LadderReader {
 public:
  explicit LadderReader(const Grid& grid, Point ko = Point::pass()) : board_(grid, ko) {}

  // Whether a chain in atari is lost even if it moves first.
  bool is_caught(Point stone);
  // The ataris on a two-liberty chain after which it is caught.
  PointList<2> working_attacks(Point stone);

  // For trying a move before asking.
  ReadingBoard& board() { return board_; }

 private:
  bool caught_when_defending(int depth);
  bool caught_when_attacked(int depth);
  bool is_double_ko(const PointList<3>& liberties);
  bool is_ko_mouth(Point liberty);

  ReadingBoard board_;
  Point target_;
  Colour defender_ = Colour::Black;
  int moves_tried_ = 0;
};

}  // namespace ponnuki
