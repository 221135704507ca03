#pragma once

#include <vector>

#include "rules/position.h"

namespace ponnuki {

inline constexpr int kSymmetries = 8;

// What the network is told when the last move was a pass, so that another would end the game.
enum class PassHistory {
  Shown,
  // For the root of a search, which must not count on a pass ending the game.
  Hidden,
  // For the other nodes: hidden when the side to move is behind on the board as it stands.
  HiddenWhenBehind,
};

// A position to evaluate, with position->to_move() to play.
struct Query {
  const Position* position = nullptr;
  int symmetry = 0;
  PassHistory pass_history = PassHistory::Shown;
  // KataGo's playoutDoublingAdvantage, for handicap games: how many doublings of search the side to move
  // is assumed to have over its opponent, from -3 to 3.
  float advantage = 0;
};

// From the point of view of the side to move. Arrays are indexed by Size::offset.
struct Evaluation {
  static constexpr float kIllegal = -1;

  // The prior of each point and then of the pass, or kIllegal.
  std::vector<float> policy;
  // Who will own each point: from -1, the opponent, to 1, the side to move.
  std::vector<float> ownership;
  // The chance of winning, from 0 to 1. A game with no result counts as half a win.
  float win = 0.5F;
  // KataGo's scoreLead, scoreMean and scoreStdev, in points with komi included.
  float lead = 0;
  float score_mean = 0;
  float score_stdev = 0;
  // The chance of a long cycle that voids the game.
  float no_result = 0;
};

// Not thread-safe: give each thread its own.
class Evaluator {
 public:
  virtual ~Evaluator() = default;
  virtual Evaluation evaluate(const Query& query) = 0;
};

}  // namespace ponnuki
