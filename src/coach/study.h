#pragma once

#include <vector>

#include "coach/finding.h"
#include "net/evaluator.h"

namespace ponnuki {

// A close look at one move. Everything in it is a plain value, to be sent between workers and stored.
struct Study {
  // From 1 in a review; for a move studied alone, its number in the position's history.
  int move_number = 0;
  Move played;
  // `played.point` when nothing better was found.
  Point best;
  // Never negative.
  float points_lost = 0;
  // With best play from the position before the move, and from the one after it.
  float black_lead_before = 0;
  float black_lead_after = 0;
  // The play expected after `best`, starting with it.
  std::vector<Move> best_line;
  // Cause::Unknown whenever less than kSmallestMistake was lost.
  Finding finding;
};

// Below this, a difference between two moves is within the network's own error.
inline constexpr float kSmallestMistake = 2;

// Network evaluations that a study may spend on search. Verifying a cause can take as many again.
inline constexpr int kReviewEffort = 300;
// For a player who is waiting.
inline constexpr int kLiveEffort = 120;

// Studies `played` as position.to_move()'s move. It must be a pass or an empty point.
// Like everything in the coach it is repeatable: the same arguments give the same answer.
Study study_move(const Position& position, Point played, Evaluator& network, int effort = kReviewEffort);

}  // namespace ponnuki
