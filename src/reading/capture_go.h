#pragma once

#include <vector>

#include "rules/position.h"

// Reading for capture Go, where only stones taken count: alpha-beta search, with ataris as the forcing moves.
namespace ponnuki {

struct CaptureGoDepth {
  // Moves of any kind, the first included.
  int quiet_moves = 1;
  // Ataris that may follow them. Captures and escapes are always read.
  int ataris = 0;
};

// As far as a search goes within a player's patience on a slow device.
inline constexpr CaptureGoDepth kDeepestCaptureGoReading{.quiet_moves = 3, .ataris = 12};

// The value of a stone taken. The liberties of a whole position seldom add up to as much.
inline constexpr int kCapturedStoneValue = 100;

struct ValuedMove {
  Point point;
  // For the side that plays it.
  int value = 0;
};

// The pass and the legal moves of position.to_move(), best first. A move that is worse than the best by more
// than `slack` may be worse still than its value says. The effort is bounded by a count of positions, so the
// answer is the same on every device.
std::vector<ValuedMove> read_capture_go(const Position& position, CaptureGoDepth depth, int slack = 0);

}  // namespace ponnuki
