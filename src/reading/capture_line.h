#pragma once

#include <vector>

#include "net/evaluator.h"
#include "reading/fate.h"
#include "reading/solver/solver.h"
#include "rules/random.h"

namespace ponnuki {

struct CaptureLimits {
  // A line that has not ended after this many moves is given up.
  int longest = 0;
  // The defender plays at most this many stones, and then passes. It always runs in a ladder.
  int defences = longest;
};

// Plays out how stones are captured, choosing the moves of both sides. The attacker plays a ladder if one
// works, else a move that the solver proves to kill, else the likeliest move nearby. The defender plays the
// likeliest move nearby. The result is one line: it shows a capture, and is no proof against every defence.
class CaptureReader {
 public:
  // Without a network, playouts choose between the likeliest moves. `network` and `random` must outlive it.
  CaptureReader(const AssumedOwners& assumed, Evaluator* network, Random& random);

  // Legal moves, starting with position.to_move()'s, that take every one of `stones` off the board. They must
  // be of one colour. Empty if the defender gets away.
  std::vector<Move> read(Position position, std::vector<Point> stones, CaptureLimits limits);

 private:
  // These are for position.to_move(), in the fight over the chain at `target`.
  std::vector<Move> attack(const Position& position, Point target);
  std::vector<Point> ranked_moves(const Position& position, Point target);
  Point likeliest(const Position& position, Point target, const std::vector<Point>& ranked);
  std::optional<Point> proven_kill(const Position& position, Point target, std::vector<Point> ranked);

  AssumedOwners assumed_;
  Evaluator* network_;
  Random& random_;
  Solver solver_;
  // Shared by every line that this reader reads.
  Allowance allowance_;
};

// The stones on `start` that `line` takes off the board, of either colour. The line must be playable.
std::vector<Point> stones_captured_in(const Position& start, const std::vector<Move>& line);

}  // namespace ponnuki
