#pragma once

#include <vector>

#include "campaign/levels.h"

namespace ponnuki {

// The chain that a puzzle asks the player to capture.
struct Target {
  std::vector<Point> stones;
  Point liberty;
  // What it would have once it had played on that liberty itself.
  int liberties_after_escape = 0;
};

Target target_of(const Level& puzzle);

// Every way but the first is a mistake that beginners make, and has its own explanation.
enum class PuzzleAnswer { Captures, Passes, OnTheTarget, OnOwnStone, Diagonal, BesideTheLiberty, FarAway };

struct PuzzleAttempt {
  PuzzleAnswer answer;
  // After a mistake this is the start, ready for another try.
  Position position;
};

// `point` is the pass or a point of the board.
PuzzleAttempt attempt_puzzle(const Level& puzzle, Point point);

}  // namespace ponnuki
