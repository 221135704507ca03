#pragma once

#include "coach/continuation.h"
#include "coach/finding.h"
#include "coach/loss.h"

namespace ponnuki {

// A cause rests on estimates only from this many points lost. By judgement, and checked on the games in
// docs/review.md.
inline constexpr float kLeastEstimatedLoss = 3;

// Why `played` is worse than `best`. A cause is always a difference between the two: a fact that the rules or
// reading establish after the move played, and that does not hold after the best one.
Task<Finding> find_cause(MoveSearcher& searcher, Point played, Point best);
// The same, for a caller that has searched the moves and estimated the loss already.
Task<Finding> find_cause(const SearchedTwice& moves, Loss loss);

}  // namespace ponnuki
