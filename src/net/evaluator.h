#pragma once

#include <vector>

#include "rules/position.h"

namespace ponnuki {

inline constexpr int kSymmetries = 8;

// What the network is told when the last move was a pass, so that another would end the game.
enum class PassHistory {
  Shown,
  // As at the root of a search: it must not count on ending the game.
  Hidden,
  // As inside a search: hidden when the side to move is behind on the board as it stands.
  HiddenWhenBehind,
};

// Asks about position->to_move().
struct Query {
  const Position* position = nullptr;
  int symmetry = 0;
  PassHistory pass_history = PassHistory::Shown;
  // log2 of the mover's strength over the opponent's, within 3 either way. For handicap games.
  float advantage = 0;
};

// All for the side to move. Arrays are indexed by Size::offset.
struct Evaluation {
  static constexpr float kIllegal = -1;

  // Each point and then the pass: a probability, or kIllegal.
  std::vector<float> policy;
  // From -1 (the opponent's) to 1.
  std::vector<float> ownership;
  float win = 0.5F;
  // Points, komi included.
  float lead = 0;
  float score_mean = 0;
  float score_stdev = 0;
};

// One serves one thread.
class Evaluator {
 public:
  virtual ~Evaluator() = default;
  virtual Evaluation evaluate(const Query& query) = 0;
};

}  // namespace ponnuki
