#pragma once

#include <optional>
#include <vector>

#include "coach/continuation.h"
#include "coach/finding.h"
#include "search/task.h"

namespace ponnuki {

// What one move lost, and why. Everything in it is a plain value, to be sent between workers and stored.
struct MoveAnalysis {
  // From 1 in a review; for a move analysed alone, its number in the position's history.
  int move_number = 0;
  Move played;
  // `played.point` when nothing better was found.
  Point best;
  // Never negative.
  float points_lost = 0;
  // Of a mistake: see Loss::firmness_of.
  float firmness = 1;
  // Of a mistake with a cause: see untold_share.
  float untold = 0;
  // With best play from the position before the move, and from the one after it.
  float black_lead_before = 0;
  float black_lead_after = 0;
  // The play expected after `best`, starting with it.
  std::vector<Move> best_line;
  // Cause::Unknown whenever less than kSmallestMistake was lost.
  Finding finding;
  // The network's policy for `best`: how readily it comes to mind.
  float best_prior = 1;
  // When the move played was the best: the best other move, and how many points worse that is.
  Point runner_up;
  float points_ahead = 0;
};

inline bool is_explained(const MoveAnalysis& analysis) {
  return analysis.finding.cause != Cause::Unknown;
}

inline bool is_firm(const MoveAnalysis& mistake) {
  return mistake.firmness >= 1;
}

// Whether its reason leaves out stones on which much is lost.
inline bool is_partial(const MoveAnalysis& mistake) {
  // By judgement, and checked on the games in docs/review.md.
  constexpr float kMostUntold = 0.12F;
  return mistake.untold > kMostUntold;
}

// The fewest points lost that make a move a mistake. By judgement: a smaller difference between two moves is
// often the network's own error.
inline constexpr float kSmallestMistake = 2;

// A move with more policy than this is too obvious to praise. By judgement.
inline constexpr float kObviousPolicy = 0.6F;

// The visits of one analysis, in a review and for a player who is waiting. Confirming a mistake and its cause
// takes two or three times as many again. Both were chosen by judgement, for the times in docs/review.md.
inline constexpr int kReviewVisits = 300;
inline constexpr int kLiveVisits = 120;

// Analyses `played` as position.to_move()'s move. It must be a pass or an empty point.
// Like everything in the coach it is repeatable: the same arguments give the same answer.
Task<MoveAnalysis> analyse_move(const Position& position, Point played, CoachNetworks networks,
                                int visits = kReviewVisits);

// A brief analysis, if it shows that `played` is neither a mistake nor worth praise.
Task<std::optional<MoveAnalysis>> analyse_if_unremarkable(const Position& position, Point played,
                                                          Evaluator& network);

}  // namespace ponnuki
